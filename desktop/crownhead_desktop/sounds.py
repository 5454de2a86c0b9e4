"""Quiet sounds for the game. A machine with no audio system simply stays silent."""

import logging
from enum import Enum
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl, Slot

from crownhead_resources import FOLDER

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

__all__ = ["Sound", "Sounds"]

_log = logging.getLogger(__name__)


class Sound(Enum):
    MOVE = "move"
    CAPTURE = "capture"
    CROWN = "crown"
    LOW_TIME = "low_time"
    END = "end"


class Sounds(QObject):
    def __init__(self, parent: QObject | None = None, *, muted: bool = False) -> None:
        super().__init__(parent)
        self.muted = muted
        self._effects: dict[Sound, QSoundEffect] | None = None

    @Slot(object)
    def play(self, sound: Sound) -> None:
        if self.muted:
            return
        if self._effects is None:
            self._effects = self._load()
        if effect := self._effects.get(sound):
            effect.play()

    def _load(self) -> "dict[Sound, QSoundEffect]":
        """QtMultimedia is slow to import and needs system libraries that may be absent."""
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            _log.info("No sound: %s", error)
            return {}
        if QMediaDevices.defaultAudioOutput().isNull():
            _log.info("No sound: there is no audio output")
            return {}
        effects = {sound: QSoundEffect(self) for sound in Sound}
        for sound, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(FOLDER / "sounds" / f"{sound.value}.wav"))
        return effects
