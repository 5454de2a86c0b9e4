"""How a game ended."""

from dataclasses import dataclass
from enum import Enum

from crownhead.rules.board import Color


class Termination(Enum):
    NO_PIECES = "no-pieces"
    BLOCKED = "blocked"
    GAVE_ALL = "gave-all"
    """In Giveaway, the winner has no piece."""
    GOT_BLOCKED = "got-blocked"
    """In Giveaway, the winner has no move."""
    RESIGNATION = "resignation"
    TIME = "time"
    ABANDONMENT = "abandonment"
    AGREEMENT = "agreement"
    REPETITION = "repetition"
    MOVE_LIMIT = "move-limit"
    ONE_PIECE_EACH = "one-piece-each"
    RECORDED = "recorded"
    """A game file gives the result and no reason."""


ON_THE_BOARD = (
    Termination.NO_PIECES,
    Termination.BLOCKED,
    Termination.GAVE_ALL,
    Termination.GOT_BLOCKED,
)
"""The ends that the last position shows by itself."""


@dataclass(frozen=True)
class Outcome:
    winner: Color | None
    """None in a draw."""
    termination: Termination

    def score(self, color: Color) -> float:
        """1 for a win by that side, 0.5 for a draw, 0 for a loss."""
        return 0.5 if self.winner is None else float(self.winner is color)
