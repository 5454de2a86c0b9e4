"""The side panel that shows the selected game, and what can be done with it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from crownhead.coach.solving import is_problem, problem_of
from crownhead.game import Game, Node, SeatKind
from crownhead.game.openings import opening_text
from crownhead.i18n import tr
from crownhead.notation.prose import PLACEHOLDERS, readable
from crownhead.rules import (
    Color,
    Position,
    Termination,
    rules_title,
    termination_text,
    variant_title,
)
from crownhead.rules.prepared import family
from crownhead.store import Filter, Listing, Store
from crownhead.store.positions import key as position_key
from crownhead_desktop.app.requests import FindPosition, PlayFrom, ResumeGame, ReviewGame, StudyGame
from crownhead_desktop.app.services.navigation import Navigation
from crownhead_desktop.screens.games.words import SEPARATOR, games_text, outcome_text
from crownhead_desktop.ui.cursor import GameCursor
from crownhead_desktop.ui.look import Look
from crownhead_desktop.ui.presenter import BoardPresenter
from crownhead_desktop.ui.theme import keep_scaled, scaled
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    ElidedLabel,
    IconButton,
    Label,
    MoveList,
    column,
    holder,
    restyle,
    row,
    scrolling,
    set_tip,
)

_BELOW_BOARD = 320
"""The least height that the rest of the panel needs."""


class GamePreview(QWidget):
    exportAsked = Signal()
    deleteAsked = Signal()

    def __init__(self, store: Store, navigation: Navigation, look: Look) -> None:
        super().__init__()
        self._store = store
        self._navigation = navigation
        self.game = Game()
        self._entry: Listing | None = None
        self._presenter = BoardPresenter(look)
        self.board = self._presenter.board
        self.game_cursor = GameCursor(self.board)
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title = ElidedLabel(role="heading")
        self.facts = ElidedLabel(role="caption")
        self.verdict = ElidedLabel(role="caption")
        self.note = Label(wrap=True)
        self.note.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._notes = scrolling(column(self.note, STRETCH))
        keep_scaled(self._notes.setMinimumHeight, 36)
        self.find_position = IconButton("study", tr("Find games with this position"), self._find)
        self.moves = MoveList(self.game_cursor, self.find_position)
        self.game_cursor.moved.connect(self._show_node)
        self.resume = Button(tr("Resume"), self._resume, "primary")
        self.solve = Button(tr("Solve"), role="primary")
        self.more = IconButton("down", tr("More"), role="")
        keep_scaled(self.more.setFixedWidth, 38)
        self.replay = Button(tr("Replay"), self.open_in_study)
        self.play_from = Button(tr("Play from here"), self._play_from)
        self.review = Button(tr("Review"), self._review)
        self.export = Button(tr("Export…"), self.exportAsked.emit)
        self.delete = Button(tr("Delete"), self.deleteAsked.emit, "danger")
        self.menu = QMenu(self)
        self._buttons = (
            self.resume,
            self.solve,
            self.replay,
            self.play_from,
            self.review,
            self.export,
            self.delete,
        )
        self._for_games = holder(row((self.review, 1), (self.export, 1), (self.delete, 1)))
        heading = column(self.title, self.facts, self.verdict, spacing=1)
        self._card = Card(column(heading, (self._notes, 1), (self.moves, 2), spacing=6), margin=12)
        # Three buttons are too wide for one row in Spanish.
        opening = row((self.replay, 1), (self.play_from, 1), self.more)
        self._actions = holder(column(self.resume, self.solve, opening, self._for_games, spacing=6))
        self.setLayout(
            column(row(STRETCH, self.board, STRETCH, spacing=0), (self._card, 1), self._actions)
        )

    @property
    def node(self) -> Node:
        return self.game_cursor.node

    def show_game(self, entry: Listing, game: Game, wanted: Filter, selected: int) -> None:
        """Opens at what was looked for, or else at the end. A problem stays unsolved."""
        self._entry, deleted = entry, wanted.deleted
        unsolved = is_problem(game) and not (
            entry.played or deleted or wanted.position or wanted.pattern
        )
        if selected > 1:
            self._set_heading(tr("{games} selected", games=games_text(selected)))
        else:
            self._set_heading(
                _names(entry, game),
                _facts(entry, game),
                problem_of(game).task if unsolved else _verdict(game),
            )
        reached = (node for node in game.root.line() if _is_wanted(node.position, wanted))
        self._show(game, game.root if unsolved else next(reached, game.end))
        self.board.set_bottom(self._side() or game.rules.first)
        self._offer(self.resume if entry.played and not (game.outcome or deleted) else self.replay)
        self.replay.setText(tr("Replay"))
        if unsolved:
            self.game_cursor.go_to(Game(game.root.position).root)
            self.board.set_bottom(problem_of(game).solver)
            self._offer(self.solve)
            self.replay.setText(tr("Solution") if game.root.children else tr("Study"))
        self.review.setEnabled(entry.plies > 0)
        self.delete.setText(tr("Restore") if deleted else tr("Delete"))

    def show_position(self, position: Position) -> None:
        """For a position that no listed game reaches."""
        self._entry = None
        game = Game(position)
        turn = tr("Black to move") if position.turn is Color.BLACK else tr("White to move")
        self._set_heading(turn, rules_title(position.rules))
        self._show(game, game.root)
        self.board.set_bottom(position.rules.first)
        self._offer(self.replay)
        self.replay.setText(tr("Study"))

    def show_nothing(self) -> None:
        self.show_position(Position.start())
        self._set_heading(tr("No game selected"))
        self._actions.hide()
        self.moves.setEnabled(False)

    def open_in_study(self) -> None:
        """From the start, unless the user has stepped to a position or searched for one."""
        ply = self.node.ply if self.node.children else 0
        self._navigation.go(StudyGame(self.game, ply, self._entry and self._entry.key))

    def open(self) -> None:
        next(each for each in self._buttons if not each.isHidden()).click()

    def show_menu(
        self, point: QPoint, fill: Callable[[QMenu], None], *, with_buttons: bool
    ) -> None:
        self.menu.deleteLater()  # `clear` would leave its submenus behind
        self.menu = QMenu(self)
        for button in self._buttons if with_buttons else ():
            if button.isVisible():
                self.menu.addAction(button.text(), button.click).setEnabled(button.isEnabled())
        self.menu.addSeparator()
        fill(self.menu)
        self.menu.popup(point)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        side = max(160, min(self.width(), self.height() - scaled(_BELOW_BOARD)))
        self.board.setFixedSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the board's fixed size must not stop the window from shrinking

    def _set_heading(self, *texts: str) -> None:
        for label, text in zip(
            (self.title, self.facts, self.verdict), (*texts, "", ""), strict=False
        ):
            label.say(text)
            set_tip(label, text)

    def _offer(self, first: Button) -> None:
        self.resume.setVisible(first is self.resume)
        self.solve.setVisible(first is self.solve)
        self.more.setVisible(self._entry is not None)
        restyle(self.replay, "role", "primary" if first is self.replay else "")
        self._for_games.setVisible(self._entry is not None)
        self._actions.show()
        self.moves.setEnabled(True)

    def _show(self, game: Game, node: Node) -> None:
        self.game = game
        self._presenter.reset()
        self.game_cursor.go_to(node)

    def _show_node(self, node: Node) -> None:
        self._presenter.show(node.history)
        self.play_from.setEnabled(bool(node.position.legal_moves()))
        hidden = not node.parent and node is not self.game.root  # a problem's note may solve it
        note = (
            ""
            if hidden
            else self.game.problem or readable((node.comment or self.game.root.comment)[:4000])
        )
        if self.game.unread:
            note += "\n" + tr("Not read: {text}", text=self.game.unread[:2000])
        self.note.setText(note[:2000])
        self.note.set_tone("bad" if self.game.problem else "muted")
        self._notes.setVisible(bool(note))

    def _side(self) -> Color | None:
        """The colour that the user played, if it was just one."""
        entry = self._entry
        seated = self._store.games.seated(entry.key) if entry and entry.played else None
        colors = seated.colors(SeatKind.HUMAN) if seated else []
        return colors[0] if len(colors) == 1 else None

    def _find(self) -> None:
        self._navigation.go(FindPosition(self.node.position))

    def _resume(self) -> None:
        if self._entry:
            self._navigation.go(ResumeGame(self._entry.key))

    def _play_from(self) -> None:
        self._navigation.go(PlayFrom(self.node.position))

    def _review(self) -> None:
        if self._entry:
            self._navigation.go(ReviewGame(self.game, self._entry.key, self._side()))


def _is_wanted(position: Position, wanted: Filter) -> bool:
    if wanted.position:
        return position_key(position) == position_key(wanted.position)
    return bool(wanted.pattern and wanted.pattern.fits(position))


def _is_nameless(entry: Listing) -> bool:
    return not (entry.black or entry.white) or bool(
        entry.set_up and PLACEHOLDERS.issuperset((entry.black, entry.white))
    )


def _names(entry: Listing, game: Game) -> str:
    if _is_nameless(entry):
        return entry.event or tr("A game with no names")
    names = [entry.black or tr("Black"), entry.white or tr("White")]
    return " – ".join(names if game.rules.first is Color.BLACK else reversed(names))


def _facts(entry: Listing, game: Game) -> str:
    event = "" if _is_nameless(entry) else entry.event
    date = "" if entry.date in entry.event else entry.date
    supported = entry.variant == family(game.rules)
    rules = rules_title(game.rules) if supported else variant_title(entry.variant)
    return SEPARATOR.join(filter(None, (opening_text(game.end.history), event, date, rules)))


def _verdict(game: Game) -> str:
    outcome = game.outcome
    if outcome is None or outcome.termination is Termination.RECORDED:
        return outcome_text(outcome)
    return outcome_text(outcome) + SEPARATOR + termination_text(outcome, game.end.history)
