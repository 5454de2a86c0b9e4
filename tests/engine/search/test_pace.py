from itertools import count, product

import pytest

from crownhead.engine import COMPILED, Engine, Limits
from crownhead.engine.search import thinker
from crownhead.engine.search.pace import LONGEST, Pace
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, History, Position

STEADY = [(0, 5)] * 10


def allowed(depths, contest=0.3):
    pace = Pace(1.0)
    return [pace.seconds(move, score, contest) for move, score in depths][-1]


def test_a_plain_move_gets_less_than_the_budget_and_a_hard_one_more():
    assert allowed(STEADY) < 1
    assert allowed(STEADY, contest=0.02) < allowed(STEADY) < allowed(STEADY, contest=0.9)
    assert allowed([*STEADY, (1, 5)]) > 1
    assert allowed([*STEADY, (0, -10)]) > allowed([*STEADY, (0, 20)]) == allowed(STEADY)


def test_a_dead_draw_is_played_quickly_but_not_a_position_that_is_only_level():
    assert allowed([(0, 0)] * 10) < allowed(STEADY) / 2
    assert allowed([*STEADY, (0, 0)]) >= allowed(STEADY)


def test_a_drawn_table_ending_gets_little_of_the_budget(monkeypatch):
    given, analyse = [], thinker.Thinker.analyse

    def noting(self, history, limits, **options):
        given.append(limits.seconds)
        return analyse(self, history, Limits(depth=1), **options)

    monkeypatch.setattr(thinker.Thinker, "analyse", noting)
    Engine(hash_mb=1).analyse(History(parse_fen("B:WK19,K23:B12,K28")), Limits(), budget=160)
    assert given == [10]


def test_no_score_however_wild_gives_a_wild_plan():
    for move, score, contest in product([0, 1], [-30000, 0, 30000], [0, 1]):
        assert 0 < allowed([*STEADY, (move, score)], contest) <= LONGEST * 1.1


@pytest.mark.skipif(not COMPILED, reason="the interpreted engine would take minutes")
def test_a_shot_that_wins_at_once_is_played_sooner_than_an_opening_move(monkeypatch):
    def depth(position):
        ticks = count(10**12)  # a clock far ahead of the search's own, on which a depth is a second
        monkeypatch.setattr(thinker, "perf_counter", lambda: next(ticks))
        return Engine(hash_mb=1).analyse(History(position), Limits(), budget=15).depth

    shot = parse_fen("W:W22,26,29,30,31,32:B1,4,5,8,14,15")
    assert 3 < depth(shot) < depth(Position.start(AMERICAN))
