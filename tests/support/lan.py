"""Two peers joined by queues, so that a test decides what arrives and when."""

import random
from collections import deque

from crownhead.lan import Terms, Ticket, Trouble
from crownhead.lan.channel import Channel
from crownhead.lan.messages import Role
from crownhead.lan.peer import Peer
from crownhead.lan.saved import Saved
from crownhead.notation import fen_text, parse_move
from crownhead.rules import AMERICAN, Color, Position, rules_code


def terms(rules=AMERICAN, host_color=Color.BLACK, **more):
    return Terms(rules_code(rules), fen_text(Position.start(rules)), host_color, **more)


def ticket(**more):
    return Ticket("ab" * 16, bytes(32), "417", "Host", "Guest", terms(**more))


def sealed_channels(now):
    first, second = Channel(now), Channel(now)
    first.set_keys(b"a" * 32, b"b" * 32)
    second.set_keys(b"b" * 32, b"a" * 32)
    return first, second


class Time:
    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds


class Pair:
    def __init__(self, seed=0, **more):
        self.time, self.entropy = Time(), random.Random(seed).randbytes
        self.disk = {role: Saved(role, ticket(**more)).encode() for role in Role}
        self.peers, self.channels = {}, {}
        self.flying = {role: deque() for role in Role}
        """Bytes that each side has sent and the other has not yet been given."""
        for role in Role:
            self.restart(role)
        self.connect()
        self.settle()

    @property
    def host(self):
        return self.peers[Role.HOST]

    @property
    def guest(self):
        return self.peers[Role.GUEST]

    def restart(self, role):
        """Kill that side: only what it saved survives."""

        def save(saved):
            self.disk[role] = saved.encode()

        self.peers[role] = Peer(Saved.decode(self.disk[role]), save, self.time, self.entropy)

    def connect(self):
        self.channels = dict(zip(Role, sealed_channels(self.time), strict=True))
        for role in Role:
            self.flying[role].clear()
            self.peers[role].attach(self.channels[role])

    def cut(self):
        for peer in self.peers.values():
            peer.drop(Trouble.CLOSED)

    def deliver(self, sender, size=None):
        flying = self.flying[sender]
        flying.extend(self.peers[sender].outgoing())
        data = bytes(flying.popleft() for _ in range(min(size or len(flying), len(flying))))
        if data:
            self.peers[sender.other].receive(data)
        return bool(data)

    def settle(self):
        while self.deliver(Role.HOST) | self.deliver(Role.GUEST):
            pass

    def wait(self, seconds, connected=True):
        for _ in range(round(seconds * 4)):
            self.time.seconds += 0.25
            for peer in self.peers.values():
                peer.tick()
            if connected:
                self.settle()

    def move(self, role, text):
        peer = self.peers[role]
        return peer.play(parse_move(peer.table.history.position, text))

    def play(self, texts):
        for text in texts.split():
            assert self.move(self.host.table.mover, text)
            self.settle()

    def agreed(self):
        """The table, having checked that both sides hold the same one."""
        self.settle()
        host, guest = (view(peer.table) for peer in (self.host, self.guest))
        assert host == guest
        assert self.host.chat() == self.guest.chat()
        return self.host.table


def view(table):
    earlier = view(table.previous) if table.previous else None
    return table.moves(), table.outcome, table.offer, table.left, table.host_color, earlier
