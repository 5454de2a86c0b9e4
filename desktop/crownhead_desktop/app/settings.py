"""What the app remembers between runs, in `settings.ini` in the data folder."""

from __future__ import annotations

import copy
import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from PySide6.QtCore import QObject, QSettings, Signal

from crownhead.hub.program import EngineProgram
from crownhead.rules import RulesError, parse_rules, rules_code

VERSION = 2

T = TypeVar("T")


class Setting(Generic[T]):
    """One value, kept as JSON. A stored value of another type is ignored."""

    def __init__(self, default: T, shape: Any = None) -> None:
        """`shape` is the type, where the default's own does not say enough."""
        self._default = default
        self._shape = shape or type(default)

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: Settings, owner: type) -> T:
        try:
            # Not msgspec's own reader, which refuses the lone surrogates that a path may hold.
            stored = json.loads(str(settings.file.value(self._name)))
            value: T = msgspec.convert(stored, self._shape)
        except (msgspec.ValidationError, ValueError, RecursionError):
            return copy.copy(self._default)
        return value

    def __set__(self, settings: Settings, value: T) -> None:
        if value != self.__get__(settings, Settings):
            settings.file.setValue(self._name, json.dumps(value, default=msgspec.structs.asdict))
            settings.changed.emit(self._name)


class Settings(QObject):
    changed = Signal(str)
    """The name of the setting."""

    window_theme = Setting("system")
    """system, light, dark or contrast."""
    board_theme = Setting("")
    """A key of BOARD_THEMES; empty for the first."""
    text_size = Setting("normal")
    """A key of TEXT_SIZES."""
    square_numbers = Setting(True)
    reduced_motion = Setting(False)
    sound = Setting(True)
    language = Setting("")
    """A language code; empty for the system's."""
    queue_moves = Setting(True)
    remarks = Setting(True)
    read_aloud = Setting(False)

    coach_attacks = Setting(False)
    coach_landings = Setting(False)
    coach_warnings = Setting(False)

    new_game = Setting[dict[str, Any]]({})
    """The last choices in the new-game panel."""
    rule_sets = Setting[dict[str, Any]]({})
    """A family's own rules: the code of each, by its name."""
    last_house_rules = Setting("")
    """The code of the last ones that were used, which stay on offer even without a name."""
    played = Setting[list[str]]([], list[str])
    """The variants of the games that were played here, the latest first."""
    player = Setting(0)
    """The player who was last at the screen."""
    study_engine = Setting(True)
    study_lines = Setting(3)
    study_threads = Setting(0)
    study_memory = Setting(0)
    """In MB. This and the threads suit the computer while they are 0."""
    engines = Setting[list[EngineProgram]]([], list[EngineProgram])
    second_engine = Setting("")
    """The path of one of the `engines`."""
    last_study = Setting[tuple[str | None, int]]((None, 0), tuple[str | None, int])
    """The key of the game that Study showed last, and the ply."""
    tried_moves = Setting("")
    """The moves that were tried in it and not kept, as PDN."""
    geometry = Setting("")
    last_folder = Setting("")

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        if str(self.file.value("version", 1)) == "1":
            self._tie_handicaps_to_people()
            self.file.setValue("version", VERSION)

    @property
    def coach_is_on(self) -> bool:
        return self.coach_attacks or self.coach_landings or self.coach_warnings

    def _tie_handicaps_to_people(self) -> None:
        """Version 1 kept them by colour. Now Black's is that of whoever sets the game up."""
        if (plan := self.new_game).get("color") == "white":
            self.new_game = plan | {"rules": _swapped(plan.get("rules", "american"))}
            self.rule_sets = {name: _swapped(code) for name, code in self.rule_sets.items()}
            self.last_house_rules = _swapped(self.last_house_rules)


def _swapped(code: str) -> str:
    with suppress(RulesError):
        return rules_code(parse_rules(str(code)).with_handicaps_swapped())
    return code
