"""The switches for the coach's help during play."""

from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from crownhead.i18n import tr
from crownhead_desktop.app.settings import Settings
from crownhead_desktop.ui.widgets import Toggle, column, set_tip


class CoachToggles(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        texts = {
            "coach_attacks": (
                tr("Show pieces under attack"),
                tr("Marks your pieces that the other side could jump."),
            ),
            "coach_landings": (
                tr("Show forced landings"),
                tr("Marks the squares on which you can make the other side land."),
            ),
            "coach_warnings": _warning_texts(giveaway=False),
        }
        self.toggles: dict[str, Toggle] = {}
        for name, (text, tip) in texts.items():
            toggle = Toggle(text, getattr(settings, name), partial(setattr, settings, name))
            set_tip(toggle, tip)
            self.toggles[name] = toggle
        self.setLayout(column(*self.toggles.values(), spacing=0))
        settings.changed.connect(self._follow)

    def follow_goal(self, giveaway: bool) -> None:
        toggle, (text, tip) = self.toggles["coach_warnings"], _warning_texts(giveaway)
        toggle.setText(text)
        set_tip(toggle, tip)

    @Slot(str)
    def _follow(self, name: str) -> None:
        if name in self.toggles:
            self.toggles[name].setChecked(getattr(self._settings, name))


def _warning_texts(giveaway: bool) -> tuple[str, str]:
    if giveaway:
        tip = tr("In a game with no clock, asks before a move that makes you take too much.")
        return tr("Warn before a bad move"), tip
    tip = tr("In a game with no clock, asks before a move that loses material.")
    return tr("Warn before I lose a piece"), tip
