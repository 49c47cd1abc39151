"""`parlour wonders`."""

from typing import Any

import click
from rich.text import Text

from parlour import IllegalMoveError, ParlourError, SpecialItem
from parlour._cli import files
from parlour._cli.output import console, json_option, print_json, table
from parlour.settlers import WONDERS, Game, Player


@click.command()
@click.argument("position", required=False, metavar="[POSITION.json]")
@json_option
def wonders(position: str | None, as_json: bool) -> None:
    """List the Settlers wonders and, for a position, who can build what.

    The file is a position or a saved game; - reads standard input.

    \b
    Examples:
      parlour wonders
      echo '{"players": [{"cities": [1029, 1545], "resources": [1, 0, 3, 0, 1]}]}' \\
        | parlour wonders -
    """
    game = Game(max_players=6) if position is None else _load(position)
    slots = ((index, game.special_item(WONDERS, index)) for index in range(1, 8))
    items = {index: item for index, item in slots if item is not None}
    report: dict[str, Any] = {"wonders": [_describe(*entry) for entry in items.items()]}
    if position is not None:
        report["winner"] = game.check_for_winner()
        report |= {"state": game.state, "current_player": game.current_player}
        report["players"] = [
            {"seat": player.seat, "wonders": [_prospect(player, *entry) for entry in items.items()]}
            for player in game.players
        ]

    if as_json:
        print_json(report)
        return
    _print_wonders(items)
    if position is None:
        console().print("\nWonders 6 and 7 are only in six-seat games.")
    else:
        _print_prospects(game, report["players"])


def _load(path: str) -> Game:
    text = files.read_text(path)
    data = files.parse_json(text, files.label(path))
    is_save = isinstance(data, dict) and "format" in data
    try:
        return Game.from_json(text) if is_save else Game.from_dict(data)
    except ParlourError as error:
        raise click.ClickException(f"{files.label(path)}: {error}") from None


def _describe(index: int, wonder: SpecialItem) -> dict[str, Any]:
    return {
        "index": index,
        "name": wonder.wonder_name,
        "cost": wonder.cost and list(wonder.cost),
        "requirements": ",".join(map(str, wonder.requirements)),
        "owner": wonder.seat,
        "level": wonder.level,
    }


def _prospect(player: Player, index: int, wonder: SpecialItem) -> dict[str, Any]:
    reason, lacks = None, []
    try:
        player.game.check_wonder(player.seat, index)
    except IllegalMoveError as refusal:
        reason = refusal.reason
        if reason in ("cost", "requirements"):
            lacks = [str(lack) for lack in player.game.wonder_shortfalls(player.seat, index)]
    except ParlourError as fault:
        reason, lacks = fault.reason, [str(fault)]
    return {
        "index": index,
        "name": wonder.wonder_name,
        "can_build": reason is None,
        "next_level": wonder.level + 1,
        "reason": reason,
        "lacks": lacks,
    }


def _print_wonders(items: dict[int, SpecialItem]) -> None:
    listing = table("#", "Wonder", "Each level costs", "Requires", "Built")
    for index, wonder in items.items():
        needs = ",".join(map(str, wonder.requirements))
        built = "" if wonder.seat is None else f"seat {wonder.seat}, level {wonder.level}"
        listing.add_row(str(index), wonder.wonder_name, str(wonder.cost), needs, built)
    if all(wonder.seat is None for wonder in items.values()):
        listing.columns.pop()
    console().print(listing)
    console().print(
        "\nS settlements, C cities, V victory points, L length of the longest route;\n"
        "one of them @P at a port, @N1 at the desert's edge or @N2 at the strait.",
        style="dim",
    )


def _print_prospects(game: Game, players: list[dict[str, Any]]) -> None:
    out = console()
    turn = f"Seat {game.current_player} is to move, in {game.state}."
    out.print(f"\n{turn}" if game.winner is None else f"\nSeat {game.winner} has won.")
    wording = {"no_ship": "has no ship to mark it", "complete": "is complete"}
    for player, report in zip(game.players, players, strict=True):
        title = Text(f"\nSeat {player.seat}", style="bold")
        out.print(title + Text(f": {player.total_vp} VP, holds {player.resources}", "not bold"))
        rows = table("", "")
        rows.show_header, rows.box = False, None
        for prospect in report["wonders"]:
            if prospect["reason"] in ("owned_by_other", "already_has_wonder"):
                continue
            verdict = Text(wording.get(prospect["reason"]) or "\n".join(prospect["lacks"]))
            if prospect["can_build"]:
                verdict = Text(f"can build level {prospect['next_level']}", style="bold green")
            rows.add_row(f"  {prospect['index']} {prospect['name']}", verdict)
        out.print(rows)
