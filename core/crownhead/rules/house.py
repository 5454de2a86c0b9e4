"""House rules: switches that add to a named variant, and the text that names the result."""

from __future__ import annotations

from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from typing import Any

from crownhead.i18n import tr
from crownhead.rules.rules import Duty, Goal, Priority, Rules, RulesError
from crownhead.rules.variants import AMERICAN, TOURNAMENT_FORTY_MOVES, VARIANTS


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """A switch that the variant already has changes nothing, and huffing implies optional jumps."""

    optional_jumping: bool = False
    huffing: bool = False
    flying_kings: bool = False
    backward_captures: bool = False
    longest_jump: bool = False
    big_board: bool = False
    tournament_count: bool = False
    giveaway: bool = False
    stop_early: bool = False
    black_handicap: int = 0
    white_handicap: int = 0

    @classmethod
    def of(cls, rules: Rules) -> HouseRules:
        """The switches by which `rules` differ from their named variant."""
        base = VARIANTS.get(rules.variant, rules)
        return cls(
            optional_jumping=rules.duty is Duty.OPTIONAL,
            huffing=rules.duty is Duty.HUFFING,
            flying_kings=rules.flying_kings != base.flying_kings,
            backward_captures=rules.men_capture_backward != base.men_capture_backward,
            longest_jump=rules.priority != base.priority,
            big_board=rules.board != base.board,
            tournament_count=rules.move_limits != base.move_limits,
            giveaway=rules.goal is not base.goal,
            stop_early=rules.stops_early != base.stops_early,
            black_handicap=rules.black_handicap,
            white_handicap=rules.white_handicap,
        )

    def apply(self, base: Rules) -> Rules:
        """`base` with these switches on. Raises RulesError if that makes no sense."""
        changes: dict[str, Any] = {
            "black_handicap": self.black_handicap,
            "white_handicap": self.white_handicap,
        }
        if self.huffing or self.optional_jumping:
            changes["duty"] = Duty.HUFFING if self.huffing else Duty.OPTIONAL
        if self.flying_kings:
            changes["flying_kings"] = True
        if self.backward_captures:
            changes["men_capture_backward"] = True
        if self.longest_jump and Priority.MOST_PIECES not in base.priority:
            changes["priority"] = (Priority.MOST_PIECES, *base.priority)
        if self.big_board:
            changes["board"] = replace(base.board, size=10, algebraic=False, home_rows=())
        if self.giveaway:
            changes["goal"] = Goal.GIVE_AWAY
        if self.stop_early:
            changes["stops_early"] = True
        if self.tournament_count:
            if base.variant != AMERICAN.variant:
                raise RulesError(
                    tr("The tournament count is for American checkers; other games have their own.")
                )
            changes["move_limits"] = (TOURNAMENT_FORTY_MOVES,)
        return replace(base, **changes)


@lru_cache(maxsize=64)
def rules_code(rules: Rules) -> str:
    """The rules as stored and sent, such as `american+huffing+white-handicap=2`.

    Raises RulesError unless they are a named variant with house rules: no code could tell them.
    """
    house, base = HouseRules.of(rules), VARIANTS.get(rules.variant)
    if base is None or house.apply(base) != rules:
        raise RulesError(tr("Only a named variant, with any house rules, can be saved or sent."))
    switches = [
        name.replace("_", "-") + ("" if value is True else f"={value}")
        for name, value in asdict(house).items()
        if value
    ]
    return "+".join([rules.variant, *switches])


def parse_rules(code: str) -> Rules:
    """The inverse of `rules_code`. Raises RulesError, naming the part it does not know."""
    variant, *switches = (part.strip() for part in code.lower().split("+"))
    if variant not in VARIANTS:
        raise RulesError(
            tr(
                "There is no variant “{name}”. Choose from: {names}.",
                name=variant[:40],
                names=", ".join(VARIANTS),
            )
        )
    kinds = {field.name: type(field.default) for field in fields(HouseRules)}
    values: dict[str, Any] = {}
    for switch in switches:
        name, _, number = switch.replace("-", "_").partition("=")
        if kinds.get(name) is bool and not number:
            values[name] = True
        elif kinds.get(name) is int and number.isdecimal() and len(number) < 3:
            values[name] = int(number)
        else:
            raise RulesError(tr("There is no house rule “{name}”.", name=switch[:40]))
    return HouseRules(**values).apply(VARIANTS[variant]) if values else VARIANTS[variant]
