"""What a network game needs to reconnect, as bytes that only the network code understands."""

import sqlite3
from collections.abc import Iterable

from crownhead.store.database import Part, reads, writes


class Links(Part):
    @writes
    def save(self, key: str, data: bytes) -> None:
        self._sql.execute("REPLACE INTO links VALUES (?, ?)", (key, data))

    @reads
    def load(self, key: str) -> bytes | None:
        row = self._sql.execute("SELECT data FROM links WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    @writes
    def forget(self, key: str) -> None:
        self._sql.execute("DELETE FROM links WHERE key = ?", (key,))


def series_of(key: str) -> str:
    """A network game's key is its link's, a dash, and its number in the series."""
    return key.rpartition("-")[0]


def forget_unused(sql: sqlite3.Connection, erased: Iterable[str]) -> None:
    """A link holds the chat and a secret, so it goes with the last of its games."""
    sql.executemany(
        """DELETE FROM links WHERE key = :series
        AND NOT EXISTS (SELECT 1 FROM games WHERE key BETWEEN :series || '-' AND :series || '.')""",
        [{"series": series_of(key)} for key in erased],
    )
