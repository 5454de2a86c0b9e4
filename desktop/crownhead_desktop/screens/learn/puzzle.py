"""Puzzles, one after another."""

from collections.abc import Sequence

from crownhead.coach import (
    HINT_STEPS,
    MoveVerdict,
    Puzzle,
    PuzzleAttempt,
    PuzzleTheme,
    finding_title,
    grade_name,
    hint_text,
    load_puzzles,
    puzzle_task,
    theme_name,
)
from crownhead.coach.choosing import FIRST_STEPS, daily_puzzle, nearest_puzzle
from crownhead.i18n import tr
from crownhead.play import EngineThread
from crownhead.play.words import points_text, rating_text
from crownhead.rules import Move
from crownhead.rules.prepared import taught_as
from crownhead.store.ratings import PUZZLES, RatingChange
from crownhead_desktop.app.context import Context
from crownhead_desktop.screens.learn.drill import Drill, DrillAction
from crownhead_desktop.screens.learn.progress import DAILY, LAST, PUZZLE
from crownhead_desktop.ui.board import Arrow, Marks, Tone
from crownhead_desktop.ui.findings import acted_out
from crownhead_desktop.ui.presenter import BoardPresenter
from crownhead_desktop.ui.widgets import Message, Option


def puzzle_for(context: Context, waiting: Sequence[Puzzle], solved: int) -> Puzzle:
    """The player's own mistakes come first, and then the puzzle nearest to their rating."""
    own = next((puzzle for puzzle in waiting if PuzzleTheme.OWN_MISTAKE in puzzle.themes), None)
    rating = context.achievements.rating(PUZZLES).value if solved >= FIRST_STEPS else 0
    return own or nearest_puzzle(waiting, rating)


class PuzzleDrill(Drill):
    """Of `puzzles`, sets those that suit the player, and solved ones only when all are."""

    attempt: PuzzleAttempt

    def __init__(
        self,
        context: Context,
        presenter: BoardPresenter,
        thread: EngineThread,
        puzzles: Sequence[Puzzle],
    ) -> None:
        super().__init__(context, presenter, thread)
        self._puzzles = puzzles
        self._seen: set[str] = set()
        self._change: RatingChange | None = None
        self._hints = 0
        self._helped = False

    def begin(self) -> None:
        puzzle = self._choose()
        self._seen.add(puzzle.key)
        self.attempt, self._helped, self._change = PuzzleAttempt(puzzle), False, None
        number = tr("Puzzle {number}", number=self._puzzles.index(puzzle) + 1)
        self.title = tr("Today's puzzle") if self._is_todays else number
        self.task = puzzle_task(puzzle)
        self.tools = [
            DrillAction(tr("Hint"), self._hint, needs_turn=True),
            DrillAction(tr("Skip"), self.begin),
        ]
        self._count()
        self.set_up(puzzle.position)
        self._ask()

    def judge(self, move: Move) -> None:
        answer = self.attempt.play(move)
        if answer is MoveVerdict.WRONG:
            self._rate(0)
            self.correct(move, tr("There is a stronger move."), self._ask)
            return
        self.play(move)
        if answer is MoveVerdict.SOLVED:
            self._solved()
        else:
            self.say(Message(tr("Good"), tr("Now watch the reply."), "good"))
            self.soon(self._reply)

    @property
    def _is_todays(self) -> bool:
        puzzle = self.attempt.puzzle
        collection = load_puzzles(taught_as(puzzle.position.rules))
        return puzzle is daily_puzzle(collection, self.context.today())

    def _choose(self) -> Puzzle:
        solved = self.progress.done(PUZZLE).keys()
        unsolved = [puzzle for puzzle in self._puzzles if puzzle.key not in solved] or self._puzzles
        if all(puzzle.key in self._seen for puzzle in unsolved):
            self._seen = {self.attempt.puzzle.key}
        unseen = [puzzle for puzzle in unsolved if puzzle.key not in self._seen]
        return puzzle_for(self.context, unseen or unsolved, len(solved))

    def _count(self) -> None:
        solved, puzzle = self.progress.done(PUZZLE), self.attempt.puzzle
        done, count = sum(each.key in solved for each in self._puzzles), len(self._puzzles)
        self.share = (done, count)
        tally = tr("{done} of {count} solved", done=done, count=count)
        rating = rating_text(self.context.achievements.rating(PUZZLES))
        if self._change:
            rating += f" ({points_text(self._change.points)})"
        own = tr("Your puzzle rating: {rating}", rating=rating)
        self.caption = f"{grade_name(puzzle.grade)} · {tally}\n{own}"

    def _rate(self, score: float) -> None:
        self._change = self._change or self.progress.rate(self.attempt.puzzle, score)
        self._count()

    def _ask(self) -> None:
        self._hints = 0
        self.invite(
            Message(tr("Keep going") if self.attempt.ply else tr("Your move"), tone="accent")
        )

    def _reply(self) -> None:
        self.play(self.attempt.reply())
        self._ask()

    def _hint(self) -> None:
        """First the piece, then the move."""
        move = self.attempt.expected
        piece = move.huff or move.start
        self._hints, self._helped = self._hints + 1, True
        self._rate(0)
        arrows = (Arrow(move.route),) if self._hints > 1 and move.route else ()
        self.presenter.mark(Marks(arrows, {piece: Tone.HINT}))
        square = self.history.position.rules.board.name(piece)
        words = (
            tr("Follow the arrow.")
            if arrows
            else tr("Look at the piece on {square}.", square=square)
        )
        self.say(Message(tr("Hint"), words, "accent"))

    def _solved(self) -> None:
        puzzle = self.attempt.puzzle
        self._rate(1)
        if not self.progress.done(PUZZLE).get(puzzle.key):
            self.progress.write(PUZZLE, puzzle.key, not (self._helped or self.attempt.slips))
        if self._is_todays:
            self.progress.write(DAILY, LAST, self.context.today().isoformat())
        self._count()
        self.task = ", ".join(map(theme_name, puzzle.themes))
        self.tools = [tool._replace(action=None) for tool in self.tools]
        self.praise(
            tr("Solved: {idea}", idea=finding_title(puzzle.finding)),
            hint_text(puzzle.finding, HINT_STEPS),
            Option(tr("Next puzzle"), self.begin, "primary"),
            Option(tr("Show the line"), lambda: self.presenter.act_out(acted_out(puzzle.finding))),
        )


class DailyDrill(PuzzleDrill):
    """Today's puzzle, and after it the others."""

    def _choose(self) -> Puzzle:
        return (
            super()._choose() if self._seen else daily_puzzle(self._puzzles, self.context.today())
        )
