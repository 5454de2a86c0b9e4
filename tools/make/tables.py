"""Solve a variant's endings, and write its tables in resources/variants/NAME/tables.

It needs NumPy and the compiled engine. American's six pieces take 8 GB of memory.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from crownhead.engine.endgames import oracle
from crownhead.engine.endgames.coverage import coverage_of
from crownhead.engine.endgames.distances import write_distances
from crownhead.engine.endgames.measure import WON, Measure
from crownhead.engine.endgames.places import Material, Order, materials_up_to
from crownhead.engine.endgames.runs import write_runs
from crownhead.engine.endgames.solver import IMPOSSIBLE, JUMPING, THREATENED, Solver
from crownhead.engine.endgames.tables import folder_of
from crownhead.engine.moves.generator import COMPILED
from crownhead.rules import Rules
from crownhead.rules.prepared import PREPARED, family

ANY = 255
"""In place of an entry that is never read, and so may be whatever compresses best."""

_SAMPLE = 1 << 18
_EVERY_ENTRY = np.arange(1 << 16, dtype=np.uint16).view(np.int16)
_SCORES, _KINDS = _EVERY_ENTRY >> 2, _EVERY_ENTRY & 3

Bytes = NDArray[np.uint8]


class Solution:
    """Solves on demand, and keeps each material in a folder, so that a stopped run can go on."""

    def __init__(self, rules: Rules, pieces: int, folder: Path, to_end: bool = False) -> None:
        self._solver = Solver(rules, pieces, to_end, coverage_of(rules).thrifty)
        self._pieces, self._folder = pieces, folder
        self._loaded: set[Material] = set()
        folder.mkdir(parents=True, exist_ok=True)

    def entries(self, material: Material) -> NDArray[np.uint16]:
        """With an axis for each kind."""
        if not self._path(material).exists():
            self._solve(material)
        shape = self._solver.places.placings(material)
        return np.asarray(np.memmap(self._path(material), np.uint16, "r", shape=shape))

    def _solve(self, wanted: Material) -> None:
        for material in materials_up_to(self._pieces):
            pair = {material, material.swapped()}
            needed = sum(material) < sum(wanted) or material.sides == wanted.sides
            if needed and material not in self._loaded:
                self._loaded |= pair
                if all(self._path(each).exists() for each in pair):
                    for each in pair:
                        with self._path(each).open("rb") as file:
                            file.readinto(self._solver.entries(each))
                else:
                    self._solver.solve(material)
                    for each in pair:
                        draft = self._path(each).with_suffix(".part")
                        draft.write_bytes(self._solver.entries(each))
                        draft.replace(self._path(each))
            if wanted in pair:
                return

    def _path(self, material: Material) -> Path:
        return self._folder / f"{material}.entries".replace(" ", "")


def values(rules: Rules, material: Material) -> Bytes:
    """What to store for each entry."""
    few = sum(material) <= oracle.MOST_WITH_THREATS
    fast = WON - np.abs(_SCORES) <= Measure(rules, 0).horizon - (0 if few else oracle.SPARE_PLIES)
    codes = oracle.DRAWN + np.sign(_SCORES) * np.where(fast, 2, 1)
    left_out = JUMPING if few else THREATENED
    return np.where(left_out <= _KINDS, ANY, codes).astype(np.uint8)


def distances() -> Bytes:
    plies = np.minimum(WON - _SCORES, ANY - 1)
    return np.where((_KINDS >= JUMPING) | (_SCORES <= 0), ANY, plies).astype(np.uint8)


def changes(stored: Bytes) -> tuple[NDArray[np.intp], Bytes]:
    """Where each run starts, and what it holds."""
    read = np.flatnonzero(stored != ANY)
    if not len(read):
        return np.zeros(1, np.intp), np.zeros(1, np.uint8)
    kept = stored[read]
    new = np.flatnonzero(kept[1:] != kept[:-1]) + 1
    return np.append(0, read[new]), np.append(kept[0], kept[new])


def best_order(entries: NDArray[np.uint16], coding: Bytes) -> Order:
    """The order of the kinds that gives the fewest runs, in a sample."""
    rng = np.random.default_rng(0)

    def runs_a_place(order: Order) -> float:
        turned = entries.transpose(order)
        planes = _SAMPLE // turned[0, 0].size + 1
        if planes < turned.shape[0] * turned.shape[1]:
            turned = turned[tuple(rng.integers(size, size=planes) for size in turned.shape[:2])]
        return len(changes(coding[turned].ravel())[0]) / turned.size

    orders = [order for order in permutations(range(4)) if order[0] < order[1]]
    shapes = {tuple(kind for kind in order if entries.shape[kind] > 1): order for order in orders}
    return min(shapes.values(), key=runs_a_place)


def runs_of(
    solution: Solution, codings: dict[Material, Bytes], contents: dict[Material, Order]
) -> Iterator[tuple[Bytes, NDArray[np.intp]]]:
    """Each material's runs, as what they hold and their lengths. Fills in `contents`."""
    for material, coding in tqdm(codings.items(), disable=None, leave=False):
        entries = solution.entries(material)
        contents[material] = order = best_order(entries, coding)
        starts, held = changes(coding[entries].transpose(order).ravel())
        yield held, np.diff(starts, append=entries.size)


def tally(entries: NDArray[np.uint16], with_jumps: bool = True) -> tuple[int, ...]:
    """The mover's wins, draws and losses."""
    parts = np.array_split(entries.ravel(), entries.size // _SAMPLE + 1)
    times = sum(np.bincount(part, minlength=1 << 16) for part in parts)
    left_out = IMPOSSIBLE if with_jumps else JUMPING
    counted = times * (left_out > _KINDS)
    return tuple(int(counted[np.sign(_SCORES) == sign].sum()) for sign in (1, 0, -1))


def make(rules: Rules, folder: Path, scratch: Path, only: list[str] | None = None) -> None:
    coverage, scratch = coverage_of(rules), scratch / family(rules)
    solution = Solution(rules, coverage.values, scratch)
    folder.mkdir(parents=True, exist_ok=True)
    for name, materials in coverage.files_of_values().items():
        if not only or name in only:
            contents: dict[Material, Order] = {}
            codings = {material: values(rules, material) for material in materials}
            runs = [size << 3 | held for held, size in runs_of(solution, codings, contents)]
            words = np.concatenate(runs).astype(np.uint64).data
            write_runs(folder / f"{name}.bin", contents, words)
            for material in materials:
                print(family(rules), material, *tally(solution.entries(material)), sep="\t")
    to_end = Solution(rules, coverage.plies, scratch / "plies", to_end=True)
    for name, source in (("progress", solution), ("plies", to_end)):
        if not only or name in only:
            contents = {}
            codings = dict.fromkeys(materials_up_to(getattr(coverage, name)), distances())
            data = b"".join(np.repeat(*run).tobytes() for run in runs_of(source, codings, contents))
            write_distances(folder / f"{name}.bin", contents, data)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", choices=PREPARED)
    parser.add_argument("--only", nargs="+", help="such as values, values-4v2, progress or plies")
    parser.add_argument("--scratch", type=Path, help="keeps what is solved, for a later run")
    args = parser.parse_args()
    if not COMPILED:
        parser.error("the engine is not compiled, and would take weeks")
    print("variant\tmaterial\twins\tdraws\tlosses")
    with TemporaryDirectory() as temporary:
        for variant in args.variants:
            scratch = args.scratch or Path(temporary)
            make(PREPARED[variant], folder_of(variant), scratch, args.only)
    return 0


if __name__ == "__main__":
    sys.exit(main())
