from pathlib import Path

import pytest

from crownhead.engine import replay
from crownhead.game import Game
from crownhead.notation import parse_fen
from crownhead.notation.pdn import game_text, read_file, read_game, read_text
from crownhead.rules import FRISIAN, VARIANTS, Color, parse_rules, rules_code
from tests.support.games import random_game

KEPT = Path(__file__).parents[2] / "store" / "fixtures" / "kept-as-text"


@pytest.mark.parametrize("variant", ["turkish", "frisian", "thai", "czech"])
def test_a_game_with_no_tags_is_known_by_its_moves(variant):
    games = [random_game(VARIANTS[variant], seed) for seed in range(4)]
    moves = "\n".join('[Event "?"]\n' + game_text(game).partition("\n\n")[2] for game in games)
    read = [entry.game for entry in read_text(moves, replayer=replay)]
    assert [(each.rules.variant, each.moves()) for each in read] == [
        (variant, game.moves()) for game in games
    ]


@pytest.mark.parametrize(
    ("tags", "moves", "code"),
    [
        ('[GameType "98"]', "32-28", "international+giveaway"),
        ('[GameType "20"][Variant "Antidraughts"]', "32-28", "international+giveaway"),
        ('[Variant "Giveaway"]', "11-15", "american+giveaway"),
        ('[Variant "Losing"]', "32-28 19-23", "international+giveaway"),
        ('[Variant "Poddavki"]', "c3-d4", "russian+giveaway"),
        ('[GameType "28,W,8,8,N1,1"]', "11-15", "portuguese"),
        ('[GameType "31,B,8,8,N2,0"]', "25-22 7-11", "thai"),
        ('[Variant "Frisian"]', "32-28", "frisian"),
    ],
)
def test_tags_name_the_rules(tags, moves, code):
    [entry] = read_text(f"{tags} 1. {moves} *")
    assert (rules_code(entry.start.rules), entry.problem) == (code, "")


@pytest.mark.parametrize(("number", "name"), [(96, "Breakthrough"), (97, "Frysk")])
def test_games_that_are_not_played_are_named(number, name):
    [entry] = read_text(f'[GameType "{number}"] 1. 47-42 *')
    assert f"{name} is not a supported variant" in entry.problem


def test_antidraughts_is_written_under_its_own_number():
    text = game_text(random_game(parse_rules("international+giveaway")))
    assert '[GameType "98"]' in text


def test_a_giveaway_game_without_a_result_is_won_by_the_side_with_nothing_left():
    game = read_game('[GameType "98"][FEN "W:W29:B20,44"] 1. 29-24 20x29 *')
    assert game.outcome.winner is Color.WHITE


@pytest.mark.parametrize("replayer", [None, replay])
def test_a_frisian_kings_fourth_move_in_a_row_is_refused(replayer):
    text = '[GameType "40"][FEN "W:WK46,50:B3,5"] 46-41 3-8 41-47 8-13 47-42 13-18 42-37 *'
    [entry] = read_text(text, replayer=replayer)
    assert len(entry.plies) == 6 and "too often in a row" in entry.problem


def test_a_start_with_a_streak_has_a_standard_fen_and_comes_back():
    start = parse_fen("W:WK28,46:B1:S28x3", FRISIAN)
    text = game_text(Game(start))
    assert '[FEN "W:WK28,46:B1"]' in text and read_game(text).root.position == start


def test_games_that_release_1_exported_as_text_read_as_the_originals_do():
    original, exported = (
        [(game_text(entry.game), bool(entry.problem)) for entry in read_file(KEPT / name)]
        for name in ("games.pdn", "exported-by-1.0.0.pdn")
    )
    assert exported[:-1] == original[:-1]
    assert [faulty for _, faulty in exported] == [False] * 6 + [True]


def test_a_giveaway_game_does_not_turn_round_the_goal_of_its_neighbours():
    plain = '[FEN "W:WK27:B28"]\n1. 27-32 0-1\n\n'
    ordinary, giveaway = read_text(plain + '[Variant "Giveaway"]\n1. 11-15 *')
    assert (ordinary.outcome.winner, ordinary.warnings) == (Color.WHITE, [])
    assert giveaway.start.rules.giveaway and not ordinary.start.rules.giveaway


def test_overruling_the_variant_leaves_the_goal():
    game = read_game('[GameType "98"] 1. 32-28 *', rules=FRISIAN)
    assert rules_code(game.rules) == "frisian+giveaway"


def test_a_short_turkish_game_needs_no_tag():
    [entry] = read_text("1. a3-a4 h6-h5 2. a4-b4 h5-g5 *")
    assert (entry.variant, entry.problem) == ("turkish", "")
