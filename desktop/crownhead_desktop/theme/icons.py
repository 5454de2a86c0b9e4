"""Line icons on a 24-unit grid, drawn in any colour at any size."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

# Strokes are parted by "|". Each is a line through x,y points, or "o x,y radius" for a circle.
ICONS = {
    "play": "o 12,12 9|o 12,12 4.5",
    "learn": "2,9 12,4 22,9 12,14 2,9|6,11.5 6,17 12,20 18,17 18,11.5",
    "study": "o 10.5,10.5 7|15.5,15.5 21,21",
    "games": "4,4 4,20|9,4 9,20|14,5 20,19.5",
    "settings": "3,7 6,7|o 9,7 3|12,7 21,7|3,17 12,17|o 15,17 3|18,17 21,17",
    "help": "o 12,12 9.5|9,9.5 10,7.6 12,7 14,7.6 15,9.5 14,11.2 12,12.5 12,13.5|12,17 12,17.1",
    "first": "12,6 6,12 12,18|19,6 13,12 19,18",
    "previous": "15,6 9,12 15,18",
    "next": "9,6 15,12 9,18",
    "last": "5,6 11,12 5,18|12,6 18,12 12,18",
    "up": "6,15 12,9 18,15",
    "down": "6,9 12,15 18,9",
    "flip": "8,20 8,4|4,8 8,4 12,8|16,4 16,20|12,16 16,20 20,16",
    "pause": "9,6 9,18|15,6 15,18",
    "resume": "8,5 19,12 8,19 8,5",
    "close": "6,6 18,18|18,6 6,18",
    "check": "5,13 10,18 19,7",
    "plus": "12,5 12,19|5,12 19,12",
    "minus": "5,12 19,12",
    "copy": "9,9 20,9 20,20 9,20 9,9|5,15 4,15 4,4 15,4 15,5",
    "trash": "4,7 20,7|9,7 9,4 15,4 15,7|6,7 7,20 17,20 18,7",
    "undo": "9,4 4,9 9,14|4,9 15,9 18.5,10.5 20,14 18.5,17.5 15,19 10,19",
    "redo": "15,4 20,9 15,14|20,9 9,9 5.5,10.5 4,14 5.5,17.5 9,19 14,19",
    "edit": "4,20 5,15 16,4 20,8 9,19 4,20",
    "lock": "5,11 19,11 19,21 5,21 5,11|8,11 8,6.5 10,4 14,4 16,6.5 16,11",
}


def paint_icon(painter: QPainter, name: str, rect: QRectF, color: str) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / 24, rect.height() / 24)
    pen = QPen(QColor(color), 2.1)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for stroke in ICONS[name].split("|"):
        match stroke.split():
            case ["o", centre, radius]:
                painter.drawEllipse(_point(centre), float(radius), float(radius))
            case points:
                painter.drawPolyline([_point(point) for point in points])
    painter.restore()


def _point(text: str) -> QPointF:
    x, y = text.split(",")
    return QPointF(float(x), float(y))
