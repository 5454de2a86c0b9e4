"""The controls above the list, which together make a Filter."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QRegularExpressionValidator, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from crownhead.i18n import mark, tr
from crownhead.rules import Color, Position, variant_title
from crownhead.rules.pattern import Pattern
from crownhead.rules.prepared import PREPARED, family
from crownhead.store import Filter, Result, Source
from crownhead.store.encoding import sortable_date
from crownhead_desktop.screens.games.words import number
from crownhead_desktop.ui.widgets import (
    Card,
    Dropdown,
    ElidedLabel,
    IconButton,
    column,
    row,
    set_tip,
)

_TYPING_MS = 150

ALL, PLAYED, OPENED, FAULTY, DELETED = "all", "played", "opened", "faulty", "deleted"


class FilterBar(QWidget):
    """A shelf is one of the names above, the id of an import, or a collection's name in a tuple."""

    changed = Signal()
    searched = Signal()
    """Enter or the down arrow in the search box: the user wants to go on to the list."""

    def __init__(self) -> None:
        super().__init__()
        self.position: Position | None = None
        self._pattern: Pattern | None = None
        self._opened: Sequence[int] | None = None
        """The games of the files that were opened last."""
        self._typing = QTimer(self, interval=_TYPING_MS, singleShot=True)
        self._typing.timeout.connect(self.changed)
        self.search = self._line(tr("Player or event"), tr("Search by player or event"))
        self.search.returnPressed.connect(self._search_now)
        down = QShortcut(QKeySequence("Down"), self.search)
        down.setContext(Qt.ShortcutContext.WidgetShortcut)
        down.activated.connect(self._search_now)
        self.since = self._date(tr("From year"))
        self.until = self._date(tr("To year"))
        self.shelf = self._dropdown(tr("Which games"), {ALL: tr("All games")})
        self.result = self._dropdown(
            tr("Result"),
            {
                None: tr("Any result"),
                Result.BLACK_WINS: tr("Black wins"),
                Result.WHITE_WINS: tr("White wins"),
                Result.DRAW: tr("Draw"),
                Result.UNFINISHED: tr("Unfinished"),
                "won": tr("That player won"),
                "lost": tr("That player lost"),
                Color.BLACK: tr("That player was Black"),
                Color.WHITE: tr("That player was White"),
            },
        )
        variants = {"": tr("Any variant")} | {name: variant_title(name) for name in PREPARED}
        self.variant = self._dropdown(tr("Variant"), variants)
        self._position_text = ElidedLabel()
        self.drop_position = IconButton(
            "close", tr("Stop searching by position"), lambda: self.set_position(None)
        )
        self._chip = Card(row(8, (self._position_text, 1), self.drop_position), margin=4)
        self._chip.set_tone("accent")
        self._chip.hide()
        self.setLayout(
            column(
                row((self.search, 3), (self.shelf, 2)),
                row((self.result, 7), (self.variant, 7), (self.since, 4), (self.until, 4)),
                self._chip,
                spacing=6,
            )
        )

    def filter(self) -> Filter:
        shelf, result = self.shelf.value(), self.result.value()
        return Filter(
            text=self.search.text(),
            result=result if isinstance(result, Result) else None,
            won={"won": True, "lost": False}.get(result),
            variant=self.variant.value(),
            since=sortable_date(self.since.text()),
            until=sortable_date(self.until.text()),
            position=self.position,
            pattern=self._pattern,
            side=result if isinstance(result, Color) else None,
            collection=shelf[0] if isinstance(shelf, tuple) else "",
            played=shelf == PLAYED,
            source=shelf if isinstance(shelf, int) else None,
            among=self._opened if shelf == OPENED else None,
            faulty=shelf == FAULTY,
            deleted=shelf == DELETED,
        )

    def show_opened(self, games: Sequence[int]) -> None:
        self._opened = games
        self.set_sources((), {})
        self.reset(OPENED)

    def set_sources(self, sources: Sequence[Source], collections: Mapping[str, int]) -> None:
        shelves: dict[str | int | tuple[str], str] = {
            ALL: tr("All games"),
            PLAYED: tr("Played here"),
        }
        if self._opened is not None:
            shelves[OPENED] = tr("Just opened")
        shelves |= {FAULTY: tr("With a problem"), DELETED: tr("Deleted")}
        shelves |= {(name,): f"★ {name} ({number(games)})" for name, games in collections.items()}
        shelves |= {source.id: f"{source.name} ({number(source.games)})" for source in sources}
        if not self.shelf.view().isVisible():
            self.shelf.set_options(shelves, self.shelf.value())

    def set_position(self, position: Position | None, pattern: Pattern | None = None) -> None:
        self.position, self._pattern = position, pattern
        if pattern:
            text = (
                mark("Games with this material ({variant})")
                if pattern.counts_only
                else mark("Games with these pieces ({variant})")
            )
            self._position_text.setText(tr(text, variant=variant_title(family(pattern.rules))))
        if position:
            variant = variant_title(family(position.rules))
            self._position_text.setText(
                tr("Games that reach this position ({variant})", variant=variant)
            )
        self._chip.setVisible(bool(position or pattern))
        self.changed.emit()

    def reset(
        self,
        shelf: str | int = ALL,
        position: Position | None = None,
        pattern: Pattern | None = None,
    ) -> None:
        """Clear every control, with one `changed` signal."""
        blocked = self.blockSignals(True)
        for line in (self.search, self.since, self.until):
            line.clear()
        self._typing.stop()
        self.result.set_value(None)
        self.variant.set_value("")
        self.shelf.set_value(shelf)
        self.blockSignals(blocked)
        self.set_position(position, pattern)

    def take(self, wanted: Filter) -> None:
        """Its player, side, years and shelf."""
        for line, text in (
            (self.search, wanted.text),
            (self.since, wanted.since),
            (self.until, wanted.until),
        ):
            line.setText(text)
        self.result.set_value(wanted.side)
        self.shelf.set_value((wanted.collection,) if wanted.collection else wanted.source or ALL)
        self._typing.stop()
        self.changed.emit()

    def _search_now(self) -> None:
        self._typing.stop()
        self.changed.emit()
        self.searched.emit()

    def _line(self, placeholder: str, name: str) -> QLineEdit:
        line = QLineEdit(placeholderText=placeholder, maxLength=200)
        line.setAccessibleName(name)
        line.textChanged.connect(lambda: self._typing.start())
        return line

    def _date(self, name: str) -> QLineEdit:
        line = self._line(name, name)
        line.setValidator(QRegularExpressionValidator(QRegularExpression(r"[-./\d]{0,10}"), line))
        line.setMinimumWidth(line.fontMetrics().horizontalAdvance(name) + 32)
        set_tip(line, tr("A year such as 1955, or a date such as 1955-07-04"))
        return line

    def _dropdown(self, name: str, options: Mapping[Any, str]) -> Dropdown:
        dropdown = Dropdown(options)
        dropdown.setAccessibleName(name)
        dropdown.changed.connect(self.changed)
        return dropdown
