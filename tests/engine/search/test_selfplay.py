"""Samples for training, and the fit to them."""

import struct

import pytest

from crownhead.engine import COMPILED
from crownhead.engine.evaluation.network import Network
from crownhead.engine.moves.layout import layout_of
from crownhead.engine.search.alphabeta import Search
from crownhead.engine.search.hashtable import HashTable
from crownhead.engine.search.selfplay import SelfPlay
from crownhead.rules import AMERICAN

compiled_only = pytest.mark.skipif(not COMPILED, reason="the interpreted engine has no network")


def self_play(seed):
    return SelfPlay(Search(AMERICAN, HashTable(1)), 20, seed, 0.8).samples(
        1500 if COMPILED else 200
    )


def test_self_play_gives_quiet_positions_with_sound_labels():
    samples, layout, ahead = self_play(1), layout_of(AMERICAN.board), []
    assert samples == self_play(1) != self_play(2)
    for own, other, kings, rest in struct.iter_unpack("4Q", samples):
        position = layout.unpack(AMERICAN, (own, other, kings, rest & 1, 0, 0))
        assert position.legal_moves() and not position.must_jump()
        if lead := own.bit_count() - other.bit_count():
            ahead.append((lead > 0) == (rest >> 16 > 32768))
    assert sum(ahead) > 0.8 * len(ahead)


@compiled_only
def test_the_integer_network_is_the_one_that_was_fitted(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    np = pytest.importorskip("numpy")
    from tools.train.model import Model

    monkeypatch.setattr("tools.train.model.BATCH", 512)
    network, samples = Network(AMERICAN), self_play(1)
    model = Model(network, np.random.default_rng(0))
    encoded = np.frombuffer(network.encode(samples), np.uint8).reshape(len(samples) // 32, -1)
    labels = (np.frombuffer(samples, np.uint64)[3::4] >> 16).astype(np.float32) / 65535
    before = model.error(encoded, labels)
    model.fit(encoded, labels, epochs=40, rate=0.01)
    assert model.error(encoded, labels) < before / 2
    network.load(model.quantised())
    scores = [
        network.score(*words[:3], words[3] & 1) for words in struct.iter_unpack("4Q", samples)
    ]
    assert np.abs(scores - 32 * model.logits(encoded)).max() < 3
