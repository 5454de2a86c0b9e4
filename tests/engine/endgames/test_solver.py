"""The solver against published tallies, and the shipped files against the solver."""

import numpy as np
import pytest

from crownhead.engine import COMPILED
from crownhead.engine.endgames.distances import Distances
from crownhead.engine.endgames.places import Material, materials_up_to
from crownhead.engine.endgames.runs import Runs, write_runs
from crownhead.engine.endgames.tables import folder_of
from crownhead.rules import AMERICAN, VARIANTS
from crownhead.rules.prepared import PREPARED
from tests.support.truth import DATA, needs_shared
from tools.check.tallies import published
from tools.make.tables import ANY, Solution, distances, tally, values

PIECES = 3 if COMPILED else 2


@needs_shared
@pytest.mark.parametrize(("variant", "pieces"), [("american", 4), ("international", 3)])
def test_published_tallies(tmp_path, variant, pieces):
    """`tools.check.tallies` does them all."""
    pieces = pieces if COMPILED else 2
    solution = Solution(VARIANTS[variant], pieces, tmp_path)
    rows = [row[1:] for row in published(DATA) if row[0] == variant and sum(row[1]) <= pieces]
    assert rows
    for material, with_jumps, expected in rows:
        assert tally(solution.entries(material), with_jumps) == expected, material


@pytest.mark.parametrize("variant", PREPARED)
def test_the_shipped_files_hold_what_the_solver_finds(tmp_path, variant):
    rules, folder = PREPARED[variant], folder_of(variant)
    solution = Solution(rules, PIECES, tmp_path)
    runs, progress = (
        Runs(folder / "values.bin", rules),
        Distances(folder / "progress.bin", rules),
    )
    for material in materials_up_to(PIECES):
        for file, read, coding in (
            (runs, runs.value, values(rules, material)),
            (progress, progress.__getitem__, distances()),
        ):
            entries = solution.entries(material).transpose(file.file.contents[material])
            stored, start = coding[entries].ravel(), file.places.spans[material].start
            places = np.flatnonzero(stored != ANY)[::53].tolist()
            assert [read(start + at) for at in places] == stored[places].tolist(), material


def test_runs_of_every_length_read_back(tmp_path):
    rng = np.random.default_rng(1)
    lengths = (2 ** rng.uniform(0, 18, 3000)).astype(np.uint64)
    held = rng.integers(5, size=len(lengths)).astype(np.uint64)
    path = tmp_path / "values.bin"
    write_runs(path, {Material(1, 1, 0, 0): (0, 1, 2, 3)}, (lengths << 3 | held).data)
    runs, ends = Runs(path, AMERICAN), np.cumsum(lengths)
    for places in (ends - lengths, ends - 1):
        assert [runs.value(at) for at in places.tolist()] == held.tolist()
