"""Gives the search the worth of a quiet position, from the best source that there is."""

import cython

from crownhead.engine.endgames.oracle import DRAWN
from crownhead.engine.endgames.runs import UNKNOWN
from crownhead.rules import Rules

if not cython.compiled:
    from crownhead.engine.endgames.oracle import Oracle
    from crownhead.engine.evaluation.general import Evaluation
    from crownhead.engine.evaluation.network import Network
    from crownhead.engine.moves.bits import (
        DECIDED,
        INFINITE,
        MAN,
        TABLE_WIN,
        count,
        key_of,
        scaled,
        words,
    )
    from crownhead.engine.moves.generator import Generator

_SURE = 64  # the network's score from which a win is likely; at twice this it is all but sure
_MOST_IN_DOUBT = 45  # beyond a man
_RECENT = 1 << 16  # scores that are kept, as a search meets most positions more than once

_DRAWN, _UNKNOWN = DRAWN, UNKNOWN
# Where the tables know the root's value but not the way, the search looks for it among scores
# that are this far from 0: once for a slow win, twice for another, give or take half.
_WON = 3000


class Judge:
    def __init__(self, rules: Rules, horizon: int) -> None:
        self.general = Evaluation(rules)
        self._moves = Generator(rules, merge=True)  # for the oracle to work in
        # Off the diagonals a shot is never far, so a network is less sure even of a big lead.
        self._sure = _SURE if rules.board.is_diagonal else _SURE // 2
        self._giveaway = rules.giveaway
        self._short_kings = not (rules.flying_kings or rules.giveaway)
        self._horizon = min(horizon, 48)
        self.use_network(None)
        self.use_tables(None)
        self.misjudge(0, 0)

    def use_network(self, network: Network | None, raw: bool = False) -> None:
        """With `raw`, big scores stay log-odds, as training needs them, and not counts of men."""
        self._network, self._raw = network, raw
        self.misses_threats = network is None
        self._memory: list[object] = []
        self.recent_mask = _RECENT - 1
        self.recent = words(self._memory, _RECENT)  # the top of a key, and a score plus 32768

    def use_tables(self, oracle: Oracle | None, root: tuple[int, int] = (64, 0)) -> None:
        """`root` has the pieces of each side where the search starts."""
        self._oracle, self.table_pieces = oracle, 0 if oracle is None else oracle.pieces
        self._lead = abs(root[0] - root[1])
        self._inside = sum(root) if sum(root) <= self.table_pieces else 0
        self._near = oracle is not None and sum(root) <= self.table_pieces + 2

    def misjudge(self, noise: int, seed: int) -> None:
        """Err by up to `noise`, and always alike about the same position."""
        self._noise, self._seed = noise, seed

    def known(self, own: int, other: int, kings: int, side: int, streaks: int, ply: int) -> int:
        """The tables' score for at most `table_pieces` pieces, or INFINITE if they have none."""
        value = self._value(own, other, kings, side, streaks)
        if value == _DRAWN:
            return 0
        if value == _UNKNOWN or count(own | other) == self._inside:
            return INFINITE
        lead = count(own) - count(other) if value > _DRAWN else count(other) - count(own)
        if self._inside and lead < self._lead and not self._giveaway:
            return INFINITE  # giving a piece away is no short cut
        score = TABLE_WIN - ply
        if abs(value - _DRAWN) == 1:  # the move count may save the loser
            score = _WON if self._inside else MAN
        # Of two won endings, the one with more in hand ends sooner.
        in_hand = scaled(self.general.material(own, other, kings), 1, 10)
        return in_hand + (score if value > _DRAWN else -score)

    def reported(self, score: int) -> int:
        """The score of a whole search, on the scale that the engine's users know."""
        size = abs(score)
        if self._inside and _WON // 2 <= size < DECIDED:
            size = DECIDED + size // 2 if 2 * size >= 3 * _WON else MAN
        elif self._near and self._lead < 2 and MAN < size < DECIDED:
            # This near the tables, a win is soon proven. Until it is, a piece is only a piece.
            size = MAN + scaled(size - MAN, _MOST_IN_DOUBT, size - MAN + 2 * _MOST_IN_DOUBT)
        return size if score > 0 else -size

    def guess(self, own: int, other: int, kings: int, side: int, streaks: int, left: int) -> int:
        """The score for the side to move, with `left` plies to go before a draw by the count."""
        key = key_of(own, other, kings, 0, side)
        slot = key & self.recent_mask
        if (self.recent[slot] ^ key) >> 16:
            self.recent[slot] = key >> 16 << 16 | self._learned(own, other, kings, side) + 32768
        score: int = (self.recent[slot] & 65535) - 32768
        if self._noise:
            key = key_of(own, other, kings, self._seed, side)
            wobble = (key & 255) + (key >> 8 & 255)
            score += scaled(wobble - 255, self._noise, 255)
        value = self._value(own, other, kings, side, streaks) if self._inside else _UNKNOWN
        if value != _UNKNOWN:
            return self._on_the_way(value - _DRAWN, score, left)
        if left < self._horizon:
            score = scaled(score, left + 8, self._horizon + 8)
        return score

    def _value(self, own: int, other: int, kings: int, side: int, streaks: int) -> int:
        if self._oracle is None:
            return _UNKNOWN
        return self._oracle.value(self._moves, own, other, kings, side, streaks)

    def _on_the_way(self, result: int, guess: int, left: int) -> int:
        """No move can spoil the result unseen, so any that restarts the count is a step on."""
        haste = min(left, 100) * 4
        return (
            result * _WON
            + max(-_WON // 4, min(guess, _WON // 4))
            + (haste if result > 0 else -haste)
        )

    def _learned(self, own: int, other: int, kings: int, side: int) -> int:
        # Short kings win by closing in, which the network's own games were too weak to show it.
        chase = self._short_kings and kings == own | other and count(own) != count(other)
        if self._network is None or (chase and not self._raw):
            return self.general.score(own, other, kings, side)
        score = self._network.score(own, other, kings, side)
        if self._raw or self._giveaway:  # there, a count of men says too little
            return score
        if abs(score) <= self._sure and abs(count(own) - count(other)) < 3:
            return score
        general = self.general.score(own, other, kings, side)
        if abs(general) > 7 * MAN:  # beyond the network's experience
            return general
        # All sure wins look alike to the network, so the count of men takes over.
        sign = 1 if score > 0 else -1
        spare = max(sign * general - MAN, 0)
        trust = max(0, min(abs(score) - self._sure, self._sure))
        return score + sign * (spare * trust // self._sure - 2 * max(abs(score) - MAN, 0) // 3)
