"""What a room needs from a game."""

from typing import Protocol

from parlour._web.limits import Events, Json


class Game(Protocol):
    """`seat` is always the sender's own. A call that changes the game returns its events, each
    with a "text", or raises ParlourError."""

    def save(self) -> Json: ...

    def view(self, seat: int | None) -> Json:
        """Only what this seat, or an onlooker, may see."""

    def sit(self, name: str) -> int: ...

    def leave(self, seat: int) -> None: ...

    def act(self, seat: int, message: Json, present: set[int]) -> Events:
        """`present` is the seats whose players are connected."""

    def advise(self, seat: int) -> Json: ...

    def patience(self, turn_seconds: float, present: set[int]) -> float | None:
        """How long to wait before `move_on`, if anything is being waited for."""

    def move_on(self) -> Events: ...
