"""Why an attempted move is not legal."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from crownhead.rules import movegen
from crownhead.rules.board import DIAGONALS
from crownhead.rules.move import Move
from crownhead.rules.position import Position
from crownhead.rules.rules import Crowning, Priority


class Fault(Enum):
    NO_PIECE = auto()
    OPPONENTS_PIECE = auto()
    BLOCKED = auto()
    NOT_DIAGONAL = auto()
    NOT_STRAIGHT = auto()
    ONLY_JUMPS_STRAIGHT = auto()
    OCCUPIED = auto()
    TOO_FAR = auto()
    MAN_MOVES_BACKWARD = auto()
    MAN_RETREATS = auto()
    """The same, where it may step sideways."""
    MAN_CAPTURES_BACKWARD = auto()
    MAN_CAPTURES_KING = auto()
    JUMPS_OWN_PIECE = auto()
    JUMPS_TWO_AT_ONCE = auto()
    JUMPS_PIECE_TWICE = auto()
    LANDS_TOO_FAR = auto()
    TURNS_BACK = auto()
    KING_MUST_REST = auto()
    MUST_JUMP = auto()
    MUST_JUMP_ON = auto()
    MAY_JUMP_ON = auto()
    """The same, where a jump may stop early."""
    OUTRANKED = auto()
    CROWNING_ENDS_MOVE = auto()
    MOVE_IS_OVER = auto()
    CANNOT_HUFF = auto()


@dataclass(frozen=True)
class Refusal:
    fault: Fault
    priority: Priority | None = None
    """The test that an outranked jump fails."""
    pieces: int = 0
    """How many pieces the jumps that outrank it take."""
    kings_first: bool = False
    """A king's jump outranks a man's, whatever they take."""


def refusal(position: Position, squares: Sequence[int], huff: int | None = None) -> Refusal:
    """Why `squares`, a start and any landings, are no legal move.

    A number that is no square of the board, such as 0, stands for a light square.
    """
    found = _refusal(position, squares, huff)
    free_to_stop = found.fault is Fault.MUST_JUMP_ON and position.rules.stops_early
    return Refusal(Fault.MAY_JUMP_ON) if free_to_stop else found


def _refusal(position: Position, squares: Sequence[int], huff: int | None) -> Refusal:
    if huff is not None:
        if all(move.huff != huff for move in position.legal_moves()):
            return Refusal(Fault.CANNOT_HUFF)
        position = position.huffed(huff)
    piece = position.piece_at(squares[0]) if squares else None
    if piece is None:
        return Refusal(Fault.NO_PIECE)
    if piece.color is not position.turn:
        return Refusal(Fault.OPPONENTS_PIECE)

    rules = position.rules
    jumps = [jump for jump in movegen.all_jumps(position) if jump.start == squares[0]]
    meant = [jump for jump in jumps if jump.begins_with(squares, rules)] or [
        jump for jump in jumps if len(squares) == 2 and jump.end == squares[1]
    ]
    if meant:
        return _outranked(position, meant) or Refusal(Fault.MUST_JUMP_ON)
    if len(squares) == 1:
        stuck = Fault.KING_MUST_REST if position.must_rest(squares[0]) else Fault.BLOCKED
        return Refusal(Fault.MUST_JUMP if position.must_jump() else stuck)

    good = len(squares) - 1
    while good > 1 and not any(jump.begins_with(squares[:good], rules) for jump in jumps):
        good -= 1
    begun = next((jump for jump in jumps if jump.begins_with(squares[:good], rules)), None)
    so_far = Move(tuple(squares[:good]), begun.captures[: good - 1] if begun else ())
    fault = _bad_hop(position, so_far, squares[good])
    if begun and good > 1 and len(begun.route) == good and fault is not Fault.TURNS_BACK:
        stopped = rules.crowning is Crowning.ENDS_MOVE and position.crowns(begun)
        return Refusal(Fault.CROWNING_ENDS_MOVE if stopped else Fault.MOVE_IS_OVER)
    if fault is None and good == 1 and not position.must_jump():
        # A plain step by a king that may not make one, or with more squares after it.
        fault = Fault.KING_MUST_REST if position.must_rest(squares[0]) else Fault.MOVE_IS_OVER
    return Refusal(fault or (Fault.MUST_JUMP if good == 1 else Fault.MUST_JUMP_ON))


def _outranked(position: Position, meant: list[Move]) -> Refusal | None:
    for best in movegen.legal_jumps(position)[:1]:
        for priority in position.rules.priority:
            needed = movegen.rank(position, best, priority)
            meant = [jump for jump in meant if movegen.rank(position, jump, priority) == needed]
            if not meant:
                kings_first = priority is position.rules.priority[0] is Priority.WITH_KING
                return Refusal(Fault.OUTRANKED, priority, len(best.captures), kings_first)
    return None


def _bad_hop(position: Position, so_far: Move, end: int) -> Fault | None:
    """What is wrong with one step or jump in itself; None if it is a sound plain step."""
    rules, color, start = position.rules, position.turn, so_far.end
    board = rules.board
    passed, direction = board.between(start, end), board.direction(start, end)
    if passed is None or direction is None:
        return Fault.NOT_DIAGONAL if board.steps == DIAGONALS else Fault.NOT_STRAIGHT
    pieces = position.pieces()
    for square in (so_far.start, *(so_far.captures if rules.lifts_at_once else ())):
        del pieces[square]
    if end in pieces:
        return Fault.OCCUPIED
    king = position.is_king(so_far.start) or (
        rules.crowning is Crowning.IN_PASSING and position.crowns(so_far)
    )
    backward = not king and color.retreats(direction)
    over = [square for square in passed if square in pieces]
    if any(pieces[square].color is color for square in over):
        return Fault.JUMPS_OWN_PIECE
    if any(square in so_far.captures for square in over):
        return Fault.JUMPS_PIECE_TWICE
    if len(over) > 1:
        return Fault.JUMPS_TWO_AT_ONCE
    if not over and direction not in board.steps:
        return Fault.ONLY_JUMPS_STRAIGHT
    if len(passed) > len(over) and not (king and rules.flying_kings):
        return Fault.TOO_FAR
    if not over:
        retreat = Fault.MAN_MOVES_BACKWARD if board.steps == DIAGONALS else Fault.MAN_RETREATS
        return retreat if backward else None
    if rules.lands_behind and over[0] != passed[-1]:
        return Fault.LANDS_TOO_FAR
    if not rules.turns_back and set(so_far.captures[-1:]) & set(passed):
        return Fault.TURNS_BACK
    if backward and not rules.men_capture_backward:
        return Fault.MAN_CAPTURES_BACKWARD
    if not king and pieces[over[0]].king and not rules.men_capture_kings:
        return Fault.MAN_CAPTURES_KING
    return Fault.MUST_JUMP_ON  # a flying king that lands where it cannot go on
