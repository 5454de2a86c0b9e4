"""Follows the draw rules along the line that is being searched."""

from itertools import islice

import cython

from crownhead.engine.moves.layout import layout_of
from crownhead.rules import History, Rules, mask_of
from crownhead.rules.rules import Progress

if not cython.compiled:
    from crownhead.engine.moves.bits import (
        ALL,
        CAPTURE,
        CROWNING,
        MAN_MOVE,
        MAX_PLY,
        count,
        ints,
        key_of,
        marks_of,
        words,
    )

_LONGEST = 600  # plies that are kept of the game before the root
_NOT_RUNNING = 10_000


class Referee:
    """Keeps, for each ply, the position's key and what is left of each move limit."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._layout = rules, layout_of(rules.board)
        self._repetitions = rules.repetitions
        self._limits = len(rules.move_limits)
        self.horizon = min([2 * limit.moves for limit in rules.move_limits if not limit.ending])
        """The plies allowed just after progress, outside the special endings."""
        self._memory: list[object] = []
        size = _LONGEST + MAX_PLY + 2
        self._keys = words(self._memory, size)
        self._reversible = ints(self._memory, size)
        self._left = ints(self._memory, size * self._limits)
        self._root = 0

        self._plies = ints(self._memory, self._limits)
        self._restarts = ints(self._memory, self._limits)
        # Eight masks an ending: the totals that fit, each force's pieces, kings and squares, and
        # the squares of which the stronger side must take one for the count to start.
        self._endings = words(self._memory, 8 * self._limits)
        self._endings_need_kings = True
        restarts = {
            Progress.CAPTURE_OR_CROWNING: CAPTURE | CROWNING,
            Progress.CAPTURE_OR_MAN_MOVE: CAPTURE | MAN_MOVE,
            Progress.NOTHING: 0,
        }
        long_diagonal = self._layout.where(lambda file, rank: file == rank)
        for index, limit in enumerate(rules.move_limits):
            self._plies[index] = 2 * limit.moves
            self._restarts[index] = restarts[limit.progress]
            if limit.ending:
                masks = [mask_of(limit.ending.pieces)]
                for force in (limit.ending.stronger, limit.ending.weaker):
                    squares = long_diagonal if force.on_long_diagonal else ALL
                    masks += [mask_of(force.pieces), mask_of(force.kings), squares]
                    self._endings_need_kings &= 0 not in force.kings
                masks.append(long_diagonal if limit.ending.from_long_diagonal else ALL)
                for offset, mask in enumerate(masks):
                    self._endings[8 * index + offset] = mask & ALL

    def follow(self, history: History) -> None:
        """Make the end of this game the root."""
        keys = []
        for earlier in islice(history.repeatable(), _LONGEST):
            own, other, kings, side, huffable, streaks = self._layout.pack(earlier.position)
            keys.append(key_of(own, other, kings, marks_of(huffable, streaks), side))
        self._root = self._reversible[len(keys) - 1] = len(keys) - 1
        for back, key in enumerate(keys):
            self._keys[self._root - back] = key
        for index, limit in enumerate(self._rules.move_limits):
            plies = history.count(limit)
            left = _NOT_RUNNING if plies is None else self._plies[index] - plies
            self._left[self._root * self._limits + index] = left

    def restart(self, key: int) -> None:
        """Make a position with no past the root."""
        self._root = self._reversible[0] = 0
        self._keys[0] = key
        for limit in range(self._limits):
            self._left[limit] = _NOT_RUNNING

    def advance(self) -> None:
        """Make the position last entered at ply 1 the root."""
        self._root = min(self._root + 1, _LONGEST)

    def enter(self, ply: int, key: int, code: int, own: int, other: int, kings: int) -> int:
        """Note the position after a move. Gives the plies left before a draw: none if it is one."""
        now = self._root + ply
        self._keys[now] = key
        reversible = 0 if code & (CAPTURE | MAN_MOVE) else self._reversible[now - 1] + 1
        self._reversible[now] = reversible

        least = _NOT_RUNNING
        for limit in range(self._limits):
            left = self._left[(now - 1) * self._limits + limit]
            if self._endings[8 * limit] and not (
                (kings or not self._endings_need_kings)
                and self._counts(limit, left != _NOT_RUNNING, own, other, kings)
            ):
                left = _NOT_RUNNING
            elif left == _NOT_RUNNING or code & self._restarts[limit]:
                left = self._plies[limit]
            else:
                left -= 1
            self._left[now * self._limits + limit] = left
            least = min(least, left)

        times = 1
        for back in range(4, reversible + 1, 2):
            if self._keys[now - back] == key:
                times += 1
                # What can be repeated once inside the search can be repeated again.
                if back < ply or times >= self._repetitions:
                    return 0
        return least

    def _counts(self, limit: int, running: bool, own: int, other: int, kings: int) -> bool:
        return self._endings[8 * limit] >> count(own | other) & 1 != 0 and (
            self._leads(limit, running, own, other, kings)
            or self._leads(limit, running, other, own, kings)
        )

    def _leads(self, limit: int, running: bool, stronger: int, weaker: int, kings: int) -> bool:
        return (
            self._has(8 * limit + 1, stronger, kings)
            and self._has(8 * limit + 4, weaker, kings)
            and (running or stronger & self._endings[8 * limit + 7] != 0)
        )

    def _has(self, force: int, pieces: int, kings: int) -> bool:
        fits = self._endings[force] >> count(pieces)
        fits &= self._endings[force + 1] >> count(pieces & kings)
        return fits & 1 != 0 and not pieces & ~self._endings[force + 2]
