"""Tabletop game pieces and rules, over one exact core."""

from parlour import rummikub, settlers
from parlour._errors import IllegalMoveError, InvalidValueError, ParlourError, UnsupportedError
from parlour._native import __version__
from parlour.rummikub import Tile
from parlour.settlers import SpecialItem

__all__ = [
    "IllegalMoveError",
    "InvalidValueError",
    "ParlourError",
    "SpecialItem",
    "Tile",
    "UnsupportedError",
    "__version__",
    "rummikub",
    "settlers",
]
