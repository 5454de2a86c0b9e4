"""The tables, as the steps that made them. docs/reference/storage.md describes each column.

A released step never changes: to alter the schema, add one.
"""

import json
import sqlite3
from collections.abc import Callable
from enum import IntEnum

from crownhead.store import encoding
from crownhead.store.errors import DamageError, NewerVersionError
from crownhead.store.revival import revive

APPLICATION_ID = int.from_bytes(b"CRWN")

TABLES = ("players", "progress", "links", "sources", "games", "records", "seats", "positions")


class State(IntEnum):
    LISTED = 0
    BLANK = 1
    """Set up, but no move has been played yet."""
    DELETED = 2
    STAGED = 3
    """From a new reading of a file, which has not yet taken the old one's place."""


def _first_version(sql: sqlite3.Connection) -> None:
    script = f"""
    PRAGMA application_id = {APPLICATION_ID};

    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        pin TEXT,
        wrong_tries INTEGER NOT NULL DEFAULT 0,
        last_try REAL NOT NULL DEFAULT 0,
        reset_asked REAL
    );
    INSERT INTO players (id, name) VALUES (1, '');

    CREATE TABLE progress (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, name)
    );

    CREATE TABLE links (key TEXT PRIMARY KEY, data BLOB NOT NULL);

    CREATE TABLE sources (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, added REAL);

    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL UNIQUE,
        source INTEGER,
        played INTEGER NOT NULL DEFAULT 0,
        state INTEGER NOT NULL DEFAULT 0,
        saved REAL NOT NULL,
        deleted REAL,
        indexed INTEGER NOT NULL DEFAULT 0,
        fingerprint BLOB NOT NULL,
        variant TEXT NOT NULL,
        date TEXT NOT NULL,
        result INTEGER NOT NULL,
        plies INTEGER NOT NULL,
        faulty INTEGER NOT NULL,
        black TEXT NOT NULL,
        white TEXT NOT NULL,
        event TEXT NOT NULL
    );
    CREATE INDEX games_by_saved ON games (state, saved DESC);
    CREATE INDEX games_by_black ON games (black);
    CREATE INDEX games_by_white ON games (white);
    CREATE INDEX games_by_result ON games (result);
    CREATE INDEX games_by_event ON games (event);
    CREATE INDEX games_by_date ON games (date);
    CREATE INDEX games_by_plies ON games (plies);
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    CREATE INDEX games_by_source ON games (source, state);
    CREATE INDEX games_played ON games (saved) WHERE played;
    CREATE INDEX games_to_index ON games (id) WHERE NOT indexed;

    CREATE TABLE records (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        record TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );

    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        color TEXT NOT NULL,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        level TEXT NOT NULL,
        player INTEGER REFERENCES players ON DELETE SET NULL,
        PRIMARY KEY (game, color)
    );
    CREATE INDEX seats_by_player ON seats (player);

    CREATE TABLE positions (
        block INTEGER NOT NULL,
        position INTEGER NOT NULL,
        next INTEGER NOT NULL,
        result INTEGER NOT NULL,
        game INTEGER NOT NULL,
        PRIMARY KEY (block, position, next, result, game)
    ) WITHOUT ROWID
    """
    # One by one, because executescript would commit the transaction.
    for statement in script.split(";"):
        sql.execute(statement)


def _add_versions(sql: sqlite3.Connection) -> None:
    sql.execute(
        """CREATE TABLE versions (
        id INTEGER PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        replaced REAL NOT NULL,
        original INTEGER NOT NULL,
        fingerprint BLOB NOT NULL,
        record TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )"""
    )
    sql.execute("CREATE INDEX versions_by_game ON versions (game)")
    sql.execute("CREATE INDEX originals_by_fingerprint ON versions (fingerprint) WHERE original")


def _add_stars(sql: sqlite3.Connection) -> None:
    """Wins against a level are stars against the bot that plays as it."""
    sql.execute(
        """INSERT OR IGNORE INTO progress
        SELECT player, 'stars', json_group_object(level, json(keys)) FROM (
            SELECT own.player, other.level, json_group_array(key) AS keys FROM games
            JOIN records ON records.game = id
            JOIN seats AS own ON own.game = id AND own.color = iif(result = 1, 'black', 'white')
            JOIN seats AS other ON other.game = id AND other.color != own.color
            WHERE result IN (1, 2) AND state = 0 AND other.kind = 'computer'
                AND own.player IN (SELECT id FROM players)
                AND iif(json_valid(record), json_extract(record, '$.start') IS NULL, 0)
            GROUP BY own.player, other.level
        ) GROUP BY player"""
    )


def _add_readings(sql: sqlite3.Connection) -> None:
    script = """
    ALTER TABLE sources ADD COLUMN stamp BLOB;
    ALTER TABLE sources ADD COLUMN variant TEXT NOT NULL DEFAULT '';
    ALTER TABLE sources ADD COLUMN encoding TEXT NOT NULL DEFAULT '';
    ALTER TABLE sources ADD COLUMN standing INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX sources_by_stamp ON sources (stamp, name);

    CREATE TABLE readings (
        source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
        place INTEGER NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (source, place)
    );
    CREATE INDEX readings_by_game ON readings (game)
    """
    for statement in script.split(";"):
        sql.execute(statement)
    sql.executemany(
        "UPDATE games SET fingerprint = ? WHERE id = ?",
        [
            (encoding.fingerprint(encoding.unpack(*record)), game)
            for game, *record in sql.execute("SELECT game, record, checksum FROM records")
            if encoding.is_sound(*record)
        ],
    )
    # The key of an imported game ends in its place in the file.
    sql.execute(
        """INSERT OR IGNORE INTO readings
        SELECT source, CAST(substr(key, instr(key, '-') + 1) AS INTEGER), id
        FROM games WHERE source IN (SELECT id FROM sources)"""
    )


def _add_tournaments(sql: sqlite3.Connection) -> None:
    sql.execute(
        """CREATE TABLE tournaments (
        key TEXT PRIMARY KEY,
        record TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )"""
    )


def _add_collections(sql: sqlite3.Connection) -> None:
    """With the name first, a rescue would take the rows of `sqlite_sequence` for these."""
    sql.execute(
        """CREATE TABLE collections (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        name TEXT NOT NULL,
        PRIMARY KEY (name, game)
    )"""
    )
    sql.execute("CREATE INDEX collections_by_game ON collections (game)")


def _keep_chat(sql: sqlite3.Connection) -> None:
    """Version 1 of the protocol is no longer spoken, so of its links only the chat is kept."""
    for key, data in sql.execute("SELECT key, data FROM links").fetchall():
        try:
            link = json.loads(data)
            # A guest's entry came just before the first of the host's that had seen it.
            entries = [((entry["seen"], 0), "host", entry["act"]) for entry in link["hosts"]]
            entries += [((entry["number"], 1), "guest", entry["act"]) for entry in link["guests"]]
            lines = [
                {"name": link["ticket"][by], "mine": by == link["role"], "text": act["text"]}
                for _, by, act in sorted(entries, key=lambda entry: entry[0])
                if act["type"] == "say"
            ]
        except (ValueError, LookupError, TypeError):
            continue
        rows = [(f"{key}/chat/{n:07}", json.dumps(line).encode()) for n, line in enumerate(lines)]
        sql.execute("DELETE FROM links WHERE key = ?", (key,))
        sql.executemany("INSERT INTO links VALUES (?, ?)", rows)


def _second_version(sql: sqlite3.Connection) -> None:
    """Not yet released, so it may still change."""
    _add_versions(sql)
    _add_stars(sql)
    _add_readings(sql)
    _keep_chat(sql)
    _add_tournaments(sql)
    _add_collections(sql)
    revive(sql)


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_first_version, _second_version]


def is_newer(steps: int) -> bool:
    """A number that no release will reach is garbled, not new."""
    return len(MIGRATIONS) < steps < 256


def version(sql: sqlite3.Connection) -> int:
    """How many steps the file has had. Writes nothing, and raises if it is not ours to change."""
    ours = sql.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    steps: int = sql.execute("PRAGMA user_version").fetchone()[0]
    if ours and is_newer(steps):
        raise NewerVersionError
    found = {name for (name,) in sql.execute("SELECT name FROM sqlite_master")}
    if (found or steps) and not (ours and 0 < steps <= len(MIGRATIONS)):
        raise DamageError
    if steps == len(MIGRATIONS) and not found.issuperset(TABLES):
        raise DamageError
    return steps


def tables(sql: sqlite3.Connection) -> list[str]:
    """Those that the database has, in the order in which they were made."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in sql.execute(query)]


def migrate(sql: sqlite3.Connection, to: int | None = None) -> None:
    """Take every step that is due, or none. Taking the lock also shows that we may write."""
    steps = MIGRATIONS[:to]
    sql.execute("BEGIN IMMEDIATE")
    with sql:
        if due := steps[version(sql) :]:
            for step in due:
                step(sql)
            sql.execute(f"PRAGMA user_version = {len(steps)}")
