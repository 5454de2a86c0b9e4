"""The rule sets that have a network, tables, a book, lessons and puzzles, and where those are."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from crownhead.rules.house import HouseRules, rules_code
from crownhead.rules.rules import Rules
from crownhead.rules.variants import AMERICAN, INTERNATIONAL, NAMED, VARIANTS
from crownhead_resources import FOLDER

_GIVEAWAYS = [HouseRules(giveaway=True).apply(rules) for rules in (AMERICAN, INTERNATIONAL)]

PREPARED: Mapping[str, Rules] = {**VARIANTS, **{rules_code(rules): rules for rules in _GIVEAWAYS}}
"""By their codes."""


def variant_folder(code: str) -> Path:
    shared = NAMED[code].shares if code in NAMED else ""
    return FOLDER / "variants" / (shared or code)


def family(rules: Rules) -> str:
    """The code of the variant with its goal, whatever the other house rules."""
    return f"{rules.variant}+giveaway" if rules.giveaway else rules.variant


@lru_cache(maxsize=64)
def prepared_as(rules: Rules) -> str | None:
    """The code of the one that these rules play as. Handicaps and move counts do not matter."""
    code = family(rules)
    if prepared := PREPARED.get(code):
        bare = replace(rules, black_handicap=0, white_handicap=0, move_limits=prepared.move_limits)
        return code if bare == prepared else None
    return None


def taught_as(rules: Rules) -> str:
    """The code of the one whose lessons and puzzles suit these rules best."""
    return family(rules) if family(rules) in PREPARED else family(_GIVEAWAYS[0])
