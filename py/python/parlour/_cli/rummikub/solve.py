"""`parlour rummikub solve` and `check`."""

import warnings
from typing import Any

import click

from parlour import ParlourError, ParlourWarning, rummikub
from parlour._cli import files
from parlour._cli.flags import flags, take
from parlour._cli.output import console, counted, json_option, print_json, with_progress
from parlour._cli.rummikub import positions
from parlour._cli.rummikub.options import rule_options
from parlour._cli.rummikub.positions import Position
from parlour._cli.rummikub.tiles import painted
from parlour.rummikub import Move, Rules

# A flag that is repeated adds to its tiles.
_TILES = {"metavar": "TILES", "multiple": True, "callback": lambda _, __, given: given or None}


@click.command()
@click.argument("file", required=False)
@click.option("--rack", multiple=True, metavar="TILES", help="Your tiles.")
@click.option(
    "--table",
    multiple=True,
    metavar="MELDS",
    help="The melds on the table, or its tiles in any order.",
)
@click.option("--opening", is_flag=True, help="You have not opened yet.")
@flags("solver", opened=None, rules=None, keep=_TILES, must=_TILES)
@click.option("--image", metavar="FILE", help="Also draw the move, as .png or .svg.")
@json_option
@flags("rummikub_rules")
def solve(
    file: str | None,
    rack: tuple[str, ...],
    table: tuple[str, ...],
    opening: bool,
    image: str | None,
    as_json: bool,
    **arguments: Any,
) -> None:
    """Find the best move, and the steps to make it.

    FILE holds one position or many: JSON or JSON Lines with "rack" and "table", or text with
    `rack:` and `table:` lines. A position may also have any option or rule, such as `goal: points`,
    which flags override. - reads standard input. With --json, each answer is one line.

    \b
    Examples:
      parlour rummikub solve --rack "g4 b4 y8 j" --table "r1-4 | y5-7"
      parlour rummikub solve --rack "red 9 10 j" --opening
      parlour rummikub solve --rack "r5 b9 b10 j" --table "r2-4" --keep j --joker-rule replace
      parlour rummikub solve positions.jsonl --json
    """
    if file is not None and not rack and not table:
        asked = positions.read(file)
    elif file is None and rack:
        asked = [Position("", {"rack": " ".join(rack), "table": "|".join(table), "rules": {}})]
    else:
        raise click.UsageError("give either a FILE, or --rack with an optional --table")
    if image is not None and len(asked) > 1:
        raise click.UsageError(f"--image draws one position, and the file has {len(asked)}")

    options = take("solver", arguments) | ({"opened": False} if opening else {})
    rules = take("rummikub_rules", arguments)
    moves = [_best_move(position, options, rules) for position in with_progress(asked, "Solving")]
    if image is not None:
        moves[0].picture().save(image)
    for number, (position, move) in enumerate(zip(asked, moves, strict=True), 1):
        if as_json:
            name = position.fields.get("id")
            print_json(({} if name is None else {"id": name}) | move.to_dict())
            continue
        if len(moves) > 1:
            console().print(("\n" if number > 1 else "") + f"Position {number}", style="bold")
        for line in describe(move):
            console().print(painted(line), soft_wrap=True)


def _best_move(position: Position, options: dict[str, Any], rules: dict[str, Any]) -> Move:
    def placed(problem: object) -> str:
        message = str(problem).removeprefix("positions[0]: ")
        return f"{position.where}: {message}" if position.where else message

    fields = position.fields | options | {"rules": position.fields["rules"] | rules}
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            (move,) = rummikub.solve_many([fields], threads=1)
    except (ParlourError, TypeError) as error:
        raise click.ClickException(placed(error)) from None
    for warning in caught:
        warnings.warn(placed(warning.message), ParlourWarning, stacklevel=1)
    return move


def describe(move: Move) -> list[str]:
    if not move:
        return ["No move: draw a tile."]
    worth = f"{counted(len(move.played), 'tile')}, {counted(move.points, 'point')}"
    changes = [step for step in move.steps if step.kind != "leave"]
    lines = [f"{move} ({worth})", *(f"  {n}. {step}" for n, step in enumerate(changes, 1))]
    if untouched := len(move.steps) - len(changes):
        lines.append(
            f"  Leave the other {'meld' if untouched == 1 else f'{untouched} melds'} alone."
        )
    lines.append("Table: " + " | ".join(map(str, move.table)))
    return [*lines, "Rack:  " + (" ".join(map(str, move.rack)) or "empty, so you win")]


@click.command()
@click.argument("table", nargs=-1, required=True)
@json_option
@rule_options
def check(table: tuple[str, ...], as_json: bool, rules: Rules) -> None:
    """Check that each meld of a table is valid. If one is not, the status is 1.

    \b
    Examples:
      parlour rummikub check "r1-4 | rgb7 | y11 j y13"
      parlour rummikub check - < table.txt
    """
    text = files.read_text("-") if table == ("-",) else " ".join(table)
    try:
        melds = rummikub.check_table(text, rules=rules)
    except ParlourError as error:
        mended = rummikub.arrange(text, rules=rules) if error.reason == "bad_meld" else None
        remedy = f"; the same tiles make {' | '.join(map(str, mended))}" if mended else ""
        raise click.ClickException(f"{error}{remedy}") from None

    if as_json:
        described = [
            {"tiles": list(map(str, it)), "kind": it.kind, "points": it.points} for it in melds
        ]
        print_json({"valid": True, "melds": described})
        return
    console().print(f"Valid: {counted(len(melds), 'meld')}")
    width = max((len(str(meld)) for meld in melds), default=0)
    for meld in melds:
        jokers = "".join(f", J is {piece.stands_for}" for piece in meld if piece.is_joker)
        line = f"  {meld!s:{width}}  {meld.kind} worth {meld.points}{jokers}"
        console().print(painted(line), soft_wrap=True)
