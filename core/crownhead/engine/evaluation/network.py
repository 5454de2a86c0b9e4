"""The learned evaluation: a small network in 16-bit integers.

    inputs → sums, clipped to 0..1 → products of pairs → 16 rectified units → a score

The inputs are bits, seen from the mover's side. The sums are kept from one position to the next,
so only the inputs that differ cost anything. They come in blocks of 192, as many as a CPU's vector
registers hold, and the two halves of a block make the pairs.
"""

import cython

from crownhead.engine.moves.layout import layout_of
from crownhead.rules import Rules, mask_of

if not cython.compiled:
    from crownhead.engine.moves.bits import (
        LOGIT,
        WHITE,
        Memory,
        bit,
        count,
        in_vectors,
        ints,
        lowest,
        shorts,
        vector_bits,
        words,
    )
    from crownhead.engine.moves.ways import Ways

    _BLOCK, _HALF, _HIDDEN = 192, 96, 16
    _PLANES = 8  # each side's men, kings and safe squares to step to; pieces in danger; counts

BLOCK, HIDDEN = _BLOCK, _HIDDEN
SCALES = (2048, 1024, 1 << 20, 512)
"""The integer for 1.0 in the rows, the second layer, its biases, and the output's weights."""

_FACTS = 29


class Network:
    def __init__(self, rules: Rules) -> None:
        layout = layout_of(rules.board)
        bits = sorted(layout.places)
        self._board = mask_of(bits)
        self._system = layout.where(lambda _, rank: rank % 2 == 0)
        self._backward = rules.men_capture_backward
        self._ways, self._diagonal = Ways(rules), rules.board.is_diagonal
        self.inputs = (_PLANES - 1) * len(bits) + _FACTS
        self.blocks = 2
        self.vectors = vector_bits()
        width = self.blocks * _BLOCK

        self._memory: list[object] = []
        self._rows = shorts(self._memory, (self.inputs + 1) * width)  # the last has the biases
        self._layer = shorts(self._memory, _HIDDEN * width // 2)
        self._last = ints(self._memory, 2 * _HIDDEN)
        self._white_sums = shorts(self._memory, width)  # for when that side is to move
        self._black_sums = shorts(self._memory, width)
        self._summed = words(self._memory, 2 * _PLANES)  # the planes that are in them
        self._changes = ints(self._memory, 2 * self.inputs + 8)  # pairs of an input and its sign
        self._planes = words(self._memory, _PLANES)
        self._white_input = ints(self._memory, _PLANES * 64)  # by plane and bit
        self._black_input = ints(self._memory, _PLANES * 64)
        for plane in range(_PLANES - 1):
            for number, index in enumerate(bits):
                self._white_input[64 * plane + index] = plane * len(bits) + number
                self._black_input[64 * plane + index] = (plane + 1) * len(bits) - 1 - number
        for fact in range(_FACTS):
            slot, number = 64 * (_PLANES - 1) + fact, (_PLANES - 1) * len(bits) + fact
            self._white_input[slot] = self._black_input[slot] = number

    def load(self, weights: bytes) -> None:
        """Take the rows, the second layer, and its biases with the output's weights, end to end.

        Raises ValueError if they are of another size.
        """
        parts = [memoryview(memory) for memory in self._memory[:3]]  # type: ignore[arg-type]
        if len(weights) != sum([len(part) for part in parts]):
            raise ValueError("the weights do not fit the network")
        for part in parts:
            part[:], weights = weights[: len(part)], weights[len(part) :]
        for slot in range(2 * _PLANES):
            self._summed[slot] = 0
        for unit in range(self.blocks * _BLOCK):
            bias = self._rows[self.inputs * self.blocks * _BLOCK + unit]
            self._white_sums[unit] = self._black_sums[unit] = bias

    def score(self, own: int, other: int, kings: int, side: int) -> int:
        """The log-odds of winning times `LOGIT`, for a side to move that has no capture."""
        self._see(own, other, kings, side)
        self._find_changes(side)
        sums = self._white_sums if side == WHITE else self._black_sums
        total = _forward(
            self.vectors, sums, self._rows, self._changes, self._layer, self._last, self.blocks
        )
        return (total >> 9) * LOGIT + 512 >> 10

    def encode(self, samples: bytes) -> bytes:
        """The inputs for each of `SelfPlay`'s samples, as bits that fill whole words."""
        size, stride = len(samples) // 32, (self.inputs + 63) // 64
        owner: list[object] = []
        encoded, given = words(owner, size * stride), words(owner, 4 * size)
        owner[1][:] = samples  # type: ignore[index]
        for sample in range(size):
            side = given[4 * sample + 3] & 1
            self._see(given[4 * sample], given[4 * sample + 1], given[4 * sample + 2], side)
            inputs = self._white_input if side == WHITE else self._black_input
            for plane in range(_PLANES):
                rest = self._planes[plane]
                while rest:
                    number = inputs[64 * plane + lowest(rest)]
                    rest &= rest - 1
                    encoded[sample * stride + (number >> 6)] |= bit(number & 63)
        return bytes(owner[0])  # type: ignore[call-overload, no-any-return]

    def _find_changes(self, side: int) -> None:
        """List the inputs that differ from those in that side's sums. A sign of 0 ends the list."""
        inputs, slot = self._white_input if side == WHITE else self._black_input, 0
        for plane in range(_PLANES):
            now = self._planes[plane]
            rest = now ^ self._summed[_PLANES * side + plane]
            self._summed[_PLANES * side + plane] = now
            end = slot + 2 * count(rest)
            # Going on past the end costs less than the CPU's wrong guesses at where it is.
            while True:
                for _ in range(3):
                    index = lowest(rest | bit(63))
                    rest &= rest - 1
                    self._changes[slot] = inputs[64 * plane + index]
                    self._changes[slot + 1] = 2 * (now >> index & 1) - 1
                    slot += 2
                if not rest:
                    break
            slot = end
        self._changes[slot + 1] = 0

    def _see(self, own: int, other: int, kings: int, side: int) -> None:
        self._planes[0], self._planes[1] = own & ~kings, other & ~kings
        self._planes[2], self._planes[3] = own & kings, other & kings
        if self._diagonal:
            steps = self._see_diagonals(own, other, kings, side)
        else:
            steps = self._see_any_ways(own, other, kings, side)

        lead = count(own) - count(other)
        facts = bit(3 + max(-3, min(lead, 3)))
        if not lead:  # who has the opposition
            facts |= bit(7 + (count((own | other) & self._system) & 1))
        self._planes[7] = facts | steps << 9

    def _see_any_ways(self, own: int, other: int, kings: int, side: int) -> int:
        """Note safe steps and pieces in danger. Gives a bit for each such step, ten a side."""
        exposed = self._ways.exposed(own, other, kings, side)
        self._planes[4] = self._ways.safe_steps(own, other, kings, side, exposed)
        self._planes[6] = own & exposed
        exposed = self._ways.exposed(other, own, kings, 1 - side)
        self._planes[5] = self._ways.safe_steps(other, own, kings, 1 - side, exposed)
        return _tally(count(self._planes[4])) | _tally(count(self._planes[5])) << 10

    def _see_diagonals(self, own: int, other: int, kings: int, side: int) -> int:
        """The same, sooner, as it leaves out what kings threaten from afar."""
        empty = self._board & ~(own | other)
        white, black = (own, other) if side == WHITE else (other, own)
        white_back, black_back = (
            (white, black) if self._backward else (white & kings, black & kings)
        )
        white_steps = self._safe_steps(4 + side, white, white & kings, black, black_back, empty)
        black_steps = self._safe_steps(5 - side, black & kings, black, white_back, white, empty)
        above, below = (black, black_back) if side == WHITE else (white_back, white)
        self._planes[6] = own & _exposed(above, below, empty)
        return _tally(white_steps) << 10 * side | _tally(black_steps) << 10 - 10 * side

    def _safe_steps(
        self, plane: int, up: int, down: int, above: int, below: int, empty: int
    ) -> int:
        """Count the steps after which the piece cannot be jumped, and note where they end.

        `up` and `down` can step that way; `above` and `below` can jump from there.
        """
        exposed = _exposed(above, below, empty)
        left = (up << 5 & ~(above >> 5) | down >> 5 & ~(below << 5)) & empty & ~exposed
        right = (up << 6 & ~(above >> 6) | down >> 6 & ~(below << 6)) & empty & ~exposed
        self._planes[plane] = left | right
        return count(left) + count(right)


def _tally(steps: int) -> int:
    return bit(min(steps, 10)) - 1


def _exposed(above: int, below: int, empty: int) -> int:
    """The squares that `above` could jump over going down, or `below` going up."""
    downward = (above >> 5 & empty << 5) | (above >> 6 & empty << 6)
    return downward | (below << 5 & empty >> 5) | (below << 6 & empty >> 6)


def _forward(
    vectors: int,
    sums: Memory,
    rows: Memory,
    changes: Memory,
    layer: Memory,
    last: Memory,
    blocks: int,
) -> int:
    """`network.h` does the same in vectors of that many bits."""
    if vectors:
        return in_vectors(vectors, sums, rows, changes, layer, last, blocks)
    held = cython.declare(cython.short[192])  # type: ignore[misc, valid-type]
    products = cython.declare(cython.short[96])  # type: ignore[misc, valid-type]
    units = cython.declare(cython.int[16])  # type: ignore[misc, valid-type]
    for unit in range(_HIDDEN):
        units[unit] = last[unit]
    for block in range(blocks):
        for i in range(_BLOCK):
            held[i] = sums[block * _BLOCK + i]
        change = 0
        while changes[change + 1]:
            row, sign = (changes[change] * blocks + block) * _BLOCK, changes[change + 1]
            for i in range(_BLOCK):
                held[i] += sign * rows[row + i]
            change += 2
        for i in range(_BLOCK):
            sums[block * _BLOCK + i] = clipped = held[i]
            clipped = clipped if clipped > 0 else 0
            clipped = clipped if clipped < 2048 else 2048
            held[i] = clipped << 2
        for i in range(_HALF):
            products[i] = held[i] * held[_HALF + i] >> 16
        for unit in range(_HIDDEN):
            dot = 0
            for i in range(_HALF):
                dot += products[i] * layer[(unit * blocks + block) * _HALF + i]
            units[unit] += dot
    total = 0
    for unit in range(_HIDDEN):
        total += (max(units[unit], 0) >> 10) * last[_HIDDEN + unit]
    return total
