"""The rules that there are to choose from, with a family's own, which are remembered by name."""

from contextlib import suppress

from PySide6.QtCore import QLocale

from crownhead.rules import Rules, RulesError, parse_rules, rules_code, rules_title
from crownhead.rules.prepared import PREPARED, family
from crownhead.rules.variants import NAMED
from crownhead_desktop.app.settings import Settings


class RuleSets:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def board_theme(self) -> str:
        return self._settings.board_theme

    def all(self) -> dict[str, Rules]:
        known = {}
        for name, code in self._settings.rule_sets.items():
            with suppress(RulesError):  # a later version's rules stay stored, but are not offered
                known[name] = parse_rules(str(code))
        return known

    def name_of(self, rules: Rules) -> str:
        """What a game's rules are called, whichever colours its players have."""
        return self.exact_name(rules) or self.exact_name(rules.with_handicaps_swapped())

    def exact_name(self, rules: Rules) -> str:
        return next((name for name, each in self.all().items() if each == rules), "")

    def titles(self, chosen: Rules) -> dict[Rules, str]:
        """All that there is to choose from, `chosen` among it, each by what it is called.

        First come those played before, the latest first, and then those of the user's country.
        """
        unnamed = chosen
        if not self._lacks_name(chosen):
            with suppress(RulesError):
                unnamed = parse_rules(self._settings.last_house_rules)
        titles = {rules: rules_title(rules) for rules in (*PREPARED.values(), unnamed)}
        titles |= {rules: name for name, rules in self.all().items()}
        played, country = (
            self._settings.played,
            QLocale.territoryToCode(QLocale.system().territory()),
        )

        def place(rules: Rules) -> tuple[int, bool]:
            code = family(rules)
            at_home = code in NAMED and country in NAMED[code].countries.split()
            return played.index(code) if code in played else len(played), not at_home

        return {rules: titles[rules] for rules in sorted(titles, key=place)}

    def note_play(self, rules: Rules) -> None:
        self._settings.played = list(dict.fromkeys([family(rules), *self._settings.played]))

    def note_use(self, rules: Rules) -> None:
        if self._lacks_name(rules):
            self._settings.last_house_rules = rules_code(rules)

    def remember(self, name: str, rules: Rules) -> None:
        """A set has one name, and a name one set."""
        self.forget(rules)
        self._settings.rule_sets |= {name: rules_code(rules)}

    def forget(self, rules: Rules) -> None:
        stored, code = self._settings.rule_sets, rules_code(rules)
        self._settings.rule_sets = {name: each for name, each in stored.items() if each != code}

    def _lacks_name(self, rules: Rules) -> bool:
        return rules not in PREPARED.values() and not self.exact_name(rules)
