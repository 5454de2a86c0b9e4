"""Quiet sounds for the game. A machine with no audio system simply stays silent."""

from __future__ import annotations

import logging
from enum import Enum
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, Slot

from crownhead_resources import FOLDER

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

    from crownhead_desktop.settings import Settings

__all__ = ["Sound", "Sounds"]

_log = logging.getLogger(__name__)
_QUIET = "qt.multimedia*=false"


class Sound(Enum):
    MOVE = "move"
    CAPTURE = "capture"
    CROWN = "crown"
    LOW_TIME = "low_time"
    END = "end"


class Sounds(QObject):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._settings = settings
        self._effects: dict[Sound, QSoundEffect] | None = None

    @Slot(object)
    def play(self, sound: Sound) -> None:
        if not self._settings.sound:
            return
        if self._effects is None:  # also while there is no output: one may be plugged in
            # Qt warns of each audio system that it tries and does not find.
            QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
            self._effects = self._load()
            QLoggingCategory.setFilterRules(_QUIET)
        if self._effects:
            self._effects[sound].play()

    def _load(self) -> dict[Sound, QSoundEffect] | None:
        """QtMultimedia is slow to import and needs system libraries that may be absent."""
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            _log.info("No sound: %s", error)
            return {}
        if QMediaDevices.defaultAudioOutput().isNull():
            return None
        effects = {sound: QSoundEffect(self) for sound in Sound}
        for sound, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(FOLDER / "sounds" / f"{sound.value}.wav"))
        return effects
