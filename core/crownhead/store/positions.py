"""The index of every position on every game's main line.

Rows are clustered by block, a run of games with neighbouring ids. An import then writes to one
small corner of the index however large it is, and a search costs one seek for each block.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from crownhead.rules import Color, Move, Position
from crownhead.rules.prepared import family
from crownhead.store import encoding
from crownhead.store.encoding import Result

BLOCK_GAMES = 512

Ply = tuple[Move | None, int, int, int]
"""A move, and the masks of Black, White and the kings after it."""

_PRIME = 2**47 - 115
_NEXT_MASK = 2**23 - 1
"""The low bits of the following position's key say which move was played."""
_ENDS_HERE = -1

_HITS = f"""FROM positions WHERE position = :position AND block IN (
    WITH RECURSIVE blocks(n) AS (
        SELECT 0 UNION ALL
        SELECT n + 1 FROM blocks WHERE n < (SELECT max(id) FROM games) / {BLOCK_GAMES})
    SELECT n FROM blocks)"""

GAMES_REACHING = f"SELECT game {_HITS}"
"""A subquery, with a position's key as its parameter `position`."""


class Continuation(NamedTuple):
    """A move from a position, and how the games that played it ended."""

    move: Move
    games: int
    """Counts the unfinished ones too."""
    black_wins: int
    draws: int
    white_wins: int


def key(position: Position) -> int:
    return _keys(position, ())[0]


def steps(start: Position, plies: Iterable[Ply], *, counted: bool = True) -> str:
    """Each position's key with the move played when it first stood, as a JSON object.

    A game that is not `counted` is found by its positions, but shows the explorer no move.
    """
    keys = _keys(start, plies)
    if not counted:
        return json.dumps(dict.fromkeys(keys, _ENDS_HERE))
    following = [key & _NEXT_MASK for key in keys[1:]] + [_ENDS_HERE]
    return json.dumps(dict(zip(reversed(keys), reversed(following), strict=True)))


def _keys(start: Position, plies: Iterable[Ply]) -> list[int]:
    """A 47-bit hash for each position of a line. Stored files depend on it never changing."""
    rules = start.rules
    salt = zlib.crc32(f"{family(rules)} {rules.board.size}".encode()) * 0x2545F4914F6D
    turns = [salt, salt + 0x3C6EF372FE95]
    if start.turn is Color.WHITE:
        turns.reverse()
    line = [(None, start.black, start.white, start.kings), *plies]
    return [
        (turn + black * 0x5851F42D4C95 + white * 0x14057B7EF767 + kings * 0x6A09E667F3BD) % _PRIME
        for (_, black, white, kings), turn in zip(line, cycle(turns))
    ]


def add(sql: sqlite3.Connection, game: int, result: int, its_steps: str) -> None:
    sql.execute(
        "INSERT OR IGNORE INTO positions SELECT ?, key, value, ?, ? FROM json_each(?)",
        (game // BLOCK_GAMES, result, game, its_steps),
    )


def remove(sql: sqlite3.Connection, games: Iterable[int]) -> None:
    blocks: dict[int, list[int]] = {}
    for game in games:
        blocks.setdefault(game // BLOCK_GAMES, []).append(game)
    sql.executemany(
        "DELETE FROM positions WHERE block = ? AND game IN (SELECT value FROM json_each(?))",
        [(block, json.dumps(ids)) for block, ids in blocks.items()],
    )


def stale(sql: sqlite3.Connection, limit: int) -> list[int]:
    """Games that changed since they were indexed. Saving a move leaves that work for later."""
    rows = sql.execute("SELECT id FROM games WHERE NOT indexed ORDER BY id LIMIT ?", (limit,))
    return [game for (game,) in rows]


def refresh(sql: sqlite3.Connection, games: Sequence[int]) -> None:
    remove(sql, games)
    for game_id in games:
        for row in sql.execute("SELECT record, checksum FROM records WHERE game = ?", (game_id,)):
            found = encoding.unpack(*row)
            game = encoding.game_from(found)
            start, *line = (node.position for node in game.root.line())
            plies = [(None, p.black, p.white, p.kings) for p in line]
            its_steps = steps(start, plies, counted="copy_of" not in found)
            add(sql, game_id, Result.of(game.outcome), its_steps)
        sql.execute("UPDATE games SET indexed = 1 WHERE id = ?", (game_id,))


def explore(
    sql: sqlite3.Connection,
    position: Position,
    test: str = "",
    values: dict[str, Any] | None = None,
) -> list[Continuation]:
    """Of the games that pass the SQL `test`, or else of all that are listed."""
    among = "+game NOT IN (SELECT id FROM games WHERE state > 0)"
    if test:
        among = f"EXISTS (SELECT 1 FROM games WHERE id = game AND {test})"
    counts: dict[int, list[int]] = {}
    for next_key, result, games in sql.execute(
        f"SELECT next, result, count(*) {_HITS} AND {among} GROUP BY block, next, result",
        {**(values or {}), "position": key(position)},
    ):
        counts.setdefault(next_key, [0] * len(Result))[result] += games
    found = [
        Continuation(move, sum(n), n[Result.BLACK_WINS], n[Result.DRAW], n[Result.WHITE_WINS])
        for move in position.legal_moves()
        if (n := counts.pop(key(position.after(move)) & _NEXT_MASK, None))
    ]
    return sorted(found, key=lambda continuation: -continuation.games)
