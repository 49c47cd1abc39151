"""Matches between bots, for any game. The core deals, rotates the seats and keeps the score."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour._errors import InvalidValueError
from parlour._executors import check_executor, results_in_order

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from parlour._native import Record, _Match, _Outcome

Bot = str | Callable[[Any], object]
Progress = Callable[[int, int], object]

_GAMES_IN_A_TASK = 10


class MatchResult(NamedTuple):
    """How a match went. Each tuple has a figure for each bot, in the order given.

    bots: Their names.
    games, seed: How many games were played, and the first deal's seed.
    wins, win_rates: How many games each won, and what share that is.
    std_errors: The standard error of each share. It allows for the games of one deal being alike.
    mean_scores, score_std_errors: Each bot's mean score in a game, and its standard error.
    actions: How many actions were taken in all the games.
    unfinished: How many games were cut off after 20,000 actions, with no winner.
    records: With record=True, each game. In game n, the bot (n + s) % len(bots) has seat s.
    """

    bots: tuple[str, ...]
    games: int
    seed: int
    wins: tuple[int, ...]
    win_rates: tuple[float, ...]
    std_errors: tuple[float, ...]
    mean_scores: tuple[float, ...]
    score_std_errors: tuple[float, ...]
    actions: int
    unfinished: int
    records: tuple[Record, ...] = ()


class Plan(NamedTuple):
    """All that another process needs to play some of a match's games."""

    kind: Callable[..., _Match]
    bots: tuple[Bot, ...]
    rules: Any
    games: int
    seed: int
    keeps_records: bool

    def names(self) -> tuple[str, ...]:
        return tuple(
            bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
            for bot in self.bots
        )

    def begin(self) -> _Match:
        entries = list(zip(self.names(), map(callable, self.bots), strict=True))
        return self.kind(entries, self.rules, self.games, self.seed, self.keeps_records)

    def records(self, match: _Match) -> list[Record]:
        games = [outcome[0] for outcome in match.outcomes()] if self.keeps_records else []
        return [match.record_of(game) for game in games]


def checked_bots(bots: Iterable[Bot]) -> tuple[Bot, ...]:
    if isinstance(bots, str):
        raise TypeError('give the bots as a list, like ["simple", my_bot]')
    listed = tuple(bots)
    for bot in listed:
        if not (isinstance(bot, str) or callable(bot)):
            raise TypeError(f"a bot is a name or a function, not {type(bot).__name__}")
    return listed


def play(
    plan: Plan, executor: Executor | None, progress: Progress | None, threads: int | None
) -> MatchResult:
    check_executor(executor)
    match = plan.begin()

    def report() -> None:
        if progress is not None:
            progress(match.games_played(), plan.games)

    if executor is None:
        _play_out(match, plan.bots, threads, report)
        records = plan.records(match)
    else:
        records = []
        starts = range(0, plan.games, _GAMES_IN_A_TASK)
        tasks = ((plan, start, 1 if threads is None else threads) for start in starts)
        with closing(results_in_order(executor, _play_part, tasks)) as parts:
            for outcomes, more_records in parts:
                match.record(outcomes)
                records += more_records
                report()
    figures = zip(*match.standings(), strict=True)
    totals = (*match.totals(), tuple(records))
    return MatchResult._make([plan.names(), plan.games, plan.seed, *figures, *totals])


def _play_part(plan: Plan, start: int, threads: int) -> tuple[list[_Outcome], list[Record]]:
    part = plan.begin().part(start, min(start + _GAMES_IN_A_TASK, plan.games))
    _play_out(part, plan.bots, threads, lambda: None)
    return part.outcomes(), plan.records(part)


def _play_out(
    match: _Match, bots: tuple[Bot, ...], threads: int | None, report: Callable[[], None]
) -> None:
    while not match.is_over():
        entry = match.advance(threads)
        if entry is None:
            report()
        elif callable(bot := bots[entry]):
            _take_turn(match, bot)


def _take_turn(match: _Match, bot: Callable[[Any], object]) -> None:
    try:
        action = bot(match.view())
    except (Exception, SystemExit) as failure:
        raise _bot_failed(match, f"it raised {failure!r}") from failure
    try:
        match.act(action)
    except TypeError:
        returned = type(action).__name__
        raise _bot_failed(match, f"it returned {returned}, which is no action") from None


def _bot_failed(match: _Match, fault: str) -> InvalidValueError:
    return InvalidValueError(f"{match.whereabouts()}: {fault}", "bot_failed")
