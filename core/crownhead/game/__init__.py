"""A game's record, its clock, its players and their offers."""

from crownhead.game.ballots import ballot_game
from crownhead.game.clock import Clock, TimeControl
from crownhead.game.offers import Offer, Proposal
from crownhead.game.record import Game, Node
from crownhead.game.sitting import Seat, SeatKind, Sitting

__all__ = [
    "Clock",
    "Game",
    "Node",
    "Offer",
    "Proposal",
    "Seat",
    "SeatKind",
    "Sitting",
    "TimeControl",
    "ballot_game",
]
