"""Analysis of a position that is itself in the endgame tables."""

from collections.abc import Callable, Sequence
from math import inf
from time import perf_counter

from crownhead.engine import endgames
from crownhead.engine.endgames import Value
from crownhead.engine.endgames.tables import Tables
from crownhead.engine.moves.bits import MAN, TABLE_WIN, WIN
from crownhead.engine.search.analysis import Line
from crownhead.rules import History, Move

_LINE_PLIES = 8


def table_lines(
    history: History,
    moves: Sequence[Move],
    count: int,
    search: Callable[[Sequence[Move], int], Sequence[Line]],
    until: float = inf,
) -> list[Line] | None:
    """The best `count` of these moves, or None where the tables cannot tell which they are.

    Moves that draw are all alike to the tables, so `search` picks those that set most problems.
    Once `perf_counter` has passed `until`, lines go no further than their first move.
    """
    position = history.position
    tables, best = endgames.tables_for(position.rules), endgames.best_moves(history)
    if tables is None or best is None:
        return None
    wanted = [move for move in moves if move in best]
    scores = {
        m: _score(history.play(m), tables) for m in (moves if len(wanted) < count else wanted)
    }
    ranked = sorted(scores, key=lambda move: (move in best, scores[move]), reverse=True)
    level = [move for move in ranked if tables.value(position.after(move)) is Value.DRAW]
    drawing: list[tuple[Move, ...]] = []
    lines: list[Line] = []
    for move in ranked[:count]:
        if move in level:
            if not drawing:
                drawing = [line.moves for line in search(level, count - len(lines))]
                seen = [line[0] for line in drawing]  # a stopped search may not give them all
                drawing += [(move,) for move in level if move not in seen]
            lines.append(Line(drawing.pop(0), 0))
        else:
            score = min(scores[move], lines[-1].score) if lines else scores[move]
            lines.append(Line(_best_play(history, move, until), score))
    return lines


def _score(after: History, tables: Tables) -> int:
    """For the side that has just moved."""
    if outcome := after.outcome():
        return round(2 * outcome.score(after.position.turn.other) - 1) * (WIN - 1)
    verdict = tables.probe(after.position)
    if verdict is None or verdict.value is Value.DRAW:
        return 0
    if verdict.progress is None:
        score = MAN if tables.is_slow(after.position) else TABLE_WIN - tables.horizon
    elif verdict.progress > after.countdown().plies:
        return 0
    else:
        score = TABLE_WIN - verdict.progress if verdict.plies is None else WIN - verdict.plies - 1
    return score if verdict.value is Value.LOSS else -score


def _best_play(history: History, first: Move, until: float) -> tuple[Move, ...]:
    line, history = [first], history.after(first)
    while len(line) < _LINE_PLIES and perf_counter() < until:
        moves = endgames.best_moves(history)
        if not moves:
            break
        line.append(moves[0])
        history = history.after(moves[0])
    return tuple(line)
