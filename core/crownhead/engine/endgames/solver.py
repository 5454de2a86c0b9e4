"""Solves the endings of any rules with compulsory jumps, by retrograde analysis.

Men never step back, so the work goes slice by slice: the men stand still, furthest advanced
first, and only the kings move. A first pass scores each position by the moves that leave the
slice. Wins and losses then spread backward through the kings' moves, nearest first. What they
never reach is drawn. Every position is seen with White to move.

Where men step sideways, slices lead to each other, so all are solved again until none changes.
"""

from math import prod

import cython

from crownhead.engine.endgames.measure import WON
from crownhead.engine.endgames.places import Material, materials_up_to
from crownhead.rules import Rules

if not cython.compiled:
    from crownhead.engine.endgames.groups import Group
    from crownhead.engine.endgames.measure import Measure
    from crownhead.engine.endgames.places import Places
    from crownhead.engine.moves.bits import (
        BLACK,
        CROWNING,
        MAN_MOVE,
        WHITE,
        check_signals,
        ints,
        shorts,
    )
    from crownhead.engine.moves.generator import Generator

QUIET, THREATENED, JUMPING, IMPOSSIBLE = _QUIET, _THREATENED, _JUMPING, _IMPOSSIBLE = range(4)
"""An entry is four times a score, plus one of these."""

_WON = WON
_OPEN = 256  # a position's state is this times its open moves, plus the plies that it is allowed


class Side:
    """One of the two players in the slice that is being solved."""

    def __init__(self, men: Group, kings: Group, start: int, work: int) -> None:
        self.men, self.kings = men, kings
        self.start = start  # of the entries in which this side is to move
        self.work = work  # likewise, in the slice
        self.rank = 0  # of its men


class Solver:
    """Holds an entry for each place of up to so many pieces. `Measure` takes the other options."""

    def __init__(self, rules: Rules, pieces: int, to_end: bool = False, thrifty: int = 0) -> None:
        self.places = Places(rules, dict.fromkeys(materials_up_to(pieces), (0, 1, 2, 3)))
        self._measure = Measure(rules, pieces, to_end, thrifty)
        self._moves = Generator(rules)
        self._groups: dict[tuple[int, bool, int], Group] = {}
        self._sidesteps = self._moves.ways.sideways & self._moves.ways.man_steps[WHITE] != 0
        self._memory: list[object] = []
        self._entries = shorts(self._memory, self.places.size)
        largest = max([prod(self.places.placings(each)[2:]) for each in self.places.spans])
        self._work = shorts(self._memory, 4 * largest)  # a score and a state for each position
        # The positions whose results are yet to spread, in a list for each distance.
        self._heads = ints(self._memory, WON + 1)
        self._links = ints(self._memory, 3 * (4 * largest + 1))

    def entries(self, material: Material) -> memoryview:
        """A material's entries, to read or to fill. The last kind's rank changes fastest."""
        whole = memoryview(self._memory[0]).cast("h")  # type: ignore[arg-type]
        return whole[self.places.spans[material].start : self.places.spans[material].stop]

    def solve(self, material: Material) -> None:
        """Solve a material and its opposite, after all that `materials_up_to` puts before them."""
        opposite = material.swapped()
        one = self._side(material, 0)
        two = self._side(opposite, prod(self.places.placings(material)[2:]))
        self._pieces = sum(material)
        alike = material == opposite
        self._drawn = self._moves.one_each_draws and self._pieces == 2
        self._changed = True
        while self._changed:
            self._changed = False
            for first in range(one.men.size - 1, -1, -1):
                for second in range(first if alike else two.men.size - 1, -1, -1):
                    one.rank, two.rank = first, second
                    self._solve_slice(one, two)
                check_signals()
            self._changed &= self._sidesteps and material.men + material.other_men > 0

    def _side(self, material: Material, work: int) -> Side:
        kinds = (material.men, False, 1), (material.kings, True, self.places.states(material, 3))
        for kind in kinds:
            if kind not in self._groups:
                self._groups[kind] = Group(self.places, self._moves, *kind)
        men, kings = self._groups[kinds[0]], self._groups[kinds[1]]
        return Side(men, kings, self.places.spans[material].start, work)

    def _solve_slice(self, one: Side, two: Side) -> None:
        self._used, self._nearest, self._farthest = 0, _WON, -1
        self._begin(one, two)
        self._begin(two, one)
        plies = self._nearest
        while plies <= self._farthest:
            link = self._heads[plies]
            self._heads[plies] = 0
            while link:
                own, other = self._links[link + 1], self._links[link + 2]
                if own & 1:
                    self._spread(two, one, own >> 1, other, plies)
                else:
                    self._spread(one, two, own >> 1, other, plies)
                link = self._links[link]
            plies += 1
        self._finish(one, two)
        self._finish(two, one)

    def _begin(self, mover: Side, waiter: Side) -> None:
        men, other_men = mover.men.white[mover.rank], waiter.men.black[waiter.rank]
        at = 2 * mover.work
        for other_rank in range(waiter.kings.size):
            other_kings = waiter.kings.black[other_rank]
            other = other_men | other_kings
            clash = men & other or other_men & other_kings
            for rank in range(mover.kings.size):
                kings = mover.kings.white[rank]
                if clash or kings & (men | other):
                    self._work[at], self._work[at + 1] = 0, -_IMPOSSIBLE
                    at += 2
                    continue
                own, kings = men | kings, kings | other_kings
                counts = self._measure.running(own, other, kings)
                allowed, open_moves = self._measure.allowed(counts), 0
                if self._drawn:
                    best = state = 0
                elif self._moves.jumpers(own, other, kings, WHITE):
                    streaks = waiter.kings.black_streak[other_rank]
                    best, state = self._best_jump(own, other, kings, streaks, counts), -_JUMPING
                else:
                    best = (
                        self._best_step(mover, waiter, rank, other_rank, counts) if men else -_WON
                    )
                    for move in range(mover.kings.first[rank], mover.kings.first[rank + 1]):
                        open_moves += mover.kings.path[move] & (own | other) == 0
                    state = _OPEN * open_moves + allowed
                    if best == -_WON and not open_moves:
                        best *= self._moves.goal
                best = self._measure.within(best, allowed)
                self._work[at], self._work[at + 1] = best, state
                if waiter.kings.size > 1 and (best > 0 or (best < 0 and not open_moves)):
                    self._list(mover, rank, other_rank, best)
                at += 2

    def _best_jump(self, own: int, other: int, kings: int, streaks: int, counts: int) -> int:
        self._moves.put(0, own, other, kings, WHITE, streaks)
        best = -_WON
        for child in range(1, self._moves.expand(0, 1)):
            own, other = self._moves.own[child], self._moves.other[child]
            if not own:
                best = max(best, self._moves.goal * (_WON - 1))
                continue
            kings, code = self._moves.kings[child], self._moves.code[child]
            reply = self._score(own, other, kings, self._moves.streaks[child])
            after = self._measure.running(own, other, kings)
            best = max(best, self._measure.jump(reply, code, counts, self._pieces, after))
        return best

    def _best_step(self, mover: Side, waiter: Side, rank: int, other_rank: int, counts: int) -> int:
        """The score of the best move by a man."""
        own = mover.men.white[mover.rank] | mover.kings.white[rank]
        other = waiter.men.black[waiter.rank] | waiter.kings.black[other_rank]
        best, rested = -_WON, mover.kings.rested[rank]
        for move in range(mover.men.first[mover.rank], mover.men.first[mover.rank + 1]):
            if mover.men.path[move] & (own | other):
                continue
            if mover.men.rank[move] < 0:
                kings = mover.kings.white[rank] | waiter.kings.black[other_rank]
                kings |= mover.men.path[move]
                after, streaks = own ^ mover.men.moved[move], waiter.kings.black_streak[other_rank]
                reply, code = self._score(other, after, kings, streaks), CROWNING
            else:
                at = waiter.rank * mover.men.size + mover.men.rank[move]
                at = (at * mover.kings.size + rested) * waiter.kings.size + other_rank
                reply, code = self._entries[waiter.start + at] >> 2, MAN_MOVE
            best = max(best, self._measure.step(reply, code, counts))
        return best

    def _score(self, own: int, other: int, kings: int, streaks: int) -> int:
        """Of a position that is solved already, with Black to move."""
        entry: int = self._entries[self.places.place(own, other, kings, BLACK, streaks)]
        return entry >> 2

    def _list(self, mover: Side, rank: int, other_rank: int, score: int) -> None:
        plies = _WON - abs(score)
        self._used += 3
        self._links[self._used] = self._heads[plies]
        self._links[self._used + 1] = 2 * rank + (mover.work != 0)
        self._links[self._used + 2] = other_rank
        self._heads[plies] = self._used
        self._nearest, self._farthest = min(self._nearest, plies), max(self._farthest, plies)

    def _spread(self, waiter: Side, mover: Side, other_rank: int, rank: int, plies: int) -> None:
        """Score the positions from which a move by one of `mover`'s kings led to this one."""
        reply = self._work[2 * (waiter.work + rank * waiter.kings.size + other_rank)]
        if abs(reply) != _WON - plies:  # a shorter win has been found since it was listed
            return
        score = _WON - plies - 1 if reply < 0 else plies + 1 - _WON
        taken = mover.men.white[mover.rank] | mover.kings.white[rank]
        taken |= waiter.men.black[waiter.rank] | waiter.kings.black[other_rank]
        row = mover.work + other_rank * mover.kings.size
        for move in range(mover.kings.first_back[rank], mover.kings.first_back[rank + 1]):
            at = 2 * (row + mover.kings.rank_back[move])
            state = self._work[at + 1]
            if mover.kings.path_back[move] & taken or state < _OPEN:
                continue
            if score < 0:
                self._work[at + 1] = state - _OPEN
                if state >= 2 * _OPEN or self._work[at] >= 0:
                    continue
            elif score <= self._work[at]:
                continue
            best = max(self._work[at], self._measure.within(score, state % _OPEN))
            if score < 0 or best > self._work[at]:
                self._work[at] = best
                self._list(mover, mover.kings.rank_back[move], other_rank, best)

    def _finish(self, mover: Side, waiter: Side) -> None:
        at = mover.rank * waiter.men.size + waiter.rank
        at = mover.start + at * mover.kings.size * waiter.kings.size
        here = 2 * mover.work
        for other_rank in range(waiter.kings.size):
            for rank in range(mover.kings.size):
                score, state = self._work[here], self._work[here + 1]
                if state < 0:
                    entry = 4 * score - state
                else:
                    passed = self._work[
                        2 * (waiter.work + rank * waiter.kings.size + other_rank) + 1
                    ]
                    score = 0 if score < 0 and state >= _OPEN else score
                    entry = 4 * score + (_THREATENED if passed < 0 else _QUIET)
                self._changed |= self._entries[at] != entry
                self._entries[at] = entry
                at, here = at + 1, here + 2
