"""When a bot offers or takes a draw, when it resigns, and how long it seems to think."""

from collections.abc import Callable
from enum import Enum, auto
from random import Random

from crownhead.engine.bots import Bot
from crownhead.engine.levels import Level
from crownhead.engine.moves.bits import MAN
from crownhead.engine.search.analysis import Limits, is_decided
from crownhead.rules import Color, History, Position

SECOND_LOOK = Limits(nodes=50_000, seconds=0.5)
"""The search that judges a draw or a resignation. It has none of the bot's errors."""

_LEVEL = MAN // 5
_HOPELESS = -2 * MAN
_DEAD_MOVES = 8  # each, of kings alone, before a level ending is dead; and between two offers
_STUCK_MOVES = 16  # the same, before a bot that is ahead owns that it cannot win


class Gesture(Enum):
    OFFER_DRAW = auto()
    RESIGN = auto()


def gesture(bot: Bot, history: History, score: Callable[[], int]) -> Gesture | None:
    """What the bot does at its turn, besides moving. `score` is asked only if it matters."""
    position = history.position
    behind = position.count(position.turn.other) - position.count(position.turn)
    # The weak ones play on, for a child likes to take the last piece, or to give it away.
    resigns = bot.is_at_least(Level.NORMAL) and not position.rules.giveaway
    if resigns and behind >= 2 and not _can_take(position):
        found = score()
        hopeless = found <= _HOPELESS and (behind >= 3 or is_decided(found))
        return Gesture.RESIGN if hopeless else None
    idle = _idle_moves(history)
    if idle and idle % _DEAD_MOVES == 0:
        found = score()
        sure_to_win = is_decided(found) and bot.is_at_least(Level.NORMAL)
        stuck = found > 0 and idle >= _STUCK_MOVES and not sure_to_win
        if abs(found) <= _LEVEL or stuck:
            return Gesture.OFFER_DRAW
    return None


def takes_draw(position: Position, score: int) -> bool:
    """Yes when clearly worse; when level, only once half the pieces are gone; never when ahead."""
    played_out = sum(map(position.count, Color)) <= position.rules.board.men
    return score <= (_LEVEL if played_out else -MAN // 2)


def deliberation(history: History, rng: Random) -> float:
    """The time to take over a move, where 1 is that of a forced one."""
    moves = history.position.legal_moves()
    if len(moves) <= 1:
        return 1
    plain = history.ply < 6 or all(move.captures for move in moves) or _idle_moves(history) > 2
    return rng.triangular(1.1, 2.2, 1.4) if plain else rng.triangular(1.3, 5, 2)


def _can_take(position: Position) -> bool:
    """In the middle of an exchange, the count of pieces says nothing."""
    return any(move.taken for move in position.legal_moves())


def _idle_moves(history: History) -> int:
    """The moves each since a man advanced or a piece was taken."""
    *_, first = history.repeatable()
    return (history.ply - first.ply) // 2
