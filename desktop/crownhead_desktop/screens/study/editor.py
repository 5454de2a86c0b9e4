"""Sets a position up piece by piece, and says why it cannot be if it cannot."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from crownhead.i18n import mark, tr
from crownhead.notation import FenError, fen_text, parse_setup
from crownhead.rules import (
    Color,
    Duty,
    History,
    Piece,
    Position,
    Rules,
    Setup,
    SetupError,
    color_name,
    mask_of,
    termination_text,
)
from crownhead.rules.pattern import Pattern
from crownhead_desktop.app.panels.house_rules import RulesChooser, RuleSets
from crownhead_desktop.ui.board import Marks, Tone, announce, piece_pixmap
from crownhead_desktop.ui.look import Look
from crownhead_desktop.ui.presenter import BoardPresenter
from crownhead_desktop.ui.theme import colors, paint_icon
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Label,
    Message,
    MessageCard,
    Segmented,
    column,
    field,
    one_of,
    row,
    scrolling,
    set_tip,
)

_TOOLS = {
    Piece(Color.BLACK): mark("Black man"),
    Piece(Color.BLACK, king=True): mark("Black king"),
    Piece(Color.WHITE): mark("White man"),
    Piece(Color.WHITE, king=True): mark("White king"),
    None: mark("Take a piece off"),
}
_TOOL_SIZE = 42


class _ToolButton(Button):
    def __init__(self, look: Look, piece: Piece | None) -> None:
        super().__init__("")
        self._look, self._piece = look, piece
        self.setAccessibleName(tr(_TOOLS[piece]))
        set_tip(self, self.accessibleName())
        self.setStyleSheet(f"QPushButton {{ min-height: {_TOOL_SIZE + 6}px; }}")

    def paintEvent(self, event: QPaintEvent, /) -> None:
        super().paintEvent(event)
        rect = QRectF(0, 0, _TOOL_SIZE, _TOOL_SIZE)
        rect.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            if self._piece:
                ratio, theme = self.devicePixelRatioF(), self._look.board.theme
                painter.drawPixmap(
                    rect.topLeft(), piece_pixmap(self._piece, _TOOL_SIZE, ratio, theme)
                )
            else:
                paint_icon(painter, "trash", rect.adjusted(10, 10, -10, -10), colors().text)


class PositionEditor(QWidget):
    finished = Signal(object)
    """The Position, or None if the user gave up."""
    searched = Signal(object)
    """A Pattern to look for in the library."""

    def __init__(self, look: Look, rule_sets: RuleSets, presenter: BoardPresenter) -> None:
        super().__init__()
        self._presenter = presenter
        self.rules = Position.start().rules
        self._setup = Position.start().setup()
        self._position: Position | None = None

        self.tools = {piece: _ToolButton(look, piece) for piece in _TOOLS}
        self._group = one_of(self, self.tools.values())
        self.clear = Button(tr("Clear the board"), lambda: self._set(Setup({}, self._setup.turn)))
        self.reset = Button(
            tr("Usual start"), lambda: self._set(Position.start(self.rules).setup())
        )
        self.turn = Segmented({color: color_name(color) for color in Color})
        self.turn.changed.connect(self._set_turn)
        self.variant = RulesChooser(rule_sets)
        self.variant.changed.connect(self.set_rules)
        self.house_rules = Button(tr("House rules…"))
        self.fen = QLineEdit()
        self.fen.textEdited.connect(self._read_fen)
        self.fen.returnPressed.connect(self._finish)
        self.find_pieces = Button(tr("These pieces"), lambda: self._search(counts_only=False))
        set_tip(self.find_pieces, tr("On these squares, whatever else is on the board"))
        self.find_material = Button(tr("This material"), lambda: self._search(counts_only=True))
        set_tip(self.find_material, tr("Just as many men and kings, anywhere"))
        self.message = MessageCard()
        self.cancel = Button(tr("Cancel"), lambda: self.finished.emit(None))
        self.cancel.press_on("Esc")
        self.done = Button(tr("Study this position"), self._finish, "primary")

        form = column(
            field(tr("Pick a piece, then click squares"), row(*self.tools.values())),
            row(self.clear, self.reset),
            field(tr("To move"), self.turn),
            field(tr("Rules"), row((self.variant, 1), self.house_rules)),
            field(tr("FEN"), self.fen),
            field(tr("Find games with"), row(self.find_pieces, self.find_material)),
            STRETCH,
            spacing=10,
        )
        card = Card(column(Label(tr("Set up a position"), "title"), (scrolling(form), 1)), 16)
        self.setLayout(column((card, 1), self.message, row((self.cancel, 1), (self.done, 2))))

    def open(self, position: Position) -> None:
        self.rules, self._setup = position.rules, position.setup()
        self.set_rules(position.rules)

    def set_rules(self, rules: Rules) -> None:
        """Pieces that the user has placed stay, if the new board has the same squares."""
        setup = self._setup
        untouched = setup == Position.start(self.rules).setup()
        if untouched or rules.board.squares != self.rules.board.squares:
            setup = Position.start(rules).setup()
        if rules.duty is not Duty.HUFFING:
            setup = replace(setup, huffable=frozenset())
        if not rules.longest_streak:
            setup = replace(setup, streaks=())
        self.rules = rules
        self.variant.show_rules(rules)
        self._set(setup)

    def place(self, square: int) -> None:
        """Put the chosen piece there, or take it off if it is there already."""
        pieces, piece = dict(self._setup.pieces), list(_TOOLS)[self._group.checkedId()]
        if pieces.pop(square, None) != piece and piece:
            pieces[square] = piece
        self._set(Setup(pieces, self._setup.turn))
        what = tr(_TOOLS[piece]) if square in pieces else tr("Empty")
        announce(f"{self.rules.board.name(square)}: {what}", self._presenter.board)

    def _search(self, counts_only: bool) -> None:
        self.searched.emit(Pattern.of(self._presenter.board.position, counts_only))

    def _set_turn(self, turn: Color) -> None:
        if turn is not self._setup.turn:
            self._set(Setup(self._setup.pieces, turn))

    def _read_fen(self, text: str) -> None:
        try:
            self._set(parse_setup(text, self.rules.board, self.rules.first), typed=True)
        except FenError as error:
            self._judge(None, Message(tr("That is not a FEN"), str(error), "bad"))

    def _set(self, setup: Setup, typed: bool = False) -> None:
        self._setup = setup
        pieces, board = setup.pieces, self.rules.board
        black, white = (mask_of(s for s in pieces if pieces[s].color is c) for c in Color)
        kings = mask_of(square for square in pieces if pieces[square].king)
        # Unchecked, as the board has to show impossible set-ups too.
        huffable = mask_of(setup.huffable)
        shown = Position(self.rules, setup.turn, black, white, kings, huffable, setup.streaks)
        uncrowned = [s for s, p in pieces.items() if not p.king and board.is_crowning(s, p.color)]
        self._presenter.show(
            History(shown), marks=Marks(squares=dict.fromkeys(uncrowned, Tone.BAD))
        )
        self.turn.set_value(setup.turn)
        if not typed:
            self.fen.setText(fen_text(shown))
            self.fen.setCursorPosition(0)
        self._judge(*_verdict(setup, self.rules))

    def _judge(self, position: Position | None, message: Message) -> None:
        self._position = position
        self.done.setEnabled(position is not None)
        self.message.show_message(message)

    def _finish(self) -> None:
        if self._position:
            self.finished.emit(self._position)


def _verdict(setup: Setup, rules: Rules) -> tuple[Position | None, Message]:
    if not setup.pieces:
        return None, Message(tr("The board is empty"), tr("Each side needs at least one piece."))
    try:
        position = setup.position(rules)
    except SetupError as error:
        return None, Message(tr("This position cannot arise"), str(error), "bad")
    for color in Color:
        if not position.count(color):
            heading = tr("{color} has no pieces", color=color_name(color))
            return None, Message(heading, tr("Each side needs at least one piece."))
    if outcome := History(position).outcome():
        return position, Message(tr("The game is already over"), termination_text(outcome))
    counts = tr(
        "Black has {black}, White has {white}. {color} is to move.",
        black=position.count(Color.BLACK),
        white=position.count(Color.WHITE),
        color=color_name(position.turn),
    )
    return position, Message(tr("Ready to study"), counts, "good")
