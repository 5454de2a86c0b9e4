"""What a screen reader finds and hears. By itself, a QGraphicsView shows it nothing."""

from __future__ import annotations

from functools import cache
from typing import Any

from PySide6.QtCore import QObject, QPoint, QPointF, QRect
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QApplication, QGraphicsView, QWidget
from shiboken6 import isValid

from crownhead_desktop.ui.board.choice import Choice
from crownhead_desktop.ui.board.grid import Grid
from crownhead_desktop.ui.board.words import square_text


class ReadableBoard(QGraphicsView):
    """What a screen reader has to know of a board."""

    @property
    def choice(self) -> Choice:
        raise NotImplementedError

    @property
    def must_jump(self) -> frozenset[int]:
        raise NotImplementedError

    @property
    def grid(self) -> Grid:
        raise NotImplementedError

    @property
    def cursor_square(self) -> int | None:
        raise NotImplementedError


def announce(text: str, source: QWidget | None = None) -> None:
    """Have a screen reader say `text`. Costs nothing when none is listening."""
    source = source or QApplication.activeWindow()
    if text and source is not None and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def report_focus(view: ReadableBoard, square: int) -> None:
    if QAccessible.isActive():
        _report(view, square, QAccessible.Event.Focus)


def report_changes(view: ReadableBoard) -> None:
    """Screen readers keep the names that they have read until they are told of a change."""
    if QAccessible.isActive():
        board = QAccessible.queryAccessibleInterface(view)
        for square in board.renamed() if isinstance(board, _Board) else ():
            _report(view, square, QAccessible.Event.NameChanged)


def _report(view: ReadableBoard, square: int, kind: QAccessible.Event) -> None:
    event = QAccessibleEvent(view, kind)
    event.setChild(square - 1)
    QAccessible.updateAccessibility(event)


@cache
def describe_to_readers() -> None:
    """From now on, give every board a child for each square that is played."""

    def interface(_class_name: str, widget: QObject) -> QAccessibleInterface | None:
        return _Board(widget) if isinstance(widget, ReadableBoard) else None

    QAccessible.installFactory(interface)


class _Board(QAccessibleWidget):
    def __init__(self, view: ReadableBoard) -> None:
        super().__init__(view, QAccessible.Role.Grouping)
        self._view = view
        self._squares: dict[int, _Square] = {}

    def renamed(self) -> list[int]:
        return [
            number
            for number, square in self._squares.items()
            if square.isValid() and square.read_as not in ("", square.name())
        ]

    def childCount(self) -> int:
        return len(self._view.choice.board.squares)

    def child(self, index: int) -> Any:
        square = index + 1
        if square not in self._view.choice.board.squares:
            return None
        if square not in self._squares:
            self._squares[square] = _Square(self._view, square)
            QAccessible.registerAccessibleInterface(self._squares[square])
        return self._squares[square]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return child.square - 1 if isinstance(child, _Square) else -1

    def childAt(self, x: int, y: int) -> Any:
        square = self._view.grid.square_at(self._view.mapFromGlobal(QPointF(x, y)))
        return self.child(square - 1) if square else None

    def focusChild(self) -> Any:
        square = self._view.cursor_square
        return self.child(square - 1) if square else super().focusChild()


class _Square(QAccessibleInterface):
    """It has no press action: overriding `interface_cast` crashes PySide6 6.12 under AT-SPI."""

    def __init__(self, view: ReadableBoard, square: int) -> None:
        super().__init__()
        self._view, self.square = view, square
        self.read_as = ""
        """The name that a screen reader was last given."""

    def name(self) -> str:
        return square_text(self._view.choice, self._view.must_jump, self.square)

    def isValid(self) -> bool:
        return isValid(self._view) and self.square in self._view.choice.board.squares

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Button

    def text(self, kind: QAccessible.Text) -> str:
        if kind != QAccessible.Text.Name or not self.isValid():
            return ""
        self.read_as = self.name()
        return self.read_as

    def state(self) -> QAccessible.State:
        state: Any = QAccessible.State()
        state.focusable = True
        state.focused = self.isValid() and self._view.cursor_square == self.square
        return state  # type: ignore[no-any-return]

    def rect(self) -> QRect:
        if not self.isValid():
            return QRect()
        return (
            self._view.grid.rect(self.square).toRect().translated(self._view.mapToGlobal(QPoint()))
        )

    def parent(self) -> Any:
        return QAccessible.queryAccessibleInterface(self._view) if self.isValid() else None

    def window(self) -> QWindow:
        return self._view.window().windowHandle()

    # A square is no QObject and has no children, but Qt has no defaults for these.

    def object(self) -> Any:
        return None

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> Any:
        return None

    def childAt(self, x: int, y: int) -> Any:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        pass
