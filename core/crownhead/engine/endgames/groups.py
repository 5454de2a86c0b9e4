"""Every way for some of a side's pieces to stand, with their plain moves: the solver's map."""

from itertools import combinations

import cython

from crownhead.rules import mask_of

if not cython.compiled:
    from crownhead.engine.endgames.places import Places
    from crownhead.engine.moves.bits import BLACK, STREAK_SHIFT, WHITE, bit, ints, lowest, words
    from crownhead.engine.moves.generator import Generator


class Group:
    """So many men, or kings with one of so many streaks, by rank. The moves are White's.

    Those from a rank run from `first[rank]` to `first[rank + 1]`. `first_back` does the same for
    the moves that lead to a rank of kings.
    """

    def __init__(
        self, places: Places, moves: Generator, pieces: int, king: bool, states: int
    ) -> None:
        self._memory: list[object] = []
        self._place(places, pieces, king, states)
        self._link(places, moves, pieces, king, states)
        if king:
            self._link_back()

    def _place(self, places: Places, pieces: int, king: bool, states: int) -> None:
        squares = places.squares_for(king)
        masks = list(map(mask_of, combinations(places.bits[:squares], pieces)))
        self.size = len(masks) * states
        self.white, self.black = words(self._memory, self.size), words(self._memory, self.size)
        self.black_streak = words(self._memory, self.size)
        self.rested = ints(self._memory, self.size)  # the rank of the same with no streak
        for mask in masks:
            for state in range(states):
                self.white[places.rank(mask, WHITE) * states + state] = mask
        for chosen in combinations(places.bits[::-1][:squares], pieces):
            rested = places.rank(mask_of(chosen), BLACK) * states
            for state in range(states):
                self.black[rested + state], self.rested[rested + state] = mask_of(chosen), rested
                if state:
                    nth, moves = divmod(state - 1, places.longest_streak)
                    self.black_streak[rested + state] = (
                        moves + 1 << 6 | chosen[nth]
                    ) << STREAK_SHIFT

    def _link(self, places: Places, moves: Generator, pieces: int, king: bool, states: int) -> None:
        squares = places.bits[: places.squares_for(king)]
        paths = {start: _paths(moves, start, king) for start in squares}
        most = self.size * pieces * max(map(len, paths.values())) + 1
        self.first = ints(self._memory, self.size + 1)
        self.path = words(self._memory, most)  # the squares that must be empty
        self.moved = words(self._memory, most)  # the start and the end
        self.rank = ints(self._memory, most)  # afterwards; -1 for a crowning
        move = 0
        for rank in range(self.size):
            rest = self.white[rank]
            for nth in range(pieces):
                made = rank % states - nth * places.longest_streak
                streak = made + 1 if 0 < made <= places.longest_streak else 1
                resting = states > 1 and streak > places.longest_streak
                for end, path in () if resting else paths[lowest(rest)]:
                    self.path[move], self.moved[move] = path, bit(lowest(rest)) | end
                    after = self.white[rank] ^ self.moved[move]
                    self.rank[move] = places.rank(after, WHITE) * states
                    if states > 1:
                        self.rank[move] += places.state(after, streak << 6 | lowest(end), WHITE)
                    if not king and moves.far_row[WHITE] & end:
                        self.rank[move] = -1
                    move += not path & self.white[rank]
                rest &= rest - 1
            self.first[rank + 1] = move

    def _link_back(self) -> None:
        total = self.first[self.size]
        self.first_back = ints(self._memory, self.size + 2)
        self.path_back = words(self._memory, total + 1)
        self.rank_back = ints(self._memory, total + 1)
        # A counting sort, which leaves each rank's end one place on, where the next one starts.
        for move in range(total):
            self.first_back[self.rank[move] + 2] += 1
        for rank in range(self.size):
            self.first_back[rank + 2] += self.first_back[rank + 1]
        for rank in range(self.size):
            for move in range(self.first[rank], self.first[rank + 1]):
                slot = self.first_back[self.rank[move] + 1]
                self.first_back[self.rank[move] + 1] += 1
                self.path_back[slot] = self.path[move] ^ self.moved[move]
                self.rank_back[slot] = rank


def _paths(moves: Generator, start: int, king: bool) -> list[tuple[int, int]]:
    """Where a lone White piece can go, each with the squares that must be empty for it."""
    layout, found = moves.layout, []
    for move, _ in moves.successors((bit(start), 0, bit(start) * king, WHITE, 0, 0)):
        passed = moves.rules.board.between(move.start, move.end) or ()
        found.append((1 << layout.bits[move.end], layout.spread(mask_of([*passed, move.end]))))
    return found
