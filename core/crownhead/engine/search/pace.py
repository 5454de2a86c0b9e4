"""When to stop thinking, so that the time goes to the moves that are hard to choose."""

LONGEST = 4
"""How many times its budget the hardest move may take."""

IN_TABLES = 1 / 16
"""The part of its budget that a move may take when the tables have told its result."""

_DEAD_DEPTHS = 6  # so many in a row at exactly 0 have found only draws, whatever is tried


class Pace:
    """Follows one search, depth by depth. Over a game, a move takes about its budget."""

    def __init__(self, budget: float) -> None:
        self._budget = budget
        self._scores: list[int] = []
        self._move, self._steady = -1, 0

    def seconds(self, move: int, score: int, contest: float) -> float:
        """The time after which no new depth is begun, given what the last one found.

        `contest` is the share of the search that it took to refute the other moves.
        """
        self._steady = self._steady + 1 if move == self._move else 0
        self._move = move
        self._scores.append(score)
        if len(self._scores) <= 3:  # too shallow to tell
            return self._budget
        doubt = max(0.7, 1.5 - 0.15 * self._steady)
        worry = 1 + min(max(self._scores[-3] - score, 0), 12) / 15
        life = 1 if any(self._scores[-_DEAD_DEPTHS:]) else 0.4
        return 0.8 * self._budget * doubt * worry * life * (0.5 + 1.5 * contest)
