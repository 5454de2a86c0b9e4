"""Where the squares of a board lie in a 64-bit word.

Boards of dark squares share one layout. Unused bits between the rows make every diagonal step one
shift: up by 5 or 6 for White's men, down for Black's.

    39  40  41  42        8×8, White at the bottom.
  33  34  35  36          10×10 adds a bit to the right of each row,
    28  29  30  31        and two rows on top, from 44 and from 50.
  22  23  24  25
    17  18  19  20
  11  12  13  14
    06  07  08  09
  00  01  02  03

Where every square is played, the 64 fill the word, rank by rank.
"""

from collections.abc import Callable
from functools import cache

from crownhead.engine.moves.bits import BLACK, STREAK_SHIFT, WHITE
from crownhead.rules import Board, Color, Position, Rules, mask_of, squares_in
from crownhead.rules.placement import Streak

COLORS = {WHITE: Color.WHITE, BLACK: Color.BLACK}

Packed = tuple[int, int, int, int, int, int]
"""The mover's pieces, the other side's, the kings, who moves, huffable pieces and streaks."""


class Layout:
    def __init__(self, board: Board) -> None:
        self.size = board.size
        self.places: dict[int, tuple[int, int]] = {}
        """The file and rank at each bit. A mirrored board is turned over to fit."""
        self.bits: dict[int, int] = {}
        for square in board.squares:
            file, rank = board.coordinates(square)
            file = board.size - 1 - file if board.mirrored else file
            self.bits[square] = 8 * rank + file if board.every_square else (11 * rank + file) // 2
            self.places[self.bits[square]] = file, rank
        self.squares = {index: square for square, index in self.bits.items()}

    def where(self, test: Callable[[int, int], bool]) -> int:
        """The bits whose file and rank pass a test."""
        return mask_of(index for index, place in self.places.items() if test(*place))

    def row(self, side: int, row: int) -> int:
        """The bits of a row, counted from that side's back row."""
        wanted = row if side == WHITE else self.size - 1 - row
        return self.where(lambda _, rank: rank == wanted)

    def spread(self, mask: int) -> int:
        """The bits for a mask of square numbers."""
        return mask_of(self.bits[square] for square in squares_in(mask))

    def gather(self, bits: int) -> int:
        return mask_of(self.squares[index] for index in squares_in(bits))

    def pack(self, position: Position) -> Packed:
        streaks = 0
        for square, moves in position.streaks:
            side = WHITE if position.white >> square & 1 else BLACK
            streaks |= (moves << 6 | self.bits[square]) << STREAK_SHIFT * side
        return (
            self.spread(position.mask(position.turn)),
            self.spread(position.mask(position.turn.other)),
            self.spread(position.kings),
            WHITE if position.turn is Color.WHITE else BLACK,
            self.spread(position.huffable),
            streaks,
        )

    def unpack(self, rules: Rules, packed: Packed) -> Position:
        own, other, kings, huffable = map(self.gather, (*packed[:3], packed[4]))
        black, white = (own, other) if packed[3] == BLACK else (other, own)
        each = filter(None, divmod(packed[5], 1 << STREAK_SHIFT))
        streaks = sorted(Streak(self.squares[streak & 63], streak >> 6) for streak in each)
        return Position(rules, COLORS[packed[3]], black, white, kings, huffable, tuple(streaks))


@cache
def layout_of(board: Board) -> Layout:
    return Layout(board)
