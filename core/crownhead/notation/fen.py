"""Positions as FEN text, such as `B:W21,22,K30:B1,2`.

Under huffing, a last field such as `:X15,18` lists the pieces that may be huffed. In Frisian,
`:S28x2` says that the king on 28 has made two plain moves in a row.
"""

import re

from crownhead.i18n import tr
from crownhead.rules import AMERICAN, Board, Color, Piece, Position, Rules, Setup, squares_in
from crownhead.rules.placement import Streak

MAX_FEN_LENGTH = 2000

_COLORS = {"W": Color.WHITE, "B": Color.BLACK, "R": Color.BLACK}  # Americans say Red
_TAG = re.compile(r'\[\s*FEN\s*"([^"]*)"\s*\]', re.IGNORECASE)
_LOOK_ALIKES = str.maketrans("‐‑–—−АСЕКВЗ", "-----ACEKB3", "\ufeff\u200b")
_SPACED_SQUARES = re.compile(r"(?<=[0-9])\s+(?=[KA-J]*[0-9])")
_ITEM = re.compile(r"(K?)([A-J]?[0-9]{1,2})(?:-K?([0-9]{1,2}))?")
_STREAK = re.compile(r"([A-J]?[0-9]{1,2})X([0-9])")
_TURN_TWICE = re.compile(r"\s*(?:W\s*:\s*(?=[BR]\s*:)|[BR]\s*:\s*(?=W\s*:))", re.IGNORECASE)
_COUNTER = re.compile(r"[HF][0-9]+")  # move counters that some online servers append


class FenError(ValueError):
    """Text that is not a FEN; the message says why."""


def fen_text(position: Position) -> str:
    board = position.rules.board

    def listed(mask: int, kings: int) -> str:
        squares = sorted(squares_in(mask), key=board.name if board.algebraic else int)
        return ",".join("K" * (kings >> square & 1) + board.name(square) for square in squares)

    fields = [
        "W" if position.turn is Color.WHITE else "B",
        "W" + listed(position.white, position.kings),
        "B" + listed(position.black, position.kings),
    ]
    if position.huffable:
        fields.append("X" + listed(position.huffable, 0))
    if position.streaks:
        fields.append("S" + streaks_text(position))
    return ":".join(fields)


def streaks_text(position: Position) -> str:
    name = position.rules.board.name
    return ",".join(f"{name(square)}x{moves}" for square, moves in position.streaks)


def parse_fen(text: str, rules: Rules = AMERICAN) -> Position:
    """Raises FenError for text that is no FEN, and SetupError for an impossible position."""
    return parse_setup(text, rules.board, rules.first).position(rules)


def without_first_turn(text: str) -> str | None:
    """The rest of a FEN such as `W:B:W21:B5`, which gives the turn to both sides; else None."""
    first = _TURN_TWICE.match(text)
    rest = text[first.end() :] if first else ""
    sides = {field.strip()[:1] for field in rest.upper().replace("R", "B").split(":")[1:]}
    return rest if sides >= {"W", "B"} else None


def parse_setup(text: str, board: Board, unknown_turn: Color | None = None) -> Setup:
    """`unknown_turn` is who moves if the FEN gives `?` for that."""
    if len(text) > MAX_FEN_LENGTH:
        raise FenError(tr("A FEN has at most {limit} characters.", limit=MAX_FEN_LENGTH))
    if tag := _TAG.search(text):
        text = tag[1]
    if without_first_turn(text):
        raise FenError(tr("This FEN starts with both W: and B:. Keep only the side to move."))
    text = _SPACED_SQUARES.sub(",", text.upper().translate(_LOOK_ALIKES))
    first, *fields = "".join(text.split()).strip("\"“”'.;").split(":")
    turn = unknown_turn if first == "?" else _COLORS.get(first)
    if turn is None or not fields:
        raise FenError(tr("A FEN starts with W: or B: for the side to move."))
    pieces: dict[int, Piece] = {}
    huffable: set[int] = set()
    streaks: list[Streak] = []
    for field in fields:
        if field[:1] in _COLORS:
            for square, king in _squares(field[1:], board):
                if square in pieces:
                    raise FenError(
                        tr("Square {square} is listed twice.", square=board.name(square))
                    )
                pieces[square] = Piece(_COLORS[field[0]], king)
        elif field[:1] == "X":
            huffable.update(square for square, _ in _squares(field[1:], board))
        elif field[:1] == "S" and all(map(_STREAK.fullmatch, field[1:].split(","))):
            for name, moves in _STREAK.findall(field[1:]):
                streaks += [Streak(square, int(moves)) for square, _ in _squares(name, board)]
        elif field and not _COUNTER.fullmatch(field):
            raise FenError(tr("“{text}” should start with W or B.", text=field[:20]))
    return Setup(pieces, turn, frozenset(huffable), tuple(streaks))


def _squares(items: str, board: Board) -> list[tuple[int, bool]]:
    found = []
    for item in filter(None, items.split(",")):
        match = _ITEM.fullmatch(item)
        first = board.square_named(match[2]) if match else None
        last = board.square_named(match[3]) if match and match[3] else first
        if not match or first is None or last is None or last < first:
            raise FenError(tr("This board has no square {square}.", square=item[:20]))
        found += [(square, bool(match[1])) for square in range(first, last + 1)]
    return found
