"""What there is to learn, and how far the player has come."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from crownhead.coach import (
    GRADES,
    Habit,
    Puzzle,
    PuzzleTheme,
    grade_name,
    load_lessons,
    load_practice,
    load_puzzles,
    theme_name,
)
from crownhead.coach.habits import REMEDIES
from crownhead.coach.lessons import BASICS
from crownhead.coach.minigames import load_minigames
from crownhead.engine.endgames import Value
from crownhead.i18n import tr, trn
from crownhead.play.words import rating_text
from crownhead.rules import RulesError, parse_rules
from crownhead.rules.describe import variant_title
from crownhead.rules.prepared import PREPARED, taught_as
from crownhead.store.ratings import PUZZLES
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.language import current_language
from crownhead_desktop.screens.learn.minigame import ICONS, TITLES
from crownhead_desktop.screens.learn.own_shelf import OwnShelf
from crownhead_desktop.screens.learn.progress import (
    BOOK,
    DAILY,
    ENDING,
    LAST,
    LESSON,
    MINIGAME,
    PUZZLE,
    LearningProgress,
)
from crownhead_desktop.screens.learn.puzzle import puzzle_for
from crownhead_desktop.screens.learn.trail import Trail, TrailStop
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Dropdown,
    Label,
    Segmented,
    Tile,
    column,
    field,
    row,
    scrolling,
    set_tip,
)


class LearnContents(Card):
    """Each signal carries what was chosen, followed by all that comes after it."""

    minigamesChosen = Signal(object)
    dailyChosen = Signal(object)
    runChosen = Signal(object)
    lessonsChosen = Signal(object)
    puzzlesChosen = Signal(object)
    endingsChosen = Signal(object)
    previewed = Signal(object)
    """The Position with which the main button would start."""

    def __init__(self, context: Context) -> None:
        super().__init__(margin=16)
        self._context = context
        self._progress = LearningProgress(context.store, context.player, context.notices)
        self._minigames = games = load_minigames()
        self.variant = Dropdown({name: variant_title(name) for name in PREPARED})
        self.variant.setAccessibleName(tr("Rules"))
        self._followed = BASICS
        self._start: Callable[[], object] = lambda: None
        self.kind = Segmented(
            {
                MINIGAME: tr("First steps"),
                LESSON: tr("Lessons"),
                PUZZLE: tr("Puzzles"),
                ENDING: tr("Endings"),
                BOOK: tr("My own"),
            },
            columns=2,
        )
        self.tally = Label(role="muted", wrap=True)
        self.minigames = [
            TrailStop(
                ICONS[game.aim],
                tr(TITLES[game.aim]),
                partial(self.minigamesChosen.emit, games[index:]),
            )
            for index, game in enumerate(games)
        ]
        self.daily = Tile("puzzle", "", lambda: self.dailyChosen.emit(self._puzzles))
        self.run = Tile("cup", "", lambda: self.runChosen.emit(self._puzzles))
        set_tip(self.run, tr("Three minutes, and three misses at most."))
        self.grade = Dropdown(
            {0: tr("To suit my rating")} | {grade: grade_name(grade) for grade in GRADES}
        )
        self.theme = Dropdown(
            {None: tr("Every theme")} | {each: theme_name(each) for each in PuzzleTheme}
        )
        self.start = Button("", lambda: self._start(), "primary")

        about = tr(
            "Each puzzle has one winning first move. Review one of your games,"
            " and your own mistakes come back here too."
        )
        filters = column(
            field(tr("Difficulty"), self.grade),
            field(tr("Theme"), self.theme),
            column(self.daily, self.run, spacing=6),
            Label(about, "muted", wrap=True),
            STRETCH,
            spacing=10,
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(scrolling(column(Trail(self.minigames, 4))))
        self._trails = column(STRETCH), column(STRETCH)
        self._laid: list[Trail] = []
        self.own = OwnShelf(self._progress)
        for page in (self._trails[0], filters, self._trails[1], column(self.own)):
            self._pages.addWidget(scrolling(page))
        title = row(Label(tr("Learn"), "title"), (self.variant, 1), spacing=12)
        # The main button stands where a drill has its words, and none of its buttons.
        self.setLayout(
            column(title, self.kind, self.tally, self.start, (self._pages, 1), spacing=10)
        )
        self._lay_trails()
        self.show_next()
        self.variant.changed.connect(self._lay_trails)
        for control in (self.variant, self.kind, self.grade, self.theme):
            control.changed.connect(self.refresh)

    def follow_the_rules(self) -> None:
        """Take up the variant of the player's games, when that has changed."""
        with suppress(RulesError):
            variant = taught_as(
                parse_rules(str(self._context.settings.new_game.get("rules", BASICS)))
            )
            if variant != self._followed:
                self._followed = variant
                self.variant.set_value(variant)

    def practise(self, habit: Habit, variant: str) -> None:
        """Start what helps against it. The basics are taught in one variant, and hold in all."""
        remedy = REMEDIES[habit]
        self.variant.set_value(variant)
        if remedy is None:
            self.kind.set_value(ENDING)
            self.start.click()
        elif isinstance(remedy, PuzzleTheme):
            self.kind.set_value(PUZZLE)
            self.grade.set_value(0)
            self.theme.set_value(remedy)
            if not self.start.isEnabled():
                self.theme.set_value(None)
            self.start.click()
        else:
            self.variant.set_value(BASICS)
            self.kind.set_value(LESSON)
            self.lessons[[lesson.key for lesson in self._lessons].index(remedy)].click()

    def show_next(self) -> None:
        """The first steps, until they are done or the player has gone on to the lessons."""
        done = self._progress.done(MINIGAME)
        onward = self._progress.done(LESSON) or all(game.key in done for game in self._minigames)
        self.kind.set_value(LESSON if onward else MINIGAME)

    def refresh(self) -> None:
        self.own.refresh()
        self.kind.buttons[BOOK].setVisible(bool(self.own.tiles))
        if self.kind.value() == BOOK and not self.own.tiles:
            self.kind.set_value(PUZZLE)
        shows = {
            MINIGAME: self._show_minigames,
            LESSON: self._show_lessons,
            PUZZLE: self._show_puzzles,
            ENDING: self._show_endings,
            BOOK: self._show_own,
        }
        self._pages.setCurrentIndex(list(shows).index(self.kind.value()))
        self.start.setEnabled(True)
        self.variant.setVisible(self.kind.value() not in (MINIGAME, BOOK))
        shows[self.kind.value()]()

    @property
    def _puzzles(self) -> Sequence[Puzzle]:
        return load_puzzles(self.variant.value())

    def _lay_trails(self) -> None:
        self._lessons = load_lessons(current_language(), self.variant.value())
        self._endings = load_practice(current_language(), self.variant.value())
        self.lessons = [
            TrailStop(
                index + 1, lesson.title, partial(self.lessonsChosen.emit, self._lessons[index:])
            )
            for index, lesson in enumerate(self._lessons)
        ]
        self.endings = [
            TrailStop(
                index + 1, ending.title, partial(self.endingsChosen.emit, self._endings[index:])
            )
            for index, ending in enumerate(self._endings)
        ]
        # Not found by `itemAt`: PySide6 would keep that item's address after Qt has freed it.
        for old in self._laid:
            old.setParent(None)
            old.deleteLater()
        self._laid = [Trail(stops, 3) for stops in (self.lessons, self.endings)]
        for page, trail in zip(self._trails, self._laid, strict=True):
            page.insertWidget(0, trail)

    def _show_minigames(self) -> None:
        done = self._progress.done(MINIGAME)
        for entry, game in zip(self.minigames, self._minigames, strict=True):
            entry.set_done(tr("Done") if game.key in done else "")
        self.previewed.emit(self._minigames[self._offer(self.minigames)].position)

    def _show_lessons(self) -> None:
        done = self._progress.done(LESSON)
        for entry, lesson in zip(self.lessons, self._lessons, strict=True):
            entry.set_done(tr("Done") if lesson.key in done else "")
        first = self._offer(self.lessons)
        self.previewed.emit(self._lessons[first].steps[0].position)

    def _show_endings(self) -> None:
        done = self._progress.done(ENDING)
        for entry, ending in zip(self.endings, self._endings, strict=True):
            moves = done.get(ending.key)
            won = trn("Won in {n} move", "Won in {n} moves", moves or 0)
            entry.set_done((won if ending.goal is Value.WIN else tr("Held")) if moves else "")
        self.previewed.emit(self._endings[self._offer(self.endings)].position)

    def _show_own(self) -> None:
        self.tally.setText(tr("What you have missed comes back when it is due."))
        self.start.setText(tr("Continue"))
        self._start = self.own.tiles[0].click

    def _offer(self, entries: Sequence[TrailStop]) -> int:
        """Aim the main button at the first entry that is not done, and give its index."""
        done = sum(entry.done for entry in entries)
        first = next((index for index, entry in enumerate(entries) if not entry.done), 0)
        self.tally.setText(tr("{done} of {count} done", done=done, count=len(entries)))
        self.start.setText(tr("Continue") if 0 < done < len(entries) else tr("Start"))
        self._start = entries[first].click
        for index, entry in enumerate(entries):
            entry.is_next = index == first and not entry.done
        self._pages.update()
        return first

    def _show_puzzles(self) -> None:
        puzzles, solved = self._chosen_puzzles(), self._progress.done(PUZZLE)
        waiting = [puzzle for puzzle in puzzles if puzzle.key not in solved]
        done = len(puzzles) - len(waiting)
        tally = tr("{done} of {count} solved", done=done, count=len(puzzles))
        if self._context.achievements.is_rated(PUZZLES):
            rating = rating_text(self._context.achievements.rating(PUZZLES))
            tally += " · " + tr("Your puzzle rating: {rating}", rating=rating)
        today = self._progress.done(DAILY).get(LAST) == self._context.today().isoformat()
        self.daily.setText(tr("Today's puzzle: solved") if today else tr("Today's puzzle"))
        best = self._progress.best_run()
        record = " · " + tr("Your best run: {n}", n=best) if best else ""
        self.run.setText(tr("Against the clock") + record)
        self.tally.setText(tally if puzzles else tr("There are no puzzles of this kind."))
        self.start.setText(tr("Continue") if done and waiting else tr("Start"))
        self.start.setEnabled(bool(puzzles))
        self._start = partial(self.puzzlesChosen.emit, puzzles)
        if puzzles:
            self.previewed.emit(puzzle_for(self._context, waiting or puzzles, len(solved)).position)

    def _chosen_puzzles(self) -> list[Puzzle]:
        """The player's own mistakes come first."""
        grade, theme = self.grade.value(), self.theme.value()
        variant, mistakes = self.variant.value(), self._progress.mistakes()
        own = (each for each in mistakes if taught_as(each.position.rules) == variant)
        return [
            puzzle
            for puzzle in (*own, *self._puzzles)
            if grade in (0, puzzle.grade) and theme in (None, *puzzle.themes)
        ]
