"""Checks every count in the tables of perft results, to its full depth."""

import csv
import sys
from argparse import ArgumentParser
from pathlib import Path

from crownhead.engine import perft
from crownhead.notation import parse_fen
from crownhead.rules import VARIANTS
from tools import ROOT

TABLES = [ROOT.parent / "shared" / "data" / name for name in ("perft.tsv", "perft-more.tsv")]
MERGING = {"distinct": [False], "merged": [True], "either": [False, True]}


def mismatches(row: dict[str, str], counts: list[int]) -> list[str]:
    position = parse_fen(row["fen"], VARIANTS[row["variant"]])
    # That library counts a5xc5xf5 and a5xd5xf5 apart, though they take the same two pieces.
    every_stop = "kish" in row["source"]

    def leaves(depth: int, merge: bool) -> int:
        size = 64 if counts[depth - 1] > 1e7 else 0
        return perft(position, depth, merge, every_stop=every_stop, hash_mb=size)

    return [
        f"depth {depth}: {found}, not {expected}"
        for merge in ([False] if every_stop else MERGING[row["duplicates"]])
        for depth, expected in enumerate(counts, 1)
        if (found := leaves(depth, merge)) != expected
    ]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", type=Path, default=TABLES)
    parser.add_argument("--most", type=float, default=1e99, help="skip counts above this")
    args = parser.parse_args()
    rows: list[dict[str, str]] = []
    for table in args.tables:
        if not table.is_file():
            parser.error(f"there is no table at {table}")
        with table.open(encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    failed = False
    for row in rows:
        counts = [count for count in map(int, row["counts"].split(",")) if count <= args.most]
        wrong = mismatches(row, counts)
        failed |= bool(wrong)
        name = row["variant"], row["name"], row["duplicates"]
        print(*name, f"depth {len(counts)}", "; ".join(wrong) or "ok", sep="\t", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
