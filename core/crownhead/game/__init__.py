"""A game's record, its clock and its players."""

from crownhead.game.clock import Clock, TimeControl
from crownhead.game.record import Game, Node
from crownhead.game.sitting import Seat, SeatKind, Sitting

__all__ = ["Clock", "Game", "Node", "Seat", "SeatKind", "Sitting", "TimeControl"]
