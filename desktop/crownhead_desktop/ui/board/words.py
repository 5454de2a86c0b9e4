"""The board in words, for the status line and for screen readers."""

from collections.abc import Iterable

from crownhead.i18n import mark, tr, trn
from crownhead.rules import Board, Color, Move, Piece, Position, color_name
from crownhead_desktop.ui.board.choice import Choice

_PIECES = {
    Piece(Color.BLACK): mark("black man"),
    Piece(Color.BLACK, king=True): mark("black king"),
    Piece(Color.WHITE): mark("white man"),
    Piece(Color.WHITE, king=True): mark("white king"),
}


def _names(board: Board, squares: Iterable[int]) -> str:
    return ", ".join(map(board.name, squares))


def choice_text(choice: Choice) -> str:
    """What the player has to do to finish the move; empty when nothing needs saying."""
    hops = _names(choice.board, sorted(choice.hops))
    if choice.routes:
        return tr("There is more than one way. Choose the next landing: {squares}.", squares=hops)
    if choice.stop:
        return tr("Jump on to {squares}, or choose the piece again to stop here.", squares=hops)
    if len(choice.path) > 1:
        return tr("Keep jumping. Next landing: {squares}.", squares=hops)
    if choice.path and all(move.end == move.start for move in choice.moves):
        return tr("This jump ends where it began. Start with a hop to: {squares}.", squares=hops)
    if choice.huff is not None:
        return tr(
            "You huffed the piece on {square}. Now move, or press Esc to put it back.",
            square=choice.board.name(choice.huff),
        )
    return ""


def selection_text(choice: Choice) -> str:
    if len(choice.path) != 1 or choice_text(choice):
        return choice_text(choice)
    return tr(
        "Selected {square}. It can go to: {squares}.",
        square=choice.board.name(choice.path[0]),
        squares=_names(choice.board, sorted(choice.targets)),
    )


def queue_text(board: Board, queue: tuple[int, ...]) -> str:
    if len(queue) < 2:
        return ""
    return tr("Queued: {start} to {end}.", start=board.name(queue[0]), end=board.name(queue[1]))


def square_text(choice: Choice, must_jump: frozenset[int], square: int) -> str:
    lifted = choice.rules.lifts_at_once and square in choice.jumped
    piece = None if lifted else choice.position.piece_at(square)
    notes = (
        (choice.path[-1:] == (square,), tr("selected")),
        (square in must_jump, tr("must jump")),
        (square in choice.targets, tr("destination")),
        (square == choice.huff, tr("huffed")),
        (square in choice.huffable and choice.huff is None, tr("can be huffed")),
    )
    name = tr("Square {square}", square=choice.board.name(square))
    content = tr(_PIECES[piece]) if piece else tr("empty")
    return ", ".join([name, content, *(note for applies, note in notes if applies)])


def spoken_move(before: Position, move: Move) -> str:
    board, side, sentences = before.rules.board, color_name(before.turn), []
    if move.huff is not None:
        sentences.append(tr("{side} huffs {square}.", side=side, square=board.name(move.huff)))
    if move.route:
        fields = {"side": side, "start": board.name(move.start), "end": board.name(move.end)}
        sentences.append(
            trn(
                "{side} jumps from {start} to {end}, taking the piece on {taken}.",
                "{side} jumps from {start} to {end}, taking {n} pieces: {taken}.",
                len(move.captures),
                taken=_names(board, move.captures),
                **fields,
            )
            if move.captures
            else tr("{side} moves from {start} to {end}.", **fields)
        )
    if before.crowns(move):
        sentences.append(tr("It is crowned."))
    return " ".join(sentences)


def offer_text(choice: Choice, must_jump: frozenset[int]) -> str:
    """What the red glow and the huffing marks say to the eye."""
    if must_jump:
        squares = _names(choice.board, sorted(must_jump))
        return tr("You must jump, from: {squares}.", squares=squares)
    if choice.huffable:
        squares = _names(choice.board, sorted(choice.huffable))
        return tr("You may huff: {squares}.", squares=squares)
    return ""
