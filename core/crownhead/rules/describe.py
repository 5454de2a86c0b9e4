"""A rule set in words, made from its value."""

from crownhead.i18n import mark, tr, trn
from crownhead.rules.board import DIAGONALS, Color
from crownhead.rules.house import HouseRules
from crownhead.rules.move import Move
from crownhead.rules.position import Position
from crownhead.rules.prepared import family
from crownhead.rules.rules import (
    ONE_PIECE_EACH,
    Crowning,
    Duty,
    Ending,
    Force,
    MoveLimit,
    Priority,
    Progress,
    Rules,
)
from crownhead.rules.variants import NAMED
from crownhead.rules.words import color_name, number_word

_DUTIES = {
    Duty.COMPULSORY: mark("Jumps are compulsory."),
    Duty.OPTIONAL: mark("Jumps are optional."),
    Duty.HUFFING: mark("Jumps are optional, but a piece that skips one can be huffed."),
}

_PRIORITIES = {
    Priority.MOST_PIECES: mark("the most pieces"),
    Priority.MOST_WORTH: mark("the most in value"),
    Priority.WITH_KING: mark("with a king"),
    Priority.MOST_KINGS: mark("the most kings"),
    Priority.EARLIEST_KING: mark("a king soonest"),
}

_CROWNINGS = {
    Crowning.ENDS_MOVE: mark("A man that reaches the far row is crowned, and that ends the turn."),
    Crowning.ONLY_AT_END: mark("A man is crowned only if its move ends on the far row."),
    Crowning.IN_PASSING: mark(
        "A man is crowned as it touches the far row, and jumps on as a king."
    ),
}


def variant_title(code: str) -> str:
    """Of a variant's name, or of a `family`."""
    variant, _, giveaway = code.partition("+")
    title = tr(NAMED[variant].title) if variant in NAMED else variant.capitalize()
    return tr("{variant}, Giveaway", variant=title) if giveaway else title


def rules_pitch(rules: Rules) -> str:
    """What sets these rules apart, in one sentence."""
    if rules.giveaway:
        return tr("The side with no piece or no move wins.")
    if HouseRules.of(rules) == HouseRules():
        return tr(NAMED[rules.variant].pitch)
    return tr("{variant}, with your own changes.", variant=variant_title(rules.variant))


def rules_title(rules: Rules) -> str:
    title = variant_title(family(rules))
    if HouseRules.of(rules) == HouseRules(giveaway=rules.giveaway):
        return title
    return tr("{variant}, house rules", variant=title)


def rules_summary(rules: Rules) -> str:
    """What a player needs to know before the first move."""
    sentences = [*([_goal(rules)] if rules.giveaway else []), _start(rules), *_lines(rules)]
    sentences.append(_duty(rules))
    if rules.stops_early:
        sentences.append(_going_on(rules))
    if rules.men_capture_backward or not rules.men_capture_kings:
        sentences.append(_men(rules))
    return " ".join([*sentences, _kings(rules), *_handicaps(rules)])


def rules_in_full(rules: Rules) -> list[tuple[str, str]]:
    """Every rule in force, under headings."""
    draws = [
        tr(
            "The game is drawn by agreement, or when a position stands {number} times.",
            number=number_word(rules.repetitions),
        ),
        *map(_move_limit, rules.move_limits),
    ]
    step = tr("A man steps one square diagonally forward.")
    if rules.board.steps != DIAGONALS:
        step = tr("A man steps one square forward or sideways.")
    jumping = [*_lines(rules), _duty(rules), *_worth(rules), _going_on(rules), *_lifting(rules)]
    return [
        (tr("Goal"), _goal(rules)),
        (tr("The start"), " ".join([_start(rules), *_handicaps(rules)])),
        (tr("Men"), " ".join([step, _men(rules)])),
        (tr("Jumping"), " ".join(jumping)),
        (tr("Kings"), " ".join([tr(_CROWNINGS[rules.crowning]), _kings(rules)])),
        (tr("Draws"), " ".join(draws)),
    ]


def surprise(position: Position, move: Move) -> str:
    """The rule behind a move that would puzzle someone used to American checkers, or nothing."""
    rules, color = position.rules, position.turn
    board = rules.board
    if move.huff is not None:
        return tr(
            "A piece was huffed from {square}, because it could have jumped.",
            square=board.name(move.huff),
        )
    house = HouseRules.of(rules)

    def where(house_rule: bool) -> str:
        if house_rule:
            return tr("By your house rules")
        return tr("In {variant}", variant=variant_title(rules.variant))

    hops = list(zip(move.route, move.route[1:], strict=False))
    if board.steps == DIAGONALS and any(board.direction(*hop) not in DIAGONALS for hop in hops):
        return tr("{where} pieces also capture along ranks and files.", where=where(False))
    if position.is_king(move.start):
        if sum(len(board.between(*hop) or ()) for hop in hops) > len(move.captures):
            return tr("{where} a king flies any distance.", where=where(house.flying_kings))
    elif any(board.is_crowning(square, color) for square in move.route[1:-1]):
        if rules.crowning is Crowning.ONLY_AT_END and position.crowns(move):
            return tr("{where} a man jumps on as a man until its move ends.", where=where(False))
        if rules.crowning is Crowning.IN_PASSING:
            return tr("{where} a man crowned in mid-jump goes on as a king.", where=where(False))
        return tr("{where} a man that only passes the far row is not crowned.", where=where(False))
    elif any(board.row(end, color) < board.row(start, color) for start, end in hops):
        return tr("{where} men capture backward too.", where=where(house.backward_captures))
    return ""


def _goal(rules: Rules) -> str:
    if rules.giveaway:
        return tr("Giveaway: the first side with no piece, or no move, wins.")
    return tr("Take all the other side's pieces, or leave them with no move.")


def _start(rules: Rules) -> str:
    if rules.board.home_rows:
        men = rules.board.men
        return tr("{color} starts, with {men} men a side.", color=color_name(rules.first), men=men)
    if rules.board.size == 10:
        return tr("{color} starts, on a 10×10 board.", color=color_name(rules.first))
    return tr("{color} starts.", color=color_name(rules.first))


def _lines(rules: Rules) -> list[str]:
    if rules.board.steps != DIAGONALS:
        return [tr("Pieces move and capture along the ranks and files, on every square.")]
    if not rules.board.is_diagonal:
        return [tr("Pieces also capture along the ranks and files, over the dark squares.")]
    return []


def _worth(rules: Rules) -> list[str]:
    weighed = Priority.MOST_WORTH in rules.priority
    return [tr("A king is worth just under two men.")] if weighed else []


def _going_on(rules: Rules) -> str:
    if rules.stops_early:
        return tr("A jump may stop after any hop.")
    return tr("A jump goes on for as long as it can.")


def _lifting(rules: Rules) -> list[str]:
    sentences = [tr("Each piece is lifted as it is jumped.")] if rules.lifts_at_once else []
    if not rules.turns_back:
        sentences.append(tr("A king cannot turn straight back between two captures."))
    return sentences


def _duty(rules: Rules) -> str:
    if not rules.priority and rules.duty is Duty.COMPULSORY:
        return tr("Jumps are compulsory, and you choose which.")
    sentences = [tr(_DUTIES[rules.duty])]
    if rules.priority == (Priority.WITH_KING,):
        sentences.append(tr("When a king can capture, it comes before any man."))
    elif rules.priority:
        order = tr(", then ").join(tr(_PRIORITIES[priority]) for priority in rules.priority)
        sentences.append(tr("A jump must take {order}.", order=order))
    return " ".join(sentences)


def _men(rules: Rules) -> str:
    way = tr("Men capture forward only.")
    if rules.men_capture_backward:
        way = tr("Men capture backward too.")
    elif rules.board.steps != DIAGONALS:
        way = tr("Men capture forward and sideways.")
    return way if rules.men_capture_kings else f"{way} " + tr("They cannot capture kings.")


def _kings(rules: Rules) -> str:
    if not rules.flying_kings:
        return tr("Kings move one square, forward or back.")
    sentences = [tr("Kings fly any distance.")]
    if rules.lands_behind:
        sentences.append(tr("They land right behind the piece that they jump."))
    if rules.longest_streak:
        text = mark("While its side has a man, a king makes at most {number} plain moves in a row.")
        sentences.append(tr(text, number=number_word(rules.longest_streak)))
    return " ".join(sentences)


def _handicaps(rules: Rules) -> list[str]:
    return [
        trn(
            "{color} has {n} man fewer.", "{color} has {n} men fewer.", men, color=color_name(color)
        )
        for color in Color
        if (men := rules.handicap(color))
    ]


def _move_limit(limit: MoveLimit) -> str:
    if limit == ONE_PIECE_EACH:
        return tr("With one piece each, it is drawn at once.")
    count = {
        Progress.CAPTURE_OR_CROWNING: mark("{moves} moves each with no capture or crowning"),
        Progress.CAPTURE_OR_MAN_MOVE: mark("{moves} moves each by kings alone with no capture"),
        Progress.NOTHING: mark("{moves} moves each"),
    }[limit.progress]
    count = tr(count, moves=limit.moves)
    if limit.ending is None:
        return tr("It is drawn after {count}.", count=count)
    text = mark("With {material}, it is drawn after {count}.")
    if limit.ending.from_long_diagonal:
        text = mark(
            "With {material}, it is drawn {count} after the stronger side takes the long diagonal."
        )
    return tr(text, material=_ending(limit.ending), count=count)


def _ending(ending: Ending) -> str:
    if ending.stronger == ending.weaker == Force():
        least, most = ending.pieces[0], ending.pieces[-1]
        return tr("{least} or {most} pieces and kings on both sides", least=least, most=most)
    return tr(
        "{stronger} against {weaker}",
        stronger=_force(ending.stronger),
        weaker=_force(ending.weaker),
    )


def _force(force: Force) -> str:
    most, kings = force.pieces[-1], force.kings[0]
    if most == 1:
        return (
            tr("a lone king on the long diagonal") if force.on_long_diagonal else tr("a lone king")
        )
    if kings == most:
        return trn("a king", "{number} kings", kings, number=number_word(kings))
    if kings > 1:
        return tr("{number} or more kings", number=number_word(kings))
    if len(force.pieces) == 1:
        return tr("{number} pieces including a king", number=number_word(most))
    return tr("at most {number} pieces including a king", number=number_word(most))
