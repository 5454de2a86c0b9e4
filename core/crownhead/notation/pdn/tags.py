"""Tag names: their standard spelling and order, and the ones that Crownhead adds."""

import re
import unicodedata
from functools import lru_cache

from crownhead.notation.pdn.vocabulary import TAGS, folded
from crownhead.rules import Color

RULES = "CrownheadRules"
HUFFABLE = "CrownheadHuffable"
STREAKS = "CrownheadStreaks"
ENDING = "CrownheadEnding"
PROBLEM = "CrownheadProblem"
SCORE = "Score"
"""Holds a result that is not a plain win or draw, such as `4-6`."""

ROSTER = ("Event", "Site", "Date", "Round", "White", "Black", "Result")

_OF_A_PLAYER = ("", "Elo", "Rating", "Title", "Time", "Clock", "Type", "FmjdId", "NA", "RatingDiff")
_KNOWN = (
    *ROSTER,
    *("GameType", "FEN", "SetUp", "PlyCount", "Termination", "Variant", "Annotator", "Opening"),
    *("ECO", "Time", "TimeControl", "UTCDate", "UTCTime", "EventDate", "ResultFormat"),
    *(RULES, HUFFABLE, STREAKS, ENDING, PROBLEM, SCORE),
    *(side + fact for side in ("White", "Black") for fact in _OF_A_PLAYER),
)
_SPELLING = {name.lower(): name for name in _KNOWN}
_TRANSLATED = {folded(word): name for name, words in TAGS.items() for word in words.split()}
_STRICT = re.compile(r"[A-Z][A-Za-z0-9_]{0,59}")
_OF_A_SIDE = re.compile(r"^(White|Black|P1|P2)(?![a-z0-9])")


@lru_cache(maxsize=1024)
def tag_name(name: str) -> str:
    """The name as the standard spells it, or else as its grammar allows."""
    if known := _SPELLING.get(name.lower()):
        return known
    if not name.isascii() and (translated := _TRANSLATED.get(folded(name))):
        return translated
    letters = re.sub(r"[^A-Za-z0-9_]", "", unicodedata.normalize("NFKD", name))[:50]
    letters = letters[:1].upper() + letters[1:]
    return _SPELLING.get(letters.lower()) or (
        letters if _STRICT.fullmatch(letters) else "Tag" + letters
    )


@lru_cache(maxsize=1024)
def english_name(name: str) -> str | None:
    """The known tag that this name stands for, in whatever language."""
    return _SPELLING.get(folded(name)) or _TRANSLATED.get(folded(name))


def add_tag(tags: dict[str, str], name: str, value: str) -> None:
    """A name that is taken by another value gets a number: `Event_2`."""
    name = tag_name(name)
    if tags.setdefault(name, value) != value:
        second = f"{name}_2"
        tags[second if second not in tags else f"{name}_{len(tags) + 1}"] = value


def with_standard_names(tags: dict[str, str], first: Color, swap_colors: bool) -> dict[str, str]:
    """A copy in which the players stand under Black and White, as the rules name the sides."""
    tags = dict(tags)
    for name in [name for name in tags if english_name(name) not in (None, name)]:
        if (english := english_name(name)) and english not in tags:
            tags[english] = tags.pop(name)
    sides = {"White": "Black", "Black": "White"} if swap_colors else {}
    if "P1" in tags and "White" not in tags and "Black" not in tags:
        sides |= {"P1": first.name.title(), "P2": first.other.name.title()}
    if sides:
        tags = {
            _OF_A_SIDE.sub(lambda side: sides.get(side[1], side[1]), name): value
            for name, value in tags.items()
        }
    return tags
