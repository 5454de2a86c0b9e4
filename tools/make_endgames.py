"""Solve every American ending of up to five pieces, and write the tables in resources/endgames.

It needs NumPy, the compiled engine, 2 GB of memory and about three minutes.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from crownhead.engine.endgames.places import MOST_PIECES, SLICES
from crownhead.engine.endgames.solver import IMPOSSIBLE, JUMPING, WON, Solver
from crownhead.engine.endgames.tables import CODES, PIECES_WITH_PLIES, Tables
from crownhead.engine.endgames.verdict import LIMIT, Value
from crownhead_resources import FOLDER


def solved(pieces: int, to_end: bool) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """The solver's scores and states for all endings of up to that many pieces."""
    solver = Solver(pieces, to_end)
    solver.solve_all(lambda materials: tqdm(materials, desc=f"{pieces} pieces", disable=None))
    return np.asarray(solver.scores), np.asarray(solver.states)


def padded(entries: NDArray[np.generic], needed: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Bytes in which each entry that is never read repeats the one before, to compress well."""
    last_needed = np.arange(len(entries), dtype=np.int32)
    last_needed[~needed] = 0
    return entries.astype(np.uint8)[np.maximum.accumulate(last_needed, out=last_needed)]


def values(scores: NDArray[np.int16], states: NDArray[np.int16]) -> bytes:
    codes = padded(np.sign(scores) + CODES[Value.DRAW], states > JUMPING)
    fours = np.pad(codes, (0, -len(codes) % 4)).reshape(-1, 4)
    return (fours[:, 0] | fours[:, 1] << 2 | fours[:, 2] << 4 | fours[:, 3] << 6).tobytes()


def distances(scores: NDArray[np.int16], states: NDArray[np.int16]) -> bytes:
    return padded(WON - scores, (scores > 0) & (states > JUMPING)).tobytes()


def print_tallies(scores: NDArray[np.int16], states: NDArray[np.int16]) -> None:
    print("material\twins\tdraws\tlosses\tlongest progress\twins past the move count")
    for material, places in SLICES.items():
        span = slice(places.start, places.stop)
        real = scores[span][states[span] != IMPOSSIBLE]
        wins = WON - real[real > 0]
        name = f"{material.kings}K{material.men}M v {material.other_kings}K{material.other_men}M"
        counts = len(wins), np.sum(real == 0), np.sum(real < 0)
        print(name, *counts, wins.max(), np.sum(wins > LIMIT), sep="\t")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER / "endgames")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    tables = Tables(folder)
    tables.plies.write(distances(*solved(PIECES_WITH_PLIES, to_end=True)))
    scores, states = solved(MOST_PIECES, to_end=False)
    print_tallies(scores, states)
    tables.values.write(values(scores, states))
    tables.progress.write(distances(scores, states))
    return 0


if __name__ == "__main__":
    sys.exit(main())
