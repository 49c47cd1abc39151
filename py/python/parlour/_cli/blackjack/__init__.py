"""`parlour blackjack`."""

import click

from parlour._cli.blackjack.play import play


@click.group(commands=[play])
def blackjack() -> None:
    """Play blackjack."""
