"""The library as a list: filtering, sorting, and deleting with undo. Games are named by id."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from crownhead.engine.moves.sieve import Sieve
from crownhead.game import Game
from crownhead.notation import parse_fen
from crownhead.rules import Color, Outcome, Position
from crownhead.rules.pattern import Pattern
from crownhead.rules.prepared import family
from crownhead.store import encoding, links, positions
from crownhead.store.database import Part, reads, writes
from crownhead.store.encoding import Result
from crownhead.store.games import catch_up, id_of
from crownhead.store.schema import State

UNDO_DAYS = 30

_AMONG = "IN (SELECT value FROM json_each(?))"
_MAX_WORDS = 12
_MAX_SHOWN = 300


@dataclass(frozen=True, kw_only=True)
class Filter:
    text: str = ""
    """Each word must be part of a player's name or of the event, in any case."""
    result: Result | None = None
    won: bool | None = None
    """Whether the player named in `text`, before any comma, won, or lost."""
    side: Color | None = None
    """The side that the player named in `text` had."""
    variant: str = ""
    since: str = ""
    """A year, `1951-07` or `1951-07-04`. Both ends are included."""
    until: str = ""
    position: Position | None = None
    pattern: Pattern | None = None
    collection: str = ""
    played: bool = False
    """Only the games played on this computer."""
    source: int | None = None
    among: Sequence[int] | None = None
    faulty: bool = False
    """Only the games that could not be read to their end."""
    deleted: bool = False
    """The deleted games, in place of the others."""


class Order(Enum):
    SAVED = "saved"
    """The latest first, and the games of a file in its own order."""
    BLACK = "black"
    WHITE = "white"
    RESULT = "result"
    DATE = "date"
    EVENT = "event"
    PLIES = "plies"


class Listing(NamedTuple):
    """A game as a line of a list. What is unknown is empty."""

    id: int
    key: str
    black: str
    white: str
    event: str
    date: str
    variant: str
    outcome: Outcome | None
    plies: int
    played: bool
    faulty: bool
    players: tuple[int | None, int | None] = (None, None)
    """Whose record it counts for, as Black and as White."""
    set_up: Color | None = None
    """Who is to move, if it starts from a position of its own."""

    def side_of(self, player: int) -> Color | None:
        sides = [color for color, each in zip(Color, self.players, strict=True) if each == player]
        return sides[0] if len(sides) == 1 else None


class Source(NamedTuple):
    """One import."""

    id: int
    name: str
    games: int


class Catalog(Part):
    def find(
        self, wanted: Filter | None = None, order: Order = Order.SAVED, reverse: bool = False
    ) -> list[int]:
        if wanted and wanted.position:
            catch_up(self._db)
        found = self._find(wanted or Filter(), order)
        return found[::-1] if reverse else found

    def explore(self, position: Position, wanted: Filter) -> list[positions.Continuation]:
        """The moves that the wanted games play from here, the most played first."""
        catch_up(self._db)
        tests, values = _conditions(wanted)
        test = " AND ".join(tests) if wanted != Filter() else ""
        return self._db.run(lambda: positions.explore(self._sql, position, test, values), "BEGIN")

    @reads
    def listings(self, ids: Sequence[int]) -> dict[int, Listing]:
        listings = {}
        for (
            id_,
            key,
            date,
            variant,
            plies,
            played,
            faulty,
            *record,
            as_black,
            as_white,
        ) in self._sql.execute(
            f"""SELECT id, key, date, variant, plies, played, faulty, record, checksum,
                (SELECT player FROM seats WHERE game = id AND color = 'black'),
                (SELECT player FROM seats WHERE game = id AND color = 'white')
            FROM games JOIN records ON game = id WHERE id {_AMONG}""",
            (json.dumps(ids),),
        ):
            found = encoding.unpack(*record)
            black, white, event = (
                encoding.known(found["tags"].get(tag, "")[:_MAX_SHOWN])
                for tag in ("Black", "White", "Event")
            )
            facts = variant, encoding.outcome_from(found), plies, bool(played), bool(faulty)
            turn = {"B": Color.BLACK, "W": Color.WHITE}.get(found.get("start", " ")[0])
            listings[id_] = Listing(
                id_, key, black, white, event, date, *facts, (as_black, as_white), turn
            )
        return listings

    def games(self, ids: Sequence[int]) -> Iterator[Game]:
        """These games in this order, fetched a few at a time."""
        for first in range(0, len(ids), 200):
            yield from map(encoding.game_from, self._documents(ids[first : first + 200]))

    @reads
    def id_of(self, key: str) -> int | None:
        return id_of(self._sql, key)

    @reads
    def count(self) -> int:
        query = "SELECT count(*) FROM games WHERE state = ?"
        return int(self._sql.execute(query, (State.LISTED,)).fetchone()[0])

    @reads
    def sources(self) -> list[Source]:
        """The imports that still have games, the latest first."""
        rows = self._sql.execute(
            """SELECT id, name, (SELECT count(*) FROM games WHERE source = sources.id AND state = 0)
            FROM sources ORDER BY id DESC"""
        )
        return [source for source in map(Source._make, rows) if source.games]

    def source_of(self, game: int) -> Source | None:
        query = "SELECT source FROM games WHERE id = ?"
        row = self._db.run(lambda: self._sql.execute(query, (game,)).fetchone(), "BEGIN")
        return next((source for source in self.sources() if (source.id,) == row), None)

    @writes
    def delete(self, ids: Sequence[int]) -> None:
        """The games can be restored for `UNDO_DAYS`."""
        self._sql.execute(
            f"UPDATE games SET state = ?, deleted = ? WHERE id {_AMONG}",
            (State.DELETED, self._db.now(), json.dumps(ids)),
        )

    @writes
    def restore(self, ids: Sequence[int]) -> None:
        self._sql.execute(
            f"UPDATE games SET state = ?, deleted = NULL WHERE id {_AMONG}",
            (State.LISTED, json.dumps(ids)),
        )

    @reads
    def needs_upkeep(self) -> bool:
        """Whether `upkeep` has more to do than a search does in passing."""
        return bool(self._expired()) or len(positions.stale(self._sql, 100)) == 100

    def upkeep(self) -> bool:
        """Do a little of the erasing and indexing that is due; False if there was none."""
        return bool(self._purge() or catch_up(self._db))

    def _expired(self) -> list[int]:
        """Some games deleted or left without a move long ago, or staged and never listed."""
        rows = self._sql.execute(
            f"""SELECT id FROM games WHERE state > 0
            AND iif(state = {State.DELETED}, deleted, saved)
                < ? - iif(state = {State.STAGED}, 1, {UNDO_DAYS}) * 24 * 3600
            LIMIT 64""",
            (self._db.now(),),
        )
        return [game for (game,) in rows]

    @writes
    def _purge(self) -> int:
        ids = self._expired()
        positions.remove(self._sql, ids)
        query = f"SELECT key FROM games WHERE id {_AMONG}"
        keys = [key for (key,) in self._sql.execute(query, (json.dumps(ids),))]
        self._sql.execute(f"DELETE FROM games WHERE id {_AMONG}", (json.dumps(ids),))
        links.forget_unused(self._sql, keys)
        return len(ids)

    @reads
    def _documents(self, ids: Sequence[int]) -> list[encoding.Document]:
        query = f"SELECT game, record, checksum FROM records WHERE game {_AMONG}"
        records = {game: record for game, *record in self._sql.execute(query, (json.dumps(ids),))}
        return [encoding.unpack(*records[game]) for game in ids if game in records]

    @reads
    def _find(self, wanted: Filter, order: Order) -> list[int]:
        tests, values = _conditions(wanted)
        found = self._ids(f"WHERE {' AND '.join(tests)} ORDER BY saved DESC, id", values)
        if wanted.pattern:
            found = list(filter(self._showing(wanted.pattern, found).__contains__, found))
        if order is Order.SAVED:
            return found
        # Two straight runs, through the table and through an index, beat sorting or seeking.
        return list(filter(set(found).__contains__, self._ids(f"ORDER BY {order.value}, id", {})))

    def _showing(self, pattern: Pattern, games: list[int]) -> set[int]:
        """Those whose main line passes through the pattern."""
        sieve, showing = Sieve(pattern), set()

        @lru_cache(maxsize=256)
        def start_of(code: str, fen: str | None) -> Position | None:
            rules = encoding.rules_from(code)
            if rules.board != pattern.rules.board:
                return None
            return parse_fen(fen, rules) if fen else Position.start(rules)

        for game, code, fen, line in self._sql.execute(
            f"""SELECT game, json_extract(record, '$.rules'), json_extract(record, '$.start'),
                CAST(json_extract(record, '$.lines[0][1]') AS BLOB)
            FROM records WHERE game {_AMONG} AND json_valid(record)""",
            (json.dumps(games),),
        ):
            if (start := start_of(code, fen)) and sieve.reaches(start, line):
                showing.add(game)
        return showing

    def _ids(self, clauses: str, values: dict[str, Any]) -> list[int]:
        """One string of ids is several times quicker to fetch than a row for each."""
        query = f"SELECT json_group_array(id) FROM (SELECT id FROM games {clauses})"
        ids: list[int] = json.loads(self._sql.execute(query, values).fetchone()[0])
        return ids


def _conditions(wanted: Filter) -> tuple[list[str], dict[str, Any]]:
    words = encoding.folded(wanted.text).replace(",", " ").split()[:_MAX_WORDS]
    values: dict[str, Any] = {f"word{n}": word for n, word in enumerate(words)}
    tests = [f"(instr(black, :{n}) OR instr(white, :{n}) OR instr(event, :{n}))" for n in values]
    if wanted.won is not None:
        own = list(values)[: len(encoding.folded(wanted.text).partition(",")[0].split())]
        named = _names("black", own), _names("white", own)
        black_wins, white_wins = named if wanted.won else named[::-1]
        tests.append(
            f"""CASE result WHEN {Result.BLACK_WINS} THEN {black_wins}
            WHEN {Result.WHITE_WINS} THEN {white_wins} END"""
        )
    if wanted.side:
        tests.append(_names(wanted.side.value, list(values)) if words else "1")
    variant = family(wanted.pattern.rules) if wanted.pattern else wanted.variant
    key = positions.key(wanted.position) if wanted.position else None
    # A plus keeps SQLite from an index that is there for sorting, and slower for this.
    among = None if wanted.among is None else json.dumps(wanted.among)
    for name, value, test in (
        ("state", State.DELETED if wanted.deleted else State.LISTED, "state = :state"),
        ("result", wanted.result, "+result = :result"),
        ("variant", variant or None, "variant = :variant"),
        ("since", wanted.since or None, "+date >= :since"),
        ("until", wanted.until or None, "+date > '' AND +date <= :until || '~'"),
        ("source", wanted.source, "source = :source"),
        ("among", among, "id IN (SELECT value FROM json_each(:among))"),
        (
            "name",
            wanted.collection or None,
            "id IN (SELECT game FROM collections WHERE name = :name)",
        ),
        ("played", wanted.played or None, "played"),
        ("faulty", wanted.faulty or None, "faulty"),
        ("position", key, f"id IN ({positions.GAMES_REACHING})"),
    ):
        if value is not None:
            tests.insert(0, test)
            values[name] = value
    return tests, values


def _names(side: str, words: Sequence[str]) -> str:
    """A test that some of these parameters are in that side's name, and the rest in the event."""
    some = " OR ".join(f"instr({side}, :{word})" for word in words) or "0"
    each = (f"(instr({side}, :{word}) OR instr(event, :{word}))" for word in words)
    return " AND ".join([f"({some})", *each])
