"""Gives every ending a number: its place in a table.

Each side's squares are counted from its own back row, so that a position shares its place with
its twin that has the colours swapped. Pieces of different kinds are placed without regard to each
other. That wastes some places, but keeps like positions at regular distances, which is what makes
the tables compress. Nothing here depends on which squares are played, or on how pieces move.

Where the rules limit a king's moves in a row, the kings of a side that has a man take several
places for each way to stand: one for each streak that they may have.
"""

from collections.abc import Mapping
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

import cython

from crownhead.engine.moves.layout import layout_of
from crownhead.rules import Rules

if not cython.compiled:
    from crownhead.engine.moves.bits import BLACK, WHITE, bit, count, ints, lowest, streak_of, words

Order = tuple[int, ...]
"""A material's four kinds, from the one whose rank changes slowest along its places."""

MATERIALS = 4096
"""A material's key is below this: its four counts are the key's octal digits."""


class Material(NamedTuple):
    """What the mover and the other side have."""

    men: int
    other_men: int
    other_kings: int
    kings: int

    @property
    def key(self) -> int:
        return self.men << 9 | self.other_men << 6 | self.other_kings << 3 | self.kings

    @property
    def sides(self) -> tuple[int, int]:
        """The pieces of the side that has more, and of the other."""
        own, other = self.men + self.kings, self.other_men + self.other_kings
        return max(own, other), min(own, other)

    def swapped(self) -> "Material":
        return Material(self.other_men, self.men, self.kings, self.other_kings)

    def __str__(self) -> str:
        return f"{self.kings}K{self.men}M v {self.other_kings}K{self.other_men}M"


@cache
def materials_up_to(pieces: int) -> list[Material]:
    """Captures and crownings lead backward in this list, and even sides come before uneven."""
    materials = [
        material
        for material in map(Material._make, product(range(pieces), repeat=4))
        if material.sides[1] and sum(material) <= pieces
    ]
    return sorted(materials, key=lambda each: (sum(each), each.sides, each.men + each.other_men))


def material_key(own: int, other: int, kings: int) -> int:
    """Neither side may have more than seven men, or kings."""
    men = count(own & ~kings) << 9 | count(other & ~kings) << 6
    return men | count(other & kings) << 3 | count(own & kings)


class Places:
    """The places of some materials, one after another."""

    def __init__(self, rules: Rules, contents: Mapping[Material, Order]) -> None:
        layout = layout_of(rules.board)
        self.longest_streak = rules.longest_streak
        self.bits = sorted(layout.squares)
        """The engine's bit for each square, from White's back row on."""
        self._squares_of_men = len(self.bits) - count(layout.row(BLACK, 0))
        self._memory: list[object] = []
        self._squares = ints(self._memory, 2 * 64)  # at 64 × side + bit
        for square, index in enumerate(self.bits):
            self._squares[index], self._squares[64 + index] = square, len(self.bits) - 1 - square
        self._choose = ints(self._memory, 8 * 65)  # n things, k at a time, at 8 × n + k
        for n, k in product(range(65), range(8)):
            self._choose[8 * n + k] = comb(n, k)

        # At 7 × material key: what a step in each kind's rank is worth, the first place, and then
        # what a step in the other side's streak is worth, and in the mover's.
        self._strides = words(self._memory, 7 * MATERIALS)
        self.spans: dict[Material, range] = {}
        self.size = 0
        for material, order in contents.items():
            stride, placings = 1, self.placings(material)
            for kind in order[::-1]:
                self._strides[7 * material.key + kind] = stride * self.states(material, kind)
                if kind > 1:
                    self._strides[7 * material.key + kind + 3] = stride
                stride *= placings[kind]
            self._strides[7 * material.key + 4] = self.size
            self.spans[material] = range(self.size, self.size + stride)
            self.size += stride

    def squares_for(self, king: bool) -> int:
        """No man stands on its far row."""
        return len(self.bits) if king else self._squares_of_men

    def placings(self, material: Material) -> tuple[int, ...]:
        """In how many ways each of the four kinds can stand."""
        sets = [comb(self.squares_for(kind > 1), material[kind]) for kind in range(4)]
        return tuple([sets[kind] * self.states(material, kind) for kind in range(4)])

    def states(self, material: Material, kind: int) -> int:
        """How many streaks that kind may have, counting none as one."""
        return 1 + self.longest_streak * material[kind] if kind > 1 and material[3 - kind] else 1

    def state(self, kings: int, streak: int, side: int) -> int:
        """The number of a side's streak among those that its kings may have."""
        if not streak:
            return 0
        below = count(kings & bit(streak & 63) - 1)
        nth = below if side == WHITE else count(kings) - 1 - below
        return nth * self.longest_streak + (streak >> 6)

    def rank(self, pieces: int, side: int) -> int:
        """How many sets of as many pieces come before this one. A man's step forward raises it."""
        rank = 0
        nth = 1 if side == WHITE else count(pieces)
        while pieces:
            rank += self._choose[8 * self._squares[64 * side + lowest(pieces)] + nth]
            nth += 1 if side == WHITE else -1
            pieces &= pieces - 1
        return rank

    def place(self, own: int, other: int, kings: int, side: int, streaks: int) -> int:
        """-1 for a material that is absent."""
        at = 7 * material_key(own, other, kings)
        if not self._strides[at]:
            return -1
        place: int = self._strides[at + 4] + (
            self._strides[at] * self.rank(own & ~kings, side)
            + self._strides[at + 1] * self.rank(other & ~kings, 1 - side)
            + self._strides[at + 2] * self.rank(other & kings, 1 - side)
            + self._strides[at + 3] * self.rank(own & kings, side)
        )
        if streaks:
            theirs = self.state(other & kings, streak_of(streaks, 1 - side), 1 - side)
            mine = self.state(own & kings, streak_of(streaks, side), side)
            place += self._strides[at + 5] * theirs + self._strides[at + 6] * mine
        return place
