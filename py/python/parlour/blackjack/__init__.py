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
from parlour.blackjack._simulate import simulate

__all__ = [
    "Advice",
    "Analysis",
    "Chart",
    "CountResult",
    "Hand",
    "Report",
    "Rules",
    "Table",
    "advise",
    "analyze",
    "simulate",
]
