"""The controller for a game that is played wholly on this computer."""

from contextlib import suppress

from crownhead.engine import FIRST_STRENGTH, Level
from crownhead.game import Seat, SeatKind, Sitting
from crownhead.play import ComputerPlayer, Controller, EngineThread, Player, Recorder
from crownhead.play.adaptive import adaptive_strength, follow_result
from crownhead.store import StoreError
from crownhead_desktop.context import Context


def local_controller(context: Context, sitting: Sitting, thread: EngineThread) -> Controller:
    """A store that fails is reported once, by the recorder; play goes on without it."""
    strength = FIRST_STRENGTH
    with suppress(StoreError):
        strength = adaptive_strength(context.store, sitting)

    def player(seat: Seat) -> Player:
        if seat.kind is not SeatKind.COMPUTER:
            return Player()
        level = Level(seat.level)
        return ComputerPlayer(thread, level, context.rng, strength=strength, pace=context.pace)

    def ended() -> None:
        with suppress(StoreError):
            follow_result(context.store, sitting)

    players = {color: player(seat) for color, seat in sitting.seats.items()}
    controller = Controller(sitting, players, context.now, context)
    controller.ended.connect(ended)
    Recorder(controller, context.store.games.save).failed.connect(context.noticed)
    return controller
