"""Lessons and practice endings. Each variant has its boards, and they share the words."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from crownhead.engine.endgames import Value
from crownhead.notation import parse_fen, parse_move
from crownhead.rules import Move, Position, parse_rules
from crownhead.rules.prepared import variant_folder
from crownhead_resources import FOLDER

WORDS = FOLDER / "lessons"
BASICS = "american"
"""Its lessons teach the game from the start. Those of the others teach what differs."""


@dataclass(frozen=True)
class Exercise:
    """One step of a lesson."""

    position: Position
    line: tuple[tuple[Move, ...], ...]
    """For each ply, the moves that are right: the learner's, then the reply, in turn."""
    arrow: bool
    mark: tuple[int, ...]
    say: str
    done: str = ""
    wrong: str = ""


@dataclass(frozen=True)
class Lesson:
    key: str
    title: str
    steps: tuple[Exercise, ...]


@dataclass(frozen=True)
class Practice:
    """An ending that the side to move can win, or can hold."""

    key: str
    position: Position
    goal: Value
    title: str
    say: str


@cache
def load_lessons(language: str = "en", variant: str = BASICS) -> tuple[Lesson, ...]:
    """In the order of teaching; in English if there are none in that language."""
    lessons = []
    for board in _boards(variant)["lesson"]:
        words = _words("lesson", board["key"], language)
        steps = zip(board["steps"], words["steps"], strict=True)
        exercises = tuple(_exercise(variant, *step) for step in steps)
        lessons.append(Lesson(_key(variant, board), words["title"], exercises))
    return tuple(lessons)


@cache
def load_practice(language: str = "en", variant: str = BASICS) -> tuple[Practice, ...]:
    """The endings to win, easiest first, and then those to hold."""
    return tuple(
        Practice(
            _key(variant, board),
            parse_fen(board["fen"], parse_rules(variant)),
            Value(board.get("goal", Value.WIN)),
            **_words("ending", board["key"], language),
        )
        for board in _boards(variant)["ending"]
    )


@cache
def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _boards(variant: str) -> dict[str, Any]:
    return _read(variant_folder(variant) / "lessons.toml")


def _key(variant: str, board: dict[str, Any]) -> str:
    """Under which a player's progress is stored."""
    return str(board["key"]) if variant == BASICS else f"{variant}/{board['key']}"


def _words(kind: str, key: str, language: str) -> Any:
    file = WORDS / f"{language}.toml"
    translated = _read(file) if file.is_file() else {}
    return translated.get(kind, {}).get(key) or _read(WORDS / "en.toml")[kind][key]


def _exercise(variant: str, board: dict[str, Any], words: dict[str, str]) -> Exercise:
    start = position = parse_fen(board["fen"], parse_rules(board.get("rules", variant)))
    line = []
    for texts in board.get("line", ()):
        if texts == "any":
            line.append(tuple(position.legal_moves()))
        else:
            line.append(tuple(parse_move(position, text) for text in texts.split("|")))
        position = position.after(line[-1][0])
    return Exercise(
        start, tuple(line), board.get("arrow", False), tuple(board.get("mark", ())), **words
    )
