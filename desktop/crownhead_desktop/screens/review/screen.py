"""The Review screen."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtGui import QHideEvent

from crownhead.coach import (
    Finding,
    Habit,
    Mistake,
    Review,
    Scout,
    annotate,
    better_text,
    finding_text,
    finding_title,
    mistake_text,
    mistake_title,
    review,
    save_habits,
    save_mistakes,
    stage_text,
    standing_text,
    trends,
    turning_text,
)
from crownhead.coach.repertoire import departure, load_repertoire
from crownhead.game import Game, Node, SeatedGame, SeatKind
from crownhead.i18n import tr
from crownhead.play import Work
from crownhead.rules import Color, result_text
from crownhead.rules.prepared import taught_as
from crownhead.store import StoreError
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.requests import PlayFrom, Practise, Request, ReviewGame, StudyGame
from crownhead_desktop.app.screen import Screen
from crownhead_desktop.screens.review.habits import HabitsCard
from crownhead_desktop.screens.review.retry import MistakeRetry
from crownhead_desktop.screens.review.summary import ReviewSummary
from crownhead_desktop.screens.review.words import (
    best_move,
    departure_text,
    overview_text,
    players_text,
    weakness,
)
from crownhead_desktop.ui.board import Arrow, Marks, Tone
from crownhead_desktop.ui.board.themes import theme_named
from crownhead_desktop.ui.cursor import GameCursor
from crownhead_desktop.ui.findings import acted_out, fault_marks, stage_acted_out
from crownhead_desktop.ui.presenter import BoardPresenter
from crownhead_desktop.ui.theme import keep_scaled
from crownhead_desktop.ui.widgets import (
    BoardPage,
    Button,
    Card,
    IconButton,
    Message,
    MessageCard,
    MoveList,
    Option,
    column,
    move_label,
    node_label,
    row,
)

_TONES = {"?!": "accent", "?": "accent", "??": "bad"}
_DEEPER = 8


class ReviewScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.review: Review | None = None
        self._game = Game()
        self._key: str | None = None
        self._nodes = [self._game.root]
        self._owners: dict[Color, int] = {}
        self._side: Color | None = None
        self._saved = 0
        self._effort = 1
        self._progress: tuple[Review, float] | None = None
        self._at_overview = True
        self._thread = context.engines.for_help()

        self._presenter = BoardPresenter(context.look)
        self.board = self._presenter.board
        self._cursor = GameCursor(self.board)
        self._cursor.moved.connect(self._browse)
        self.summary = ReviewSummary()
        self.summary.plyChosen.connect(self.go_to)
        self.summary.closed.connect(self.closed)
        self.summary.deeperAsked.connect(partial(self._start, _DEEPER))
        self.habits = HabitsCard()
        self.summary.habitsAsked.connect(lambda: self._show_habits(self.habits.isHidden()))
        self.habits.chosen.connect(self._practise)
        self.study = IconButton("study", tr("Open in Study, with the coach's notes"), self._study)
        self.moves = MoveList(
            self._cursor, IconButton("flip", tr("Flip the board"), self.flip), self.study
        )
        self.moves.cells.tone = lambda node: _TONES.get(node.mark, "")
        self.card = MessageCard()
        keep_scaled(self.card.setMinimumHeight, 150)
        self.back = IconButton("close", tr("Back to review"), self._show, "")
        self.again = Button(tr("Try again"), self._try_again, "primary")
        self.play_on = Button(tr("Play from here"), self._play_on)
        self._retry = MistakeRetry(self._presenter, self._thread)
        self._retry.said.connect(self.card.show_message)
        buttons = row(self.back, (self.again, 1), (self.play_on, 1))
        self._list = Card(column(self.moves))
        panel = column(
            self.summary, (self._list, 1), (self.habits, 1), self.card, buttons, spacing=10
        )
        self.setLayout(column(BoardPage(self.board, panel)))
        context.engines.banChanged.connect(self._cancel)
        self.board.bottomChanged.connect(self._show_summary)
        self._show()

    def handle(self, request: Request) -> None:
        if not isinstance(request, ReviewGame):
            return
        self._retry.stop()
        self._game, self._key = _main_line(request.game), request.key
        self._nodes = list(self._game.root.line())
        seated = self._stored(request.key)
        if seated:  # a game straight from the board does not have its players' names yet
            self._game.tags = seated.game.tags | self._game.tags
        self._owners = self._find_owners(request.side, seated)
        self._side, self._at_overview = request.side, True
        self.review, self._progress, self._saved = None, None, 0
        self._show_habits(False)
        self._presenter.reset()
        self._cursor.place(self._game.end)
        self.board.set_bottom(request.side or self._game.rules.first)
        self.summary.players.setText(players_text(self._game))
        self.moves.table.setFocus()
        self._start()

    def game_to_save(self) -> Game:
        game = _main_line(self._game)
        if self._verdict:
            annotate(game, self._verdict)
        return game

    def hideEvent(self, event: QHideEvent, /) -> None:
        self._presenter.stop()

    @Slot(int)
    def go_to(self, ply: int) -> None:
        self._at_overview = False
        self._cursor.place(self._nodes[ply])
        self._show()

    @property
    def ply(self) -> int:
        return self._cursor.node.ply

    @property
    def _verdict(self) -> Review | None:
        return None if self.context.engines.ban or self._progress else self.review

    @property
    def _mistake(self) -> Mistake | None:
        return (
            self._verdict.mistake_at(self.ply) if self._verdict and not self._at_overview else None
        )

    def _start(self, effort: int = 1) -> None:
        game, plies = self._game, len(self._nodes)

        def job(work: Work) -> Review:
            scout = Scout(work.engine, work.stop).scaled(effort)
            return review(scout, game, lambda *news: work.report(news))

        self._retry.stop()
        self._thread.cancel()
        self._progress = None
        if plies > 1 and self._thread.submit(job, partial(self._finish, effort), self._advance):
            self._progress = Review((0,) * plies, known_from=plies - 1), 0
        self._show()

    def _advance(self, news: tuple[Review, float]) -> None:
        self._progress = news
        self._show_summary()

    def _cancel(self) -> None:
        """A deeper look that is given up leaves the first one standing."""
        self._thread.cancel()
        self._progress = None
        self._show()

    def _finish(self, effort: int, found: Review) -> None:
        self.review, self._effort, self._progress = found, effort, None
        self._remember(found)
        self._show()

    def _stored(self, key: str | None) -> SeatedGame | None:
        try:
            return self.context.store.games.seated(key) if key else None
        except StoreError:
            return None

    def _find_owners(self, side: Color | None, seated: SeatedGame | None) -> dict[Color, int]:
        """The stored players whose mistakes these are."""
        owners = {side: self.context.player.id} if side else {}
        for color, seat in seated.seats.items() if seated else ():
            if seat.kind is SeatKind.HUMAN and seat.player is not None:
                owners[color] = seat.player
        return owners

    def _remember(self, found: Review) -> None:
        progress, self._saved = self.context.store.progress, 0
        try:
            for color, player in self._owners.items():
                mistakes = [mistake for mistake in found.mistakes if mistake.color is color]
                self._saved += save_mistakes(progress, player, mistakes)
                save_habits(progress, player, self._game, color, found)
        except StoreError as error:
            self.context.notices.post(str(error))

    def _show_habits(self, shown: bool) -> None:
        """They take the place of the moves."""
        try:
            if shown:
                self.habits.show_trends(
                    *trends(self.context.store.progress, self.context.player.id)
                )
        except StoreError as error:
            self.context.notices.post(str(error))
        self.habits.setVisible(shown)
        self._list.setVisible(not shown)
        self.summary.habits.setText(tr("The moves") if shown else tr("My habits"))

    def _practise(self, habit: Habit) -> None:
        self.context.navigation.go(Practise(habit, taught_as(self._game.rules)))

    @Slot()
    def _browse(self) -> None:
        self._at_overview = False
        self._show()

    @Slot()
    def _show(self) -> None:
        self._retry.stop()
        node, mistake = self._cursor.node, self._mistake
        self._presenter.show(node.history, marks=_marks(mistake) if mistake else Marks())
        marks = {each.ply: each.mark for each in self._verdict.mistakes} if self._verdict else {}
        for each in self._nodes:
            each.mark = marks.get(each.ply, "")
        self.card.show_message(self._message(node))
        self._cursor.place(node)
        self.back.setEnabled(False)
        self.again.setEnabled(bool(mistake))
        self.play_on.setEnabled(not node.history.outcome() or bool(mistake))
        self._show_summary()

    def _show_summary(self) -> None:
        self.summary.graph.red = theme_named(self.context.look.board.theme).red is Color.BLACK
        if self._verdict:
            self.summary.show_review(self._verdict, self.ply, self.board.bottom)
            self.summary.deeper.setEnabled(self._effort < _DEEPER)
        elif self._progress:
            self.summary.show_progress(*self._progress, self.ply, self.board.bottom)
        else:
            self.summary.clear()

    def _message(self, node: Node) -> Message:
        found = self._verdict
        if not found:
            return self._waiting_message()
        if self._at_overview or not node.parent:
            return self._overview(found)
        turned = turning_text(found) if node.ply == found.turning_ply else ""
        if merit := next((h.merit for h in found.highlights.values() if h.ply == node.ply), None):
            shown = [Option(tr("Show why"), partial(self._act_out, merit))] * (len(merit.line) > 1)
            heading = f"{node_label(node)}!  {finding_title(merit)}"
            return Message(heading, finding_text(merit), "good", shown)
        if not (mistake := self._mistake):
            return Message(
                node_label(node), f"{turned} {standing_text(found.scores[node.ply])}".strip()
            )
        heading = f"{node_label(node)}  {mistake_title(mistake)}"
        better = better_text(mistake, why=mistake.reason is not mistake.fault)
        detail = f"{turned} {mistake_text(mistake)}\n{better}"
        return Message(
            heading, detail.strip(), _TONES[mistake.mark], [*self._line_choices(mistake).values()]
        )

    def _overview(self, found: Review) -> Message:
        outcome, choices = self._game.outcome, []
        if best := best_move(found, self._side):
            choices.append(Option(tr("Best move"), partial(self.go_to, best.ply)))
        if habit := weakness(found, self._side):
            choices.append(Option(tr("Practise"), partial(self._practise, habit)))
        heading = result_text(outcome) if outcome else tr("The game so far")
        lines = [overview_text(found, self._nodes, self._side, self._saved)]
        with suppress(StoreError):
            repertoire = load_repertoire(self.context.store.progress, self.context.player.id)
            if self._side and (left := departure(repertoire, self._game, self._side)):
                lines.append(departure_text(left, self._side))
        return Message(heading, "\n".join(lines), "", choices)

    def _waiting_message(self) -> Message:
        if ban := self.context.engines.ban:
            return Message(tr("Not now"), ban)
        if len(self._nodes) == 1:
            return Message(tr("Nothing to review"), tr("No move has been played in this game."))
        if self._progress:
            detail = tr("The coach is looking at every move.")
            return Message(tr("Reviewing…"), detail, "", [Option(tr("Cancel"), self._cancel)])
        detail = tr("You can still step through the game.")
        return Message(tr("Review stopped"), detail, "", [Option(tr("Start again"), self._start)])

    def _line_choices(self, mistake: Mistake) -> dict[Finding, Option]:
        lines = {
            mistake.fault: tr("Show why")
            if mistake.reason is mistake.fault
            else tr("Show the line"),
            mistake.better: tr("Show better"),
        }
        return {
            finding: Option(text, partial(self._act_out, finding))
            for finding, text in lines.items()
            if len(finding.line) > 1 or finding is mistake.better
        }

    def _act_out(self, finding: Finding, stage: int = 0) -> None:
        """A story is told a stage at a time, and its own button goes on to the next."""
        move, mistake = move_label(finding.position, finding.move), self._mistake
        better = mistake and finding is mistake.better
        heading = tr("Better: {move}", move=move) if better else tr("After {move}", move=move)
        again = Option(tr("Show why"), partial(self._act_out, finding))
        choices = self._line_choices(mistake) if mistake else {finding: again}
        if finding.story:
            text, frames = (
                stage_text(finding, finding.story[stage]),
                stage_acted_out(finding, stage),
            )
            if stage + 1 < len(finding.story):
                choices[finding] = Option(
                    tr("And then?"), partial(self._act_out, finding, stage + 1)
                )
        else:
            text = better_text(mistake) if mistake and better else finding_text(finding)
            frames = acted_out(finding)
        self.back.setEnabled(True)
        tone = "bad" if finding.is_fault else "good"
        self.card.show_message(Message(heading, text, tone, list(choices.values())))
        self._presenter.act_out(frames)

    def _try_again(self) -> None:
        if mistake := self._mistake:
            self._retry.start(self._nodes[self.ply - 1].history, mistake)
            self.back.setEnabled(True)
            self.board.setFocus()

    def _play_on(self) -> None:
        """At a mistake, from just before it."""
        self.context.navigation.go(PlayFrom(self._nodes[self.ply - bool(self._mistake)].position))

    def _study(self) -> None:
        self.context.navigation.go(StudyGame(self.game_to_save(), self.ply, copy_of=self._key))


def _main_line(game: Game) -> Game:
    """A copy without notes or variations. The original may yet be taken back or played on."""
    copy = Game(game.root.position, game.tags)
    node = copy.root
    for move in game.moves():
        node = node.append(move)
    copy.outcome = game.outcome
    return copy


def _marks(mistake: Mistake) -> Marks:
    marks, better = fault_marks(mistake.fault), mistake.better.move
    instead = (Arrow(better.route, Tone.GOOD),) if better.route else ()
    return Marks(arrows=(*marks.arrows, *instead), squares=marks.squares)
