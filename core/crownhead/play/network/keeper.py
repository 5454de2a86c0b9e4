"""Keeps network games in the store, so that either side can be killed and come back."""

from collections.abc import Callable
from contextlib import suppress

from crownhead.game import Sitting
from crownhead.lan import Saved
from crownhead.play.network.connection import Connection
from crownhead.play.network.network import Network
from crownhead.store import Store, StoreError


class Keeper:
    """A link holds the whole series, and the stored games follow it, so it is saved first."""

    def __init__(self, store: Store, on_failure: Callable[[str], object]) -> None:
        self._store, self._on_failure = store, on_failure
        self._failing = False

    def keep(self, saved: Saved) -> None:
        """A full disk does not stop play; it is reported once, until a save has worked again."""
        try:
            self._store.links.save(saved.ticket.room, saved.encode())
        except StoreError as error:
            if not self._failing:
                self._on_failure(str(error))
            self._failing = True
        else:
            self._failing = False

    def restore(self, sitting: Sitting, network: Network) -> Connection | None:
        """The connection of that game's series, not yet open. Raises ValueError if damaged."""
        room, _, _ = sitting.key.rpartition("-")
        data = self._store.links.load(room)
        return Connection(network, Saved.decode(data), self.keep) if data else None

    def tidy(self, connection: Connection) -> None:
        """Forget a closed connection's secret, if both sides know how the game ended."""
        peer = connection.peer
        if peer.table.outcome and peer.settled:
            with suppress(StoreError):
                self._store.links.forget(peer.ticket.room)
