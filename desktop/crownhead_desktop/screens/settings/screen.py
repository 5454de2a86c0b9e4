"""Every setting on one card, beside a board that shows each change at once."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Slot
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap

from crownhead.i18n import mark, tr
from crownhead.notation import parse_fen
from crownhead.rules import Color, Move, Piece
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.language import languages
from crownhead_desktop.app.screen import Screen
from crownhead_desktop.ui.board import BOARD_THEMES, piece_pixmap
from crownhead_desktop.ui.sounds import Sound
from crownhead_desktop.ui.widgets import (
    STRETCH,
    BoardPage,
    Card,
    Dropdown,
    Label,
    Segmented,
    Toggle,
    column,
    field,
    row,
    scrolling,
    set_tip,
)
from crownhead_desktop.ui.widgets.sandbox import Sandbox

# Men and kings of both sides, a last move, and a forced double jump that ends in a crowning.
_PREVIEW = "W:W17,21,22,24,26,28,29,32,K4:B1,2,3,6,7,12,13,15,K5"
_LAST_MOVE = Move((22, 18))

_WINDOWS = {
    "system": mark("As the system"),
    "light": mark("Light"),
    "dark": mark("Dark"),
    "contrast": mark("High contrast"),
}
_TEXT_SIZES = {"normal": mark("Usual"), "large": mark("Large"), "largest": mark("Largest")}
_SWITCHES = {
    "square_numbers": (mark("Square numbers"), mark("Name the squares on the board.")),
    "sound": (mark("Sound"), mark("Quiet sounds for moves, crownings, low time and the end.")),
    "reduced_motion": (mark("Reduced motion"), mark("Pieces appear on their squares at once.")),
    "queue_moves": (
        mark("Queue moves in timed games"),
        mark("Enter your next move while your opponent is thinking."),
    ),
    "remarks": (
        mark("Remarks by the bots"),
        mark("Now and then your opponent says something kind."),
    ),
    "read_aloud": (mark("Read lessons aloud"), mark("Where this computer has a voice.")),
}
_SWATCH = 22


class SettingsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sandbox = Sandbox(context.look)
        self.sandbox.set_up(parse_fen(_PREVIEW), tr("Try a move to see and hear it."), _LAST_MOVE)
        themes = {key: theme.title for key, theme in BOARD_THEMES.items()}
        self.pickers: dict[str, Segmented | Dropdown] = {
            "board_theme": (boards := Segmented(themes, columns=2)),
            "window_theme": Segmented({k: tr(text) for k, text in _WINDOWS.items()}, columns=2),
            "text_size": Segmented({key: tr(text) for key, text in _TEXT_SIZES.items()}),
            "language": Dropdown(languages()),
        }
        self.switches = {name: Toggle(tr(text)) for name, (text, _) in _SWITCHES.items()}
        for key, button in boards.buttons.items():
            button.setIcon(_swatch(key))
            button.setIconSize(QSize(_SWATCH + 4, _SWATCH))
        self._show_settings()
        for name, picker in self.pickers.items():
            picker.changed.connect(partial(setattr, context.settings, name))
        for name, switch in self.switches.items():
            set_tip(switch, tr(_SWITCHES[name][1]))
            switch.toggled.connect(partial(setattr, context.settings, name))
        self.switches["sound"].clicked.connect(lambda: context.look.sounds.play(Sound.MOVE))
        context.settings.changed.connect(self._show_settings)

        form = column(
            Label(tr("Settings"), "title"),
            field(tr("Board and pieces"), boards),
            field(tr("Window"), self.pickers["window_theme"]),
            field(tr("Text size"), self.pickers["text_size"]),
            column(*self.switches.values(), spacing=1),
            field(tr("Language"), self.pickers["language"]),
            STRETCH,
            spacing=10,
        )
        panel = column((Card(column(scrolling(form)), margin=16), 1), self.sandbox, spacing=10)
        self.setLayout(row(BoardPage(self.sandbox.board, panel)))

    @Slot()
    def _show_settings(self) -> None:
        """The menus change settings too."""
        for name, picker in self.pickers.items():
            picker.set_value(getattr(self.context.settings, name))
        for name, switch in self.switches.items():
            switch.setChecked(getattr(self.context.settings, name))


def _swatch(key: str) -> QIcon:
    """A corner of that board with a piece on it, and a gap before the button's text."""
    icon, square = QIcon(), QPainterPath()
    square.addRoundedRect(QRectF(0, 0, _SWATCH, _SWATCH), 4, 4)
    for ratio in (1, 2, 3):
        pixmap = QPixmap(QSize(_SWATCH + 4, _SWATCH) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(square, QColor(BOARD_THEMES[key].dark))
            painter.drawPixmap(QPointF(), piece_pixmap(Piece(Color.BLACK), _SWATCH, ratio, key))
        icon.addPixmap(pixmap)
    return icon
