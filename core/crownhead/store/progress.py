"""Small JSON values kept for each player: lessons done, puzzles solved, the Adaptive level."""

import json
from contextlib import suppress
from typing import Any

from crownhead.store.database import Part, reads, writes


class Progress(Part):
    """`player` is a player's id."""

    def get(self, player: int, name: str, default: Any = None) -> Any:
        return self._between(player, name, name).get(name, default)

    def all(self, player: int, prefix: str = "") -> dict[str, Any]:
        """Every value whose name starts with `prefix`, by its whole name."""
        return self._between(player, prefix, prefix + "\U0010ffff")

    @writes
    def set(self, player: int, name: str, value: Any) -> None:
        """Does nothing for a player who has been removed."""
        self._sql.execute(
            "REPLACE INTO progress SELECT id, ?, ? FROM players WHERE id = ?",
            (name, json.dumps(value), player),
        )

    @writes
    def forget(self, player: int, name: str) -> None:
        self._sql.execute("DELETE FROM progress WHERE player = ? AND name = ?", (player, name))

    @reads
    def _between(self, player: int, first: str, last: str) -> dict[str, Any]:
        values = {}
        for name, value in self._sql.execute(
            "SELECT name, value FROM progress WHERE player = ? AND name BETWEEN ? AND ?",
            (player, first, last),
        ):
            with suppress(ValueError, TypeError):  # a garbled value is as good as none
                values[name] = json.loads(value)
        return values
