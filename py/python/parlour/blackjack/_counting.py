"""The count at a table, and the search for a count's index plays."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, NoReturn, TypeAlias

from parlour._native.blackjack import IndexSearch, Rules, count_of

if TYPE_CHECKING:
    from parlour.blackjack._views import View

Count: TypeAlias = str | Sequence[float] | Mapping[str, float]
DeckEstimate: TypeAlias = Literal["exact", "quarter", "half", "whole"]
Rounding: TypeAlias = Literal["floor", "truncate", "round"]


class CountReading(NamedTuple):
    """A card count at one moment.

    running_count: The sum of the tags seen. An unbalanced count starts below 0.
    true_count: What bets and index plays go by. For an unbalanced count it is the running count.
    decks_left: The decks that have not been seen, as the counter estimates them.
    """

    running_count: float
    true_count: int
    decks_left: float


def read_count(
    view: View,
    count: Count = "hi-lo",
    *,
    deck_estimate: DeckEstimate = "exact",
    rounding: Rounding = "floor",
) -> CountReading:
    """Counts the cards that a table's view has seen since the shuffle.

    The options are those of `simulate`, whose player counts in just the same way.
    """
    if not (isinstance(view, Mapping) and {"rules", "unseen"} <= view.keys()):
        raise TypeError("read_count takes a blackjack table's view, like table.view()")
    options = {"count": count, "deck_estimate": deck_estimate, "rounding": rounding}
    return CountReading(*count_of(view["rules"]["decks"], view["unseen"], options))


class FoundPlay(str):
    """An index play's text, as `simulate` takes it, with what was found out about it.

    at: The index.
    gain: What the play adds to basic strategy, in units for each round dealt.
    system: The count that it was found for. Using it with another gives a warning.
    """

    at: int
    gain: float
    system: str = ""


def find_indices(
    rules: Rules | None = None,
    count: Count = "hi-lo",
    seed: int = 1,
    *,
    deck_estimate: DeckEstimate = "exact",
    rounding: Rounding = "floor",
    spread: int = 12,
    rounds: float = 50_000_000,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    **unknown: NoReturn,
) -> list[FoundPlay]:
    """Finds the plays that depart from basic strategy by a count, the most valuable first.

    It deals real shoes, and plays both sides of each decision on the same cards. That takes some
    seconds. A seed gives the same plays on any number of threads.

    count, deck_estimate, rounding: As for `simulate`.
    spread: The gains are measured under the best ramp from 1 unit to this many.
    rounds: How many to study. More of them settle the indices of rare hands.
    progress: Called now and then with the rounds done, and the rounds in all.
    """
    options = {"count": count, "deck_estimate": deck_estimate, "rounding": rounding}
    search = IndexSearch(
        rules, options | {"spread": spread, "rounds": rounds, "seed": seed} | unknown
    )
    is_finished = False
    while not is_finished:
        is_finished, done = search.advance(threads)
        if progress is not None:
            progress(done, int(rounds))
    return [_found(*play, search.count()) for play in search.plays()]


def _found(text: str, at: int, gain: float, system: str) -> FoundPlay:
    play = FoundPlay(text)
    play.at, play.gain, play.system = at, gain, system
    return play
