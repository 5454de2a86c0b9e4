"""One side's view of both clocks. Each side times its own moves, so no delay is charged."""

from crownhead.game import Clock
from crownhead.lan.ledger import Ledger
from crownhead.lan.limits import FLAG_GRACE, PING_EVERY, Now
from crownhead.lan.messages import Role
from crownhead.lan.table import Table
from crownhead.rules import Color


class Timekeeper:
    """Times are in milliseconds, as they are sent. In a game with no clock it does nothing."""

    def __init__(self, ledger: Ledger, role: Role, now: Now) -> None:
        self._ledger, self._role, self._now = ledger, role, now
        self._last_heard = _seconds(ledger.table)
        self._overdue_since: float | None = None
        control = ledger.table.control
        self.clock = Clock(control, _seconds(ledger.table), now) if control else None

    @property
    def mine_runs(self) -> bool:
        return bool(self.clock and self.clock.running is self._ledger.table.color(self._role))

    def left(self) -> int:
        """On this side's clock."""
        table = self._ledger.table
        color = table.color(self._role)
        return min(round(self.clock.left(color) * 1000), table.left[color]) if self.clock else 0

    def set_left(self, role: Role, milliseconds: int) -> None:
        """Never more than that side had after its last move."""
        if self.clock:
            color = self._ledger.table.color(role)
            seconds = min(milliseconds, self._ledger.table.left[color]) / 1000
            self.clock.set(self.clock.times() | {color: seconds})
            self.mark()

    def follow(self, before: Table) -> None:
        """Take the times from the table, if they or its position have changed."""
        after = self._ledger.table
        if self.clock and (after.history is not before.history or after.left != before.left):
            self.clock.set(_seconds(after))

    def run(self, live: bool) -> None:
        if self.clock:
            table = self._ledger.table
            self.clock.run(table.history.position.turn if live and table.ticking else None)
            self.mark()

    def mark(self) -> None:
        """The other side has been heard, so the time used until now stands."""
        if self.clock:
            self._last_heard = self.clock.times()

    def stop(self) -> None:
        """Stop the clocks where they stood at the last `mark`."""
        self._overdue_since = None
        if self.clock:
            self.clock.run(None)
            self.clock.set(self._last_heard)

    def flag_has_fallen(self, silence: float) -> bool:
        """`silence` is the seconds since the other side was heard."""
        if not self.clock or not self.clock.running or self.clock.left(self.clock.running):
            self._overdue_since = None
            return False
        if self.mine_runs:
            return silence < 2 * PING_EVERY  # else the link may have died in good time
        if self._overdue_since is None:
            self._overdue_since = self._now()
        return self._now() - self._overdue_since > FLAG_GRACE


def _seconds(table: Table) -> dict[Color, float]:
    return {color: left / 1000 for color, left in table.left.items()}
