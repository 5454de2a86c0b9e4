"""The solver against published tallies, and the shipped files against the solver."""

import re
from collections import Counter
from functools import cache
from itertools import compress

import pytest

from crownhead.engine import COMPILED
from crownhead.engine.endgames.places import SLICES, Material, places_up_to
from crownhead.engine.endgames.solver import IMPOSSIBLE, JUMPING, WON, Solver
from crownhead.engine.endgames.tables import Tables
from crownhead_resources import FOLDER
from tests.support.truth import needs_shared, rows

PIECES = 4 if COMPILED else 2
TALLIES = [row for row in rows("endgames.tsv") if row["kind"] == "slice_wdl"]


@cache
def solved():
    solver = Solver(PIECES, to_end=True)
    solver.solve_all()
    return solver


@needs_shared
@pytest.mark.parametrize("row", TALLIES, ids=lambda row: row["name"])
def test_published_tallies(row):
    kings, men, other_kings, other_men = map(int, re.findall(r"\d", row["name"]))
    material = Material(men, other_men, other_kings, kings)
    if sum(material) > PIECES:
        pytest.skip("too slow for the interpreted engine")
    span = slice(SLICES[material].start, SLICES[material].stop)
    real = map(IMPOSSIBLE.__ne__, solved().states[span])
    scores = Counter(compress(solved().scores[span], real))
    wins = sum(times for score, times in scores.items() if score > 0)
    assert f"win={wins} draw={scores[0]} loss={scores.total() - wins - scores[0]}" == row["value"]
    longest = max(WON - score for score in scores if score > 0)
    assert f"longest win {longest} plies" in row["checked_here"]


def test_the_shipped_files_hold_what_the_solver_finds():
    tables, scores, states = Tables(FOLDER / "endgames"), solved().scores, solved().states
    quiet = [at for at in range(0, places_up_to(PIECES), 61) if states[at] > JUMPING]
    assert quiet
    for at in quiet:
        code = tables.values[at // 4] >> 2 * (at % 4) & 3
        assert code == 2 + (scores[at] > 0) - (scores[at] < 0)
        assert scores[at] <= 0 or tables.plies[at] == WON - scores[at]
