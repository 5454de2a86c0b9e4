"""The choices that make a tournament's plan."""

import time

from msgspec.structs import replace
from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QLineEdit, QWidget

from crownhead.engine.bots import BOTS
from crownhead.game import TimeControl
from crownhead.game.ballots import check_ballot
from crownhead.game.tournament import MAX_ROUNDS, MAX_TITLE, System, TournamentPlan
from crownhead.game.tournament.words import system_title
from crownhead.i18n import mark, tr
from crownhead.play.words import bot_title
from crownhead.rules import Rules, RulesError, parse_rules, rules_code
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.panels.house_rules import RulesChooser, RuleSets
from crownhead_desktop.ui.widgets import Dropdown, Label, Stepper, Toggle, column, field, row

_CLOCKS = [(3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (30, 0), (60, 30)]
"""Minutes each, and seconds a move."""
_SYSTEMS = {
    System.SWISS: mark("Players with like scores meet, and nobody meets twice. Good for many."),
    System.ROUND_ROBIN: mark("Everyone plays everyone once."),
    System.DOUBLE_ROUND_ROBIN: mark("Everyone plays everyone twice, once with each colour."),
}


class TournamentForm(QWidget):
    changed = Signal()

    _plan: TournamentPlan

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._showing = False
        self.title = QLineEdit(maxLength=MAX_TITLE, placeholderText=tr("Tournament"))
        self.system = Dropdown({system: system_title(system) for system in System})
        self.rounds = Stepper(tr("Rounds"), 1, MAX_ROUNDS, 5)
        self.about = Label(role="note", wrap=True)
        # A handicap belongs to a person, and colours change from round to round.
        self.rules = RulesChooser(RuleSets(context.settings), lambda each: not _has_handicap(each))
        self.clock = Dropdown(clock_choices())
        self.ballot = Toggle(tr("Three-move ballot, with both colours"))
        self._bots = _bot_names()
        self.bot = Dropdown(
            {"": tr("Somebody has a bye")}
            | {id: tr("{name} takes the empty seat", name=name) for id, name in self._bots.items()}
        )
        self._rounds = field(tr("Rounds"), self.rounds)
        self.setLayout(
            column(
                field(tr("Title"), self.title),
                column(
                    row((field(tr("Pairing"), self.system), 3), (self._rounds, 2)),
                    self.about,
                    spacing=4,
                ),
                row((field(tr("Rules"), self.rules), 3), (field(tr("Clock"), self.clock), 2)),
                self.ballot,
                field(tr("With an odd number of players"), self.bot),
                spacing=10,
            )
        )
        for control in (self.system, self.rounds, self.rules, self.clock, self.bot):
            control.changed.connect(self._edited)
        self.title.textEdited.connect(self._edited)
        self.ballot.toggled.connect(self._edited)
        self.set_plan(self.fresh_plan())

    def fresh_plan(self) -> TournamentPlan:
        """The usual choices, with today's date and lots of its own."""
        seed = self._context.rng.getrandbits(32)
        return TournamentPlan(seed=seed, date=time.strftime("%Y.%m.%d"))

    def renew_lots(self) -> None:
        """For another tournament with the same choices."""
        fresh = self.fresh_plan()
        self._plan = replace(self._plan, seed=fresh.seed, date=fresh.date)

    def plan(self) -> TournamentPlan:
        return replace(
            self._plan,
            title=" ".join(self.title.text().split()),
            system=self.system.value(),
            rounds=self.rounds.value(),
            rules=rules_code(self.rules.value()),
            time_control=self.clock.value(),
            ballot=self.ballot.isChecked() and _suits_ballot(self.rules.value()),
            bot=self.bot.value(),
            bot_name=self._bots.get(self.bot.value(), ""),
        )

    def set_plan(self, plan: TournamentPlan) -> None:
        self._plan, self._showing, rules = plan, True, parse_rules(plan.rules)
        self.rules.show_rules(rules)
        self.title.setText(plan.title)
        self.system.set_value(plan.system)
        self.rounds.set_value(plan.rounds)
        self.clock.set_value(plan.time_control)
        self.ballot.setChecked(plan.ballot)
        self.bot.set_value(plan.bot)
        self._edited()
        self._showing = False

    @Slot()
    def _edited(self) -> None:
        self._rounds.setVisible(self.system.value() is System.SWISS)
        self.about.setText(tr(_SYSTEMS[self.system.value()]))
        self.ballot.setVisible(_suits_ballot(self.rules.value()))
        if not self._showing:
            self.changed.emit()


def clock_choices(also: TimeControl | None = None) -> dict[TimeControl | None, str]:
    clocks = [TimeControl(60 * minutes, seconds) for minutes, seconds in _CLOCKS]
    return {each: each.text() if each else tr("None") for each in (None, *clocks, also)}


def _bot_names() -> dict[str, str]:
    return {bot.id: bot_title(bot) for bot in BOTS}


def _has_handicap(rules: Rules) -> bool:
    return bool(rules.black_handicap or rules.white_handicap)


def _suits_ballot(rules: Rules) -> bool:
    try:
        check_ballot(rules)
    except RulesError:
        return False
    return True
