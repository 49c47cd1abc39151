"""`parlour settlers`."""

import click

from parlour._cli.settlers.board import board
from parlour._cli.settlers.match import match
from parlour._cli.settlers.review import review
from parlour._cli.settlers.train import train

settlers = click.Group(
    "settlers",
    [board, match, review, train],
    help="Draw Settlers boards, match and train bots, and review a game.",
)
