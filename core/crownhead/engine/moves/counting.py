"""Perft: counts the positions at a depth, to prove the generator and to time it."""

import cython

from crownhead.i18n import tr
from crownhead.rules import Crowning, Duty, Position, Priority

if not cython.compiled:
    from crownhead.engine.moves.bits import (
        ALL,
        SIDE_SHIFT,
        STACK,
        WHITE,
        Memory,
        check_signals,
        count_four,
        in_vectors,
        mix,
        vector_bits,
        words,
    )
    from crownhead.engine.moves.generator import Generator

MAX_PERFT_DEPTH = 60


def perft(
    position: Position,
    depth: int,
    merge: bool = False,
    *,
    every_stop: bool = False,
    hash_mb: int = 0,
) -> int:
    """The number of lines of exactly `depth` plies. No draw rule ends a line.

    With `merge`, jumps with the same start, end and captured pieces count once.
    With `every_stop`, a flying king's jump counts for each square on which it may pause.
    With `hash_mb`, a position that is reached again is not counted anew.
    """
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        raise ValueError(tr("The depth is from 0 to {most}.", most=MAX_PERFT_DEPTH))
    return _Tree(position, merge, hash_mb, every_stop).count(0, 1, depth) if depth else 1


class _Tree:
    def __init__(self, root: Position, merge: bool, hash_mb: int, every_stop: bool = False) -> None:
        self._moves = Generator(root.rules, merge, every_stop)
        self._moves.set_up(self._moves.layout.pack(root))
        size = 1 << (hash_mb << 17 | 2).bit_length() - 1
        self._memory: list[object] = []
        self._known = words(self._memory, size)  # pairs of a key and its count
        self._mask = size - 2
        self._tangled = words(self._memory, STACK + 512)
        self.vectors = vector_bits()

        rules = root.rules
        self._backward = ALL if rules.men_capture_backward else 0
        self._longest = ALL if rules.priority else 0
        self._in_passing = ALL if rules.crowning is Crowning.IN_PASSING else 0
        usual = rules.duty is Duty.COMPULSORY and not rules.stops_early and rules.board.is_diagonal
        self._odd_men = 0 if usual else ALL
        plain = rules.men_capture_kings and set(rules.priority) <= {Priority.MOST_PIECES}
        self._odd_kings = 0 if plain and not rules.flying_kings else ALL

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
        found = self._last_plies(node, first, depth) if depth <= 3 else ALL
        if found != ALL:
            return found
        key = slot = leaves = 0
        if self._mask:
            key = self._moves.key(node) ^ mix(depth)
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

    def _last_plies(self, node: int, first: int, depth: int) -> int:
        """Ply by ply, so that the last one is counted in one long run. ALL if there is no room."""
        start, end, top = node, node + 1, first
        for _ in range(depth - 1):
            first = top
            for parent in range(start, end):
                top = self._moves.expand(parent, top)
            start, end = first, top
            if top > STACK // 2:
                return ALL
        side = (self._moves.code[node] >> SIDE_SHIFT) + depth - 1 & 1
        leaves = _count_moves(
            self.vectors,
            self._moves.own,
            self._moves.other,
            self._moves.kings,
            self._tangled,
            start,
            end,
            self._moves.board,
            ALL if side == WHITE else 0,
            self._backward,
            self._longest,
            self._moves.far_row[side] & self._in_passing,
            self._odd_men,
            self._odd_kings,
        )
        for parent in range(start, end):
            if self._tangled[parent]:
                leaves += self._choices(parent, top, side)
        return leaves

    def _choices(self, node: int, first: int, side: int) -> int:
        """Off the diagonals, plain moves are counted here without being made."""
        if not (self._moves.diagonal or self._moves.huffable[node] or self._moves.streaks[node]):
            own, other = self._moves.own[node], self._moves.other[node]
            if not self._moves.ways.jumpers(own, other, self._moves.kings[node], side):
                return self._moves.ways.steps(own, other, self._moves.kings[node], side)
        return self._moves.expand(node, first) - first


def _count_moves(
    vectors: int,
    owns: Memory,
    others: Memory,
    crowns: Memory,
    tangled: Memory,
    start: int,
    end: int,
    board: int,
    white: int,
    backward: int,
    longest: int,
    crowning: int,
    odd_men: int,
    odd_kings: int,
) -> int:
    """Count the nodes' steps or first hops, and mark as `tangled` those where that will not do.

    The rules come as masks, so that `counting.h` can do the same for a vector of nodes at once.
    """
    if vectors:
        return in_vectors(
            vectors, owns, others, crowns, tangled, start, end,
            board, white, backward, longest, crowning, odd_men, odd_kings,
        )  # fmt: skip
    moves = 0
    for node in range(start, end):
        own, other, kings = owns[node], others[node], crowns[node]
        empty = board & ~(own | other)
        up5, up6 = (empty >> 5 & other) >> 5, (empty >> 6 & other) >> 6
        down5, down6 = (empty << 5 & other) << 5, (empty << 6 & other) << 6
        up, down = own & (kings | white), own & (kings | ~white)
        both = own & (kings | backward)
        a, b = (up | both) & up5, (up | both) & up6
        c, d = (down | both) & down5, (down | both) & down6
        ends = a << 10 | b << 12 | c >> 10 | d >> 12
        # Men that go only forward, and need not take the most, gain routes only at a fork.
        forks = up5 & up6 & white | down5 & down6 & ~white
        ahead = (up5 | up6) & white | (down5 | down6) & ~white
        onward = up5 | up6 | down5 | down6 if both else ahead
        onward = onward if forks & empty | both | longest else 0
        tangled[node] = knot = ends & (onward | crowning) | odd_men | kings & odd_kings
        a, b = (a, b) if ends else (up << 5 & empty, up << 6 & empty)
        c, d = (c, d) if ends else (down >> 5 & empty, down >> 6 & empty)
        moves += 0 if knot else count_four(a, b, c, d)
    return moves
