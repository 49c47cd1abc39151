"""Counting systems side by side, on the same shoes."""

import functools
import math
import operator
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from parlour._native.blackjack import Report, Rules, Simulation

# Each run is cut into so many parts, whose scatter gives the error of a difference.
_PARTS = 15


@dataclass
class Run:
    """A system's results under its own best ramp, in all and part by part."""

    report: Report
    parts: Sequence[Report]

    @classmethod
    def play(
        cls,
        rules: Rules,
        options: dict[str, Any],
        spread: int,
        threads: int | None,
        on_part: Callable[[int], object],
    ) -> "Run":
        simulation = Simulation(rules, options | {"same_shoes": True})
        size, parts = math.ceil(simulation.chunks / _PARTS), []
        for start in range(0, simulation.chunks, size):
            parts.append(simulation.run(start, min(start + size, simulation.chunks), threads))
            on_part(parts[-1].rounds)
        flat = functools.reduce(operator.add, parts)
        bets = flat.best_bets(spread)
        return cls(flat.with_bets(bets), [part.with_bets(bets) for part in parts])

    def error_of_lead(self, other: "Run") -> float:
        """The standard error of the difference in SCORE. It allows for the shoes being shared."""
        leads = [a - b for a, b in zip(self._influences(), other._influences(), strict=True)]
        return math.sqrt(len(leads)) * statistics.stdev(leads) if len(leads) > 1 else math.inf

    def _influences(self) -> list[float]:
        """How far each part's luck has moved the SCORE."""
        whole = self.report
        slope = 2e6 * abs(whole.ev) / whole.deviation**2 if whole.deviation else 0
        return [slope * (it.ev - whole.ev) * it.rounds / whole.rounds for it in self.parts]
