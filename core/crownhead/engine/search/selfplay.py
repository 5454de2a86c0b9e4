"""Plays the engine against itself, and labels the positions for training."""

import cython

from crownhead.rules import Color, Position

if not cython.compiled:
    from crownhead.engine.moves.bits import (
        BLACK,
        CAPTURE,
        DECIDED,
        INFINITE,
        LOGIT,
        MAN,
        MAN_MOVE,
        SIDE_SHIFT,
        WHITE,
        Memory,
        bit,
        count,
        ints,
        lowest,
        mix,
        tanh,
        words,
    )
    from crownhead.engine.search.alphabeta import Search

_LONGEST = 400
_HOPELESS = 160
_KEPT = 1  # the position is a sample
_STRAYED = 2  # the move made there was not the best, so what followed says nothing of it


class SelfPlay:
    """Short games from varied and uneven openings, with a stray move now and then.

    A position's label is its search score blended with the next position's label, which has
    the weight `future`: TD(λ). That reaches far beyond the search, with less noise than a result.
    """

    def __init__(self, search: Search, nodes: int, seed: int, future: float) -> None:
        self._search, self._nodes, self._future = search, nodes, future
        self._random = mix(seed)
        rules, layout = search.moves.rules, search.moves.layout
        start = Position.start(rules)
        self._white, self._black = layout.spread(start.white), layout.spread(start.black)
        self._first = WHITE if rules.first is Color.WHITE else BLACK
        self._men = rules.board.men
        self._memory: list[object] = []
        self._game = words(self._memory, 4 * _LONGEST)
        self._scores = ints(self._memory, _LONGEST)
        self._marks = ints(self._memory, _LONGEST)
        self.games = 0

    def samples(self, wanted: int) -> bytes:
        """At least that many quiet positions, each as four words.

        They are the mover's pieces, the other side's, the kings, and the side to move plus
        65536 × a label that runs from 0 (lost) to 65535 (won).
        """
        owner: list[object] = []
        samples, written = words(owner, 4 * (wanted + _LONGEST)), 0
        with cython.nogil:
            while written < wanted:
                self._set_up()
                written = self._label(self._play(), samples, written)
                self.games += 1
        return bytes(owner[0][: 32 * written])  # type: ignore[index]

    def _set_up(self) -> None:
        fewer = self._below(3) if self._below(6) else self._below(self._men - 3)
        white = self._thin_out(self._white, fewer + (self._below(40) == 0))
        black = self._thin_out(self._black, fewer + (self._below(40) == 0))
        own, other = (white, black) if self._first == WHITE else (black, white)
        self._search.moves.put(0, own, other, 0, self._first, 0)
        self._search.referee.restart(self._search.moves.key(0))

    def _thin_out(self, men: int, fewer: int) -> int:
        for _ in range(fewer):
            chosen = men
            for _ in range(self._below(count(men))):
                chosen &= chosen - 1
            men ^= bit(lowest(chosen))
        return men

    def _play(self) -> int:
        """Play a game. Gives the last position's score, for the side to move there."""
        opening_plies = self._below(self._men + 2)
        idle = hopeless = self._plies = 0
        while True:
            own, other = self._search.moves.own[0], self._search.moves.other[0]
            kings, side = self._search.moves.kings[0], self._search.moves.code[0] >> SIDE_SHIFT & 1
            self._search.expand_root()
            if not self._search.choices:
                return -DECIDED * self._search.moves.goal
            quiet = not self._search.moves.jumpers(own, other, kings, side)
            if quiet and count(own | other) <= self._search.judge.table_pieces:
                streaks = self._search.moves.streaks[0]
                score = self._search.judge.known(own, other, kings, side, streaks, 0)
                if score != INFINITE:
                    return score

            score, marks = 0, _STRAYED
            opening = self._plies < opening_plies
            if not quiet and self._search.choices == 1:
                score, marks = INFINITE, 0
            elif not (opening and self._stray(-MAN + 20, 100)):
                score = self._think(self._nodes if hopeless < 2 else self._nodes // 4)
                hopeless = hopeless + 1 if abs(score) >= _HOPELESS else 0
                marks = _KEPT if quiet and (idle < 8 or not self._below(3)) else 0
                if abs(score) >= DECIDED and hopeless > 2:
                    return score
                floor = score - 25 if self._below(8) else -INFINITE
                if opening or (not self._below(10) and self._stray(floor, self._nodes // 4)):
                    marks |= _STRAYED
            ply = self._plies
            self._game[4 * ply], self._game[4 * ply + 1] = own, other
            self._game[4 * ply + 2], self._game[4 * ply + 3] = kings, side
            self._scores[ply], self._marks[ply] = score, marks
            self._plies += 1

            self._search.moves.copy(0, self._search.order[0])
            own, other = self._search.moves.own[0], self._search.moves.other[0]
            kings, code = self._search.moves.kings[0], self._search.moves.code[0]
            key = self._search.moves.key(0)
            if self._search.referee.enter(1, key, code, own, other, kings) <= 0:
                return 0
            self._search.referee.advance()
            idle = 0 if code & (CAPTURE | MAN_MOVE) else idle + 1
            # Endings are long, and would crowd out the middle game if all were played out.
            enough = self._plies > _LONGEST - 50 or (
                count(own | other) <= 10 and not self._below(16)
            )
            if score != INFINITE and (hopeless > 3 or enough):
                return -score
            if idle >= 24:  # with short kings, an extra piece wins in the end, but too slowly
                return -score if count(own) != count(other) and not self._search.moves.flying else 0

    def _think(self, nodes: int) -> int:
        self._search.table.grow_older()
        self._search.limit(1000 * nodes, 0)
        score = depth = 0
        while depth < 30 and (depth == 0 or self._search.nodes < nodes):
            depth += 1
            if self._search.deepen(depth, 0, score):
                score = self._search.score
            self._search.limit(3 * nodes, 0)
        return score

    def _stray(self, floor: int, nodes: int) -> bool:
        """Put a random move first, if a short look scores it above `floor`."""
        best, choices = self._search.order[0], self._search.choices
        place = self._below(choices)
        self._search.order[0] = self._search.order[place]
        self._search.choices, self._search.nodes = 1, 0
        if floor == -INFINITE or self._think(nodes) > floor:
            return True
        self._search.order[0] = best
        self._search.choices, self._search.nodes = choices, 0
        return False

    def _label(self, ending: int, samples: Memory, written: int) -> int:
        target = _expected(ending)
        for ply in range(self._plies - 1, -1, -1):
            target = -target
            if self._scores[ply] != INFINITE:
                now = _expected(self._scores[ply])
                if self._marks[ply] & _STRAYED:
                    target = now
                target = now + self._future * (target - now)
            if self._marks[ply] & _KEPT:
                for word in range(4):
                    samples[4 * written + word] = self._game[4 * ply + word]
                label = cython.cast(cython.int, (target + 1) * 32767.5)
                samples[4 * written + 3] += label * bit(16)
                written += 1
        return written

    def _below(self, limit: int) -> int:
        self._random = mix(self._random ^ 0x2545F491)
        return (self._random >> 32) * limit >> 32


def _expected(score: int) -> float:
    """From -1 for a sure loss to 1 for a sure win."""
    return tanh(0.5 * score / LOGIT)
