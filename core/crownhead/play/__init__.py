"""Games in progress: the controller and its players. The only Qt in the library."""

from crownhead.play.computer import ComputerPlayer
from crownhead.play.controller import Controller, Denial
from crownhead.play.engine_thread import EngineThread, Work
from crownhead.play.player import Player
from crownhead.play.recorder import Recorder
from crownhead.play.words import denial_text

__all__ = [
    "ComputerPlayer",
    "Controller",
    "Denial",
    "EngineThread",
    "Player",
    "Recorder",
    "Work",
    "denial_text",
]
