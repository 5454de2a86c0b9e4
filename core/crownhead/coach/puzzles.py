"""Puzzles: the collection that ships, a player's own mistakes, and an attempt at one."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import Enum, StrEnum
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol

import msgspec

from crownhead.coach.findings import Finding, Motif
from crownhead.coach.reviewing import Mistake
from crownhead.notation import fen_text, parse_fen, parse_move, route_text
from crownhead.rules import Move, Position, parse_rules, rules_code
from crownhead.rules.prepared import variant_folder

FORMAT = 1
GRADES = range(1, 6)
MOST_OWN = 200
"""How many of a player's mistakes are kept; the oldest make way."""

_OWN = "mistakes"


class PuzzleTheme(StrEnum):
    ONE_JUMP = "one-jump"
    RIGHT_JUMP = "right-jump"
    TWO_FOR_ONE = "two-for-one"
    BIG_SHOT = "big-shot"
    IN_AND_OUT = "in-and-out"
    FORK = "fork"
    TRAP = "trap"
    ZUGZWANG = "zugzwang"
    QUIET_MOVE = "quiet-move"
    CROWNING = "crowning"
    KINGS = "kings"
    GIVEAWAY = "giveaway"
    FINISH = "finish"
    OWN_MISTAKE = "own-mistake"


@dataclass(frozen=True)
class Puzzle:
    """The fields are the stored text, which is read only when a puzzle is opened."""

    rules: str
    fen: str
    moves: str
    """The whole line that shows the point."""
    plies: int
    """How much of it the solver plays through; odd, so that the solver moves last."""
    motif: Motif
    themes: tuple[PuzzleTheme, ...]
    grade: int
    squares: tuple[int, ...] = ()
    also: str = ""
    """Moves that do as well as the solver's last."""
    played: str = ""
    """In a player's own mistake, the move that was made in the game."""

    @classmethod
    def of(
        cls,
        finding: Finding,
        plies: int,
        grade: int,
        also: Iterable[Move] = (),
        played: Move | None = None,
    ) -> Puzzle:
        rules = finding.position.rules

        def text(moves: Iterable[Move]) -> str:
            return " ".join(route_text(rules, move) for move in moves)

        return cls(
            rules_code(rules),
            fen_text(finding.position),
            text(finding.line),
            plies,
            finding.motif,
            (PuzzleTheme.OWN_MISTAKE,) if played else themes_of(finding),
            grade,
            finding.squares,
            text(also),
            text([played] if played else []),
        )

    def data(self) -> dict[str, Any]:
        """The puzzle as JSON holds it."""
        return {name: value for name, value in asdict(self).items() if value}

    @cached_property
    def key(self) -> str:
        """A name for the position that stays the same when the collection changes."""
        return hashlib.sha256(f"{self.rules} {self.fen}".encode()).hexdigest()[:12]

    @cached_property
    def position(self) -> Position:
        return parse_fen(self.fen, parse_rules(self.rules))

    @cached_property
    def finding(self) -> Finding:
        """The point of the puzzle, for hints and for the words when it is solved."""
        position, line = self.position, []
        for text in self.moves.split():
            line.append(parse_move(position, text))
            position = position.after(line[-1])
        return Finding(self.motif, self.position, tuple(line), self.position.turn, self.squares)

    @property
    def is_first_step(self) -> bool:
        return PuzzleTheme.ONE_JUMP in self.themes

    @property
    def solution(self) -> tuple[Move, ...]:
        """The solver's moves and the replies, in turn."""
        return self.finding.line[: self.plies]


class MoveVerdict(Enum):
    WRONG = "wrong"
    RIGHT = "right"
    """So far: there is more to find."""
    SOLVED = "solved"


class PuzzleAttempt:
    """One go at a puzzle: `play` a move, and after a right one take the `reply`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.position = puzzle.position
        self.ply = 0
        self.slips = 0

    @property
    def solved(self) -> bool:
        return self.ply == self.puzzle.plies

    @property
    def expected(self) -> Move:
        """The next move of the solution."""
        return self.puzzle.solution[self.ply]

    def play(self, move: Move) -> MoveVerdict:
        """Judge the solver's move. A wrong one is counted, and leaves the position as it was."""
        right = [self.expected]
        if self.ply == self.puzzle.plies - 1:
            right += [parse_move(self.position, text) for text in self.puzzle.also.split()]
        # Two routes that leave the same position are the same answer.
        if self.position.after(move) not in map(self.position.after, right):
            self.slips += 1
            return MoveVerdict.WRONG
        self._advance(move)
        return MoveVerdict.SOLVED if self.solved else MoveVerdict.RIGHT

    def reply(self) -> Move:
        """Make the opponent's move."""
        move = self.expected
        self._advance(move)
        return move

    def _advance(self, move: Move) -> None:
        self.position = self.position.after(move)
        self.ply += 1


class _Collection(msgspec.Struct):
    puzzles: list[Any]
    """Each is read by itself, so that one which cannot be does not lose the others."""


def collection_path(variant: str) -> Path:
    return variant_folder(variant) / "puzzles.json"


@lru_cache(4)
def load_puzzles(variant: str = "american") -> tuple[Puzzle, ...]:
    """The collection, easiest first. Raises OSError or DecodeError if its file is damaged."""
    collection = msgspec.json.decode(collection_path(variant).read_bytes(), type=_Collection)
    puzzles = msgspec.convert(collection.puzzles, list[Puzzle])
    return tuple(replace(puzzle, rules=variant) for puzzle in puzzles)  # two may share one file


def write_puzzles(puzzles: Iterable[Puzzle], path: Path) -> None:
    """Easiest first, and one to a line, so that a change to the collection can be read."""
    ordered = sorted(
        puzzles, key=lambda puzzle: (not puzzle.is_first_step, puzzle.grade, puzzle.key)
    )
    rows = ",\n".join(json.dumps(puzzle.data(), separators=(",", ":")) for puzzle in ordered)
    path.write_text(f'{{"format":{FORMAT},"puzzles":[\n{rows}\n]}}\n', encoding="utf-8")


def themes_of(finding: Finding) -> tuple[PuzzleTheme, ...]:
    """The themes that a winning line shows, the most telling first."""
    steps = finding.steps
    if finding.position.rules.giveaway:
        return _giveaway_themes(finding)
    if steps[0].victims and len(finding.position.legal_moves()) == 1:
        return (PuzzleTheme.ONE_JUMP,)
    own, replies = steps[::2], steps[1::2]
    forcing = bool(replies) and all(step.move.captures for step in replies)
    offered = forcing and not own[0].victims
    counts = len(finding.won), len(finding.given)
    shown = {
        PuzzleTheme.RIGHT_JUMP: bool(own[0].victims),
        PuzzleTheme.FINISH: finding.motif is Motif.WIN,
        PuzzleTheme.FORK: finding.motif is Motif.FORK,
        PuzzleTheme.TRAP: finding.motif is Motif.TRAP,
        PuzzleTheme.ZUGZWANG: finding.motif is Motif.ZUGZWANG,
        # A man is made to jump into the king row, and then out again as a king.
        PuzzleTheme.IN_AND_OUT: any(
            first.before.crowns(first.move)
            and first.victims
            and second.victims
            and first.piece == second.piece
            for first, second in pairwise(replies)
        ),
        PuzzleTheme.TWO_FOR_ONE: offered and counts == (2, 1),
        PuzzleTheme.BIG_SHOT: offered and counts[0] > 2,
        PuzzleTheme.QUIET_MOVE: bool(replies) and not own[0].victims and not replies[0].victims,
        PuzzleTheme.CROWNING: any(step.before.crowns(step.move) for step in own),
        PuzzleTheme.KINGS: any(
            step.victims and step.before.is_king(step.move.start) for step in own
        ),
    }
    return tuple(theme for theme, present in shown.items() if present)


def _giveaway_themes(finding: Finding) -> tuple[PuzzleTheme, ...]:
    first, *later = finding.steps
    shown = {
        PuzzleTheme.RIGHT_JUMP: bool(first.victims),
        PuzzleTheme.QUIET_MOVE: not any(step.victims for step in (first, *later[:1])),
        PuzzleTheme.FINISH: finding.motif is Motif.WIN,
        PuzzleTheme.GIVEAWAY: bool(finding.given),
    }
    return tuple(theme for theme, present in shown.items() if present)


class ProgressStore(Protocol):
    """Where a player's things are kept: `store.progress`."""

    def get(self, player: int, name: str, default: Any, /) -> Any: ...

    def set(self, player: int, name: str, value: Any, /) -> None: ...


def own_puzzles(progress: ProgressStore, player: int) -> list[Puzzle]:
    """The player's own mistakes, newest first. Any that cannot be read are passed over."""
    puzzles = []
    for data in _stored(progress, player):
        with suppress(msgspec.ValidationError, ValueError):
            puzzle = msgspec.convert(data, Puzzle)
            _ = puzzle.position  # fails here, and not on the board, if its rules are unknown
            puzzles.append(puzzle)
    return puzzles


def save_mistakes(progress: ProgressStore, player: int, mistakes: Sequence[Mistake]) -> int:
    """Keep the mistakes that have a plain point as puzzles, and say how many that is."""
    puzzles = {puzzle.key: puzzle for puzzle in filter(None, map(_own_puzzle, mistakes))}
    known = {puzzle.key for puzzle in own_puzzles(progress, player)}
    if new := [puzzle.data() for key, puzzle in puzzles.items() if key not in known]:
        kept = [*new, *_stored(progress, player)][:MOST_OWN]
        progress.set(player, _OWN, {"format": FORMAT, "puzzles": kept})
    return len(puzzles)


def _stored(progress: ProgressStore, player: int) -> list[Any]:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(progress.get(player, _OWN, {}), _Collection).puzzles
    return []


def _own_puzzle(mistake: Mistake) -> Puzzle | None:
    if not mistake.point:
        return None
    grade = min(GRADES[-1], (len(mistake.point.line) + 1) // 2)
    return Puzzle.of(mistake.better, 1, grade, mistake.sound[1:], mistake.fault.move)
