"""`parlour rummikub match`."""

import click

from parlour import rummikub
from parlour._cli import matches
from parlour._cli.output import json_option
from parlour._cli.rummikub.options import rule_options
from parlour.rummikub import Rules


@click.command()
@click.argument("bots", nargs=-1)
@matches.games_option
@matches.seed_option
@json_option
@rule_options
def match(bots: tuple[str, ...], games: int, seed: int, as_json: bool, rules: Rules) -> None:
    """Let 2 to 6 bots play many seeded games, with the seats rotated over the same deals.

    A bot is simple, solver, points, patient or expert. One of your own is MODULE:FUNCTION, where
    the function takes a view and returns a move, or None to draw. The module is looked for in this
    folder first. By default, solver meets simple.

    \b
    Examples:
      parlour rummikub match solver points simple --games 3000
      parlour rummikub match expert my_bots:hoarder
    """
    bots = bots or ("solver", "simple")
    result = matches.play(rummikub.match, bots, games=games, seed=seed, rules=rules)
    matches.report(result, as_json, "Mean score", "+.1f")
