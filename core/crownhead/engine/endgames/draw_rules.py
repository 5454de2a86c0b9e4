"""How an ending turns out in one game, whose move counts and repetitions the tables do not know.

The draw rules can only take a win away. A win that the tables' distances fit into the count is
safe. For any other, a small search decides, because a piece given up restarts the count too.
"""

from typing import NamedTuple

from crownhead.engine.endgames.choice import drawing_positions
from crownhead.engine.endgames.coverage import allows_as_much
from crownhead.engine.endgames.tables import Tables
from crownhead.engine.endgames.verdict import Value, Verdict
from crownhead.rules import Color, History, Position

_MOST_LOOK_UPS = 400
_JUMPS_AHEAD = 3
"""So many pieces more than the tables hold may still be forced off the board."""


class Forecast(NamedTuple):
    value: Value
    """For the side to move, with best play in this game."""
    proven: bool
    """If not, the choice between a draw and the `unlimited` value is only the likelier one."""
    plies: int | None
    """To the end of this game, where that is proven."""
    unlimited: Verdict
    """What holds if no draw rule does."""

    def winner(self, turn: Color) -> Color | None:
        return {Value.WIN: turn, Value.LOSS: turn.other}.get(self.value)


def foresee(history: History, tables: Tables) -> Forecast | None:
    position = history.position
    unlimited = _unlimited(position, tables)
    if unlimited is None:
        return None
    outcome = history.outcome()
    if unlimited.value is Value.DRAW or (outcome and outcome.winner is None):
        return Forecast(Value.DRAW, True, None, unlimited)
    if outcome:
        return Forecast(unlimited.value, True, 0, unlimited)
    race = _Race(
        history, position.turn if unlimited.value is Value.WIN else position.turn.other, tables
    )
    if race.ends_in_time(position, unlimited, history.countdown().plies):
        return Forecast(unlimited.value, True, unlimited.plies, unlimited)
    value = unlimited.value if race.is_won(history) else Value.DRAW
    return Forecast(value, not race.guessed, None, unlimited)


def _unlimited(position: Position, tables: Tables) -> Verdict | None:
    """The tables' verdict, also where compulsory jumps lead into them."""
    verdict = tables.probe(position)
    if verdict or _kinds(position)[0] > tables.coverage.values + _JUMPS_AHEAD:
        return verdict
    values = set()
    for move in position.legal_moves():
        reply = _unlimited(position.after(move), tables) if move.captures else None
        if reply is None:
            return None
        values.add(reply.value.opposite)
    return next((Verdict(v) for v in (Value.WIN, Value.DRAW, Value.LOSS) if v in values), None)


class _Race:
    """Whether the side that would win with no draw rule can win before one applies."""

    def __init__(self, history: History, winner: Color, tables: Tables) -> None:
        self._winner, self._tables = winner, tables
        self._rules = rules = history.position.rules
        # On the way to the end of the game, a shorter count may start.
        self._shortest_count = min(2 * limit.moves for limit in rules.move_limits if limit.moves)
        self._known: dict[tuple[Position, tuple[int | None, ...]], bool] = {}
        self._look_ups = 0
        self.guessed = False
        # A winner never needs to repeat a position, so only the past can spoil a win that way.
        self._drawing = drawing_positions(history)

    def ends_in_time(self, position: Position, verdict: Verdict, left: int) -> bool:
        pitfalls = [other.plies for other in self._pitfalls(position)]
        return _is_clear(verdict.plies, min(left, self._shortest_count), pitfalls)

    def is_won(self, history: History) -> bool:
        """For a position that is won with no draw rule."""
        state = history.position, tuple(map(history.count, self._rules.move_limits))
        if state not in self._known:
            self._known[state] = self._search(history)
        return self._known[state]

    def _search(self, history: History) -> bool:
        position, left = history.position, history.countdown().plies
        if verdict := self._tables.probe(position):
            pitfalls = [other.progress for other in self._pitfalls(position)]
            in_time = _is_clear(self._tables.progress_at_most(position), left, pitfalls)
            if in_time and allows_as_much(self._rules):
                return True
            if self.ends_in_time(position, verdict, left):
                return True
            if self._look_ups > _MOST_LOOK_UPS:
                self.guessed = True
                return self._likely_progress(position, verdict) <= left
        attacking = position.turn is self._winner
        ways: list[tuple[int, History]] = []
        for move in position.legal_moves():
            after = history.after(move)
            if not after.position.legal_moves():
                if self._rules.giveaway:  # whoever is left with no move has won
                    continue
                return attacking
            if after.position not in self._drawing:
                self._look_ups += 1
                reply = _unlimited(after.position, self._tables)
                won = reply and reply.value is (Value.LOSS if attacking else Value.WIN)
                if reply and won and (rest := after.countdown().plies) > 0:
                    ways.append((self._likely_progress(after.position, reply) - rest, after))
                    continue
            if not attacking:
                return False
        ways.sort(key=lambda way: way[0], reverse=not attacking)
        if ways and verdict and verdict.progress is None and left > self._tables.horizon // 4:
            # With no distances to lead it, a search can only settle a count that is nearly out.
            self._look_ups += _MOST_LOOK_UPS // 4
        for _, following in ways:
            if self.is_won(following) is attacking:
                return attacking
        return not attacking

    def _likely_progress(self, position: Position, verdict: Verdict) -> int:
        if verdict.progress is not None:
            return verdict.progress
        horizon = self._tables.horizon
        return horizon + 1 if self._tables.is_slow(position) else horizon // 4

    def _pitfalls(self, position: Position) -> list[Verdict]:
        """Of the won positions that must not be repeated on the way from this one."""
        alike = (
            self._tables.probe(old) for old in self._drawing if _kinds(old) == _kinds(position)
        )
        return [verdict for verdict in alike if verdict and verdict.value is not Value.DRAW]


def _is_clear(distance: int | None, left: int, pitfalls: list[int | None]) -> bool:
    """The straight way passes only positions that are nearer, so no other can be in it."""
    if distance is None or distance > left:
        return False
    return all(other is not None and other >= distance for other in pitfalls)


def _kinds(position: Position) -> tuple[int, int]:
    """Positions that differ in this cannot follow one another both ways."""
    return (position.black | position.white).bit_count(), position.kings.bit_count()
