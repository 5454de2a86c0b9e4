"""The board as a widget: what screens call, and where input comes in."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal, Slot
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from crownhead.i18n import tr
from crownhead.rules import Color, Move, Position
from crownhead_desktop.ui.board import access, words
from crownhead_desktop.ui.board.choice import Choice
from crownhead_desktop.ui.board.entry import MoveInput
from crownhead_desktop.ui.board.grid import Grid
from crownhead_desktop.ui.board.keyboard import Keyboard
from crownhead_desktop.ui.board.marks import Marks
from crownhead_desktop.ui.board.pointer import Pointer
from crownhead_desktop.ui.board.scene import BoardScene
from crownhead_desktop.ui.board.themes import BoardLook


class BoardView(access.ReadableBoard):
    moveChosen = Signal(object)
    """A Move, one of those offered. The board already shows it, and is locked."""
    moveRefused = Signal(object, object)
    """The squares tried and the huff, as `crownhead.rules.refusal` takes them."""
    squareClicked = Signal(int)
    """Any played square, by mouse or keyboard, even if locked. It comes before its effect."""
    choiceChanged = Signal(object)
    """The Choice so far, which `choice_text` puts into words."""
    drawn = Signal(int, int, object)
    """The squares on which the right button went down and came up, and the keys that were held."""
    lineTyped = Signal(str)
    """Several moves at once, where `take_lines` allows that."""
    bottomChanged = Signal()
    sounded = Signal(object)
    """A Sound, at the moment when a piece is seen to land or to be crowned."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        access.describe_to_readers()
        self._bottom = Color.BLACK
        self._drawing_from: int | None = None
        self._chosen: tuple[Position, Move] | None = None
        """A move made here that the screen has yet to confirm."""
        self._entry = MoveInput(Position.start(), self)
        first = Grid(self.position.rules.board, self._bottom, 1, 1, 1.0)
        self._scene = BoardScene(self._entry, first, BoardLook(), self)
        self._pointer = Pointer(self._entry, self._scene)
        self._keyboard = Keyboard(
            self._entry, self._scene, press=self.press_square, focus=self._focus, say=self._say
        )
        self._entry.changed.connect(self._show_choice)
        self._entry.finished.connect(self._finish)
        self._entry.refused.connect(self.moveRefused)
        self._scene.sounded.connect(self.sounded)

        # Handed a widget that Qt made, PySide6 builds every widget class to find its type.
        self.setViewport(QWidget())
        self.setScene(self._scene)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(tr("Board"))
        self.setAccessibleDescription(
            tr("Use the arrow keys and Enter, or type a move such as 11-15.")
        )

    @property
    def position(self) -> Position:
        return self._entry.choice.position

    @property
    def choice(self) -> Choice:
        return self._entry.choice

    @property
    def must_jump(self) -> frozenset[int]:
        return self._scene.must_jump

    @property
    def marks(self) -> Marks:
        return self._scene.marks

    @property
    def look(self) -> BoardLook:
        return self._scene.look

    @property
    def bottom(self) -> Color:
        return self._bottom

    @property
    def animating(self) -> bool:
        return self._scene.timeline.busy

    @property
    def queued(self) -> tuple[int, ...] | None:
        return self._entry.queue if len(self._entry.queue) > 1 else None

    @property
    def cursor_square(self) -> int | None:
        """Where the keyboard's cursor is, while it is shown."""
        return self._scene.cursor

    @property
    def grid(self) -> Grid:
        board = self.position.rules.board
        return Grid(board, self._bottom, self.width(), self.height(), self.devicePixelRatioF())

    def show_position(self, position: Position, last_move: Move | None = None) -> None:
        """At once. Ends any animation and withdraws the offered moves."""
        scene = self._scene
        scene.timeline.finish()
        same, begun = position == self.position, self.choice.begun
        if not same or last_move != scene.last_move:
            scene.last_move, scene.before = last_move, None
        self._go_to(position, keep_queue=same)
        self._fit()
        scene.redraw()
        access.report_changes(self)
        if begun:
            self.choiceChanged.emit(self.choice)

    def show_move(self, before: Position, move: Move) -> None:
        """Animate a move, after any that is still being shown. One chosen here is not replayed."""
        if self._chosen == (before, move):
            self._chosen = None
            return
        if before != self.position or self.choice.begun:
            self.show_position(before)
        self._play(Choice(before), move)

    def celebrate(self) -> None:
        """Throw confetti once the move has been seen. Whatever ends an animation ends it too."""
        self._scene.celebrate()

    def offer(self, moves: Iterable[Move], must_jump: Iterable[int] = frozenset()) -> None:
        """The moves that a person may make now; none locks the board."""
        moves, must_jump = tuple(moves), frozenset(must_jump)
        if self._chosen and self._chosen[1] in moves:  # the screen did not take the move
            self.show_position(self._chosen[0])
        news = moves != self.choice.offered
        self._scene.must_jump = must_jump
        self._entry.offer(moves)
        self._scene.redraw_hints()
        if news:
            self._say(words.offer_text(self.choice, must_jump))

    def allow_queueing(self, color: Color | None) -> None:
        """While nothing is offered, let that side line up a move.

        When moves are next offered it comes out as `moveChosen`, or as `moveRefused`.
        """
        self._entry.allow_queueing(color)

    def take_lines(self) -> None:
        self._keyboard.take_line = self.lineTyped.emit

    def set_marks(self, marks: Marks) -> None:
        """They stay until other marks are set."""
        self._scene.marks = marks
        self._scene.redraw_hints()

    def set_bottom(self, color: Color) -> None:
        if color is not self._bottom:
            self._bottom = color
            if self.animating:
                self._scene.turn_when_idle(self.grid)
            else:
                self._fit()
            self.bottomChanged.emit()

    def flip(self) -> None:
        self.set_bottom(self._bottom.other)

    def set_look(self, look: BoardLook) -> None:
        if look != self.look:
            self._scene.lay_out(self.grid if self.isVisible() else self._scene.grid, look)

    def press_square(self, square: int) -> None:
        """Do what a click on the square does."""
        entry = self._entry
        self.squareClicked.emit(square)
        self._scene.timeline.finish()
        if entry.path == (square,):
            entry.put_back()
        else:
            entry.click(square)

    def square_center(self, square: int) -> QPoint:
        return self.grid.center(square).toPoint()

    def picture(self, size: int) -> QImage:
        """The position with its last move and marks, drawn afresh `size` pixels wide."""
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        grid = Grid(self.position.rules.board, self._bottom, size, size, 1.0)
        scene = BoardScene(MoveInput(self.position), grid, self.look, None)
        scene.last_move, scene.marks = self._scene.last_move, self.marks
        scene.redraw_hints()
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scene.render(painter)
        return image

    def sizeHint(self) -> QSize:
        return QSize(560, 560)

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 160)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(self._keyboard.claims(event))
            return True
        if kind in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show):
            self._fit()
        elif kind == QEvent.Type.Leave:
            self._pointer.aim_at(None)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._keyboard.put_away()
        if event.button() == Qt.MouseButton.RightButton:
            cancels = self.choice.begun or event.buttons() & Qt.MouseButton.LeftButton
            self._drawing_from = None if cancels else self.grid.square_at(event.position())
            self._pointer.release_hold()
            self._entry.cancel()
        elif event.button() == Qt.MouseButton.LeftButton:
            if square := self.grid.square_at(event.position()):
                self.squareClicked.emit(square)
            double = event.type() is QEvent.Type.MouseButtonDblClick
            self._pointer.press(event.position(), double=double)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = self._pointer.move(event.position())
        if shape != self.viewport().cursor().shape():
            self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pointer.release(event.position())
            self.mouseMoveEvent(event)
        elif event.button() == Qt.MouseButton.RightButton:
            start, self._drawing_from = self._drawing_from, None
            if start and (end := self.grid.square_at(event.position())):
                self.drawn.emit(start, end, event.modifiers())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        used = self._keyboard.key(event)
        if used:
            self._pointer.release_hold()
        event.setAccepted(used)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._keyboard.show_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keyboard.put_away()
        self._pointer.release_hold()

    def _fit(self) -> None:
        grid, shown = self.grid, self._scene.grid
        if not (self.isVisible() or self.testAttribute(Qt.WidgetAttribute.WA_Resized)):
            grid = replace(grid, width=1, height=1)  # nothing is drawn at Qt's stand-in size
        if grid.board != shown.board:
            self._scene.cursor = self._scene.aim = None
        if grid != shown:
            self._scene.lay_out(grid, self.look)

    def _go_to(self, position: Position, *, keep_queue: bool) -> None:
        self._chosen, self._scene.must_jump, self._scene.aim = None, frozenset(), None
        self._entry.reset(position, keep_queue=keep_queue)
        if not self._entry.path:
            self._scene.let_go()

    def _play(self, entered: Choice, move: Move, carried: bool = False) -> None:
        self._go_to(entered.position.after(move), keep_queue=True)
        self._scene.show_move(entered, move, carried)
        self._say(words.spoken_move(entered.position, move))

    @Slot(object, bool)
    def _finish(self, move: Move, carried: bool) -> None:
        entered = self.choice
        self._play(entered, move, carried)
        self._chosen = entered.position, move
        self.choiceChanged.emit(self.choice)
        self.moveChosen.emit(move)

    @Slot(object, bool)
    def _show_choice(self, old: Choice, carried: bool) -> None:
        self._scene.show_choice(old, carried)
        if old.begun or self.choice.begun:
            self._say(words.selection_text(self.choice))
            self.choiceChanged.emit(self.choice)
        else:
            self._say(words.queue_text(self.choice.board, self._entry.queue))

    def _focus(self, square: int) -> None:
        access.report_focus(self, square)

    def _say(self, text: str) -> None:
        access.report_changes(self)
        if self.isVisible():
            access.announce(text, self)
