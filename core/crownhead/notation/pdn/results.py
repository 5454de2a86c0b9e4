"""Results as text. The first number is the score of the side that starts under those rules."""

import re
from functools import lru_cache

from crownhead.notation.pdn import tags as names
from crownhead.notation.pdn import vocabulary as words
from crownhead.notation.pdn.tokens import VERDICT, plain
from crownhead.rules import Color, Outcome, Rules, Termination

UNFINISHED = "*"

_NO_RESULT = ("", "*", "?", "-", "*-*", "?-?", "unfinished", "unknown")
_DRAW_SIGNS = ("=", "d", "1/2", "½", "0.5", "0,5")
_PLUS_DRAW = re.compile(r"1[-+]-1[-+]|11/2-1/2|1/2-11/2")
_POINTS = re.compile(r"([0-9.,/½=]+)[-:x]([0-9.,/½=]+)")
_ENDINGS = {ending.value: ending for ending in Termination}
_TERMINATIONS = {"time forfeit": Termination.TIME, "abandoned": Termination.ABANDONMENT}
_DRAWS = (
    Termination.AGREEMENT,
    Termination.REPETITION,
    Termination.MOVE_LIMIT,
    Termination.ONE_PIECE_EACH,
)


class OddResultError(ValueError):
    """A result that is neither a win nor a draw, such as the points of a local scoring system."""


def result_code(rules: Rules, outcome: Outcome | None) -> str:
    """The result as PDN writes it under these rules: `1-0`, `0-2`, `1/2-1/2`, `*` and so on."""
    if outcome is None:
        return UNFINISHED
    if outcome.winner is None:
        return "1-1" if rules.win_points == 2 else "1/2-1/2"
    return f"{rules.win_points}-0" if outcome.winner is rules.first else f"0-{rules.win_points}"


@lru_cache(maxsize=256)
def parse_result(text: str, first: Color, swap_colors: bool = False) -> Outcome | None:
    """None for a game with no result. Raises OddResultError."""
    code = plain(text).strip("()")
    if code in _NO_RESULT:
        return None
    verdict = VERDICT.fullmatch(text.strip()) or VERDICT.fullmatch(text.strip().upper())
    if code in _DRAW_SIGNS or _PLUS_DRAW.fullmatch(code) or (verdict and verdict["draw"]):
        return Outcome(None, Termination.RECORDED)
    if named := _winner_named(verdict, text):
        return Outcome(named.other if swap_colors else named, Termination.RECORDED)
    if points := _POINTS.fullmatch(code):
        ours, theirs = (side.strip("0.,") for side in points.groups())
        if ours == theirs != "":
            return Outcome(None, Termination.RECORDED)
        if bool(ours) != bool(theirs):
            return Outcome(first if ours else first.other, Termination.RECORDED)
    raise OddResultError(text)


def _winner_named(verdict: re.Match[str] | None, text: str) -> Color | None:
    side = (verdict["initial"] or verdict["side"] or verdict["winner"] if verdict else text).lower()
    if side not in ("w", "b", "r", *words.WHITE.split(), *words.BLACK.split()):
        return None
    named = Color.WHITE if side in ("w", *words.WHITE.split()) else Color.BLACK
    lost = verdict is not None and (verdict["verb"] or "").lower() in words.LOSES.split()
    return named.other if lost else named


def with_reason(outcome: Outcome, tags: dict[str, str]) -> Outcome:
    """The result with the reason that the tags give for it, if that reason can be true."""
    reason = _ENDINGS.get(tags.get(names.ENDING, "")) or _TERMINATIONS.get(
        tags.get("Termination", "").lower()
    )
    if reason is None or (reason in _DRAWS and outcome.winner):
        return outcome
    if outcome.winner is None and reason not in _DRAWS:
        return outcome
    return Outcome(outcome.winner, reason)
