import pytest
from hypothesis import given, settings

from crownhead.notation import fen_text, parse_fen, parse_move, route_text
from crownhead.rules import (
    AMERICAN,
    INTERNATIONAL,
    VARIANTS,
    Color,
    History,
    HouseRules,
    IllegalMoveError,
    Move,
    Position,
    Termination,
)
from tests.support.games import game_of, random_game, rule_sets, scattered_position, seeds
from tests.support.truth import needs_shared, rows

HUFFING = HouseRules(huffing=True).apply(AMERICAN)


def routes(fen, rules=AMERICAN):
    return sorted(route_text(rules, move) for move in parse_fen(fen, rules).legal_moves())


def leaves(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(leaves(position.after(m), depth - 1) for m in moves)


@needs_shared
def test_the_plain_generator_matches_the_published_counts():
    for row in rows("perft.tsv") + rows("perft-more.tsv"):
        if row["duplicates"] != "merged" or row["variant"] == "turkish":
            position = parse_fen(row["fen"], VARIANTS[row["variant"]])
            counts = [int(count) for count in row["counts"].split(",") if int(count) < 2000]
            assert leaves(position, len(counts)) == counts[-1], row["name"]


def test_a_move_that_is_not_legal_is_refused():
    with pytest.raises(IllegalMoveError):
        Position.start().play(Move((11, 18)))


@pytest.mark.parametrize(
    ("house", "fen", "expected"),
    [
        ({}, "B:W15:B11", ["11x18"]),
        ({"optional_jumping": True}, "B:W15:B11", ["11-16", "11x18"]),
        ({"optional_jumping": True}, "B:W15,23:B11", ["11-16", "11x18x27"]),
        ({"flying_kings": True}, "W:WK29:B18", ["29x11", "29x15", "29x4", "29x8"]),
        ({"backward_captures": True}, "W:W14:B18", ["14x23"]),
        ({"backward_captures": True}, "B:W26,27:B22", ["22x31"]),
        ({"longest_jump": True}, "B:W9,16,23:B5,12", ["12x19x26"]),
        ({"longest_jump": True, "huffing": True}, "B:W9,16,23:B5,12", ["12x19x26"]),
        ({"big_board": True}, "B:W50:B20", ["20-24", "20-25"]),
    ],
)
def test_house_rules(house, fen, expected):
    assert routes(fen, HouseRules(**house).apply(AMERICAN)) == expected


def test_a_handicap_comes_off_the_front_row_first():
    rules = HouseRules(black_handicap=1, white_handicap=6).apply(AMERICAN)
    assert fen_text(Position.start(rules)) == "B:W27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11"


def test_a_piece_that_skips_a_jump_is_huffable_where_it_now_stands():
    assert fen_text(game_of("11-16", "B:W15,32:B1,11", HUFFING).end.position).endswith(":X16")
    assert fen_text(game_of("1-5", "B:W15,32:B1,11", HUFFING).end.position).endswith(":X11")
    assert "X" not in fen_text(game_of("11x18", "B:W15,32:B1,11", HUFFING).end.position)


def test_huffing_is_a_choice_and_is_followed_by_a_move():
    assert routes("W:W29:B1,16:X16", HUFFING) == ["29-25", "x16/29-25"]
    assert fen_text(game_of("x16/29-25", "W:W29:B1,16:X16", HUFFING).end.position) == "B:W25:B1"


def test_a_huff_that_takes_the_last_piece_wins():
    outcome = game_of("11-16 x16", "B:W15:B11", HUFFING).outcome
    assert (outcome.winner, outcome.termination) == (Color.WHITE, Termination.NO_PIECES)


def test_a_blocked_player_whom_a_huff_would_free_has_not_lost():
    assert History(parse_fen("W:W29:B22,25", HUFFING)).outcome().termination is Termination.BLOCKED
    assert History(parse_fen("W:W29:B22,25:X25", HUFFING)).outcome() is None


def test_the_glow_is_only_for_compulsory_jumps():
    assert parse_fen("B:W15:B11").must_jump() == {11}
    assert parse_fen("B:W15:B11", HUFFING).must_jump() == set()


def test_any_stop_of_a_flying_king_on_a_straight_line_is_the_same_move():
    position = parse_fen("W:WK46:B41,19", INTERNATIONAL)
    moves = {parse_move(position, f"46x{stop}x14") for stop in (37, 32, 28, 23)}
    assert moves == {Move((46, 37, 14), (41, 19))}


@given(rule_sets, seeds)
def test_a_move_removes_just_what_it_takes(rules, seed):
    position = scattered_position(rules, seed)
    mover = position.turn
    for move in position.legal_moves()[:30]:
        after = position.after(move)
        assert after.count(mover) == position.count(mover)
        assert after.count(mover.other) == position.count(mover.other) - len(set(move.taken))
        assert after.setup().position(rules) == after


@settings(max_examples=25)
@given(rule_sets, seeds)
def test_random_games_end(rules, seed):
    assert random_game(rules, seed, plies=5000).outcome is not None
