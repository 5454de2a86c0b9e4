"""What lies under the pieces: the board, its numbers and its tinted squares."""

import random
from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QGraphicsSimpleTextItem

from crownhead_desktop.ui.board.art import pen, tint
from crownhead_desktop.ui.board.grid import LIGHT, Grid
from crownhead_desktop.ui.board.layer import Layer, ZOrder, bold
from crownhead_desktop.ui.board.themes import KEYLINE, BoardTheme

_SMALLEST_BOARD = 20
_SMALLEST_NUMBERED_CELL = 38


class Squares:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._board, self._tints = Layer(scene), Layer(scene)
        self._numbers: dict[int, QGraphicsSimpleTextItem] = {}

    def lay_out(self, grid: Grid, theme: BoardTheme, numbers: bool) -> None:
        self._grid, self._theme = grid, theme
        self._board.clear()
        self._numbers = {}
        if grid.width < _SMALLEST_BOARD:  # not laid out yet
            return
        self._board.pixmap(board_pixmap(grid, theme), grid.frame.center(), ZOrder.BOARD)
        if numbers and grid.cell >= _SMALLEST_NUMBERED_CELL:
            font, inset = bold(max(9, grid.cell * 0.125)), QPointF(0.045, 0.02) * grid.cell
            for square in grid.board.squares:
                corner = grid.rect(square).topLeft() + inset
                self._numbers[square] = self._board.text(
                    grid.board.name(square), font, theme.ink, corner, ZOrder.NUMBERS
                )

    def has_number_at(self, point: QPointF) -> bool:
        number = self._numbers.get(self._grid.square_at(point) or LIGHT)
        return number is not None and number.sceneBoundingRect().adjusted(0, 0, 6, 2).contains(
            point
        )

    def tint(self, colors: Mapping[int, str]) -> None:
        self._tints.clear()
        outline = self._grid.outline()
        for square, color in colors.items():
            shape = QPainterPath()
            shape.addRect(self._grid.rect(square))
            self._tints.path(shape.intersected(outline), ZOrder.TINTS, QColor(color))
        for square, number in self._numbers.items():
            pale = colors.get(square) == self._theme.last_move
            number.setBrush(QColor(KEYLINE if pale else self._theme.ink))


def board_pixmap(grid: Grid, theme: BoardTheme) -> QPixmap:
    size, cell = grid.board.size, round(grid.cell * grid.ratio)
    pixmap = QPixmap(size * cell, size * cell)
    pixmap.fill(Qt.GlobalColor.transparent)
    tiles = {
        dark: [_tile(cell, color, theme.grain, seed, across=dark) for seed in range(3)]
        for dark, color in ((True, theme.dark), (False, theme.light))
    }
    rng = random.Random(0)
    with QPainter(pixmap) as painter:
        for column in range(size):
            for row in range(size):
                tile = rng.choice(tiles[grid.square_in(column, row) is not None])
                painter.drawPixmap(column * cell, row * cell, tile)
        if grid.board.every_square:  # such a board is of one colour, with lines
            line, color = max(1, cell // 36), tint(theme.light, 0.6)
            for edge in range(cell - line // 2, size * cell - line, cell):
                painter.fillRect(edge, 0, line, size * cell, color)
                painter.fillRect(0, edge, size * cell, line, color)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(grid.ratio, grid.ratio)
        painter.translate(-grid.frame.topLeft())
        corners = grid.outline()
        corners.addRect(grid.frame.adjusted(-1, -1, 1, 1))
        # The edge keeps light squares apart from a light window.
        painter.strokePath(grid.outline(), pen(tint(theme.dark, 0.55), 2))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(corners, QColor("black"))
    pixmap.setDevicePixelRatio(grid.ratio)
    return pixmap


def _tile(cell: int, color: str, grain: bool, seed: int, *, across: bool) -> QPixmap:
    """One square. As on an inlaid board, the grain of the two woods runs crosswise."""
    tile = QPixmap(cell, cell)
    tile.fill(QColor(color))
    rng = random.Random(seed)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for _ in range(36 if grain else 0):
            at, width = rng.random() * cell, rng.choice((0.008, 0.012, 0.02, 0.07)) * cell
            streak = QRectF(0, at, cell, width) if across else QRectF(at, 0, width, cell)
            shade = QColor(color).darker(rng.randint(97, 106) if across else rng.randint(99, 102))
            painter.fillRect(streak, shade)
    return tile
