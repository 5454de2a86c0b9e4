"""What sets Turkish, Frisian, Czech and Thai apart, and the house rules that change the goal."""

from dataclasses import replace

import pytest

from crownhead.notation import fen_text, parse_fen, parse_move, route_text
from crownhead.rules import (
    CZECH,
    FRISIAN,
    THAI,
    TURKISH,
    Color,
    History,
    IllegalMoveError,
    Outcome,
    Position,
    RulesError,
    SetupError,
    Termination,
    parse_rules,
    termination_text,
)
from crownhead.rules.describe import rules_in_full
from tests.support.games import game_of

GIVEAWAY = parse_rules("american+giveaway")
STOP_EARLY = parse_rules("american+stop-early")
RESTLESS = "46-41 3-8 41-47 8-13 47-42 13-18"


def routes(position):
    return " ".join(sorted(route_text(position.rules, move) for move in position.legal_moves()))


@pytest.mark.parametrize(
    ("rules", "fen"),
    [
        (THAI, "B:W25-32:B1-8"),
        (replace(THAI, black_handicap=1), "B:W25-32:B1-7"),
        (parse_rules("thai+big-board"), "B:W31-50:B1-20"),
        (TURKISH, "W:W41-56:B9-24"),
        (replace(TURKISH, white_handicap=6), "W:W47-56:B9-24"),
    ],
)
def test_the_start(rules, fen):
    assert Position.start(rules) == parse_fen(fen, rules)


@pytest.mark.parametrize(
    ("rules", "fen", "expected"),
    [
        (TURKISH, "W:Wd4:Bd3,h7", "d4-c4 d4-d5 d4-e4"),
        (TURKISH, "W:Wh3:Ba4,a3,b7", "h3-g3 h3-h4"),  # no rank runs on into the next
        (TURKISH, "W:Wc6:Bc7,Kd8,Kg8", "c6xc8xe8"),  # and not on to g8, as a king would
        (TURKISH, "W:WKd4:Bb4,f4", "d4xa4 d4xg4 d4xh4"),
        (TURKISH, "W:WKa4:Bc4,e6,d7,c2", "a4xe4xe7xc7xc1"),
        (THAI, "B:W18:BK4", "4x22"),
        (THAI, "B:W6,19:BK15", "15x1x24 15x24x1"),
        (CZECH, "W:Wa3,Kh6:Bb4,b6,g7", "h6xf8"),
        (CZECH, "W:Wa3,e3:Bb4,f4,f6", "a3xc5 e3xg5xe7"),
        (FRISIAN, "W:W32:B24,33", "32x34x14"),
        (FRISIAN, "W:W35:B36,1", "35-30"),
        (FRISIAN, "W:W36,39:BK31,34", "36x27"),
        (FRISIAN, "W:W36,39:BK31,34,24", "39x30x19"),
        (FRISIAN, "W:W36,49:BK31,K22,44,35,25", "36x27x18"),
        (FRISIAN, "W:W36,K15:B31,10", "15x4"),
        (STOP_EARLY, "B:W14,22:B10", "10x17 10x17x26"),
        (
            parse_rules("pool+stop-early"),
            "B:W8,19:BK4",
            "4x11 4x15 4x15x24 4x15x28 4x18 4x22 4x25 4x29",
        ),
    ],
)
def test_the_legal_moves(rules, fen, expected):
    assert routes(parse_fen(fen, rules)) == expected


@pytest.mark.parametrize(
    ("rules", "fen", "move", "reason"),
    [
        (TURKISH, "W:Wd4:Bh7,g7", "d4-e5", "never diagonally"),
        (TURKISH, "W:Wd4:Bh7,g7", "d4-d3", "forward or sideways"),
        (TURKISH, "W:WKd4:Bb4,f4", "d4xg4xa4", "turn straight back"),
        (THAI, "B:W18:BK4", "4x25", "right behind"),
        (STOP_EARLY, "B:W14,22:B10", "10x17x21", "or stop where it has landed"),
        (CZECH, "W:Wa3,Kh6:Bb4,b6,g7", "a3xa7", "before any man"),
        (FRISIAN, "W:W33:B1", "33-23", "only to capture"),
        (FRISIAN, "W:W36,39:BK31,34", "39x30", "most in value"),
        (FRISIAN, "W:WK28,46:B1:S28x3", "28-23", "too often in a row"),
    ],
)
def test_a_refusal_gives_the_rule(rules, fen, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        parse_move(parse_fen(fen, rules), move)


def test_a_turkish_king_may_pause_anywhere_on_its_line_and_a_thai_king_may_not():
    turkish = parse_fen("W:WKa1:Ba3,a7,h7", TURKISH)
    assert parse_move(turkish, "a1xa6xa8") == parse_move(turkish, "a1xa4xa8")
    with pytest.raises(IllegalMoveError):
        parse_move(parse_fen("B:W8,22:BK4", THAI), "4x15x25")


def test_a_frisian_king_rests_after_three_moves_until_another_piece_has_moved():
    game = game_of(RESTLESS, "W:WK46,50:B3,5", FRISIAN)
    tired = game.end.position
    assert fen_text(tired) == "W:WK42,50:B5,18:S42x3"
    assert parse_fen(fen_text(tired), FRISIAN) == tired
    assert routes(tired) == "50-44 50-45"
    rested = game_of(RESTLESS + " 50-45 5-10", "W:WK46,50:B3,5", FRISIAN).end.position
    assert "42-37" in routes(rested)


def test_a_frisian_king_needs_no_rest_to_capture_or_once_its_men_are_gone():
    assert routes(parse_fen("W:WK15,50:B10,1:S15x3", FRISIAN)) == "15x4"
    assert not game_of(RESTLESS, "W:WK46:B3,5", FRISIAN).end.position.streaks
    assert not game_of("20x29", "B:WK46,24:B20:S46x3", FRISIAN).end.position.streaks


@pytest.mark.parametrize("streak", ["46x4", "50x1", "1x1", "46x1,47x1"])
def test_a_streak_that_cannot_be_is_refused(streak):
    with pytest.raises(SetupError, match="in a row"):
        parse_fen(f"W:WK46,K47,50:BK1:S{streak}", FRISIAN)


def test_turkish_men_that_step_to_and_fro_repeat_the_position():
    game = game_of("d3-e3 d6-c6 e3-d3 c6-d6 " * 2, "W:Wa2,d3:Bd6,h7", TURKISH)
    assert game.outcome == Outcome(None, Termination.REPETITION)


def test_turkish_is_drawn_with_one_piece_each():
    game = game_of("a1xa4", "W:WKa1:Ba3,h7", TURKISH)
    assert game.outcome.winner is None
    assert termination_text(game.outcome) == "Each side is down to one piece."


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("B:W30:B", "Black has given every piece away."),
        ("B:W32:B28", "Black cannot move, which wins in Giveaway."),
    ],
)
def test_in_giveaway_the_side_with_no_piece_or_move_wins(fen, words):
    outcome = History(parse_fen(fen, GIVEAWAY)).outcome()
    assert (outcome.winner, termination_text(outcome)) == (Color.BLACK, words)


@pytest.mark.parametrize(
    "code",
    ["turkish+big-board", "czech+stop-early", "frisian+stop-early", "pool+longest-jump+stop-early"],
)
def test_house_rules_that_make_no_sense_are_refused(code):
    with pytest.raises(RulesError):
        parse_rules(code)


def test_the_rules_in_words_say_what_is_unusual():
    def words(rules):
        return " ".join(text for _, text in rules_in_full(rules))

    assert "diagonal" not in words(TURKISH) and "one piece each" in words(TURKISH)
    assert "at most three plain moves" in words(FRISIAN) and "ranks and files" in words(FRISIAN)
    assert "right behind" in words(THAI) and "8 men" in words(THAI)
    assert "Take all" not in words(GIVEAWAY)
    assert "as long as it can" not in words(STOP_EARLY)
