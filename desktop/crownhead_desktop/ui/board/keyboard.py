"""Play without a mouse: a cursor on the squares that are played, or a typed move."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from crownhead.i18n import tr
from crownhead_desktop.ui.board.choice import Choice, Refused
from crownhead_desktop.ui.board.entry import MoveInput
from crownhead_desktop.ui.board.scene import BoardScene

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_PRESS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_COMMAND = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_SQUARE = re.compile(r"[a-j]?[0-9]+|[a-j]")
_LONGEST_TEXT = 64
_LONGEST_LINE = 1000
_NEXT_MOVE = re.compile(r"[-x:]\w+[ ,]+\w|\.")


class Keyboard:
    def __init__(
        self,
        entry: MoveInput,
        scene: BoardScene,
        *,
        press: Callable[[int], None],
        focus: Callable[[int], None],
        say: Callable[[str], None],
    ) -> None:
        self._entry, self._scene = entry, scene
        self._press, self._focus, self._say = press, focus, say
        self._last: int | None = None
        self._text = ""
        self.take_line: Callable[[str], None] | None = None

    def claims(self, event: QKeyEvent) -> bool:
        """Whether a key is the board's even if the window has a shortcut on it.

        Until the cursor is shown, arrows are left for browsing through the game.
        """
        key = event.key()
        if event.modifiers() & _COMMAND:
            return False
        if key == Qt.Key.Key_Escape:
            return bool(self._text or self._entry.begun or self._scene.cursor)
        if key == Qt.Key.Key_Backspace:
            return bool(self._text)
        if key in _ARROWS or key in _PRESS:
            return bool(self._scene.cursor or self._text or self._entry.path)
        return self._types(event.text().lower())

    def key(self, event: QKeyEvent) -> bool:
        """Act on a key; False if it means nothing here."""
        key, character = event.key(), event.text().lower()
        if event.modifiers() & _COMMAND:
            return False
        if not (self.claims(event) or key in _ARROWS or key in _PRESS):
            return False
        if self._entry.open:
            self._scene.timeline.finish()
        if key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_Backspace:
            self._type(self._text[:-1])
        elif self._types(character):
            self._type(
                (self._text + character)[: _LONGEST_LINE if self.take_line else _LONGEST_TEXT]
            )
        elif key in _PRESS and self._text:
            self._enter_text()
        elif self._scene.cursor is None:
            self.show_cursor()
        elif key in _PRESS:
            self._press(self._scene.cursor)
        else:
            self._step(self._scene.cursor, *_ARROWS[key])
        return True

    def show_cursor(self, square: int | None = None) -> None:
        self._scene.cursor = self._last = square or self._likely_square()
        self._scene.redraw_hints()
        self._focus(self._last)

    def put_away(self) -> None:
        if self._scene.cursor or self._text:
            self._scene.cursor = None
            self._type("")

    def _likely_square(self) -> int:
        grid, entry = self._scene.grid, self._entry
        if entry.path:
            return entry.path[-1]
        if self._last in grid.board.squares and not self._scene.must_jump:
            return self._last or 1
        return min(entry.choice.starts or grid.board.squares, key=grid.place)

    def _step(self, square: int, across: int, down: int) -> None:
        """On dark squares, up and down zigzag within a pair of columns: each undoes the other."""
        grid = self._scene.grid
        column, row = grid.place(square)
        if grid.board.every_square:
            self.show_cursor(grid.square_in(column + across, row + down) or square)
            return
        pair, row = 2 * (column // 2 + across), row + down
        self.show_cursor(grid.square_in(pair, row) or grid.square_in(pair + 1, row) or square)

    def _escape(self) -> None:
        if self._text:
            self._type("")
        elif self._entry.begun:
            self._entry.cancel()
        else:
            self.put_away()

    def _types(self, character: str) -> bool:
        choice = self._entry.choice
        if len(character) != 1 or not self._entry.open:
            return False
        files = "abcdefghij"[: choice.board.size] if choice.board.algebraic else ""
        signs = "-x:/ " if self._text else "x" if choice.huffable else ""
        signs += ".," if self._text and self.take_line else ""
        return character in "0123456789" + files + signs

    def _type(self, text: str, note: str = "") -> None:
        self._text = text
        note = note or tr("Enter plays · Esc cancels")
        self._scene.typed = (text[-_LONGEST_TEXT:], note) if text else None
        self._scene.redraw_hints()

    def _enter_text(self) -> None:
        entry, text = self._entry, self._text
        if self.take_line and _NEXT_MOVE.search(text):
            self._type("")
            self.take_line(text)
            return
        squares = []
        for name in _SQUARE.findall(text) or [text]:
            if (square := entry.choice.board.square_named(name)) is None:
                problem = tr("This board has no square {square}.", square=name[:8])
                self._type(text, problem)
                self._say(problem)
                return
            squares.append(square)
        self._type("")
        if len(squares) == 1:
            self._press(squares[0])
        elif entry.waiting:
            entry.cancel()
            entry.click(squares[0])
            entry.click(squares[-1])
        else:
            self._enter_move(squares, huffs=text.startswith("x"))

    def _enter_move(self, squares: list[int], *, huffs: bool) -> None:
        entry, choice = self._entry, self._entry.choice
        if huffs:
            huff = squares.pop(0)
            huffed = choice.cleared().click(huff) if huff in choice.huffable else None
            if not isinstance(huffed, Choice):
                entry.apply(huffed or Refused(tuple(squares), huff))
                return
            choice = huffed
        elif len(choice.path) > 1 and squares[0] == choice.path[-1] != choice.path[0]:
            squares[:1] = choice.path
        entry.apply(choice.put_back())
        entry.apply(choice.spell(squares))
