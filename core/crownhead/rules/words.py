"""Sentences for outcomes, refusals and approaching draws."""

from crownhead.i18n import mark, tr, trn
from crownhead.rules.board import Color
from crownhead.rules.history import History
from crownhead.rules.outcome import Outcome, Termination
from crownhead.rules.refusal import Fault, Refusal
from crownhead.rules.rules import Priority, Progress

DRAW_NOTICE_MOVES = 10
"""How many moves ahead a draw by the count is announced."""

_FAULTS = {
    Fault.NO_PIECE: mark("There is no piece on that square."),
    Fault.OPPONENTS_PIECE: mark("That piece belongs to the other side."),
    Fault.BLOCKED: mark("That piece is blocked: it has nowhere to go."),
    Fault.NOT_DIAGONAL: mark("Pieces move diagonally, on the dark squares."),
    Fault.NOT_STRAIGHT: mark("Pieces move along the ranks and files, never diagonally."),
    Fault.ONLY_JUMPS_STRAIGHT: mark("A piece goes along a rank or a file only to capture."),
    Fault.OCCUPIED: mark("There is already a piece on that square."),
    Fault.TOO_FAR: mark("That is too far. This piece steps one square, or jumps a neighbour."),
    Fault.MAN_MOVES_BACKWARD: mark("A man only steps forward. It can go back once it is a king."),
    Fault.MAN_RETREATS: mark("A man steps forward or sideways. It can go back once it is a king."),
    Fault.MAN_CAPTURES_BACKWARD: mark("Under these rules only a king captures backward."),
    Fault.MAN_CAPTURES_KING: mark("Under these rules a man cannot capture a king."),
    Fault.JUMPS_OWN_PIECE: mark("You cannot jump your own piece."),
    Fault.JUMPS_TWO_AT_ONCE: mark("Jump one piece at a time, landing on an empty square between."),
    Fault.JUMPS_PIECE_TWICE: mark(
        "That piece is already captured. It stays until the move ends and cannot be jumped again."
    ),
    Fault.LANDS_TOO_FAR: mark("The king must land right behind the piece that it jumps."),
    Fault.TURNS_BACK: mark("A king cannot turn straight back between two captures."),
    Fault.KING_MUST_REST: mark(
        "That king has moved too often in a row. Unless it can capture, move another piece."
    ),
    Fault.MUST_JUMP: mark("When you can jump, you must jump."),
    Fault.MUST_JUMP_ON: mark("The piece can jump again, so it must."),
    Fault.MAY_JUMP_ON: mark("The piece may jump on, or stop where it has landed."),
    Fault.CROWNING_ENDS_MOVE: mark("A man that reaches the far row is crowned, and stops there."),
    Fault.MOVE_IS_OVER: mark("The move ends before that: there is nothing more to jump."),
    Fault.CANNOT_HUFF: mark("That piece cannot be huffed now."),
}

_PRIORITIES = {
    Priority.MOST_PIECES: mark("You must take the most pieces: {number}."),
    Priority.MOST_WORTH: mark(
        "You must take the most in value, where a king is worth just under two men."
    ),
    Priority.WITH_KING: mark("When a king can take as many as a man, the king must capture."),
    Priority.MOST_KINGS: mark("You must choose the jump that takes the most kings."),
    Priority.EARLIEST_KING: mark("You must choose the jump that takes a king soonest."),
}

_TERMINATIONS = {
    Termination.NO_PIECES: mark("{loser} has no pieces left."),
    Termination.BLOCKED: mark("{loser} is blocked and cannot move."),
    Termination.GAVE_ALL: mark("{winner} has given every piece away."),
    Termination.GOT_BLOCKED: mark("{winner} cannot move, which wins in Giveaway."),
    Termination.RESIGNATION: mark("{loser} resigned."),
    Termination.TIME: mark("{loser} ran out of time."),
    Termination.ABANDONMENT: mark("{loser} left the game and did not come back."),
    Termination.AGREEMENT: mark("The players agreed to a draw."),
    Termination.REPETITION: mark("The same position kept coming back."),
    Termination.MOVE_LIMIT: mark("The move limit was reached."),
    Termination.ONE_PIECE_EACH: mark("Each side is down to one piece."),
    Termination.RECORDED: mark("The record gives no reason."),
}

_NUMBERS = (
    mark("none"),
    mark("one"),
    mark("two"),
    mark("three"),
    mark("four"),
    mark("five"),
    mark("six"),
    mark("seven"),
    mark("eight"),
    mark("nine"),
)


def color_name(color: Color) -> str:
    return tr("Black") if color is Color.BLACK else tr("White")


def number_word(number: int) -> str:
    return tr(_NUMBERS[number]) if number < len(_NUMBERS) else str(number)


def refusal_text(refusal: Refusal) -> str:
    if refusal.kings_first:
        return tr("When a king can capture, it comes before any man.")
    if refusal.priority:
        return tr(_PRIORITIES[refusal.priority], number=number_word(refusal.pieces))
    return tr(_FAULTS[refusal.fault])


def result_text(outcome: Outcome) -> str:
    """Who won, as a heading."""
    return tr("{color} wins", color=color_name(outcome.winner)) if outcome.winner else tr("Draw")


def termination_text(outcome: Outcome, history: History | None = None) -> str:
    """Why the game ended. With its history, a draw by rule gives the exact count."""
    if history and outcome.termination is Termination.REPETITION:
        times = number_word(history.position.rules.repetitions)
        return tr("The same position stood {number} times.", number=times)
    # A recorded game may have been drawn by a count that these rules do not have.
    if history and outcome.termination is Termination.MOVE_LIMIT and history.countdown().plies <= 0:
        limit = history.countdown().limit
        text = {
            Progress.CAPTURE_OR_CROWNING: mark(
                "{moves} moves each passed with no capture or crowning."
            ),
            Progress.CAPTURE_OR_MAN_MOVE: mark("{moves} moves each passed with only kings moving."),
            Progress.NOTHING: mark("This ending must be won within {moves} moves, and was not."),
        }[limit.progress]
        return tr(text, moves=limit.moves)
    sides = (outcome.winner, outcome.winner.other) if outcome.winner else ()
    winner, loser = [color_name(side) for side in sides] or ("", "")
    return tr(_TERMINATIONS[outcome.termination], winner=winner, loser=loser)


def draw_notice(history: History) -> str:
    """A warning that a draw by repetition or by the count is near; empty if none is."""
    position = history.position
    last_but_one = position.rules.repetitions - 1
    if history.repetitions() >= last_but_one:
        return tr("This position has stood before. Once more, and the game is drawn.")
    if any(history.after(move).repetitions() > last_but_one for move in position.legal_moves()):
        return tr("Repeating an earlier position now would draw the game.")
    plies, limit = history.countdown()
    moves = max(1, (plies + 1) // 2)  # a recorded game may have gone on past the count
    if moves > DRAW_NOTICE_MOVES:
        return ""
    match limit.progress:
        case Progress.CAPTURE_OR_CROWNING:
            return trn(
                "Draw in {n} move, unless a piece is captured or crowned.",
                "Draw in {n} moves, unless a piece is captured or crowned.",
                moves,
            )
        case Progress.CAPTURE_OR_MAN_MOVE:
            return trn(
                "Draw in {n} move, unless a piece is captured or a man moves.",
                "Draw in {n} moves, unless a piece is captured or a man moves.",
                moves,
            )
        case Progress.NOTHING:
            return trn(
                "Draw in {n} move, unless this ending is won.",
                "Draw in {n} moves, unless this ending is won.",
                moves,
            )
