"""`parlour blackjack`."""

import click

from parlour._cli.blackjack.odds import advise, chart, edge
from parlour._cli.blackjack.play import play
from parlour._cli.blackjack.simulate import simulate


@click.group(commands=[play, advise, chart, edge, simulate])
def blackjack() -> None:
    """Play blackjack, find its exact odds, or simulate a counting system."""
