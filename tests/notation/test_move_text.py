import pytest
from hypothesis import given

from crownhead.notation import (
    AmbiguousMoveError,
    FenError,
    InvalidMoveError,
    fen_text,
    move_text,
    parse_fen,
    parse_move,
    route_text,
)
from crownhead.rules import INTERNATIONAL, IllegalMoveError, Position
from tests.support.games import rule_sets, scattered_position, seeds


@given(rule_sets, seeds)
def test_moves_and_positions_read_back_as_written(rules, seed):
    position = scattered_position(rules, seed)
    if moves := position.legal_moves():
        position = position.after(moves[-1])  # a plain move, which may leave pieces to huff
    assert parse_fen(fen_text(position), rules) == position
    for move in position.legal_moves()[:12]:
        assert parse_move(position, move_text(position, move)) == move
        assert parse_move(position, route_text(rules, move)) == move


def test_a_jump_names_its_route_only_where_its_ends_fit_two_moves():
    position = parse_fen("W:WK4:B13,20,32,37", INTERNATIONAL)
    assert {move_text(position, move) for move in position.legal_moves()} == {
        "4x27x38x15",
        "4x31x42x15",
    }
    with pytest.raises(AmbiguousMoveError, match="4x27x38x15"):
        parse_move(position, "4x15")


def test_routes_that_end_alike_are_not_ambiguous():
    assert len(parse_move(parse_fen("W:WK2:B6,7,14,15"), "2x2").captures) == 4


def test_invalid_and_illegal_moves_differ():
    with pytest.raises(InvalidMoveError, match="not a move"):
        parse_move(Position.start(), "hello")
    with pytest.raises(InvalidMoveError, match="no square 33"):
        parse_move(Position.start(), "11-33")
    with pytest.raises(IllegalMoveError, match="too far"):
        parse_move(Position.start(), "11-18")


@pytest.mark.parametrize(
    "text", ["B:W21-32:B1-12.", ' "b : b1-12 : w21-32" ', "B:W21-32:B01-12:H0:F1"]
)
def test_a_fen_as_people_write_it(text):
    assert parse_fen(text) == Position.start()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "side to move"),
        ("B:W33:B1", "no square 33"),
        ("B:W9:B9", "twice"),
        ("B:" * 2000, "at most"),
    ],
)
def test_a_bad_fen_names_its_cause(text, reason):
    with pytest.raises(FenError, match=reason):
        parse_fen(text)
