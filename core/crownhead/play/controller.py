"""The one owner of a game in progress."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from crownhead.game import Clock, Offer, Proposal, SeatKind, Sitting
from crownhead.play.player import Player
from crownhead.rules import Color, History, Move, Outcome, Termination


class Denial(Enum):
    """Why the controller did not do what was asked."""

    GAME_OVER = auto()
    GAME_NOT_OVER = auto()
    PAUSED = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_MOVE = auto()
    CLOCK_FORBIDS_TAKE_BACK = auto()
    NOTHING_TO_TAKE_BACK = auto()
    OFFER_STANDS = auto()
    ALREADY_DECLINED = auto()
    NEEDS_CONSENT = auto()
    FRIEND_AWAY = auto()


class Controller(QObject):
    """Checks and applies all that the players do, be it by mouse, engine or network.

    After each change `changed` is emitted first, so it is stored before anyone reacts to it.
    """

    changed = Signal()
    moved = Signal(object)
    """The new Node."""
    tookBack = Signal()
    answered = Signal(object, bool)
    """The Offer, and whether it was accepted."""
    ended = Signal(object)
    """The Outcome."""

    def __init__(
        self,
        sitting: Sitting,
        players: Mapping[Color, Player],
        now: Callable[[], float] = time.monotonic,
        parent: QObject | None = None,
    ) -> None:
        """The game stays paused until `resume`."""
        super().__init__(parent)
        self.sitting = sitting
        self.game = sitting.game
        self.players = dict(players)
        self.offer: Offer | None = None
        self.paused = True
        control = sitting.time_control
        self.clock = Clock(control, sitting.time_left, now) if control else None
        self._flag = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._flag.timeout.connect(self.check_clock)
        for color, player in self.players.items():
            player.sit(self, color)

    @property
    def history(self) -> History:
        return self.game.end.history

    @property
    def to_move(self) -> Color | None:
        """The side that may move now; nobody while paused or once the game is over."""
        return None if self.paused or self.game.outcome else self.history.position.turn

    def play(self, color: Color, move: Move) -> Denial | None:
        self.check_clock()
        if denial := self._why_not_play(color, move):
            return denial
        node = self.game.play(move)
        if self.clock:
            self.clock.press(color)
        outcome = self.game.outcome
        if self.offer and (outcome or self.offer.lapses(color)):
            self.offer = None
        self._settle()
        self.moved.emit(node)
        if outcome:
            self.ended.emit(outcome)
        return None

    def resign(self, color: Color) -> Denial | None:
        self.check_clock()
        return self.finish(Outcome(color.other, Termination.RESIGNATION))

    def finish(self, outcome: Outcome) -> Denial | None:
        """End the game for a reason that is not on the board."""
        if self.game.outcome:
            return Denial.GAME_OVER
        self.game.outcome = outcome
        self.offer = None
        self._settle()
        self.ended.emit(outcome)
        return None

    def why_not(self, offer: Offer) -> Denial | None:
        """What stands in the way of an offer, if anything."""
        match offer.proposal:
            case Proposal.DRAW if self.game.outcome:
                return Denial.GAME_OVER
            case Proposal.REMATCH if not self.game.outcome:
                return Denial.GAME_NOT_OVER
            case Proposal.TAKE_BACK if self.clock:
                return Denial.CLOCK_FORBIDS_TAKE_BACK
            case Proposal.TAKE_BACK if not (
                self._given_up or self.sitting.plies_to_take_back(offer.by)
            ):
                return Denial.NOTHING_TO_TAKE_BACK
            case Proposal.TAKE_BACK if self.game.outcome and self.sitting.colors(SeatKind.REMOTE):
                return Denial.GAME_OVER
        return None

    def propose(self, offer: Offer) -> Denial | None:
        """Put an offer to the other side."""
        if denial := self.why_not(offer) or (Denial.OFFER_STANDS if self.offer else None):
            return denial
        self.offer = offer
        self._settle()
        return None

    def answer(self, color: Color, accept: bool) -> None:
        """Answer the offer that the other side has made, if it still stands."""
        self.check_clock()
        offer = self.offer
        if offer is None or offer.by is color:
            return
        self.offer = None
        if accept and offer.proposal is Proposal.DRAW:
            self.finish(Outcome(None, Termination.AGREEMENT))
        elif accept and offer.proposal is Proposal.TAKE_BACK:
            self.take_back(offer.by)
        else:
            self._settle()
        self.answered.emit(offer, accept)

    def take_back(self, color: Color) -> Denial | None:
        """Undo that side's last move and any reply, or just a resignation or an agreed draw."""
        if denial := self.why_not(Offer(Proposal.TAKE_BACK, color)):
            return denial
        self.game.take_back(0 if self._given_up else self.sitting.plies_to_take_back(color))
        self.offer = None
        self._settle()
        self.tookBack.emit()
        return None

    def pause(self) -> None:
        self.check_clock()
        self.paused = True
        self._settle()

    def resume(self) -> None:
        self.paused = False
        self._settle()

    def close(self) -> None:
        """Put the game away, with its clocks stopped."""
        self.pause()
        for player in self.players.values():
            player.leave()

    @Slot()
    def check_clock(self) -> None:
        """End the game if the running side's time is up."""
        if not self.clock or not (running := self.clock.running):
            return
        if left := self.clock.left(running):
            self._flag.start(math.ceil(left * 1000))
        else:
            self.finish(Outcome(running.other, Termination.TIME))

    @property
    def _given_up(self) -> bool:
        """Whether the game has ended, and not on the board."""
        return bool(self.game.outcome) and not self.history.outcome()

    def _why_not_play(self, color: Color, move: Move) -> Denial | None:
        if self.game.outcome or self.paused:
            return Denial.GAME_OVER if self.game.outcome else Denial.PAUSED
        if color is not self.to_move:
            return Denial.NOT_YOUR_TURN
        return None if move in self.history.position.legal_moves() else Denial.ILLEGAL_MOVE

    def _settle(self) -> None:
        """Bring the clock, the listeners and the players in line with the game."""
        self._flag.stop()
        if self.clock:
            self.clock.run(self.to_move)
            self.sitting.time_left = self.clock.times()
            if self.clock.running:
                self._flag.start(math.ceil(self.clock.left(self.clock.running) * 1000))
        self.changed.emit()
        for player in self.players.values():
            player.prompt()
