"""A page for each variant and each house rule, with a position in which to try it."""

from typing import NamedTuple

from crownhead.i18n import mark, tr
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, VARIANTS, Position, parse_rules, variant_title
from crownhead.rules.describe import rules_in_full
from crownhead.rules.rules import MAX_HANDICAP

Sections = list[tuple[str, str]]


class RulePage(NamedTuple):
    title: str
    sections: Sections
    position: Position
    invitation: str


class _HouseRule(NamedTuple):
    title: str
    meaning: str
    fen: str = ""
    invitation: str = ""


_HOUSE_RULES = {
    "optional-jumping": _HouseRule(
        mark("Optional jumping"),
        mark("You need not start a jump. Once you have started one, you must finish it."),
        "B:W15,23,29,30,32:B2,3,5,11",
        mark("The man on 11 may jump, but you can move any piece."),
    ),
    "huffing": _HouseRule(
        mark("Huffing"),
        mark(
            "Jumping is optional, at a price. If your opponent makes a plain move when a jump was "
            "on, you may remove one piece that could have jumped, and then make your move. Those "
            "pieces get a dashed ring: click one to huff it. You do not have to huff. A huff "
            "counts as a capture, and wins if it takes the last piece."
        ),
        "B:W15,23,29,30,32:B2,3,5,11",
        mark("Skip the jump by moving 5 to 9. Then, as White, click 11 to huff it."),
    ),
    "flying-kings": _HouseRule(
        mark("Flying kings"),
        mark(
            "A king slides any distance along a diagonal. It captures a lone piece at any distance "
            "and lands on any free square behind it, but must land where it can jump on if there "
            "is such a square."
        ),
        "B:W15,26,29,32:BK4,2,5",
        mark("The king on 4 takes two pieces. Drag it to 31."),
    ),
    "backward-captures": _HouseRule(
        mark("Backward captures"),
        mark("A man jumps backward as well as forward. It still only steps forward."),
        "B:W15,29,30,32:B2,5,19",
        mark("The man on 19 jumps back to 10."),
    ),
    "longest-jump": _HouseRule(
        mark("Longest jump"),
        mark("Only the jumps that take the most pieces are allowed. A shorter one is refused."),
        "B:W14,16,22,29,32:B2,10,12",
        mark("The man on 12 could take one piece, but the man on 10 must take two."),
    ),
    "stop-early": _HouseRule(
        mark("Stop a jump early"),
        mark(
            "A jump may end after any hop. Choose the piece again to stop where it stands. It does "
            "not go with Longest jump, or with a variant that says which jump to take."
        ),
        "B:W14,22,29,30:B2,5,10",
        mark("Jump from 10 to 17. Then go on to 26, or click the man again to stop."),
    ),
    "giveaway": _HouseRule(
        mark("Giveaway"),
        mark(
            "The goal is turned round: whoever has no piece, or no move, wins. On the "
            "International board this is called Antidraughts."
        ),
        "B:W19,30,32:B11",
        mark("Move 11 to 15. White has to take it, and Black wins."),
    ),
    "big-board": _HouseRule(
        mark("10×10 board"), mark("Each side has twenty men on four rows, on squares 1 to 50.")
    ),
    "white-handicap=3": _HouseRule(
        mark("Handicap"),
        mark(
            "The stronger player starts with up to {most} men fewer, taken from the front row "
            "first. Here White gives three."
        ),
    ),
    "tournament-count": _HouseRule(
        mark("Tournament draw count"),
        mark("In American checkers, any move by a man also restarts the count towards a draw."),
    ),
}


def pages() -> dict[str, RulePage]:
    """By the code of their rules."""
    anything = tr("Try these rules on the board. You move both sides.")
    book = {
        name: RulePage(variant_title(name), rules_in_full(rules), Position.start(rules), anything)
        for name, rules in VARIANTS.items()
    }
    usual = rules_in_full(AMERICAN)
    for switch, rule in _HOUSE_RULES.items():
        code = f"{AMERICAN.variant}+{switch}"
        rules = parse_rules(code)
        changed = " ".join(text for head, text in rules_in_full(rules) if (head, text) not in usual)
        book[code] = RulePage(
            tr("House rule: {name}", name=tr(rule.title)),
            [
                (tr(rule.title), tr(rule.meaning, most=MAX_HANDICAP)),
                (tr("Added to American checkers"), changed),
                (
                    tr("To play it"),
                    tr("Switch it on under Rules in a new game. Most house rules combine."),
                ),
            ],
            parse_fen(rule.fen, rules) if rule.fen else Position.start(rules),
            tr(rule.invitation) if rule.invitation else anything,
        )
    return book
