"""What `parlour blackjack compare` found, as a table, as data and as a plot."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from parlour._cli import plots
from parlour._cli.blackjack.simulate import score_error
from parlour._cli.output import console, table
from parlour.blackjack import Rules
from parlour.blackjack._comparing import Run

# A smaller lead than so many standard errors could well be luck.
_CLEAR_LEAD = 2


@dataclass
class Result:
    system: str
    rules: Rules
    run: Run

    def as_data(self) -> dict[str, Any]:
        report = self.run.report
        return {
            "count": self.system,
            "side_count": (report.options or {})["side_count"],
            "penetration": self.rules.penetration,
            "score": report.score,
            "score_error": score_error(report),
        } | {
            name: getattr(report, name) for name in ("ev", "deviation", "rounds", "bets", "indices")
        }


class _Lead(NamedTuple):
    ahead: Result
    behind: Result
    size: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.size > _CLEAR_LEAD * self.error


def _leads(results: list[Result]) -> Iterator[_Lead]:
    """Each two that differ only in the system or only in the penetration, the better first."""
    for pair in itertools.combinations(results, 2):
        behind, ahead = sorted(pair, key=lambda it: it.run.report.score)
        if ahead.system == behind.system or ahead.rules == behind.rules:
            lead = ahead.run.report.score - behind.run.report.score
            yield _Lead(ahead, behind, lead, ahead.run.error_of_lead(behind.run))


def _depth(rules: Rules) -> str:
    return f"{rules.penetration * rules.decks:.3g}/{rules.decks}"


def show(results: list[Result], games: list[Rules], spread: int) -> None:
    out, listing = console(), table("SCORE", *map(_depth, games), numeric=True)
    for name, row in itertools.groupby(results, lambda it: it.system):
        reports = (it.run.report for it in row)
        listing.add_row(name, *(f"{it.score:.1f} ± {score_error(it):.1f}" for it in reports))
    out.print(f"{games[0]}; bets of 1 to {spread}", style="dim")
    out.print("", listing, "")
    close = [
        f"  {a.system} and {b.system} at {_depth(a.rules)}"
        if a.rules == b.rules
        else f"  {_depth(a.rules)} and {_depth(b.rules)} with {a.system}"
        for a, b, *_ in (lead for lead in _leads(results) if not lead.is_clear)
    ]
    if close:
        out.print("\n".join(["Too close to tell apart, without more --rounds:", *close]))
    elif len(results) > 1:
        out.print("Every difference within a row or a column is beyond chance.")
    out.print(
        f"From {results[0].run.report.rounds:,} rounds each. Each ± is one standard error. "
        "SCORE is the win in 100 rounds, for a bankroll of 10,000 at a 13.5% risk.",
        style="dim",
    )


def as_data(results: list[Result], rules: Rules, spread: int) -> dict[str, Any]:
    leads = [
        {
            "better": results.index(it.ahead),
            "worse": results.index(it.behind),
            "lead": it.size,
            "error": it.error if math.isfinite(it.error) else None,
            "is_clear": it.is_clear,
        }
        for it in _leads(results)
    ]
    return {
        "rules": rules.to_dict(),
        "spread": spread,
        "results": [it.as_data() for it in results],
        "differences": leads,
    }


def save_plot(results: list[Result], games: list[Rules], title: str, path: str) -> None:
    from parlour.blackjack._plot import scores

    figures = {
        name: [(it.run.report.score, score_error(it.run.report)) for it in row]
        for name, row in itertools.groupby(results, lambda it: it.system)
    }
    plots.save(scores(figures, list(map(_depth, games)), title), path)
