"""Whose turn it is and what just happened, in words."""

from crownhead.game import Node, SeatKind, Sitting
from crownhead.i18n import mark, tr, trn
from crownhead.notation import move_text
from crownhead.rules import Outcome, Position, squares_in, termination_text
from crownhead.rules.describe import surprise
from crownhead.rules.words import draw_notice, number_word
from crownhead_desktop.play.names import my_color, seat_name
from crownhead_desktop.widgets import Message


def turn_message(sitting: Sitting) -> Message:
    node = sitting.game.end
    position, turn = node.position, node.position.turn
    name, kind = seat_name(sitting, turn), sitting.seats[turn].kind
    news = [last_move(sitting, node), draw_notice(node.history)]
    if kind is not SeatKind.HUMAN:
        waiting = (
            mark("{name} is thinking…") if kind is SeatKind.COMPUTER else mark("{name} to move")
        )
        return Message(tr(waiting, name=name), sentences(*news))
    alone = my_color(sitting) is not None
    if position.must_jump():
        heading = mark("Your move: you must jump") if alone else mark("{name} must jump")
        return Message(tr(heading, name=name), sentences(*news, _jump_advice(position)), "bad")
    if position.huffable:
        heading = mark("Your move: you may huff") if alone else mark("{name} may huff")
        return Message(tr(heading, name=name), sentences(*news, _huff_advice(position)), "accent")
    heading = mark("Your move") if alone else mark("{name} to move")
    advice = tr("Drag a piece, or click it and then a square.") if node.ply < 2 else ""
    return Message(tr(heading, name=name), sentences(*news, advice))


def end_message(sitting: Sitting, outcome: Outcome) -> Message:
    reason = termination_text(outcome, sitting.game.end.history)
    if outcome.winner is None:
        return Message(tr("It's a draw"), reason, "accent")
    if outcome.winner is my_color(sitting):
        return Message(tr("You win!"), reason, "good")
    heading = tr("{name} wins", name=seat_name(sitting, outcome.winner))
    return Message(heading, reason, "accent" if my_color(sitting) else "good")


def last_move(sitting: Sitting, node: Node) -> str:
    """The move that led to `node`, and the rule behind it if it might puzzle."""
    if not node.move or not node.parent:
        return ""
    if node.ply == sitting.given_plies:
        return tr("The first three moves were drawn by lot.")
    before, move = node.parent.position, node.move
    rule = surprise(before, move)
    if not move.route:
        return rule
    mine = before.turn is my_color(sitting)
    if move.captures:
        text = (
            mark("You took {number} with {move}.")
            if mine
            else mark("{name} took {number} with {move}.")
        )
    else:
        text = mark("You played {move}.") if mine else mark("{name} played {move}.")
    played = tr(
        text,
        name=seat_name(sitting, before.turn),
        number=number_word(len(move.captures)),
        move=move_text(
            before if move.huff is None else before.huffed(move.huff), move._replace(huff=None)
        ),
    )
    return sentences(played, tr("A new king!") if before.crowns(move) else "", rule)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _jump_advice(position: Position) -> str:
    jumps = position.legal_moves()
    if len({jump.start for jump in jumps}) > 1:
        return tr("Choose one of the glowing pieces.")
    jump = jumps[0]
    if len(jumps) > 1:
        return tr("The glowing piece has a choice of jumps.")
    end = position.rules.board.name(jump.end)
    if len(jump.captures) == 1:
        return tr("Jump with the glowing piece to {square}.", square=end)
    return tr(
        "The glowing piece can take {number}. Drag it to {square}, or hop there square by square.",
        number=number_word(len(jump.captures)),
        square=end,
    )


def _huff_advice(position: Position) -> str:
    return trn(
        "The marked piece could have jumped. Click it to take it off, or just move.",
        "The marked pieces could have jumped. Click one to take it off, or just move.",
        len(list(squares_in(position.huffable))),
    )
