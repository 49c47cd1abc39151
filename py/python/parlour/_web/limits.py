"""What the server will take from a client, and how it says no."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from parlour import ParlourError

MAX_MESSAGE_BYTES = 8192
MAX_ROOMS = 10_000
MAX_CONNECTIONS_IN_A_ROOM = 32
MAX_WAITING_SOLVES = 8
# How long a player must have been away, at most, before losing a seat.
GRACE_SECONDS = 60
HELLO_SECONDS = 10
IDLE_ROOM_SECONDS = 7 * 24 * 3600

Json = dict[str, Any]
Events = Sequence[Mapping[str, Any]]
_T = TypeVar("_T")
_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class RefusalError(ParlourError):
    """A request that the server, rather than a game's rules, turns down."""

    def __init__(self, message: str, reason: str, **details: object) -> None:
        super().__init__(message, reason)
        self.details = details


def as_refusal(error: Exception) -> Json:
    """What a client is told. A TypeError means that a value in its message had a wrong type."""
    reason = getattr(error, "reason", "malformed")
    return {"reason": reason, "message": str(error)} | getattr(error, "details", {})


def parse(data: str | bytes) -> Json:
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise RefusalError("a message is one JSON object", "malformed")
    return message


def field(message: Json, name: str, kind: type[_T], default: _T | None = None) -> _T:
    value = message.get(name, default)
    if type(value) is not kind:
        raise RefusalError(f'"{name}" must be {_KINDS[kind]}', "malformed")
    return value


def only(message: Json, *names: str) -> Json:
    if unknown := message.keys() - names:
        raise RefusalError(
            f'there is no key "{min(unknown)[:40]}"; the keys are {", ".join(names)}', "malformed"
        )
    return message


class Allowance:
    """A token bucket: a burst at once, and then so many a second."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._checked = burst, time.monotonic()

    def spend(self, cost: float = 1) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._per_second)
        self._checked = now
        if self._left < cost:
            raise RefusalError("too many requests; slow down", "too_fast")
        self._left -= cost
