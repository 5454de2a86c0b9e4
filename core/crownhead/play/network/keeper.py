"""Keeps network games in the store, so that either side can be killed and come back."""

from collections.abc import Callable
from contextlib import suppress

from crownhead.game import Sitting
from crownhead.lan import Ticket
from crownhead.lan.saved import Saved
from crownhead.play.network.connection import Connection
from crownhead.play.network.network import Network
from crownhead.play.recorder import Failures
from crownhead.store import Store, StoreError
from crownhead.store.links import series_of


class Keeper:
    """A link holds the whole series, and the stored games follow it, so it is saved first."""

    def __init__(self, store: Store, on_failure: Callable[[str], object]) -> None:
        self._store, self._failures = store, Failures(on_failure)

    def save(self, saved: Saved) -> None:
        with self._failures.caught():
            self._store.links.save(saved.ticket.room, saved.encode())

    def restore(self, sitting: Sitting, network: Network) -> Connection | None:
        """The connection of that game's series, not yet open. Raises ValueError if damaged."""
        data = self._store.links.load(series_of(sitting.key))
        return Connection(network, Saved.decode(data), self) if data else None

    def forget(self, ticket: Ticket) -> None:
        with suppress(StoreError):
            self._store.links.forget(ticket.room)
