"""Pieces and squares as parts of a sentence."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from crownhead.i18n import mark, tr, trn
from crownhead.rules import Position
from crownhead.rules.words import number_word


def listed(items: Iterable[str], pattern: str = mark("{others} and {last}")) -> str:
    *others, last = items
    return tr(pattern, others=", ".join(others), last=last) if others else last


def piece_name(position: Position, square: int) -> str:
    text = mark("the king on {square}") if position.is_king(square) else mark("the man on {square}")
    return tr(text, square=position.rules.board.name(square))


def pieces_name(position: Position, squares: Sequence[int]) -> str:
    if len(squares) == 1:
        return piece_name(position, squares[0])
    return tr("the pieces on {squares}", squares=listed(map(position.rules.board.name, squares)))


def haul(position: Position, squares: Sequence[int]) -> str:
    """Pieces by their kinds, such as "two men and a king"."""
    kings = sum(map(position.is_king, squares))
    men = len(squares) - kings
    parts = [trn("a man", "{number} men", men, number=number_word(men))] if men else []
    parts += [trn("a king", "{number} kings", kings, number=number_word(kings))] if kings else []
    return listed(parts) if parts else tr("nothing")
