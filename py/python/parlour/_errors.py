"""The exceptions. The native module raises them too."""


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
