"""Shares a simulation's chunks among threads, or through an executor."""

from __future__ import annotations

import itertools
import os
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from parlour._errors import InvalidValueError
from parlour._executors import check_executor, results_in_order
from parlour._native.blackjack import Chart, Report, Rules, Simulation
from parlour._text import decode
from parlour.blackjack._counting import FoundPlay

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from parlour.blackjack._counting import Count, DeckEstimate, Rounding, SideCount

# For a lone player, this makes a task last about a tenth of a second.
_CHUNKS_IN_A_TASK = 8
_FILES_OF_PLAYS = (".csv", ".tsv", ".txt")
# Past the core's limits, so that an endless list is refused and not cut short.
_MOST_ENTRIES = 200_001


def simulate(
    rules: Rules | None = None,
    rounds: float = 10**8,
    seed: int = 1,
    threads: int | None = None,
    count: Count | None = None,
    bets: Mapping[int, float] | None = None,
    strategy: Chart | str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    *,
    indices: str | os.PathLike[str] | Iterable[str] | None = (),
    other_players: int = 0,
    deck_estimate: DeckEstimate = "exact",
    rounding: Rounding = "floor",
    spots: Mapping[int, int] | None = None,
    enter_at: int | None = None,
    leave_at: int | None = None,
    give_up_at: int | None = None,
    side_count: SideCount = None,
    cover: Mapping[str, str | int | None] | None = None,
    error_rate: float = 0.0,
    same_shoes: bool = False,
    **unknown: NoReturn,
) -> Report:
    """Plays many rounds. A seed gives the same report however the work is shared out.

    threads: How many to use; by default all cores, or one in each of an executor's tasks.
    count: "hi-lo", "ko", "hi-opt-i", "hi-opt-ii", "zen", "omega-ii" or "halves". It may also be ten
        tags for A, 2 to 9 and T, or tags by rank like {"A": -1, "5": 1}. Half points are allowed.
    bets: The bet from each count upwards, like {1: 1, 2: 4}. Below the lowest count its bet holds
        too, and a bet of 0 sits the round out.
    strategy: A Chart, or a CSV file's path or text; by default, the rules' own basic strategy.
    executor: Any concurrent.futures.Executor, to run the work on.
    progress: Called now and then with the rounds done, and the rounds in all.
    indices: "illustrious-18", "fab-4", or plays like "insure at 3" and "16 v 10: S at 0 else H".
        It may also be the path of a .csv, .tsv or .txt file of them.
    other_players: 0 to 6, who act first and play the chart.
    deck_estimate: How finely the decks left are judged: "exact", "quarter", "half" or "whole".
    rounding: The true count is rounded by "floor", "truncate" or "round".
    spots: The hands to play from each count upwards, like {2: 2}. Each gets the ramp's whole bet.
    enter_at: Watch each shoe without playing, until the count before a deal is at least this.
    leave_at: Go to a new shoe whenever a round leaves the count at this or below. A player who is
        still watching does so only if this is below the count that a shoe starts on.
    give_up_at: While still watching, go to a new shoe at this count or below instead.
    side_count: "aces" adjusts the count for betting by their surplus or lack.
    cover: Limits on how a bet follows the last, like {"after_loss": "no_raise", "most_times": 2}.
        Each of after_loss, after_win and after_push is "any", "no_raise", "no_lower" or "same".
    error_rate: The share of decisions that take the second best play.
    same_shoes: Whether a seed deals the same shoes however they are played, for comparing systems.
    """
    check_executor(executor)
    options = {
        "rounds": rounds,
        "seed": seed,
        "count": count,
        "bets": bets,
        "strategy": _as_csv(strategy),
        "indices": _as_plays(indices),
        "other_players": other_players,
        "deck_estimate": deck_estimate,
        "rounding": rounding,
        "spots": spots,
        "enter_at": enter_at,
        "leave_at": leave_at,
        "give_up_at": give_up_at,
        "side_count": side_count,
        "cover": cover,
        "error_rate": error_rate,
        "same_shoes": same_shoes,
    }
    simulation = Simulation(rules, options | unknown)
    report = simulation.run(0, 0, threads)
    if executor is None:
        parts = _here(simulation, threads)
    else:
        is_slow = other_players or error_rate
        parts = _on(executor, simulation, threads, 1 if is_slow else _CHUNKS_IN_A_TASK)
    with closing(parts):
        for part in parts:
            report += part
            if progress is not None:
                progress(report.rounds, int(rounds))
    return report


def _read(path: str | os.PathLike[str]) -> str:
    with Path(path).open("rb") as file:
        text = decode(file.read(2**20))
    if text is None:
        raise InvalidValueError(f"{path} is not a text file; save it as CSV", "bad_chart")
    return text


def _as_plays(indices: object) -> object:
    """Anything that is no play, file or list of those is left for the core to refuse."""
    if isinstance(indices, FoundPlay) and indices.system:
        return f"{indices} for {indices.system}"
    if isinstance(indices, os.PathLike) or (
        isinstance(indices, str) and indices.lower().endswith(_FILES_OF_PLAYS)
    ):
        return _read(indices)
    if isinstance(indices, Iterable) and not isinstance(indices, str | bytes | Mapping):
        return [_as_plays(it) for it in itertools.islice(indices, _MOST_ENTRIES)]
    return () if indices is None else indices


def _as_csv(strategy: Chart | str | os.PathLike[str] | None) -> str | None:
    is_csv = isinstance(strategy, str) and len(strategy.splitlines()) > 1
    if isinstance(strategy, str | os.PathLike) and not is_csv:
        strategy = _read(strategy)
    if isinstance(strategy, str):
        strategy = Chart.from_csv(strategy)
    if not isinstance(strategy, Chart | None):
        raise TypeError(f"strategy is a Chart, a path or CSV text, not {type(strategy).__name__}")
    return None if strategy is None else strategy.to_csv()


def _here(simulation: Simulation, threads: int | None) -> Generator[Report]:
    done = 0
    while done < simulation.chunks:
        part, done = simulation.run_briefly(done, threads)
        yield part


def _run(simulation: Simulation, start: int, stop: int, threads: int) -> Report:
    return simulation.run(start, stop, threads)


def _on(
    executor: Executor, simulation: Simulation, threads: int | None, size: int
) -> Generator[Report]:
    starts = range(0, simulation.chunks, size)
    tasks = ((simulation, at, min(at + size, simulation.chunks), threads or 1) for at in starts)
    return results_in_order(executor, _run, tasks)
