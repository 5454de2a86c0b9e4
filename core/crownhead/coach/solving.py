"""Solving a book's problem, or guessing a game's moves: each try is judged by book and engine."""

from enum import Enum
from typing import NamedTuple

from crownhead.coach.advice import SLACK
from crownhead.coach.practice import HOLD_MOVES, sound_moves, trying_moves
from crownhead.coach.scout import Scout
from crownhead.engine import MAN
from crownhead.engine.endgames import Value, forecast
from crownhead.game import Game, Node
from crownhead.i18n import mark, tr
from crownhead.rules import Color, History, Move, Position, color_name

_EFFORT = 6
_WON = 3 * MAN // 2


class TryVerdict(Enum):
    WRONG = "wrong"
    BOOK = "book"
    AS_GOOD = "as-good"


class BookProblem(NamedTuple):
    game: Game
    solver: Color
    goal: Value | None
    """None where the book gives no result."""

    @property
    def task(self) -> str:
        moves_first = self.solver is self.game.root.position.turn
        text = {
            Value.WIN: mark("{color} to play and win"),
            Value.DRAW: mark("{color} to play and draw"),
            None: mark("Find the best move for {color}."),
        }[self.goal]
        if not moves_first:
            text = mark("{other} to play, and {color} to win")
        return tr(text, color=color_name(self.solver), other=color_name(self.solver.other))

    def node_at(self, history: History) -> Node | None:
        """Where the book's main line has this position."""
        return next((n for n in self.game.root.line() if _same(n.history, history)), None)

    def book_move(self, history: History) -> Move | None:
        node = self.node_at(history)
        return node.children[0].move if node and node.children else None


def is_problem(game: Game) -> bool:
    """A game from a position that could not be an opening: a fifth of the men are gone."""
    start, men = game.root.position, game.rules.board.men
    if game.problem or not start.legal_moves() or start == Position.start(game.rules):
        return False
    return not game.root.children or len(start.pieces()) <= 1.6 * men


def problem_of(game: Game) -> BookProblem:
    turn, outcome = game.root.position.turn, game.outcome
    if not outcome:
        return BookProblem(game, turn, None)
    return BookProblem(game, outcome.winner or turn, Value.WIN if outcome.winner else Value.DRAW)


def judge_try(scout: Scout, history: History, move: Move, book: Move | None) -> TryVerdict:
    """A move is as good as the book's, or as the best, if it keeps what that keeps."""
    position = history.position
    if book and position.after(move) == position.after(book):
        return TryVerdict.BOOK
    best = book or sound_moves(scout, history)[0]
    if move == best:
        return TryVerdict.AS_GOOD
    tried, wanted = (forecast(history.after(each)) for each in (move, best))
    if tried and wanted:
        worst_first = [Value.WIN, Value.DRAW, Value.LOSS]  # as they are for the other side
        good = worst_first.index(tried.value) >= worst_first.index(wanted.value)
    else:
        line, other = scout.scaled(_EFFORT).compare(history, best, move)
        good = other.score >= min(line.score - SLACK, max(_WON, min(line.score, 3 * MAN) - MAN))
    return TryVerdict.AS_GOOD if good else TryVerdict.WRONG


def next_move(scout: Scout, problem: BookProblem, history: History) -> Move:
    """The book's, or else the best: the solver's soundest, or the other side's most testing."""
    find = sound_moves if history.position.turn is problem.solver else trying_moves
    return problem.book_move(history) or find(scout, history)[0]


def is_solved(scout: Scout, problem: BookProblem, history: History) -> bool:
    """After a sound move by the solver: whether there is nothing left to show."""
    node, position = problem.node_at(history), history.position
    if history.outcome():
        return True
    if node:  # the book may end on the other side's move
        return not (node.children and node.children[0].children)
    if problem.goal is None:
        return True
    if position.must_jump():
        return False
    start, solver = problem.game.root.position, problem.solver
    if problem.goal is Value.DRAW:
        return history.ply >= 2 * HOLD_MOVES - 1
    gained = _lead(position, solver) > 0 and position.count(solver.other) < start.count(
        solver.other
    )
    return (gained or position.rules.giveaway) and scout.best(history).score <= -_WON


def _lead(position: Position, color: Color) -> int:
    return position.count(color) - position.count(color.other)


def _same(one: History, other: History) -> bool:
    return one.ply == other.ply and one.position == other.position
