"""Setting a game up: the panels of choices, beside the position that they lead to."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from crownhead.engine.bots import Bot
from crownhead.game import Unrated
from crownhead.rules import Move, Rules
from crownhead.rules.prepared import family
from crownhead.store import Player
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.panels.house_rules import HouseRulesPanel, RuleSets
from crownhead_desktop.app.requests import ChoosePlayer
from crownhead_desktop.screens.play.new_game import NewGamePanel
from crownhead_desktop.screens.play.plan import Opponent, Plan
from crownhead_desktop.screens.play.start import LadderPanel, SeatsPanel, StartPanel
from crownhead_desktop.ui.presenter import BoardPresenter
from crownhead_desktop.ui.widgets import BoardPage


class SetupPage(BoardPage):
    """The form holds the plan. The start, the ladder and the seats each edit a part of it."""

    started = Signal(object, object)
    """The Plan, and the first Move if the game was begun by making it on this board."""
    panelChanged = Signal(object)

    def __init__(self, context: Context) -> None:
        presenter, panels = BoardPresenter(context.look), QStackedWidget()
        super().__init__(presenter.board, panels)
        self._rule_sets = RuleSets(context.settings)
        self.presenter, self.board = presenter, presenter.board
        self.start = StartPanel(context)
        self.form = NewGamePanel(Plan.from_stored(context.settings.new_game), self._rule_sets)
        self._context = context
        self._panels = panels
        self._owner = context.player.id
        for panel in (self.start, self.form):
            panels.addWidget(panel)

        start, form = self.start, self.form
        start.players.picked.connect(self._switch_to)
        start.players.moreWanted.connect(lambda: context.navigation.go(ChoosePlayer()))
        start.levelChosen.connect(self.choose_level)
        start.play.clicked.connect(lambda: self._start())
        start.ladder.clicked.connect(lambda: self.show_panel(self.ladder))
        start.options.clicked.connect(lambda: self._show_form_for(Opponent.COMPUTER))
        start.friend.clicked.connect(lambda: self._show_form_for(Opponent.NETWORK))
        start.two_players.clicked.connect(self._show_seats)
        form.planChanged.connect(self._plan_changed)
        form.started.connect(lambda: self._begin(form.plan, None))
        form.houseRulesWanted.connect(self._show_house_rules)
        form.seatsWanted.connect(self._show_seats)
        form.playerWanted.connect(lambda: context.navigation.go(ChoosePlayer()))
        form.dismissed.connect(self.show_start)
        context.player.changed.connect(self._follow_player)
        presenter.moved.connect(self._start)
        presenter.refused.connect(self._warn)
        self.show_start()

    @cached_property
    def house_rules(self) -> HouseRulesPanel:
        panel = HouseRulesPanel(self._rule_sets)
        panel.edited.connect(self._rules_edited)
        panel.done.connect(self.show_form)
        self._panels.addWidget(panel)
        return panel

    @cached_property
    def ladder(self) -> LadderPanel:
        panel = LadderPanel()
        panel.chosen.connect(self.choose_level)
        panel.chosen.connect(self.show_start)
        panel.left.connect(self.show_start)
        self._panels.addWidget(panel)
        return panel

    @cached_property
    def seats(self) -> SeatsPanel:
        panel = SeatsPanel()
        panel.edited.connect(self.form.set_plan)
        panel.play.clicked.connect(lambda: self._start())
        panel.options.clicked.connect(self.show_form)
        panel.back.clicked.connect(self.show_start)
        self._panels.addWidget(panel)
        return panel

    @property
    def panel(self) -> QWidget | None:
        return self._panels.currentWidget()

    def show_panel(self, panel: QWidget) -> None:
        if self._panels.indexOf(panel) < 0:
            self._panels.addWidget(panel)
        self._panels.setCurrentWidget(panel)
        self.panelChanged.emit(panel)
        self._show()

    @Slot()
    def show_start(self) -> None:
        self.show_panel(self.start)
        self.board.setFocus()

    @Slot()
    def show_form(self) -> None:
        self.show_panel(self.form)

    @Slot(str)
    def choose_level(self, level: str) -> None:
        """Whoever chooses the next bot on the ladder goes on climbing it."""
        climbing = level == self._bot(replace(self.form.plan, level="")).id
        self.form.edit(level="" if climbing else level)

    def play(self, bot: Bot) -> None:
        self.choose_level(bot.id)
        self.show_start()
        self._start()

    def showEvent(self, event: QShowEvent, /) -> None:
        """Games may have been finished or deleted meanwhile."""
        if not event.spontaneous() and self.panel is self.start:
            self._show()

    def _plan(self) -> Plan:
        """The one that the panel in view stands for."""
        plan = self.form.plan
        simple = isinstance(self.panel, StartPanel | LadderPanel)
        return replace(plan.against(Opponent.COMPUTER), position=None) if simple else plan

    def _bot(self, plan: Plan) -> Bot:
        return self._context.achievements.opponent(plan.level, family(plan.start.rules))

    def _switch_to(self, player: Player) -> None:
        if player.has_pin and player.id != self._context.player.id:
            self._show()
            self._context.navigation.go(ChoosePlayer(player))
        else:
            self._context.player.choose(player.id)

    @Slot()
    def _follow_player(self) -> None:
        context, plan = self._context, self.form.plan
        if self._owner != context.player.id:
            self._owner = context.player.id
            plan = replace(Plan.from_stored(context.settings.new_game), position=plan.position)
        self.form.set_plan(plan)

    def _show_form_for(self, opponent: Opponent) -> None:
        self.form.set_plan(self._plan().against(opponent))
        self.show_form()

    @Slot()
    def _show_seats(self) -> None:
        self.form.set_plan(self._plan().against(Opponent.SAME_SCREEN))
        self.show_panel(self.seats)

    def _show_house_rules(self) -> None:
        plan = self.form.plan
        self.house_rules.open(plan.rules, plan.people)
        self.show_panel(self.house_rules)

    def _rules_edited(self, rules: Rules) -> None:
        self.form.set_plan(self.form.plan.under(rules))

    def _plan_changed(self) -> None:
        self._context.settings.new_game = self.form.plan.stored()
        self._show()

    @Slot(str)
    def _warn(self, reason: str) -> None:
        if isinstance(panel := self.panel, StartPanel | SeatsPanel | NewGamePanel):
            panel.warn(reason)

    def _show(self) -> None:
        """Whoever would move first may simply do so, without pressing Play."""
        plan, panel, player = self._plan(), self.panel, self._context.player
        bot = self._bot(plan)
        self.form.show_player(player.seat().name, bot, self._why_unrated(self.form.plan))
        if isinstance(panel, StartPanel):
            panel.show_plan(plan, bot)
        elif isinstance(panel, LadderPanel):
            panel.show_ladder(plan.level or bot.id, self._context.achievements.stars())
        elif isinstance(panel, SeatsPanel):
            pictures = {seat.name: player.picture(seat) for seat in player.company()}
            panel.show_plan(plan, player.seat().name, pictures, self._why_unrated(plan))
        ready = isinstance(panel, StartPanel | SeatsPanel | NewGamePanel) and not plan.ballot
        mine = plan.opponent is not Opponent.NETWORK and plan.color is plan.start.turn
        self.presenter.set_up(plan.start, plan.near, movable=ready and mine)

    def _why_unrated(self, plan: Plan) -> Unrated | None:
        player, settings = self._context.player, self._context.settings
        return plan.why_unrated(player.seat(), player.company(), settings.coach_is_on)

    def _start(self, move: Move | None = None) -> None:
        self._begin(self._plan(), move)

    def _begin(self, plan: Plan, move: Move | None) -> None:
        self._rule_sets.note_use(plan.rules)
        self.form.edit(position=None)
        if plan.opponent is not Opponent.NETWORK:  # which may yet ask who is playing
            self._context.player.welcome()
        plan = replace(plan, level=self._bot(plan).id)
        self.started.emit(plan.settled(self._context.rng), move)
