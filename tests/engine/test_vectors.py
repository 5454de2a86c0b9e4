"""The loops in vectors, at each width that this CPU has, against the plain ones."""

import platform
import sys
from pathlib import Path

import pytest

from crownhead.engine import COMPILED
from crownhead.engine.evaluation import weights
from crownhead.engine.evaluation.network import Network
from crownhead.engine.moves.counting import _Tree
from crownhead.engine.moves.layout import layout_of
from crownhead.rules import AMERICAN, VARIANTS, parse_rules
from tests.support.games import scattered_position

WIDEST = Network(AMERICAN).vectors
WIDTHS = {0: [], 128: [128], 256: [256], 512: [256, 512]}[WIDEST]


@pytest.mark.skipif(not COMPILED, reason="only the compiled engine has vectors")
def test_the_widest_vectors_of_this_cpu_are_chosen():
    if platform.machine().lower() in ("arm64", "aarch64"):
        assert WIDEST == 128
    elif sys.platform == "linux":
        flags = Path("/proc/cpuinfo").read_text().split()
        assert (512 if "avx512bw" in flags else 256 if "avx2" in flags else 0) == WIDEST
    else:
        cpu = pytest.importorskip("numpy._core._multiarray_umath").__cpu_features__
        assert (512 if cpu["AVX512BW"] else 256 if cpu["AVX2"] else 0) == WIDEST
    assert _Tree(scattered_position(AMERICAN, 0), False, 0).vectors == WIDEST


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("variant", ["american", "international"])
def test_the_network_scores_alike(variant, width):
    rules = VARIANTS[variant]
    plain, wide = weights.network_for(rules), weights.network_for(rules)
    plain.vectors, wide.vectors = 0, width
    for seed in range(300):
        own, other, kings, side, *_ = layout_of(rules.board).pack(scattered_position(rules, seed))
        assert wide.score(own, other, kings, side) == plain.score(own, other, kings, side)


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("code", [*VARIANTS, "american+huffing", "american+longest-jump"])
def test_perft_counts_alike(code, width):
    for seed in range(20):
        tree = _Tree(scattered_position(parse_rules(code), seed), False, 0)
        for depth in (1, 2, 4):
            tree.vectors = 0
            plain = tree.count(0, 1, depth)
            tree.vectors = width
            assert tree.count(0, 1, depth) == plain
