"""The shape of most screens: the board as large as the window allows, and a panel beside it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from crownhead_desktop.widgets.layout import holder

_NARROWEST_PANEL = 344
_WIDEST_PANEL = 440


class BoardPage(QWidget):
    """Places its two children itself, because no stock layout keeps one of them square."""

    def __init__(self, board: QWidget, panel: QWidget | QLayout) -> None:
        super().__init__()
        self._board = board
        self._panel = holder(panel) if isinstance(panel, QLayout) else panel
        self._board.setParent(self)
        self._panel.setParent(self)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        margin = 24 if self.height() >= 720 else 14
        width, height = self.width() - 3 * margin, self.height() - 2 * margin
        side = max(0, min(height, width - _NARROWEST_PANEL))
        panel = min(_WIDEST_PANEL, width - side)
        left = margin + (width - side - panel) // 2
        self._board.setGeometry(left, margin + (height - side) // 2, side, side)
        self._panel.setGeometry(left + side + margin, margin, panel, height)
