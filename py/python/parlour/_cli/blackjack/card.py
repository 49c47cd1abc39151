"""What a counter's card says, and its form for the terminal."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rich.columns import Columns
from rich.table import Table

from parlour import blackjack
from parlour._cli.blackjack.indices import KEY, surrenders_first
from parlour._cli.blackjack.simulate import share_played
from parlour._cli.output import console, counted, table
from parlour.blackjack import CountResult, FoundPlay, Money, Report, read_count

_TRIP_HOURS = 20
_TRIP_SHARE = 1 / 4


def _amount(money: float) -> str:
    return f"{money:,.2f}".removesuffix(".00")


@dataclass
class Card:
    report: Report
    plays: Sequence[FoundPlay]
    system: str
    unit: float
    bankroll: float
    rounds_per_hour: float

    @cached_property
    def money(self) -> Money:
        return self.report.money(self.unit, self.bankroll, self.rounds_per_hour)

    @cached_property
    def options(self) -> dict[str, Any]:
        return self.report.options or {}

    @property
    def score_error(self) -> float:
        """SCORE goes with the square of the EV, so its relative error is twice the EV's."""
        return 2 * math.sqrt(1e6 * abs(self.report.score) / self.report.rounds)

    def about(self) -> list[str]:
        rules, tags, options = self.report.rules, self.report.tags or {}, self.options
        assert rules is not None, "a new report knows its rules"
        others = options["other_players"]
        company = f"with {counted(others, 'other player')}" if others else "alone"
        is_balanced = sum(tags.values()) + 3 * tags["T"] == 0
        start = read_count(blackjack.Table(rules).view(), tags).running_count
        estimate = options["deck_estimate"]
        decks = (
            "exact decks left"
            if estimate == "exact"
            else f"decks left, to the nearest {estimate} deck"
        )
        rounded = {"floor": "down", "truncate": "toward zero", "round": "to the nearest"}
        method = f"Divide by the {decks}, and round {rounded[options['rounding']]}."
        lines = [
            f"{rules}; {rules.penetration:.0%} dealt; playing {company}",
            "Count "
            + ", ".join(f"{rank}:{tag:+g}" if tag else f"{rank}:0" for rank, tag in tags.items()),
            method
            if is_balanced
            else f"Start each shoe at {start:g}, and go by the running count.",
        ]
        if options["enter_at"] is not None:
            lines.append(f"Watch each shoe until the count reaches {options['enter_at']:+d}.")
        if options["leave_at"] is not None:
            when = (
                ""
                if options["enter_at"] is None or options["leave_at"] < start
                else "Once seated, "
            )
            lines.append(
                f"{when}go to a new shoe at {options['leave_at']:+d} or below.".capitalize()
            )
        return lines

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
                counts = f"{low:+d} and up" if place else f"up to {high:+d}"
            else:
                counts = f"{low:+d}" if low == high else f"{low:+d} to {high:+d}"
            share = sum(it.frequency for it in run)
            edge = sum(it.frequency * it.ev for it in run) / share / hands
            stakes = _amount(bet) if hands == 1 else f"{hands} x {_amount(bet)}"
            rows.append((counts, stakes, f"{share:.1%}", f"{edge:+.2%}"))
        if self.report.watched:
            rows.append(("watching", "0", f"{self.report.watched / self.report.rounds:.1%}", ""))
        return rows

    def figures(self) -> list[tuple[str, ...]]:
        money, report, trip = self.money, self.report, self.bankroll * _TRIP_SHARE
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
            ("SCORE", f"{report.score:.1f} ± {self.score_error:.1f}"),
            ("N0", n0),
            (f"Risk of losing {_amount(self.bankroll)}", f"{money.risk_of_ruin:.1%} ± {error:.1%}"),
            (
                f"Of losing {_amount(trip)} in {_TRIP_HOURS} hours",
                f"{money.trip_ruin(trip, _TRIP_HOURS):.1%}",
            ),
        ]

    def method(self) -> str:
        return (
            f"From {self.report.rounds:,} rounds, at {self.rounds_per_hour:g} an hour. "
            "Each ± is one standard error."
        )

    def print(self) -> None:
        out = console()
        out.print("\n".join(self.about()))
        heading, *rows = self.ramp()
        bets, figures = table(*heading, numeric=True), Table.grid(padding=(0, 2))
        for listing, lines in ((bets, rows), (figures, self.figures())):
            for line in lines:
                listing.add_row(*line)
        out.print("", bets, "", figures)
        out.print(self.method(), style="dim")
        if self.plays:
            out.print(
                f"\n{counted(len(self.plays), 'index play')}, the most valuable first", style="bold"
            )
            if surrenders := self.surrenders_first():
                out.print(surrenders)
            out.print(Columns(map(str, self.plays), padding=(0, 3), column_first=True))
            out.print(KEY, style="dim")
