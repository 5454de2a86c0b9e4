"""What the engine or the endgame tables say of a position, ready to show. Runs in the worker."""

import math
from typing import NamedTuple

from crownhead.engine import MAN, Analysis, Limits, Line, is_decided, plies_to_end
from crownhead.engine.endgames import best_moves
from crownhead.i18n import tr, trn
from crownhead.play import Work
from crownhead.rules import Color, History, Move, Position, color_name
from crownhead_desktop.study.words import line_labels

LINES = 3
_PLIES_SHOWN = 12


class Candidate(NamedTuple):
    moves: tuple[Move, ...]
    text: str
    score: str
    leader: Color | None


class Evaluation(NamedTuple):
    verdict: str
    source: str
    candidates: tuple[Candidate, ...]
    share: float
    """How much of the balance is Black's, from 0 to 1."""
    exact: bool


def evaluate(history: History, seconds: float | None, work: Work) -> Evaluation:
    position = history.position
    exact = best_moves(History(position)) is not None
    # An ending is judged on its merits, and a recorded game may have gone on past a draw rule.
    if exact or history.outcome():
        history = History(position)

    def told(analysis: Analysis) -> Evaluation:
        depth = tr("Depth {depth}", depth=analysis.depth)
        source = tr("Exact, from the endgame tables") if exact else depth
        return _told(position, analysis.lines, source, exact=exact)

    return told(
        work.engine.analyse(
            history,
            Limits(seconds=seconds),
            lines=LINES,
            moves=position.legal_moves(),  # or a forced move would get only a glance
            stop=work.stop,
            report=lambda analysis: work.report(told(analysis)),
        )
    )


def _told(position: Position, lines: tuple[Line, ...], source: str, *, exact: bool) -> Evaluation:
    score = lines[0].score
    for_black = score if position.turn is Color.BLACK else -score
    share = 0.5 + math.tanh(for_black / (2 * MAN)) / 2
    candidates = tuple(_candidate(position, line, exact) for line in lines if line.moves)
    return Evaluation(_verdict(position, score, exact), source, candidates, share, exact)


def _leader(position: Position, score: int) -> Color | None:
    return None if not score else position.turn if score > 0 else position.turn.other


def _moves_to_win(score: int) -> int | None:
    plies = plies_to_end(score)
    return None if plies is None else (plies + 1) // 2


def _candidate(position: Position, line: Line, exact: bool) -> Candidate:
    leader = _leader(position, line.score)
    if is_decided(line.score):
        score = tr("Win") if line.score > 0 else tr("Loss")
        score += f" {moves}" if (moves := _moves_to_win(line.score)) else ""
    elif leader:
        score = f"{'+' if leader is position.rules.first else '−'}{abs(line.score) / MAN:.2f}"
    else:
        score = tr("Draw") if exact else "0.00"
    shown = line.moves[:_PLIES_SHOWN]
    return Candidate(shown, "  ".join(line_labels(position, shown)), score, leader)


def _verdict(position: Position, score: int, exact: bool) -> str:
    leader = _leader(position, score)
    if leader is None or abs(score) < 0.15 * MAN:
        return tr("A draw with best play") if exact else tr("The game is even")
    name = color_name(leader)
    if is_decided(score):
        if moves := _moves_to_win(score):
            return trn("{color} wins in {n} move", "{color} wins in {n} moves", moves, color=name)
        return tr("{color} wins", color=name)
    if abs(score) < 0.45 * MAN:
        return tr("{color} is slightly better", color=name)
    if abs(score) < 1.1 * MAN:
        return tr("{color} is better", color=name)
    return tr("{color} is winning", color=name)
