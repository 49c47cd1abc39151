"""Rummikub."""

from parlour._native.rummikub import Tile

__all__ = ["Tile"]
