"""Games in progress: the controller and its players. The only Qt in the library."""

from crownhead.play.adaptive import adaptive_strength, follow_result
from crownhead.play.computer import PACE, ComputerPlayer
from crownhead.play.controller import Controller, Denial
from crownhead.play.engine_thread import EngineThread, Work
from crownhead.play.player import Player
from crownhead.play.recorder import Recorder
from crownhead.play.words import denial_text

__all__ = [
    "PACE",
    "ComputerPlayer",
    "Controller",
    "Denial",
    "EngineThread",
    "Player",
    "Recorder",
    "Work",
    "adaptive_strength",
    "denial_text",
    "follow_result",
]
