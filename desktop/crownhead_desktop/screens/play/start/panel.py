"""The first thing that is seen: who is playing, against whom, and four other things to do."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, Signal

from crownhead.engine import Level, level_name
from crownhead.engine.bots import Bot
from crownhead.game import SeatedGame
from crownhead.i18n import tr
from crownhead.play.words import bot_text, own_scale_text, rated_text, rating_text
from crownhead.rules import Color, rules_title
from crownhead.rules.prepared import family
from crownhead.store import StoreError
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.panels.house_rules import RuleSets
from crownhead_desktop.app.panels.players.strip import PlayerStrip
from crownhead_desktop.app.requests import ResumeGame, StartLessons, TodaysPuzzle
from crownhead_desktop.screens.play.names import seat_name
from crownhead_desktop.screens.play.plan import Plan
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    ElidedLabel,
    IconButton,
    Label,
    Portrait,
    StarRow,
    Tile,
    column,
    restyle,
    row,
    set_tip,
)

_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


class StartPanel(Card):
    levelChosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(margin=14)
        self._context = context
        self._unfinished = ""
        go = context.navigation.go
        self.players = PlayerStrip(context.store)
        self.back = IconButton("close", tr("Back to the game"))
        self.back.press_on("Esc")
        self.resume = Tile("resume", "", lambda: go(ResumeGame(self._unfinished)))
        self.portrait = Portrait("nobody", 64, most=150)
        self.name = ElidedLabel(role="title")
        self.stars = StarRow(20)
        self.manner = Label(role="muted", wrap=True)
        self.ratings = ElidedLabel(role="caption")
        self.play = Button("", role="primary")
        self.terms = Label(role="note", wrap=True)
        self.levels = {
            level: Button(level_name(level), partial(self.levelChosen.emit, level.value), "segment")
            for level in _LEVELS
        }
        self.ladder = Button(tr("All opponents"), role="link")
        self.options = Button(tr("More options"), role="link")
        self.two_players = Tile("two", tr("Two players"))
        self.friend = Tile("friend", tr("A friend"))
        self.puzzle = Tile("puzzle", tr("Today's puzzle"), lambda: go(TodaysPuzzle()))
        self.learn = Tile("star", tr("Learn to play"), lambda: go(StartLessons()))

        restyle(self.play, "tall", True)
        set_tip(self.ratings, own_scale_text())
        set_tip(self.friend, tr("Play someone at another computer on this network."))
        self.terms.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        for button in self.levels.values():
            button.setCheckable(True)
        about = column(
            STRETCH, self.name, self.stars, self.manner, self.ratings, STRETCH, spacing=3
        )
        top = row((self.players, 1), self.back, spacing=0)
        top.setAlignment(self.back, Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(
                top,
                self.resume,
                (row((self.portrait, 2), (about, 3), spacing=12), 1),
                self.play,
                self.terms,
                row(*self.levels.values()),
                row(self.ladder, STRETCH, self.options),
                row((self.two_players, 1), (self.friend, 1)),
                row((self.puzzle, 1), (self.learn, 1)),
                spacing=6,
            )
        )

    def show_plan(self, plan: Plan, bot: Bot) -> None:
        context, rules = self._context, plan.rules
        achievements = context.achievements
        self.players.show_players(context.player.id)
        self._show_unfinished()
        self.portrait.show_portrait(bot.portrait)
        self.name.setText(bot.name)
        self.stars.set_won(achievements.stars()[bot])
        self.manner.setText(bot_text(bot))
        ratings = tr("Rating {rating}", rating=bot.rating)
        if achievements.is_rated(family(rules)):
            own = rating_text(achievements.rating(family(rules)))
            ratings += " · " + tr("you {rating}", rating=own)
        self.ratings.setText(ratings)
        self.play.setText(tr("Play {name}", name=bot.name))
        for level, button in self.levels.items():
            button.setChecked(bot.level is level)
        terms = [RuleSets(context.settings).name_of(rules) or rules_title(rules)]
        terms += [plan.time_control.text()] if plan.time_control else []
        why = plan.why_unrated(context.player.seat(), (), context.settings.coach_is_on)
        self.terms.setText(f"{' · '.join(terms)}\n{rated_text(why)}")
        self.terms.set_tone("")

    def warn(self, text: str) -> None:
        """Show a refusal, until the next change."""
        self.terms.setText(text)
        self.terms.set_tone("bad")

    def _show_unfinished(self) -> None:
        player = self._context.player.id
        seated: SeatedGame | None = None
        with suppress(StoreError):
            seated = self._context.store.games.left_unfinished(player)
        self.resume.setVisible(seated is not None)
        if seated:
            self._unfinished = seated.key
            other = next((c for c in Color if seated.seats[c].player != player), Color.WHITE)
            self.resume.setText(tr("Continue against {name}", name=seat_name(seated, other)))
