"""A room while people are in it: one change at a time, stored before anyone hears of it."""

import asyncio
import contextlib
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import Any

from parlour._web.limits import MAX_CONNECTIONS_IN_A_ROOM, Events, Json, RefusalError
from parlour._web.room_state import RoomState
from parlour._web.store import Store
from parlour._web.workers import BOTS


class Guest:
    """One connection. Its queue keeps a slow reader from holding up the room."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.outbox: asyncio.Queue[str] = asyncio.Queue(maxsize=128)
        self.has_fallen_behind = False

    def send(self, message: Json) -> None:
        try:
            self.outbox.put_nowait(json.dumps(message, separators=(",", ":")))
        except asyncio.QueueFull:
            self.has_fallen_behind = True


class Room:
    def __init__(self, room_id: str, saved: str, store: Store) -> None:
        self._id, self._saved, self._store = room_id, saved, store
        self._state = RoomState.load(saved)
        self._guests: set[Guest] = set()
        self._lock = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None
        # The move and the wait that the timer is for, and when it ends.
        self._timed: tuple[int, float | None] | None = None
        self._deadline: float | None = None

    async def enter(self, guest: Guest) -> None:
        async with self._lock:
            if len(self._guests) >= MAX_CONNECTIONS_IN_A_ROOM:
                raise RefusalError("the room is full", "room_full")
            self._guests.add(guest)
            self._announce([])

    async def exit(self, guest: Guest) -> None:
        async with self._lock:
            self._guests.discard(guest)
            if guest.player not in self._state.seats:
                return self._announce([])
            try:
                await self._change(lambda state: state.note_absence(guest.player))
            except RefusalError:
                self._announce([])

    async def handle(self, guest: Guest, message: Json) -> Json:
        """Returns what the acknowledgement adds."""
        if message["type"] == "ping":
            return {}
        async with self._lock:
            if message["type"] != "advise":
                present = {other.player for other in self._guests}
                # At Settlers the bots answer an offer, or discard, as part of the same change.
                on = BOTS.run if self._state.kind == "settlers" else None
                await self._change(lambda state: state.apply(guest.player, message, present), on)
                return {}
            turn, advice = (
                self._state.turn,
                self._state.game.advise(self._state.seat_of(guest.player)),
            )
        return {"advice": await advice, "turn": turn}

    async def _change(
        self,
        step: Callable[[RoomState], Events],
        on: Callable[[Callable[[], Events]], Awaitable[Events]] | None = None,
    ) -> None:
        """A step that may be slow is run `on` a worker. If anything fails, nothing has changed."""
        try:
            events = step(self._state) if on is None else await on(lambda: step(self._state))
            saved = self._state.save()
            await self._store.save(self._id, saved)
        except BaseException:
            self._state = RoomState.load(self._saved)
            raise
        self._saved = saved
        self._announce(events)

    def _announce(self, events: Events) -> None:
        state = self._state
        self._set_timer()
        shared = {
            "type": "state",
            "turn": state.turn,
            "seconds_left": self._deadline and max(0, self._deadline - time.monotonic()),
            "present": sorted(self._present()),
            "log": state.log,
            "log_length": state.log_length,
        }
        for guest in self._guests:
            seat = state.seats.get(guest.player)
            told = [_as_told_to(seat, event) for event in events]
            guest.send(shared | {"seat": seat, "events": told, "view": state.game.view(seat)})

    def _present(self) -> set[int]:
        return self._state.seats_of({guest.player for guest in self._guests})

    def _set_timer(self) -> None:
        """Time passes only while somebody is in the room."""
        game, seconds = self._state.game, self._state.turn_seconds
        wait = game.patience(seconds, self._present()) if self._guests else None
        if self._timed == (self._state.clock, wait):
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timed = (self._state.clock, wait)
        self._deadline = None if wait is None else time.monotonic() + wait
        self._timer = None if wait is None else asyncio.create_task(self._move_on_after(wait))

    async def _move_on_after(self, wait: float) -> None:
        await asyncio.sleep(wait)
        # Only a holder of the lock cancels the timer, so it is never stopped in mid-change.
        async with self._lock:
            self._timer = self._timed = None
            try:
                await self._change(RoomState.move_on, on=BOTS.run)
            except RefusalError:
                self._set_timer()


def _as_told_to(seat: int | None, event: Mapping[str, Any]) -> Mapping[str, Any]:
    if "texts" not in event:
        return event
    public = {key: value for key, value in event.items() if key != "texts"}
    text = event["texts"].get(seat)
    return public if text is None else public | {"text": text, "is_news": True}


class Rooms:
    """Loads a room for its first guest, and forgets it after its last."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: dict[str, Room] = {}
        self._visitors: Counter[str] = Counter()

    @contextlib.asynccontextmanager
    async def visit(self, room_id: str, guest: Guest) -> AsyncIterator[Room]:
        self._visitors[room_id] += 1
        try:
            if room_id not in self._open:
                saved = await self.store.load(room_id)
                self._open.setdefault(room_id, Room(room_id, saved, self.store))
            room = self._open[room_id]
            await room.enter(guest)
            try:
                yield room
            finally:
                await room.exit(guest)
        finally:
            self._visitors[room_id] -= 1
            if not self._visitors[room_id]:
                del self._visitors[room_id]
                self._open.pop(room_id, None)
