"""Trains a master."""

from collections.abc import Callable, Iterable

from parlour._errors import InvalidValueError
from parlour._native.settlers import Blueprint, Master, Rules, Training


def usual_players(blueprint: Blueprint | None) -> int:
    return min(blueprint.players, key=lambda players: abs(players - 4)) if blueprint else 4


def train(
    games: int = 5000,
    seed: int = 1,
    rules: Rules | Iterable[Rules] | None = None,
    progress: Callable[[int, int], object] | None = None,
    *,
    blueprint: Blueprint | None = None,
    players: int | Iterable[int] | None = None,
    start: Master | None = None,
    from_nothing: bool = False,
    threads: int | None = None,
) -> Master:
    """Lets a master play itself and learn. The same arguments give the same master.

    games: 1 to 10,000,000. Two cores play some tens in a second.
    rules, players: One of each, or several that take turns. By default there are four players, or
        as near to that as the blueprint allows.
    progress: Called now and then with the games done, and the games in all.
    blueprint: A scenario of your own, in the place of the rules'.
    start: The master to go on from. By default that is the built-in one for the first game.
    from_nothing: Whether to start from random weights instead.
    threads: How many to use; by default, all cores.
    """
    if start is not None and from_nothing:
        raise InvalidValueError("give start or from_nothing, but not both", "bad_rules")
    players = usual_players(blueprint) if players is None else players
    counts = list(players) if isinstance(players, Iterable) else [players]
    all_rules = list(rules) if isinstance(rules, Iterable) else [rules]
    tables = [(each, count) for each in all_rules for count in counts]
    training, played = Training(tables, blueprint, games, seed, start, from_nothing), 0
    while played < games:
        played = training.advance(threads)
        if progress is not None:
            progress(played, games)
    return training.master()
