"""Replays written games quickly, for imports."""

from collections.abc import Sequence
from functools import lru_cache
from threading import get_ident

import cython

from crownhead.rules import Move, Position, Rules

if not cython.compiled:
    from crownhead.engine.moves.bits import (
        BLACK,
        CAPTURE,
        HUFF_SHIFT,
        SIDE_SHIFT,
        bit,
        lowest,
        words,
    )
    from crownhead.engine.moves.generator import Generator

Ply = tuple[Move, int, int, int]
"""A move, then Black's pieces, White's and the kings after it, as `Position` has them."""


def replay(position: Position, routes: Sequence[tuple[int, ...]]) -> list[Ply]:
    """Play moves that are given as their start and end, or as their whole route.

    Stops before the first that fits no legal move, or several. Never huffs.
    """
    return _replayer(position.rules, get_ident()).replay(position, routes)


@lru_cache(maxsize=8)
def _replayer(rules: Rules, thread: int) -> "_Replayer":
    return _Replayer(rules)


class _Replayer:
    def __init__(self, rules: Rules) -> None:
        self._moves = Generator(rules)
        self._moves.record_routes(True)
        self._bits = self._moves.layout.bits
        self._steps: dict[int, Move] = {}
        self._memory: list[object] = []
        self._masks = words(self._memory, 64)
        for square, index in self._bits.items():
            self._masks[index] = bit(square - 1)  # as a word has no bit 64

    def replay(self, position: Position, routes: Sequence[tuple[int, ...]]) -> list[Ply]:
        moves, plies = self._moves, []
        moves.set_up(moves.layout.pack(position))
        for route in routes:
            if (
                len(route) < 2
                or route[0] not in self._bits
                or route[len(route) - 1] not in self._bits
            ):
                break
            ends = self._bits[route[0]] | self._bits[route[len(route) - 1]] << 6
            fits = []
            for node in range(1, moves.expand(0, 1)):
                code = moves.code[node]
                if code & 0xFFF != ends or code >> HUFF_SHIFT:
                    continue
                if code & CAPTURE:
                    move = moves.move(node)
                elif ends in self._steps:
                    move = self._steps[ends]
                else:
                    move = self._steps[ends] = moves.move(node)
                if len(route) == 2 or move.route == tuple(route):
                    fits.append((move, node))
            if len(fits) != 1:
                break
            move, node = fits[0]
            moves.copy(0, node)
            black, white = self._gather(moves.own[0]), self._gather(moves.other[0])
            if moves.code[0] >> SIDE_SHIFT & 1 != BLACK:
                black, white = white, black
            plies.append((move, black, white, self._gather(moves.kings[0])))
        return plies

    def _gather(self, bits: int) -> int:
        mask = 0
        while bits:
            mask |= self._masks[lowest(bits)]
            bits &= bits - 1
        whole: int = mask
        return whole << 1
