"""The general evaluation: the maxims of the game, which hold under any rules."""

import cython

from crownhead.engine.moves.layout import layout_of
from crownhead.rules import Rules, mask_of

if not cython.compiled:
    from crownhead.engine.moves.bits import BLACK, MAN, WHITE, count, ints, lowest, scaled, words
    from crownhead.engine.moves.ways import Ways


class Evaluation:
    def __init__(self, rules: Rules) -> None:
        layout = layout_of(rules.board)
        self._size = size = rules.board.size
        self._full = 2 * rules.board.men
        self._flying = rules.flying_kings
        self._ways, self._diagonal = Ways(rules), rules.board.is_diagonal
        self._elusive = rules.flying_kings and self._diagonal and not rules.lands_behind
        self._goal = -1 if rules.giveaway else 1
        self.bare = rules.giveaway
        """Count only material and advancement. In Giveaway the other maxims do not hold."""
        self.king = 280 if rules.flying_kings else 130 if rules.men_capture_kings else 170
        self._board = mask_of(layout.places)
        self._left = layout.where(lambda file, _: 2 * file < size - 2)
        self._right = layout.where(lambda file, _: 2 * file > size)

        self._memory: list[object] = []
        self._opening = ints(self._memory, 128)  # these five by 64 × side + bit
        self._ending = ints(self._memory, 128)
        self._row = ints(self._memory, 128)
        self._runaway = ints(self._memory, 128)
        self._cone = words(self._memory, 128)
        self._king_square = ints(self._memory, 64)
        self._distance = ints(self._memory, 64 * 64)
        last = size - 1
        for index, (file, rank) in layout.places.items():
            inset = min(file, last - file)
            if rules.flying_kings:
                self._king_square[index] = 12 * (file == rank and self._diagonal)
            else:
                self._king_square[index] = 3 * (min(inset, 2) + min(rank, last - rank, 2))
            for side, row in ((WHITE, rank), (BLACK, last - rank)):
                slot = 64 * side + index
                self._row[slot] = row
                guard = (10 if inset else 2) if row == 0 else 0
                self._opening[slot] = guard + 2 * min(inset, 3) - row // 2
                self._ending[slot] = min(inset, 1) + row * (row + 6) * 2 // size
                self._runaway[slot] = max(0, (self.king - MAN) * (6 - last + row) // 9)
                for far, (far_file, far_rank) in layout.places.items():
                    ahead = far_rank - rank if side == WHITE else rank - far_rank
                    self._distance[64 * index + far] = max(abs(far_file - file), abs(ahead))
                    if abs(far_file - file) <= ahead:
                        self._cone[slot] |= mask_of([far])

    def score(self, own: int, other: int, kings: int, side: int) -> int:
        """The position's worth to the side to move, who has no capture."""
        pieces = count(own | other)
        lead = self.material(own, other, kings)
        if self.bare:
            rows = self._rows(own & ~kings, side) - self._rows(other & ~kings, 1 - side)
            return lead + 2 * rows * self._goal
        # Whoever is ahead gains by every exchange.
        score = lead + scaled(
            max(-4 * MAN, min(lead, 4 * MAN)), self._full - pieces, 2 * self._full
        )
        score += self._placement(own, other, kings, side, pieces)
        score -= self._placement(other, own, kings, 1 - side, pieces)
        if not kings:
            return score
        ahead, behind = (own, other) if lead > 0 else (other, own)
        if not self._flying:
            if abs(lead) >= MAN // 2:
                chase = self._pursuit(ahead & kings, behind)
                score += chase if lead > 0 else -chase
        elif behind & kings and self._elusive:  # a flying king is very hard to catch
            score = scaled(score, 1 if count(ahead) <= 3 else 5, 8)
        return score

    def material(self, own: int, other: int, kings: int) -> int:
        crowns = count(own & kings) - count(other & kings)
        return self._goal * (MAN * (count(own) - count(other)) + (self.king - MAN) * crowns)

    def _rows(self, men: int, side: int) -> int:
        rows = 0
        while men:
            rows += self._row[64 * side + lowest(men)]
            men &= men - 1
        return rows

    def _placement(self, own: int, other: int, kings: int, side: int, pieces: int) -> int:
        men = own & ~kings
        score = self._mobility(own, other, kings, side)
        score -= 2 * max(0, abs(count(men & self._left) - count(men & self._right)) - 1)
        opening = ending = 0
        while men:
            slot = 64 * side + lowest(men)
            men &= men - 1
            opening += self._opening[slot]
            ending += self._ending[slot]
            if not self._cone[slot] & other:
                score += self._runaway[slot]
        kings &= own
        while kings:
            score += self._king_square[lowest(kings)]
            kings &= kings - 1
        return score + scaled(opening * pieces + ending * (self._full - pieces), 1, self._full)

    def _mobility(self, own: int, other: int, kings: int, side: int) -> int:
        """Counts the squares to step to, but for those where a piece would be jumped."""
        if not self._diagonal:
            return 2 * min(count(self._ways.safe_steps(own, other, kings, side, 0)), self._size)
        empty = self._board & ~(own | other)
        up, down = (own, own & kings) if side == WHITE else (own & kings, own)
        from_above, from_below = (other, other & kings) if side == WHITE else (other & kings, other)
        left = (up << 5 & ~(from_above >> 5)) | (down >> 5 & ~(from_below << 5))
        right = (up << 6 & ~(from_above >> 6)) | (down >> 6 & ~(from_below << 6))
        return 2 * min(count((left | right) & empty), self._size)

    def _pursuit(self, hunters: int, prey: int) -> int:
        """Short kings must close in, which takes longer than a search can see."""
        score = 0
        while hunters:
            start = 64 * lowest(hunters)
            hunters &= hunters - 1
            nearest, rest = self._size, prey
            while rest:
                nearest = min(nearest, self._distance[start + lowest(rest)])
                rest &= rest - 1
            score += 4 * (self._size - max(nearest, 2))
        return score
