"""Basic strategy with a report's index plays set into it."""

import itertools
import re
from typing import NamedTuple

from parlour.blackjack import Chart, Report

_COUNTS = range(-40, 41)


class Cell(NamedTuple):
    """The usual play, and each other with the counts that call for it, like ("S", "≥4")."""

    code: str
    changes: tuple[tuple[str, str], ...]


def rows_of(report: Report, first_count: int) -> dict[str, list[Cell]]:
    """Neighbouring totals that are played alike share a row."""
    basic = Chart.from_csv((report.options or {})["strategy"]).rows
    charts = [report.chart_at(count).rows for count in _COUNTS]
    rows = {
        name: [
            _cell([it[name][up] for it in charts], code, first_count)
            for up, code in enumerate(codes)
        ]
        for name, codes in basic.items()
    }
    merged = {}
    for _, run in itertools.groupby(
        rows,
        lambda name: (name if name.startswith("Pair") else name.rpartition(" ")[0], rows[name]),
    ):
        first, *rest = run
        merged[f"{first}\N{EN DASH}{rest[-1].split()[-1]}" if rest else first] = rows[first]
    return merged


def _cell(codes: list[str], basic: str, first_count: int) -> Cell:
    runs = [
        (code, [count for count, _ in run])
        for code, run in itertools.groupby(zip(_COUNTS, codes, strict=True), lambda it: it[1])
    ]

    def remoteness(place: int) -> tuple[bool, int]:
        code, counts = runs[place]
        return code != basic, min(abs(count - first_count) for count in counts)

    usual = min(range(len(runs)), key=remoteness)
    below = [(code, f"≤{counts[-1]}") for code, counts in runs[:usual]]
    above = [(code, f"≥{counts[0]}") for code, counts in runs[usual + 1 :]]
    return Cell(runs[usual][0], (*below, *above))


def insurance(report: Report) -> str:
    indices = re.findall(r"insure at (-?\d+)", "\n".join(report.indices or ()))
    is_offered = report.rules is not None and report.rules.insurance
    return f"Insure at {indices[-1]} or more." if indices and is_offered else "Never insure."
