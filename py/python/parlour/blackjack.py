"""Blackjack."""

from parlour._native.blackjack import Hand, Rules, Table

__all__ = ["Hand", "Rules", "Table"]
