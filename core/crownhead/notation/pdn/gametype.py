"""The rules that a game's tags declare, and the names of the games that Crownhead does not play."""

import re
from functools import lru_cache

from crownhead.i18n import mark, tr
from crownhead.notation.pdn import tags as names
from crownhead.rules import (
    AMERICAN,
    FRISIAN,
    INTERNATIONAL,
    RUSSIAN,
    VARIANTS,
    Color,
    HouseRules,
    Rules,
    RulesError,
    parse_rules,
)
from crownhead.rules.prepared import family
from crownhead.rules.variants import NAMED

_ANTIDRAUGHTS = HouseRules(giveaway=True).apply(INTERNATIONAL)
_UNSUPPORTED = {
    0: ("chess", mark("Chess")),
    27: ("canadian", mark("Canadian draughts")),
    41: ("spantsiretti", mark("Spantsiretti draughts")),
    50: ("othello", mark("Othello")),
    96: ("breakthrough", mark("Breakthrough")),
    97: ("frysk", mark("Frysk")),
}
LOOKS_LIKE = {41: RUSSIAN, 96: INTERNATIONAL, 97: FRISIAN}
"""The rules under which the games of an unsupported GameType may well replay."""

# 96 to 99 are lidraughts' numbers. The last is for International from a position.
_BY_NUMBER = {rules.game_type: rules for rules in VARIANTS.values()}
_BY_NUMBER |= {98: _ANTIDRAUGHTS, 99: INTERNATIONAL}
_NUMBERS = {
    **{name: number for number, (name, _) in _UNSUPPORTED.items()},
    "pool": VARIANTS["pool"].game_type,  # before American, for "American pool"
    **{name: rules.game_type for name, rules in VARIANTS.items()},
    **{word: each.rules.game_type for each in NAMED.values() for word in each.also_called},
    "antidraughts": 98,
    "poddavki": RUSSIAN.game_type,
}
_OTHER_GAMES = re.compile(r"breakthrough|frysk")
_GIVEAWAY = re.compile(r"\banti|give.?away|losing|suicide|poddavki")
_GAME_TYPE = re.compile(r"([0-9]{1,3})(?:,[wb](?:,([0-9]{1,2}),([0-9]{1,2})(?:,.*)?)?)?")


class UnsupportedError(ValueError):
    """A game under rules that Crownhead does not have."""

    def __init__(self, variant: str, title: str, game_type: int | None = None) -> None:
        super().__init__(tr("{name} is not a supported variant.", name=title))
        self.variant = variant
        self.game_type = game_type


def unsupported(number: int) -> UnsupportedError:
    if number not in _UNSUPPORTED:
        return UnsupportedError("unknown", f"GameType {number}", number)
    variant, title = _UNSUPPORTED[number]
    return UnsupportedError(variant, tr(title), number)


def declared_rules(tags: dict[str, str]) -> Rules | None:
    """None if the tags do not say. Raises UnsupportedError."""
    return _declared(tags.get(names.RULES, ""), tags.get("GameType", ""), tags.get("Variant", ""))


def declares_giveaway(tags: dict[str, str]) -> bool:
    try:
        return (declared_rules(tags) or AMERICAN).giveaway
    except UnsupportedError:
        return False


@lru_cache(maxsize=64)
def _declared(code: str, game_type: str, variant: str) -> Rules | None:
    if code:
        try:
            return parse_rules(code)
        except RulesError:
            raise UnsupportedError("unknown", f"“{code[:80]}”") from None
    if other := _OTHER_GAMES.search(variant.lower()):
        raise unsupported(_NUMBERS[other[0]])
    rules = _numbered(game_type, variant)
    if _GIVEAWAY.search(f"{game_type} {variant}".lower()):
        return HouseRules(giveaway=True).apply(rules or AMERICAN)
    return rules


def _numbered(game_type: str, variant: str) -> Rules | None:
    fields = _GAME_TYPE.fullmatch("".join(game_type.lower().split()))
    words = re.findall(r"[a-z]+", f"{game_type} {variant}".lower())
    number = int(fields[1]) if fields else next((_NUMBERS[n] for n in _NUMBERS if n in words), None)
    if number is None:
        return None
    if number not in _BY_NUMBER:
        raise unsupported(number)
    rules = _BY_NUMBER[number]
    if fields and fields[2] and {int(fields[2]), int(fields[3])} != {rules.board.size}:
        raise UnsupportedError("unknown", f"GameType “{game_type[:40]}”")
    return rules


def white_starts(tags: dict[str, str]) -> bool:
    """Whether the file calls the side that moves first White, whatever the rules call it."""
    return "P1" in tags or ",W" in tags.get("GameType", "").upper()


def game_type_text(rules: Rules) -> str:
    """The bare number, or the long form where house rules have changed the board."""
    board = rules.board
    if family(rules) == family(_ANTIDRAUGHTS):
        return "98"
    if board == VARIANTS[rules.variant].board:
        return str(rules.game_type)
    white = rules.first is Color.WHITE
    corner = "N1" if board.from_white or not white else "N2"
    start = "W" if white else "B"
    return f"{rules.game_type},{start},{board.size},{board.size},{corner},{board.mirrored:d}"
