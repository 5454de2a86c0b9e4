"""A position with the moves that led to it, which is what the draw rules need."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from crownhead.rules.board import Color, squares_in
from crownhead.rules.move import Move
from crownhead.rules.outcome import Outcome, Termination
from crownhead.rules.position import Position
from crownhead.rules.rules import ONE_PIECE_EACH, Ending, Force, MoveLimit, Progress


class Countdown(NamedTuple):
    plies: int
    """How many more single moves without progress draw the game."""
    limit: MoveLimit


@dataclass(frozen=True, slots=True, eq=False)
class History:
    """An immutable chain back to the first position. `History(position)` starts one."""

    position: Position
    move: Move | None = None
    previous: History | None = field(default=None, repr=False)
    ply: int = 0

    def play(self, move: Move) -> History:
        """Raises IllegalMoveError if the move is not legal."""
        return History(self.position.play(move), move, self, self.ply + 1)

    def after(self, move: Move) -> History:
        """Like `play`, for a move that is known to be legal."""
        return History(self.position.after(move), move, self, self.ply + 1)

    def backward(self) -> Iterator[History]:
        """This point of the game, then each earlier one."""
        history: History | None = self
        while history is not None:
            yield history
            history = history.previous

    def outcome(self) -> Outcome | None:
        """The result, if the rules end the game here. A win comes before any draw."""
        position, giveaway = self.position, self.position.rules.giveaway
        for color in Color:
            if not position.mask(color):
                if giveaway:
                    return Outcome(color, Termination.GAVE_ALL)
                return Outcome(color.other, Termination.NO_PIECES)
        if not position.legal_moves():
            if giveaway:
                return Outcome(position.turn, Termination.GOT_BLOCKED)
            return Outcome(position.turn.other, Termination.BLOCKED)
        if self.repetitions() >= position.rules.repetitions:
            return Outcome(None, Termination.REPETITION)
        plies, limit = self.countdown()
        if plies <= 0:
            at_once = limit == ONE_PIECE_EACH
            return Outcome(None, Termination.ONE_PIECE_EACH if at_once else Termination.MOVE_LIMIT)
        return None

    def repetitions(self) -> int:
        """How often this position has stood, counting now."""
        return sum(earlier.position == self.position for earlier in self.repeatable())

    def repeatable(self) -> Iterator[History]:
        """Like `backward`, as far as the last move that can never be undone."""
        for earlier in self.backward():
            yield earlier
            if earlier._made(Progress.CAPTURE_OR_MAN_MOVE):
                return

    def count(self, limit: MoveLimit) -> int | None:
        """The plies counted towards `limit`, or None if that count is not running."""
        plies, ending = None, limit.ending
        for earlier in self.backward():
            if ending and not _stronger_sides(earlier.position, ending):
                break
            if not ending or _starts_count(earlier.position, ending):
                plies = self.ply - earlier.ply
            if earlier._made(limit.progress):
                break
        return plies

    def countdown(self) -> Countdown:
        """The move limit that is nearest."""
        running = (
            Countdown(2 * limit.moves - plies, limit)
            for limit in self.position.rules.move_limits
            if (plies := self.count(limit)) is not None
        )
        return min(running, key=lambda countdown: countdown.plies)

    def _made(self, progress: Progress) -> bool:
        """Whether the last move was progress of that kind."""
        if self.move is None or self.previous is None or progress is Progress.NOTHING:
            return False
        if self.move.taken:
            return True
        before = self.previous.position
        if progress is Progress.CAPTURE_OR_CROWNING:
            return before.crowns(self.move)
        start, end, place = self.move.start, self.move.end, before.rules.board.coordinates
        return not before.is_king(start) and place(start)[1] != place(end)[1]


def _stronger_sides(position: Position, ending: Ending) -> list[Color]:
    """Who has the stronger force; nobody, if the ending is not on the board."""
    if (position.black | position.white).bit_count() not in ending.pieces:
        return []
    return [
        color
        for color in Color
        if _has(position, color, ending.stronger) and _has(position, color.other, ending.weaker)
    ]


def _starts_count(position: Position, ending: Ending) -> bool:
    return not ending.from_long_diagonal or any(
        position.rules.board.on_long_diagonal(square)
        for color in _stronger_sides(position, ending)
        for square in squares_in(position.mask(color))
    )


def _has(position: Position, color: Color, force: Force) -> bool:
    own = position.mask(color)
    return (
        own.bit_count() in force.pieces
        and (own & position.kings).bit_count() in force.kings
        and (
            not force.on_long_diagonal
            or all(map(position.rules.board.on_long_diagonal, squares_in(own)))
        )
    )
