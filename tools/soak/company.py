"""Runs the real app with the monkey at the controls, and two friends for it on loopback.

They invite it, join its invitations, open rooms, challenge, play, chat, and are killed and return.
"""

import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from crownhead.game import Offer, Proposal, SeatKind
from crownhead.game.tournament import TournamentPlan, pair_round
from crownhead.lan import Invite, Terms, Trouble, parse_invite
from crownhead.lan.deeds import Announce, Challenge, Conduct, Reply
from crownhead.rules import Color
from crownhead_desktop.app.launch import start_qt
from crownhead_desktop.app.requests import Place
from crownhead_desktop.app.run import run
from crownhead_desktop.screens.play.plan import Plan
from tools.soak.monkey import Monkey
from tools.soak.side import Side, loopback
from tools.soak.watch import listen_for_faults, report

FAULTS = (Trouble.FOUL, Trouble.GARBAGE, Trouble.FLOOD, Trouble.OUT_OF_STEP)


class Companion(Side):
    def __init__(self, folder: Path, rng: Random, counts: Counter[str]) -> None:
        super().__init__(folder, loopback(folder.parent / "adverts", redial=0.1))
        self._rng, self._counts = rng, counts

    def terms(self) -> Terms:
        rng = self._rng
        rules = rng.choice(("american", "international", "turkish", "frisian", "american+huffing"))
        return Terms(rules, rng.choice(list(Color)), time=rng.choice((0, 0, 300_000)))

    def step(self) -> None:
        if not self.connection:
            return
        if self.attendee.trouble in FAULTS or self.problems:
            report("fault", text=f"a friend saw {self.attendee.trouble} {self.problems}")
        roll = self._rng.random()
        if roll < 0.004 and self.connection.is_open and not self.connection.is_shut:
            self._counts["restarts of a friend"] += 1
            self.kill()
            self.restart()
        elif roll < 0.02:
            self.connection.do(lambda app: app.say("<b>hello</b>"))
        elif self.live and not self.controller.game.outcome:
            self._play(roll)
        elif roll < 0.2 and (act := self._next_game()):
            self.connection.do(lambda app: app.do(act))

    def _play(self, roll: float) -> None:
        controller, color, offer = self.controller, self.color, self.controller.offer
        if offer and offer.by is not color:
            controller.answer(color, roll < 0.5)
        elif roll < 0.03:
            controller.propose(Offer(self._rng.choice((Proposal.DRAW, Proposal.TAKE_BACK)), color))
        elif roll < 0.04:
            controller.resign(color)
        elif controller.to_move is color:
            controller.play(color, self._rng.choice(controller.history.position.legal_moves()))

    def _next_game(self):
        app, room, rng = self.attendee, self.connection.room, self._rng
        if app.challenge:
            return Reply(app.challenge.at, True)
        if app.standpoint.hosts and room.open and len(app.present) > 2 and rng.random() < 0.3:
            if not room.tournament:
                return Announce(TournamentPlan(rounds=2), tuple(app.present))
            if room.tournament.can_pair:
                return Conduct(pair_round(room.tournament))
        others = [member for member in app.present if member != app.me]
        if others and not any(challenge.by == app.me for challenge in room.challenges):
            return Challenge(rng.choice(others), self.terms())
        return None


class SociableMonkey(Monkey):
    def __init__(self, app: QApplication, seed: int, events: int, folder: Path) -> None:
        super().__init__(app, seed, events, only_play=False)
        self.acts = {act: weight for act, weight in self.acts.items() if act != self.back_to_play}
        self.acts |= {self.move: 50, self.seek_company: 25}
        self.friends = [Companion(folder / name, self.rng, self.done) for name in ("Bo", "Cy")]
        self.invited_at = -events
        context = self.window.context
        context.player.choose(context.store.players.create("Ada").id)

    def step(self) -> None:
        for friend in self.friends:
            friend.step()
        if self.sent >= self.events:  # or the window would ask before it closes
            self.window.context.room.leave()
        super().step()

    def check(self) -> None:
        told = self.told
        super().check()
        controller = self.play.controller
        if not (controller and controller.seated.colors(SeatKind.REMOTE)):
            return
        self.done["network games"] += not told or told[0] != controller.seated.key
        self.done["changes in network games"] += told != self.told
        connection = getattr(controller.venue, "connection", None)
        for friend in self.friends:
            if connection and friend.room_id == connection.id and connection.attendee.settled:
                level = len(friend.attendee.log) == len(connection.attendee.log)
                table = level and friend.attendee.log.room.tables[controller.venue.table.number]
                if table and table.match.moves() != controller.game.moves():
                    report("fault", text="the window and a friend have different games")

    def seek_company(self) -> None:
        """Blind luck would seldom get into a network game, or stay in one."""
        context, lobby = self.window.context, self.play.network_games.lobby
        controller, room = self.play.controller, context.room
        remote = controller and controller.seated.colors(SeatKind.REMOTE)
        if self.press_one(lobby.link_panel.go, lobby.terms_panel.go):
            return
        if remote and controller.to_move:
            self.change_screen(Place.PLAY)
        elif room.is_live and len(room.connection.attendee.here) > 1 and self.rng.random() < 0.95:
            self.change_screen(Place.ROOM)
            self.press_one(*self.window.screen_at(Place.ROOM).view.status.buttons[:1])
        elif self.sent > self.invited_at + 25:
            self.invited_at = self.sent
            self.meet_anew()

    def press_one(self, *buttons) -> bool:
        shown = [button for button in buttons if button.isVisible()]
        if shown:
            self.tap(self.anywhere(shown[0]))
        return bool(shown)

    def meet_anew(self) -> None:
        context, games, many = self.window.context, self.play.network_games, self.rng.random() < 0.6
        context.room.leave()
        if not context.player.seat().name:
            return
        self.done["rooms" if many else "invitations for two"] += 1
        bo, cy = self.friends
        if self.rng.random() < 0.5:
            invite: Invite = bo.host(bo.terms(), "Bo")
            self.window.open_target(invite.link())
            if many:
                bo.connection.arrange()
        else:
            self.window.show_place(Place.PLAY)
            games.host(Plan())
            bo.join(invite := parse_invite(games.lobby.host_panel.link.text()), "Bo")
            if many:
                games.lobby.host_panel.open_up.click()
        if many:
            cy.join(invite, "Cy")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--events", type=int, default=1000)
    args = parser.parse_args()
    listen_for_faults()
    app = start_qt()
    with tempfile.TemporaryDirectory() as folder:
        tempfile.tempdir = folder  # where the app lists its games on loopback
        QTimer.singleShot(0, lambda: SociableMonkey(app, args.seed, args.events, Path(folder)))
        return run(app, [])


if __name__ == "__main__":
    sys.exit(main())
