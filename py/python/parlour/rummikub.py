"""Rummikub: tiles, melds, an optimal solver and the whole game."""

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
    "arrange",
    "check_table",
    "parse_pieces",
    "rack_picture",
    "solve",
    "solve_many",
    "table_picture",
]
