"""Keeps rooms in SQLite. Every call blocks, so it is made from a worker thread."""

import sqlite3
import threading
import time
from pathlib import Path
from typing import Any


class Store:
    def __init__(self, folder: Path) -> None:
        # The rooms hold the cards to come, so the folder is private.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock = threading.Lock()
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

    def _run(self, statement: str, *values: object) -> Any:
        with self._lock:
            row = self._database.execute(statement, values).fetchone()
        return None if row is None else row[0]

    def save(self, room_id: str, state: str) -> None:
        self._run("REPLACE INTO rooms VALUES (?, ?, ?)", room_id, time.time(), state)

    def load(self, room_id: str) -> str | None:
        state: str | None = self._run("SELECT state FROM rooms WHERE id = ?", room_id)
        return state

    def count(self) -> int:
        return int(self._run("SELECT count(*) FROM rooms"))

    def expire(self, idle_seconds: float) -> None:
        self._run("DELETE FROM rooms WHERE saved_at < ?", time.time() - idle_seconds)

    def close(self) -> None:
        with self._lock:
            self._database.close()
