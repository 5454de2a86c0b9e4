import random
from dataclasses import replace

import pytest
from hypothesis import given

from crownhead.notation import parse_fen, parse_move
from crownhead.notation.moves import matching_moves
from crownhead.rules import (
    AMERICAN,
    INTERNATIONAL,
    ITALIAN,
    RUSSIAN,
    SPANISH,
    VARIANTS,
    Board,
    HouseRules,
    Priority,
    RulesError,
    SetupError,
    parse_rules,
    refusal,
    refusal_text,
    rules_code,
    rules_summary,
)
from crownhead.rules.describe import rules_in_full, surprise
from crownhead.rules.refusal import Fault
from tests.support.games import ALL_RULES, rule_sets, scattered_position, seeds


@pytest.mark.parametrize(
    ("rules", "fen", "squares", "fault"),
    [
        (AMERICAN, "B:W21-32:B1-12", (15, 19), Fault.NO_PIECE),
        (AMERICAN, "B:W21-32:B1-12", (22, 18), Fault.OPPONENTS_PIECE),
        (AMERICAN, "B:W21-32:B1-12", (1,), Fault.BLOCKED),
        (AMERICAN, "B:W21-32:B1-12", (11, 0), Fault.NOT_DIAGONAL),
        (AMERICAN, "B:W21-32:B1-12", (11, 19), Fault.NOT_DIAGONAL),
        (AMERICAN, "B:W21-32:B1-12", (7, 11), Fault.OCCUPIED),
        (AMERICAN, "B:W21-32:B1-12", (11, 18), Fault.TOO_FAR),
        (AMERICAN, "B:W21-32:B1-12", (7, 16), Fault.JUMPS_OWN_PIECE),
        (AMERICAN, "B:W21-32:B1-12", (11, 15, 19), Fault.MOVE_IS_OVER),
        (AMERICAN, "B:W32:B15", (15, 11), Fault.MAN_MOVES_BACKWARD),
        (AMERICAN, "W:W14:B18", (14, 23), Fault.MAN_CAPTURES_BACKWARD),
        (AMERICAN, "B:W15:B1,11", (1, 5), Fault.MUST_JUMP),
        (AMERICAN, "B:W15:B1,11", (1,), Fault.MUST_JUMP),
        (AMERICAN, "B:W15,23:B11", (11, 18), Fault.MUST_JUMP_ON),
        (AMERICAN, "B:W15,23:B11", (11, 18, 22), Fault.MUST_JUMP_ON),
        (AMERICAN, "B:W26,27:B22", (22, 31, 24), Fault.CROWNING_ENDS_MOVE),
        (ITALIAN, "W:W30:BK26", (30, 21), Fault.MAN_CAPTURES_KING),
        (INTERNATIONAL, "W:WK46:B28,32", (46, 23), Fault.JUMPS_TWO_AT_ONCE),
        (INTERNATIONAL, "W:WK47:B9,12,33", (47, 15), Fault.MUST_JUMP_ON),
        (INTERNATIONAL, "W:WK47:B9,12,33", (47, 20, 38), Fault.JUMPS_PIECE_TWICE),
    ],
)
def test_each_refusal_names_its_cause(rules, fen, squares, fault):
    assert refusal(parse_fen(fen, rules), squares).fault is fault


@pytest.mark.parametrize(
    ("rules", "fen", "squares", "priority"),
    [
        (INTERNATIONAL, "W:W48:B24,K31,34,K42,43", (48, 37), Priority.MOST_PIECES),
        (ITALIAN, "W:WK23,31:B19,26,27", (31, 22, 15), Priority.WITH_KING),
        (SPANISH, "W:W10:B13,K14", (10, 17), Priority.MOST_KINGS),
        (ITALIAN, "W:WK30:B10,12,18,K20,K26,27", (30, 23), Priority.EARLIEST_KING),
    ],
)
def test_an_outranked_jump_names_the_test_it_fails(rules, fen, squares, priority):
    assert refusal(parse_fen(fen, rules), squares).priority is priority


def test_a_short_jump_is_told_how_many_to_take():
    position = parse_fen("W:W48:B24,K31,34,K42,43", INTERNATIONAL)
    assert refusal_text(refusal(position, (48, 26))) == "You must take the most pieces: three."


@given(rule_sets, seeds)
def test_every_wrong_move_gets_a_sentence(rules, seed):
    position, rng = scattered_position(rules, seed), random.Random(seed)
    for _ in range(20):
        squares = rng.choice([(), *(move.route[:-1] for move in position.legal_moves())])
        squares += tuple(rng.choices([0, *rules.board.squares], k=rng.randint(1, 2)))
        if not matching_moves(position, squares):
            reason = refusal(position, squares)
            assert refusal_text(reason).endswith(".")
            assert reason.fault is not Fault.MUST_JUMP or position.must_jump()


@pytest.mark.parametrize(
    ("rules", "fen", "move", "text"),
    [
        (
            INTERNATIONAL,
            "W:W28:B33",
            "28x39",
            "In International draughts men capture backward too.",
        ),
        (INTERNATIONAL, "W:W15:B9,10", "15x13", "only passes the far row"),
        (RUSSIAN, "W:Wf6:Bb6,e7", "f6:a5", "goes on as a king"),
        (parse_rules("american+flying-kings"), "W:WK29:B1", "29-4", "By your house rules a king"),
        (parse_rules("american+huffing"), "W:W29:B1,16:X16", "x16/29-25", "huffed from 16"),
    ],
)
def test_a_surprising_move_is_explained(rules, fen, move, text):
    position = parse_fen(fen, rules)
    assert text in surprise(position, parse_move(position, move))


@given(seeds)
def test_no_american_move_surprises(seed):
    position = scattered_position(AMERICAN, seed)
    assert not any(surprise(position, move) for move in position.legal_moves())


def test_every_rule_set_has_its_own_code_and_description():
    assert [parse_rules(rules_code(rules)) for rules in ALL_RULES] == ALL_RULES
    told = {(rules.variant, rules_summary(rules), *rules_in_full(rules)) for rules in ALL_RULES}
    assert len(told) == len(ALL_RULES)


def test_a_switch_that_the_variant_has_changes_nothing():
    house = HouseRules(flying_kings=True, backward_captures=True, longest_jump=True, big_board=True)
    assert house.apply(VARIANTS["international"]) == INTERNATIONAL


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("canadian", "no variant “canadian”"),
        ("american+teleport", "no house rule “teleport”"),
        ("american+black-handicap=7", "from 0 to 6"),
        ("russian+tournament-count", "for American checkers"),
    ],
)
def test_rules_that_make_no_sense_are_refused(code, reason):
    with pytest.raises(RulesError, match=reason):
        parse_rules(code)


def test_rules_need_a_known_board_and_an_end():
    with pytest.raises(RulesError, match="8×8 or 10×10"):
        replace(AMERICAN, board=Board(12))
    with pytest.raises(RulesError, match="never end"):
        replace(AMERICAN, move_limits=())


@pytest.mark.parametrize(
    ("code", "fen", "reason"),
    [
        ("american", "B:W:B", "no pieces"),
        ("american", "B:W2:B12", "would be a king"),
        ("american", "B:W32:B1-13", "at most 12"),
        ("american", "B:W20:B1:X20", "no huffing"),
        ("american+huffing", "B:W20:B1:X1", "just moved"),
    ],
)
def test_an_impossible_position_is_refused(code, fen, reason):
    with pytest.raises(SetupError, match=reason):
        parse_fen(fen, parse_rules(code))


@pytest.mark.parametrize(
    ("variant", "name"),
    [("american", "b8"), ("international", "b10"), ("italian", "a8"), ("spanish", "h1")],
)
def test_square_one_is_where_the_rule_book_puts_it(variant, name):
    assert VARIANTS[variant].board.square_named(name) == 1
