"""What a network game needs to reconnect, as bytes that only the network code understands."""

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

    @reads
    def keys(self) -> list[str]:
        """The games that have a link, the last saved first."""
        return [key for (key,) in self._sql.execute("SELECT key FROM links ORDER BY rowid DESC")]
