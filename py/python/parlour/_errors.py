"""The exceptions and the warning. The native module raises them too."""

import sys
import warnings
from types import FrameType


class ParlourError(Exception):
    """A refused call, which changed nothing.

    `reason` is a stable word such as "not_your_turn". For a mistake in a requirements text,
    `position` is the offset of the offending character.
    """

    __module__ = "parlour"

    def __init__(self, message: str, reason: str = "error", position: int | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.position = position


class InvalidValueError(ParlourError, ValueError):
    """An input is malformed or out of range."""

    __module__ = "parlour"


class IllegalMoveError(ParlourError, ValueError):
    """The rules forbid this now."""

    __module__ = "parlour"


class UnsupportedError(ParlourError):
    """The rules leave this case undefined."""

    __module__ = "parlour"


class ParlourWarning(UserWarning):
    """Input that is legal, but almost surely a mistake.

    `reason` is a stable word such as "limits_ignored".
    """

    __module__ = "parlour"

    def __init__(self, message: str, reason: str = "warning") -> None:
        super().__init__(message)
        self.reason = reason


def warn(warning: ParlourWarning) -> None:
    """Points the warning at the nearest line outside this package."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame is not None and frame.f_globals.get("__name__", "").startswith("parlour."):
        frame, level = frame.f_back, level + 1
    warnings.warn(warning, stacklevel=level)
