from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings

from crownhead.engine import (
    COMPILED,
    FIRST_STRENGTH,
    Engine,
    Level,
    Stop,
    TimeLeft,
    adapt,
    level_name,
)
from crownhead.engine.levels import STRENGTHS, style_at
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, Color, History, Position, parse_rules
from tests.support.games import random_game, rule_sets, seeds
from tools.levels import match, player

needs_speed = pytest.mark.skipif(not COMPILED, reason="whole games take too long interpreted")

START = History(Position.start())


@settings(max_examples=15)
@given(rule_sets, seeds)
def test_every_level_plays_legally_under_any_rules(rules, seed):
    history, engine = random_game(rules, seed, plies=seed % 40).end.history, Engine(hash_mb=1)
    for level in Level if history.position.legal_moves() else ():
        line = engine.choose(history, level, rng=Random(seed), time_left=TimeLeft(0.3))
        assert line.moves[0] in history.position.legal_moves()


@pytest.mark.parametrize("level", Level)
def test_a_stopped_level_still_answers(level):
    stop = Stop()
    stop.set()
    assert Engine(hash_mb=1).choose(START, level, rng=Random(0), stop=stop).moves


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.EASY, Level.NORMAL])
def test_a_level_varies_with_its_dice_and_with_nothing_else(level):
    engine = Engine(hash_mb=1)

    def openings():
        return [engine.choose(START, level, rng=Random(seed)).moves[0] for seed in range(10)]

    first = openings()
    assert len(set(first)) > 2
    assert openings() == first


@needs_speed
@pytest.mark.parametrize("pair", ["easy:beginner", "normal:easy", "hard:normal", "beginner:0"])
def test_each_level_beats_the_one_below(pair):
    assert mean(match(AMERICAN, *map(player, pair.split(":")), 4, Random(1))) > 0.6


@needs_speed
@pytest.mark.parametrize(
    ("rules", "fen"),
    [
        ("american", "W:WK29,K30:BK1"),
        ("american", "W:WK10,K30:BK23"),  # the quickest win gives a king away
        ("american", "W:WK29,K30,K31:BK1,K32"),
        ("american+optional-jumping", "W:WK29,K30:BK1"),
        ("italian", "W:WK29,K30:BK4"),
        ("international", "W:WK46,K47,K48,K49,K50:BK1"),
    ],
)
def test_normal_finishes_a_simple_ending(rules, fen):
    history, engine, rng = History(parse_fen(fen, parse_rules(rules))), Engine(hash_mb=1), Random(1)
    while not history.outcome():
        level = Level.NORMAL if history.position.turn is Color.WHITE else Level.HARD
        history = history.play(engine.choose(history, level, rng=rng).moves[0])
    assert history.outcome().winner is Color.WHITE


def test_adaptive_follows_the_results_and_reaches_below_beginner():
    assert adapt(FIRST_STRENGTH, 0) < adapt(FIRST_STRENGTH, 0.5) < adapt(FIRST_STRENGTH, 1)
    assert adapt(FIRST_STRENGTH, 0.5) == FIRST_STRENGTH
    strength = FIRST_STRENGTH
    for _ in range(4):
        strength = adapt(strength, 0)
    assert strength < STRENGTHS[Level.BEGINNER]
    assert adapt(0, 0) == 0
    assert adapt(99, 1) == adapt(adapt(99, 1), 1)


def test_every_step_up_the_scale_is_more_careful_or_thinks_longer():
    styles = [style_at(tenth / 10) for tenth in range(-5, 60)]
    for field, order in (("care", 1), ("nodes", 1), ("noise", -1)):
        values = [order * getattr(style, field) for style in styles]
        assert values == sorted(values)


def test_every_level_has_its_own_name():
    assert len({level_name(level) for level in Level}) == len(Level)
