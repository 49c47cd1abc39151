"""Settlers: the whole game, its scenarios and your own, and special items.

A `Table` plays the game. A `Game` is only the state that special items need, for a program with
an engine of its own.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from parlour import _matches
from parlour._matches import MatchResult
from parlour._native.settlers import (
    WONDERS,
    Action,
    Advice,
    Blueprint,
    Board,
    Game,
    Master,
    Match,
    Mistake,
    Player,
    Requirement,
    Resources,
    Review,
    Rules,
    Shortfall,
    SpecialItem,
    Table,
    Topology,
    cost_of,
    resource_picture,
    review,
    seat_picture,
)
from parlour._options import complete_rules
from parlour.settlers._game_state import GameState
from parlour.settlers._training import train
from parlour.settlers._views import Event, OnlookerView, SeatView, View, WonderView

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = [
    "RESOURCES",
    "WONDERS",
    "Action",
    "Advice",
    "Blueprint",
    "Board",
    "Event",
    "Game",
    "GameState",
    "Master",
    "MatchResult",
    "Mistake",
    "OnlookerView",
    "Player",
    "Requirement",
    "Resources",
    "Review",
    "Rules",
    "SeatView",
    "Shortfall",
    "SpecialItem",
    "Table",
    "Topology",
    "View",
    "WonderView",
    "cost_of",
    "match",
    "resource_picture",
    "review",
    "seat_picture",
    "train",
]

RESOURCES = ("clay", "ore", "sheep", "wheat", "wood")
"""The resources, in the order in which every list of amounts counts them."""

complete_rules(Rules, "settlers_rules", keyword_only=False)
Rules.vp_to_win = Rules._target  # type: ignore[method-assign]


def match(
    bots: Iterable[str | Callable[[View], str | Action]],
    games: int = 1000,
    seed: int = 1,
    rules: Rules | None = None,
    executor: "Executor | None" = None,
    progress: Callable[[int, int], object] | None = None,
    *,
    threads: int | None = None,
    record: bool = False,
    blueprint: Blueprint | None = None,
) -> MatchResult:
    """Lets 2 to 6 bots play many games. Each board is played with every rotation of the seats.

    bots: Each is "master", "quiet_master", "strong", "simple" or "random", or a function that
        takes a View and returns an action. If one raises or acts illegally, the error gives the
        seed and the turn.
    games: 1 to 1,000,000. A bot's score in a game is its victory points.
    seed: The first board's seed. The later ones follow from it.
    executor: Any concurrent.futures.Executor. A process pool lets your own bots use every core.
    progress: Called now and then with the games done, and the games in all.
    threads: How many to use if all the bots are built in. By default that is all cores, or one in
        each of an executor's tasks.
    record: Whether to keep each game as a Record, for up to 10,000 games.
    blueprint: A scenario of your own, in the place of the rules'.
    """
    plan = _matches.Plan(
        Match, _matches.checked_bots(bots), (rules, blueprint), games, seed, record
    )
    return _matches.play(plan, executor, progress, threads)
