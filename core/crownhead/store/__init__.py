"""Everything that Crownhead keeps: games, players and their progress, in one SQLite file."""

from typing import TYPE_CHECKING

from crownhead.lazy import on_first_use
from crownhead.store.database import StoreError
from crownhead.store.encoding import Result
from crownhead.store.players import GUEST, PinError, Player, PlayerError
from crownhead.store.positions import Continuation
from crownhead.store.store import Store, data_folder

if TYPE_CHECKING:
    from crownhead.store.catalog import Filter, Listing, Order, Source
    from crownhead.store.records import Record, Tally
else:
    __getattr__ = on_first_use(
        __name__, catalog="Filter Listing Order Source", records="Record Tally"
    )

__all__ = [
    "GUEST",
    "Continuation",
    "Filter",
    "Listing",
    "Order",
    "PinError",
    "Player",
    "PlayerError",
    "Record",
    "Result",
    "Source",
    "Store",
    "StoreError",
    "Tally",
    "data_folder",
]
