"""The Moves tab: the game with its variations, and the means to annotate it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from crownhead.game import Node
from crownhead.i18n import mark, tr
from crownhead.notation.drawings import with_words, without_drawings
from crownhead.rules import Move
from crownhead_desktop.screens.study.notebook import Notebook, NoteField, branch_of
from crownhead_desktop.screens.study.tree_view import TreeView
from crownhead_desktop.ui.theme import keep_scaled
from crownhead_desktop.ui.widgets import Button, IconButton, column, node_label, row, set_tip

MAX_NOTE = 20_000
_REDRAW_MS = 200
_LONGEST_WORD = 200
_MARKS = {
    "!": mark("Good move"),
    "!!": mark("Brilliant move"),
    "!?": mark("Interesting move"),
    "?!": mark("Doubtful move"),
    "?": mark("Mistake"),
    "??": mark("Blunder"),
    "": mark("No mark"),
}


class _NoteBox(QPlainTextEdit):
    escaped = Signal()

    def show_text(self, text: str) -> None:
        with QSignalBlocker(self):
            self.clear()
            self._wrap_for(text)
            self.setPlainText(text)

    def insertFromMimeData(self, source: QMimeData, /) -> None:
        self._wrap_for(f"{self.toPlainText()} {source.text()}")
        super().insertFromMimeData(source)

    def _wrap_for(self, text: str) -> None:
        """Qt looks through all of a long word for its end, again on every line that it fills."""
        modes = QTextOption.WrapMode
        endless = any(len(word) > _LONGEST_WORD for word in text.split(" "))
        self.setWordWrapMode(modes.WrapAnywhere if endless else modes.WrapAtWordBoundaryOrAnywhere)

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


class NotesTab(QWidget):
    changed = Signal()
    """The notebook was edited, or its current move changed."""
    told = Signal(str)
    left = Signal()
    """The comment box no longer needs the keys."""

    def __init__(self, notebook: Callable[[], Notebook], repertoire: QMenu) -> None:
        super().__init__()
        self._repertoire = repertoire
        self._notebook = notebook
        self._drawn: tuple[Notebook, int] | None = None
        self._node: Node | None = None
        self._field: NoteField = "comment"
        self._typing = False
        self._redraw_timer = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw_timer.timeout.connect(self.redraw)

        self.tree = TreeView()
        self.tree.nodeChosen.connect(self._go)
        self.tree.nodeChosen.connect(self.left)
        self.tree.lineChosen.connect(self._try_line)
        self.tree.customContextMenuRequested.connect(self._pop_up)
        self.note = _NoteBox(tabChangesFocus=True)
        self.note.setAccessibleName(tr("Comment"))
        keep_scaled(self.note.setFixedHeight, 38)
        self.note.textChanged.connect(self._typed)
        self.note.escaped.connect(self.left)

        self.marks = QMenu(tr("Mark the move"), self)
        for sign, text in _MARKS.items():
            self.marks.addAction(f"{tr(text)}\t{sign}", partial(self._mark, sign))
        self.mark = Button("!?", role="quiet")
        self.mark.setMenu(self.marks)
        self.mark.setAccessibleName(self.marks.title())
        set_tip(self.mark, self.marks.title())
        self.promote = IconButton("up", tr("Promote the variation (Ctrl+Up)"), self._promote)
        self.promote.press_on("Ctrl+Up")
        self.delete = IconButton("trash", tr("Delete from this move on (Del)"), self._delete)
        self.delete.press_on("Del")
        # A Mac's delete key. Held down to clear a typed move, it must not go on into the game.
        self.delete.press_on("Backspace", repeats=False)
        for button in (self.mark, self.promote, self.delete):
            keep_scaled(button.setFixedWidth, 36)
        tools = row((self.note, 1), 4, self.mark, self.promote, self.delete, spacing=0)
        self.setLayout(column((self.tree, 1), tools, spacing=4))

    def refresh(self) -> None:
        notebook = self._notebook()
        node = notebook.node
        if node is not self._node:
            self._node, self._field = node, "comment"
        if self._typing:
            self._redraw_timer.start()
        elif self._drawn != (notebook, notebook.revision):
            self.redraw()
        else:
            self.tree.set_current(node)
        self._show_note()
        self.mark.setEnabled(bool(node.parent))
        self.delete.setEnabled(bool(node.parent))
        self.promote.setEnabled(bool(branch_of(node)))

    def redraw(self) -> None:
        notebook = self._notebook()
        self._redraw_timer.stop()
        self._drawn = notebook, notebook.revision
        self.tree.show_game(notebook.game, notebook.node, notebook.tried)

    def edit_note(self, field: NoteField = "comment") -> None:
        self._field = field
        self._show_note()
        self.note.setFocus()
        self.note.moveCursor(QTextCursor.MoveOperation.End)

    def _show_note(self) -> None:
        node = self._notebook().node
        text = without_drawings(getattr(node, self._field))
        if not self._typing and text != self.note.toPlainText():
            self.note.show_text(text)
        hint = tr("Comment on this move") if node.parent else tr("Comment on the game")
        self.note.setPlaceholderText(tr("Note before the move") if self._field == "intro" else hint)
        long = len(text) > 22 or "\n" in text
        keep_scaled(self.note.setFixedHeight, 72 if long and self._typing else 38)

    def _typed(self) -> None:
        notebook, text = self._notebook(), self.note.toPlainText()
        if len(text) > max(MAX_NOTE, len(getattr(notebook.node, self._field))):
            self._show_note()
            self.told.emit(tr("A comment has at most {limit:,} characters.", limit=MAX_NOTE))
            return
        notebook.set_note(self._field, with_words(getattr(notebook.node, self._field), text))
        self._typing = True
        self.changed.emit()
        self._typing = False

    def _go(self, node: Node) -> None:
        self._notebook().node = node
        self.changed.emit()

    def _try_line(self, start: Node, moves: tuple[Move, ...]) -> None:
        self._notebook().play_line(start, moves)
        self.changed.emit()

    def _mark(self, sign: str) -> None:
        self._notebook().set_mark(sign)
        self.changed.emit()

    def _promote(self) -> None:
        self._notebook().promote()
        self.changed.emit()

    def _delete(self) -> None:
        notebook = self._notebook()
        label = node_label(notebook.node)
        notebook.delete()
        self.changed.emit()
        self.told.emit(tr("Deleted from {move} on. Undo brings it back.", move=label))

    def _pop_up(self, point: QPoint) -> None:
        if not self.tree.node_at(point):
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Comment on this move"), self.edit_note)
        if branch_of(node := self._notebook().node) is node or node.intro:
            menu.addAction(tr("Note before the move"), partial(self.edit_note, "intro"))
        # With addMenu, PySide6 would take their actions for deleted along with this menu.
        menu.addActions([self.marks.menuAction(), self._repertoire.menuAction()])
        menu.addSeparator()
        menu.addAction(tr("Promote the variation"), self._promote).setEnabled(bool(branch_of(node)))
        menu.addAction(tr("Delete from this move on"), self._delete)
        menu.popup(self.tree.viewport().mapToGlobal(point))
