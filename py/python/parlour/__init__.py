"""Tabletop game pieces and rules, over one exact core."""

from parlour import blackjack, cards, rummikub, settlers
from parlour._errors import IllegalMoveError, InvalidValueError, ParlourError, UnsupportedError
from parlour._native import Image, Picture, __version__
from parlour.rummikub import Tile
from parlour.settlers import SpecialItem

__all__ = [
    "IllegalMoveError",
    "Image",
    "InvalidValueError",
    "ParlourError",
    "Picture",
    "SpecialItem",
    "Tile",
    "UnsupportedError",
    "__version__",
    "blackjack",
    "cards",
    "rummikub",
    "settlers",
]
