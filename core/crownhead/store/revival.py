"""Games that were kept as text, for want of their rules, are read again once those are known."""

import sqlite3
from contextlib import suppress

from crownhead.store import encoding
from crownhead.store.encoding import Columns, Document


def revive(sql: sqlite3.Connection) -> None:
    """The position index catches up later, as it does after any edit."""
    rows = sql.execute(
        """SELECT game, record, checksum FROM records
        WHERE game IN (SELECT id FROM games WHERE faulty AND NOT plies)"""
    ).fetchall()
    for game, *record in rows:
        if encoding.is_sound(*record) and (found := _read_again(encoding.unpack(*record))):
            names, marks = ", ".join(Columns._fields), ", ".join("?" * len(Columns._fields))
            sql.execute(
                f"UPDATE games SET ({names}) = ({marks}), indexed = 0 WHERE id = ?",
                (*encoding.columns(found), game),
            )
            sql.execute(
                "UPDATE records SET record = ?, checksum = ? WHERE game = ?",
                (*encoding.pack(found), game),
            )


def _read_again(old: Document) -> Document | None:
    if "unsupported" not in old:
        return None
    from crownhead.notation import pdn

    with suppress(pdn.PdnError):
        entry = next(iter(pdn.read_text(pdn.game_text(encoding.game_from(old)))))
        if entry.variant == entry.start.rules.variant and (entry.plies or not entry.problem):
            return encoding.document(entry.game) | {
                key: old[key] for key in old.keys() & {"copy_of"}
            }
    return None
