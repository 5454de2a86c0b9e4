import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crownhead.engine import Engine, Level
from crownhead.game import Game, Seat, SeatedGame, SeatKind, TimeControl
from crownhead.notation import pdn
from crownhead.rules import AMERICAN, RUSSIAN, Color, HouseRules, Position, RulesError
from crownhead.store import Filter, Store, StoreError, data_folder
from crownhead.store.jobs import Import
from tests.support.games import game_of, random_game, rule_sets, scattered_position, seeds
from tests.support.store import annotate, ended, everything, link_keys, seated_of

any_text = st.text(st.characters(), max_size=20)


@given(rule_sets, seeds, st.integers(0, 2), any_text, st.dictionaries(any_text, any_text))
def test_a_game_comes_back_exactly_under_every_rule_set(rules, seed, handicap, text, tags):
    game = annotate(random_game(replace(rules, white_handicap=handicap), seed, 40), seed, text)
    game.tags = tags | {"Black": text}
    with Store(None) as store:
        assert everything(store.games.game(store.games.save_game(game))) == everything(game)


@given(rule_sets, seeds)
def test_every_move_from_a_wild_set_up_comes_back(rules, seed):
    game = Game(scattered_position(rules, seed))
    for move in game.root.position.legal_moves()[:20]:
        game.root.add(move)
    with Store(None) as store:
        assert everything(store.games.game(store.games.save_game(game))) == everything(game)


def test_a_huff_that_takes_the_last_piece_comes_back(store):
    game = game_of("14-17 x17", "B:W18:B14", HouseRules(huffing=True).apply(AMERICAN))
    assert everything(store.games.game(store.games.save_game(game))) == everything(game)


def test_a_seated_comes_back_with_seats_clocks_and_score(store, home):
    ada = store.players.create("Ada")
    seats = {
        Color.BLACK: Seat(SeatKind.REMOTE, "Bo'); DROP TABLE games"),
        Color.WHITE: Seat(SeatKind.HUMAN, "Ada", player=ada.id),
    }
    left, score = {Color.BLACK: 12.25, Color.WHITE: 280.5}, {Color.BLACK: 1.5, Color.WHITE: 0.5}
    seated = SeatedGame(game_of("11-15 23-19 8-11"), seats, TimeControl(300, 2), left, score, 2)
    store.links.save(seated.key, {"": b"\0secret"})
    store.games.save(seated)
    with Store(home) as again:
        found = again.games.last_played()
        assert vars(found) | {"game": None} == vars(seated) | {"game": None}
        assert found.game.moves() == seated.game.moves()
        assert found.game.tags["White"] == "Ada"
        assert again.links.load(seated.key) == {"": b"\0secret"}
        again.links.forget(seated.key)
        assert link_keys(again) == []


def test_a_new_game_keeps_the_old_one_even_if_the_clock_is_put_back(store, now):
    old, new = seated_of(game_of("11-15")), seated_of(game_of("9-13"))
    store.games.save(old)
    now.seconds -= 3600
    store.games.save(new)
    assert store.games.last_played().key == new.key
    assert store.games.seated(old.key).game.moves() == old.game.moves()
    store.games.save(old)
    assert store.games.last_played().key == old.key
    assert store.catalog.count() == 2


def test_a_game_is_listed_from_its_first_move_and_a_take_back_is_stored(store):
    seated = seated_of(Game())
    store.games.save(seated)
    assert (store.catalog.count(), store.games.last_played().key) == (0, seated.key)
    seated.game = game_of("11-15 23-19")
    store.games.save(seated)
    seated.game.take_back(1)
    store.games.save(seated)
    assert (store.catalog.count(), len(store.games.game(seated.key).moves())) == (1, 1)
    assert store.games.explore(seated.game.end.position) == []


def test_an_edit_replaces_a_library_game_but_copies_one_that_was_played(store):
    key = store.games.save_game(game_of("11-15"))
    assert store.games.save_game(game_of("9-13"), key) == key
    assert store.games.game(key).moves() == game_of("9-13").moves()
    assert store.games.seated(key) is None

    seated = seated_of(game_of("11-15"))
    store.games.save(seated)
    assert store.games.save_game(game_of("9-13"), seated.key) != seated.key
    assert store.games.game(seated.key).moves() == seated.game.moves()


def test_a_study_of_a_played_game_is_found_by_position_but_not_counted_again(store):
    seated = seated_of(game_of("11-15 23-19"))
    store.games.save(seated)
    study = store.games.game(seated.key)
    study.end.comment = "The Glasgow may follow"
    key = store.games.save_game(study, seated.key)
    study.end.mark = "!"
    assert store.games.save_game(study, key) == key
    assert [found.games for found in store.games.explore(Position.start())] == [1]
    assert len(store.catalog.find(Filter(position=study.end.position))) == 2


def test_an_edit_leaves_a_game_of_an_unsupported_variant_under_its_name(store):
    ids = Import('[GameType "96"] 32-28 *').run(store).games
    (listing,) = store.catalog.listings(ids).values()
    game = store.games.game(listing.key)
    game.tags["Event"] = "Leeuwarden"
    store.games.save_game(game, listing.key)
    assert store.catalog.find(Filter(variant="breakthrough")) == ids


def test_the_explorer_counts_moves_and_results_across_transpositions(store):
    for moves, winner in [
        ("11-15 23-19 9-13 22-17", Color.BLACK),
        ("9-13 23-19 11-15 22-17", None),
        ("11-15 23-19 9-13 22-18", Color.WHITE),
    ]:
        store.games.save_game(ended(moves, winner))
    store.games.save_game(game_of("11-15"))

    def explored(position):
        return [(found.move.route, *found[1:]) for found in store.games.explore(position)]

    assert explored(Position.start()) == [((11, 15), 3, 1, 0, 1), ((9, 13), 1, 0, 1, 0)]
    met = game_of("11-15 23-19 9-13").end.position
    assert explored(met) == [((22, 17), 2, 1, 1, 0), ((22, 18), 1, 0, 0, 1)]


def test_an_unknown_key_is_said_to_be_so(store):
    assert store.games.seated("nothing") is None
    assert store.games.last_played() is None
    with pytest.raises(StoreError, match="no longer"):
        store.games.game("nothing")


def test_the_data_folder_can_be_moved(home):
    assert data_folder() == home


DAY = 24 * 3600


def test_a_game_keeps_the_date_of_its_first_move(store, now):
    seated, dates = seated_of(Game()), []
    for _ in range(3):
        store.games.save(seated)
        dates.append(store.games.game(seated.key).tags["Date"])
        seated.game.play(seated.game.end.position.legal_moves()[0])
        now.seconds += 3 * DAY
    assert dates[0] < dates[1] == dates[2]


def test_a_link_is_erased_with_the_last_game_of_its_series(store, now):
    for key in ("ab-1", "ab-2", "abc-1"):
        store.links.save(key[:-2], {"": b"room", "/chat/0000000": b"chat"})
        store.games.save(seated_of(game_of("11-15"), key=key))
    for key, left in (("ab-1", ["ab", "abc"]), ("ab-2", ["abc"])):
        store.catalog.delete([store.catalog.id_of(key)])
        now.seconds += 31 * DAY
        assert store.catalog.upkeep()
        assert link_keys(store) == left


def test_a_game_that_could_not_be_saved_is_resumed_whole(store):
    seated = seated_of(game_of("11-15 23-19"))
    store.games.save(seated)
    store._db.sql.execute("PRAGMA query_only = ON")
    seated.game.play(seated.game.end.position.legal_moves()[0])
    with pytest.raises(StoreError):
        store.games.save(seated)
    resumed = store.games.seated(seated.key)
    store._db.sql.execute("PRAGMA query_only = OFF")
    store.games.save(resumed)
    assert store.games.game(seated.key).end.ply == 3


@pytest.mark.parametrize(
    "rules",
    [
        replace(RUSSIAN, flying_kings=False),
        replace(AMERICAN, repetitions=2),
        replace(AMERICAN, variant="mine"),
    ],
)
def test_rules_without_a_name_can_be_played_but_are_not_saved_as_others(store, rules):
    game = Game(Position.start(rules))
    game.play(Engine().choose(game.end.history, Level.EASY, rng=random.Random(1)).moves[0])
    for save in (pdn.game_text, store.games.save_game, lambda g: store.games.save(seated_of(g))):
        with pytest.raises(RulesError, match="named variant"):
            save(game)
    store.games.save(seated_of(game_of("11-15")))
    assert store.catalog.count() == 1
