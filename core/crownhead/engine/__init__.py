"""The computer player: a compiled search for every rule set, and its levels.

>>> from crownhead.engine import Engine, Limits
>>> from crownhead.notation import parse_fen
>>> from crownhead.rules import History
>>> shot = History(parse_fen("W:WK27:B28"))
>>> Engine().analyse(shot, Limits(depth=4)).best.moves[0].route
(27, 32)
"""

from typing import TYPE_CHECKING

from crownhead.lazy import on_first_use

if TYPE_CHECKING:
    from crownhead.engine.analysis import Analysis, Limits, Line, TimeLeft, is_decided, plies_to_end
    from crownhead.engine.bits import MAN, WIN
    from crownhead.engine.counting import MAX_PERFT_DEPTH, perft
    from crownhead.engine.endgames import Value, Verdict, probe
    from crownhead.engine.engine import Engine
    from crownhead.engine.levels import FIRST_STRENGTH, Level, adapt, level_name
    from crownhead.engine.movegen import COMPILED
    from crownhead.engine.replayer import replay
    from crownhead.engine.search import Stop
else:
    __getattr__ = on_first_use(
        __name__,
        analysis="Analysis Limits Line TimeLeft is_decided plies_to_end",
        bits="MAN WIN",
        counting="MAX_PERFT_DEPTH perft",
        endgames="Value Verdict probe",
        engine="Engine",
        levels="FIRST_STRENGTH Level adapt level_name",
        movegen="COMPILED",
        replayer="replay",
        search="Stop",
    )

__all__ = [
    "COMPILED",
    "FIRST_STRENGTH",
    "MAN",
    "MAX_PERFT_DEPTH",
    "WIN",
    "Analysis",
    "Engine",
    "Level",
    "Limits",
    "Line",
    "Stop",
    "TimeLeft",
    "Value",
    "Verdict",
    "adapt",
    "is_decided",
    "level_name",
    "perft",
    "plies_to_end",
    "probe",
    "replay",
]
