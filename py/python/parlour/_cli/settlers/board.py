"""`parlour settlers board`."""

import itertools
import re
import secrets
from typing import Any

import click

from parlour import InvalidValueError, describe_options
from parlour._cli.files import label, parse_json, read_text
from parlour._cli.flags import flags, take
from parlour._cli.output import print_json
from parlour._cli.settlers.options import (
    blueprint_option,
    check_one_scenario,
    is_json,
    read_blueprint,
)
from parlour.settlers import Rules, Table
from parlour.settlers._training import usual_players

_HOUSE_RULES = {
    it["name"]: None for it in describe_options("settlers_rules") if it["name"] != "scenario"
}


@click.command()
@click.argument("file", required=False)
@click.option("--out", metavar="FILE", help="A .png or an .svg.  [default: board.png]")
@click.option("--players", type=int, metavar="N", help="From 2 to 6.  [default: 4]")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same board.")
@blueprint_option
@flags("settlers_rules", **_HOUSE_RULES)
@click.option("--labels", is_flag=True, help="Name the nodes and the hexes.")
@click.option(
    "--json", "as_json", is_flag=True, help="Print the board, and draw it only for --out."
)
def board(file: str | None, out: str | None, labels: bool, as_json: bool, **arguments: Any) -> None:
    """Draw a new board, or the one in FILE.

    FILE is a blueprint, a saved table, or a board as --json prints it. With --scenario or
    --blueprint, a FILE of rows is one board of that scenario. Write - for standard input.

    \b
    Examples:
      parlour settlers board --players 6 --seed 1 --labels
      parlour settlers board --scenario classic --json > board.json
      parlour settlers board isles.txt --labels
      parlour settlers board saved-game.json --out game.svg
    """
    if labels and as_json and not out:
        raise click.UsageError("--labels is for a picture, so with --json it needs --out")
    given = {name: value for name, value in arguments.items() if value is not None}
    text = None if file is None else read_text(file)
    if file and text and _is_blueprint(file, text, given):
        if "blueprint" in given:
            raise click.UsageError(f"{label(file)} is a blueprint, so it needs no --blueprint")
        given["blueprint"], file = read_blueprint(file, text), None
    check_one_scenario(given.get("blueprint"), given)
    if file is None:
        given.setdefault("seed", secrets.randbelow(10**6))
    table = _table_in(file, text, given) if file and text else _new_table(given)
    view = table.view()
    if out or not as_json:
        has_pieces = any(seat["settlements"] or seat["cities"] for seat in view["seats"])
        out, picture = (
            out or "board.png",
            table.picture(labels, legend=has_pieces or "blueprint" in given),
        )
        picture.save(out)
    if as_json:
        print_json(view["board"])
    else:
        origin = f", from seed {given['seed']}" if file is None else ""
        click.echo(f"Wrote {out}, {picture.width} x {picture.height}{origin}")


def _new_table(given: dict[str, Any], board: Any = None) -> Table:
    rules = Rules(**take("settlers_rules", dict(given)))
    players = given.get("players", usual_players(given.get("blueprint")))
    return Table(players, rules, given.get("seed"), board, given.get("blueprint"))


def _is_blueprint(file: str, text: str, given: dict[str, Any]) -> bool:
    if not is_json(text):
        return not given.keys() & {"scenario", "blueprint"}
    data = parse_json(text, label(file))
    if not isinstance(data, dict):
        raise click.ClickException(f"{label(file)} is neither a saved table nor a board")
    return data.get("type") == "blueprint" or not data.keys() & {"format", "hexes", "ports"}


def _table_in(file: str, text: str, given: dict[str, Any]) -> Table:
    if not is_json(text):
        return _new_table({"seed": 1} | given, text)
    data = parse_json(text, label(file))
    is_save = "format" in data
    if unused := given.keys() if is_save else given.keys() & {"seed"}:
        raise click.UsageError(f"--{min(unused)} is for a new board, and {label(file)} has its own")
    return Table.from_json(text) if is_save else _table_around(data, given)


def _table_around(board: Any, given: dict[str, Any]) -> Table:
    """A board does not name its scenario or its size, so those not given are tried in turn."""
    refusals = []
    scenarios = [None] if "blueprint" in given else describe_options("settlers_rules")[0]["choices"]
    for scenario, players in itertools.product(scenarios, [4, 3, 6, 2, 5]):
        try:
            return _new_table({"scenario": scenario, "players": players, "seed": 1} | given, board)
        except InvalidValueError as refusal:
            refusals.append(refusal)
    # A fault about where a hex lies more likely means that the layout was the wrong one.
    raise min(
        refusals, key=lambda it: bool(re.search("is always|is not on the board|is for ", str(it)))
    )
