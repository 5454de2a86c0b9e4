import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from crownhead.rules import Color
from crownhead_desktop.ui.theme import colors
from crownhead_desktop.ui.widgets import Message, Option


def test_a_question_is_one_tab_from_the_board_and_gives_the_keys_back(qtbot, visit):
    visit.sit(level="beginner")
    visit.press(visit.panel.resign)
    for answer in ("Resign", "Rematch"):
        assert QApplication.focusWidget() is visit.board
        qtbot.keyClick(visit.board, Qt.Key.Key_Tab)
        assert QApplication.focusWidget().text() == answer
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert QApplication.focusWidget() is visit.board and not visit.game.outcome


def test_a_long_status_is_shown_whole_in_a_small_window(qtbot, visit):
    visit.sit()
    card = visit.panel.status
    choices = [Option("One", print), Option("Two", print), Option("Three", print, "primary")]
    card.show_message(
        Message("W" * 12 + " " + "W" * 11 + " offers", "A long story. " * 16, "", choices)
    )
    qtbot.wait(20)
    for label in (card.heading, card.detail):
        assert label.height() >= label.heightForWidth(label.width())
    assert visit.panel.near.geometry().bottom() < visit.panel.height()
    assert visit.panel.moves.table.geometry().bottom() < visit.panel.moves.steps.y()


def test_the_coachs_switches_make_way_for_a_question(visit):
    visit.sit()
    visit.press(visit.panel.coach)
    assert visit.panel.coach_toggles.isVisible()
    visit.press(visit.panel.resign)
    assert not visit.panel.coach_toggles.isVisible()


def test_the_move_list_follows_a_new_look_and_its_moves_can_be_clicked(qtbot, visit, context):
    visit.sit()
    for _ in range(3):
        position = visit.game.end.position
        visit.screen.controller.play(position.turn, position.legal_moves()[0])
    cells, table = visit.panel.moves.cells, visit.panel.moves.table
    for name in ("light", "dark"):
        context.look.theme.choose(name)
        assert cells.index(0, 0).data(Qt.ItemDataRole.ForegroundRole) == QColor(colors().muted)
    assert [cells.index(1, place).data() for place in (0, 2)] == ["2.", ""]
    for clicked, current in (((0, 2), (0, 2)), ((1, 2), (0, 2)), ((1, 1), (1, 1))):
        spot = table.visualRect(cells.index(*clicked)).center()
        qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
        assert table.selectedIndexes() == [cells.index(*current)]


def test_a_scrolled_move_list_shows_whole_rows(qtbot, visit):
    visit.sit()
    for _ in range(24):
        position = visit.game.end.position
        visit.screen.controller.play(position.turn, position.legal_moves()[0])
    qtbot.wait(20)
    table = visit.panel.moves.table
    assert table.rowAt(0) > 0 and table.rowViewportPosition(table.rowAt(0)) == 0


@pytest.mark.parametrize(
    ("loser", "calm", "thrown"),
    [(Color.WHITE, False, True), (Color.WHITE, True, False), (Color.BLACK, False, False)],
)
def test_confetti_is_for_a_persons_win_and_leaves_nothing(visit, context, loser, calm, thrown):
    context.settings.reduced_motion = calm
    visit.sit(level="beginner")
    items = len(visit.board.items())
    visit.screen.controller.resign(loser)
    assert visit.board.animating is thrown
    assert (len(visit.board.items()) > items) is thrown
    visit.sit(level="beginner")
    assert len(visit.board.items()) == items and not visit.board.animating
