"""Finds the rules of games that do not declare theirs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from crownhead.notation.pdn.attempt import attempt, has_letters
from crownhead.notation.pdn.replay import Replayer
from crownhead.notation.pdn.syntax import RawGame
from crownhead.rules import HouseRules, Rules, RulesError
from crownhead.rules.variants import NAMED

MARGIN = 6
"""How many plies further a less usual variant must get. With less, one slip could pass for it."""

_OUT_OF_THE_RACE = 200
_DISTINCT = [variant for variant in NAMED.values() if not variant.shares]
_USUAL_WITH_NUMBERS = sorted(_DISTINCT, key=lambda variant: variant.with_numbers)
_USUAL_WITH_LETTERS = sorted(_DISTINCT, key=lambda variant: variant.with_letters)


@dataclass
class _Tally:
    rules: Rules
    plies: int = 0
    fitting: int = 0


def infer(
    games: Sequence[RawGame],
    replayer: Replayer | None,
    preferred: Iterable[Rules] = (),
    house: HouseRules | None = None,
) -> Rules:
    """The most usual variant that the games fit, unless another plays clearly more of them."""
    tallies = [_Tally(rules) for rules in dict.fromkeys((*preferred, *usual_rules(games, house)))]
    tried = 0
    for game in games:
        tried += 1
        for tally in tallies:
            result = attempt(game, tally.rules, replayer)
            tally.plies += result.replay.stop
            tally.fitting += result.fits
        most = max(tally.plies for tally in tallies)
        tallies = [tally for tally in tallies if tally.plies > most - _OUT_OF_THE_RACE]
        if len(tallies) == 1:
            break
    tallies.sort(key=lambda tally: tally.fitting <= tried / 2)
    best = tallies[0]
    for tally in tallies:
        if tally.plies >= best.plies + MARGIN:
            best = tally
    return best.rules


def usual_rules(games: Sequence[RawGame], house: HouseRules | None) -> Iterator[Rules]:
    """The variants that take these house rules, with them, the likeliest for such games first."""
    lettered = sum(map(has_letters, games)) > len(games) / 2
    for variant in _USUAL_WITH_LETTERS if lettered else _USUAL_WITH_NUMBERS:
        with suppress(RulesError):
            yield house.apply(variant.rules) if house else variant.rules
