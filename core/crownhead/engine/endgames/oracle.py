"""The value of an ending, for a search that has let go of the GIL."""

from collections.abc import Sequence

import cython

from crownhead.engine.endgames.runs import UNKNOWN

if not cython.compiled:
    from crownhead.engine.endgames.runs import Runs
    from crownhead.engine.moves.bits import SIDE_SHIFT, count, key_of, marks_of, words
    from crownhead.engine.moves.generator import Generator

LOST, SLOWLY_LOST, DRAWN, SLOWLY_WON, WON = range(5)
"""A slow win is one that is not sure to fit the variant's move counts, though they start afresh."""

MOST_WITH_THREATS = _MOST_WITH_THREATS = 5
"""With more pieces, the files leave out positions in which the side that waits could jump."""

SPARE_PLIES = _SPARE_PLIES = 8
"""There, a win that is not slow has so many in hand, for the moves that answer such threats."""

_LOST, _DRAWN, _WON, _UNKNOWN = LOST, DRAWN, WON, UNKNOWN
_CACHED = 1 << 18
_LONGEST_LINE = 100


class Oracle:
    """Any thread may ask, each with a `Generator` of its own to work in."""

    def __init__(self, files: Sequence[Runs]) -> None:
        self._first = files[0]
        self.pieces = max([sum(material) for runs in files for material in runs.file.contents])
        """The most pieces of any ending that is known."""
        for index in range(1, len(files)):
            files[index - 1].next = files[index]
        self._memory: list[object] = []
        # The top of a key, and a value. One word, so that no thread sees half of another's.
        self._cache = words(self._memory, _CACHED)

    def value(
        self, moves: Generator, own: int, other: int, kings: int, side: int, streaks: int
    ) -> int:
        """For the side to move, or UNKNOWN. There must be no more than `pieces`."""
        key = key_of(own, other, kings, marks_of(0, streaks), side)
        entry = self._cache[key & _CACHED - 1]
        if not (entry ^ key) >> 3:
            cached: int = entry & 7
            return cached
        moves.put(0, own, other, kings, side, streaks)
        value = self._resolve(moves, 0, 2 * _LONGEST_LINE, 0)
        self._cache[key & _CACHED - 1] = key >> 3 << 3 | value
        return value

    def _resolve(self, moves: Generator, node: int, first: int, ply: int) -> int:
        """What the files leave out follows from the moves.

        The nodes just above the first hold the keys of the line that led here.
        """
        own, other, kings = moves.own[node], moves.other[node], moves.kings[node]
        side = moves.code[node] >> SIDE_SHIFT & 1
        if not own or not other:
            return _DRAWN + moves.goal * ((_WON if own else _LOST) - _DRAWN)
        if moves.one_each_draws and count(own | other) == 2:
            return _DRAWN
        line = 1 + ply
        moves.own[line] = moves.key(node)
        if not moves.jumpers(own, other, kings, side):
            few = count(own | other) <= _MOST_WITH_THREATS
            if few or not moves.jumpers(other, own, kings, 1 - side):
                value = _stored(self._first, own, other, kings, side, moves.streaks[node])
                if few or ply <= _SPARE_PLIES or value == _UNKNOWN:
                    return value
                return max(_LOST + 1, min(value, _WON - 1))
            # Threats may answer threats for ever, but no win needs a position twice.
            for earlier in range(1, line):
                if moves.own[earlier] == moves.own[line]:
                    return _DRAWN
            if ply >= _LONGEST_LINE:
                return _UNKNOWN
        best, end = _LOST, moves.expand(node, first)
        for child in range(first, end):
            reply = self._resolve(moves, child, end, ply + 1)
            if reply == _LOST:
                return _WON
            best = max(best, _UNKNOWN if reply == _UNKNOWN else _WON - reply)
        return best


def must_jump(moves: Generator, own: int, other: int, kings: int, side: int) -> bool:
    """If so, no file holds the position."""
    return moves.jumpers(own, other, kings, side) != 0


def _stored(runs: Runs, own: int, other: int, kings: int, side: int, streaks: int) -> int:
    place = runs.places.place(own, other, kings, side, streaks)
    if place >= 0:
        return runs.value(place)
    return _UNKNOWN if runs.next is None else _stored(runs.next, own, other, kings, side, streaks)
