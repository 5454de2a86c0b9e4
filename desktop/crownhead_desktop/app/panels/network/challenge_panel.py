"""Choosing the terms on which to challenge someone who is already connected."""

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QStackedWidget

from crownhead.game import Game, TimeControl, ballot_game
from crownhead.game.ballots import has_ballots
from crownhead.i18n import tr
from crownhead.lan import terms_of
from crownhead.rules import AMERICAN, Color, Position, Rules, color_name
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.panels.house_rules import HouseRulesPanel, RulesChooser, RuleSets
from crownhead_desktop.app.panels.house_rules.ballot import BallotChoice
from crownhead_desktop.app.panels.house_rules.handicap import handicapped, summary_for
from crownhead_desktop.app.panels.network.panel import LobbyPanel
from crownhead_desktop.app.panels.tournament.form import clock_choices
from crownhead_desktop.ui.widgets import Button, Dropdown, Label, Segmented, column, field, holder


class ChallengePanel(QStackedWidget):
    """Its `rules` have the challenger's handicap as Black's."""

    chosen = Signal(object)
    """The Terms."""
    left = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._rng, self._rule_sets = context.rng, RuleSets(context.settings)
        self._people = ("", "")
        self.ballot = BallotChoice()
        self.form = LobbyPanel("", tr("Back"))
        self.color = Segmented({**{c: color_name(c) for c in Color}, None: tr("Chance")})
        self.clock = Dropdown(clock_choices())
        self.rules = RulesChooser(self._rule_sets)
        self.rules.show_rules(AMERICAN)
        self.summary = Label(role="muted", wrap=True)
        self.go = Button(tr("Challenge"), self._challenge, "primary")
        self.house = HouseRulesPanel(self._rule_sets)
        self.house_rules = Button(tr("House rules and handicap…"), self._show_house_rules, "link")
        self.terms = holder(
            column(
                field(tr("You play"), self.color),
                field(tr("Clock"), self.clock),
                column(field(tr("Rules"), self.rules), self.house_rules, self.summary, spacing=2),
                self.ballot,
            )
        )
        self.body = column(self.terms)
        self.form.arrange(self.body, self.go)
        self.addWidget(self.form)
        self.addWidget(self.house)
        self.form.left.connect(self.left)
        self.rules.changed.connect(self.set_rules)
        self.house.edited.connect(self.set_rules)
        self.house.done.connect(self._show_form)

    def open(self, name: str) -> None:
        self._people = "", name
        self.form.title.setText(name)
        self.form.tell(None)
        self.set_rules(self.rules.value())
        self._show_form()

    def set_rules(self, rules: Rules) -> None:
        self.ballot.show_ballot(rules, self.ballot.value() if has_ballots(rules) else 0)
        self.rules.show_rules(rules)
        self.summary.setText(summary_for(self._people, rules))

    def set_clock(self, control: TimeControl | None) -> None:
        self.clock.set_options(clock_choices(control), control)

    @Slot()
    def _show_form(self) -> None:
        self.setCurrentWidget(self.form)

    def _show_house_rules(self) -> None:
        self.house.open(self.rules.value(), self._people)
        self.setCurrentWidget(self.house)

    def _challenge(self) -> None:
        color = self.color.value() or self._rng.choice(list(Color))
        rules = handicapped(self.rules.value(), color)
        ballot = self.ballot.value()
        game = ballot_game(rules, self._rng, ballot) if ballot else Game(Position.start(rules))
        self.chosen.emit(terms_of(game, self.clock.value(), color, not self.color.value()))
