"""The pieces, and how they slide, hop, fall and are crowned."""

from collections.abc import Callable, Sequence
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from crownhead.rules import Move, Piece, Position
from crownhead_desktop.ui.board.art import RADIUS, circle, pen, piece_pixmap
from crownhead_desktop.ui.board.choice import Choice
from crownhead_desktop.ui.board.grid import Grid
from crownhead_desktop.ui.board.layer import Layer, ZOrder, set_centered
from crownhead_desktop.ui.board.themes import BoardTheme
from crownhead_desktop.ui.board.timeline import AnimationStep, Script
from crownhead_desktop.ui.sounds import Sound

# Milliseconds.
_STEP, _HOP, _PER_SQUARE, _REST, _FALL, _CROWNING = 170, 230, 40, 70, 220, 460

_TAKEN_OPACITY = 0.4
_LEFT_BEHIND = 0.3
_LIFTED = 1.14


def _ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class Stage:
    def __init__(self, scene: QGraphicsScene, sound: Callable[[Sound], None]) -> None:
        self._layer, self._sound = Layer(scene), sound
        self.sprites: dict[int, QGraphicsPixmapItem] = {}
        """Each piece, under the square on which it began the move."""

    def lay_out(self, grid: Grid, theme: BoardTheme) -> None:
        self._grid, self._theme = grid, theme

    def show(self, position: Position) -> None:
        self._layer.clear()
        self._pieces, self._lifts = position.pieces(), position.rules.lifts_at_once
        self.sprites = {square: self._add(piece, square) for square, piece in self._pieces.items()}

    def pose(self, choice: Choice) -> None:
        """Show a move as far as it has been entered."""
        self.show(choice.position)
        for square in choice.jumped:
            self.sprites[square].setOpacity(0 if self._lifts else _TAKEN_OPACITY)
        if choice.huff is not None:
            self.sprites[choice.huff].setOpacity(_TAKEN_OPACITY / 2)
        if choice.path:
            self.sprites[choice.path[0]].setPos(self._grid.center(choice.path[-1]))

    def carry(self, square: int, point: QPointF) -> None:
        """Hold the piece from that square in the air."""
        if (sprite := self.sprites.get(square)) is None:
            return
        if sprite.zValue() != ZOrder.MOVING:
            grid = self._grid
            self._layer.pixmap(sprite.pixmap(), sprite.pos(), ZOrder.PIECES).setOpacity(
                _LEFT_BEHIND
            )
            lifted = piece_pixmap(
                self._pieces[square], grid.cell * _LIFTED, grid.ratio, self._theme
            )
            set_centered(sprite, lifted)
            sprite.setZValue(ZOrder.MOVING)
        sprite.setPos(point)

    def glide(self, square: int, source: QPointF) -> Script:
        """Bring a piece from where it was let go to where it belongs."""
        sprite = self.sprites[square]
        yield from self._travel(sprite, source, sprite.pos(), _STEP * 0.7, rise=0)

    def hop(self, start: int, landings: Sequence[int], victims: Sequence[int]) -> Script:
        """Move the piece from `start` on from wherever it stands, dimming what it jumps."""
        sprite = self.sprites[start]
        for index, landing in enumerate(landings):
            if index and not self._lifts:
                yield AnimationStep(_REST)
            source, target = sprite.pos(), self._grid.center(landing)
            squares = QLineF(source, target).length() / self._grid.cell
            time = (_HOP if victims else _STEP) + _PER_SQUARE * squares
            yield from self._travel(sprite, source, target, time, rise=1 if victims else 0.25)
            if victims:
                self.sprites[victims[index]].setOpacity(_TAKEN_OPACITY)
            self._sound(Sound.CAPTURE if victims else Sound.MOVE)
            if victims and self._lifts:
                yield self._fall([victims[index]], 2 * _REST)

    def play(self, before: Position, move: Move, hops_done: int = 0) -> Script:
        """The rest of a move whose first hops are already shown."""
        if move.huff is not None:
            if self.sprites[move.huff].opacity() == 1:
                self._sound(Sound.CAPTURE)
                yield self._fall([move.huff], 2 * _FALL)
            self.sprites[move.huff].hide()
        if move.route:
            yield from self.hop(move.start, move.route[hops_done + 1 :], move.captures[hops_done:])
        if standing := [square for square in move.captures if self.sprites[square].opacity()]:
            yield self._fall(standing, _FALL)
        if before.crowns(move):
            yield from self._crown(move, Piece(before.turn, king=True))
        yield AnimationStep(_REST)

    def land(self, move: Move) -> None:
        """Put a carried piece down on the last square of its move."""
        self.sprites[move.start].setPos(self._grid.center(move.end))
        self._sound(Sound.CAPTURE if move.captures else Sound.MOVE)

    def _add(self, piece: Piece, square: int) -> QGraphicsPixmapItem:
        pixmap = piece_pixmap(piece, self._grid.cell, self._grid.ratio, self._theme)
        sprite = self._layer.pixmap(pixmap, self._grid.center(square), ZOrder.PIECES)
        sprite.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        return sprite

    def _travel(
        self,
        sprite: QGraphicsPixmapItem,
        source: QPointF,
        target: QPointF,
        time: float,
        rise: float,
    ) -> Script:
        def draw(progress: float) -> None:
            along = _ease(progress)
            height = rise * 4 * along * (1 - along)
            lift = QPointF(0, height * self._grid.cell * 0.2)
            sprite.setPos(source + (target - source) * along - lift)
            sprite.setScale(1 + 0.24 * height)

        sprite.setZValue(ZOrder.MOVING)
        draw(0)
        yield AnimationStep(time, draw)
        sprite.setZValue(ZOrder.PIECES)

    def _fall(self, squares: Sequence[int], time: float) -> AnimationStep:
        fading = [(self.sprites[square], self.sprites[square].opacity()) for square in squares]

        def draw(progress: float) -> None:
            for sprite, opacity in fading:
                sprite.setOpacity(opacity * (1 - progress**2))
                sprite.setScale(1 - 0.55 * _ease(progress))

        return AnimationStep(time, draw)

    def _crown(self, move: Move, piece: Piece) -> Script:
        """The second piece comes down on the first, and a ring of gold spreads from it."""
        cell, center = self._grid.cell, self._grid.center(move.end)
        king = self._add(piece, move.end)
        king.setZValue(ZOrder.MOVING)
        gold = pen("#ffd45e", cell * 0.06)
        ring = self._layer.path(circle(QPointF(), cell * RADIUS), ZOrder.GLOWS, line=gold)
        ring.setPos(center)

        def draw(progress: float) -> None:
            down = sin(min(1.0, 2 * progress) * pi / 2)
            spread = max(0.0, 2 * progress - 1)
            king.setOpacity(down)
            king.setScale(1 + 0.6 * (1 - down))
            king.setPos(center - QPointF(0, cell * 0.3 * (1 - down)))
            ring.setScale(1 + 0.9 * spread)
            ring.setOpacity(1 - spread if spread else 0)

        draw(0)
        self._sound(Sound.CROWN)
        yield AnimationStep(_CROWNING, draw)
