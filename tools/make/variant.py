"""Make all that the engine knows of a variant: its tables, then its network, then its book.

Each replaces the one in resources/variants/NAME. A stopped run goes on from what FOLDER holds.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

from tools.train import network  # isort: skip (first, as it sets up NumPy's threads)

from crownhead.engine import COMPILED
from crownhead.engine.endgames.tables import folder_of
from crownhead.rules.prepared import PREPARED
from tools.make import book, tables


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=PREPARED)
    parser.add_argument("folder", type=Path, help="for solved endings, samples and weights")
    args = parser.parse_args()
    if not COMPILED:
        parser.error("the engine is not compiled, and would take weeks")
    tables.make(PREPARED[args.variant], folder_of(args.variant), args.folder)
    network.make(args.variant, args.folder)
    book.make(args.variant)
    return 0


if __name__ == "__main__":
    sys.exit(main())
