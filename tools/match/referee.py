"""Plays one game between two engines, and ends it early when it is dead."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from itertools import islice

from crownhead.engine.endgames import Value, probe
from crownhead.notation import fen_text, route_text
from crownhead.rules import Color, History, Position
from tools.match.hub_engine import HubEngine, Usage
from tools.match.results import Record


def adjudicate(history: History, scores: Sequence[float]) -> tuple[float, str] | None:
    """White's points and the reason, given the engines' scores so far, from White's side."""
    position = history.position
    pieces = (position.black | position.white).bit_count()
    few = pieces <= len(position.rules.board.squares) // 4 + 2
    if (verdict := probe(position)) and verdict.value is Value.DRAW:
        return 0.5, "table draw"
    if few and sum(abs(score) <= 0.08 for score in scores[-12:]) == 12:
        return 0.5, "level scores"
    bare = sum(_is_bare(earlier.position) for earlier in islice(history.backward(), 7)) == 7
    if bare and sum(abs(score) < 20 for score in scores[-6:]) == 6:
        return 0.5, "bare kings"
    for sign in (1, -1):
        if pieces >= 9 and sum(sign * score >= 3 for score in scores[-6:]) == 6:
            return (1 + sign) / 2, "agreed lead"
    return None


def _is_bare(position: Position) -> bool:
    """On the big board, three pieces seldom trap a flying king."""
    return (
        position.rules.flying_kings
        and position.rules.board.size == 10
        and all(
            position.mask(color) & position.kings and position.count(color) <= 3 for color in Color
        )
    )


def play(
    engines: Sequence[HubEngine],
    opening: Position,
    first_has: Color,
    spent: Sequence[Usage],
    args: Namespace,
) -> Record:
    """One game, in which the first engine has that colour."""
    for engine in engines:
        engine.new_game()
    history, usage = History(opening), [Usage(), Usage()]
    scores: list[float] = []
    moves: list[str] = []
    while True:
        position = history.position
        if outcome := history.outcome():
            points, reason = outcome.score(Color.WHITE), outcome.termination.value
            break
        if not args.play_out and (ruling := adjudicate(history, scores)):
            points, reason = ruling
            break
        move, *others = position.legal_moves()
        note = ""
        if others:
            mover = 0 if position.turn is first_has else 1
            level: dict[str, float] = {"nodes": args.nodes}
            if not args.nodes:
                seconds = args.seconds * (1 if mover else args.odds)
                level = {"move-time": round(spent[mover].fair_request(seconds), 4)}
            move, cost, score = engines[mover].play(history, level)
            usage[mover] += cost
            scores.append(score if position.turn is Color.WHITE else -score)
            note = f" {{{score}}}"
        moves.append(route_text(position.rules, move) + note)
        history = history.after(move)
    return {
        "opening": fen_text(opening),
        "first has": first_has.value,
        "points": points if first_has is Color.WHITE else 1 - points,
        "reason": reason,
        "usage": [asdict(used) for used in usage],
        "moves": " ".join(moves),
    }
