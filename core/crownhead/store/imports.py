"""Adding the games of a file, a few to each transaction so that the window never waits long."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from crownhead.store import encoding, games, positions
from crownhead.store.database import Part, writes

if TYPE_CHECKING:
    from crownhead.notation.pdn import Entry


class Prepared(NamedTuple):
    """A game with all its encoding done, which is work to do before taking the lock."""

    columns: encoding.Columns
    record: tuple[str, int]
    steps: str


class Batch(NamedTuple):
    """One import, as its games are labelled."""

    source: int
    added: float
    prefix: str


def prepare(entry: Entry) -> Prepared:
    if entry.plain:
        moves = [ply[0] for ply in entry.plies]
        found = encoding.plain_document(entry.start, moves, entry.tags, entry.outcome)
    else:
        found = encoding.document(entry.game)
    if entry.variant != entry.start.rules.variant:
        found["unsupported"] = entry.variant
    steps = positions.steps(entry.start, entry.plies)
    return Prepared(encoding.columns(found), encoding.pack(found), steps)


class Imports(Part):
    @writes
    def begin(self, name: str) -> Batch:
        now = self._db.now()
        source = self._sql.execute(
            "INSERT INTO sources (name, added) VALUES (?, ?)", (encoding.storable(name), now)
        ).lastrowid
        assert source
        return Batch(source, now, os.urandom(8).hex())

    @writes
    def add(self, batch: Batch, first: int, prepared: Sequence[Prepared]) -> list[tuple[int, bool]]:
        """For each game, numbered from `first`, its id and whether it is new to the library."""
        results = []
        for number, (columns, record, steps) in enumerate(prepared, first):
            twin = self._sql.execute(
                "SELECT id FROM games WHERE fingerprint = ? AND +state = 0", (columns.fingerprint,)
            ).fetchone()
            if twin:
                results.append((twin[0], False))
                continue
            key = f"{batch.prefix}-{number:07}"
            game = games.insert(
                self._sql, key, columns, record, batch.added, source=batch.source, steps=steps
            )
            results.append((game, True))
        return results
