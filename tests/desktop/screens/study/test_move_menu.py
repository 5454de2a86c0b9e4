from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from crownhead_desktop.app.requests import StudyGame
from tests.support.games import game_of


def test_the_submenus_of_a_move_work_at_every_right_click(qtbot, study):
    study.handle(StudyGame(game_of("11-15 23-19"), 2))
    tree, repertoire = study.panel.notes.tree, study.panel.repertoire
    points = (QPoint(x, y) for y in range(0, 100, 4) for x in range(0, 200, 4))
    point = next(filter(tree.node_at, points))
    for _ in range(2):
        click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, tree.mapToGlobal(point))
        QApplication.sendEvent(tree.viewport(), click)
        menu = QApplication.activePopupWidget()
        assert repertoire.menuAction() in menu.actions()
        menu.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        repertoire.popup(QPoint())
        assert not repertoire.drill.isEnabled()
        repertoire.close()
