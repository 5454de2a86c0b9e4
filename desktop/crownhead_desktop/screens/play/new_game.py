"""The panel in which a game is set up."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from crownhead.engine import COMPILED, Level, level_name
from crownhead.engine.bots import BOTS, Bot
from crownhead.game import TimeControl, Unrated
from crownhead.game.ballots import BY_LOT
from crownhead.i18n import tr
from crownhead.play.words import bot_title, not_compiled_text, rated_text
from crownhead.rules import Color, color_name
from crownhead_desktop.app.panels.house_rules import RulesChooser, RuleSets
from crownhead_desktop.app.panels.house_rules.ballot import BallotChoice
from crownhead_desktop.app.panels.house_rules.handicap import summary_for
from crownhead_desktop.screens.play.name_boxes import NameBoxes
from crownhead_desktop.screens.play.plan import Opponent, Plan
from crownhead_desktop.ui.theme import scaled
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Dropdown,
    ElidedLabel,
    IconButton,
    Label,
    Segmented,
    Stepper,
    Toggle,
    column,
    field,
    holder,
    portrait_icon,
    restyle,
    row,
    scrolling,
    set_tip,
)

_STANDARD = TimeControl()
_OTHER = "other"
_NAME_WIDTH = 90


class NewGamePanel(Card):
    """Edits a Plan. Every control writes into `plan`, and `_show` brings all of them in line."""

    planChanged = Signal()
    started = Signal()
    joinWanted = Signal()
    houseRulesWanted = Signal()
    playerWanted = Signal()
    seatsWanted = Signal()
    dismissed = Signal()

    def __init__(self, plan: Plan, rule_sets: RuleSets) -> None:
        super().__init__(margin=16)
        self.plan = plan
        self._showing = False

        self.back = IconButton("close", tr("Back"), self.dismissed.emit)
        self.back.press_on("Esc")
        self.player = Button("", self.playerWanted.emit, "link")
        self.seats = Button(tr("Help for each player…"), self.seatsWanted.emit, "link")
        self.evens_out = Toggle(tr("Even out the next game"))
        set_tip(self.evens_out, tr("The winner then starts with a man fewer."))
        self.rated = Label(role="note", wrap=True)
        self.opponent = Segmented(
            {
                Opponent.COMPUTER: tr("Computer"),
                Opponent.SAME_SCREEN: tr("Same screen"),
                Opponent.NETWORK: tr("Network"),
            }
        )
        levels = {bot.id: f"{bot_title(bot)} · {bot.rating}" for bot in BOTS}
        self.level = Dropdown(levels | {Level.ADAPTIVE.value: level_name(Level.ADAPTIVE)})
        for index, portrait in enumerate([*(bot.portrait for bot in BOTS), "scales"]):
            self.level.setItemIcon(index, portrait_icon(portrait))
        self.level.setIconSize(QSize(30, 24))
        self.level.setAccessibleName(tr("Level"))
        self._names = NameBoxes(self)
        self.names = self._names.boxes
        self.turn_board = Toggle(tr("Turn the board after each move"))
        self.color = Segmented(
            {**{color: color_name(color) for color in Color}, None: tr("Chance")}
        )
        self.clock = Segmented(
            {None: tr("None"), _STANDARD: _STANDARD.text(), _OTHER: tr("Other…")}
        )
        self.minutes = Stepper(tr("Minutes each"), 1, 180, 10)
        self.increment = Stepper(tr("Seconds a move"), 0, 180, 5)
        self.rules = RulesChooser(rule_sets)
        self.house_rules = Button(
            tr("House rules and handicap…"), self.houseRulesWanted.emit, "link"
        )
        self.ballot = BallotChoice()
        self.usual_start = Button(
            tr("Use the usual start"), lambda: self.edit(position=None), "link"
        )
        self.summary = Label(role="muted", wrap=True)
        self.play = Button("", self.started.emit, "primary")
        restyle(self.play, "tall", True)  # as the usual window has it
        self.join = Button(tr("Join a friend's game"), self.joinWanted.emit)

        self.who_plays = ElidedLabel(role="caption")
        self.slow = Label(role="caption", wrap=True)
        self._level_field = field(
            tr("Level"), column(self.level, self.slow, self.evens_out, spacing=4)
        )
        self.slow.say("" if COMPILED else not_compiled_text())
        self._people = field(
            tr("Names"), column(row(*self.names), self.turn_board, self.seats, spacing=4)
        )
        self._other_clock = holder(
            row(
                field(tr("Minutes each"), self.minutes), field(tr("Seconds a move"), self.increment)
            )
        )
        rules_caption = row(
            Label(tr("Rules"), "caption"), STRETCH, self.house_rules, self.usual_start
        )
        self._form = column(
            field(tr("Opponent"), self.opponent),
            self._level_field,
            self._people,
            column(self.who_plays, self.color, spacing=5),
            field(tr("Clock"), self.clock),
            self._other_clock,
            column(rules_caption, self.rules, self.ballot, 4, self.summary, spacing=2),
            STRETCH,
            self.rated,
        )
        self._buttons = column(self.play, self.join)
        title = row(Label(tr("New game"), "title"), STRETCH, self.player, self.back)
        self.setLayout(column(title, (scrolling(self._form), 1), self._buttons, spacing=6))
        self._connect()
        self._show()

    def edit(self, **changes: Any) -> None:
        self.set_plan(replace(self.plan, **changes))

    def set_plan(self, plan: Plan) -> None:
        if not self._showing:
            self.plan = plan
            self._show()
            self.planChanged.emit()

    def show_player(self, name: str, bot: Bot, why_unrated: Unrated | None) -> None:
        """What depends on who is playing. No name is the guest."""
        shown = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        self.player.setText(shown or tr("Guest"))
        set_tip(self.player, tr("Choose who is playing"))
        self._showing = True
        self._names.show_plan(self.plan, name)
        self.level.set_value(Level.ADAPTIVE if self.plan.level == Level.ADAPTIVE else bot.id)
        self.rated.say("" if self.plan.opponent is Opponent.NETWORK else rated_text(why_unrated))
        self._showing = False

    def warn(self, text: str) -> None:
        """Show a refusal where the rules are summed up, until the next change."""
        self.summary.setText(text)
        self.summary.set_tone("bad")

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        roomy = self.height() >= scaled(700)
        self._form.setSpacing(14 if roomy else 5)
        self._form.setContentsMargins(0, 8 if roomy else 0, 0, 0)
        restyle(self.play, "tall", roomy)
        direction = QBoxLayout.Direction
        self._buttons.setDirection(direction.TopToBottom if roomy else direction.RightToLeft)

    def _connect(self) -> None:
        self.opponent.changed.connect(lambda value: self.set_plan(self.plan.against(value)))
        self.level.changed.connect(lambda value: self.edit(level=value))
        self.evens_out.toggled.connect(lambda on: self.edit(evens_out=on))
        self.color.changed.connect(lambda value: self.edit(color=value))
        self.turn_board.toggled.connect(lambda on: self.edit(turn_board=on))
        self.rules.changed.connect(lambda rules: self.set_plan(self.plan.under(rules)))
        self.ballot.changed.connect(lambda ballot: self.edit(ballot=ballot))
        for control in (self.clock, self.minutes, self.increment):
            control.changed.connect(self._clock_edited)
        self._names.edited.connect(self.set_plan)
        self._names.entered.connect(self.started)

    def _clock_edited(self) -> None:
        control = self.clock.value()
        if control == _OTHER:
            control = TimeControl(60 * self.minutes.value(), self.increment.value())
        self.edit(time_control=control)

    def _show(self) -> None:
        plan, self._showing = self.plan, True
        self.opponent.set_value(plan.opponent)
        self.evens_out.setChecked(plan.evens_out)
        self.evens_out.setVisible(not plan.rules.giveaway)
        self.color.set_value(plan.color)
        self.turn_board.setChecked(plan.turn_board)
        first = plan.names[0] if plan.opponent is Opponent.SAME_SCREEN else ""
        self.who_plays.setText(tr("{name} plays", name=first) if first else tr("You play"))
        self.color.setAccessibleName(self.who_plays.text())
        control = plan.time_control
        if control and (control != _STANDARD or self.clock.value() == _OTHER):
            self.clock.set_value(_OTHER)
            self.minutes.set_value(round(control.seconds / 60))
            self.increment.set_value(round(control.increment))
        else:
            self.clock.set_value(control)
        self._show_rules()
        self._level_field.setVisible(plan.opponent is Opponent.COMPUTER)
        self._people.setVisible(plan.opponent is Opponent.SAME_SCREEN)
        self._other_clock.setVisible(self.clock.value() == _OTHER)
        self.play.setText(
            tr("Invite a friend") if plan.opponent is Opponent.NETWORK else tr("Play")
        )
        self._showing = False

    def _show_rules(self) -> None:
        plan = self.plan
        rules = plan.position.rules if plan.position else plan.rules
        self.rules.show_rules(rules)
        self.ballot.show_ballot(None if plan.position else rules, plan.ballot)
        self.rules.setEnabled(plan.position is None)
        self.house_rules.setVisible(plan.position is None)
        self.usual_start.setVisible(plan.position is not None)
        summary = summary_for(plan.people, rules)
        if plan.position:
            turn = color_name(plan.position.turn)
            summary = tr(
                "The game starts from the position shown, with {color} to move.", color=turn
            )
        elif plan.ballot == BY_LOT:
            summary += " " + tr("The first three moves are drawn by lot.")
        self.summary.setText(summary)
        self.summary.set_tone("")
