"""One thread's principal-variation search. It runs without the GIL."""

from collections.abc import Sequence
from math import log

import cython

from crownhead.rules import History, Rules

if not cython.compiled:
    from crownhead.engine.evaluation.judge import Judge
    from crownhead.engine.moves.bits import (
        CAPTURE,
        DECIDED,
        INFINITE,
        JUMP,
        MAN,
        MAX_PLY,
        SIDE_SHIFT,
        STACK,
        WIN,
        count,
        ints,
        key_of,
        marks_of,
        perf_counter,
        prefetch,
    )
    from crownhead.engine.moves.generator import Generator
    from crownhead.engine.search.draws import Referee
    from crownhead.engine.search.hashtable import HashTable
    from crownhead.engine.search.ordering import Ordering

_UPPER, _LOWER = 1, 2  # an exact score is both bounds
_WINDOW = 8  # on each side of the score that the last depth gave
_NODES_A_LOOK = 512 if cython.compiled else 8  # at the clock and the stop flag

# Each way of pruning has the depths where it applies, and a margin that grows by the ply.
_STANDING_DEPTH, _STANDING_MARGIN, _STANDING_A_PLY = 5, 6, 6
_FUTILE_DEPTH, _FUTILE_MARGIN, _FUTILE_A_PLY = 4, 30, 14
_TRIAL_DEPTH, _TRIAL_MARGIN, _TRIAL_A_PLY = 3, 12, 3
_UNHINTED_DEPTH = 4


class Stop:
    """A flag that ends a search. Any thread may set it."""

    def __init__(self) -> None:
        self.flag = 0

    def set(self) -> None:
        self.flag = 1

    def is_set(self) -> bool:
        return self.flag != 0


class Search:
    """The root is node 0 of `moves`. A move is known by its number among its position's moves.

    Throughout, `first` is the lowest node that is free for a position's children.
    """

    def __init__(self, rules: Rules, table: HashTable) -> None:
        self.moves = Generator(rules, merge=True)
        self.referee = Referee(rules)
        self.judge = Judge(rules, self.referee.horizon)
        self.forget(table)
        self.nodes = self.choices = self.score = 0
        self._stop = Stop()
        self._trying_a_capture = False
        self._memory: list[object] = []
        self.order = ints(self._memory, STACK + 512)  # the root's children, best first
        self._lines = ints(self._memory, (MAX_PLY + 2) * MAX_PLY)  # the best play from each ply
        self._lengths = ints(self._memory, MAX_PLY + 2)
        self._reductions = ints(self._memory, 32 * 32)
        for depth in range(1, 32):
            for tried in range(1, 32):
                self._reductions[32 * depth + tried] = round(0.64 * log(depth) * log(tried + 1))

    def forget(self, table: HashTable) -> None:
        """Start afresh, with this hash table."""
        self.table = table
        self._ordering = Ordering(self.moves)

    def begin(self, history: History, numbers: Sequence[int], stop: Stop) -> None:
        """Take up a position, in which only the moves with these numbers are to be tried."""
        self.moves.set_up(self.moves.layout.pack(history.position))
        self.referee.follow(history)
        self._stop = stop
        self.expand_root()
        self.choices = len(numbers)
        for place, number in enumerate(numbers):
            self.order[place] = number + 1

    def expand_root(self) -> None:
        self._first_free = self.moves.expand(0, 1)
        self.choices = self._first_free - 1
        for place in range(self.choices):
            self.order[place] = place + 1
        self.nodes = self._rival_nodes = 0

    def limit(self, nodes: int, deadline: float) -> None:
        """Stop at this many nodes since the start, or at this `perf_counter` time if not 0."""
        self._most_nodes, self._deadline = nodes, deadline
        self._next_look = 0
        self.stopped = False

    def line(self) -> list[int]:
        """The numbers of the moves in the line that `deepen` last found."""
        return [self._lines[ply] for ply in range(self._lengths[0])]

    def contest(self) -> float:
        """The share of the nodes that went to moves other than the best of the moment."""
        return float(self._rival_nodes) / max(self.nodes, 1)

    def think(self, depth: int, place: int, guess: int) -> bool:
        """`deepen`, with the GIL released."""
        with cython.nogil:
            found = self.deepen(depth, place, guess)
        return bool(found)

    def deepen(self, depth: int, place: int, guess: int) -> bool:
        """Bring the best of the root's moves from `place` on to that place, and set `score`.

        Gives whether there is a new result, as there may be even if the search was stopped.
        """
        self._lengths[0] = 0
        alpha, beta, window = -INFINITE, INFINITE, _WINDOW
        if depth > 3 and abs(guess) < DECIDED:
            alpha, beta = guess - window, guess + window
        while True:
            score = self._root(depth, place, alpha, beta)
            if self.stopped or alpha < score < beta:
                length: int = self._lengths[0]
                return length > 0
            window = 2 * window if window < 2 * MAN else 2 * INFINITE
            if score <= alpha:
                alpha = max(score - window, -INFINITE)
            else:
                beta = min(score + window, INFINITE)

    def _root(self, depth: int, place: int, alpha: int, beta: int) -> int:
        best = -INFINITE
        for index in range(place, self.choices):
            child, reduction = self.order[index], 1 if depth > 2 and index > place + 1 else 0
            before = self.nodes
            score = self._try(
                child, self._first_free, 1, depth - 1, reduction, alpha, beta, index == place
            )
            if index > place:
                self._rival_nodes += self.nodes - before
            if self.stopped:
                break
            best = max(best, score)
            if score > alpha:
                self.score = alpha = score
                self._extend_line(0, child - 1)
                for later in range(index, place, -1):
                    self.order[later] = self.order[later - 1]
                self.order[place] = child
                if score >= beta:
                    break
        return best

    def _search(self, node: int, first: int, ply: int, depth: int, alpha: int, beta: int) -> int:
        """The node's score if it lies between alpha and beta, or else a bound on it."""
        own, other, kings = self.moves.own[node], self.moves.other[node], self.moves.kings[node]
        huffable, code = self.moves.huffable[node], self.moves.code[node]
        side = code >> SIDE_SHIFT & 1
        streaks = self.moves.streaks[node]
        key = key_of(own, other, kings, marks_of(huffable, streaks), side)
        if depth > 0:
            prefetch(self.table.entries, key & self.table.mask)
        prefetch(self.judge.recent, key & self.judge.recent_mask)
        self._lengths[ply] = 0

        # 1. The end of the game. A win comes before a draw by rule.
        left = self.referee.enter(ply, key, code, own, other, kings)
        if left <= 0:
            self.nodes += 1
            return 0 if self.moves.expand(node, first) > first else self._stuck(ply)
        if depth <= 0 or ply >= MAX_PLY - 1:
            return self._settle(node, first, ply, alpha, beta, left, self.judge.misses_threats)
        if self._out_of_time() or alpha >= WIN - ply - (
            self.moves.goal > 0
        ):  # a shorter win is known
            return alpha
        quiet = not huffable and not self.moves.jumpers(own, other, kings, side)
        score = self._certain(own, other, kings, side, streaks, ply) if quiet else INFINITE
        if score != INFINITE:
            return score

        # 2. An earlier search of this position, unless the move count may have changed things.
        wide = beta - alpha > 1
        entry = self.table.find(key)
        stored, hint = entry & 65535, entry >> 16 & 255
        stored_depth, bound = entry >> 24 & 127, entry >> 31 & 3
        stored = _from_here(stored - 32768, -ply)
        needed = _LOWER if stored >= beta else _UPPER
        if not wide and stored_depth >= depth and left > depth and bound & needed:
            return stored

        # 3. Stop if the position is far above beta as it stands, or in a much shallower trial.
        standing = INFINITE
        if not wide and abs(beta) < DECIDED:
            if quiet and not self.moves.jumpers(other, own, kings, 1 - side):
                standing = self.judge.guess(own, other, kings, side, streaks, left)
                margin = _STANDING_MARGIN + _STANDING_A_PLY * depth
                if depth <= _STANDING_DEPTH and standing - margin >= beta:
                    return standing + beta >> 1
            margin = _TRIAL_MARGIN + _TRIAL_A_PLY * depth
            bar = beta + margin
            failed = bound & _UPPER != 0 and stored < bar and 2 * stored_depth >= depth
            if depth >= _TRIAL_DEPTH and standing >= bar and not failed:
                score = self._trial(node, first, ply, depth, bar, quiet)
                if score >= bar:
                    return score - margin if score < DECIDED else score

        # 4. A position that earlier searches found no move for is probably of little account.
        if quiet and not hint and depth >= _UNHINTED_DEPTH:
            depth -= 1
        return self._try_moves(node, first, ply, depth, alpha, beta, key, hint, standing)

    def _trial(self, node: int, first: int, ply: int, depth: int, bar: int, quiet: bool) -> int:
        """A shallow search for whether the score reaches the bar.

        A side that has to capture may be walking into a combination. So its trial is deeper, and
        has none such inside it: each further sacrifice would halve the depth again.
        """
        if quiet:
            return self._search(node, first, ply, 3 * depth // 10, bar - 1, bar)
        if self._trying_a_capture:
            return -INFINITE
        self._trying_a_capture = True
        score = self._search(node, first, ply, depth // 2, bar - 1, bar)
        self._trying_a_capture = False
        return score

    def _try_moves(
        self,
        node: int,
        first: int,
        ply: int,
        depth: int,
        alpha: int,
        beta: int,
        key: int,
        hint: int,
        standing: int,
    ) -> int:
        """Search the moves, likeliest first, and keep what was found.

        `standing` is the node's own score, or INFINITE when there is none.
        """
        end = self.moves.expand(node, first)
        if end == first:
            return self._stuck(ply)
        self._ordering.rank(node, first, end, hint)
        wide = beta - alpha > 1
        below = depth if end - first == 1 else depth - 1  # a forced move costs no depth
        best, best_child, tried = -INFINITE, 0, 0
        for _ in range(end - first):
            child = self._ordering.next(first, end)
            reduction = 0
            if tried:
                if (
                    depth <= _FUTILE_DEPTH
                    and standing + _FUTILE_MARGIN + _FUTILE_A_PLY * depth <= alpha
                    and best > -DECIDED
                    and not self._offers_capture(child)
                ):
                    self._ordering.pass_over(child)
                    continue
                reduction = self._reduction(node, child, depth, tried, wide)

            score = self._try(child, end, ply + 1, below, reduction, alpha, beta, not tried)
            if self.stopped:
                return alpha
            best = max(best, score)
            if score > alpha:
                alpha, best_child = score, child
                if wide:
                    self._extend_line(ply, child - first)
                if score >= beta:
                    break
            if not tried and depth > 2:
                self._fetch_ahead(first, end)
            tried += 1

        if best_child and end - first > 1 and not self.moves.code[first] & CAPTURE:
            self._ordering.learn(node, first, end, best_child, depth)
        bound = _LOWER if best >= beta else _UPPER | _LOWER if best_child else _UPPER
        hint = best_child - first + 1 if best_child else 0
        self.table.keep(key, hint, depth, bound, _from_here(best, ply))
        return best

    def _try(
        self,
        child: int,
        first: int,
        ply: int,
        depth: int,
        reduction: int,
        alpha: int,
        beta: int,
        eldest: bool,
    ) -> int:
        """A move's score. All but the first must show, ever more dearly, that they beat alpha."""
        if reduction:
            score = -self._search(child, first, ply, depth - reduction, -alpha - 1, -alpha)
            if score <= alpha:
                return score
        if not eldest and beta - alpha > 1:
            score = -self._search(child, first, ply, depth, -alpha - 1, -alpha)
            if score <= alpha:
                return score
        return -self._search(child, first, ply, depth, -beta, -alpha)

    def _reduction(self, node: int, child: int, depth: int, tried: int, wide: bool) -> int:
        """Late moves get less depth: less still if they have done badly, or can be jumped.

        But a side that has just given a piece may mean to give another.
        """
        if depth == 1:
            return 0
        reduction: int = self._reductions[32 * min(depth, 31) + min(tried, 31)] - wide
        reduction -= self._ordering.promise()
        if not self.moves.code[child] & CAPTURE and self._offers_capture(child):
            reduction += -1 if self.moves.code[node] & CAPTURE else 1
        return max(0, min(reduction, depth - 1))

    def _settle(
        self, node: int, first: int, ply: int, alpha: int, beta: int, left: int, wary: bool
    ) -> int:
        """Play out the captures, so that only quiet positions are judged.

        While `wary`, a side that is threatened with a capture gets one move to answer it.
        """
        if self._out_of_time():
            return alpha
        own, other, kings = self.moves.own[node], self.moves.other[node], self.moves.kings[node]
        side, streaks = self.moves.code[node] >> SIDE_SHIFT & 1, self.moves.streaks[node]
        jumpers = self.moves.jumpers(own, other, kings, side)
        best, wanted = -INFINITE, CAPTURE
        if not jumpers and not self.moves.huffable[node]:
            score = self._certain(own, other, kings, side, streaks, ply)
            if score != INFINITE:
                return score
            if not (wary and self.moves.jumpers(other, own, kings, 1 - side)):
                return self.judge.guess(own, other, kings, side, streaks, left)
            wanted, wary = -1, False
        elif not self.moves.compulsory and self.moves.can_step(own, other, kings, side):
            best = self.judge.guess(own, other, kings, side, streaks, left)
            if jumpers and self.moves.huffing:
                best -= MAN * self.moves.goal
            if best >= beta:
                return best

        end = self.moves.expand(node, first)
        if end == first:
            return self._stuck(ply)
        if end - first > 1:
            self._ordering.rank(node, first, end, 0)
        if wanted == CAPTURE:
            left = self.referee.horizon
        for _ in range(end - first):
            child = self._ordering.next(first, end) if end - first > 1 else first
            if not self.moves.code[child] & wanted:
                break
            if self.moves.code[child] & (CAPTURE | JUMP) == CAPTURE and self.moves.own[child]:
                score = self._after_huffing(child)
            else:
                score = -self._settle(child, end, ply + 1, -beta, -max(alpha, best), left, wary)
            best = max(best, score)
            if best >= beta or self.stopped:
                break
        return best

    def _after_huffing(self, child: int) -> int:
        """A huff with a plain step is judged as it stands: there are too many to follow each."""
        own, other, kings = self.moves.own[child], self.moves.other[child], self.moves.kings[child]
        side, streaks = self.moves.code[child] >> SIDE_SHIFT & 1, self.moves.streaks[child]
        score = -self.judge.guess(own, other, kings, side, streaks, self.referee.horizon)
        if self.moves.huffable[child] or self._offers_capture(child):
            score -= MAN * self.moves.goal
        return score

    def _stuck(self, ply: int) -> int:
        """The score of a side that has no move."""
        return self.moves.goal * (ply - WIN)

    def _certain(self, own: int, other: int, kings: int, side: int, streaks: int, ply: int) -> int:
        """A quiet position's score if it is over already or in the tables, or else INFINITE."""
        if not self.moves.can_step(own, other, kings, side):
            return self._stuck(ply)
        if count(own | other) <= self.judge.table_pieces:
            return self.judge.known(own, other, kings, side, streaks, ply)
        return INFINITE

    def _offers_capture(self, child: int) -> bool:
        own, other, kings = self.moves.own[child], self.moves.other[child], self.moves.kings[child]
        return self.moves.jumpers(own, other, kings, self.moves.code[child] >> SIDE_SHIFT & 1) != 0

    def _out_of_time(self) -> bool:
        """Counts a node, and now and then looks at the limits."""
        self.nodes += 1
        if self.nodes >= self._next_look or self.moves.effort > _NODES_A_LOOK:
            self.moves.effort = 0
            self.stopped = (
                self.stopped
                or self._stop.flag != 0
                or self.nodes >= self._most_nodes
                or (self._deadline != 0 and perf_counter() >= self._deadline)
            )
            # The first nodes are slow: each may wait for a new page of hash, or of tables on disk.
            self._next_look = min(
                self.nodes + min(self.nodes >> 6, _NODES_A_LOOK), self._most_nodes
            )
        return self.stopped

    def _fetch_ahead(self, first: int, end: int) -> None:
        """Once the first move has failed all will probably be tried, so send for their entries."""
        side = self.moves.code[first] >> SIDE_SHIFT & 1
        for child in range(first, end):
            own, other = self.moves.own[child], self.moves.other[child]
            marks = marks_of(self.moves.huffable[child], self.moves.streaks[child])
            key = key_of(own, other, self.moves.kings[child], marks, side)
            prefetch(self.table.entries, key & self.table.mask)

    def _extend_line(self, ply: int, number: int) -> None:
        here, length = ply * MAX_PLY, self._lengths[ply + 1]
        self._lines[here] = number
        for later in range(length):
            self._lines[here + 1 + later] = self._lines[here + MAX_PLY + later]
        self._lengths[ply] = length + 1


def _from_here(score: int, plies: int) -> int:
    """A win is stored by its distance from its own position, not from the root."""
    return score + plies if score >= DECIDED else score - plies if score <= -DECIDED else score
