"""`parlour blackjack`."""

import click

from parlour._cli.blackjack.compare import compare
from parlour._cli.blackjack.indices import indices
from parlour._cli.blackjack.odds import advise, chart, edge
from parlour._cli.blackjack.plan import plan
from parlour._cli.blackjack.play import play
from parlour._cli.blackjack.simulate import simulate


@click.group(commands=[play, advise, chart, edge, simulate, indices, plan, compare])
def blackjack() -> None:
    """Play blackjack, find its exact odds, or plan and simulate a counting system."""
