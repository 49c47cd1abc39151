"""Threads for work that would hold the event loop up. Each sort of work has its own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from parlour._web.limits import MAX_WAITING_SOLVES, RefusalError

_T = TypeVar("_T")


class Worker:
    """One thread. With a `limit`, it refuses work rather than keep more than that waiting."""

    def __init__(self, limit: int | None = None) -> None:
        self._thread, self._limit, self._waiting = ThreadPoolExecutor(1), limit, 0

    async def run(self, work: Callable[[], _T]) -> _T:
        if self._limit is not None and self._waiting >= self._limit:
            raise RefusalError("the solver is busy; try again in a moment", "busy")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


# Bots' turns, which a room is waiting for.
BOTS = Worker()
# The blackjack coach, which is quick.
COACH = Worker(4 * MAX_WAITING_SOLVES)
# Hints and the helper page, where one request can take half a second.
SOLVES = Worker(MAX_WAITING_SOLVES)
# Reviews of whole games, which take a few seconds.
REVIEWS = Worker(MAX_WAITING_SOLVES)
