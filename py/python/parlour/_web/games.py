"""What a room needs from a game."""

from collections.abc import Awaitable
from typing import Protocol

from parlour._web.limits import Events, Json


class Game(Protocol):
    """`seat` is always the sender's own. A call that changes the game returns its events, each
    with a "text", or raises ParlourError."""

    def save(self) -> Json: ...

    def view(self, seat: int | None) -> Json:
        """Only what this seat, or an onlooker, may see."""

    def names(self) -> dict[int, str]:
        """Of everyone who has a seat, bots included."""

    def sit(self, name: str, belongings: Json) -> int:
        """`belongings` is what the player left with earlier, if anything."""

    def leave(self, seat: int) -> tuple[Json, str]:
        """Returns what the player takes away, and the end of a sentence like "North leaves"."""

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        """`present` is the seats whose players are connected."""

    def advise(self, seat: int) -> Awaitable[Json]:
        """Works on a copy of the game, so that play can go on meanwhile."""

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        """How long to wait before `move_on`, if anything is being waited for."""

    def move_on(self) -> Events: ...


def note(text: str) -> Json:
    return {"kind": "note", "text": text}
