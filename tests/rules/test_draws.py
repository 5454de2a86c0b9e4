import random

import pytest

from crownhead.notation import parse_fen
from crownhead.rules import (
    AMERICAN,
    BRAZILIAN,
    CZECH,
    FRISIAN,
    INTERNATIONAL,
    ITALIAN,
    POOL,
    RUSSIAN,
    SPANISH,
    THAI,
    TURKISH,
    Color,
    History,
    HouseRules,
    Move,
    Outcome,
    Termination,
    termination_text,
)
from crownhead.rules.describe import rules_in_full
from crownhead.rules.words import draw_notice
from tests.support.games import game_of, shuffle

TOURNAMENT = HouseRules(tournament_count=True).apply(AMERICAN)
KINGS = "B:WK29,K32:BK1,K4"
THERE_AND_BACK = "1-5 32-28 5-1 28-32 "


@pytest.mark.parametrize(
    ("rules", "fen", "moves"),
    [
        (AMERICAN, KINGS, 40),
        (INTERNATIONAL, "W:WK46,K47:BK1,K2", 25),
        (INTERNATIONAL, "W:WK47,K48,50:BK1", 16),
        (INTERNATIONAL, "W:WK47,K48:BK1", 5),
        (BRAZILIAN, "W:WKc1,Ke1,h2:BKb6,a7", 20),
        (BRAZILIAN, "W:WKc1,Ke1:BKb6,a7", 5),
        (RUSSIAN, "W:WKc1,Ke1:BKb6,a7", 15),
        (RUSSIAN, "W:WKc1,Ke1:BKb6", 5),
        (POOL, "B:WK30,K31,K32:BK1", 13),
        (POOL, "B:WK30,K31:BK1", 40),
        (ITALIAN, "W:WK29,K32:BK1,K4", 40),
        (SPANISH, "W:WK2,K3:BK30,K31", 20),
        (CZECH, "W:WKc1,Ke1:BKb6,a7", 15),
        (THAI, "B:WK30,K31:BK1", 40),
        (TURKISH, "W:WKa1,Kb2:BKh8", 40),
        (FRISIAN, "W:WK46,K47:BK1", 7),
        (FRISIAN, "W:WK46:BK1", 2),
    ],
)
def test_kings_that_only_shuffle_draw_by_the_count(rules, fen, moves):
    history = History(parse_fen(fen, rules))
    for move in shuffle(history, 2 * moves, random.Random(1)):
        assert history.outcome() is None
        history = history.play(move)
    assert history.outcome() == Outcome(None, Termination.MOVE_LIMIT)
    assert str(moves) in termination_text(history.outcome(), history)


def test_the_third_repetition_draws_and_is_announced():
    assert "Once more" in draw_notice(game_of(THERE_AND_BACK, KINGS).end.history)
    assert game_of(THERE_AND_BACK * 2, KINGS).outcome == Outcome(None, Termination.REPETITION)


def test_italian_needs_a_fourth_repetition():
    cycle, fen = "29-25 4-8 25-29 8-4 ", "W:WK29:BK4"
    assert game_of(cycle * 2, fen, ITALIAN).outcome is None
    assert game_of(cycle * 3, fen, ITALIAN).outcome.termination is Termination.REPETITION


@pytest.mark.parametrize(("rules", "left"), [(AMERICAN, 77), (TOURNAMENT, 80)])
def test_a_mans_move_restarts_only_the_tournament_count(rules, left):
    assert game_of("1-5 32-28 4-8", "B:WK32:BK1,4", rules).end.history.countdown().plies == left


def test_a_crowning_and_a_huff_restart_the_count():
    assert game_of("1-5 32-28 25-29", "B:WK32:BK1,25").end.history.countdown().plies == 80
    huffing = HouseRules(huffing=True).apply(AMERICAN)
    assert game_of("1-5 x11/32-28", "B:W15,K32:BK1,11", huffing).end.history.countdown().plies == 80


def test_a_count_for_given_material_starts_when_it_arises():
    history = game_of("48x26", "W:WK47,K48:BK1,31", INTERNATIONAL).end.history
    assert history.countdown().plies == 10


def test_russian_counts_only_while_the_lone_king_holds_the_long_diagonal():
    assert History(parse_fen("W:WKc1,Ke1,Kg1:BKh8", RUSSIAN)).countdown().plies == 10
    assert History(parse_fen("W:WKc1,Ke1,Kg1:BKb8", RUSSIAN)).countdown().plies == 30


def test_a_winning_move_wins_on_the_eightieth_ply():
    position = parse_fen("W:WK27:B28")
    history = History(position)
    for ply in range(1, 80):  # stands for 79 plies without progress
        history = History(position, Move((27, 27)), history, ply)
    assert history.countdown().plies == 1
    assert history.play(Move((27, 32))).outcome() == Outcome(Color.WHITE, Termination.BLOCKED)


def test_the_count_is_announced_ten_moves_ahead():
    history, notices = History(parse_fen(KINGS)), []
    for move in shuffle(history, 79, random.Random(1)):
        history = history.play(move)
        notices.append(draw_notice(history))
    assert notices[58] == ""
    assert notices[59].startswith("Draw in 10 moves")
    assert notices[78].startswith("Draw in 1 move,")


def test_a_side_with_no_pieces_has_lost_whoever_is_to_move():
    for fen in ("B:W50:B", "W:W50:B"):
        assert History(parse_fen(fen, INTERNATIONAL)).outcome().winner is Color.WHITE


@pytest.mark.parametrize(
    ("rules", "fen", "moves"),
    [
        (BRAZILIAN, "W:WKc1:BKb6", 5),
        (BRAZILIAN, "W:WKc1,h2:BKb6", 5),
        (BRAZILIAN, "W:WKc1,Ke1:BKb6,Kb8", 5),
        (BRAZILIAN, "W:WKc1,h2:BKb6,Kb8", 5),
        (BRAZILIAN, "W:WKc1,h2:BKb6,a7", 20),
        (BRAZILIAN, "W:WKc1,Ke1:Bb6", 20),
        (BRAZILIAN, "W:WKc1,e1,g1:BKh8", 5),
        (BRAZILIAN, "W:WKa1:BKb8,Kd8,Kf8", 5),
        (BRAZILIAN, "W:WKa1,Ke1,Kg1:BKb8", 20),
        (BRAZILIAN, "W:WKc1,Ke1,Kg1,h2:BKh8", 20),
        (SPANISH, "W:WK1,K2,K3:BK30", 12),
        (SPANISH, "W:WK2:BK30,K31,K32", 12),
        (SPANISH, "W:WK2,K3,K4:BK32", 20),
        (SPANISH, "W:WK1,K2,3:BK30", 20),
        (SPANISH, "W:WK1,K2,K3,K4:BK30", 20),
    ],
)
def test_which_endings_have_a_count_of_their_own(rules, fen, moves):
    assert History(parse_fen(fen, rules)).countdown().plies == 2 * moves


def test_the_spanish_count_starts_on_the_long_diagonal_and_leaving_it_does_not_help():
    line = game_of("2-9 30-17 4-14 17-30 14-18 30-26 9-5", "W:WK2,K3,K4:BK30", SPANISH).root.line()
    assert [node.history.countdown().plies for node in line] == [40, 39, 38, 24, 23, 22, 21, 20]
    assert "12 moves each after the stronger side takes" in rules_in_full(SPANISH)[-1][1]
