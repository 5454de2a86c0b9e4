"""Two logs, one written by each side, and the one table that follows from them.

Each side only ever appends to its own log, and each entry says how much of the other log its
writer had seen. That fixes one order for all entries: a guest's entry comes just before the first
host's entry that has seen it. The table is a pure function of that order, so two sides that hold
the same logs show the same game, however their messages crossed.
"""

from crownhead.lan.limits import MAX_CHAT_LINES, MAX_ENTRIES, MAX_UNCONFIRMED
from crownhead.lan.messages import Entry, Role, Say, Terms
from crownhead.lan.table import Table

_MAX_LAG = 4 * MAX_UNCONFIRMED  # bounds the work of looking at the table as a writer saw it


class Ledger:
    def __init__(self, terms: Terms) -> None:
        self.logs: dict[Role, list[Entry]] = {role: [] for role in Role}
        self._tables = {(0, 0): Table.laid(terms)}
        self._said = dict.fromkeys(Role, 0)

    @property
    def table(self) -> Table:
        return self._table(len(self.logs[Role.HOST]), len(self.logs[Role.GUEST]))

    def add(self, role: Role, entry: Entry) -> bool:
        """Append the entry if it is next in its log and was fair on the table its writer saw."""
        log, known = self.logs[role], len(self.logs[role.other])
        least_seen = max(log[-1].seen if log else 0, known - _MAX_LAG)
        if not (entry.number == len(log) < MAX_ENTRIES and least_seen <= entry.seen <= known):
            return False
        says = isinstance(entry.act, Say)
        if says and self._said[role] >= MAX_CHAT_LINES:
            return False
        view = (entry.number, entry.seen) if role is Role.HOST else (entry.seen, entry.number)
        after = self._table(*view).after(role, entry)
        if after is None:
            return False
        log.append(entry)
        self._said[role] += says
        self._tables[view[0] + (role is Role.HOST), view[1] + (role is Role.GUEST)] = after
        return True

    def _table(self, hosts: int, guests: int) -> Table:
        """The table after that many entries of each log."""
        steps = []
        while (hosts, guests) not in self._tables:
            cut = hosts, guests
            if hosts and self.logs[Role.HOST][hosts - 1].seen >= guests:
                hosts -= 1
                steps.append((cut, Role.HOST, self.logs[Role.HOST][hosts]))
            else:
                guests -= 1
                steps.append((cut, Role.GUEST, self.logs[Role.GUEST][guests]))
        table = self._tables[hosts, guests]
        for cut, role, entry in reversed(steps):
            table = self._tables[cut] = table.after_crossing(role, entry)
        return table


def in_order(hosts: list[Entry], guests: list[Entry]) -> list[tuple[Role, Entry]]:
    """The entries of both logs, in the order in which they count."""
    places = [((entry.seen, 0), Role.HOST, entry) for entry in hosts]
    places += [((entry.number, 1), Role.GUEST, entry) for entry in guests]
    return [(role, entry) for _, role, entry in sorted(places, key=lambda place: place[0])]
