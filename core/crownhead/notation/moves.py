"""Moves as text: `11-15`, `10x17x26`, `c3:e5`, and `x18/11-15` for a huff on 18 and then a move."""

import re
from collections.abc import Iterable, Sequence

from crownhead.i18n import tr
from crownhead.rules import IllegalMoveError, Move, Position, Rules, refusal, refusal_text

_SQUARE = r"[a-j]?[0-9]{1,2}"
_MOVE = re.compile(
    rf"(?:x(?P<huff>{_SQUARE})(?:/|$))?(?P<route>{_SQUARE}(?:\s*[-–—x×: ]\s*{_SQUARE}){{1,40}})?"
)


class InvalidMoveError(ValueError):
    """Text that does not spell a move."""


class AmbiguousMoveError(ValueError):
    """Text that fits several moves with different results."""


def route_text(rules: Rules, move: Move) -> str:
    """The move with every landing square."""
    name = rules.board.name
    route = (rules.capture_sign if move.captures else "-").join(map(name, move.route))
    return route if move.huff is None else f"x{name(move.huff)}/{route}".rstrip("/")


def move_text(position: Position, move: Move) -> str:
    """The move by its start and end, unless those alone would fit two moves."""
    if len(move.route) > 2:
        ends = (move.start, move.end)
        if sum(_fits(other, ends, move.huff, position) for other in position.legal_moves()) == 1:
            move = move._replace(route=ends)
    return route_text(position.rules, move)


def line_text(position: Position, moves: Iterable[Move]) -> str:
    """Moves played one after another, with spaces between."""
    texts = []
    for move in moves:
        texts.append(move_text(position, move))
        position = position.after(move)
    return " ".join(texts)


def parse_move(position: Position, text: str) -> Move:
    """Raises InvalidMoveError, IllegalMoveError or AmbiguousMoveError, each with its reason."""
    board = position.rules.board
    match = _MOVE.fullmatch(text.strip().lower())
    if not match or not match[0]:
        raise InvalidMoveError(tr("“{text}” is not a move.", text=text[:40]))

    def square(name: str) -> int:
        if found := board.square_named(name):
            return found
        raise InvalidMoveError(tr("This board has no square {square}.", square=name))

    huff = square(match["huff"]) if match["huff"] else None
    squares = [square(name) for name in re.findall(_SQUARE, match["route"] or "")]
    moves = matching_moves(position, squares, huff)
    if not moves:
        raise IllegalMoveError(refusal_text(refusal(position, squares, huff)))
    if len(moves) > 1 and not _is_whole_route(moves[0], squares, position):
        routes = ", ".join(route_text(position.rules, move) for move in moves)
        raise AmbiguousMoveError(tr("That could be any of: {routes}.", routes=routes))
    return moves[0]


def matching_moves(
    position: Position, squares: Sequence[int], huff: int | None = None
) -> list[Move]:
    """The legal moves that start, pass and end on `squares`, one for each different result.

    A move whose whole route they are comes first.
    """
    fitting = [move for move in position.legal_moves() if _fits(move, squares, huff, position)]
    if len(fitting) < 2:
        return fitting
    fitting.sort(key=lambda move: not _is_whole_route(move, squares, position))
    by_result: dict[Position, Move] = {}
    for move in fitting:
        by_result.setdefault(position.after(move), move)
    return list(by_result.values())


def _is_whole_route(move: Move, squares: Sequence[int], position: Position) -> bool:
    return len(move.route) == len(squares) and move.begins_with(squares, position.rules)


def _fits(move: Move, squares: Sequence[int], huff: int | None, position: Position) -> bool:
    if move.huff != huff or not move.route or not squares:
        return move.huff == huff and not move.route and not squares
    if (move.start, move.end) != (squares[0], squares[-1]):
        return False
    stops = iter(move.stops(position.rules)[1:-1])
    return all(any(square in stop for stop in stops) for square in squares[1:-1])
