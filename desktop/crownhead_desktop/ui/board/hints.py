"""What is drawn round and over the pieces: glows, destinations, routes, arrows and the cursor."""

from collections.abc import Callable, Iterable, Sequence
from itertools import cycle, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainterPath, QPainterPathStroker
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from crownhead.rules import Move, Position
from crownhead_desktop.ui.board import art
from crownhead_desktop.ui.board.art import circle, pen, polyline, tint
from crownhead_desktop.ui.board.choice import Choice
from crownhead_desktop.ui.board.grid import Grid
from crownhead_desktop.ui.board.layer import Layer, ZOrder, bold
from crownhead_desktop.ui.board.marks import Marks, Tone
from crownhead_desktop.ui.board.themes import HUFF, KEYLINE, MAY_JUMP, STAR, BoardTheme

_ROUTE_COLORS = ("#7fd4ff", "#ffd75e", "#ffa3e0", "#a4f29b")
_SIGNS = {Tone.GOOD: "✓", Tone.BAD: "×"}


class Hints(Layer):
    def __init__(self, scene: QGraphicsScene, keep_clear: Callable[[QPointF], bool]) -> None:
        super().__init__(scene)
        self._keep_clear = keep_clear
        self._mover: int | None = None
        """The square of the piece whose routes are shown; they start at its rim."""

    def lay_out(self, grid: Grid, theme: BoardTheme) -> None:
        self._grid, self._theme = grid, theme
        self.clear()

    def last_move(self, move: Move, position: Position, before: Position | None) -> None:
        """Where the piece came from and what it took, for whoever looked away."""
        grid = self._grid
        for square in move.route[:-1]:
            if not position.piece_at(square):
                ring = circle(grid.center(square), grid.cell * 0.1)
                self.path(ring, ZOrder.GLOWS, line=pen(tint(KEYLINE, 0.4), grid.cell * 0.028))
        for square in move.taken:
            if position.piece_at(square):
                continue
            center, arm = grid.center(square), grid.cell * 0.075
            if before and (piece := before.piece_at(square)):
                ghost = art.piece_pixmap(piece, grid.cell * 0.62, grid.ratio, self._theme)
                self.pixmap(ghost, center, ZOrder.GLOWS).setOpacity(0.3)
            cross = polyline((-arm, -arm), (arm, arm))
            cross.addPath(polyline((-arm, arm), (arm, -arm)))
            line = pen(tint(self._theme.ink, 0.8), grid.cell * 0.03)
            self.path(cross.translated(center), ZOrder.GLOWS, line=line)

    def choice(self, choice: Choice, must_jump: frozenset[int], aim: int | None) -> None:
        """`aim` is the square that the pointer or the keyboard's cursor is on."""
        grid = self._grid
        for square in choice.path[-1:] if must_jump and len(choice.path) > 1 else must_jump:
            self.pixmap(art.glow_pixmap(grid.cell, grid.ratio), grid.center(square), ZOrder.GLOWS)
            self._badge(square, "↷", STAR)
        if not (must_jump or choice.path):
            for square in {move.start for move in choice.moves if move.captures}:
                self._ring(square, MAY_JUMP, dashed=True)
                self._badge(square, "↷", MAY_JUMP)
        for square in choice.huffable if choice.huff is None else (choice.huff,):
            self._ring(square, HUFF, dashed=True)
            if square not in choice.targets:  # there a click would move, not put the piece back
                self._badge(square, "−" if choice.huff is None else "+", HUFF)
        self._mover = choice.path[-1] if choice.path else min(must_jump, default=None)
        if choice.routes:
            self._question(choice, aim)
        elif choice.path:
            self._destinations(choice, aim)
        elif must_jump and len(choice.outcomes(choice.moves)) == 1:
            only = choice.moves[0]
            self._route(only.route, self._theme.route)
            self._dots(only.route[1:-1], {only.end} - {only.start}, self._theme.route, None)

    def queued(self, squares: Sequence[int]) -> None:
        self._arrow(squares, Tone.QUIET)

    def marks(self, marks: Marks) -> None:
        known = self._grid.board.squares
        for square, tone in marks.squares.items():
            if square in known:
                self._ring(square, tone.value, dashed=tone is Tone.QUIET)
                if tone in _SIGNS:
                    self._badge(square, _SIGNS[tone], tone.value)
        for square in marks.stars:
            shape = art.star(self._grid.center(square), self._grid.cell * 0.36)
            self.path(shape, ZOrder.GLOWS, QColor(STAR), pen("#fff6d0", self._grid.cell * 0.035))
        for route, tone in marks.arrows:
            if len(route) > 1 and all(square in known for square in route):
                self._arrow(route, tone)

    def cursor(self, square: int) -> None:
        cell = self._grid.cell
        frame, inset = QPainterPath(), cell * 0.02
        rect = self._grid.rect(square).adjusted(inset, inset, -inset, -inset)
        frame.addRoundedRect(rect, cell * 0.08, cell * 0.08)
        self.path(frame, ZOrder.GLOWS, line=pen(KEYLINE, cell * 0.085))
        self.path(frame, ZOrder.GLOWS, line=pen("white", cell * 0.04))

    def typed(self, text: str, note: str) -> None:
        """What has been typed so far, on a plate over the opponent's back row."""
        frame, large, small = self._grid.frame, bold(22), bold(13)
        widths = (QFontMetricsF(f).horizontalAdvance(t) for f, t in ((large, text), (small, note)))
        plate = QRectF(0, 0, max(widths) + 36, 64)
        plate.moveCenter(QPointF(frame.center().x(), frame.top() + 44))
        shape = QPainterPath()
        shape.addRoundedRect(plate, 12, 12)
        self.path(shape, ZOrder.TYPING, QColor(KEYLINE), pen(self._theme.route, 2))
        self.label(text, large, "white", plate.center() - QPointF(0, 10), ZOrder.TYPING)
        self.label(note, small, "#d8d2c6", plate.center() + QPointF(0, 16), ZOrder.TYPING)

    def _destinations(self, choice: Choice, aim: int | None) -> None:
        done, color = len(choice.path), self._theme.route
        aimed = [move for move in choice.moves if move.end == aim and aim in choice.targets]
        legs = {
            leg
            for move in aimed or choice.moves
            if move.captures
            for leg in pairwise((choice.path[-1], *move.route[done:]))
        }
        for leg in {tuple(sorted(leg)) for leg in legs}:
            self._route(leg, color)
        ends = {move.end for move in choice.moves} - {choice.path[-1]}
        on_the_way = {square for _, square in legs} | choice.hops
        self._dots(on_the_way - ends - {choice.path[-1]}, ends, color, aim)

    def _question(self, choice: Choice, aim: int | None) -> None:
        """Each way on from where the routes part, named and in a colour of its own."""
        grid, done = self._grid, len(choice.path)
        ways: dict[int, list[Move]] = {}
        for move in choice.moves:
            ways.setdefault(move.route[done], []).append(move)
        colors = dict(zip(sorted(ways, key=grid.place), cycle(_ROUTE_COLORS), strict=False))
        ends = {move.end for move in choice.moves} - {choice.path[-1]}
        self._dots((), ends - set(ways), "white", None)
        taken = [set(move.captures) for move in choice.moves]
        for square in set.union(*taken) - set.intersection(*taken):
            if aim in ways and all(square in move.captures for move in ways[aim]):
                self._badge(square, "×", colors[aim])
        for index, (square, color) in enumerate(colors.items()):
            # Side by side, so that routes which share a stretch can both be followed.
            shift = QPointF((index - (len(ways) - 1) / 2) * grid.cell * 0.09, 0)
            if aim not in ways or aim == square:
                for move in choice.outcomes(ways[square]):
                    self._route((choice.path[-1], *move.route[done:]), color, shift)
            disc = circle(grid.center(square), grid.cell * (0.29 if aim == square else 0.24))
            self.path(disc, ZOrder.BADGES, QColor(color), pen(KEYLINE, grid.cell * 0.025))
            name, font = grid.board.name(square), bold(grid.cell * 0.24)
            self.label(name, font, KEYLINE, grid.center(square), ZOrder.BADGES)

    def _route(self, squares: Sequence[int], color: str, shift: QPointF | None = None) -> None:
        """Dashes, evenly spaced so that legs which overlap fall on the same spots."""
        grid, dashes = self._grid, QPainterPath()
        for start, end in pairwise(squares):
            leg = QLineF(grid.center(start), grid.center(end))
            count = 6 * round(max(abs(leg.dx()), abs(leg.dy())) / grid.cell)
            first, last = (2 if square == self._mover else 1 for square in (start, end))
            for dash in range(first, count + 1 - last):
                if self._keep_clear(leg.pointAt(dash / count)):
                    continue
                ends = (leg.pointAt((dash + reach) / count) for reach in (-0.19, 0.19))
                dashes.addPath(polyline(*ends))
        shape = QPainterPathStroker(pen(color, grid.cell * 0.075)).createStroke(dashes)
        edge = pen(tint(KEYLINE, 0.55), grid.cell * 0.012)
        item = self.path(shape.translated(shift or QPointF()), ZOrder.ROUTES, QColor(color), edge)
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def _dots(
        self, small: Iterable[int], large: Iterable[int], color: str, aim: int | None
    ) -> None:
        grid = self._grid
        edge = pen(tint(KEYLINE, 0.45), grid.cell * 0.014)
        for squares, radius in ((small, 0.105), (large, 0.165)):
            for square in squares:
                center = grid.center(square)
                if square == aim:
                    halo = circle(center, grid.cell * 0.42)
                    self.path(halo, ZOrder.GLOWS, tint(color, 0.3), pen(color, grid.cell * 0.03))
                self.path(circle(center, grid.cell * radius), ZOrder.ROUTES, QColor(color), edge)

    def _ring(self, square: int, color: str, *, dashed: bool) -> None:
        cell = self._grid.cell
        ring, line = circle(self._grid.center(square), cell * 0.445), pen(color, cell * 0.055)
        if dashed:
            line.setDashPattern([1.9, 1.73])
        self.path(ring, ZOrder.GLOWS, tint(color, 0.22), pen(tint(KEYLINE, 0.5), cell * 0.08))
        self.path(ring, ZOrder.GLOWS, line=line)

    def _badge(self, square: int, sign: str, color: str) -> None:
        grid = self._grid
        badge = art.badge_pixmap(sign, color, grid.cell * 0.34, grid.ratio)
        self.pixmap(badge, grid.center(square) + QPointF(0.32, -0.32) * grid.cell, ZOrder.BADGES)

    def _arrow(self, route: Sequence[int], tone: Tone) -> None:
        cell, points = self._grid.cell, [self._grid.center(square) for square in route]
        first, last = QLineF(*points[:2]), QLineF(points[-1], points[-2])
        if first.isNull() or last.isNull():
            return
        first.setLength(cell * 0.22)
        last.setLength(cell * 0.36)
        neck, across = last.p2(), QPointF(-last.dy(), last.dx()) * 0.62
        line = pen("black", cell * (0.09 if tone is Tone.QUIET else 0.14))
        if tone is Tone.BAD:
            line.setDashPattern([0.6, 1.5])
        shaft = QPainterPathStroker(line).createStroke(polyline(first.p2(), *points[1:-1], neck))
        arrow = shaft.united(polyline(points[-1], neck + across, neck - across, points[-1]))
        for landing in points[1:-1]:  # or a straight double jump would look like one long leap
            knob = QPainterPath()
            knob.addEllipse(landing, cell * 0.17, cell * 0.17)
            arrow = arrow.united(knob)
        edge = pen(tint(KEYLINE, 0.6), cell * 0.016)
        item = self.path(arrow, ZOrder.ROUTES, tint(tone.value, 0.92), edge)
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
