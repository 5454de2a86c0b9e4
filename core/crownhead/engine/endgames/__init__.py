"""Perfect knowledge of endings: six pieces in American checkers, four or five in other variants.

>>> from crownhead.notation import parse_fen
>>> first_position = parse_fen("W:WK19,K23:B12,K28")
>>> verdict = probe(first_position)
>>> verdict.value, verdict.plies
(<Value.WIN: 'win'>, 61)
"""

from functools import lru_cache
from weakref import WeakValueDictionary

from crownhead.engine.endgames.choice import choose
from crownhead.engine.endgames.draw_rules import Forecast, foresee
from crownhead.engine.endgames.oracle import Oracle
from crownhead.engine.endgames.tables import Tables, folder_of
from crownhead.engine.endgames.verdict import Value, Verdict
from crownhead.rules import History, Move, Position, Rules
from crownhead.rules.prepared import PREPARED, prepared_as

__all__ = [
    "Forecast",
    "Value",
    "Verdict",
    "best_moves",
    "forecast",
    "oracle_for",
    "probe",
    "problems",
    "tables_for",
]

_KEPT_OPEN = 4  # variants; each holds about 3 MB of recent values

_opened: WeakValueDictionary[str, Tables] = WeakValueDictionary()


def tables_for(rules: Rules) -> Tables | None:
    """None where house rules change how pieces move."""
    code = prepared_as(rules)
    return _tables(code) if code else None


@lru_cache(_KEPT_OPEN)
def _tables(code: str) -> Tables:
    return _opened.get(code) or _opened.setdefault(code, Tables(PREPARED[code], folder_of(code)))


def probe(position: Position) -> Verdict | None:
    """The verdict for the side to move, or None if the tables do not cover the position."""
    tables = tables_for(position.rules)
    return tables.probe(position) if tables else None


def forecast(history: History) -> Forecast | None:
    """The verdict in this game, with its move count and repetitions; None beyond the tables."""
    tables = tables_for(history.position.rules)
    return foresee(history, tables) if tables else None


def best_moves(history: History) -> list[Move] | None:
    """The moves that win soonest inside the move count, hold the draw, or resist longest.

    None if the game is over, beyond the tables, or won or lost where they have no distances.
    """
    tables = tables_for(history.position.rules)
    return choose(history, tables) if tables else None


def oracle_for(rules: Rules) -> Oracle | None:
    """The values as the search reads them; None if there are none."""
    tables = tables_for(rules)
    return tables.oracle() if tables else None


def problems() -> list[str]:
    """A sentence for each table that has been found missing or damaged."""
    return [problem for tables in list(_opened.values()) for problem in tables.problems()]
