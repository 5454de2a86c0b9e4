"""The kinds of mistake that a player makes, and whether they are getting rarer."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

import msgspec

from crownhead.coach.findings import Idea, Motif
from crownhead.coach.puzzles import ProgressStore, PuzzleTheme
from crownhead.coach.reviewing import Mistake, Review
from crownhead.game import Game
from crownhead.notation import fen_text
from crownhead.rules import Color

MOST_KEPT = 200
RECENT = 20
"""Habits are told from so many games, the latest."""

_NAME = "habits"
_FEWEST_FOR_A_TREND = 4
_CLEAR_CHANGE = 1.5


class Habit(StrEnum):
    """The values are stored."""

    GIFTS = "gifts"
    SHOTS = "shots"
    MISSES = "misses"
    TRAPS = "traps"
    SAFE_MOVES = "safe-moves"
    BACK_ROW = "back-row"
    ENDINGS = "endings"
    POSITION = "position"


REMEDIES: dict[Habit, str | PuzzleTheme | None] = {
    Habit.GIFTS: "safety",
    Habit.SHOTS: PuzzleTheme.TWO_FOR_ONE,
    Habit.MISSES: PuzzleTheme.OWN_MISTAKE,
    Habit.TRAPS: PuzzleTheme.TRAP,
    Habit.SAFE_MOVES: PuzzleTheme.ZUGZWANG,
    Habit.BACK_ROW: "back-row",
    Habit.ENDINGS: None,
    Habit.POSITION: "centre",
}
"""A lesson's key, or a theme of puzzles, or else the endings."""

_SIGNS: dict[Habit, set[Motif | Idea]] = {
    Habit.GIFTS: {Motif.CAPTURE},
    Habit.SHOTS: {Motif.SHOT, Idea.SHOT, Idea.GAP},
    Habit.TRAPS: {Motif.FORK, Motif.TRAP, Idea.OUTPOST, Idea.SIEGE, Idea.SHUT_IN, Idea.ATTACK},
    Habit.SAFE_MOVES: {Motif.ZUGZWANG, Idea.SPARE_MOVES, Idea.NO_SAFE_MOVE, Idea.BIND},
    Habit.BACK_ROW: {
        *(Motif.BACK_ROW, Motif.CROWNING, Idea.BRIDGE, Idea.DOUBLE_CORNER),
        *(Idea.SACRIFICE, Idea.BREAKTHROUGH, Idea.KING),
    },
    Habit.ENDINGS: {
        *(Motif.WON_ENDING, Motif.DRAWN_ENDING, Motif.DRAW, Motif.WIN),
        *(Idea.OPPOSITION, Idea.EXCHANGE, Idea.ENDING, Idea.GAME),
    },
}


class Trend(NamedTuple):
    habit: Habit
    games: int
    """In how many of the recent games it showed."""
    change: int
    """-1 if it is getting rarer, 1 if commoner, and 0 if neither can be said."""


class _Reviewed(msgspec.Struct):
    game: str
    date: str
    moves: int
    habits: dict[str, int]


def habit_of(mistake: Mistake) -> Habit:
    if mistake.point is mistake.better or mistake.fault.position.rules.giveaway:
        return Habit.MISSES
    reason = mistake.reason or mistake.fault
    for sign in (*(stage.idea for stage in reason.story), reason.motif):
        if found := [habit for habit, signs in _SIGNS.items() if sign in signs]:
            return found[0]
    return Habit.SHOTS if mistake.point else Habit.POSITION


def to_work_on(mistakes: Iterable[Mistake]) -> Habit | None:
    """The kind that cost most."""
    costs: dict[Habit, float] = {}
    for mistake in mistakes:
        costs[habit_of(mistake)] = costs.get(habit_of(mistake), 0) + mistake.cost
    return max(costs, key=costs.__getitem__, default=None)


def save_habits(
    progress: ProgressStore, player: int, game: Game, color: Color, found: Review
) -> None:
    """A game that is reviewed again still counts once. Giveaway has other habits."""
    if game.rules.giveaway:
        return
    played = f"{color.value} {fen_text(game.root.position)} {[m.route for m in game.moves()]}"
    entry = _Reviewed(
        hashlib.sha256(played.encode()).hexdigest()[:12],
        game.tags.get("Date", "")[:10],
        (game.end.ply + 1) // 2,
        Counter(habit_of(each).value for each in found.mistakes if each.color is color),
    )
    games = {each.game: each for each in (*_stored(progress, player), entry)}
    by_date = sorted(games.values(), key=lambda each: each.date)
    progress.set(player, _NAME, msgspec.to_builtins(by_date[-MOST_KEPT:]))


def trends(progress: ProgressStore, player: int) -> tuple[list[Trend], int]:
    """The commonest first, and the number of games that they are from."""
    games = _stored(progress, player)[-RECENT:]
    earlier, later = games[: len(games) // 2], games[len(games) // 2 :]

    def rate(habit: Habit, part: list[_Reviewed]) -> float:
        """For each move. One more is counted, so that a single slip is no trend."""
        return (1 + sum(each.habits.get(habit, 0) for each in part)) / sum(e.moves for e in part)

    def change(habit: Habit) -> int:
        if len(games) < _FEWEST_FOR_A_TREND:
            return 0
        then, now = rate(habit, earlier), rate(habit, later)
        return (now > _CLEAR_CHANGE * then) - (then > _CLEAR_CHANGE * now)

    counts = Counter(habit for habit in Habit for each in games if habit in each.habits)
    found = [Trend(habit, n, change(habit) if n > 1 else 0) for habit, n in counts.most_common()]
    return found, len(games)


def _stored(progress: ProgressStore, player: int) -> list[_Reviewed]:
    with suppress(msgspec.ValidationError):
        games = msgspec.convert(progress.get(player, _NAME, []), list[_Reviewed])
        return [each for each in games if each.moves > 0]
    return []
