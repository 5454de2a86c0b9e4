"""Perft: counts the positions at a depth, to prove the generator and to time it."""

import cython

from crownhead.i18n import tr
from crownhead.rules import Position

if not cython.compiled:
    from crownhead.engine.bits import check_signals
    from crownhead.engine.movegen import Generator

MAX_PERFT_DEPTH = 60


def perft(position: Position, depth: int, merge: bool = False) -> int:
    """The number of lines of exactly `depth` plies. No draw rule ends a line.

    With `merge`, jumps with the same start, end and captured pieces count once.
    """
    if not 0 <= depth <= MAX_PERFT_DEPTH:
        raise ValueError(tr("The depth is from 0 to {most}.", most=MAX_PERFT_DEPTH))
    moves = Generator(position.rules, merge)
    own, other, kings, huffable, side = moves.layout.pack(position)
    moves.put(0, own, other, kings, huffable, side)
    return _interruptibly(moves, 0, 1, depth) if depth else 1


def _interruptibly(moves: Generator, node: int, first: int, depth: int) -> int:
    """The top of the tree keeps the GIL, so that Ctrl+C is noticed."""
    if depth <= 7:
        with cython.nogil:
            leaves = _leaves(moves, node, first, depth)
        check_signals()
        return leaves
    end = moves.expand(node, first)
    return sum([_interruptibly(moves, child, end, depth - 1) for child in range(first, end)])


def _leaves(moves: Generator, node: int, first: int, depth: int) -> int:
    if depth == 1:
        return moves.count_moves(node, first)
    leaves = 0
    end = moves.expand(node, first)
    for child in range(first, end):
        if depth == 2:
            leaves += moves.count_moves(child, end)
        else:
            leaves += _leaves(moves, child, end, depth - 1)
    return leaves
