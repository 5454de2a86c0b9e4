"""The general evaluation and the networks."""

import pytest

from crownhead.engine import COMPILED, MAN, Engine, Limits
from crownhead.engine.endgames import forecast
from crownhead.engine.evaluation import weights
from crownhead.engine.evaluation.general import Evaluation
from crownhead.engine.moves.layout import layout_of
from crownhead.notation import parse_fen
from crownhead.rules import VARIANTS, Color, History, Position, parse_rules
from tests.support.games import scattered_position

compiled_only = pytest.mark.skipif(not COMPILED, reason="the interpreted engine has no network")


def pieces(position):
    own, other, kings, side, *_ = layout_of(position.rules.board).pack(position)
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
@pytest.mark.parametrize("variant", VARIANTS)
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
        ("american+huffing", True),
        ("american+flying-kings", True),
        ("american+big-board", False),
        ("brazilian", True),
        ("american+backward-captures", False),
    ],
)
def test_a_network_is_used_only_where_pieces_move_as_it_learned(rules, learned):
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


@compiled_only
def test_four_kings_beat_three_inside_the_move_count():
    history, engine = History(parse_fen("W:WK8,K9,K10,K11:BK25,K26,K27")), Engine(hash_mb=4)
    while not history.outcome() and len(history.position.pieces()) > 6:
        history = history.after(engine.analyse(history, Limits(nodes=30_000)).best.moves[0])
    assert forecast(history).winner(history.position.turn) is Color.WHITE
