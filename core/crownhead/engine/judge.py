"""Gives the search the worth of a quiet position."""

import cython

from crownhead.rules import Rules

if not cython.compiled:
    from crownhead.engine.bits import INFINITE, key_of, scaled
    from crownhead.engine.evaluation import Evaluation


class Judge:
    def __init__(self, rules: Rules, horizon: int) -> None:
        self.general = Evaluation(rules)
        self._horizon = min(horizon, 48)
        self.table_pieces = 0
        self._noise = self._seed = 0

    def misjudge(self, noise: int, seed: int) -> None:
        """Err by up to `noise`, and always alike about the same position."""
        self._noise, self._seed = noise, seed

    def known(self, own: int, other: int, kings: int, side: int, ply: int) -> int:
        return INFINITE

    def guess(self, own: int, other: int, kings: int, side: int, left: int) -> int:
        """The score for the side to move, with `left` plies to go before a draw by the count."""
        score = self.general.score(own, other, kings, side)
        if self._noise:
            key = key_of(own, other, kings, self._seed, side)
            wobble = (key & 255) + (key >> 8 & 255)
            score += scaled(wobble - 255, self._noise, 255)
        if left < self._horizon:
            score = scaled(score, left + 8, self._horizon + 8)
        return score
