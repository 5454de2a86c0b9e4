import multiprocessing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLabel

from crownhead.game import Game
from crownhead.notation import pdn
from crownhead.rules import Color
from crownhead.store import Store
from crownhead.store.jobs import Import
from crownhead_desktop.app.requests import (
    ExportGames,
    OpenFiles,
    PasteGame,
    Place,
    PlayFrom,
    ResumeGame,
    ReviewGame,
    StudyGame,
)
from crownhead_desktop.app.worker import LibraryWorker
from crownhead_desktop.screens.games import GamesScreen
from tests.support.app import choosing, press, shown
from tests.support.games import game_of, random_game
from tests.support.store import SHELF, ended, many_games, seated_of

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def asked():
    """What the screen has asked of other screens."""
    return []


@pytest.fixture
def make_screen(qtbot, context, asked):
    screens = []

    def make():
        with context.look.theme.held_back():
            screens.append(screen := GamesScreen(context))
        context.navigation.requested.connect(
            lambda r: screen.handle(r) if r.place is Place.GAMES else asked.append(r)
        )
        return shown(qtbot, screen, 1100, 700)

    yield make
    for screen in screens:
        screen.shut()


@pytest.fixture
def empty(context, make_screen):
    """A store in memory, whose jobs run in a thread: that spares most tests a process."""
    context.store.close()
    context.store = Store(None)
    return make_screen()


@pytest.fixture
def screen(qtbot, empty):
    send(qtbot, empty, PasteGame(SHELF))
    press(qtbot, empty.transfers.panel.done)
    return empty


def send(qtbot, screen, request):
    screen.handle(request)
    settle(qtbot, screen)


def settle(qtbot, screen):
    qtbot.waitUntil(lambda: screen.transfers.worker.job is None, timeout=60_000)


def column(screen, place=3):
    model = screen.library.table.games
    return [model.index(row, place).data().split()[0] for row in range(model.rowCount())]


def click_row(qtbot, screen, row, modifier=Qt.KeyboardModifier.NoModifier):
    table = screen.library.table
    spot = table.visualRect(table.games.index(row, 1)).center()
    qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, modifier, spot)


def pick(qtbot, dropdown, text):
    dropdown.showPopup()
    dropdown.view().setCurrentIndex(dropdown.model().index(dropdown.findText(text), 0))
    qtbot.keyClick(dropdown.view(), Key.Key_Return)
    assert dropdown.currentText() == text


def test_an_empty_library_says_how_to_fill_it(qtbot, empty, tmp_path):
    (file := tmp_path / "shelf.pdn").write_text(SHELF, encoding="utf-8")
    assert empty.library.nothing.text() == "No games yet"
    with choosing(qtbot, file):
        press(qtbot, empty.library.open)
    settle(qtbot, empty)
    assert column(empty) == ["Spring", "Summer", "Autumn", "Winter"]
    assert column(empty, 2) == ["Black", "Draw", "White", "Problem"]


def test_a_problem_in_the_report_leads_to_its_game(qtbot, empty):
    send(qtbot, empty, PasteGame(SHELF))
    remarks = empty.transfers.panel.remarks
    assert empty.status.label.text() == "4 games added · 1 has a problem"
    spot = remarks.visualItemRect(remarks.item(0)).center()
    qtbot.mouseClick(remarks.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert empty.preview.isVisible() and empty.preview.title.text() == "Zoë – Ada"
    assert "1-32 cannot be played" in empty.preview.note.text()


def test_a_file_opened_again_shows_its_games_and_adds_none(qtbot, screen):
    send(qtbot, screen, PasteGame(SHELF.split("\n\n")[1]))
    assert screen.status.label.text() == "0 games added · 1 duplicate skipped"
    assert (column(screen), screen.count.text()) == (["Summer"], "1 of 4")


def test_a_folder_is_opened_whole_and_one_bad_file_stops_nothing(qtbot, empty, tmp_path):
    (tmp_path / "a.pdn").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(100))
    (tmp_path / "b.PDN").write_text(many_games(3))
    send(qtbot, empty, OpenFiles((tmp_path,)))
    assert empty.status.label.text() == "3 games added · 1 file was not read"
    assert "not a PDN" in empty.transfers.panel.error.text()


@pytest.fixture
def czech(qtbot, empty, tmp_path):
    (file := tmp_path / "a.pdn").write_bytes('[Black "Šulc Dvořák"]\n1. 11-15 *'.encode("cp1250"))
    send(qtbot, empty, OpenFiles((file,)))
    press(qtbot, empty.status.button)
    return file


def test_the_encoding_is_named_and_it_and_the_variant_can_be_overruled(qtbot, empty, czech):
    assert "Central European: “Šulc Dvořák”" in empty.status.label.text()
    panel = empty.transfers.panel
    assert panel.encoding.findText("Greek", Qt.MatchFlag.MatchStartsWith) > 0
    pick(qtbot, panel.encoding, "Western European · Šulc Dvoøák")
    pick(qtbot, panel.variant, "Pool checkers")
    settle(qtbot, empty)
    catalog = empty.context.store.catalog
    [game] = catalog.games(catalog.find())
    assert (game.tags["Black"], game.rules.variant) == ("Šulc Dvoøák", "pool")


def test_a_new_reading_that_fails_leaves_the_old_one_and_its_report(qtbot, empty, czech):
    panel = empty.transfers.panel
    pick(qtbot, panel.encoding, "Unicode (UTF-16)")
    settle(qtbot, empty)
    assert empty.status.label.text().endswith("The library is as it was.")
    assert (panel.encoding.value(), empty.context.store.catalog.count()) == ("cp1250", 1)


def test_an_import_is_undone(qtbot, empty, czech):
    press(qtbot, empty.transfers.panel.undo)
    assert empty.status.label.text() == "Moved 1 game to Deleted"
    assert empty.library.nothing.isVisible() and not empty.transfers.panel.isVisible()


def test_the_list_of_files_is_made_once_however_many_there_are(qtbot, empty, tmp_path):
    for n in range(20):
        (tmp_path / f"{n}.pdn").write_text(f'[Round "{n}"] 1. 11-15 *')
    rows, files = [], empty.transfers.panel.files
    files.model().rowsInserted.connect(lambda _, first, last: rows.append(last - first + 1))
    send(qtbot, empty, OpenFiles((tmp_path,)))
    assert sum(rows) == files.count() == empty.context.store.catalog.count() == 20


def test_an_export_is_at_stake_until_it_is_done(qtbot, screen, tmp_path):
    with choosing(qtbot, tmp_path / "out.pdn"):
        screen.handle(ExportGames())
        assert screen.at_stake() == "The export to out.pdn is not finished."
    settle(qtbot, screen)
    assert screen.at_stake() == ""


def test_filtering_and_sorting(qtbot, screen):
    filters, table = screen.library.filters, screen.library.table
    qtbot.keyClick(table, Key.Key_F, CTRL)
    with qtbot.waitSignal(filters.changed):
        qtbot.keyClicks(QApplication.focusWidget(), "ada")
    assert column(screen) == ["Spring", "Summer", "Winter"]
    header = table.horizontalHeader()
    spot = header.rect().center()
    spot.setX(header.sectionPosition(1) + 20)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert column(screen, 1) == ["Ada", "Ada", "Bo"]
    pick(qtbot, filters.result, "That player won")
    assert column(screen) == ["Spring"]
    with qtbot.waitSignal(filters.changed):
        qtbot.keyClicks(filters.since, "1951")
    assert screen.library.nothing.text() == "No games match"
    press(qtbot, screen.library.clear)
    assert len(column(screen)) == 4


def test_stepping_to_a_position_finds_the_games_that_reach_it(qtbot, screen, asked):
    table, preview = screen.library.table, screen.preview
    qtbot.keyClick(table, Key.Key_Left)
    press(qtbot, preview.find_position)
    assert column(screen) == ["Spring", "Summer"]
    qtbot.keyClick(table, Key.Key_Down)
    assert preview.board.position == game_of("11-15 23-19 9-13").end.position
    assert preview.note.text() == "a transposition"
    qtbot.keyClick(table, Key.Key_Return)
    [request] = asked
    assert isinstance(request, StudyGame) and request.ply == 3
    assert screen.context.store.games.game(request.key).tags["Event"] == "Summer Match"
    press(qtbot, screen.library.filters.drop_position)
    assert len(column(screen)) == 4


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("B:WK10:BK32\n", "american"),
        ('[FEN "W:W31-35:BK46"]', "international"),
        ("W:Wa1,c1:BKh8", "russian"),
    ],
)
def test_a_pasted_position_is_shown_and_can_be_played(qtbot, screen, asked, text, variant):
    QApplication.clipboard().setText(text)
    press(qtbot, screen.paste_button)
    assert screen.library.nothing.text() == "No game reaches this position"
    press(qtbot, screen.preview.play_from)
    assert asked == [PlayFrom(screen.preview.board.position)]
    assert asked[0].position.rules.variant == variant


def test_a_pasted_position_with_its_solution_is_imported(qtbot, screen):
    send(qtbot, screen, PasteGame("B:W14,22,32:B1,9 9x18x25 32-27 25-29 Black wins."))
    qtbot.waitUntil(
        lambda: screen.preview.game is not None and len(screen.preview.game.moves()) == 3
    )
    assert screen.preview.game.root.position.count(Color.BLACK) == 2


def test_a_pasted_position_can_be_read_under_other_rules(qtbot, screen):
    screen.handle(PasteGame("B:WK10:BK32"))
    pick(qtbot, screen.library.filters.variant, "Pool checkers")
    assert screen.preview.board.position.rules.variant == "pool"


@pytest.mark.parametrize(
    ("text", "message"),
    [(" ", "nothing to paste"), ("B:W1:B99", "no square 99"), ("Dear Sir,", "not a PDN")],
)
def test_other_text_is_refused_with_the_reason(qtbot, screen, text, message):
    send(qtbot, screen, PasteGame(text))
    assert message in screen.status.label.text()
    assert len(column(screen)) == 4


def test_deleting_is_undone_step_by_step_or_from_the_deleted_games(qtbot, screen):
    table = screen.library.table
    click_row(qtbot, screen, 1)
    click_row(qtbot, screen, 2, Qt.KeyboardModifier.ShiftModifier)
    press(qtbot, screen.preview.delete)
    assert (column(screen), screen.status.label.text()) == (
        ["Spring", "Winter"],
        "Deleted 2 games.",
    )
    qtbot.keyClick(table, Key.Key_Delete)
    press(qtbot, screen.status.button)
    assert column(screen) == ["Spring", "Winter"]
    qtbot.keyClick(table, Key.Key_Z, CTRL)
    assert len(column(screen)) == 4

    qtbot.keyClick(table, Key.Key_A, CTRL)
    qtbot.keyClick(table, Key.Key_Delete)
    pick(qtbot, screen.library.filters.shelf, "Deleted")
    assert screen.preview.delete.text() == "Restore"
    press(qtbot, screen.preview.delete)
    assert screen.context.store.catalog.count() == 1


def test_a_game_played_here_is_resumed_or_reviewed_but_not_deleted_while_in_play(
    qtbot, screen, asked
):
    screen.hide()
    screen.context.store.games.save(seated := seated_of(game_of("9-13")))
    screen.context.live_game.key = seated.key
    screen.show()
    click_row(qtbot, screen, 0)
    for button in (screen.preview.resume, screen.preview.review, screen.preview.delete):
        press(qtbot, button)
    assert asked[0] == ResumeGame(seated.key)
    assert isinstance(asked[1], ReviewGame) and asked[1].side is Color.BLACK
    assert "open in Play" in screen.status.label.text() and len(column(screen)) == 5


def test_a_new_game_can_start_from_an_unfinished_one(qtbot, screen, asked):
    screen.hide()
    screen.context.store.games.save(seated := seated_of(game_of("9-13")))
    screen.show()
    click_row(qtbot, screen, 0)
    assert screen.preview.resume.isVisible()
    press(qtbot, screen.preview.play_from)
    assert asked == [PlayFrom(seated.game.end.position)]


def test_a_pin_guards_a_players_games_from_others(qtbot, screen):
    store = screen.context.store
    ada = store.players.create("Ada", "1234")
    store.games.save(seated_of(game_of("9-13"), ada.id))
    screen.library.filters.reset()
    click_row(qtbot, screen, 0)
    press(qtbot, screen.preview.delete)
    assert len(column(screen)) == 5
    assert "Ada has a PIN" in screen.status.label.text()
    screen.context.player.choose(ada.id)
    press(qtbot, screen.preview.delete)
    assert len(column(screen)) == 4


def test_exporting_and_copying(qtbot, screen, tmp_path):
    def exported():
        settle(qtbot, screen)
        return [entry.tags["Event"][:6] for entry in pdn.read_file(tmp_path / "out.pdn")]

    click_row(qtbot, screen, 1)
    qtbot.keyClick(screen.library.table, Key.Key_C, CTRL)
    assert pdn.read_game(QApplication.clipboard().text()).tags["Event"] == "Summer Match"
    with choosing(qtbot, tmp_path / "out"):
        press(qtbot, screen.preview.export)
    assert exported() == ["Summer"]
    (tmp_path / "out.pdn").unlink()
    pick(qtbot, screen.library.filters.result, "Draw")
    with choosing(qtbot, "out"):  # in the folder last used
        screen.handle(ExportGames())
    assert exported() == ["Spring", "Summer", "Autumn", "Winter"]
    assert "Exported 4 games" in screen.status.label.text()


def test_the_record_follows_the_player(qtbot, empty):
    store = empty.context.store
    ada = store.players.create("<b>Ada</b>")
    for winner in (Color.BLACK, Color.BLACK, None, Color.WHITE):
        store.games.save(seated_of(ended("11-15", winner), ada.id, "hard"))

    def texts():
        return [label.text() for label in empty.record.findChildren(QLabel) if label.isVisible()]

    press(qtbot, empty.tabs.buttons["record"])
    qtbot.waitUntil(lambda: texts()[:1] == ["Guest"])
    assert "No finished games" in texts()[1]
    empty.context.player.choose(ada.id)
    qtbot.waitUntil(lambda: texts()[:1] == ["<b>Ada</b>"])
    assert "62%" in texts() and texts()[-4:] == ["Luna (Hard)", "2", "1", "1"]
    assert not empty.record.grab().isNull()


def test_moves_are_saved_while_a_process_imports_and_it_can_be_cancelled(
    qtbot, make_screen, tmp_path
):
    screen, seated = make_screen(), seated_of(Game())
    store = screen.context.store
    (file := tmp_path / "many.pdn").write_text(many_games(100_000))
    screen.handle(OpenFiles((file,)))
    assert len(multiprocessing.active_children()) == 1
    qtbot.waitUntil(lambda: "games" in screen.status.label.text(), timeout=60_000)
    for move in random_game(plies=10).moves():
        seated.game.play(move)
        store.games.save(seated)
    press(qtbot, screen.status.button)
    settle(qtbot, screen)
    assert screen.status.label.text().startswith("Cancelled")
    assert 0 < screen.library.table.games.rowCount() == store.catalog.count() - 1 < 100_000
    assert len(store.games.last_played().game.moves()) == 10
    qtbot.waitUntil(lambda: not multiprocessing.active_children())


def test_a_worker_that_dies_is_reported(qtbot, context, tmp_path):
    worker = LibraryWorker(context.store)
    with qtbot.waitSignal(worker.finished) as finished:
        worker.submit(Import(tmp_path / "any.pdn"))
        multiprocessing.active_children()[0].kill()
    assert "stopped unexpectedly" in finished.args[1].error


def test_a_worker_that_dies_with_its_channel_left_open_is_noticed(qtbot, context, monkeypatch):
    """As on Windows, where we hold its end until it has started far enough to take it."""
    held = []
    monkeypatch.setattr(multiprocessing.Pipe()[0].__class__, "close", lambda end: held.append(end))
    worker = LibraryWorker(context.store)
    with qtbot.waitSignal(worker.finished) as finished:
        worker.submit(Import(many_games(50_000)))  # more than the channel holds
        multiprocessing.active_children()[0].kill()
    assert held and "stopped unexpectedly" in finished.args[1].error


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Down])
def test_the_keys_go_on_from_the_search_box_to_the_list(qtbot, screen, key):
    search, table = screen.library.filters.search, screen.library.table
    everything = table.games.ids
    search.setFocus()
    qtbot.keyClicks(search, table.games.entry(everything[0]).event)
    qtbot.keyClick(search, key)
    assert table.hasFocus() and 0 < len(table.games.ids) < len(everything)


def test_a_right_click_offers_the_games_actions(qtbot, screen):
    click_row(qtbot, screen, 1)
    viewport = screen.library.table.viewport()
    point = QPoint(20, 50)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    menu = screen.preview.menu
    actions = {action.text(): action for action in menu.actions()}
    assert list(actions)[:5] == ["Replay", "Play from here", "Review", "Export…", "Delete"]
    qtbot.mouseClick(
        menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(actions["Delete"]).center()
    )
    assert column(screen) == ["Spring", "Autumn", "Winter"]
