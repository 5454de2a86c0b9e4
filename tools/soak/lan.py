"""Plays seeded network games through a loopback proxy that delays, splits and cuts the stream.

Either side is also stopped dead and started again from its SQLite file. At every step, each move
that was acknowledged must be on both boards; at the end, the two stored records must be the same.
The seed fixes each game's terms and its dice; timing, and so the crossings, vary from run to run.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, deque
from dataclasses import replace
from pathlib import Path

if not __package__:  # started by its path, from where the other tools cannot be imported
    module = [sys.executable, "-m", "tools.soak.lan", *sys.argv[1:]]
    sys.exit(subprocess.call(module, cwd=Path(__file__).resolve().parents[2]))

from PySide6.QtCore import QCoreApplication

from crownhead.game import Offer, Proposal
from crownhead.lan import Terms, Trouble
from crownhead.rules import VARIANTS, Color, HouseRules, rules_code
from crownhead.store import Store
from tools.soak.figures import sum_up
from tools.soak.proxy import Proxy, run_steps
from tools.soak.side import Side, loopback

STUCK_AFTER = 60  # seconds without a move
CUTS = RESTARTS = 0.006
"""The chance of each, at every step of a game."""
EXPECTED_TROUBLE = (None, Trouble.CLOSED, Trouble.SILENCE)


class Duel:
    """One game between two random players, and the checks on it."""

    def __init__(self, seed: int, folder: Path, counts: Counter[str]) -> None:
        self.seed, self.faults, self.done = seed, [], False
        self._rng = rng = random.Random(seed)
        self._counts, self._last_move = counts, time.monotonic()
        self._promised, self._rewinding = [], False
        self._resign_at = rng.choice((10, 25, 40, 1000))
        self._proxy = Proxy(rng, counts)
        # Neither sees the other's adverts, so the proxy is the only way through.
        self._sides = self._host, self._guest = [
            Side(folder / name, loopback(folder / name / "adverts", patience=STUCK_AFTER))
            for name in ("host", "guest")
        ]
        huffing, flying, giveaway = (rng.random() < 0.2 for _ in range(3))
        house = HouseRules(huffing=huffing, flying_kings=flying, giveaway=giveaway)
        rules = house.apply(rng.choice(list(VARIANTS.values())))
        clock = rng.choice((0, 0, 0, 150, 600, 60_000))
        color = rng.choice(list(Color))
        invite = self._host.host(Terms(rules_code(rules), color, time=clock))
        self._proxy.target = invite.addresses[0]
        self._guest.join(replace(invite, addresses=(self._proxy.address,)))

    def step(self) -> None:
        self._proxy.step()
        if time.monotonic() - self._last_move > STUCK_AFTER or self._guest.troubles:
            lines = [side.controller and side.attendee.trouble for side in self._sides]
            self.faults.append(f"stuck; joining: {self._guest.troubles}, playing: {lines}")
        elif all(side.controller for side in self._sides):
            self._check()
            side = self._rng.choice(self._sides)
            self._act(side)
            self._meddle(side)
        if self.faults or self._over():
            self._finish()

    def _act(self, side: Side) -> None:
        controller, roll = side.controller, self._rng.random()
        color, offer = side.color, controller.offer
        if roll < 0.01:
            proposal = self._rng.choice((Proposal.DRAW, Proposal.TAKE_BACK))
            self._counts["offers"] += controller.propose(Offer(proposal, color)) is None
        elif roll < 0.015:
            self._counts["chat lines"] += side.connection.do(lambda app: app.say("hello"))
        elif roll < 0.3 and offer and offer.by is not color:
            accept = self._rng.random() < (0.1 if offer.proposal is Proposal.DRAW else 0.6)
            if accept and offer.proposal is Proposal.TAKE_BACK:
                self._counts["take-backs"] += 1
                self._rewinding = True
                self._promised = self._promised[: max(0, controller.history.ply - 2)]
            controller.answer(color, accept)
        elif roll < 0.4 and controller.history.ply >= self._resign_at:
            controller.resign(color)
        elif controller.to_move is color:
            move = self._rng.choice(controller.history.position.legal_moves())
            self._last_move = time.monotonic()
            self._counts["moves"] += controller.play(color, move) is None

    def _meddle(self, side: Side) -> None:
        roll = self._rng.random()
        if roll < CUTS:
            self._counts["cuts"] += 1
            self._proxy.cut()
        elif roll < CUTS + RESTARTS:
            self._counts["host restarts" if side is self._host else "guest restarts"] += 1
            side.kill()
            side.restart()
            self._proxy.target = self._host.attendee.standpoint.addresses[0]

    def _check(self) -> None:
        boards = [side.controller.game.moves() for side in self._sides]
        if any(moves[: len(self._promised)] != self._promised for moves in boards):
            self.faults.append("an acknowledged move was lost")
        if self._settled():
            self._rewinding = False
            if boards[0] != boards[1]:
                self.faults.append("the boards differ with nothing on its way")
        for side, moves in zip(self._sides, boards, strict=True):
            if side.attendee.trouble not in EXPECTED_TROUBLE or side.problems:
                self.faults.append(f"{side.attendee.trouble} {side.problems}")
            # Until it has caught up, a side may not know of a resignation that overtook its move.
            if side.live and side.attendee.settled and not self._rewinding:
                self._promised = max(self._promised, moves, key=len)

    def _settled(self) -> bool:
        return all(side.live and side.attendee.settled for side in self._sides)

    def _over(self) -> bool:
        return self._settled() and any(side.controller.game.outcome for side in self._sides)

    def _finish(self) -> None:
        self.done = True
        self._proxy.close()
        records = []
        for side in self._sides:
            side.kill()
            with Store(side.folder) as store:
                seated = store.games.last_played()
            records.append(seated and (seated.key, seated.game.moves(), seated.game.outcome))
        if self.faults:
            return
        if records[0] != records[1] or not records[0][2]:
            self.faults.append("the stored records differ")
        elif records[0][1][: len(self._promised)] != self._promised:
            self.faults.append("an acknowledged move is not in the stored record")
        else:
            self._counts[f"ended by {records[0][2].termination.value}"] += 1


def soak(games: int, seed: int, at_once: int) -> tuple[Counter[str], Counter[str]]:
    """Returns what was done, and the faults."""
    faults: Counter[str] = Counter()
    counts, waiting, running = Counter(games=0), deque(range(seed, seed + games)), []

    def step() -> None:
        while waiting and len(running) < at_once:
            running.append(Duel(waiting[0], Path(folder, str(waiting.popleft())), counts))
        for duel in list(running):
            duel.step()
            if duel.done:
                running.remove(duel)
                counts["games"] += 1
                faults.update(f"seed {duel.seed}: {fault}" for fault in duel.faults)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        run_steps(step, lambda: not running and not waiting, faults)
    return counts, faults


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--at-once", type=int, default=4, help="games in progress together")
    options = parser.parse_args(arguments)
    _application = QCoreApplication.instance() or QCoreApplication([])
    began = time.monotonic()
    counts, faults = soak(options.games, options.seed, max(1, options.at_once))
    last = {"seconds": f"{time.monotonic() - began:.1f}", "games": counts.pop("games")}
    return sum_up(dict(sorted(counts.items())) | last, faults)


if __name__ == "__main__":
    sys.exit(main())
