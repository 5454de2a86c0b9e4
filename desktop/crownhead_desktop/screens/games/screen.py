"""Puts the Games screen together, and answers what other screens ask of it."""

from PySide6.QtCore import QPoint, Qt, Slot
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget

from crownhead.game import Game
from crownhead.i18n import tr
from crownhead.notation import FenError, pdn
from crownhead.rules import Position, SetupError
from crownhead.rules.prepared import family
from crownhead.store import StoreError
from crownhead.store.ratings import PUZZLES
from crownhead_desktop.app.context import Context
from crownhead_desktop.app.panels.players import PlayerPicker
from crownhead_desktop.app.requests import (
    ExportGames,
    FindPattern,
    FindPosition,
    OpenFiles,
    OpenTournament,
    PasteGame,
    Request,
)
from crownhead_desktop.app.screen import Screen
from crownhead_desktop.screens.games.desk import TrainersDesk
from crownhead_desktop.screens.games.filters import OPENED
from crownhead_desktop.screens.games.library import LibraryPage
from crownhead_desktop.screens.games.pasting import pasted_fen, position_in
from crownhead_desktop.screens.games.preview import GamePreview
from crownhead_desktop.screens.games.record import RecordPage
from crownhead_desktop.screens.games.status import StatusStrip
from crownhead_desktop.screens.games.transfers import Transfers
from crownhead_desktop.screens.games.words import games_text, number
from crownhead_desktop.ui.theme import keep_scaled, scaled
from crownhead_desktop.ui.widgets import (
    Button,
    ElidedLabel,
    IconButton,
    Segmented,
    column,
    holder,
    row,
)

_LIBRARY, _RECORD = "library", "record"
_MOST_COPIED = 500
_ROOMY, _WIDE = 930, 1150


class GamesScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._fen = ""
        """The position that was pasted, which a change of variant reads anew."""
        self.status = StatusStrip()
        self.tabs = Segmented({_LIBRARY: tr("Library"), _RECORD: tr("Record")})
        keep_scaled(self.tabs.setMinimumWidth, 164)
        self.count = ElidedLabel(role="muted")
        self.open_button = Button(tr("Open…"), lambda: context.navigation.go(OpenFiles()))
        self.paste_button = Button(tr("Paste"), self._paste)
        self.export_button = Button("", self._export_listed)
        tournaments = tr("Tournaments"), lambda: context.navigation.go(OpenTournament())
        self.tournaments, self.cup = Button(*tournaments), IconButton("cup", *tournaments, "")
        keep_scaled(self.cup.setFixedWidth, 38)
        self.library = LibraryPage(
            context.store, context.navigation, context.player, context.live_game, self.status
        )
        self.record = RecordPage()
        self.preview = GamePreview(context.store, context.navigation, context.look)
        self.desk = TrainersDesk(context, self.library, self.preview, self.status)
        self.transfers = Transfers(context.store, context.settings, self.status, self)
        self.picker = PlayerPicker(context.store, context.player)
        self._main, self.side = QStackedWidget(), QStackedWidget()
        for page in (self.library, self.record):
            self._main.addWidget(page)
        for panel in (self.preview, self.transfers.panel, self.picker):
            self.side.addWidget(panel)
        buttons = self.open_button, self.paste_button, self.export_button
        header = row(
            self.tabs, self.tournaments, self.cup, 8, (holder(row(self.count)), 1), *buttons
        )
        self._layout = row((column(header, (self._main, 1), self.status, spacing=10), 1), self.side)
        self.setLayout(self._layout)
        self._connect()

    def handle(self, request: Request) -> None:
        self.tabs.set_value(_LIBRARY)
        match request:
            case OpenFiles(paths):
                self.transfers.open_files(paths)
            case PasteGame(text) if not text.strip():
                self.status.say(tr("There is nothing to paste. Copy a game or a position first."))
            case PasteGame(text) if fen := pasted_fen(text):
                filters = self.library.filters  # an earlier position may have set the variant
                self._find_fen(fen, "" if filters.position else filters.variant.value())
            case PasteGame(text):
                self.transfers.open_text(text)
            case FindPosition(position, among):
                self._find(position)
                if among:
                    self.library.filters.take(among)
            case FindPattern(pattern):
                self._fen = ""
                self.library.filters.reset(pattern=pattern)
            case ExportGames():
                self.transfers.export(self.context.store.catalog.find())

    def game_to_save(self) -> Game | None:
        return self.preview.game if self.library.table.selected() else None

    def at_stake(self) -> str:
        return self.transfers.at_stake()

    def shut(self) -> None:
        self.transfers.worker.close()

    def showEvent(self, event: QShowEvent, /) -> None:
        if not event.spontaneous():
            self.library.widen_if_grown()
            self._show_tab()
            self.library.table.setFocus()
            self.transfers.keep_up()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        margin = 24 if self.height() >= 720 else 14
        self._layout.setContentsMargins(margin, margin, margin, margin)
        self._layout.setSpacing(margin)
        self.paste_button.setVisible(
            self.width() >= scaled(_ROOMY)
        )  # the count needs its room more
        self.tournaments.setVisible(self.width() >= scaled(_WIDE))
        self.cup.setVisible(self.width() < scaled(_WIDE))
        self.side.setFixedWidth(max(scaled(300), min(round(self.width() * 0.31), scaled(520))))

    def _connect(self) -> None:
        library, table, transfers = self.library, self.library.table, self.transfers
        self.tabs.changed.connect(self._show_tab)
        library.counted.connect(self._show_count)
        library.filters.variant.changed.connect(self._read_fen_anew)
        table.chosen.connect(self._show_selection)
        table.clicked.connect(self._show_selection)
        table.opened.connect(self.preview.open)
        table.stepped.connect(self.preview.game_cursor.step)
        table.copyAsked.connect(self._copy)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(self._show_menu)
        self.preview.more.clicked.connect(self._show_more)
        self.preview.deleteAsked.connect(library.delete_selected)
        self.preview.exportAsked.connect(self._export_selected)
        transfers.imported.connect(self._show_imported)
        transfers.changed.connect(self._show_tab)
        transfers.detailsAsked.connect(self._show_details)
        transfers.panel.closed.connect(self._show_selection)
        transfers.panel.gameChosen.connect(self._show_game)
        self.picker.closed.connect(lambda: self.tabs.set_value(_LIBRARY))
        self.context.player.changed.connect(self._show_tab)
        self.context.engines.banChanged.connect(self._show_tab)  # a network game began or ended

    @Slot()
    def _show_tab(self) -> None:
        if not self.isVisible():
            return
        for widget in (self.count, self.export_button):
            widget.setVisible(self.tabs.value() == _LIBRARY)
        if self.tabs.value() == _LIBRARY:
            self._main.setCurrentWidget(self.library)
            self.library.refresh()
            return
        store = self.context.store
        player = store.players.get(self.context.player.id) or store.players.guest
        pools = sorted(store.ratings.pools(player.id), key=lambda pool: pool == PUZZLES)
        ratings = {pool: store.ratings.history(player.id, pool) for pool in pools}
        self.record.show_record(player.name, store.records.of(player.id), ratings)
        self._main.setCurrentWidget(self.record)
        self.side.setCurrentWidget(self.picker)

    @Slot(int, int)
    def _show_count(self, listed: int, total: int) -> None:
        whole = listed == total and not self.library.filters.filter().deleted
        part = tr("{count} of {total}", count=number(listed), total=number(total))
        if self.library.filters.filter().deleted:
            part = tr("{count} deleted", count=number(listed))
        self.count.setText(games_text(total) if whole else part)
        self.export_button.setText(tr("Export all…") if whole else tr("Export these…"))
        self.export_button.setEnabled(listed > 0)

    @Slot()
    def _show_selection(self) -> None:
        if self.tabs.value() != _LIBRARY:
            return
        table, wanted = self.library.table, self.library.filters.filter()
        selected = table.selected()
        entry = table.games.entry(selected[0]) if selected else None
        try:
            if entry:
                game = self.context.store.games.game(entry.key)
                self.preview.show_game(entry, game, wanted, len(selected))
            elif wanted.position:
                self.preview.show_position(wanted.position)
            else:
                self.preview.show_nothing()
        except StoreError as error:
            self.status.say(str(error), bad=True)
        self.side.setCurrentWidget(self.preview)

    @Slot(object, bool)
    def _show_imported(self, games: list[int], troubled: bool) -> None:
        if games:
            self.library.filters.show_opened(games)
        if troubled:
            self._show_details()
        elif self.isVisible():
            self.library.table.setFocus()

    @Slot()
    def _show_details(self) -> None:
        self.tabs.set_value(_LIBRARY)
        self.side.setCurrentWidget(self.transfers.panel)

    @Slot(int)
    def _show_game(self, game: int) -> None:
        if game not in self.library.table.games.ids:
            self.library.filters.reset(OPENED)
        self.library.refresh([game])
        self.library.table.setFocus()

    @Slot(QPoint)
    def _show_menu(self, point: QPoint) -> None:
        table = self.library.table
        if table.selected():
            self._show_selection()
            self.preview.show_menu(
                table.viewport().mapToGlobal(point), self.desk.fill, with_buttons=True
            )

    @Slot()
    def _show_more(self) -> None:
        corner = self.preview.more.mapToGlobal(self.preview.more.rect().bottomLeft())
        self.preview.show_menu(corner, self.desk.fill, with_buttons=False)

    def _find(self, position: Position) -> None:
        self._fen = ""
        self.library.filters.reset(position=position)
        self.library.table.setFocus()

    def _find_fen(self, fen: str, variant: str) -> None:
        try:
            position = position_in(fen, variant)
        except (FenError, SetupError) as error:
            self.status.say(tr("That position cannot be read. {why}", why=error), bad=True)
            return
        self._find(position)
        self.library.filters.variant.set_value(family(position.rules))
        self._fen = fen
        self.status.hide()

    @Slot(object)
    def _read_fen_anew(self, variant: str) -> None:
        if self._fen and variant and self.library.filters.position:
            self._find_fen(self._fen, variant)

    def _paste(self) -> None:
        self.context.navigation.go(PasteGame(QApplication.clipboard().text()))

    @Slot()
    def _copy(self) -> None:
        selected = self.library.table.selected()
        if len(selected) > _MOST_COPIED:
            self.status.say(tr("That is too many games to copy. Export them instead."))
        elif selected:
            games = self.context.store.catalog.games(selected)
            QApplication.clipboard().setText("\n".join(map(pdn.game_text, games)))
            self.status.say(tr("Copied {games} as PDN.", games=games_text(len(selected))))

    def _export_listed(self) -> None:
        self.transfers.export(
            self.library.table.games.ids, self.library.filters.filter().collection
        )

    @Slot()
    def _export_selected(self) -> None:
        selected = self.library.table.selected()
        self.transfers.export(selected, self.preview.title.text() if len(selected) == 1 else "")
