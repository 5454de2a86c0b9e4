"""A move: its whole route and everything that it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from crownhead.rules.rules import Rules


class Move(NamedTuple):
    route: tuple[int, ...]
    """The start and every landing square. Empty only when a huff takes the last piece.

    Where a flying king goes straight on, the landing is the square right behind the piece.
    """
    captures: tuple[int, ...] = ()
    """The squares jumped, in order."""
    huff: int | None = None
    """The square of a piece that is removed before moving."""

    @property
    def start(self) -> int:
        return self.route[0]

    @property
    def end(self) -> int:
        return self.route[-1]

    @property
    def taken(self) -> tuple[int, ...]:
        """Every square on which the opponent loses a piece."""
        return self.captures if self.huff is None else (self.huff, *self.captures)

    def stops(self, rules: Rules) -> tuple[tuple[int, ...], ...]:
        """For each square of the route, all the squares that a player may give in its place.

        Between two captures on one straight line, a flying king may pause anywhere.
        """
        stops: list[tuple[int, ...]] = [(square,) for square in self.route]
        for hop in range(1, 0 if rules.lands_behind else len(self.captures)):
            line = rules.board.between(self.captures[hop - 1], self.captures[hop])
            if line and self.route[hop] in line:
                stops[hop] = line
        return tuple(stops)

    def begins_with(self, squares: Sequence[int], rules: Rules) -> bool:
        """Whether `squares` are this move's start and first landings, or all of them."""
        return len(squares) <= len(self.route) and all(
            square in stop for square, stop in zip(squares, self.stops(rules), strict=False)
        )
