"""The directions of any board, as shifts of the engine's word, and what they tell of a position.

Where all are diagonal, the hottest callers spell the four shifts out instead, for speed.
"""

from itertools import product

import cython

from crownhead.engine.moves.layout import COLORS, layout_of
from crownhead.rules import Rules, mask_of

if not cython.compiled:
    from crownhead.engine.moves.bits import bit, count, ints, lowest, shifted, words


class Ways:
    """A way is a direction's number: first those up the word, and then their opposites.

    A set of ways has a bit for each.
    """

    def __init__(self, rules: Rules) -> None:
        board, layout = rules.board, layout_of(rules.board)
        bits = {place: index for index, place in layout.places.items()}
        found = []
        for across, rise in board.jumps:
            steps = {}
            for (file, rank), index in bits.items():
                if (file + across, rank + rise) in bits:
                    steps[index] = bits[file + across, rank + rise] - index
            shift = max(steps.values())
            found.append((shift < 0, abs(shift), shift, mask_of(steps), (across, rise)))
        found.sort()

        self.number = len(found)
        self.board = mask_of(layout.places)
        self._flying, self._men_take_kings = rules.flying_kings, rules.men_capture_kings
        self._memory: list[object] = []
        self.shift = ints(self._memory, self.number)
        self.inner = words(self._memory, self.number)  # the squares that have a next one
        self.opposite = ints(self._memory, self.number)
        self.man_steps, self.man_jumps = ints(self._memory, 2), ints(self._memory, 2)  # by side
        self.king_steps = self.sideways = 0
        for way in range(self.number):
            _, _, self.shift[way], self.inner[way], direction = found[way]
            self.opposite[way] = (way + self.number // 2) % self.number
            self.king_steps |= (direction in board.steps) << way
            self.sideways |= (direction[1] == 0) << way
            for side, color in COLORS.items():
                ahead = not color.retreats(direction)
                self.man_steps[side] |= (ahead and direction in board.steps) << way
                self.man_jumps[side] |= (ahead or rules.men_capture_backward) << way

        # The neighbours that have a square behind them: for each side's men, and for kings.
        self._hurdles = words(self._memory, 3 * 64)
        for kind, ways in enumerate([self.man_jumps[0], self.man_jumps[1], -1]):
            for index, way in product(layout.places, range(self.number)):
                if ways >> way & 1:
                    self._hurdles[64 * kind + index] |= self.next(bit(index), way) & self.inner[way]

    def next(self, pieces: int, way: int) -> int:
        return shifted(pieces & self.inner[way], self.shift[way])

    def slide(self, pieces: int, way: int, empty: int) -> int:
        """The empty squares that these pieces reach by going one way."""
        reached = front = self.next(pieces, way) & empty
        while front:
            front = self.next(front, way) & empty
            reached |= front
        return reached

    def jumpers(self, own: int, other: int, kings: int, side: int) -> int:
        """The pieces of `own` that can jump."""
        empty, found = self.board & ~(own | other), 0
        prey = other if self._men_take_kings else other & ~kings
        kings &= own
        for way in range(self.number):
            back = self.opposite[way]
            victims = self.next(empty, back) & other
            if self.man_jumps[side] >> way & 1:
                found |= self.next(victims & prey, back) & own
            if kings:
                if self._flying:
                    victims |= self.slide(victims, back, empty)
                found |= self.next(victims, back) & kings
        return found

    def victims(self, at: int, king: bool, side: int, prey: int, empty: int) -> int:
        """What a man or a short king could jump from that bit."""
        near: int = self._hurdles[64 * (2 if king else side) + at] & prey
        found = near
        while near:
            index = lowest(near)
            near &= near - 1
            found ^= 0 if empty & bit(2 * index - at) else bit(index)
        return found

    def steps(self, own: int, other: int, kings: int, side: int) -> int:
        """How many plain moves there are, if no king has to rest."""
        empty, total = self.board & ~(own | other), 0
        for way in range(self.number):
            ends = self.next(self._stepping(own, kings, side, way), way) & empty
            if self._flying and own & kings and self.king_steps >> way & 1:
                ends |= self.slide(own & kings, way, empty)
            total += count(ends)
        return total

    def exposed(self, own: int, other: int, kings: int, side: int) -> int:
        """The squares on which a piece of `own` could be jumped."""
        empty, found = self.board & ~(own | other), 0
        for way in range(self.number):
            hunters = self._jumping(other, kings, 1 - side, way)
            if self._flying and other & kings:
                hunters |= self.slide(other & kings, way, empty)
            found |= self.next(hunters, way) & self.next(empty, self.opposite[way])
        return found

    def safe_steps(self, own: int, other: int, kings: int, side: int, exposed: int) -> int:
        """The squares one step away that are not `exposed`, nor face a piece that could jump."""
        found = 0
        for way in range(self.number):
            back = self.opposite[way]
            facing = self.next(self._jumping(other, kings, 1 - side, back), back)
            found |= self.next(self._stepping(own, kings, side, way), way) & ~facing
        return found & ~(own | other | exposed)

    def _stepping(self, pieces: int, kings: int, side: int, way: int) -> int:
        if self.man_steps[side] >> way & 1:
            return pieces
        return pieces & kings if self.king_steps >> way & 1 else 0

    def _jumping(self, pieces: int, kings: int, side: int, way: int) -> int:
        return pieces if self.man_jumps[side] >> way & 1 else pieces & kings
