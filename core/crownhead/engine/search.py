"""One thread's principal-variation search. It runs without the GIL."""

from collections.abc import Sequence
from math import log

import cython

from crownhead.rules import History, Rules

if not cython.compiled:
    from crownhead.engine.bits import (
        CAPTURE,
        DECIDED,
        INFINITE,
        MAN,
        MAX_PLY,
        SIDE_SHIFT,
        STACK,
        WIN,
        count,
        ints,
        key_of,
        perf_counter,
        prefetch,
        shorts,
    )
    from crownhead.engine.draws import Referee
    from crownhead.engine.hashtable import HashTable
    from crownhead.engine.judge import Judge
    from crownhead.engine.movegen import Generator

    _UPPER, _LOWER = 1, 2  # an exact score is both bounds
    _TRIED = -1_000_000

TUNE = [1, 25, 12, 4, 20, 4, 40, 1, 20, 15, 2, 8, 12, 50, 50, 1, 1, 0, 0, 0]


class Stop:
    """A flag that ends a search. Any thread may set it."""

    def __init__(self) -> None:
        self.flag = 0

    def set(self) -> None:
        self.flag = 1

    def is_set(self) -> bool:
        return self.flag != 0


class Search:
    """The root is node 0 of `moves`. A move is known by its number among its position's moves."""

    def __init__(self, rules: Rules, table: HashTable) -> None:
        self.moves = Generator(rules, merge=True)
        self.referee = Referee(rules)
        self.judge = Judge(rules, self.referee.horizon)
        self.forget(table)
        self.selective = True
        """Whether unpromising moves get less depth."""
        self._stop = Stop()
        self._memory: list[object] = []
        self.order = ints(self._memory, STACK)
        """The root's moves, as nodes, best first."""
        self._ranks = ints(self._memory, STACK + 512)
        self._lines = ints(self._memory, (MAX_PLY + 2) * MAX_PLY)
        self._lengths = ints(self._memory, MAX_PLY + 2)
        self._reductions = ints(self._memory, 32 * 32)
        self.tune = ints(self._memory, 32)
        self.retune(TUNE)
        self.nodes = self.choices = self.score = 0

    def retune(self, values):
        for i, v in enumerate(values):
            self.tune[i] = v
        for depth in range(1, 32):
            for tried in range(1, 32):
                self._reductions[32 * depth + tried] = int(
                    values[13] / 100 + log(depth) * log(tried + 1) * values[14] / 100
                )

    def forget(self, table: HashTable) -> None:
        """Start afresh, with this hash table."""
        self.table = table
        self._learning: list[object] = []
        self._history = ints(self._learning, 512)
        self._replies = shorts(self._learning, 512 * 256)

    def begin(self, history: History, numbers: Sequence[int], stop: Stop) -> None:
        """Take up a position, in which only the moves with these numbers are to be tried."""
        own, other, kings, huffable, side = self.moves.layout.pack(history.position)
        self.moves.put(0, own, other, kings, huffable, side)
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
        self.nodes = 0

    def limit(self, nodes: int, deadline: float) -> None:
        """Stop at this many nodes since the start, or at this `perf_counter` time if not 0."""
        self._most_nodes, self._deadline = nodes, deadline
        self._next_look = 0
        self.stopped = False

    def line(self) -> list[int]:
        """The numbers of the moves in the line that `deepen` last found."""
        return [self._lines[ply] for ply in range(self._lengths[0])]

    def think(self, depth: int, place: int, guess: int) -> bool:
        """`deepen`, with the GIL released."""
        with cython.nogil:
            found = self.deepen(depth, place, guess)
        return found

    def deepen(self, depth: int, place: int, guess: int) -> bool:
        """Bring the best of the root's moves from `place` on to that place, and set `score`.

        Gives whether there is a new result, as there may be even if the search was stopped.
        """
        self._root_depth = depth
        self._lengths[0] = 0
        window = self.tune[12]
        alpha, beta = -INFINITE, INFINITE
        if depth > 3 and abs(guess) < DECIDED:
            alpha, beta = guess - window, guess + window
        while True:
            score = self._root(depth, place, alpha, beta)
            if self.stopped or alpha < score < beta:
                return self._lengths[0] > 0
            window = 2 * window if window < 2 * MAN else 2 * INFINITE
            if score <= alpha:
                alpha = max(score - window, -INFINITE)
            else:
                beta = min(score + window, INFINITE)

    def _root(self, depth: int, place: int, alpha: int, beta: int) -> int:
        best, first = -INFINITE, self._first_free
        for index in range(place, self.choices):
            child = self.order[index]
            score = alpha + 1
            if index > place:
                reduction = self.selective and depth > 2 and index > place + 1
                score = -self._search(child, first, 1, depth - 1 - reduction, -alpha - 1, -alpha, 0)
            if score > alpha:
                score = -self._search(child, first, 1, depth - 1, -beta, -alpha, 0)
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

    def _search(
        self, node: int, first: int, ply: int, depth: int, alpha: int, beta: int, barred: int
    ) -> int:
        """The node's score, or a bound on it. Nodes from `first` on are free for its moves.

        `barred` is a move (its number plus one) to leave out, to see if it is the only good one.
        """
        own, other, kings = self.moves.own[node], self.moves.other[node], self.moves.kings[node]
        huffable, code = self.moves.huffable[node], self.moves.code[node]
        side = code >> SIDE_SHIFT & 1
        key = key_of(own, other, kings, huffable, side)
        if depth > 0:
            prefetch(self.table.entries, key & self.table.mask)
        self._lengths[ply] = 0

        # 1. Draws by rule, though a win comes first.
        left = self.referee.enter(ply, key, code, own, other, kings)
        if left <= 0:
            self.nodes += 1
            return 0 if self.moves.count_moves(node, first) else ply - WIN
        if depth <= 0 or ply >= MAX_PLY - 1:
            return self._settle(node, first, ply, alpha, beta, left, self.tune[0])
        if self._out_of_time():
            return 0
        if alpha >= WIN - ply - 1:  # a shorter win is known
            return alpha

        # 2. The endgame tables and the hash table.
        quiet = not huffable and not self.moves.jumpers(own, other, kings, side)
        if quiet:
            if not self.moves.can_step(own, other, kings, side):
                return ply - WIN
            if count(own | other) <= self.judge.table_pieces:
                score = self.judge.known(own, other, kings, side, ply)
                if score != INFINITE:
                    return score
        wide = beta - alpha > 1
        entry = 0 if barred else self.table.find(key)
        hint, stored_depth, bound = entry >> 16 & 255, entry >> 24 & 127, entry >> 31 & 3
        stored = entry & 65535
        stored = _from_here(stored - 32768, -ply)
        if (
            not wide
            and stored_depth >= depth
            and left > depth
            and bound & (_LOWER if stored >= beta else _UPPER)
        ):
            return stored

        # 3. Give up early where a far shallower look is far above beta.
        static = INFINITE
        if self.selective and not wide and not barred and abs(beta) < DECIDED:
            if quiet and depth <= self.tune[3]:
                threatened = self.moves.jumpers(other, own, kings, 1 - side) != 0
                if not threatened:
                    static = self.judge.guess(own, other, kings, side, left)
                    if static - self.tune[1] - self.tune[2] * depth >= beta:
                        return (static + beta) >> 1
            margin = self.tune[4] + self.tune[5] * depth
            if depth >= 3 and not (
                bound & _UPPER and stored < beta + margin and 2 * stored_depth >= depth
            ):
                score = self._search(
                    node,
                    first,
                    ply,
                    depth * self.tune[6] // 100,
                    beta + margin - 1,
                    beta + margin,
                    0,
                )
                if score >= beta + margin:
                    return score - margin if score < DECIDED else score
        if self.tune[7] and self.selective and not hint and depth >= 4 and quiet and not barred:
            depth -= 1

        # 4. Try the moves, likeliest first.
        end = self.moves.expand(node, first)
        if end == first:
            return ply - WIN
        self._rank(node, first, end, hint)
        best, best_node, tried = -INFINITE, 0, 0
        for _ in range(end - first):
            child = self._next(first, end)
            if child - first + 1 == barred:
                continue
            next_depth, reduction = depth - 1, 0
            if end - first == 1:
                next_depth = depth if not quiet or self.tune[15] else depth - 1
            elif tried and self.selective:
                if quiet or self.tune[16]:
                    reduction = self._reductions[32 * min(depth, 31) + min(tried, 31)] - wide
                    reduction = max(0, min(reduction, depth - 1 - self.tune[17]))
                if (
                    depth <= self.tune[10]
                    and static + self.tune[8] + self.tune[9] * depth <= alpha
                    and best > -DECIDED
                    and not self.moves.jumpers(
                        other, self.moves.other[child], self.moves.kings[child], 1 - side
                    )
                ):
                    self._ranks[child] = _TRIED - 1
                    continue
            elif (
                self.selective
                and depth >= self.tune[11]
                and child - first + 1 == hint
                and bound & _LOWER
                and stored_depth >= depth - 3
                and abs(stored) < DECIDED
                and ply < 2 * self._root_depth
            ):
                margin = stored - 10 - depth
                if self._search(node, end, ply, depth // 2 - 1, margin - 1, margin, hint) < margin:
                    next_depth = depth

            score = alpha + 1
            if reduction:
                score = -self._search(
                    child, end, ply + 1, next_depth - reduction, -alpha - 1, -alpha, 0
                )
            if score > alpha and (tried or not wide):
                score = -self._search(child, end, ply + 1, next_depth, -alpha - 1, -alpha, 0)
            if score > alpha and wide:
                score = -self._search(child, end, ply + 1, next_depth, -beta, -alpha, 0)
            if self.stopped:
                return 0
            tried += 1
            if tried == 1 and score < beta and depth > 2:
                self._fetch_ahead(first, end)
            best = max(best, score)
            if score > alpha:
                alpha, best_node = score, child
                if wide:
                    self._extend_line(ply, child - first)
                if score >= beta:
                    break

        # 5. Remember.
        if barred:
            return best
        if best_node and quiet and end - first > 1:
            self._learn(node, first, end, best_node, depth)
        bound = _LOWER if best >= beta else _UPPER | _LOWER if best_node else _UPPER
        hint = best_node - first + 1 if best_node else 0
        self.table.keep(key, hint, depth, bound, _from_here(best, ply))
        return best

    def _settle(
        self, node: int, first: int, ply: int, alpha: int, beta: int, left: int, wary: bool
    ) -> int:
        """Play out the captures, so that only quiet positions are judged.

        While `wary`, a side that is threatened with a capture gets one move to answer it.
        """
        if self._out_of_time():
            return 0
        own, other, kings = self.moves.own[node], self.moves.other[node], self.moves.kings[node]
        side = self.moves.code[node] >> SIDE_SHIFT & 1
        jumpers = self.moves.jumpers(own, other, kings, side)
        best, wanted = -INFINITE, CAPTURE
        if not jumpers and not self.moves.huffable[node]:
            if not self.moves.can_step(own, other, kings, side):
                return ply - WIN
            if count(own | other) <= self.judge.table_pieces:
                score = self.judge.known(own, other, kings, side, ply)
                if score != INFINITE:
                    return score
            if not (wary and self.moves.jumpers(other, own, kings, 1 - side)):
                return self.judge.guess(own, other, kings, side, left)
            wanted, wary = -1, False
        elif not self.moves.compulsory and self.moves.can_step(own, other, kings, side):
            best = self.judge.guess(own, other, kings, side, left)
            if jumpers and self.moves.huffing:
                best -= MAN
            if best >= beta:
                return best

        end = self.moves.expand(node, first)
        if end == first:
            return ply - WIN
        self._rank(node, first, end, 0)
        for _ in range(end - first):
            child = self._next(first, end)
            if not self.moves.code[child] & wanted:
                break
            later = self.referee.horizon if wanted == CAPTURE else left
            score = -self._settle(child, end, ply + 1, -beta, -max(alpha, best), later, wary)
            best = max(best, score)
            if best >= beta or self.stopped:
                break
        return best

    def _out_of_time(self) -> bool:
        """Counts a node, and now and then looks at the limits."""
        self.nodes += 1
        if self.nodes >= self._next_look:
            self.stopped = (
                self.stopped
                or self._stop.flag != 0
                or self.nodes >= self._most_nodes
                or (self._deadline != 0 and perf_counter() >= self._deadline)
            )
            self._next_look = min(self.nodes + (512 if cython.compiled else 8), self._most_nodes)
        return self.stopped

    def _rank(self, node: int, first: int, end: int, hint: int) -> None:
        """The hash table's move, then the biggest captures, then what has worked before."""
        replies = 256 * _slot(self.moves.code[node])
        for child in range(first, end):
            code = self.moves.code[child]
            if code & CAPTURE:
                taken = self.moves.other[node] ^ self.moves.own[child]
                self._ranks[child] = (
                    100_000 + 2 * count(taken) + count(taken & self.moves.kings[node])
                )
            else:
                slot = _slot(code)
                self._ranks[child] = self._history[slot] + self._replies[replies + (slot & 255)]
        if 0 < hint <= end - first:
            self._ranks[first + hint - 1] = -_TRIED

    def _fetch_ahead(self, first: int, end: int) -> None:
        """Once the first move has failed all will probably be tried, so send for their entries."""
        side = self.moves.code[first] >> SIDE_SHIFT & 1
        for child in range(first, end):
            own, other = self.moves.own[child], self.moves.other[child]
            key = key_of(own, other, self.moves.kings[child], self.moves.huffable[child], side)
            prefetch(self.table.entries, key & self.table.mask)

    def _next(self, first: int, end: int) -> int:
        best, rank = first, self._ranks[first]
        for child in range(first + 1, end):
            best = child if self._ranks[child] > rank else best
            rank = max(rank, self._ranks[child])
        self._ranks[best] = _TRIED
        return best

    def _learn(self, node: int, first: int, end: int, best: int, depth: int) -> None:
        """Favour the best move from now on, at the cost of those that were tried in vain."""
        replies = 256 * _slot(self.moves.code[node])
        size = min(96 * depth, 1200)
        for child in range(first, end):
            if self._ranks[child] == _TRIED:
                slot = _slot(self.moves.code[child])
                goal = 8192 if child == best else -8192
                self._history[slot] += (goal - self._history[slot]) * size >> 13
                reply = replies + (slot & 255)
                self._replies[reply] += (goal - self._replies[reply]) * size >> 12

    def _extend_line(self, ply: int, number: int) -> None:
        here, length = ply * MAX_PLY, self._lengths[ply + 1]
        self._lines[here] = number
        for later in range(length):
            self._lines[here + 1 + later] = self._lines[here + MAX_PLY + later]
        self._lengths[ply] = length + 1


def _slot(code: int) -> int:
    """A number under 512 for a move's side, end and direction."""
    start, end = code & 63, code >> 6 & 63
    return code >> 4 & 0x1FC | (start ^ end) & 1 | (2 if end > start else 0)


def _from_here(score: int, plies: int) -> int:
    """A win is stored by its distance from its own position, not from the root."""
    return score + plies if score >= DECIDED else score - plies if score <= -DECIDED else score
