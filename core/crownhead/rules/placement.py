"""Where the pieces stand: all that the move generator needs of a position."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from crownhead.rules.board import Color
from crownhead.rules.rules import Rules


class Streak(NamedTuple):
    """A king, and how many plain moves in a row it has made."""

    square: int
    moves: int


@dataclass(frozen=True, slots=True)
class Placement:
    """Masks have square n in bit n."""

    rules: Rules = field(hash=False, repr=False)
    turn: Color
    black: int
    white: int
    kings: int = 0
    huffable: int = 0
    """The opponent's pieces that passed up a jump on the last move."""
    streaks: tuple[Streak, ...] = ()
    """Where the rules limit them: at most one for each side that has a man, by their squares."""

    def mask(self, color: Color) -> int:
        return self.black if color is Color.BLACK else self.white

    def count(self, color: Color) -> int:
        return self.mask(color).bit_count()

    def is_king(self, square: int) -> bool:
        return bool(self.kings >> square & 1)

    def has_man(self, color: Color) -> bool:
        return bool(self.mask(color) & ~self.kings)

    def streak(self, square: int) -> int:
        return dict(self.streaks).get(square, 0)

    def must_rest(self, square: int) -> bool:
        """Whether the king there has made all the plain moves in a row that it may."""
        return (square, self.rules.longest_streak) in self.streaks

    def huffed(self, square: int) -> Self:
        """The position once that piece is huffed, with the same player still to move."""
        keep = ~(1 << square)
        black, white, kings = self.black & keep, self.white & keep, self.kings & keep
        return replace(self, black=black, white=white, kings=kings, huffable=0)
