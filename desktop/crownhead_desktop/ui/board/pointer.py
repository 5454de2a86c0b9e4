"""Mouse and touch. One press, move and release serve both clicking and dragging."""

from PySide6.QtCore import QLineF, QPointF, Qt

from crownhead.rules import Move
from crownhead_desktop.ui.board.entry import MoveInput
from crownhead_desktop.ui.board.grid import LIGHT
from crownhead_desktop.ui.board.scene import BoardScene

# In squares.
_DRAG_START = 0.12
_REACH = 0.95
"""How far from the middle of a destination a drop on a light square still counts."""
_MARGIN = 0.15
"""How much nearer it must be than any other, for the aim to be beyond doubt."""


class Pointer:
    def __init__(self, entry: MoveInput, scene: BoardScene) -> None:
        self._entry, self._scene = entry, scene
        self._pressed_at: QPointF | None = None
        """Where the piece in hand was taken hold of."""
        self._held = LIGHT
        self._was_selected = self._may_stop = False
        self._refused = False
        self._dragging = False
        self._trail: list[int] = []
        entry.refused.connect(self._note_refusal)

    def press(self, point: QPointF, *, double: bool = False) -> None:
        """A click puts a selected piece back, but not one that doubles or starts a second try."""
        entry = self._entry
        keep, self._refused = double or self._refused, False
        self.release_hold()
        if entry.open:
            self._scene.timeline.finish()
        if (square := self._aim(point)) is None:
            entry.put_back()
            return
        self._was_selected = entry.path == (square,) and not keep
        # Whether the jump stops here, or is dragged on, shows only when the piece is let go.
        self._may_stop = entry.path[-1:] == (square,) and entry.choice.stop is not None
        if not self._may_stop:
            entry.click(square)
        if entry.path[-1:] == (square,):
            self._pressed_at, self._held, self._trail = point, entry.path[0], []

    def move(self, point: QPointF) -> Qt.CursorShape:
        entry, scene = self._entry, self._scene
        square = self._aim(point)
        if self._pressed_at is not None and entry.path[:1] != (self._held,):
            self.release_hold()  # the position changed under the hand
        if self._pressed_at is not None:
            far = QLineF(self._pressed_at, point).length() > scene.grid.cell * _DRAG_START
            if far and not self._dragging:
                self._dragging = True
                scene.timeline.finish()
            if self._dragging:
                scene.carry(self._held, self._on_board(point))
                if square and self._trail[-1:] != [square]:
                    self._trail.append(square)
        self.aim_at(square if square in entry.choice.targets else None)
        if self._pressed_at is not None:
            return Qt.CursorShape.ClosedHandCursor
        if scene.aim or square in entry.choice.huffable:
            return Qt.CursorShape.PointingHandCursor
        lifts = square and entry.can_lift(square)
        return Qt.CursorShape.OpenHandCursor if lifts else Qt.CursorShape.ArrowCursor

    def release(self, point: QPointF) -> None:
        self.move(point)
        if self._pressed_at is None:
            return
        entry, scene, dragged = self._entry, self._scene, self._dragging
        self._pressed_at, self._dragging = None, False
        carried, square = scene.let_go(), self._aim(point)
        path, position = entry.path, entry.choice.position
        if square == path[-1] and (circle := self._traced_circle()):
            entry.apply(circle, carried=True)
        elif square == path[-1] and self._was_selected:
            entry.put_back()
        elif self._may_stop and not dragged:
            entry.click(path[-1])
        elif dragged and square is not None and square != path[-1]:
            entry.drop(square)
        if carried and entry.choice.position == position:
            scene.glide_home(*carried)

    def aim_at(self, square: int | None) -> None:
        if square != self._scene.aim:
            self._scene.aim = square
            self._scene.redraw_hints()

    def release_hold(self) -> None:
        """Let go of the piece without moving it."""
        self._pressed_at, self._dragging = None, False
        if self._scene.let_go():
            self._scene.redraw()

    def _note_refusal(self, *_: object) -> None:
        self._refused = True

    def _aim(self, point: QPointF) -> int | None:
        """The square that is meant: a near miss on a light square counts for its neighbour."""
        grid, entry = self._scene.grid, self._entry
        square = grid.square_at(point)
        if square or not entry.path:
            return square
        near = grid.board.squares if entry.waiting else entry.choice.targets | {entry.path[-1]}
        distances = sorted(
            (QLineF(point, grid.center(target)).length() / grid.cell, target) for target in near
        )
        nearest, target = distances[0]
        rival = distances[1][0] if len(distances) > 1 else float("inf")
        return target if nearest < _REACH and rival - nearest > _MARGIN else square

    def _on_board(self, point: QPointF) -> QPointF:
        frame = self._scene.grid.frame
        return QPointF(
            min(max(point.x(), frame.left()), frame.right()),
            min(max(point.y(), frame.top()), frame.bottom()),
        )

    def _traced_circle(self) -> Move | None:
        """The circular jump along whose every landing the piece was just dragged, if any."""
        choice = self._entry.choice
        if len(choice.path) != 1:
            return None

        def traced(move: Move) -> bool:
            trail = iter(self._trail)
            return all(any(s in stop for s in trail) for stop in move.stops(choice.rules)[1:])

        circles = choice.outcomes(m for m in choice.moves if m.end == m.start and traced(m))
        return circles[0] if len(circles) == 1 else None
