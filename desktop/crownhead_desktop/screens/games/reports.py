"""The side panel that tells how each opened file was read, and lets the user overrule that."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyleOptionComboBox, QWidget

from crownhead.i18n import tr
from crownhead.notation.pdn.decoding import CODE_PAGES, ENCODINGS, MIXED, encoding_title, read_as
from crownhead.rules import variant_title
from crownhead.rules.prepared import PREPARED
from crownhead.store.jobs import Import, Report
from crownhead_desktop.screens.games.words import SEPARATOR, import_text
from crownhead_desktop.ui.theme import colors
from crownhead_desktop.ui.widgets import (
    STRETCH,
    Button,
    Card,
    Dropdown,
    ElidedLabel,
    Label,
    column,
    field,
    holder,
)

_BESIDE_TEXT = 44


class _EncodingList(Dropdown):
    """The examples are for the open list: the closed one has no room for them."""

    def initStyleOption(self, option: QStyleOptionComboBox, /) -> None:
        super().initStyleOption(option)
        title = self.currentText().partition(SEPARATOR)[0]
        room = self.width() - _BESIDE_TEXT
        option.currentText = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideLeft, room)


class ReportPanel(Card):
    overruled = Signal(object, str, str)
    """An Import's content, the name of the field to change, and its new value."""
    undoAsked = Signal(object)
    """An Import's content."""
    gameChosen = Signal(int)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(margin=18)
        self.reports: dict[Path | str, tuple[Import, Report]] = {}
        self.files = Dropdown({"": ""})
        self.files.setAccessibleName(tr("File"))
        self.name = ElidedLabel(role="title")
        self.summary = Label(role="muted", wrap=True)
        self.about_file = Label(role="muted", wrap=True)
        self.error = Label(wrap=True)
        self.error.set_tone("bad")
        self.variant = Dropdown({"": ""})
        self.encoding = _EncodingList({"": ""})
        self._variant_field = field(tr("Rules, if the moves do not fit"), self.variant)
        self._encoding_field = field(tr("Text, if names look wrong"), self.encoding)
        self.remarks = QListWidget()
        self.remarks.setWordWrap(True)
        # Qt wraps an item as if it had no padding at its sides, and then cuts the last line off.
        self.remarks.setStyleSheet("QListView::item { padding: 5px 0; }")
        self.remarks.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.remarks.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.remarks.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._remarks_field = field(tr("Problems and warnings"), self.remarks)
        self._filler: QWidget = holder(column(STRETCH))
        self.done = Button(tr("Done"), self.closed.emit, "primary")
        self.undo = Button(tr("Undo this import"), lambda: self.undoAsked.emit(self.files.value()))
        self.setLayout(
            column(
                self.name,
                self.files,
                self.summary,
                self.error,
                self._variant_field,
                self._encoding_field,
                self.about_file,
                (self._remarks_field, 1),
                (self._filler, 1),
                self.undo,
                self.done,
                spacing=10,
            )
        )
        self.files.changed.connect(self._show_file)
        # `activated`, because each arrow key on an open list must not start an import.
        self.variant.activated.connect(partial(self._overrule, "variant", self.variant))
        self.encoding.activated.connect(partial(self._overrule, "encoding", self.encoding))
        self.remarks.itemClicked.connect(self._choose)
        self.remarks.itemActivated.connect(self._choose)

    def clear(self) -> None:
        self.reports.clear()
        self.closed.emit()

    def show_reports(self, content: Path | str | None = None) -> None:
        """Bring the panel up to date, on that file or else on the one that most needs a look."""
        if not self.reports:
            self.closed.emit()
            return
        names = {each: _title(*read) for each, read in self.reports.items()}
        shown = content if content in names else max(names, key=self._urgency)
        assert shown is not None
        self.files.set_options(names, shown)
        self.files.setVisible(len(names) > 1)
        self._show_file(shown)

    def _urgency(self, content: Path | str) -> tuple[bool, ...]:
        _, report = self.reports[content]
        return bool(report.error), bool(report.faulty), bool(report.specimen)

    def _show_file(self, content: Path | str) -> None:
        job, report = self.reports[content]
        self.name.setText(job.name if len(self.reports) == 1 else tr("Opened files"))
        self.summary.say(import_text(report) if report.games else "")
        self.error.say(report.error or (tr("Cancelled before its end.") * report.cancelled))
        variants = {name: variant_title(name) for name in PREPARED}
        self.variant.set_options(variants, job.variant or report.variant)
        found = job.encoding or report.encoding
        self.encoding.set_options(_encodings(found, report.specimen), found)
        self.encoding.view().setMinimumWidth(self.encoding.view().sizeHintForColumn(0) + 24)
        self.undo.setVisible(bool(report.added))
        self._variant_field.setVisible(bool(report.variant or job.variant))
        self._encoding_field.setVisible(isinstance(content, Path) and content.is_file())
        self.about_file.say(" ".join(report.about_file))
        self.remarks.clear()
        for remark in sorted(report.remarks, key=lambda remark: not remark.problem):
            text = remark.text if remark.problem else tr("Warning: {text}", text=remark.text)
            item = QListWidgetItem(text, self.remarks)
            item.setData(Qt.ItemDataRole.UserRole, remark.game)
            if not remark.problem:
                item.setForeground(QColor(colors().muted))
        if more := report.faulty + report.warnings - len(report.remarks):
            self.remarks.addItem(tr("… and {count} more.", count=more))
        self._remarks_field.setVisible(bool(report.remarks))
        self._filler.setVisible(not report.remarks)

    def _overrule(self, what: str, dropdown: Dropdown, _index: int) -> None:
        self.overruled.emit(self.files.value(), what, dropdown.value())

    def _choose(self, item: QListWidgetItem) -> None:
        if game := item.data(Qt.ItemDataRole.UserRole):
            self.gameChosen.emit(game)


def _title(job: Import, report: Report) -> str:
    if report.error:
        return tr("{file} (not read)", file=job.name)
    return tr("{file} (has problems)", file=job.name) if report.faulty else job.name


def _encodings(found: str, specimen: bytes) -> dict[str, str]:
    """The encodings to choose from, each with what it would make of a name in the file."""
    mixed = [MIXED + name for name in CODE_PAGES] if found.startswith(MIXED) else []
    names = [*mixed, *ENCODINGS]
    options = {}
    for name in names if found in names else [found, *names]:
        options[name] = encoding_title(name) or tr("Automatic")
        if specimen and name.removeprefix(MIXED) in CODE_PAGES:
            options[name] += SEPARATOR + read_as(specimen, name)
    return options
