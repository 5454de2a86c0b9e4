import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings

from crownhead.notation import pdn
from crownhead.rules import INTERNATIONAL, Color, Position
from crownhead.store import Filter, Order, Result, Store, jobs, positions
from crownhead.store.encoding import sortable_date
from crownhead.store.jobs import CancelledError, Export, Import, Upkeep
from tests.support.games import game_of, random_game, rule_sets, seeds
from tests.support.store import SHELF, annotate, ended, everything, many_games, seated_of
from tests.support.truth import DATA, needs_shared

DAY = 24 * 3600


@pytest.fixture
def shelf(store):
    return Import(SHELF).run(store)


def events(store, wanted=None, *order):
    ids = store.catalog.find(wanted, *order)
    entries = store.catalog.listings(ids)
    return " ".join(entries[game].event.split()[0] for game in ids)


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (Filter(), "Spring Summer Autumn Winter"),
        (Filter(text="ADA"), "Spring Summer Winter"),
        (Filter(text="bo, ada"), "Spring Summer"),
        (Filter(text="zoe"), "Autumn Winter"),
        (Filter(text="cup"), "Spring Autumn"),
        (Filter(text="%"), ""),
        (Filter(text="ada", won=True), "Spring"),
        (Filter(text="bo", won=False), "Spring Autumn"),
        (Filter(text="o zoe", won=False), ""),
        (Filter(text="zoe cup, boris", won=True), "Autumn"),
        (Filter(text="bo", won=True), ""),
        (Filter(result=Result.DRAW), "Summer"),
        (Filter(result=Result.WHITE_WINS), "Autumn"),
        (Filter(result=Result.UNFINISHED), "Winter"),
        (Filter(variant="international"), "Autumn"),
        (Filter(since="1951", until="1951"), "Summer"),
        (Filter(since="1951-07-05"), "Autumn"),
        (Filter(until="1951-07"), "Spring Summer"),
        (Filter(faulty=True), "Winter"),
        (Filter(played=True), ""),
        (Filter(position=game_of("11-15 23-19 9-13").end.position), "Spring Summer"),
        (Filter(position=game_of("11-15").end.position, text="zoe"), "Winter"),
        (Filter(position=Position.start(INTERNATIONAL)), "Autumn"),
    ],
)
def test_filters(store, shelf, wanted, found):
    assert events(store, wanted) == found


def test_the_latest_come_first_unless_the_list_is_sorted(store, shelf, now):
    now.seconds += 1
    store.games.save(seated_of(ended("11-15", None, Event="Home")))
    assert events(store) == "Home Spring Summer Autumn Winter"
    assert events(store, None, Order.EVENT) == "Autumn Home Spring Summer Winter"
    assert events(store, Filter(text="bo"), Order.DATE, True) == "Autumn Summer Spring"


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("1951.07.04", "1951-07-04"),
        ("1951.7.??", "1951-07"),
        ("1951-??-??", "1951"),
        ("4.7.1951", "1951-07-04"),
        ("07/24/1951", "1951-07-24"),
        ("1-3 June 1951", "1951"),
        ("1951/1952", "1951"),
        ("????.??.??", ""),
    ],
)
def test_dates_as_files_have_them(text, date):
    assert sortable_date(text) == date


@settings(max_examples=20)
@given(rule_sets, seeds)
def test_an_imported_game_is_found_by_each_position_and_known_again(rules, seed):
    game = random_game(rules, seed, 24)
    text = pdn.game_text(annotate(game, seed, "a note") if seed % 2 else game)
    with Store(None) as store:
        ids = Import(text).run(store).games
        [stored] = store.catalog.games(ids)
        assert everything(stored) == everything(pdn.read_game(text))
        for node in list(game.root.line())[::5]:
            assert store.catalog.find(Filter(position=node.position)) == ids
        assert Import(pdn.game_text(stored)).run(store).duplicates == 1


def test_a_bad_game_is_kept_with_its_problem_and_the_rest_of_its_text(store, shelf):
    [remark] = shelf.remarks
    [game] = store.catalog.games([remark.game])
    assert (shelf.added, shelf.faulty) == (4, 1)
    assert remark.text == game.problem and "Game 4" in game.problem
    assert (len(game.moves()), game.unread) == (2, "1-32 22-17")


def test_an_unsupported_variant_is_listed_under_its_own_name(store):
    report = Import('[GameType "27"]\n1. 44-38 29-35 *').run(store)
    assert store.catalog.listings(report.games)[report.games[0]].variant == "canadian"


def test_duplicates_are_skipped_but_a_new_note_makes_a_new_game(store, shelf):
    again = Import(SHELF.replace("Ada", "ADA ").replace("\n", "\r\n")).run(store)
    assert (again.added, again.games) == (0, shelf.games)
    assert Import(SHELF.replace("22-18", "22-18 {new}")).run(store).added == 1
    assert [source.games for source in store.catalog.sources()] == [1, 4]


def test_a_backup_holds_every_game_and_adds_nothing_when_opened_again(store, shelf, tmp_path):
    store.games.save(seated_of(ended("11-15 23-19", Color.BLACK)))
    Export(file := tmp_path / "all.pdn", store.catalog.find()).run(store)
    assert Import(file).run(store).duplicates == 5
    with Store(None) as other:
        assert Import(file).run(other).added == 5


def cancel(progress):
    if progress.games:
        raise CancelledError


def test_a_cancelled_import_keeps_what_it_read_and_can_be_taken_up_again(store):
    report = Import(many_games(100)).run(store, cancel)
    assert report.cancelled and store.catalog.count() == report.added == jobs.BATCH_GAMES
    assert Import(many_games(100)).run(store).added == 100 - report.added


def test_a_cancelled_or_failed_export_leaves_the_old_file(store, shelf, tmp_path):
    (file := tmp_path / "out" / "old.pdn").parent.mkdir()
    file.write_text("old")
    assert Export(file, shelf.games).run(store, cancel).cancelled
    assert (list(file.parent.iterdir()), file.read_text()) == ([file], "old")
    assert "cannot be written" in Export(file / "x.pdn", shelf.games).run(store).error


def test_a_deleted_game_counts_nowhere_until_it_is_restored(store):
    seated = seated_of(ended("11-15", Color.BLACK))
    store.games.save(seated)
    ids = store.catalog.find()

    def traces():
        explored = store.games.explore(Position.start())
        return store.catalog.count(), len(explored), store.records.of(1).total.wins

    store.catalog.delete(ids)
    store.games.save(seated)  # as on quitting
    assert traces() == (0, 0, 0) and store.games.last_played() is None
    assert store.catalog.find(Filter(deleted=True)) == ids
    store.catalog.restore(ids)
    assert traces() == (1, 1, 1)


def test_deleted_games_are_erased_after_a_month(store, shelf, now, home):
    store.catalog.delete(shelf.games[1:])
    now.seconds += 29 * DAY
    assert not store.catalog.needs_upkeep()
    now.seconds += 2 * DAY
    assert store.catalog.needs_upkeep()
    Upkeep().run(store)
    with closing(sqlite3.connect(home / "crownhead.db")) as sql:
        for table in ("records", "positions"):
            assert sql.execute(f"SELECT DISTINCT game FROM {table}").fetchall() == [(1,)]


def test_the_index_spans_blocks_and_is_made_anew_after_a_rescue(store):
    games = positions.BLOCK_GAMES + 10
    Import(many_games(games)).run(store)
    assert store.games.explore(Position.start())[0].games == games
    store.mend()
    assert store.catalog.needs_upkeep()
    while store.catalog.upkeep():
        pass
    assert len(store.catalog.find(Filter(position=Position.start()))) == games


@needs_shared
def test_tinsleys_games(store):
    report = Import(DATA / "pdn" / "raven" / "tinsley.pdn").run(store)
    assert (report.added, report.variant) == (724, "american")
    assert store.catalog.find(Filter(faulty=True)) == [report.games[540]]


def test_giveaway_games_are_found_apart_from_the_others(store):
    plain, giveaway = Import('1. 11-15 *\n\n[Variant "Giveaway"] 1. 11-15 *').run(store).games
    assert store.catalog.find(Filter(variant="american")) == [plain]
    assert store.catalog.find(Filter(variant="american+giveaway")) == [giveaway]
