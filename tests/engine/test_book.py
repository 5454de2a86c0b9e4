import gzip
import random
from functools import reduce

import pytest

from crownhead.engine import MAN, book
from crownhead.game.ballots import ballots
from crownhead.notation import parse_move
from crownhead.rules import AMERICAN, HouseRules, Position
from crownhead.rules.prepared import PREPARED
from tests.support.games import game_of
from tests.support.truth import needs_shared, rows
from tools.make import book as make_book


def choices(position):
    return set(book.sound(book.book_moves(position)))


def line_from_the_book(position, seed):
    rng, line = random.Random(seed), []
    while move := book.book_move(position, rng):
        position = position.play(move)
        line.append(move)
    return tuple(line)


@pytest.mark.parametrize("variant", PREPARED)
def test_games_differ_and_every_first_move_has_a_reply(variant):
    start = Position.start(PREPARED[variant])
    assert len({line_from_the_book(start, seed) for seed in range(100)}) >= (
        10 if start.rules.giveaway else 25
    )
    assert all(choices(start.after(move)) for move in start.legal_moves())
    assert book.problems() == []


def test_the_main_line_of_every_ballot_goes_on_for_at_least_four_plies():
    for number, moves in ballots().items():
        position = reduce(Position.play, moves, Position.start())
        for _ in range(4):
            best_first = book.book_moves(position)
            assert best_first, number
            position = position.play(next(iter(best_first)))


@needs_shared
def test_the_book_never_chooses_an_opening_that_is_barred_as_lost():
    barred = [row["moves"].split() for row in rows("ballots.tsv") if row["status"] == "barred"]
    assert barred
    for *before, losing in barred:
        position = game_of(" ".join(before)).end.position
        assert parse_move(position, losing) not in choices(position)


def test_a_book_serves_only_where_pieces_move_as_in_its_variant():
    assert not choices(Position.start(HouseRules(backward_captures=True).apply(AMERICAN)))
    assert choices(Position.start(HouseRules(tournament_count=True).apply(AMERICAN)))


DAMAGE = {
    "missing": lambda data: None,
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-30],
    "a changed byte": lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
    "a later version": lambda data: gzip.compress(b"Crownhead opening book 3\n"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_book_is_reported_and_not_used(monkeypatch, tmp_path, damage):
    path = tmp_path / "american.gz"
    if (data := DAMAGE[damage](book.book_path("american").read_bytes())) is not None:
        path.write_bytes(data)
    monkeypatch.setattr(book, "book_path", lambda _: path)
    monkeypatch.setattr(book, "_problems", {})
    assert choices(Position.start()) == set()
    assert "american.gz is missing or damaged" in book.problems()[0]


def test_the_maker_leaves_out_a_move_that_gives_a_man_away():
    wanted = game_of("9-13 21-17").end.position
    scores = next(scores for at, scores in make_book.entries(AMERICAN, 3000) if at == wanted)
    assert book.sound(scores)
    assert parse_move(wanted, "10-14") not in book.sound(scores)


def test_a_reply_found_later_changes_the_score_of_the_move_before():
    start = Position.start()
    first, second = start.legal_moves()[:2]
    reply = start.after(first).legal_moves()[0]
    found = make_book.backed_up({start: {first: 5, second: 0}, start.after(first): {reply: MAN}})
    assert found[start] == {first: -MAN, second: 0}
