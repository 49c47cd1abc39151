"""Blackjack: a table, exact odds and a simulator."""

from parlour._native.blackjack import (
    Advice,
    Analysis,
    Chart,
    CountResult,
    Hand,
    Report,
    Rules,
    Table,
    advise,
    analyze,
)
from parlour._options import complete_rules
from parlour.blackjack._simulate import simulate
from parlour.blackjack._views import Event, HandView, SeatView, View

__all__ = [
    "Advice",
    "Analysis",
    "Chart",
    "CountResult",
    "Event",
    "Hand",
    "HandView",
    "Report",
    "Rules",
    "SeatView",
    "Table",
    "View",
    "advise",
    "analyze",
    "simulate",
]

complete_rules(Rules, "blackjack_rules", keyword_only=True)
