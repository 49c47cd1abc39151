"""Tiles in the terminal. The letter carries the colour too, so they read without it."""

import re

from rich.text import Text

_INKS = {
    "R": "#c62828",
    "G": "#1b7a34",
    "Y": "#9a7200",
    "B": "#1553b8",
    "K": "#1a1a1a",
    "O": "#d35400",
    "J": "#7b1fa2",
}
_TILE = re.compile(r"\b(?:[RGYBKO]\d{1,2}|J)\b")


def painted(text: str) -> Text:
    """The text, with each tile in it shown in its colour on ivory."""
    result = Text(text)
    for tile in _TILE.finditer(text):
        result.stylize(f"bold {_INKS[tile[0][0]]} on #fbf3dc", *tile.span())
    return result
