"""Rummikub: tiles, melds, an optimal solver and the whole game."""

from typing import Any, Literal, TypedDict

from parlour._native.rummikub import (
    Game,
    Meld,
    Move,
    Piece,
    Rules,
    Step,
    Tile,
    arrange,
    check_table,
    parse_pieces,
    rack_picture,
    solve,
    solve_many,
    table_picture,
    table_warnings,
)
from parlour._options import complete_rules

__all__ = [
    "Event",
    "Game",
    "Meld",
    "Move",
    "OnlookerView",
    "Piece",
    "Rules",
    "Step",
    "Tile",
    "View",
    "arrange",
    "check_table",
    "parse_pieces",
    "rack_picture",
    "solve",
    "solve_many",
    "table_picture",
    "table_warnings",
]

complete_rules(Rules, "rummikub_rules", keyword_only=False)


class _AnyEvent(TypedDict):
    kind: Literal["play", "draw", "pass", "win"]
    seat: int
    text: str


class Event(_AnyEvent, total=False):
    """Something that everyone at the table may see, as plain data.

    kind: "play", "draw", "pass" or "win".
    seat: Who did it.
    text: The same in English. It starts like "Seat 0", which an app may replace with a name.
    played: For a play, the pieces that came from the rack.
    points: For a win, what the other seats paid.
    """

    played: list[str]
    points: int


class _Seated(TypedDict):
    seat: int


class _Unseated(TypedDict):
    seat: None


class _AnyView(TypedDict):
    rack: list[str]
    table: list[list[str]]
    rack_sizes: list[int]
    has_opened: list[bool]
    pool_size: int
    passes_in_a_row: int
    current_player: int
    winner: int | None
    scores: list[int] | None
    rules: dict[str, Any]
    colors: list[str]


class View(_Seated, _AnyView):
    """A game as one seat sees it, as plain data. A piece is text, like "R5".

    seat, rack: Whose view it is, and that seat's pieces.
    table: The melds on the table.
    rack_sizes, has_opened: For each seat, how many pieces it has and whether it has opened.
    pool_size: How many pieces are left to draw.
    passes_in_a_row: How many have just passed, on an empty pool. The game ends when all have.
    current_player: The seat to move.
    winner, scores: None until the game is over.
    rules, colors: The game's options, and its four colours.
    """


class OnlookerView(_Unseated, _AnyView):
    """A game as an onlooker sees it. It is like a `View`, with no seat and an empty rack."""
