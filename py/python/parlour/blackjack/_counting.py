"""A count at a table, how good it is, and the search for its index plays."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, NoReturn, TypeAlias

from parlour._native.blackjack import IndexSearch, Money, Report, Rules, correlations, count_of

if TYPE_CHECKING:
    from parlour.blackjack._views import View

Count: TypeAlias = str | Sequence[float] | Mapping[str, float]
DeckEstimate: TypeAlias = Literal["exact", "quarter", "half", "whole"]
Rounding: TypeAlias = Literal["floor", "truncate", "round"]
SideCount: TypeAlias = Literal["aces"] | None


class Bets(NamedTuple):
    """The bets for a bankroll. `Report.bets_for` makes them.

    ramp: The bet in money from each count upwards. The lowest count's also holds below it.
    unit: The smallest of those.
    report: The same rounds under that ramp, in units.
    money: What it earns and risks.
    """

    ramp: dict[int, float]
    unit: float
    report: Report
    money: Money


class Efficiency(NamedTuple):
    """A count's correlations with the effects of removing each card. 1 is perfect.

    betting: With the effects on the value of a round. A side count improves this one.
    insurance: With the effects on the value of insurance.
    """

    betting: float
    insurance: float


def efficiency(
    count: Count, rules: Rules | None = None, *, side_count: SideCount = None
) -> Efficiency:
    """Works out the effects of removal for the rules, and correlates the count's tags with them."""
    return Efficiency(*correlations(rules, {"count": count, "side_count": side_count}))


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
    gain: What the play adds to basic strategy, in units for each round dealt. For a risk-averse
        play, the cost of its variance has been taken off.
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
    side_count: SideCount = None,
    risk_averse: bool = False,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    **unknown: NoReturn,
) -> list[FoundPlay]:
    """Finds the plays that depart from basic strategy by a count, the most valuable first.

    It deals real shoes, and plays both sides of each decision on the same cards. That takes some
    seconds. A seed gives the same plays on any number of threads.

    count, deck_estimate, rounding, side_count: As for `simulate`.
    spread: The gains are measured under the best ramp from 1 unit to this many.
    rounds: How many to study. More of them settle the indices of rare hands.
    risk_averse: Whether the indices give the best SCORE, rather than the best expected value.
    progress: Called now and then with the rounds done, and the rounds in all.
    """
    options = {
        "count": count,
        "deck_estimate": deck_estimate,
        "rounding": rounding,
        "spread": spread,
        "rounds": rounds,
        "seed": seed,
        "side_count": side_count,
        "risk_averse": risk_averse,
    }
    search = IndexSearch(rules, options | unknown)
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
