"""Rummikub: tiles, melds, an optimal solver and the whole game."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from parlour import _matches
from parlour._matches import MatchResult
from parlour._native.rummikub import (
    Game,
    Match,
    Meld,
    Move,
    Piece,
    Rules,
    Step,
    Tile,
    arrange,
    check_table,
    moves,
    parse_pieces,
    rack_picture,
    solve,
    solve_many,
    table_picture,
    table_warnings,
)
from parlour._options import complete_rules

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = [
    "Event",
    "Game",
    "MatchResult",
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
    "match",
    "moves",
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
    template: str


class Event(_AnyEvent, total=False):
    """Something that everyone at the table may see, as plain data.

    kind: "play", "draw", "pass" or "win".
    seat: Who did it.
    text: The same in English, like "Seat 0 draws a tile".
    template: What `parlour.narrate` makes a line for players from.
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


def match(
    bots: Iterable[str | Callable[[View], Move | None]],
    games: int = 1000,
    seed: int = 1,
    rules: Rules | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[int, int], object] | None = None,
    *,
    threads: int | None = None,
    record: bool = False,
) -> MatchResult:
    """Lets 2 to 6 bots play many games. Each deal is played with every rotation of the seats.

    bots: Each is a built-in bot's name, or a function that takes a View and returns a Move, or
        None to draw. If one raises or moves illegally, the error gives the seed and the turn.
    games: 1 to 1,000,000.
    seed: The first deal's seed. The later ones follow from it.
    executor: Any concurrent.futures.Executor. A process pool lets your own bots use every core.
    progress: Called now and then with the games done, and the games in all.
    threads: How many to use if all the bots are built in. By default that is all cores, or one in
        each of an executor's tasks.
    record: Whether to keep each game as a Record, for up to 10,000 games.
    """
    plan = _matches.Plan(Match, _matches.checked_bots(bots), rules, games, seed, record)
    return _matches.play(plan, executor, progress, threads)
