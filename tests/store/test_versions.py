"""Files written by released versions must open whole, for ever. Never rewrite a fixture."""

import shutil
from pathlib import Path

import pytest

from crownhead.coach import own_puzzles
from crownhead.engine import Level
from crownhead.engine.bots import BOTS, bot_above, bot_named
from crownhead.game import Seat, SeatKind, TimeControl
from crownhead.notation import line_text
from crownhead.notation.pdn import game_text, read_file
from crownhead.play.scorer import bot_for
from crownhead.rules import VARIANTS, Color, HouseRules, Outcome, Position, Termination, rules_code
from crownhead.store import GUEST, Filter, Store, Tally, schema
from crownhead.store.jobs import Import
from tests.support.games import game_of
from tests.support.store import SHELF

FIXTURES = Path(__file__).parent / "fixtures"
WORDS = """
    american international brazilian russian pool italian spanish portuguese czech thai turkish
    frisian optional_jumping huffing flying_kings backward_captures longest_jump big_board
    tournament_count giveaway stop_early black_handicap white_handicap beginner easy normal hard
    master adaptive human computer remote no-pieces blocked gave-all got-blocked resignation time
    abandonment agreement repetition move-limit one-piece-each recorded
    bao biscuit bruno clover fern ginger koko luna mango miso momo pingo pip rex rocky sage truffle
"""


@pytest.fixture
def old(home, now):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "crownhead.db")
    with Store(home, now) as store:
        assert store.lasting and not store.problem
        yield store


def test_every_version_has_its_fixture():
    versions = range(1, len(schema.MIGRATIONS) + 1)
    assert {file.name for file in FIXTURES.glob("*.db")} == {f"version-{n}.db" for n in versions}


def test_the_words_in_a_record_change_only_with_the_schema():
    """A new one needs a migration, even an empty one, or an older release would trip over it."""
    values = [each.value for kind in (Level, SeatKind, Termination) for each in kind]
    words = " ".join([*VARIANTS, *vars(HouseRules()), *values, *sorted(bot.id for bot in BOTS)])
    assert (len(schema.MIGRATIONS), words) == (2, " ".join(WORDS.split()))


def test_players_keep_their_pin_progress_and_record(old):
    _, ada = old.players.all()
    assert ada.has_pin and old.players.unlock(ada.id, "1234").name == "Ada"
    assert [puzzle.played for puzzle in own_puzzles(old.progress, ada.id)] == ["22-18"]
    assert old.records.of(ada.id).by_level == {"hard": Tally(wins=1)}


def test_old_wins_are_stars_and_adaptive_goes_on_at_its_strength(old):
    hard = bot_named("hard")
    assert {bot: len(keys) for bot, keys in old.stars.of(2).items() if keys} == {hard: 1}
    assert old.stars.next_bot(2) is bot_above(hard) and old.stars.next_bot(GUEST) is BOTS[0]
    assert old.progress.get(GUEST, "adaptive")["strength"] == 0.4
    weakest, beginner = BOTS[0].rating, bot_named("beginner").rating
    between = weakest + 0.4 * (beginner - weakest)
    assert bot_for(old, "adaptive", GUEST, "american").rating == pytest.approx(between, abs=60)
    names = {each.white for each in old.catalog.listings(old.catalog.find()).values()}
    assert "Luna" not in names and not old.ratings.pools(2)


def test_the_game_in_play_comes_back(old):
    seated = old.games.last_played()
    assert seated.seats[Color.BLACK] == Seat(SeatKind.REMOTE, "Bo")
    assert seated.seats[Color.WHITE] == Seat(SeatKind.HUMAN, "Ada", player=2)
    assert seated.time_control == TimeControl(300, 2)
    assert seated.time_left == {Color.BLACK: 290.5, Color.WHITE: 281.25}
    assert seated.score == {Color.BLACK: 0.5, Color.WHITE: 1.5}
    assert old.links.load(seated.key) == {"": b"\x01opaque"}


def test_every_game_replays_with_its_notes(old):
    ids = old.catalog.find() + old.catalog.find(Filter(deleted=True))
    games = list(old.catalog.games(ids))
    assert [line_text(game.root.position, game.moves()) for game in games] == [
        "9-13 22-18",
        "11-15 22-18 15x22",
        "14-17 x17",
        "11-15 23-19 9-13 22-18",
        "9-13 23-19 11-15 22-17",
        "11-15 23-19",
        "32-28 19-23",
    ]
    assert games[1].outcome == Outcome(Color.BLACK, Termination.RESIGNATION)
    assert games[5].problem and games[5].unread == "1-32 22-17"
    study = old.games.game("study")
    played, better = study.root.children
    assert (rules_code(study.rules), study.root.comment) == ("american+huffing", "Zoë’s ending")
    assert played.mark == "??"
    assert (better.intro, better.nags, better.comment) == ("Better is", (18,), "and wins")


def test_the_index_and_the_fingerprints_still_fit(old):
    assert len(old.catalog.find(Filter(position=game_of("11-15 23-19 9-13").end.position))) == 2
    assert [move.games for move in old.games.explore(Position.start())] == [3, 2]
    assert Import(SHELF).run(old).duplicates == 3


def test_the_second_version_keeps_originals_readings_and_first_results(home, now):
    home.mkdir()
    shutil.copy(FIXTURES / "version-2.db", home / "crownhead.db")
    with Store(home, now) as store:
        assert store.lasting and not store.problem
        assert [source.games for source in store.catalog.sources()] == [4]
        edited = store.catalog.listings([1])[1].key
        assert store.games.game(edited).root.comment == "Zoë’s note"
        assert [(v.original, v.comments) for v in store.games.versions(edited)] == [(True, 0)]
        assert Import(SHELF).run(store).duplicates == 4
        taken_back = store.games.last_played()
        assert taken_back.game.outcome is None
        assert store.records.of(2).by_level == {"adaptive": Tally(losses=1)}


def test_games_that_were_kept_as_text_become_playable(home, now):
    folder = FIXTURES / "kept-as-text"
    home.mkdir()
    shutil.copy(folder / "version-1.db", home / "crownhead.db")
    *fresh, _ = (entry.game for entry in read_file(folder / "games.pdn"))
    with Store(home, now) as store:
        stored = {
            game.tags["Event"]: game for game in store.catalog.games(store.catalog.find(Filter()))
        }
        assert [game_text(stored[game.tags["Event"]]) for game in fresh] == [*map(game_text, fresh)]
        assert stored["Canadian"].unread == "1. 43-37 30-36"
        assert [found.games for found in store.games.explore(fresh[0].root.position)] == [1]
        assert Import(folder / "games.pdn").run(store).added == 0
