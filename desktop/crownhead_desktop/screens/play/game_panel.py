"""The panel beside a game: players, moves, status and buttons."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtWidgets import QWidget

from crownhead.game import SeatKind, Unrated
from crownhead.game.openings import opening_text
from crownhead.i18n import tr
from crownhead.play.words import rated_text
from crownhead.rules import Color, rules_title
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.panels.house_rules import RuleSets
from crownhead_desktop.screens.play.coach_toggles import CoachToggles
from crownhead_desktop.screens.play.game_controls import GameControls
from crownhead_desktop.screens.play.game_on_board import GameOnBoard
from crownhead_desktop.screens.play.result import Rewards
from crownhead_desktop.screens.play.seat_card import SeatCard
from crownhead_desktop.ui.board import BoardView
from crownhead_desktop.ui.cursor import GameCursor
from crownhead_desktop.ui.sounds import Sound
from crownhead_desktop.ui.theme import keep_scaled
from crownhead_desktop.ui.widgets import (
    Button,
    Card,
    ElidedLabel,
    IconButton,
    Label,
    MessageCard,
    MoveList,
    column,
    row,
    set_tip,
)
from crownhead_desktop.ui.widgets.clock import LOW_TIME

_TICK_MS = 100


class GamePanel(QWidget):
    rulesWanted = Signal()
    newGameWanted = Signal()

    _on_board: GameOnBoard
    _controls: GameControls

    def __init__(self, context: Context, board: BoardView, cursor: GameCursor) -> None:
        super().__init__()
        self._settings = settings = context.settings
        self._look = context.look
        self._board = board
        self._short_of_time = False
        self.extra: QWidget | None = None
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)

        self.far, self.near = SeatCard(context), SeatCard(context)
        self.terms = ElidedLabel(role="caption")
        self.rules = Button(tr("Rules"), self.rulesWanted.emit, "link")
        self.coach = Button(tr("Coach"), role="link")
        self.coach_toggles = CoachToggles(settings)
        self.flip = IconButton("flip", tr("Flip the board"), board.flip)
        self.pause = IconButton("pause", tr("Pause"), lambda: self._controls.toggle_pause())
        self.another = Button(tr("New game"), self.newGameWanted.emit, "link")
        self.moves = MoveList(cursor, self.flip, self.pause, self.another)
        self.rewards = Rewards(context.store)
        self.rewards.play_on.clicked.connect(lambda: self._controls.take_back())
        self.status = MessageCard(self.rewards)
        self.opening = ElidedLabel(role="caption")
        self.rated = Label(role="caption")
        self.hint = Button(tr("Hint"), lambda: self._controls.hint(), "segment")
        self.take_back = Button(tr("Take back"), lambda: self._controls.take_back(), "segment")
        self.draw = Button(tr("Offer draw"), lambda: self._controls.offer_draw(), "segment")
        self.resign = Button(tr("Resign"), lambda: self._controls.resign(), "segment")
        self.new_game = Button(tr("New game"), self.newGameWanted.emit)

        self.coach_toggles.hide()
        self.coach.clicked.connect(
            lambda: self.coach_toggles.setVisible(self.coach_toggles.isHidden())
        )
        keep_scaled(self.status.setMinimumHeight, 108)
        header = row((self.terms, 1), self.rated, self.coach, self.rules, spacing=8)
        self._record = column(header, self.opening, self.coach_toggles, (self.moves, 1), spacing=2)
        record = Card(self._record, margin=12)
        buttons = row(self.hint, self.take_back, self.draw, self.resign, self.new_game)
        self.setLayout(column(self.far, (record, 1), self.status, buttons, self.near, spacing=10))
        board.bottomChanged.connect(self._show_seats)

    def lead_from_board(self) -> None:
        """Let Tab go from the board to what is being asked, and then to the game's buttons."""
        buttons = (self.hint, self.take_back, self.draw, self.resign, self.new_game)
        for first, second in pairwise((self._board, *self.status.places, *buttons)):
            self.setTabOrder(first, second)

    def open(self, on_board: GameOnBoard, controls: GameControls) -> None:
        self._on_board, self._controls = on_board, controls
        self._short_of_time = False
        control, rules = on_board.seated.time_control, on_board.seated.game.rules
        rule_sets = RuleSets(self._settings)
        rule_sets.note_play(rules)
        self.coach_toggles.follow_goal(rules.giveaway)
        title = rule_sets.name_of(rules) or rules_title(rules)
        self.terms.setText(f"{title} · {control.text()}" if control else title)
        set_tip(self.terms, self.terms.text())
        by_seat = any(seat.coached for seat in on_board.seated.seats.values())
        self.coach.setVisible(controls.local and not (on_board.seated.tournament or by_seat))
        self.coach_toggles.hide()
        self.set_extra(None)
        on_board.changed.connect(self._show)
        self._show()

    def set_extra(self, widget: QWidget | None) -> None:
        """Show something under the moves for this game only, such as a chat."""
        if self.extra:
            self.extra.hide()
            self.extra.deleteLater()
        self.extra = widget
        if widget:
            self._record.addWidget(widget)

    @Slot()
    def _show(self) -> None:
        on_board, controls = self._on_board, self._controls
        controller, over = on_board.controller, on_board.seated.game.outcome is not None
        focused = self.window().focusWidget()
        self.status.show_message(controls.message())
        if self.status.buttons:  # a question needs the room
            self.coach_toggles.hide()
        self.hint.setText(on_board.coach.hint_label)
        self.hint.set_unavailable(on_board.coach.why_no_hint)
        self.take_back.set_unavailable(controls.why_no_take_back())
        self._show_stakes()
        self.opening.say(opening_text(controller.history))
        for button in (self.hint, self.draw, self.resign):
            button.setVisible(not over)
        self.new_game.setVisible(over)
        self.another.setVisible(not over)
        self.pause.setVisible(controls.can_pause())
        self.pause.set_icon(
            *(("resume", tr("Resume")) if controller.paused else ("pause", tr("Pause")))
        )
        self._show_seats()
        if focused is not self.window().focusWidget():  # its button has gone
            self._board.setFocus()
        if controller.clock and controller.clock.running:
            self._ticker.start()
        else:
            self._ticker.stop()

    def _show_stakes(self) -> None:
        """Whether the game is rated, and at its end what it has won."""
        seated, controls = self._on_board.seated, self._controls
        why, over = seated.why_unrated(), seated.game.outcome is not None
        rated = tr("Unrated") if why else tr("Rated")
        self.rated.say("" if over or why is Unrated.STRANGER else rated)
        set_tip(self.rated, rated_text(why))
        for button in (self.hint, self.take_back):
            if not (why or over or button.toolTip()):
                set_tip(button, tr("This makes the game unrated."))
        self.rewards.setVisible(over and controls.local and not self._on_board.browsing)
        if not self.rewards.isHidden():
            self.rewards.show_game(seated, controls.may_play_on())

    def _seats(self) -> dict[Color, SeatCard]:
        return {self._board.bottom: self.near, self._board.bottom.other: self.far}

    @Slot()
    def _show_seats(self) -> None:
        if hasattr(self, "_on_board"):
            for color, card in self._seats().items():
                card.show_seat(self._on_board.controller, color)

    @Slot()
    def _tick(self) -> None:
        controller = self._on_board.controller
        for color, card in self._seats().items():
            card.show_clock(controller, color)
        clock = controller.clock
        if clock and clock.running in controller.seated.colors(SeatKind.HUMAN):
            short = min(map(clock.left, controller.seated.colors(SeatKind.HUMAN))) < LOW_TIME
            if short and not self._short_of_time:
                self._look.sounds.play(Sound.LOW_TIME)
            self._short_of_time = short
