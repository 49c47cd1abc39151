"""Keeps rooms in SQLite, on a thread that does nothing else."""

import logging
import sqlite3
import time
from pathlib import Path
from typing import Any

from parlour._web.limits import RefusalError
from parlour._web.workers import Worker

_log = logging.getLogger("parlour")


class Store:
    """When the database fails, a call says why in one line of the log, and raises RefusalError."""

    def __init__(self, folder: Path) -> None:
        # The rooms hold the cards to come, so they are private. SQLite gives its log the same mode.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (folder / "rooms.sqlite3").exists():
            (folder / "rooms.sqlite3").touch(0o600)
        for file in folder.glob("rooms.sqlite3*"):
            file.chmod(file.stat().st_mode & 0o700)
        self._worker = Worker()
        self._database = sqlite3.connect(
            folder / "rooms.sqlite3", timeout=1, isolation_level=None, check_same_thread=False
        )
        # The exclusive lock keeps a second server out. A commit survives the process being killed.
        self._database.executescript("""
            PRAGMA locking_mode = EXCLUSIVE;
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS rooms (
                id TEXT PRIMARY KEY, saved_at REAL NOT NULL, state TEXT NOT NULL
            );
        """)

    async def _run(self, task: str, statement: str, *values: object) -> Any:
        try:
            row = await self._worker.run(
                lambda: self._database.execute(statement, values).fetchone()
            )
        except sqlite3.Error as error:
            _log.error("cannot %s: %s", task, error)
            raise RefusalError(f"the server cannot {task}: {error}", "not_stored") from error
        return None if row is None else row[0]

    async def save(self, room_id: str, state: str) -> None:
        statement = "REPLACE INTO rooms VALUES (?, ?, ?)"
        await self._run("store the room", statement, room_id, time.time(), state)

    async def load(self, room_id: str) -> str:
        try:
            state = await self._run("read a room", "SELECT state FROM rooms WHERE id = ?", room_id)
        except RefusalError as error:
            raise RefusalError("this room is damaged, and cannot be opened", "damaged") from error
        if state is None:
            raise RefusalError("there is no such room, or it has expired", "no_room")
        return str(state)

    async def count(self) -> int:
        return int(await self._run("count the rooms", "SELECT count(*) FROM rooms"))

    async def expire(self, idle_seconds: float) -> None:
        statement = "DELETE FROM rooms WHERE saved_at < ?"
        await self._run("delete idle rooms", statement, time.time() - idle_seconds)

    async def finish(self) -> None:
        """Closes once the commits that are waiting are done."""
        await self._worker.run(self.close)

    def close(self) -> None:
        """This moves the write-ahead log into rooms.sqlite3, which then holds every room."""
        self._database.close()
