"""Bit tricks, raw memory and shared constants for the interpreted engine.

Compiled modules take the same names from bits.pxd instead, as inline C. A test holds the
two equal. They also give each function its C types in a .pxd, and so need no annotations but
mypy's.
"""

import mmap
import sys
from contextlib import suppress
from math import tanh
from time import perf_counter
from typing import Any

__all__ = ["perf_counter", "tanh"]

ALL = (1 << 64) - 1

WHITE = 0
BLACK = 1

# A move's code: its start in bits 0-5, its end in bits 6-11, and these.
SIDE_SHIFT = 12  # who is to move afterwards
CAPTURE = 1 << 13  # by a jump or a huff
CROWNING = 1 << 14
MAN_MOVE = 1 << 15  # but for a step sideways, which can be undone
JUMP = 1 << 16
HUFF_SHIFT = 17  # the huffed piece's bit, plus one

# A side's streak is 64 × its moves + its king's bit, or 0. Black's stands this far above White's.
STREAK_SHIFT = 16

MAX_PLY = 120
STACK = 32000  # the moves of all the plies of one line

MAN = 100
LOGIT = 32  # the score at which the odds of winning are e to 1
WIN = 30000  # less the plies to the end
TABLE_WIN = 20000  # known from the endgame tables, distance unknown
DECIDED = 15000
INFINITE = 31000

Memory = Any
"""A pointer when compiled, a memoryview when not."""


def bit(index: int) -> int:
    return 1 << index


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def count(bits: int) -> int:
    return bits.bit_count()


def count_four(a: int, b: int, c: int, d: int) -> int:
    return a.bit_count() + b.bit_count() + c.bit_count() + d.bit_count()


def shifted(bits: int, step: int) -> int:
    """Squares one step on. What leaves a diagonal lands outside the board."""
    return bits << step if step > 0 else bits >> -step


def scaled(score: int, times: int, over: int) -> int:
    """score × times ÷ over, rounded towards zero as in C, so that both sides fare alike."""
    return int(score * times / over)


def mix(bits: int) -> int:
    """Scramble a word, so that each bit of it bears on all."""
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93 & ALL
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93 & ALL
    return bits ^ bits >> 32


def streak_of(streaks: int, side: int) -> int:
    return streaks >> STREAK_SHIFT * side & (1 << STREAK_SHIFT) - 1


def key_of(own: int, other: int, kings: int, marks: int, side: int) -> int:
    """A position's hash key. `marks` stands for all else that sets it apart."""
    marks = mix(kings + marks * 0x165667B19E3779F9 + (side << 60) & ALL)
    # On a full board, the top kings could pass for the side.
    return mix(own + marks & ALL) ^ mix(other * 0x9E3779B97F4A7C15 + (kings >> 60) & ALL)


def marks_of(huffable: int, streaks: int) -> int:
    return huffable + streaks * 0xC2B2AE3D27D4EB4F & ALL


def prefetch(table: Memory, index: int) -> None:
    """Only the compiled engine is fast enough to wait for memory."""


def vector_bits() -> int:
    """The width of the widest vectors that `vectors.h` has for this CPU, or 0."""
    return 0


def in_vectors(*arguments: object) -> int:
    """Stands for the loops that are written in C, which only the compiled engine has."""
    raise NotImplementedError


def check_signals() -> None:
    """The interpreter does this by itself."""


def words(owner: list[object], size: int) -> Memory:
    """`size` unsigned 64-bit zeros, which last as long as `owner`."""
    return memoryview(_zeros(owner, 8 * size)).cast("Q")


def ints(owner: list[object], size: int) -> Memory:
    return memoryview(_zeros(owner, 4 * size)).cast("i")


def shorts(owner: list[object], size: int) -> Memory:
    return memoryview(_zeros(owner, 2 * size)).cast("h")


def pages(size: int) -> mmap.mmap:
    """Zeroed memory that is aligned, and costs nothing until it is touched."""
    if sys.platform == "linux":
        memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        with suppress(OSError):  # large pages make the hash table much quicker to reach
            memory.madvise(mmap.MADV_HUGEPAGE)
    else:
        memory = mmap.mmap(-1, size)
    return memory


def _zeros(owner: list[object], size: int) -> mmap.mmap:
    owner.append(memory := pages(size))
    return memory
