"""Outside truth: published counts and real game files, kept beside the checkout."""

import csv
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "shared" / "data"

needs_shared = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def rows(name):
    """The rows of a table in ../shared/data; none if the folder is absent."""
    if not DATA.is_dir():
        return []
    with (DATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
