"""Blackjack: a table, exact odds, a simulator, and the tools of a card counter."""

from parlour._native.blackjack import (
    Advice,
    Analysis,
    Chart,
    CountResult,
    Hand,
    Money,
    Report,
    Rules,
    Table,
    advise,
    analyze,
    count_names,
    flashcard_notes,
    flashcards,
)
from parlour._options import complete_rules
from parlour.blackjack._counting import (
    Bets,
    CountReading,
    Efficiency,
    FoundPlay,
    efficiency,
    find_indices,
    read_count,
)
from parlour.blackjack._simulate import simulate
from parlour.blackjack._views import Event, HandView, SeatView, View

__all__ = [
    "COUNTS",
    "Advice",
    "Analysis",
    "Bets",
    "Chart",
    "CountReading",
    "CountResult",
    "Efficiency",
    "Event",
    "FoundPlay",
    "Hand",
    "HandView",
    "Money",
    "Report",
    "Rules",
    "SeatView",
    "Table",
    "View",
    "advise",
    "analyze",
    "efficiency",
    "find_indices",
    "flashcard_notes",
    "flashcards",
    "read_count",
    "simulate",
]

COUNTS = tuple(count_names())
"""The names of the well-known counting systems."""

complete_rules(Rules, "blackjack_rules", keyword_only=True)
