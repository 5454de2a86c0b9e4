"""Each player's ratings, with the results that moved them."""

from collections.abc import Callable
from typing import Annotated

import msgspec

from crownhead.engine.bots import bot_nearest
from crownhead.game.rating import Rating
from crownhead.store.progress import PlayerProgress

PUZZLES = "puzzles"
"""The pool of the puzzle rating. Every other pool is a `family` of rules."""

_PREFIX = "rating:"
_Points = Annotated[float, msgspec.Meta(ge=0, le=5000)]


class RatingChange(msgspec.Struct, frozen=True, array_like=True):
    key: str
    """Of the game or the puzzle."""
    when: Annotated[float, msgspec.Meta(ge=0, le=1e11)]
    before: _Points
    after: _Points
    deviation: Annotated[float, msgspec.Meta(ge=1, le=350)]
    volatility: Annotated[float, msgspec.Meta(ge=0.001, le=1)]

    @property
    def points(self) -> int:
        """The difference between the two ratings as they are shown."""
        return round(self.after) - round(self.before)


class _OldAdaptive(msgspec.Struct):
    strength: float


class Ratings:
    """`player` is a player's id."""

    def __init__(self, progress: PlayerProgress, now: Callable[[], float]) -> None:
        self._progress, self._now = progress, now

    def of(self, player: int, pool: str) -> Rating:
        if history := self.history(player, pool):
            last = history[-1]
            rating = Rating(last.after, last.deviation, last.volatility)
            return rating.rested(self._now() - last.when)
        # Release 1.0.0's Adaptive level had found out how well this player plays.
        known = None if pool == PUZZLES else self._progress.read(player, "adaptive", _OldAdaptive)
        return Rating(bot_nearest(known.strength).rating) if known else Rating()

    def history(self, player: int, pool: str) -> list[RatingChange]:
        """Oldest first."""
        return self._progress.read(player, _PREFIX + pool, list[RatingChange]) or []

    def pools(self, player: int) -> list[str]:
        """Those in which the player has a result."""
        names = (name.removeprefix(_PREFIX) for name in self._progress.all(player, _PREFIX))
        return [pool for pool in names if self.history(player, pool)]

    def change(self, player: int, pool: str, key: str) -> RatingChange | None:
        return next((each for each in self.history(player, pool) if each.key == key), None)

    def count(
        self, player: int, pool: str, key: str, opponent: Rating, score: float
    ) -> RatingChange:
        """Rate a result of 1, ½ or 0. Only the first one under a key counts."""
        if counted := self.change(player, pool, key):
            return counted
        old = self.of(player, pool)
        new = old.after(opponent, score)
        figures = (round(figure, 2) for figure in (old.value, new.value, new.deviation))
        before, after, deviation = figures
        change = RatingChange(
            key, round(self._now()), before, after, deviation, round(new.volatility, 6)
        )
        history = [*self.history(player, pool), change]
        self._progress.set(player, _PREFIX + pool, msgspec.to_builtins(history))
        return change
