"""Real mouse events on a BoardView."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT = Qt.MouseButton.LeftButton


def _point(board, place):
    return board.square_center(place) if isinstance(place, int) else place


def click_square(qtbot, board, square, button=LEFT):
    qtbot.mouseClick(board.viewport(), button, pos=_point(board, square))


def double_click(widget, point=None):
    """Through the window, which gives each half to whatever is under the pointer by then."""
    point = widget.mapTo(widget.window(), point or widget.rect().center())
    QTest.mouseDClick(widget.window().windowHandle(), LEFT, pos=point)


def drag(qtbot, board, start, *places, release=True):
    """Carry a piece through squares or points, and let go at the last."""
    points = [_point(board, place) for place in (start, *places)]
    qtbot.mousePress(board.viewport(), LEFT, pos=points[0])
    for point in points[1:]:
        qtbot.mouseMove(board.viewport(), point)
    if release:
        qtbot.mouseRelease(board.viewport(), LEFT, pos=points[-1])


def turn_wheel(board, *turns, phase=Qt.ScrollPhase.NoScrollPhase):
    """Through the window, over the board. 120 is one notch away from the user."""
    window, middle = board.window(), board.rect().center()
    places = QPointF(board.mapTo(window, middle)), QPointF(board.mapToGlobal(middle))
    held = QApplication.mouseButtons(), Qt.KeyboardModifier.NoModifier
    for turn in turns:
        event = QWheelEvent(*places, QPoint(), QPoint(0, turn), *held, phase, False)
        QApplication.sendEvent(window.windowHandle(), event)


def play_by_mouse(qtbot, board, move):
    """Click the huff, the piece, and each landing until the board has the move."""
    chosen = []

    def note(move):
        chosen.append(move)

    board.moveChosen.connect(note)
    if move.huff is not None and board.choice.huff != move.huff:
        click_square(qtbot, board, move.huff)
    if move.route and board.choice.path != move.route[:1]:
        click_square(qtbot, board, move.start)
    for _ in range(2 * len(move.route)):
        if chosen or not board.choice.path:
            break
        click_square(qtbot, board, move.route[min(len(board.choice.path), len(move.route) - 1)])
    board.moveChosen.disconnect(note)
    assert chosen, f"the board did not take {move}"
    return chosen[0]
