from collections import Counter

import pytest

from crownhead.coach import (
    GRADES,
    Motif,
    MoveVerdict,
    Puzzle,
    PuzzleAttempt,
    PuzzleTheme,
    Scout,
    grade_name,
    hint_text,
    load_puzzles,
    own_puzzles,
    puzzle_task,
    puzzles,
    review,
    save_mistakes,
    theme_name,
)
from crownhead.engine import Engine
from crownhead.notation import parse_move
from crownhead.rules import History
from crownhead.rules.prepared import PREPARED
from crownhead.store import GUEST, Store
from tests.support.games import game_of
from tools.check.puzzles import problem
from tools.make.puzzles import grade

SHOT = Puzzle(
    "american",
    "W:W25,27,30:B6,17,19",
    "25-22 17x26 30x23x16",
    3,
    Motif.SHOT,
    (PuzzleTheme.TWO_FOR_ONE,),
    1,
)


def answer(attempt, text):
    return attempt.play(parse_move(attempt.position, text))


@pytest.mark.parametrize("variant", PREPARED)
def test_every_puzzle_replays_and_wins_what_it_says(variant):
    for puzzle in load_puzzles(variant):
        attempt, finding = (
            PuzzleAttempt(puzzle),
            puzzle.finding,
        )  # reading the line checks each move
        assert (len(puzzle.position.legal_moves()) == 1) == puzzle.is_first_step
        while attempt.play(attempt.expected) is MoveVerdict.RIGHT:
            attempt.reply()
        assert attempt.solved and not attempt.slips
        end, solver = finding.steps[-1].after, puzzle.position.turn
        if puzzle.motif is Motif.WIN:
            assert History(end).outcome().winner is solver
        elif end.rules.giveaway:
            assert end.count(solver) < end.count(solver.other)
        else:
            assert end.count(solver) > end.count(solver.other)
        assert puzzle.themes == puzzles.themes_of(finding)
        assert hint_text(finding, 3) and puzzle_task(puzzle)


def test_the_collection_is_large_varied_and_in_order():
    collection = load_puzzles()
    assert len({puzzle.key for puzzle in collection}) == len(collection) >= 500
    grades = [puzzle.grade for puzzle in collection]
    assert grades == sorted(grades)
    assert all(grades.count(grade) >= 30 and grade_name(grade) for grade in GRADES)
    themes = Counter(theme for puzzle in collection for theme in puzzle.themes)
    rare = {theme for theme in PuzzleTheme if themes[theme] < 3}
    assert rare == {PuzzleTheme.OWN_MISTAKE, PuzzleTheme.GIVEAWAY}
    assert all(map(theme_name, PuzzleTheme))


@pytest.mark.parametrize("variant", PREPARED)
def test_every_variant_has_puzzles_and_those_of_one_jump_come_first(variant):
    collection = load_puzzles(variant)
    assert len(collection) >= (500 if variant in ("american", "international", "russian") else 150)
    assert {puzzle.rules for puzzle in collection} == {variant}
    if not PREPARED[variant].giveaway:
        assert all(puzzle.is_first_step and puzzle.plies == 1 for puzzle in collection[:5])


def test_a_wrong_move_is_counted_and_changes_nothing():
    attempt = PuzzleAttempt(SHOT)
    assert answer(attempt, "30-26") is MoveVerdict.WRONG
    assert (attempt.position, attempt.slips) == (SHOT.position, 1)
    assert answer(attempt, "25-22") is MoveVerdict.RIGHT
    assert attempt.reply().route == (17, 26)
    assert answer(attempt, "30x16") is MoveVerdict.SOLVED


def test_the_verifier_passes_a_sound_puzzle_and_fails_a_wrong_one():
    scout = Scout(Engine(hash_mb=1), nodes=50_000)
    wrong = Puzzle("american", SHOT.fen, "30-26", 1, Motif.SHOT, SHOT.themes, 1)
    twofold = Puzzle("american", "B:W14,15,32:B1,2,10", "10x17", 1, Motif.CAPTURE, SHOT.themes, 1)
    assert problem(scout, SHOT)[0] == ""
    assert problem(scout, wrong)[0] == "25-22 is better"
    assert problem(scout, twofold)[0]


def test_longer_solutions_are_graded_harder():
    easiest, *_, hardest = load_puzzles()
    assert grade(SHOT.finding) == grade(easiest.finding) == 1
    assert grade(hardest.finding) == 5 and len(hardest.finding.line) > 3


@pytest.fixture(scope="module")
def mistakes():
    game = game_of("22-18", "W:W22,25,30,32:B1,3,12,14")
    return review(Scout(Engine(hash_mb=1), nodes=10_000), game).mistakes


@pytest.fixture
def store(home):
    store = Store(home)
    yield store
    store.close()


def test_a_mistake_comes_back_once_and_to_its_own_player(store, mistakes):
    other = store.players.create("Other").id
    for _ in range(2):
        assert save_mistakes(store.progress, GUEST, mistakes) == 1
    [puzzle] = own_puzzles(store.progress, GUEST)
    assert own_puzzles(store.progress, other) == []
    assert puzzle_task(puzzle) == "You played 22-18 here. Find a better move for White."
    assert answer(PuzzleAttempt(puzzle), "22-18") is MoveVerdict.WRONG
    assert all(PuzzleAttempt(puzzle).play(move) is MoveVerdict.SOLVED for move in mistakes[0].sound)


def test_the_oldest_mistakes_make_way(store, mistakes, monkeypatch):
    monkeypatch.setattr(puzzles, "MOST_OWN", 2)
    old = [puzzle.data() for puzzle in load_puzzles()[:2]]
    store.progress.set(GUEST, "mistakes", {"format": 1, "puzzles": old})
    save_mistakes(store.progress, GUEST, mistakes)
    new, kept = own_puzzles(store.progress, GUEST)
    assert (new.played, kept) == ("22-18", load_puzzles()[0])


@pytest.mark.parametrize(
    "stored",
    [
        None,
        3,
        [],
        {"puzzles": 1},
        {"puzzles": [1, {}, {"motif": "new", "themes": []}]},
        {"puzzles": [{**SHOT.data(), "rules": "canadian"}]},
    ],
)
def test_unreadable_mistakes_are_passed_over(store, stored):
    store.progress.set(GUEST, "mistakes", stored)
    assert own_puzzles(store.progress, GUEST) == []
