"""Perft: counts the positions at a depth, to prove the generator and to time it."""

import cython

from crownhead.i18n import tr
from crownhead.rules import Position

if not cython.compiled:
    from crownhead.engine.bits import check_signals, key_of, words
    from crownhead.engine.movegen import Generator

MAX_PERFT_DEPTH = 60


def perft(position: Position, depth: int, merge: bool = False, *, hash_mb: int = 0) -> int:
    """The number of lines of exactly `depth` plies. No draw rule ends a line.

    With `merge`, jumps with the same start, end and captured pieces count once.
    With `hash_mb`, a position that is reached again is not counted anew.
    """
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        raise ValueError(tr("The depth is from 0 to {most}.", most=MAX_PERFT_DEPTH))
    return _Tree(position, merge, hash_mb).count(0, 1, depth) if depth else 1


class _Tree:
    def __init__(self, root: Position, merge: bool, hash_mb: int) -> None:
        self._moves = Generator(root.rules, merge)
        own, other, kings, huffable, side = self._moves.layout.pack(root)
        self._moves.put(0, own, other, kings, huffable, side)
        size = 1 << (hash_mb << 17 | 2).bit_length() - 1
        self._memory: list[object] = []
        self._known = words(self._memory, size)  # pairs of a key and its count
        self._mask = size - 2

    def count(self, node: int, first: int, depth: int) -> int:
        """The top of the tree keeps the GIL, so that Ctrl+C is noticed."""
        if depth <= 7:
            with cython.nogil:
                leaves = self._leaves(node, first, depth)
            check_signals()
            return leaves
        end = self._moves.expand(node, first)
        return sum([self.count(child, end, depth - 1) for child in range(first, end)])

    def _leaves(self, node: int, first: int, depth: int) -> int:
        if depth == 1:
            return self._moves.count_moves(node, first)
        if depth == 2:
            return self._moves.count_replies(node, first)
        key = slot = leaves = 0
        if self._mask:  # the depth stands in for whose turn it is
            own, other = self._moves.own[node], self._moves.other[node]
            key = key_of(own, other, self._moves.kings[node], self._moves.huffable[node], depth)
            slot = key & self._mask
            if self._known[slot] == key:
                known: int = self._known[slot + 1]
                return known
        end = self._moves.expand(node, first)
        for child in range(first, end):
            leaves += self._leaves(child, end, depth - 1)
        if key:
            self._known[slot], self._known[slot + 1] = key, leaves
        return leaves
