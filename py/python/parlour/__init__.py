"""Tabletop game pieces and rules, over one exact core."""

from parlour import blackjack, cards, rummikub, settlers
from parlour._errors import (
    IllegalMoveError,
    InvalidValueError,
    ParlourError,
    ParlourWarning,
    UnsupportedError,
)
from parlour._native import Image, Picture, Record, __version__, describe_options, narrate
from parlour._options import Option
from parlour._turn_based import TurnBased
from parlour.rummikub import Tile
from parlour.settlers import SpecialItem

__all__ = [
    "IllegalMoveError",
    "Image",
    "InvalidValueError",
    "Option",
    "ParlourError",
    "ParlourWarning",
    "Picture",
    "Record",
    "SpecialItem",
    "Tile",
    "TurnBased",
    "UnsupportedError",
    "__version__",
    "blackjack",
    "cards",
    "describe_options",
    "narrate",
    "rummikub",
    "settlers",
]
