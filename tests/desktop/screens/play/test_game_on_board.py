import pytest
from PySide6.QtCore import Qt

from crownhead.game import TimeControl
from crownhead.notation import fen_text, pdn
from crownhead.rules import INTERNATIONAL, Color, Position, parse_rules
from crownhead_desktop.app.requests import NewGame, Place, ResumeGame
from crownhead_desktop.ui.widgets.clock import clock_text
from tests.support.app import choosing
from tests.support.mouse import click_square, double_click, drag


def test_take_back_undoes_the_move_and_the_reply(visit):
    visit.sit(level="easy")
    visit.play("11-15")
    visit.wait_for_turn()
    visit.press(visit.panel.take_back)
    assert visit.board.position == visit.game.end.position == Position.start()


def test_take_back_with_a_clock_says_why_not(visit):
    visit.sit(control=TimeControl())
    visit.play("11-15")
    visit.press(visit.panel.take_back)
    assert "cannot be taken back in a game with a clock" in visit.status
    assert visit.game.end.ply == 1


def test_a_missed_jump_says_why(qtbot, visit):
    visit.sit("B:W15,32:B1,11")
    assert visit.board.must_jump == {11} and "must jump" in visit.status
    drag(qtbot, visit.board, 1, 5)
    assert "you must jump" in visit.status and visit.game.end.ply == 0


def test_a_huff_is_one_click_and_shows_in_the_move_list(qtbot, visit):
    visit.sit("B:W15,32:B1,11", parse_rules("american+huffing"))
    assert not visit.board.must_jump
    visit.play("11-16")
    assert "White may huff" in visit.status
    click_square(qtbot, visit.board, 16)
    assert visit.status.startswith("White to move. You huffed")
    drag(qtbot, visit.board, 32, 28)
    assert fen_text(visit.game.end.position) == "B:W15,28:B1"
    assert visit.panel.moves.cells.index(0, 2).data() == "huff 16, 32-28"


def test_a_flying_kings_long_capture_is_one_drag(qtbot, visit):
    visit.sit("W:WK1:B7,9,17,19,20,30,31,33,43,44,5", INTERNATIONAL)
    drag(qtbot, visit.board, 1, 15)
    assert len(visit.game.moves()[0].captures) == 10
    assert "In International draughts a king flies" in visit.status


def test_earlier_positions_can_be_browsed_but_not_played_in(qtbot, visit):
    visit.sit()
    visit.play("11-15 23-19")
    visit.press(visit.panel.moves.steps.first)
    assert visit.board.position == Position.start()
    drag(qtbot, visit.board, 9, 13)
    qtbot.keyClick(visit.window, Qt.Key.Key_PageDown)
    assert visit.status == "Looking back. Black played 11-15."
    visit.choose("Back to the game")
    visit.play("9-13")
    assert visit.game.end.ply == 3


def test_a_paused_clock_stands_still_and_the_board_is_locked(qtbot, visit, now):
    visit.sit(control=TimeControl(300, 2))
    visit.play("11-15 23-19")
    now.run(10, visit.screen.controller.tick)
    visit.play("8-11")
    visit.press(visit.panel.pause)
    now.seconds = 5000
    drag(qtbot, visit.board, 22, 18)
    visit.choose("Resume")
    assert visit.game.end.ply == 3
    assert (visit.panel.near.clock.text(), visit.panel.far.clock.text()) == ("4:54", "5:02")


def test_an_app_that_was_stopped_comes_back_paused_with_its_time(qtbot, visit, now):
    visit.sit(control=TimeControl(60))
    visit.play("11-15")
    now.run(5, visit.screen.controller.tick)
    now.seconds += 3600
    qtbot.waitUntil(lambda: visit.status.startswith("Paused"))
    visit.choose("Resume")
    assert visit.panel.far.clock.text() == "0:55"
    visit.play("23-19")


def test_a_game_comes_back_with_its_clocks_paused(visit, revisit, now):
    visit.sit(control=TimeControl())
    visit.play("11-15 23-19")
    now.run(30, visit.screen.controller.tick)
    visit.play("8-11")
    again = revisit()  # the first window is never closed, as after a crash
    assert again.game.moves() == visit.game.moves() and again.status.startswith("Paused")
    assert again.panel.near.clock.text() == "4:30"


def test_a_new_game_keeps_the_old_one(visit, context):
    visit.sit()
    visit.play("11-15")
    key = context.live_game.key
    context.navigation.go(NewGame())
    visit.press(visit.form.play)
    assert visit.game.end.ply == 0
    context.navigation.go(ResumeGame(key))
    visit.play("22-18")
    assert visit.game.end.ply == 2


def test_leaving_the_screen_pauses_a_local_clock(visit):
    visit.sit(control=TimeControl())
    visit.press(visit.window.rail.buttons[Place.HELP])
    assert visit.screen.controller.clock.running is None


def test_flipping_moves_the_cards_with_the_board(visit):
    visit.sit(level="easy")
    visit.press(visit.panel.flip)
    assert (visit.board.bottom, visit.panel.near.name.text()) == (Color.WHITE, "Biscuit")


def test_a_hint_shows_on_the_board(qtbot, visit):
    visit.sit(level="easy")
    visit.press(visit.panel.hint)
    qtbot.waitUntil(
        lambda: bool(visit.board.marks.squares or visit.board.marks.arrows), timeout=20_000
    )


def test_the_rules_in_force_are_a_click_away(visit):
    visit.sit(rules=parse_rules("pool+huffing"))
    visit.press(visit.panel.rules)
    assert visit.screen.game.rules.title.text() == "Pool checkers, house rules"
    visit.press(visit.screen.game.rules.back)
    assert visit.panel.isVisible()


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (300, "5:00"),
        (59.01, "1:00"),
        (19.94, "0:20"),
        (9.91, "0:10.0"),
        (0.01, "0:00.1"),
        (3661, "1:01:01"),
    ],
)
def test_clock_text(seconds, text):
    assert clock_text(seconds) == text


def test_looking_back_during_a_warning_shows_that_position(qtbot, visit, context):
    visit.sit()
    visit.play("12-16 24-19")
    context.settings.coach_warnings = True
    drag(qtbot, visit.board, 9, 13)  # leaves 16 to be jumped
    assert visit.screen.game.coach.held
    visit.press(visit.panel.moves.steps.first)
    assert visit.board.position == Position.start()


def test_piece_and_then_square_always_moves(qtbot, visit):
    visit.sit()
    for square in (11, 19, 11, 15):  # a slip, and a second try
        click_square(qtbot, visit.board, square)
    double_click(visit.board.viewport(), visit.board.square_center(22))
    click_square(qtbot, visit.board, 17)
    assert [move.route for move in visit.game.moves()] == [(11, 15), (22, 17)]


def test_a_double_click_to_resign_starts_no_rematch(visit):
    visit.sit(level="easy")
    visit.press(visit.panel.resign)
    double_click(visit.panel.status.buttons[0])
    assert visit.game.outcome and visit.panel.status.buttons[0].text() == "Rematch"


def test_take_back_first_undoes_just_a_resignation(visit):
    visit.sit()
    visit.play("11-15")
    visit.press(visit.panel.resign)
    visit.choose("White")
    for plies in (1, 0):
        visit.press(visit.panel.take_back)
        assert (visit.game.outcome, visit.game.end.ply) == (None, plies)


def test_a_game_is_saved_whole_to_a_file_while_the_store_fails(qtbot, visit, context, tmp_path):
    visit.sit()
    visit.play("11-15")
    context.store._db.sql.execute("PRAGMA query_only = ON")
    visit.play("23-19 8-11")
    with choosing(qtbot, tmp_path / "mine"):
        qtbot.keyClick(visit.board, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert [len(entry.plies) for entry in pdn.read_file(tmp_path / "mine.pdn")] == [3]


def test_the_game_on_the_board_is_saved_by_its_key(qtbot, visit, tmp_path):
    visit.sit(level="easy")
    visit.play("11-15")
    with choosing(qtbot, tmp_path / "mine"):
        qtbot.keyClick(visit.board, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    [entry] = pdn.read_file(tmp_path / "mine.pdn")
    assert "Easy" in entry.tags["White"] and entry.game.moves()[0].route == (11, 15)
