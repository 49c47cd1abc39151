"""`parlour settlers`."""

import itertools
import re
import secrets
from typing import Any

import click

from parlour import InvalidValueError
from parlour import settlers as game
from parlour._cli import matches
from parlour._cli.files import label, parse_json, read_text
from parlour._cli.flags import flags, take
from parlour._cli.output import json_option, print_json
from parlour.settlers import Rules, Table


@click.group()
def settlers() -> None:
    """Draw Settlers boards, and match bots at the classic game or the Wonders."""


@settlers.command()
@click.argument("bots", nargs=-1)
@matches.games_option
@matches.seed_option
@json_option
@flags("settlers_rules")
def match(bots: tuple[str, ...], games: int, seed: int, as_json: bool, **arguments: Any) -> None:
    """Let 2 to 6 bots play many seeded games, with the seats rotated over the same boards.

    A bot is strong, simple or random. One of your own is MODULE:FUNCTION, where the function takes
    a view and returns an action. The module is looked for in this folder first. By default, strong
    meets three simple bots.

    \b
    Examples:
      parlour settlers match --scenario classic --games 2000
      parlour settlers match my_bots:builder strong simple
    """
    rules = Rules(**take("settlers_rules", arguments))
    bots = bots or ("strong", "simple", "simple", "simple")
    result = matches.play(game.match, bots, games=games, seed=seed, rules=rules)
    matches.report(result, as_json, "Mean points", ".1f")


@settlers.command()
@click.argument("file", required=False)
@click.option("--out", metavar="FILE", help="A .png or an .svg.  [default: board.png]")
@click.option("--players", type=int, metavar="N", help="From 2 to 6.  [default: 4]")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same board.")
@flags("settlers_rules", vp_to_win=None, limited_bank=None)
@click.option("--labels", is_flag=True, help="Name the nodes and the hexes.")
@click.option(
    "--json", "as_json", is_flag=True, help="Print the board, and draw it only for --out."
)
def board(file: str | None, out: str | None, labels: bool, as_json: bool, **arguments: Any) -> None:
    """Draw a new board, or the one in FILE.

    FILE is a saved table, or a board as --json prints it. Write - for standard input.

    \b
    Examples:
      parlour settlers board --players 6 --seed 1 --labels
      parlour settlers board --scenario classic --json > board.json
      parlour settlers board saved-game.json --out game.svg
    """
    if labels and as_json and not out:
        raise click.UsageError("--labels is for a picture, so with --json it needs --out")
    given = {name: value for name, value in arguments.items() if value is not None}
    if file is None:
        given.setdefault("seed", secrets.randbelow(10**6))
    table = _new_table(given) if file is None else _table_in(file, given)
    view = table.view()
    if out or not as_json:
        has_pieces = any(seat["settlements"] or seat["cities"] for seat in view["seats"])
        out, picture = out or "board.png", table.picture(labels, legend=has_pieces)
        picture.save(out)
    if as_json:
        print_json(view["board"])
    else:
        origin = f", from seed {given['seed']}" if file is None else ""
        click.echo(f"Wrote {out}, {picture.width} x {picture.height}{origin}")


def _new_table(given: dict[str, Any], board: Any = None) -> Table:
    rules = Rules(**take("settlers_rules", dict(given)))
    return Table(given.get("players", 4), rules, given.get("seed"), board)


def _table_in(file: str, given: dict[str, Any]) -> Table:
    text = read_text(file)
    data = parse_json(text, label(file))
    if not isinstance(data, dict):
        raise click.ClickException(f"{label(file)} is neither a saved table nor a board")
    is_save = "format" in data
    if unused := given.keys() if is_save else given.keys() & {"seed"}:
        raise click.UsageError(f"--{min(unused)} is for a new board, and {label(file)} has its own")
    return Table.from_json(text) if is_save else _table_around(data, given)


def _table_around(board: Any, given: dict[str, Any]) -> Table:
    """A board does not name its scenario or its size, so those not given are tried in turn."""
    refusals = []
    for scenario, players in itertools.product(["wonders", "classic"], [4, 6]):
        try:
            return _new_table({"scenario": scenario, "players": players} | given, board)
        except InvalidValueError as refusal:
            refusals.append(refusal)
    # A fault about where a hex lies more likely means that the layout was the wrong one.
    raise min(refusals, key=lambda it: bool(re.search("is always|is not on the board", str(it))))
