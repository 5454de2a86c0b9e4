"""What the tables say of a position."""

from enum import StrEnum
from typing import NamedTuple


class Value(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"

    @property
    def opposite(self) -> "Value":
        return {Value.WIN: Value.LOSS, Value.LOSS: Value.WIN}.get(self, self)


class Verdict(NamedTuple):
    value: Value
    """For the side to move, with best play and no move-count rule."""
    plies: int | None = None
    """To the end of the game. None in a draw, or where the tables lack it."""
    progress: int | None = None
    """Plies until the move count surely restarts, or the game ends; None in a draw, or unknown.

    A win that needs more than the count has left can be held to a draw. A step that leads to
    such a win is not progress, and the plies after it are counted too.
    """
