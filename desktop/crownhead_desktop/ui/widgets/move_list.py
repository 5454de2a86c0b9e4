"""A line of moves in two columns, with buttons and keys to step through it."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Slot,
)
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from crownhead.game import Node
from crownhead.i18n import tr
from crownhead_desktop.ui.cursor import GameCursor
from crownhead_desktop.ui.theme import colors, keep_scaled, scaled
from crownhead_desktop.ui.widgets.buttons import IconButton
from crownhead_desktop.ui.widgets.layout import STRETCH, column, row
from crownhead_desktop.ui.widgets.move_names import move_label

_ROW = 31
_FAR = 1_000_000
_ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -2, Qt.Key.Key_Down: 2}
_TEXT, _TIP = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.ToolTipRole.value
_COLOR = Qt.ItemDataRole.ForegroundRole.value
_TOP = QModelIndex()
_Index = QModelIndex | QPersistentModelIndex


class StepButtons(QWidget):
    """« ‹ › », with Home, Page Up, Page Down, End and the platform's back and forward keys."""

    def __init__(self, cursor: GameCursor, *extras: QWidget) -> None:
        super().__init__()
        self._cursor = cursor
        keys = QKeySequence.StandardKey
        self.first = self._button("first", tr("First position"), -_FAR, "Home")
        self.previous = self._button("previous", tr("Previous move"), -1, "PgUp", keys.Back)
        self.next = self._button("next", tr("Next move"), 1, "PgDown", keys.Forward)
        self.last = self._button("last", tr("Last position"), _FAR, "End")
        self.setLayout(row(self.first, self.previous, self.next, self.last, *extras, spacing=2))
        for button in self.findChildren(IconButton):
            keep_scaled(button.setMinimumWidth, 28)  # to leave room for a word among the extras
        cursor.placed.connect(self._enable)

    @Slot()
    def _enable(self) -> None:
        for button in (self.first, self.previous):
            button.setEnabled(bool(self._cursor.node.parent))
        for button in (self.next, self.last):
            button.setEnabled(bool(self._cursor.node.children))

    def _button(
        self, icon: str, name: str, plies: int, *keys: str | QKeySequence.StandardKey
    ) -> IconButton:
        button = IconButton(icon, name, lambda: self._cursor.step(plies))
        for key in keys:
            button.press_on(key)
        return button


class MoveCells(QAbstractTableModel):
    """A row for each move number: the number, and both sides' moves."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tone: Callable[[Node], str] = lambda _node: ""
        """Names a palette colour for a move, such as `bad`; its mark must tell the same."""
        self._nodes: list[Node] = []
        self._skip = 0
        self._rows = 0

    def show(self, nodes: list[Node]) -> None:
        """Rows that stay are not made anew, so that the list keeps its place."""
        start = nodes[0].position
        self._nodes, self._skip = nodes, int(start.turn is not start.rules.first)
        rows = (len(nodes) + self._skip) // 2 if len(nodes) > 1 else 0
        if rows > self._rows:
            self.beginInsertRows(_TOP, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginRemoveRows(_TOP, rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, 2))

    def cell_of(self, node: Node) -> QModelIndex:
        """Invalid for the starting position."""
        ply = self._nodes.index(node)
        line, side = divmod(ply - 1 + self._skip, 2)
        return self.index(line, side + 1) if ply else QModelIndex()

    def node_in(self, cell: _Index) -> Node | None:
        ply = self._ply(cell)
        return self._nodes[ply] if cell.column() > 0 and 0 < ply < len(self._nodes) else None

    def rowCount(self, /, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, /, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else 3

    def flags(self, index: _Index, /) -> Qt.ItemFlag:
        return super().flags(index) if self.node_in(index) else Qt.ItemFlag.NoItemFlags

    def data(self, index: _Index, /, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == _TEXT or (role == _TIP and self.node_in(index)):
            return self._text(index)
        if role == _COLOR:
            node = self.node_in(index)
            tone = self.tone(node) if node else "muted"
            return QColor(getattr(colors(), tone)) if tone else None
        return None

    def _ply(self, cell: _Index) -> int:
        return 2 * cell.row() + cell.column() - self._skip

    def _text(self, cell: _Index) -> str:
        if node := self.node_in(cell):
            assert node.move
            return move_label(self._nodes[self._ply(cell) - 1].position, node.move) + node.mark
        if cell.column() == 0:
            return f"{cell.row() + 1}."
        return "…" if (cell.row(), cell.column()) == (0, 1) else ""


class MoveList(QWidget):
    def __init__(self, cursor: GameCursor, *extra_buttons: QWidget) -> None:
        super().__init__()
        self._cursor = cursor
        self.cells = MoveCells(self)
        self._current = QPersistentModelIndex()
        self.table = table = QTableView()
        table.setModel(self.cells)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setProperty("role", "moves")
        table.setAccessibleName(tr("Moves"))
        table.setTabKeyNavigation(False)
        keep_scaled(self._size_rows, _ROW)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.verticalHeader().hide()
        header = table.horizontalHeader()
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        table.clicked.connect(self._clicked)
        # A longer message below shortens the list, and its range follows only after the resize.
        table.verticalScrollBar().rangeChanged.connect(self._scroll_to_current)
        table.installEventFilter(self)
        self.steps = StepButtons(cursor, *extra_buttons)
        cursor.placed.connect(self._show_line)
        self.setLayout(column((table, 100), STRETCH, self.steps, spacing=0))

    @Slot()
    def _show_line(self) -> None:
        self.cells.show(self._cursor.line())
        self._current = QPersistentModelIndex(self.cells.cell_of(self._cursor.node))
        self._mark_current()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        """Only whole rows are shown."""
        room = self.height() - self.steps.sizeHint().height()
        self.table.setMaximumHeight(max(1, room // scaled(_ROW)) * scaled(_ROW))

    def _size_rows(self, height: int) -> None:
        self.table.setMinimumHeight(height)
        self.table.verticalHeader().setDefaultSectionSize(height)
        self.table.setColumnWidth(0, scaled(56))

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if event.type() is QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if plies := _ARROWS.get(Qt.Key(event.key())):
                self._cursor.step(plies)
            return event.key() not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if event.type() is QEvent.Type.Resize:
            self._mark_current()
        return False

    def _mark_current(self) -> None:
        self.table.setCurrentIndex(self._current)
        if self._current.isValid():
            self._scroll_to_current()
        else:
            self.table.scrollToTop()

    def _scroll_to_current(self) -> None:
        self.table.scrollTo(self.table.currentIndex())

    def _clicked(self, cell: QModelIndex) -> None:
        if node := self.cells.node_in(cell):
            self._cursor.go_to(node)
        self._mark_current()
