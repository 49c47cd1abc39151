"""What a counter's card says, and its form for the terminal."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rich.columns import Columns
from rich.table import Table

from parlour import blackjack
from parlour._cli.blackjack.indices import KEY, plays_as_data, surrenders_first
from parlour._cli.blackjack.simulate import report_as_data, score_error, share_played
from parlour._cli.blackjack.stakes import KELLY_RISK, Stakes
from parlour._cli.output import console, counted, table
from parlour.blackjack import CountResult, FoundPlay, Money, Report, read_count

_TRIP_HOURS = 20
_TRIP_SHARE = 1 / 4
_RISKS = (0.01, 0.05, KELLY_RISK)
_MONEY = (
    "per_hour",
    "per_hour_error",
    "deviation_per_hour",
    "risk_of_ruin",
    "hours_to_n0",
    "bankroll",
)
_LIMITS = {"no_raise": "Do not raise", "no_lower": "Do not lower", "same": "Do not change"}


def _amount(money: float) -> str:
    return f"{money:,.2f}".removesuffix(".00")


def _signed(count: float) -> str:
    return f"{count:+g}" if count else "0"


@dataclass
class Card:
    report: Report
    plays: Sequence[str]
    system: str
    unit: float
    stakes: Stakes

    @cached_property
    def money(self) -> Money:
        return self.report.money(
            self.unit, self.stakes.bankroll_with(self.unit), self.stakes.rounds_per_hour
        )

    @cached_property
    def options(self) -> dict[str, Any]:
        return self.report.options or {}

    @property
    def found_plays(self) -> list[FoundPlay]:
        return [play for play in self.plays if isinstance(play, FoundPlay)]

    @cached_property
    def rules(self) -> blackjack.Rules:
        assert self.report.rules is not None, "a new report knows its rules"
        return self.report.rules

    @cached_property
    def first_count(self) -> int:
        return read_count(blackjack.Table(self.rules).view(), self.report.tags or {}).true_count

    def bankrolls_needed(self) -> dict[float, float]:
        return {it: self.money.bankroll_for(it) for it in _RISKS if self.money.per_hour > 0}

    def alarm(self) -> str | None:
        """What a player must know before anything else."""
        money, safe = self.money, self.stakes.risk or KELLY_RISK
        if money.per_hour <= 0:
            return "These bets do not win, so no bankroll is large enough."
        if self.stakes.bankroll is None or money.risk_of_ruin <= safe:
            return None
        largest = math.floor(100 * self.unit * money.bankroll / money.bankroll_for(safe)) / 100
        return (
            f"A unit of {_amount(self.unit)} is too large for a bankroll of "
            f"{_amount(money.bankroll)}: the risk of losing it all is {money.risk_of_ruin:.1%}. "
            f"The largest unit that keeps that to {100 * safe:g}% is {_amount(largest)}."
        )

    def game(self) -> str:
        others, errors = self.options["other_players"], self.options["error_rate"]
        company = f"with {counted(others, 'other player')}" if others else "alone"
        slips = f", and erring in {100 * errors:g}% of decisions" if errors else ""
        return f"{self.rules}; {self.rules.penetration:.0%} dealt; playing {company}{slips}"

    def tags(self) -> dict[str, str]:
        return {rank: _signed(tag) for rank, tag in (self.report.tags or {}).items()}

    def instructions(self) -> list[str]:
        return [*self._counting(), *self._coming_and_going(), *self._cover()]

    def _counting(self) -> Iterator[str]:
        tags, estimate = self.report.tags or {}, self.options["deck_estimate"]
        if sum(tags.values()) + 3 * tags["T"] == 0:
            decks = (
                "exact decks left"
                if estimate == "exact"
                else f"decks left, to the nearest {estimate} deck"
            )
            rounded = {"floor": "down", "truncate": "toward zero", "round": "to the nearest"}
            yield f"Divide by the {decks}, and round {rounded[self.options['rounding']]}."
        else:
            start = read_count(blackjack.Table(self.rules).view(), tags).running_count
            yield f"Start each shoe at {start:g}, and go by the running count."
        if self.options["side_count"]:
            yield (
                f"For bets only, first add {tags['A'] - tags['T']:g} to the running count for "
                "each ace left beyond four a deck, or take as much off for each that is lacking."
            )

    def _coming_and_going(self) -> Iterator[str]:
        enter, leave, give_up = (self.options[f"{it}_at"] for it in ("enter", "leave", "give_up"))
        if enter is not None:
            limit = "" if give_up is None else f", and give it up at {_signed(give_up)} or below"
            yield f"Watch each shoe until the count reaches {_signed(enter)}{limit}."
        if leave is not None:
            is_always = enter is None or (give_up is None and leave < self.first_count)
            go = "Go" if is_always else "Once seated, go"
            yield f"{go} to a new shoe at {_signed(leave)} or below."

    def _cover(self) -> Iterator[str]:
        cover = self.options["cover"] or {}
        for result in ("loss", "win", "push"):
            if limit := _LIMITS.get(cover.get(f"after_{result}", "")):
                yield f"{limit} the bet after a {result}."
        if times := cover.get("most_times"):
            yield f"Bet at most {times} times the last bet."

    def surrenders_first(self) -> str:
        return surrenders_first(blackjack.Chart.from_csv(self.options["strategy"]))

    def ramp(self) -> list[tuple[str, ...]]:
        """A heading, and then a row for each run of counts with the same bet on as many spots."""

        def stake(result: CountResult) -> tuple[int, float]:
            return result.spots, result.bet * self.unit

        runs = [
            (key, list(run)) for key, run in itertools.groupby(self.report.by_true_count, stake)
        ]
        rows: list[tuple[str, ...]] = [("Count", "Bet", "Rounds", "Edge")]
        for place, ((hands, bet), run) in enumerate(runs):
            low, high = run[0].true_count, run[-1].true_count
            if len(runs) == 1:
                counts = "any"
            elif place in (0, len(runs) - 1):
                counts = f"{_signed(low)} and up" if place else f"up to {_signed(high)}"
            else:
                counts = _signed(low) if low == high else f"{_signed(low)} to {_signed(high)}"
            share = sum(it.frequency for it in run)
            edge = sum(it.frequency * it.ev for it in run) / share / hands
            stakes = _amount(bet) if hands == 1 else f"{hands} x {_amount(bet)}"
            rows.append((counts, stakes, f"{share:.1%}", f"{edge:+.2%}"))
        if self.report.watched:
            rows.append(("watching", "0", f"{self.report.watched / self.report.rounds:.1%}", ""))
        return rows

    def figures(self) -> list[tuple[str, ...]]:
        money, report, trip = self.money, self.report, self.money.bankroll * _TRIP_SHARE
        # The logarithm of the risk goes with the EV, and so has the same relative error.
        risk = money.risk_of_ruin
        error = -risk * math.log(risk) * report.std_error / report.ev if 0 < risk < 1 else 0
        bet, played = report.average_bet * self.unit, share_played(report)
        when_playing = [("In a round played", f"{bet / played:,.2f}")] if 0 < played < 1 else []
        n0 = f"{money.hours_to_n0:,.0f} hours" if money.hours_to_n0 else "none: it shows no win"
        return [
            ("Win an hour", f"{money.per_hour:+,.2f} ± {money.per_hour_error:,.2f}"),
            ("Deviation an hour", f"{money.deviation_per_hour:,.0f}"),
            ("Average bet in a round dealt", f"{bet:,.2f}"),
            *when_playing,
            ("SCORE", f"{report.score:.1f} ± {score_error(report):.1f}"),
            ("N0", n0),
            (
                f"Risk of losing {_amount(money.bankroll)}",
                f"{money.risk_of_ruin:.1%} ± {error:.1%}",
            ),
            (
                f"Of losing {_amount(trip)} in {_TRIP_HOURS} hours",
                f"{money.trip_ruin(trip, _TRIP_HOURS):.1%}",
            ),
            ("Chance to double the bankroll", f"{money.chance_of_goal(money.bankroll):.1%}"),
            *(
                (f"Bankroll for a {100 * risk:g}% risk", f"{math.ceil(needed):,}")
                for risk, needed in self.bankrolls_needed().items()
            ),
        ]

    def method(self) -> str:
        return (
            f"From {self.report.rounds:,} rounds, at {self.stakes.rounds_per_hour:g} an hour. "
            "Each ± is one standard error."
        )

    def as_data(self) -> dict[str, Any]:
        return (
            report_as_data(self.report)
            | {name: getattr(self.money, name) for name in _MONEY}
            | {
                "unit": self.unit,
                "rounds_per_hour": self.stakes.rounds_per_hour,
                "score_error": score_error(self.report),
                "plays": plays_as_data(self.plays),
                "bankroll_for": self.bankrolls_needed(),
                "alarm": self.alarm(),
            }
        )

    def print(self) -> None:
        out = console()
        if alarm := self.alarm():
            out.print(f"{alarm}\n", style="bold red")
        tags = ", ".join(f"{rank}:{tag}" for rank, tag in self.tags().items())
        out.print("\n".join([self.game(), f"Count {tags}", *self.instructions()]))
        heading, *rows = self.ramp()
        bets, figures = table(*heading, numeric=True), Table.grid(padding=(0, 2))
        for listing, lines in ((bets, rows), (figures, self.figures())):
            for line in lines:
                listing.add_row(*line)
        out.print("", bets, "", figures)
        out.print(self.method(), style="dim")
        if self.plays:
            order = ", the most valuable first" if self.found_plays else ""
            out.print(f"\n{counted(len(self.plays), 'index play')}{order}", style="bold")
            if surrenders := self.surrenders_first():
                out.print(surrenders)
            out.print(Columns(map(str, self.plays), padding=(0, 3), column_first=True))
            out.print(KEY, style="dim")
