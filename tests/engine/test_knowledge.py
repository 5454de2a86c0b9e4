"""The network and the tables, as the search uses them."""

import struct

import pytest

from crownhead.engine import COMPILED, MAN, Engine, Limits, Stop, is_decided, plies_to_end, weights
from crownhead.engine.evaluation import Evaluation
from crownhead.engine.hashtable import HashTable
from crownhead.engine.layout import layout_of
from crownhead.engine.network import Network
from crownhead.engine.search import Search
from crownhead.engine.selfplay import SelfPlay
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, VARIANTS, Color, History, Position, parse_rules
from tests.support.games import scattered_position

compiled_only = pytest.mark.skipif(not COMPILED, reason="the interpreted engine has no network")


def pieces(position):
    own, other, kings, _, side = layout_of(position.rules.board).pack(position)
    return own, other, kings, side


def turned_round(position):
    """The same position with the colours swapped."""
    squares = len(position.rules.board.squares)

    def turn(mask):
        return int(f"{mask >> 1:0{squares}b}"[::-1], 2) << 1

    masks = map(turn, (position.white, position.black, position.kings))
    return Position(position.rules, position.turn.other, *masks)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_evaluations_favour_neither_colour(variant):
    rules = VARIANTS[variant]
    for judge in filter(None, [Evaluation(rules), weights.network_for(rules)]):
        for seed in range(40):
            position = scattered_position(rules, seed)
            assert judge.score(*pieces(position)) == judge.score(*pieces(turned_round(position)))


@compiled_only
@pytest.mark.parametrize("variant", weights.TRAINED)
def test_a_score_does_not_depend_on_what_was_scored_before(variant):
    positions = [pieces(scattered_position(VARIANTS[variant], seed)) for seed in range(50)]
    network = weights.network_for(VARIANTS[variant])
    forward = [network.score(*position) for position in positions]
    assert [network.score(*position) for position in positions[::-1]] == forward[::-1]


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_man_more_scores_more_and_about_a_hundred(variant):
    def score(men):
        start = Position.start(parse_rules(f"{variant}+black-handicap={men}"))
        best = Engine(hash_mb=1).analyse(History(start), Limits(depth=2)).best
        return best.score if start.turn is Color.WHITE else -best.score

    scores = [score(men) for men in (0, 1, 2, 4, 6)]
    assert scores == sorted(scores)
    assert abs(scores[0]) < MAN // 4
    assert MAN // 2 < scores[1] < 2 * MAN
    assert 4 * MAN < scores[-1] < 10 * MAN


@compiled_only
@pytest.mark.parametrize(
    ("rules", "learned"),
    [
        ("american+tournament-count+white-handicap=2", True),
        ("international", True),
        ("american+huffing", False),
        ("american+big-board", False),
        ("brazilian", False),
    ],
)
def test_a_network_is_used_only_under_the_rules_it_learned(rules, learned):
    assert (weights.network_for(parse_rules(rules)) is not None) == learned


DAMAGE = {
    "missing": lambda data: None,
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-3],
    "a changed byte": lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
    "a later version": lambda data: data.replace(b"network 1", b"network 2"),
    "another board's": lambda data: weights.weights_path("international").read_bytes(),
}


@compiled_only
@pytest.mark.parametrize("damage", DAMAGE)
def test_bad_weights_are_reported_and_play_goes_on(damage, tmp_path, monkeypatch):
    path = tmp_path / "american.bin"
    if (data := DAMAGE[damage](weights.weights_path("american").read_bytes())) is not None:
        path.write_bytes(data)
    monkeypatch.setattr(weights, "weights_path", lambda variant: path)
    engine = Engine(hash_mb=1)
    assert engine.analyse(History(Position.start()), Limits(depth=3)).best.moves
    assert [warning for warning in engine.warnings if "american.bin" in warning]


def test_the_search_sees_a_trade_into_a_won_table_ending():
    history = History(parse_fen("W:WK10,K14,K15,K19:BK1,K32"))
    assert is_decided(Engine(hash_mb=1).analyse(history, Limits(nodes=20_000)).best.score)


def test_first_position_is_won_against_the_best_defence():
    history, engine = History(parse_fen("W:WK19,K23:B12,K28")), Engine(hash_mb=1)
    promised = plies_to_end(engine.analyse(history, Limits(depth=1)).best.score)
    while not history.outcome():
        history = history.play(engine.analyse(history, Limits(depth=1)).best.moves[0])
    assert (history.outcome().winner, history.ply) == (Color.WHITE, promised)


def test_in_a_drawn_ending_the_moves_that_lose_come_last():
    history = History(parse_fen("W:WK14:BK6"))
    lines = Engine(hash_mb=1).analyse(history, Limits(depth=4), lines=9).lines
    assert {line.moves[0] for line in lines} == set(history.position.legal_moves())
    assert lines[0].score == 0
    assert is_decided(lines[-1].score)


def test_a_stopped_analysis_of_a_drawn_ending_gives_each_move_once():
    history, stop = History(parse_fen("W:WK14,K30:BK4,K1")), Stop()
    stop.set()
    lines = Engine(hash_mb=1).analyse(history, Limits(), lines=9, stop=stop).lines
    assert sorted(line.moves[0] for line in lines) == sorted(history.position.legal_moves())


def self_play(seed):
    return SelfPlay(Search(AMERICAN, HashTable(1)), 20, seed, 0.8).samples(
        1500 if COMPILED else 200
    )


def test_self_play_gives_quiet_positions_with_sound_labels():
    samples, layout, ahead = self_play(1), layout_of(AMERICAN.board), []
    assert samples == self_play(1) != self_play(2)
    for own, other, kings, rest in struct.iter_unpack("4Q", samples):
        position = layout.unpack(AMERICAN, (own, other, kings, 0, rest & 1))
        assert position.legal_moves() and not position.must_jump()
        if lead := own.bit_count() - other.bit_count():
            ahead.append((lead > 0) == (rest >> 16 > 32768))
    assert sum(ahead) > 0.8 * len(ahead)


@compiled_only
def test_the_integer_network_is_the_one_that_was_fitted(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    np = pytest.importorskip("numpy")
    from tools.training.model import Model

    network, samples = Network(AMERICAN), self_play(1)
    model = Model(network, np.random.default_rng(0))
    encoded = np.frombuffer(network.encode(samples), np.uint8).reshape(len(samples) // 32, -1)
    labels = (np.frombuffer(samples, np.uint64)[3::4] >> 16).astype(np.float32) / 65535
    before = model.error(encoded, labels)
    model.fit(encoded, labels, epochs=100, rate=0.01)
    assert model.error(encoded, labels) < before / 2
    network.load(model.quantised())
    scores = [
        network.score(*words[:3], words[3] & 1) for words in struct.iter_unpack("4Q", samples)
    ]
    assert np.abs(scores - 32 * model.logits(encoded)).max() < 3
