"""The real window over a real store, in a folder of the test's own."""

import random
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit, QPushButton

from crownhead.store import Store
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.settings import Settings
from crownhead_desktop.app.window import MainWindow


class Time:
    """A clock that moves only when told to."""

    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds

    def run(self, seconds, tick):
        """Let time pass for an app that is running, and so sees it pass."""
        for _ in range(round(seconds)):
            self.seconds += 1
            tick()


@pytest.fixture
def now():
    return Time()


@pytest.fixture
def make_context(qtbot, home, now):
    """Each call is another run of the app on the same data folder."""
    made = []
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # the last test's windows

    def make(folder=home):
        settings = Settings(folder)
        settings.reduced_motion, settings.sound = True, False
        made.append(Context(settings, Store(folder), rng=random.Random(1), now=now, pace=0))
        return made[-1]

    yield make
    for context in made:
        context.shut()
        context.store.close()
        context.deleteLater()


@pytest.fixture
def context(make_context):
    return make_context()


@pytest.fixture
def make_window(qtbot):
    def make(context):
        with context.look.theme.held_back():  # as at launch
            window = MainWindow(context)
        return shown(qtbot, window, 1024, 640)

    return make


@pytest.fixture
def window(make_window, context):
    return make_window(context)


def shown(qtbot, widget, width, height):
    """As a window of its own, which has the keys."""
    unasked = MainWindow.close_anyway if isinstance(widget, MainWindow) else None
    qtbot.addWidget(widget, before_close_func=unasked)
    widget.resize(width, height)
    with qtbot.waitActive(widget):
        widget.show()
        widget.activateWindow()
    return widget


def press(qtbot, button):
    """Click a button that a user could see."""
    assert button.isVisible() and button.isEnabled(), button.text()
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


@contextmanager
def in_dialog(act):
    """Give `act` the dialog that the block opens. One that is left open is cancelled."""
    seen = []

    def answer():
        seen.append(dialog := QApplication.activeModalWidget())
        try:
            act(dialog)
        finally:
            if dialog.isVisible():
                dialog.reject()

    timer = QTimer(interval=5)
    timer.timeout.connect(lambda: seen or not QApplication.activeModalWidget() or answer())
    timer.start()
    yield
    timer.stop()
    assert seen, "no dialog was shown"


def choosing(qtbot, name):
    """Type a name into the file dialog that the block opens."""

    def type_name(dialog):
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        dialog.activateWindow()
        qtbot.waitUntil(field.hasFocus)
        field.selectAll()
        field.insert(str(name))  # keyClicks aborts on a letter that is not ASCII
        field.completer().popup().hide()
        press(qtbot, dialog.findChild(QDialogButtonBox).buttons()[0])

    return in_dialog(type_name)


@contextmanager
def held(qtbot, button):
    """A press that lasts through the block, by a hand that is not quite still."""
    assert button.isVisible() and button.isEnabled(), button.text()
    left, middle = Qt.MouseButton.LeftButton, button.rect().center()
    qtbot.mousePress(button, left)
    yield
    qtbot.mouseMove(button, middle + QPoint(1, 0))
    qtbot.mouseRelease(button, left)


def choose(qtbot, card, text):
    """Click the choice with that text on a MessageCard."""
    [button] = [button for button in card.buttons if button.text() == text]
    press(qtbot, button)


def press_in_place(qtbot, button):
    """Click a button, and check that no other one comes to lie under any part of it."""
    window, text = button.window(), button.text()

    def place(widget):
        return QRect(widget.mapTo(window, QPoint()), widget.size())

    QApplication.processEvents()
    pressed = place(button)
    press(qtbot, button)
    QApplication.processEvents()
    there = [b for b in window.findChildren(QPushButton) if b.isVisible() and place(b) & pressed]
    assert [each.text() for each in there] in ([], [text])
