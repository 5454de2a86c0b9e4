"""A game as it is written: its tags, moves and notes, before any rules are known."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from crownhead.notation.pdn import tokens


class Note(NamedTuple):
    after: int
    """How many of the line's moves stand before it."""
    kind: Literal["comment", "prose", "mark", "nag", "variation"]
    text: str = ""
    line: Line | None = None


@dataclass(slots=True)
class Line:
    """The main line or a variation, as written. Offsets count from the start of the game."""

    start: int = 0
    end: int = 0
    moves: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    runs: list[tuple[int, int]] = field(default_factory=list)
    """For each unbroken run of moves, the index of its first and where it starts."""
    words: int = 0


@dataclass(slots=True)
class RawGame:
    text: str = ""
    first_line: int = 1
    tags: dict[str, str] = field(default_factory=dict)
    main: Line = field(default_factory=Line)
    terminator: str = ""
    numbered: bool = False
    unread: str = ""
    """What an earlier reading could not play, as the writer saved it."""
    unclosed: int | None = None
    """Where a bracket opens that never closes."""
    oddities: list[tuple[int, str]] = field(default_factory=list)
    """Where the text departs from the standard, with a sentence for `tr`."""

    def offset(self, line: Line, index: int) -> int:
        """Where that move of the line is written."""
        first, offset = line.runs[bisect_right(line.runs, index, key=lambda run: run[0]) - 1]
        if index == first:
            number = tokens.MOVE_NUMBER.match(self.text, offset)
            return number.end() if number else offset
        moves = tokens.CLEAN_MOVE.finditer(self.text, offset)
        return next(islice(moves, index - first, None)).start()

    def line_number(self, offset: int) -> int:
        return self.first_line + self.text.count("\n", 0, offset)

    @property
    def is_game(self) -> bool:
        """False for a title or a remark that stands between games."""
        main = self.main
        opens_with_moves = len(main.moves) > 1 and main.runs[0][1] == 0
        return bool(self.tags) or self.numbered or opens_with_moves or len(main.moves) > main.words

    def add_afterword(self, text: str) -> None:
        if text:
            self.main.notes.append(Note(len(self.main.moves), "comment", text))

    def add_second_result(self, text: str) -> None:
        """It takes the place of a mere `*`, and is kept as a comment if it says something else."""
        if self.terminator == "*" and text:
            self.terminator = text
        elif text not in ("*", self.terminator):
            self.add_afterword(text)
