"""`parlour rummikub`."""

import click

from parlour._cli.rummikub.match import match
from parlour._cli.rummikub.solve import check, solve


@click.group(commands=[solve, check, match])
def rummikub() -> None:
    """Solve Rummikub positions, check tables, and match bots.

    \b
    Tiles are written R5, red 5 or 5r; J is a joker; r1-5 is a run and rgb7 a group.
    The colours are r g y b, k for black and o for orange. Put | between melds.
    """
