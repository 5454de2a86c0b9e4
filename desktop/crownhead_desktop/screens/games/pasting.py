"""Telling a pasted position from a pasted game."""

import re
from contextlib import suppress

from crownhead.notation import FenError, parse_fen
from crownhead.rules import AMERICAN, FRISIAN, INTERNATIONAL, RUSSIAN, TURKISH, Position
from crownhead.rules.prepared import PREPARED

_FEN = re.compile(r'\s*(?:\[?\s*FEN:?\s*)?"?([WB]\s*:[^"\[\]\n]*)"?\s*\]?\s*', re.IGNORECASE)
_SOLUTION = re.compile(r"[0-9.]\s+(?:1\.|[a-j]?[0-9]{1,2}[-x:][a-j]?[0-9])", re.IGNORECASE)
_ALGEBRAIC = re.compile(r":.*[,K][A-H][1-8]|:[WB][A-H][1-8]", re.IGNORECASE)


def pasted_fen(text: str) -> str | None:
    """The FEN, if `text` is nothing else, bare or as a tag."""
    match = _FEN.fullmatch(text.strip()[:4000])
    return match[1] if match and not _SOLUTION.search(match[1]) else None


def position_in(fen: str, variant: str = "") -> Position:
    """With no variant, the likeliest that fits. Raises FenError or SetupError."""
    if variant:
        return parse_fen(fen, PREPARED[variant])
    for rules in (RUSSIAN, TURKISH) if _ALGEBRAIC.search(fen) else (AMERICAN,):
        with suppress(FenError):
            return parse_fen(fen, rules)
    return parse_fen(fen, FRISIAN if ":S" in fen.upper() else INTERNATIONAL)
