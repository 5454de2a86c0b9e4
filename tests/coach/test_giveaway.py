"""Where losing a piece is good, the engine, the bots and the coach all know it."""

import random

import pytest

from crownhead.coach import Motif, Scout, attack_text, finding_text, hint, warning
from crownhead.engine import Engine, Level, Limits
from crownhead.engine.search.analysis import plies_to_end
from crownhead.notation import parse_fen, parse_move
from crownhead.rules import History, parse_rules

GIVEAWAY = parse_rules("american+giveaway")
TWO_OFFERS = "B:W12,24,29,30,32:B3,4"


@pytest.fixture
def scout():
    return Scout(Engine(hash_mb=1))


@pytest.mark.parametrize("code", ["american+giveaway", "american+giveaway+longest-jump"])
def test_the_search_wins_by_giving_everything_away(code):
    history = History(parse_fen(TWO_OFFERS, parse_rules(code)))
    best = Engine(hash_mb=1).analyse(history, Limits(depth=6)).best
    assert (best.moves[0].route, best.score > 0, plies_to_end(best.score)) == ((3, 8), True, 4)


def test_even_a_beginner_mostly_offers_a_man():
    history, engine = History(parse_fen("B:W19,29,30,32:B1,2,11", GIVEAWAY)), Engine(hash_mb=1)
    moves = [engine.choose(history, Level.EASY, rng=random.Random(n)).moves[0] for n in range(20)]
    assert sum(bool(history.position.after(move).must_jump()) for move in moves) > 10


def test_a_hint_offers_a_piece_and_says_why(scout):
    found = hint(scout, History(parse_fen(TWO_OFFERS, GIVEAWAY)))
    assert (found.motif, found.move.route) == (Motif.WIN, (3, 8))
    assert (
        finding_text(found)
        == "It wins the game. After two moves, Black has given every piece away."
    )


def test_the_offer_that_is_a_blunder_in_checkers_draws_no_warning(scout):
    for rules, warned in ((parse_rules("american"), True), (GIVEAWAY, False)):
        position = parse_fen("B:W21,29,30,32:B1,3,10,14", rules)
        assert bool(warning(scout, History(position), parse_move(position, "14-17"))) is warned


def test_a_move_that_lets_the_other_side_give_all_away_is_warned_of(scout):
    position = parse_fen("B:W18:B6,10", GIVEAWAY)
    faults = [warning(scout, History(position), move) for move in position.legal_moves()]
    texts = [finding_text(fault) for fault in faults if fault]
    assert texts and all(text.startswith("This loses the game.") for text in texts)


def test_a_piece_that_can_be_jumped_is_good_news():
    assert "helps you" in attack_text(parse_fen("B:W19,23:B1,15", GIVEAWAY))
