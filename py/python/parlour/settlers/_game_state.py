"""The states of a `Game`."""

from enum import Enum


class GameState(str, Enum):
    """The phase of a turn. Each member equals its name as a plain string.

    They are ordered as they are listed, so `state >= GameState.OVER` tells whether a game is over.
    """

    ROLL_OR_CARD = "ROLL_OR_CARD"
    PLAY1 = "PLAY1"
    PLACING_ROAD = "PLACING_ROAD"
    PLACING_ROBBER = "PLACING_ROBBER"
    WAITING_FOR_DISCARDS = "WAITING_FOR_DISCARDS"
    SPECIAL_BUILDING = "SPECIAL_BUILDING"
    OVER = "OVER"

    def __str__(self) -> str:
        return self.name

    def __lt__(self, other: str) -> bool:
        return _place(self) < _place(other)

    def __le__(self, other: str) -> bool:
        return _place(self) <= _place(other)

    def __gt__(self, other: str) -> bool:
        return _place(self) > _place(other)

    def __ge__(self, other: str) -> bool:
        return _place(self) >= _place(other)


def _place(state: str) -> int:
    return list(GameState).index(GameState(state))


# Pickles name the class by its public module.
GameState.__module__ = "parlour.settlers"
