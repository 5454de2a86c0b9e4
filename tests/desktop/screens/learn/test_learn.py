import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidgetItem
from shiboken6 import getAllValidWrappers

from crownhead.coach import Habit, PuzzleTheme, load_lessons, load_practice, load_puzzles
from crownhead.engine.endgames import Value, best_moves, probe
from crownhead_desktop.app.requests import Place, Practise
from crownhead_desktop.screens.learn.progress import ENDING, LESSON, PUZZLE, LearningProgress
from crownhead_desktop.ui.widgets import Message
from tests.support.app import choose, held, press, press_in_place
from tests.support.games import with_plies_left
from tests.support.mouse import drag, play_by_mouse

FIRST_POSITION = 7


@pytest.fixture
def learn(qtbot, window):
    learn = window.show_place(Place.LEARN)
    press(qtbot, learn.contents.kind.buttons[LESSON])
    return learn


def heading(learn):
    return learn.panel.status.heading.text()


def move(qtbot, learn, move):
    """Play, and wait for the reply or the verdict."""
    play_by_mouse(qtbot, learn.board, move)
    qtbot.waitUntil(lambda: heading(learn) != "Good")


def slips_in(position):
    return [m for m in position.legal_moves() if probe(position.after(m)).value is Value.DRAW]


def test_every_lesson_starts_with_a_move_and_can_be_taken(qtbot, learn):
    press(qtbot, learn.contents.start)
    for lesson in load_lessons():
        assert learn.board.choice.offered
        for step in lesson.steps:
            assert learn.panel.task.text() == step.say
            for moves in step.line[::2]:
                move(qtbot, learn, moves[-1])
            if step is not lesson.steps[-1]:
                press_in_place(qtbot, learn.panel.tools[2])
        if lesson is not load_lessons()[-1]:
            press_in_place(qtbot, learn.panel.status.buttons[0])
    choose(qtbot, learn.panel.status, "Done")
    assert learn.contents.tally.text() == "14 of 14 done"
    assert all(stop.done for stop in learn.contents.lessons)


def test_a_wrong_move_is_explained_and_tried_again(qtbot, learn):
    press(qtbot, learn.contents.lessons[10])
    drag(qtbot, learn.board, 15, 11)
    assert "only steps forward" in learn.panel.status.detail.text()
    drag(qtbot, learn.board, 15, 18)
    assert heading(learn) == "Not quite"
    qtbot.waitUntil(lambda: bool(learn.board.marks.arrows), timeout=20_000)
    choose(qtbot, learn.panel.status, "Try again")
    drag(qtbot, learn.board, 15, 19)
    assert heading(learn) == "Well done"
    assert [tool.text() for tool in learn.panel.tools if tool.isEnabled()] == ["Next"]
    assert learn.panel.tools[2].hasFocus()


def test_back_stays_where_it_is_down_to_the_first_step(qtbot, learn):
    press_in_place(qtbot, learn.contents.start)
    back, _, onward = learn.panel.tools
    drag(qtbot, learn.board, 15, 22)
    for button in (onward, onward, back, back):
        press_in_place(qtbot, button)
    assert learn.panel.caption.text() == "Step 1 of 3" and not back.isEnabled()


def test_a_puzzles_buttons_keep_their_places(qtbot, learn):
    press(qtbot, learn.contents.kind.buttons[PUZZLE])
    for button in (learn.contents.start, *learn.panel.tools[:2]):
        press_in_place(qtbot, button)
    for each in learn.drill.attempt.puzzle.solution[::2]:
        move(qtbot, learn, each)
    for button in reversed(learn.panel.status.buttons):
        press_in_place(qtbot, button)
    assert heading(learn) == "Your move"


def test_an_endings_buttons_keep_their_places(qtbot, learn):
    press(qtbot, learn.contents.kind.buttons[ENDING])
    for button in (learn.contents.start, *learn.panel.tools):
        press_in_place(qtbot, button)
    while learn.board.choice.offered:
        move(qtbot, learn, best_moves(learn.drill.history)[0])
    press_in_place(qtbot, learn.panel.status.buttons[0])
    assert learn.drill.ending == load_practice()[1]


@pytest.mark.parametrize("tool", [False, True])
def test_a_press_that_outlasts_its_lesson_does_nothing(qtbot, learn, tool):
    press(qtbot, learn.contents.lessons[10])
    if not tool:
        drag(qtbot, learn.board, 15, 18)
    button = learn.panel.tools[1] if tool else learn.panel.status.buttons[0]
    with held(qtbot, button), qtbot.waitSignal(learn.drill.destroyed):
        learn.panel.back.click()
    assert learn.contents.isVisible() and not learn.board.choice.offered


def test_the_keys_never_go_to_a_lesson_that_ended_out_of_sight(qtbot, window, learn, context):
    press(qtbot, learn.contents.lessons[10])
    drag(qtbot, learn.board, 15, 18)
    [onward, *_] = learn.panel.status.buttons
    assert onward.hasFocus()
    window.show_place(Place.PLAY)
    with qtbot.waitSignal(learn.drill.destroyed):
        context.player.choose(context.store.players.create("Ada").id)
    press(qtbot, window.rail.buttons[Place.LEARN])
    assert QApplication.focusWidget().isVisible()
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
        qtbot.keyClick(onward, key)
    assert learn.contents.isVisible() and not learn.board.choice.offered


def test_a_puzzle_is_solved_and_counts_for_that_player_only(qtbot, learn, context):
    press(qtbot, learn.contents.kind.buttons[PUZZLE])
    learn.contents.theme.set_value(PuzzleTheme.TWO_FOR_ONE)
    press(qtbot, learn.contents.start)
    first = learn.drill.attempt.puzzle
    press(qtbot, learn.panel.tools[0])
    assert list(learn.board.marks.squares) == [first.solution[0].start]
    for each in first.solution[::2]:
        move(qtbot, learn, each)
    assert heading(learn).startswith("Solved")
    choose(qtbot, learn.panel.status, "Next puzzle")
    assert learn.drill.attempt.puzzle != first
    press(qtbot, learn.panel.back)
    assert learn.contents.tally.text().startswith("1 of")
    context.player.choose(context.store.players.create("Other").id)
    assert learn.contents.tally.text().startswith("0 of")


def test_own_mistakes_come_first(qtbot, learn, context):
    own = replace(load_puzzles()[-1], themes=(PuzzleTheme.OWN_MISTAKE,))
    context.store.progress.set(
        context.player.id, "mistakes", {"format": 1, "puzzles": [own.data()]}
    )
    press(qtbot, learn.contents.kind.buttons[PUZZLE])
    press(qtbot, learn.contents.start)
    assert learn.drill.attempt.puzzle == own


def test_hint_is_disabled_until_the_defence_has_replied(qtbot, learn):
    press(qtbot, learn.contents.kind.buttons[ENDING])
    press(qtbot, learn.contents.endings[FIRST_POSITION])
    hint, seen = learn.panel.tools[0], []
    learn.drill.changed.connect(lambda: seen.append((heading(learn), hint.isEnabled())))
    move(qtbot, learn, best_moves(learn.drill.history)[0])
    assert seen == [("Good", False), ("Your move", True)]


def test_first_position_with_one_slip(qtbot, learn):
    press(qtbot, learn.contents.kind.buttons[ENDING])
    press(qtbot, learn.contents.endings[FIRST_POSITION])
    while not (slips := slips_in(start := learn.board.position)):
        move(qtbot, learn, best_moves(learn.drill.history)[0])
    move(qtbot, learn, slips[0])
    assert heading(learn) == "That lets the win slip"
    choose(qtbot, learn.panel.status, "Try again")
    assert learn.board.position == start
    while learn.board.choice.offered:
        move(qtbot, learn, best_moves(learn.drill.history)[0])
    assert heading(learn) == "You win!"
    press(qtbot, learn.panel.back)
    assert learn.contents.endings[FIRST_POSITION].accessibleDescription() == "Won in 31 moves"


def test_the_trainer_counts_the_moves_that_are_left(qtbot, learn):
    press(qtbot, learn.contents.kind.buttons[ENDING])
    press(qtbot, learn.contents.endings[FIRST_POSITION])
    learn.drill.go_to(with_plies_left("W:WK27,K32:BK1", 4).root.history)
    learn.drill.invite(Message("Your move"))
    move(qtbot, learn, learn.board.position.legal_moves()[0])
    assert "a draw rule now ends the game" in learn.panel.status.detail.text()


def test_progress_stored_by_version_1_still_counts(make_context, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[3] / "store/fixtures/version-1.db", home / "crownhead.db")
    context = make_context()
    context.player.choose(context.store.players.all()[1].id)
    done = LearningProgress(context.store, context.player, context.notices).done
    assert done(LESSON).keys() & {lesson.key for lesson in load_lessons()} == {"jumping"}
    assert done(PUZZLE).keys() & {puzzle.key for puzzle in load_puzzles()} == {"04ce05831017"}
    assert done(ENDING) == {load_practice()[0].key: 9}
    assert not context.player.is_newcomer()


def test_learn_follows_the_players_rules_and_keeps_each_variants_progress(qtbot, window, context):
    context.settings.new_game = {"rules": "international+optional-jumping"}
    learn = window.show_place(Place.LEARN)
    press(qtbot, learn.contents.kind.buttons[LESSON])
    assert learn.contents.variant.currentText() == "International draughts"
    press(qtbot, learn.contents.lessons[1])
    for step in load_lessons("en", "international")[1].steps:
        for moves in step.line[::2]:
            move(qtbot, learn, moves[0])
        if learn.panel.tools[2].isEnabled():
            press(qtbot, learn.panel.tools[2])
    press(qtbot, learn.panel.back)
    assert learn.contents.tally.text() == "1 of 5 done"
    qtbot.keyClick(learn.contents.variant, Qt.Key.Key_Down)
    assert learn.board.position.rules.variant == "brazilian"
    assert learn.contents.tally.text() == "0 of 5 done"


def test_a_change_of_variant_leaves_no_pointer_to_a_freed_layout_item(learn):
    def items():
        return sum(isinstance(each, QWidgetItem) for each in getAllValidWrappers())

    before = items()
    for variant in ("russian", "turkish"):
        learn.contents.variant.set_value(variant)
    assert items() <= before


def test_a_draw_is_held_with_one_slip(qtbot, learn):
    learn.contents.variant.set_value("russian")
    press(qtbot, learn.contents.kind.buttons[ENDING])
    press(qtbot, learn.contents.endings[-1])
    assert learn.panel.caption.text() == "White to play and draw"
    [right] = best_moves(learn.drill.history)
    move(qtbot, learn, next(m for m in learn.board.position.legal_moves() if m != right))
    assert heading(learn) == "That lets the draw slip"
    choose(qtbot, learn.panel.status, "Try again")
    while learn.board.choice.offered:
        move(qtbot, learn, best_moves(learn.drill.history)[0])
    assert heading(learn) == "You held the draw!"
    choose(qtbot, learn.panel.status, "Done")
    assert learn.contents.endings[-1].accessibleDescription() == "Held"


def test_second_position_is_defended_by_a_search(qtbot, learn):
    press(qtbot, learn.contents.kind.buttons[ENDING])
    press(qtbot, learn.contents.endings[FIRST_POSITION + 1])
    press(qtbot, learn.panel.tools[0])
    qtbot.waitUntil(lambda: bool(learn.board.marks.arrows), timeout=20_000)
    drag(qtbot, learn.board, *learn.board.marks.arrows[0].route)
    qtbot.waitUntil(lambda: heading(learn) == "Your move", timeout=20_000)
    assert learn.drill.history.ply == 2


@pytest.mark.parametrize("habit", Habit)
def test_every_habit_has_something_to_practise(qtbot, learn, context, habit):
    context.navigation.go(Practise(habit, "russian"))
    assert learn.board.choice.offered
    basic = habit in (Habit.GIFTS, Habit.BACK_ROW, Habit.POSITION)
    assert learn.board.position.rules.variant == ("american" if basic else "russian")
