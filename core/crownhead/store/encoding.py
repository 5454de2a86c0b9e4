"""A game as stored: a JSON record that replays exactly, and the columns it is found by."""

import hashlib
import json
import re
import unicodedata
import zlib
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from crownhead.game import Game, Node
from crownhead.notation import fen_text, parse_fen
from crownhead.rules import (
    Color,
    Move,
    Outcome,
    Position,
    Rules,
    Termination,
    parse_rules,
    rules_code,
)
from crownhead.rules.outcome import ON_THE_BOARD
from crownhead.rules.prepared import family
from crownhead.store.errors import DamageError

Document = dict[str, Any]

_NOTES = ("comment", "mark", "intro", "nags")
"""The fields of a Node that are kept, where they are not empty."""

_SEARCHED = ("Black", "White", "Event")
_IMPLIED_TAGS = ("PlyCount", "Result")
_IMPLIED_ENDS = (Termination.RECORDED, *ON_THE_BOARD)
_YEAR_FIRST = re.compile(r"(?<!\d)([12]\d{3})(?!\d)(?:[-./ ](\d\d?)(?:[-./ ](\d\d?))?)?")
_DAY_FIRST = re.compile(r"(\d\d?)[-./](\d\d?)[-./]([12]\d{3})")
_MAX_COLUMN = 200
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Result(IntEnum):
    UNFINISHED = 0
    BLACK_WINS = 1
    WHITE_WINS = 2
    DRAW = 3

    @classmethod
    def of(cls, outcome: Outcome | None) -> "Result":
        if outcome is None:
            return cls.UNFINISHED
        if outcome.winner is None:
            return cls.DRAW
        return cls.BLACK_WINS if outcome.winner is Color.BLACK else cls.WHITE_WINS


class Columns(NamedTuple):
    """What the `games` table knows of a game, in its order."""

    fingerprint: bytes
    variant: str
    date: str
    result: int
    plies: int
    faulty: bool
    black: str
    white: str
    event: str


def document(game: Game) -> Document:
    """Nodes are numbered as written, from 0 for the root; a line names the node it leaves from."""
    lines: list[tuple[int, str]] = []
    notes: dict[str, dict[str, Any]] = {}
    number = 0
    waiting: list[tuple[int, Node]] = [(0, game.root)]
    for parent, node in waiting:
        words = []
        while True:
            if move := node.history.move:
                number += 1
                words.append(_move_word(move))
            if node.comment or node.mark or node.intro or node.nags:
                notes[str(number)] = {n: getattr(node, n) for n in _NOTES if getattr(node, n)}
            children = node.children
            if not children:
                break
            if len(children) > 1:
                waiting += [(number, child) for child in children[1:]]
            node = children[0]
        lines.append((parent, " ".join(words)))
    found = plain_document(game.root.position, (), game.tags, game.outcome)
    more = {"lines": lines, "notes": notes, "problem": game.problem, "unread": game.unread}
    return found | {name: value for name, value in more.items() if value}


def plain_document(
    start: Position, moves: Iterable[Move], tags: dict[str, str], outcome: Outcome | None
) -> Document:
    """The same for a game that is only its main line, without the cost of building its tree."""
    code, usual_start = _rules_and_start(start.rules)
    line = " ".join(map(_move_word, moves))
    found: Document = {"rules": code, "tags": tags, "lines": [(0, line)]}
    if start != usual_start:
        found["start"] = fen_text(start)
    if outcome:
        found["outcome"] = (outcome.winner and outcome.winner.value, outcome.termination.value)
    return found


def game_from(found: Document) -> Game:
    """Moves were checked before they were stored, and the checksum vouches for them since."""
    rules = rules_from(found["rules"])
    start = parse_fen(found["start"], rules) if "start" in found else _rules_and_start(rules)[1]
    game = Game(start, found["tags"])
    nodes = [game.root]
    for parent, words in found["lines"]:
        node = nodes[parent]
        for word in words.split():
            nodes.append(node := node.append(_word_move(word)))
    for number, note in found.get("notes", {}).items():
        for name, value in note.items():
            setattr(nodes[int(number)], name, tuple(value) if name == "nags" else value)
    game.problem, game.unread = found.get("problem", ""), found.get("unread", "")
    game.outcome = outcome_from(found)
    return game


def outcome_from(found: Document) -> Outcome | None:
    if "outcome" not in found:
        return None
    winner, termination = found["outcome"]
    return Outcome(Color(winner) if winner else None, Termination(termination))


def pack(found: Document) -> tuple[str, int]:
    """The record's text, which is ASCII, and its checksum."""
    text = _to_json(found)
    return text, zlib.crc32(text.encode())


def unpack(text: str, checksum: int) -> Document:
    if not is_sound(text, checksum):
        raise DamageError
    found: Document = json.loads(text)
    return found


def is_sound(text: object, checksum: object) -> bool:
    return isinstance(text, str) and zlib.crc32(text.encode()) == checksum


def columns(found: Document) -> Columns:
    tags = found["tags"]
    black, white, event = (folded(known(tags.get(name, ""))) for name in _SEARCHED)
    return Columns(
        fingerprint(found),
        found.get("unsupported") or family(rules_from(found["rules"])),
        sortable_date(tags.get("Date", "")) or sortable_date(event)[:4],
        int(Result.of(outcome_from(found))),
        len(found["lines"][0][1].split()),
        "problem" in found,
        black,
        white,
        event,
    )


def fingerprint(found: Document) -> bytes:
    """A hash of all that a game says, so that skipping a duplicate loses nothing.

    Only the order and case of its tags, and white space, do not count.
    """
    tags = sorted(
        (name, unicodedata.normalize("NFC", text.casefold()))
        for name, value in found["tags"].items()
        if name not in _IMPLIED_TAGS and (text := known(value))
    )
    notes = [
        (number, name, str(value).split())
        for number, note in found.get("notes", {}).items()
        for name, value in note.items()
    ]
    outcome = outcome_from(found)
    reason = outcome and outcome.termination not in _IMPLIED_ENDS and outcome.termination.value
    play = [found["rules"], found.get("unsupported"), found.get("start"), found["lines"]]
    rest = found.get("unread", "").split()
    identity = _to_json([tags, play, notes, rest, int(Result.of(outcome)), reason])
    return hashlib.blake2b(identity.encode(), digest_size=12).digest()


def known(tag: str) -> str:
    """A tag's value, or nothing where it only says that it is unknown."""
    return " ".join(tag.split()) if tag.strip("?-. \t") else ""


def storable(text: str) -> str:
    """`text` without the lone surrogates that SQLite cannot hold."""
    return text.encode(errors="replace").decode()


def folded(text: str) -> str:
    """Text as it is searched and sorted: without case or accents."""
    text = text[:_MAX_COLUMN]
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", storable(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sortable_date(text: str) -> str:
    """`1951-07-04`, or as much of that as the text gives."""
    if match := _DAY_FIRST.search(text):
        day, month, year = match.groups()
        if int(month) > 12:
            day, month = month, day
    elif match := _YEAR_FIRST.search(text):
        year, month, day = match.groups("0")
    else:
        return ""
    if not 1 <= int(month) <= 12:
        return year
    return f"{year}-{month:0>2}-{day:0>2}" if 1 <= int(day) <= 31 else f"{year}-{month:0>2}"


rules_from = lru_cache(maxsize=64)(parse_rules)


@lru_cache(maxsize=64)
def _rules_and_start(rules: Rules) -> tuple[str, Position]:
    return rules_code(rules), Position.start(rules)


@lru_cache(maxsize=8192)
def _move_word(move: Move) -> str:
    """`10-17-26x14x22`: the route, then what it takes; `18h11-15` huffs on 18 first."""
    word = "-".join(map(str, move.route)) + "".join(f"x{square}" for square in move.captures)
    return word if move.huff is None else f"{move.huff}h{word}"


@lru_cache(maxsize=8192)
def _word_move(word: str) -> Move:
    huff, _, rest = word.rpartition("h")
    route, *captures = rest.split("x")
    squares = tuple(map(int, route.split("-"))) if route else ()
    return Move(squares, tuple(map(int, captures)), int(huff) if huff else None)
