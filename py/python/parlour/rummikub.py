"""Rummikub: tiles, melds, an optimal solver and the whole game."""

from typing import Any, TypedDict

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
)

__all__ = [
    "Game",
    "Meld",
    "Move",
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
]


class View(TypedDict):
    """A game as `seat` sees it, as plain data. A piece is text, like "R5"."""

    seat: int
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
