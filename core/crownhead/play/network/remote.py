"""A friend as a player, and the controller of a game that two computers share."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot

from crownhead.game import Game, Offer, Proposal, Seat, SeatKind, Sitting
from crownhead.lan.messages import Role
from crownhead.lan.table import Table
from crownhead.play.controller import Controller, Denial
from crownhead.play.network.connection import Connection
from crownhead.play.player import Player
from crownhead.rules import Color, Move, Outcome, Termination


class RemotePlayer(Player):
    """Whoever is at the other end of the connection."""

    controller: NetworkController

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection: Connection | None = connection
        connection.changed.connect(self._report)

    def leave(self) -> None:
        if connection := self.hand_over():
            connection.close()

    def hand_over(self) -> Connection | None:
        """Stop following the connection, but leave it open for the next game."""
        connection, self._connection = self._connection, None
        if connection:
            connection.changed.disconnect(self._report)
        return connection

    @Slot()
    def _report(self) -> None:
        self.controller.follow()


class NetworkController(Controller):
    """What the person here does goes into the shared record first, and the game follows that.

    So the game shown is always the one that the friend will see, even when messages cross. It is
    paused exactly while the friend is out of reach.
    """

    rematched = Signal()
    """Both want another game: take `next_game` in place of this controller."""

    def __init__(self, connection: Connection, seat: Seat, parent: QObject | None = None) -> None:
        """`seat` is the person at this screen. Call `resume` once the signals are connected."""
        self.connection = connection
        self._peer = peer = connection.peer
        self._table = peer.table
        self._friend = RemotePlayer(connection)
        self._following = False
        self.color = peer.color
        """The side that is played at this screen."""
        players = {self.color: Player(), self.color.other: self._friend}
        super().__init__(_sitting(connection, seat), players, connection.network.now, parent)
        self.clock = peer.clock
        self.offer = self._open_offer()

    def next_game(self) -> NetworkController:
        self._friend.hand_over()
        return NetworkController(self.connection, self.sitting.seats[self.color], self.parent())

    def play(self, color: Color, move: Move) -> Denial | None:
        if denial := self._why_not_play(color, move):
            return Denial.FRIEND_AWAY if denial is Denial.PAUSED else denial
        if color is not self.color:
            return Denial.NOT_YOUR_TURN
        if self.connection.do(lambda peer: peer.play(move)):
            return None
        return Denial.GAME_OVER if self.game.outcome else Denial.FRIEND_AWAY

    def resign(self, color: Color) -> Denial | None:
        if color is not self.color:
            return Denial.NOT_YOUR_TURN
        return None if self.connection.do(lambda peer: peer.resign()) else Denial.GAME_OVER

    def finish(self, outcome: Outcome) -> Denial | None:
        """One side can end a shared game only by resigning, or by a claim."""
        return Denial.NEEDS_CONSENT

    def claim(self) -> bool:
        """Take the win from a friend who has been away for too long."""
        return self.connection.do(lambda peer: peer.claim())

    def why_not(self, offer: Offer) -> Denial | None:
        if denial := super().why_not(offer):
            return denial
        if (self._peer.role, offer.proposal) in self._table.declined:
            return Denial.ALREADY_DECLINED
        return Denial.FRIEND_AWAY if self.paused else None

    def propose(self, offer: Offer) -> Denial | None:
        if denial := self.why_not(offer):
            return denial
        if offer.by is self.color and self.connection.do(lambda peer: peer.offer(offer.proposal)):
            return None
        return Denial.OFFER_STANDS

    def answer(self, color: Color, accept: bool) -> None:
        if color is self.color:
            self.connection.do(lambda peer: peer.answer(accept))

    def take_back(self, color: Color) -> Denial | None:
        return Denial.NEEDS_CONSENT

    def pause(self) -> None:
        """Nobody can stop a friend's clock."""

    def resume(self) -> None:
        self.follow()

    def close(self) -> None:
        self._friend.leave()
        self.paused = True
        self._settle()

    def check_clock(self) -> None:
        """Flags fall in the peer, which knows whether the friend can still be heard."""

    def follow(self) -> None:
        """Bring the game in line with the shared record, and say what has changed."""
        if self._following:  # a listener has acted; the loop below catches up with that
            return
        self._following = True
        try:
            self._step()
            while self._table is not self._latest() or self.paused == self._peer.live:
                self._step()
        finally:
            self._following = False
        if self._peer.table.game > self._table.game:
            self.rematched.emit()

    def _open_offer(self) -> Offer | None:
        """A rematch waits until the friend is back."""
        offer = _offer(self._table)
        return None if offer and offer.proposal is Proposal.REMATCH and self.paused else offer

    def _latest(self) -> Table:
        table = self._peer.table
        while table.game > self._table.game and table.previous:
            table = table.previous
        return table

    def _step(self) -> None:
        before, after = self._table, self._latest()
        self._table, self.paused = after, not self._peer.live
        game, moves, had_outcome = self.game, after.moves(), self.game.outcome
        kept = _common_length(game.moves(), moves)
        undone = game.end.ply - kept
        game.take_back(undone)
        played = [game.play(move) for move in moves[kept:]]  # which checks each move once more
        game.outcome, self.offer = after.outcome, self._open_offer()
        self._settle()
        if undone:
            self.tookBack.emit()
        for node in played:
            self.moved.emit(node)
        if after.outcome and after.outcome != had_outcome:
            self.ended.emit(after.outcome)
        if (accepted := _answer(before, after)) is not None:
            self.answered.emit(_offer(before), accepted)

    def _settle(self) -> None:
        if self.clock and self._table.game == self._peer.table.game:
            self.sitting.time_left = self.clock.times()
        self.changed.emit()


def _sitting(connection: Connection, seat: Seat) -> Sitting:
    peer = connection.peer
    table, ticket = peer.table, peer.ticket
    game = Game(table.start)
    for move in table.moves():
        game.play(move)
    game.outcome = table.outcome
    seat = replace(seat, name=ticket.host if peer.role is Role.HOST else ticket.guest)
    return Sitting(
        game,
        {peer.color: seat, peer.color.other: Seat(SeatKind.REMOTE, connection.friend)},
        table.control,
        score={table.color(role): table.score(role) for role in Role},
        given_plies=table.opening.ply,
        key=f"{ticket.room}-{table.game + 1}",
    )


def _offer(table: Table) -> Offer | None:
    standing = table.offer
    return Offer(standing.what, table.color(standing.by)) if standing else None


def _answer(before: Table, after: Table) -> bool | None:
    """Whether the offer was accepted; None if it still stands, or has merely lapsed."""
    offer = before.offer
    if offer is None or offer == after.offer:
        return None
    if (offer.by, offer.what) in after.declined:
        return False
    drawn = after.outcome == Outcome(None, Termination.AGREEMENT)
    accepted = {Proposal.DRAW: drawn, Proposal.TAKE_BACK: after.ply < before.ply}
    return accepted.get(offer.what) or None


def _common_length(ours: list[Move], theirs: list[Move]) -> int:
    differing = (ply for ply, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b)
    return next(differing, min(len(ours), len(theirs)))
