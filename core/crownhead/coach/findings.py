"""What the coach has found about a move, with the line that shows it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from crownhead.rules import Color, Move, Position


class Motif(StrEnum):
    """Each is something that one side, the gainer, gets. The values are stored in puzzles."""

    WIN = "win"
    """The line ends the game."""
    CAPTURE = "capture"
    """Material is there for the taking: a plain gift."""
    SHOT = "shot"
    """Pieces are given up, and more are taken back at once."""
    FORK = "fork"
    """Two pieces are attacked, and one of them falls."""
    TRAP = "trap"
    """A piece is attacked, has no safe move, and falls."""
    ZUGZWANG = "zugzwang"
    """Nothing is attacked, but every move gives a piece away."""
    COMBINATION = "combination"
    """Material is won in some other way."""
    GIVEAWAY = "giveaway"
    """In Giveaway, the other side is made to take more than it gives back."""
    BACK_ROW = "back-row"
    """A man is crowned on a square that the move gave up."""
    CROWNING = "crowning"
    TRADE = "trade"
    """The side that is ahead makes an even exchange."""
    WON_ENDING = "won-ending"
    """The endgame tables give the gainer a win."""
    DRAWN_ENDING = "drawn-ending"
    """The tables give the gainer a draw, where another move would have lost for that side."""
    DRAW = "draw"
    """The move ends the game in a draw."""
    RESCUE = "rescue"
    """Material that was about to be lost is kept."""
    THREAT = "threat"
    """Material will be won unless the other side sees to it."""
    RESISTANCE = "resistance"
    """Material is given up, and the search has nothing better."""
    FORCED = "forced"
    """There is no other legal move."""
    STORY = "story"
    """The gain is far off, and the finding's stages tell how it comes about."""
    ONLY_MOVE = "only-move"
    """Every other move is clearly worse."""
    POSITION = "position"
    """The search has a preference, and its line does not show why."""


class Idea(StrEnum):
    """What a stage of a story shows."""

    # What the move gives up
    OUTPOST = "outpost"
    BRIDGE = "bridge"
    BACK_ROW = "back-row"
    GAP = "gap"
    DOUBLE_CORNER = "double-corner"
    EXCHANGE = "exchange"
    SPARE_MOVES = "spare-moves"
    # How the gainer uses that
    SHOT = "shot"
    NO_SAFE_MOVE = "no-safe-move"
    OPPOSITION = "opposition"
    SIEGE = "siege"
    SHUT_IN = "shut-in"
    ATTACK = "attack"
    SACRIFICE = "sacrifice"
    BREAKTHROUGH = "breakthrough"
    BIND = "bind"
    # What is won
    MATERIAL = "material"
    KING = "king"
    ENDING = "ending"
    GAME = "game"


class StoryStage(NamedTuple):
    idea: Idea
    end: int
    """How many plies of the line have been played when it can be seen."""
    squares: tuple[int, ...] = ()
    """Where to look then."""


MATERIAL = frozenset(
    {Motif.CAPTURE, Motif.SHOT, Motif.FORK, Motif.TRAP, Motif.ZUGZWANG, Motif.COMBINATION}
)
"""The motifs whose line leaves the gainer with more material than before."""
DECISIVE = MATERIAL | {Motif.WIN, Motif.GIVEAWAY}
GAINS = DECISIVE | {Motif.STORY, Motif.WON_ENDING, Motif.DRAWN_ENDING, Motif.CROWNING}
"""The motifs that are a reason to prefer a move."""


class Step(NamedTuple):
    """One move of a line. Pieces are known by the squares on which they began the line."""

    before: Position
    move: Move
    piece: int | None
    """None if the move is a huff and nothing more."""
    victims: tuple[int, ...]

    @property
    def color(self) -> Color:
        return self.before.turn

    @property
    def after(self) -> Position:
        return self.before.after(self.move)


def walk(position: Position, line: Sequence[Move]) -> Iterator[Step]:
    """Play a line, keeping track of which piece is which."""
    origins = {square: square for square in position.pieces()}
    for move in line:
        victims = tuple(origins.pop(square) for square in move.taken)
        piece = None
        if move.route:
            piece = origins[move.end] = origins.pop(move.start)
        yield Step(position, move, piece, victims)
        position = position.after(move)


def taken_by(color: Color, steps: Sequence[Step]) -> tuple[int, ...]:
    return tuple(victim for step in steps if step.color is color for victim in step.victims)


@dataclass(frozen=True)
class Finding:
    """A merit of the line's first move if its player is the gainer, and otherwise a fault."""

    motif: Motif
    position: Position
    line: tuple[Move, ...]
    """The move in question, then best play until the point is made."""
    gainer: Color
    squares: tuple[int, ...] = ()
    """The pieces that are trapped, forked, rescued, threatened or crowned, in `position`."""
    skipped: int = 0
    """1 if the move is a jump that was due anyway, and so is left out of `won` and `given`."""
    pitfall: Finding | None = None
    """In a hint with nothing to win: the fault of another move, which loses material."""
    story: tuple[StoryStage, ...] = ()
    """Where the point is not plain to see, the stages by which the line makes it."""

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def is_fault(self) -> bool:
        return self.gainer is not self.position.turn

    @property
    def steps(self) -> list[Step]:
        return list(walk(self.position, self.line))

    @property
    def won(self) -> tuple[int, ...]:
        """The pieces that the gainer takes in the line, by their squares in `position`."""
        return taken_by(self.gainer, self.steps[self.skipped :])

    @property
    def given(self) -> tuple[int, ...]:
        """The pieces that the gainer gives up for them."""
        return taken_by(self.gainer.other, self.steps[self.skipped :])

    def moved(self, square: int) -> int:
        """Where the piece on `square` stands once the move is made."""
        return self.move.end if self.move.route and square == self.move.start else square

    def arrows(self, start: int = 0, most: int = 4) -> list[tuple[tuple[int, ...], Color]]:
        """The routes of the line from that ply on, each with its player. More would be a tangle."""
        steps = self.steps[start : start + most]
        return [(step.move.route, step.color) for step in steps if step.move.route]
