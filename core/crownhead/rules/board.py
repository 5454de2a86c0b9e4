"""Colours, pieces and the board's geometry."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

Direction = tuple[int, int]
"""The way to the next played square of a line, as a change of file and of rank."""

DIAGONALS: tuple[Direction, ...] = ((-1, 1), (1, 1), (-1, -1), (1, -1))
RANKS_AND_FILES: tuple[Direction, ...] = ((0, 1), (-1, 0), (1, 0), (0, -1))
DARK_RANKS_AND_FILES: tuple[Direction, ...] = ((0, 2), (-2, 0), (2, 0), (0, -2))


class Color(Enum):
    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> Color:
        return Color.WHITE if self is Color.BLACK else Color.BLACK

    @property
    def forward(self) -> int:
        """The change of rank when a man of this colour steps."""
        return 1 if self is Color.WHITE else -1

    def retreats(self, direction: Direction) -> bool:
        return direction[1] * self.forward < 0


class Piece(NamedTuple):
    color: Color
    king: bool = False


def mask_of(squares: Iterable[int]) -> int:
    """A set of squares as an integer, in which square n is bit n."""
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def squares_in(mask: int) -> Iterator[int]:
    """The squares of a mask, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(frozen=True)
class Board:
    """The squares that are played, and the lines that join them.

    They are numbered from 1, as the variant's own literature numbers them. Files and ranks count
    from 0 at White's near left corner.
    """

    size: int = 8
    mirrored: bool = False
    """The dark corner is at each player's right hand, not the left."""
    from_white: bool = False
    """Numbers start at White's back row, not at Black's."""
    algebraic: bool = False
    """Squares are written a1 to h8, not as their numbers."""
    every_square: bool = False
    """The light squares are played too."""
    steps: tuple[Direction, ...] = DIAGONALS
    """The ways in which a king moves. A man has those that do not retreat."""
    jumps: tuple[Direction, ...] = DIAGONALS
    """The same for captures. They include the steps."""
    home_rows: tuple[int, ...] = ()
    """Where a side's men start, from its back row. If none, on all but the two middle rows."""

    @property
    def squares(self) -> range:
        return range(1, self.size * self._in_a_row + 1)

    @property
    def men(self) -> int:
        """How many men a side starts with."""
        return len(self._home_rows) * self._in_a_row

    @property
    def most_pieces(self) -> int:
        """A side may be set up with more than it starts with, as far as the usual army."""
        return max(self.men, Board(self.size).men)

    @property
    def is_diagonal(self) -> bool:
        return self.jumps == DIAGONALS

    def home(self, color: Color) -> list[int]:
        """The squares on which that side starts, from the back row on."""
        squares = self.squares if self.row(1, color) == 0 else reversed(self.squares)
        return [square for square in squares if self.row(square, color) in self._home_rows]

    def coordinates(self, square: int) -> tuple[int, int]:
        """The file and rank of a square."""
        last = self.size - 1
        row, column = divmod(square - 1, self._in_a_row)
        file = column if self.every_square else 2 * column + (row + 1 + self.mirrored) % 2
        return (last - file, row) if self.from_white else (file, last - row)

    def square_at(self, file: int, rank: int) -> int | None:
        """The square there, or None if it is not played or off the board."""
        return self._by_coordinates.get((file, rank))

    def row(self, square: int, color: Color) -> int:
        """How far a square is from that side's back row."""
        rank = self.coordinates(square)[1]
        return rank if color is Color.WHITE else self.size - 1 - rank

    def is_crowning(self, square: int, color: Color) -> bool:
        return self.row(square, color) == self.size - 1

    def on_long_diagonal(self, square: int) -> bool:
        file, rank = self.coordinates(square)
        return file == (self.size - 1 - rank if self.mirrored else rank)

    def rays(self, square: int) -> dict[Direction, tuple[int, ...]]:
        """The squares from here to the edge in each direction of capture, nearest first."""
        return self._rays[square]

    def between(self, start: int, end: int) -> tuple[int, ...] | None:
        """The squares passed from `start` to `end`, or None if no line joins them."""
        for ray in self.rays(start).values():
            if end in ray:
                return ray[: ray.index(end)]
        return None

    def direction(self, start: int, end: int) -> Direction | None:
        return next((way for way, ray in self.rays(start).items() if end in ray), None)

    def name(self, square: int) -> str:
        """The square as players of this variant write it."""
        if not self.algebraic:
            return str(square)
        file, rank = self.coordinates(square)
        return f"{chr(ord('a') + file)}{rank + 1}"

    def square_named(self, name: str) -> int | None:
        """The square with this number or algebraic name, if the board has it."""
        return self._by_name.get(name.lower().lstrip("0"))

    @cached_property
    def _in_a_row(self) -> int:
        return self.size if self.every_square else self.size // 2

    @cached_property
    def _home_rows(self) -> tuple[int, ...]:
        return self.home_rows or tuple(range(self.size // 2 - 1))

    @cached_property
    def _by_coordinates(self) -> dict[tuple[int, int], int]:
        return {self.coordinates(square): square for square in self.squares}

    @cached_property
    def _by_name(self) -> dict[str, int]:
        names = {str(square): square for square in self.squares}
        for (file, rank), square in self._by_coordinates.items():
            names[f"{chr(ord('a') + file)}{rank + 1}"] = square
        return names

    @cached_property
    def _rays(self) -> dict[int, dict[Direction, tuple[int, ...]]]:
        def ray(file: int, rank: int, step: Direction) -> Iterator[int]:
            while square := self.square_at(file := file + step[0], rank := rank + step[1]):
                yield square

        return {
            square: {step: tuple(ray(file, rank, step)) for step in self.jumps}
            for (file, rank), square in self._by_coordinates.items()
        }
