"""The fast move generator, for every rule set. rules/movegen.py is its plain twin."""

import cython

from crownhead.engine.moves.layout import Packed, layout_of
from crownhead.rules import Crowning, Duty, Move, Priority, Rules
from crownhead.rules.rules import MAN_WORTH, ONE_PIECE_EACH

if not cython.compiled:
    from crownhead.engine.moves.bits import (
        ALL,
        BLACK,
        CAPTURE,
        CROWNING,
        HUFF_SHIFT,
        JUMP,
        MAN_MOVE,
        SIDE_SHIFT,
        STACK,
        STREAK_SHIFT,
        WHITE,
        bit,
        count,
        ints,
        key_of,
        lowest,
        marks_of,
        mix,
        shifted,
        streak_of,
        words,
    )
    from crownhead.engine.moves.ways import Ways

COMPILED: bool = cython.compiled

# A jump's rank is one number, with a field this wide for each priority.
_RANK_BITS = {
    Priority.MOST_PIECES: 5,
    Priority.MOST_WORTH: 13,
    Priority.WITH_KING: 1,
    Priority.MOST_KINGS: 5,
    Priority.EARLIEST_KING: 26,
}


def _step(way: int) -> int:
    """The shift for each diagonal way: two up the board, then two down."""
    return 5 + way if way < 2 else -3 - way


def _slide(pieces: int, step: int, empty: int) -> int:
    """The empty squares that these pieces reach along a diagonal."""
    reached = front = shifted(pieces, step) & empty
    while front:
        front = shifted(front, step) & empty
        reached |= front
    return reached


class Generator:
    """A stack of positions, called nodes. Expanding one writes its successors further up.

    `own[node]` are the pieces of the side to move there, and `code[node]` tells of the move
    that led to it. With `merge`, jumps that differ only in their route count once. With
    `every_stop`, a flying king that goes straight on has a route for each square that it may
    pause on.
    """

    def __init__(self, rules: Rules, merge: bool = False, every_stop: bool = False) -> None:
        self.rules = rules
        self.layout = layout = layout_of(rules.board)
        self.merge, self._straight_once = merge, not every_stop
        self._memory: list[object] = []
        # One move's steps may run a little over the top.
        self.own = words(self._memory, STACK + 512)
        self.other = words(self._memory, STACK + 512)
        self.kings = words(self._memory, STACK + 512)
        self.huffable = words(self._memory, STACK + 512)
        self.streaks = words(self._memory, STACK + 512)  # all 0, unless the rules limit them
        self.code = ints(self._memory, STACK + 512)
        self.top = 0
        self.effort = 0
        """Counts the routes that have been followed: flying kings can have thousands."""
        self._trail = ints(self._memory, 64)
        self._latest = ints(self._memory, 4096)  # the last jump with each hash of its outcome
        self._earlier = ints(self._memory, STACK + 512)  # and the one before each
        self._routes: dict[int, tuple[tuple[int, ...], tuple[int, ...]]] = {}
        self._recording = False

        self.ways = Ways(rules)
        self.diagonal = rules.board.is_diagonal
        self.board = self.ways.board
        self.goal = -1 if rules.giveaway else 1
        """Turns the score of a side that has no move into what it is worth."""
        self.one_each_draws = ONE_PIECE_EACH in rules.move_limits
        self.far_row = words(self._memory, 2)
        self.far_row[WHITE] = layout.row(BLACK, 0)
        self.far_row[BLACK] = layout.row(WHITE, 0)
        self.compulsory = rules.duty is Duty.COMPULSORY
        self.huffing = rules.duty is Duty.HUFFING
        self.flying = rules.flying_kings
        self._backward = rules.men_capture_backward
        self._men_take_kings = rules.men_capture_kings
        self._stops_on_crowning = rules.crowning is Crowning.ENDS_MOVE
        self._crowns_in_passing = rules.crowning is Crowning.IN_PASSING
        self._stops_early, self._turns_back = rules.stops_early, rules.turns_back
        self._lands_behind, self._lifted = rules.lands_behind, ALL if rules.lifts_at_once else 0
        self._longest_streak = rules.longest_streak
        self._twin_hops = 3 if self.diagonal else 2  # the fewest with which two routes end alike

        weights, weight = dict.fromkeys(Priority, 0), bit(0)
        for priority in rules.priority[::-1]:
            weights[priority] = weight
            weight <<= _RANK_BITS[priority]
        self._per_piece = weights[Priority.MOST_PIECES] + weights[Priority.EARLIEST_KING]
        self._per_piece += weights[Priority.MOST_WORTH] * MAN_WORTH
        self._per_own_king = weights[Priority.WITH_KING]
        self._per_king = weights[Priority.MOST_KINGS]
        self._per_king += weights[Priority.MOST_WORTH] * (rules.king_worth - MAN_WORTH)
        self._per_early_king = weights[Priority.EARLIEST_KING]

    def successors(self, position: Packed) -> list[tuple[Move, Packed]]:
        """Each legal move and where it leads, in the order of `expand`."""
        self.set_up(position)
        self.record_routes(True)
        end = self.expand(0, 1)
        self.record_routes(False)
        return [(self.move(node), self._packed(node)) for node in range(1, end)]

    def _packed(self, node: int) -> Packed:
        own, other, kings = self.own[node], self.other[node], self.kings[node]
        side = self.code[node] >> SIDE_SHIFT & 1
        return own, other, kings, side, self.huffable[node], self.streaks[node]

    def set_up(self, position: Packed) -> None:
        """Make it node 0."""
        own, other, kings, side, huffable, streaks = position
        self.put(0, own, other, kings, side, streaks)
        self.huffable[0] = huffable

    def put(self, node: int, own: int, other: int, kings: int, side: int, streaks: int) -> None:
        self.own[node] = own
        self.other[node] = other
        self.kings[node] = kings
        self.huffable[node] = 0
        self.streaks[node] = streaks
        self.code[node] = side << SIDE_SHIFT

    def copy(self, node: int, source: int) -> None:
        own, other, kings = self.own[source], self.other[source], self.kings[source]
        self.put(node, own, other, kings, 0, self.streaks[source])
        self.huffable[node], self.code[node] = self.huffable[source], self.code[source]

    def key(self, node: int) -> int:
        own, other, kings = self.own[node], self.other[node], self.kings[node]
        marks = marks_of(self.huffable[node], self.streaks[node])
        return key_of(own, other, kings, marks, self.code[node] >> SIDE_SHIFT & 1)

    def expand(self, node: int, first: int) -> int:
        """Write a node's successors from `first` on. Gives the index after the last."""
        own, other, kings = self.own[node], self.other[node], self.kings[node]
        side = self.code[node] >> SIDE_SHIFT & 1
        self.top = first
        self._add_moves(own, other, kings, side, 0)
        huffable = self.huffable[node]
        while huffable:
            index = lowest(huffable)
            huffable &= huffable - 1
            huff = CAPTURE | index + 1 << HUFF_SHIFT
            if other != bit(index):
                self._add_moves(own, other ^ bit(index), kings & ~bit(index), side, huff)
            else:  # taking the last piece ends the game, with no move to follow
                self.put(self.top, 0, own, kings & own, 1 - side, 0)
                self.code[self.top] |= huff
                self.top += 1
        if self._longest_streak:
            self._count_streaks(node, first)
        return self.top

    def _count_streaks(self, node: int, first: int) -> None:
        """Give each successor its streaks, and drop the steps of a king that has to rest."""
        side, kings = self.code[node] >> SIDE_SHIFT & 1, self.kings[node]
        mine, theirs = streak_of(self.streaks[node], side), streak_of(self.streaks[node], 1 - side)
        if not kings:
            for child in range(first, self.top):
                self.streaks[child] = 0
            return
        counted = self.own[node] & kings if self.own[node] & ~kings else 0
        end, self.top = self.top, first
        for child in range(first, end):
            code, rivals, streaks = self.code[child], self.own[child], 0
            if counted & bit(code & 63) and not code & JUMP and rivals:
                moves = (mine >> 6) + 1 if mine & 63 == code & 63 else 1
                if moves > self._longest_streak:
                    continue
                streaks = (moves << 6 | code >> 6 & 63) << STREAK_SHIFT * side
            if rivals & bit(theirs & 63) and rivals & ~kings:
                streaks |= theirs << STREAK_SHIFT * (1 - side)
            if child != self.top:
                self.copy(self.top, child)
                if self._recording and code & JUMP:
                    with cython.gil:
                        self._routes[self.top] = self._routes[child]
            self.streaks[self.top] = streaks
            self.top += 1

    def jumpers(self, own: int, other: int, kings: int, side: int) -> int:
        """The pieces of `own` that can jump."""
        if not self.diagonal:
            return self.ways.jumpers(own, other, kings, side)
        empty = self.board & ~(own | other)
        prey = other if self._men_take_kings else other & ~kings
        up = (empty >> 5 & prey) >> 5 | (empty >> 6 & prey) >> 6
        down = (empty << 5 & prey) << 5 | (empty << 6 & prey) << 6
        found = own & (up | down if self._backward else up if side == WHITE else down)
        kings &= own
        if kings:
            for way in range(4):
                step = _step(way)
                victims = shifted(empty, step) & other
                if self.flying:
                    victims |= _slide(victims, step, empty)
                found |= shifted(victims, step) & kings
        return found

    def can_step(self, own: int, other: int, kings: int, side: int) -> bool:
        """A king that has to rest is counted too: only `expand` knows of that."""
        if not self.diagonal:
            return self.ways.steps(own, other, kings, side) != 0
        empty = self.board & ~(own | other)
        up, down = (own, own & kings) if side == WHITE else (own & kings, own)
        return (up << 5 | up << 6 | down >> 5 | down >> 6) & empty != 0

    def _add_moves(self, own: int, other: int, kings: int, side: int, huff: int) -> None:
        first = self.top
        if first > STACK:
            return
        jumpers = self.jumpers(own, other, kings, side)
        if jumpers:
            self._add_jumps(jumpers, own, other, kings, side, huff)
            if self.compulsory:
                return

        top = self.top
        empty = self.board & ~(own | other)
        men, code = own & ~kings, huff | 1 - side << SIDE_SHIFT
        if not self.diagonal:
            top = self._add_any_steps(own, other, kings, side, code)
        elif side == WHITE:
            top = self._add_steps(top, men << 5 & empty, 5, own, other, kings, code | MAN_MOVE)
            top = self._add_steps(top, men << 6 & empty, 6, own, other, kings, code | MAN_MOVE)
        else:
            top = self._add_steps(top, men >> 5 & empty, -5, own, other, kings, code | MAN_MOVE)
            top = self._add_steps(top, men >> 6 & empty, -6, own, other, kings, code | MAN_MOVE)
        if own & kings and self.diagonal:
            for way in range(4):
                distance = step = _step(way)
                ends = shifted(own & kings, step) & empty
                while ends:
                    top = self._add_steps(top, ends, distance, own, other, kings, code)
                    ends = shifted(ends, step) & empty if self.flying else 0
                    distance += step

        if jumpers and self.huffing:  # each step passes up these jumps
            jumpers = 0
            for node in range(first, self.top):
                jumpers |= bit(self.code[node] & 63)
            for node in range(self.top, top):
                moved = own ^ self.other[node]
                self.huffable[node] = jumpers ^ moved if jumpers & moved else jumpers
        self.top = top

    def _add_any_steps(self, own: int, other: int, kings: int, side: int, code: int) -> int:
        top, empty = self.top, self.board & ~(own | other)
        for way in range(self.ways.number):
            distance = step = self.ways.shift[way]
            if self.ways.man_steps[side] >> way & 1:
                first, ends = top, self._next(own & ~kings, way) & empty
                top = self._add_steps(top, ends, step, own, other, kings, code | MAN_MOVE)
                if self.ways.sideways >> way & 1:
                    for node in range(first, top):
                        self.code[node] ^= MAN_MOVE
            ends = self._next(own & kings, way) & empty if self.ways.king_steps >> way & 1 else 0
            while ends:
                top = self._add_steps(top, ends, distance, own, other, kings, code)
                ends = self._next(ends, way) & empty if self.flying else 0
                distance += step
        return top

    def _add_steps(
        self, top: int, ends: int, step: int, own: int, other: int, kings: int, code: int
    ) -> int:
        far_row = self.far_row[1 - (code >> SIDE_SHIFT & 1)]
        while ends:
            end = lowest(ends)
            ends &= ends - 1
            moved = bit(end) | bit(end - step)
            crowned = bit(end) & far_row if code & MAN_MOVE else 0
            self.own[top] = other
            self.other[top] = own ^ moved
            self.kings[top] = kings | crowned if code & MAN_MOVE else kings ^ moved
            self.huffable[top] = 0
            self.code[top] = code | end - step | end << 6 | (CROWNING if crowned else 0)
            top += 1
        return top

    def _next(self, pieces: int, way: int) -> int:
        """As `Ways.next`, which another module cannot have inline."""
        return shifted(pieces & self.ways.inner[way], self.ways.shift[way])

    def _add_jumps(
        self, jumpers: int, own: int, other: int, kings: int, side: int, huff: int
    ) -> None:
        self._own, self._other, self._kings = own, other, kings
        self._side, self._huff = side, huff
        self._first, self._best_rank = self.top, 0
        while jumpers:
            self._start = start = lowest(jumpers)
            jumpers &= jumpers - 1
            self._empty = self.board & ~(own | other) | bit(start)
            if not kings & bit(start):
                self._hop(start, False, 0, 0, 0)
            elif self.flying:
                self._fly(start, 0, 0, 0, self._per_own_king)
            else:
                self._hop(start, True, 0, 0, self._per_own_king)

    def _hop(self, at: int, king: bool, taken: int, hops: int, rank: int) -> bool:
        """Add the jumps by which a man or a short king goes on. Gives whether there are any.

        It can never land where its prey stood, so it does not matter when that is lifted.
        """
        prey = self._other ^ taken
        if not king and not self._men_take_kings:
            prey &= ~self._kings
        near = bit(at)
        if self.diagonal:
            victims = prey & (
                (near << 5 & self._empty >> 5 | near << 6 & self._empty >> 6)
                | (near >> 5 & self._empty << 5 | near >> 6 & self._empty << 6)
            )
            if not king and not self._backward:
                victims &= ~(near - 1) if self._side == WHITE else near - 1
        else:
            victims = self.ways.victims(at, king, self._side, prey, self._empty)
        found = victims != 0
        while victims:
            index = lowest(victims)
            victims &= victims - 1
            end = 2 * index - at
            self._trail[hops] = end | index << 6
            now_taken, now_rank = taken | bit(index), rank + self._worth(bit(index), hops)
            far = not king and self.far_row[self._side] & bit(end) != 0
            now_king = king or (far and self._crowns_in_passing)
            if far and self._stops_on_crowning:
                goes_on = False
            elif now_king and self.flying:
                goes_on = self._fly(end, 0, now_taken, hops + 1, now_rank)
            else:
                goes_on = self._hop(end, now_king, now_taken, hops + 1, now_rank)
            if not goes_on or self._stops_early:
                self._finish_jump(end, king or far, now_taken, hops + 1, now_rank)
        return found

    def _fly(self, at: int, barred: int, taken: int, hops: int, rank: int) -> bool:
        """Like `_hop`, for a flying king that may go any way but the barred ones."""
        found, empty = False, self._empty | taken & self._lifted
        for way in range(self.ways.number):
            victim = self._next(bit(at), way)
            while victim & empty:
                victim = self._next(victim, way)
            victim &= self._other ^ taken
            if barred >> way & 1 or not self._next(victim, way) & empty:
                continue
            found = True
            index, step = lowest(victim), self.ways.shift[way]
            now_rank = rank + self._worth(victim, hops)
            landings = 1 if self._lands_behind else count(self.ways.slide(victim, way, empty))
            goes_on, now_barred = False, 0 if self._turns_back else 1 << self.ways.opposite[way]
            for distance in range(1, landings + 1):
                end = index + distance * step
                self._trail[hops] = end | index << 6
                if self._fly(end, now_barred, taken | victim, hops + 1, now_rank):
                    goes_on = True
                now_barred |= self._straight_once << way  # the first landing stands for the rest
            if not goes_on or self._stops_early:
                for distance in range(1, landings + 1):
                    end = index + distance * step
                    self._trail[hops] = end | index << 6
                    self._finish_jump(end, True, taken | victim, hops + 1, now_rank)
        return found

    def _worth(self, victim: int, hops: int) -> int:
        """What one more capture adds to a jump's rank."""
        if victim & self._kings:
            return self._per_piece + self._per_king + (self._per_early_king << 25 - hops)
        return self._per_piece

    def _finish_jump(self, end: int, king: bool, taken: int, hops: int, rank: int) -> None:
        self.effort += 1
        if rank > self._best_rank:
            self._best_rank, self.top = rank, self._first
        top, start = self.top, self._start
        if rank < self._best_rank or top > STACK:
            return
        code = self._huff | CAPTURE | JUMP | start | end << 6 | 1 - self._side << SIDE_SHIFT
        if not self._kings & bit(start):
            code |= MAN_MOVE | (CROWNING if king else 0)
        left = self._other ^ taken
        if self.merge and hops >= self._twin_hops and self._is_known(code, left):
            return
        self.own[top] = left
        self.other[top] = self._own ^ bit(start) | bit(end)
        self.kings[top] = self._kings & ~(taken | bit(start)) | (bit(end) if king else 0)
        self.huffable[top] = 0
        self.code[top] = code
        if self._recording:
            with cython.gil:
                self._record_route(hops)
        self.top = top + 1

    def _is_known(self, code: int, left: int) -> bool:
        """Whether another route ends alike. If none does, this one is noted as node `top`.

        The chains are never cleared: a stale link leads to a node that differs, or out of range.
        """
        slot = mix(left + code) & 4095
        node = latest = self._latest[slot] if self._latest[slot] < self.top else -1
        while node >= self._first:
            if self.code[node] == code and self.own[node] == left:
                return True
            node = self._earlier[node] if self._earlier[node] < node else -1
        self._earlier[self.top], self._latest[slot] = latest, self.top
        return False

    def record_routes(self, on: bool) -> None:
        """While this is on, `expand` keeps what `move` needs, and takes the GIL to do so."""
        self._recording = on

    def _record_route(self, hops: int) -> None:
        squares = self.layout.squares
        route, captures = [squares[self._start]], []
        for hop in range(hops):
            route.append(squares[self._trail[hop] & 63])
            captures.append(squares[self._trail[hop] >> 6])
        self._routes[self.top] = tuple(route), tuple(captures)

    def move(self, node: int) -> Move:
        """The move that led to a node which was made while routes were recorded."""
        squares, code = self.layout.squares, self.code[node]
        huff = squares[(code >> HUFF_SHIFT) - 1] if code >> HUFF_SHIFT else None
        if code & JUMP:
            route, captures = self._routes[node]
            return Move(route, captures, huff)
        if code & 0xFFF == 0:
            return Move((), (), huff)
        return Move((squares[code & 63], squares[code >> 6 & 63]), (), huff)
