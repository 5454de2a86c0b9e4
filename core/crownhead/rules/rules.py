"""The rules of a game, as one value."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from crownhead.i18n import tr
from crownhead.rules.board import Board, Color

MAX_HANDICAP = 6
MAX_SQUARES = 64
SIZES = (8, 10)
MAN_WORTH = 100
_ANY = range(100)


class RulesError(ValueError):
    """Rules that make no sense; the message says why."""


class Goal(Enum):
    """What becomes of the side that has no piece, or no move."""

    TAKE_ALL = "take-all"
    """It loses."""
    GIVE_AWAY = "give-away"
    """It wins."""


class Duty(Enum):
    """What a player who can jump has to do about it."""

    COMPULSORY = "compulsory"
    OPTIONAL = "optional"
    HUFFING = "huffing"


class Crowning(Enum):
    """What happens to a man that reaches the far row in the middle of a jump."""

    ENDS_MOVE = "ends-move"
    ONLY_AT_END = "only-at-end"
    IN_PASSING = "in-passing"


class Priority(Enum):
    """A test that decides between jumps. Rules list them, weightiest first."""

    MOST_PIECES = "most-pieces"
    MOST_WORTH = "most-worth"
    WITH_KING = "with-king"
    MOST_KINGS = "most-kings"
    EARLIEST_KING = "earliest-king"


class Progress(Enum):
    """What restarts a count towards a draw."""

    CAPTURE_OR_CROWNING = "capture-or-crowning"
    CAPTURE_OR_MAN_MOVE = "capture-or-man-move"
    """A step sideways can be undone, and so does not count."""
    NOTHING = "nothing"


@dataclass(frozen=True)
class Force:
    """One side's material in an ending."""

    pieces: range = _ANY
    kings: range = range(1, _ANY.stop)
    on_long_diagonal: bool = False


@dataclass(frozen=True)
class Ending:
    """Material under which a special count runs. Either colour may have either force."""

    stronger: Force
    weaker: Force
    pieces: range = _ANY
    from_long_diagonal: bool = False
    """The count waits until the stronger side has a piece there, and runs on if that leaves."""


@dataclass(frozen=True)
class MoveLimit:
    """The game is drawn after this many moves by each player without progress."""

    moves: int
    progress: Progress
    ending: Ending | None = None
    """If given, the count starts when this material arises and runs while it lasts."""


_LONE_PIECE = Force(pieces=range(1, 2), kings=range(2))
ONE_PIECE_EACH = MoveLimit(0, Progress.NOTHING, Ending(_LONE_PIECE, _LONE_PIECE))
"""A draw at once."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Everything that decides which moves are legal and when a game is over."""

    variant: str
    """The named variant that these rules are, or that house rules have added to."""
    game_type: int
    """That variant's number in PDN."""
    board: Board
    first: Color
    men_capture_backward: bool
    men_capture_kings: bool
    flying_kings: bool
    priority: tuple[Priority, ...]
    crowning: Crowning
    repetitions: int
    move_limits: tuple[MoveLimit, ...]
    capture_sign: str = "x"
    win_points: int = 1
    goal: Goal = Goal.TAKE_ALL
    duty: Duty = Duty.COMPULSORY
    stops_early: bool = False
    """A jump may end after any hop."""
    king_worth: int = MAN_WORTH
    """What a captured king counts for, under the priority of the most worth."""
    lands_behind: bool = False
    """A flying king lands on the square right behind its prey."""
    lifts_at_once: bool = False
    """A piece leaves the board as it is jumped, and not when the move ends."""
    turns_back: bool = True
    """A jump may go on in the direction that it came from, if its prey has been lifted."""
    longest_streak: int = 0
    """If not 0, the most plain moves in a row by one king, while its side has a man."""
    black_handicap: int = 0
    white_handicap: int = 0

    def __post_init__(self) -> None:
        if self.board.size not in SIZES:
            raise RulesError(tr("The board must be 8×8 or 10×10."))
        if len(self.board.squares) > MAX_SQUARES:
            raise RulesError(tr("A board has at most {most} playing squares.", most=MAX_SQUARES))
        if self.stops_early and self.priority:
            raise RulesError(tr("A jump cannot stop early where the rules say which one to take."))
        if not all(0 <= self.handicap(color) <= MAX_HANDICAP for color in Color):
            raise RulesError(tr("A handicap is from 0 to {most} men.", most=MAX_HANDICAP))
        if all(limit.ending or limit.progress is Progress.NOTHING for limit in self.move_limits):
            raise RulesError(tr("Without a general move limit a game might never end."))

    @property
    def giveaway(self) -> bool:
        return self.goal is Goal.GIVE_AWAY

    def handicap(self, color: Color) -> int:
        return self.black_handicap if color is Color.BLACK else self.white_handicap

    def with_handicaps_swapped(self) -> Rules:
        """The rules for the same two people once they have changed colours."""
        return replace(self, black_handicap=self.white_handicap, white_handicap=self.black_handicap)
