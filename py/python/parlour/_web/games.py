"""What a room needs from a game."""

from collections.abc import Awaitable
from typing import Protocol

from parlour._web.limits import Events, Json


class Game(Protocol):
    """`seat` is always the sender's own. A call that changes the game returns its events, each
    with a "text", or raises ParlourError.

    An event with "is_news" is shown on the table as well as in the log. One with "texts" has
    another text for some seats, which nobody else is sent.
    """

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

    def shared_question(self) -> str | None:
        """Names the decision that several seats may be making at once, if there is one."""

    def restarts_clock(self, events: Events) -> bool: ...

    def rules_in_words(self) -> list[str]: ...


def note(text: str) -> Json:
    return {"kind": "note", "text": text}


def news(text: str, kind: str = "note") -> Json:
    return {"kind": kind, "text": text, "is_news": True}


def out_of_time(names: list[str], outcome: str = "") -> Json:
    return news(f"{' and '.join(names)} ran out of time{outcome}", "timeout")
