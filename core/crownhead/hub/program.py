"""An engine's program, as the settings remember it."""

import msgspec

from crownhead.rules import Rules
from crownhead.rules.prepared import family, prepared_as

SCANS_NAMES = {"normal": "international", "losing": "international+giveaway"}


class EngineProgram(msgspec.Struct, frozen=True):
    """A program that the user picked."""

    path: str
    name: str
    variants: tuple[str, ...]
    """Those that it plays, by Hub's names."""

    def plays(self, rules: Rules) -> bool:
        return bool(prepared_as(rules)) and hub_name(rules) in self.variants


def hub_name(rules: Rules) -> str:
    return next(
        (name for name, code in SCANS_NAMES.items() if code == family(rules)), family(rules)
    )
