import gc
import random
import re
import shutil
import weakref
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings

from crownhead.engine import Engine, Limits, is_decided
from crownhead.engine.endgames import (
    Value,
    Verdict,
    best_moves,
    forecast,
    oracle_for,
    probe,
    problems,
    tables_for,
)
from crownhead.engine.endgames.choice import choose
from crownhead.engine.endgames.files import TableFile
from crownhead.engine.endgames.tables import Tables, folder_of
from crownhead.notation import fen_text, parse_fen, parse_move
from crownhead.rules import (
    AMERICAN,
    FRISIAN,
    INTERNATIONAL,
    RUSSIAN,
    VARIANTS,
    Color,
    History,
    HouseRules,
    Piece,
    Position,
    Setup,
    Termination,
    mask_of,
)
from crownhead.rules.prepared import PREPARED
from crownhead_resources import FOLDER
from tests.support.games import ALL_RULES, seeds
from tests.support.truth import needs_shared, rows

FIRST_POSITION = "W:WK19,K23:B12,K28"
THIRD_POSITION = "W:WK12,K20,28:BK11,K19"
CLASSICS = [row for row in rows("endgames.tsv") if row["kind"] == "position"]


def ending(seed, most=5, rules=AMERICAN):
    rng, board = random.Random(seed), rules.board
    pieces = {}
    for index, square in enumerate(rng.sample(board.squares, rng.randint(most - 1, most))):
        color = list(Color)[index] if index < 2 else rng.choice(list(Color))
        pieces[square] = Piece(color, rng.random() < 0.5 or board.is_crowning(square, color))
    return Setup(pieces, rng.choice(list(Color))).position(rules)


def played_out(history, white=None):
    """The game's end, when the tables play every move that `white` does not."""
    while not history.outcome():
        by_white = white and history.position.turn is Color.WHITE
        history = history.play(white(history) if by_white else best_moves(history)[0])
    return history


def history_of(fen, moves):
    history = History(parse_fen(fen))
    for text in moves.split():
        history = history.play(parse_move(history.position, text))
    return history


@needs_shared
@pytest.mark.parametrize("row", CLASSICS, ids=lambda row: row["name"])
def test_classic_positions(row):
    position = parse_fen(row["fen_or_material"])
    verdict, pieces = probe(position), len(position.pieces())
    if pieces > 6:
        assert verdict is None
        return
    wins = row["value"] == f"{position.turn.value} wins"
    assert verdict.value == ("draw" if row["value"] == "draw" else "win" if wins else "loss")
    if pieces <= 4 and (plies := re.search(r"(\d+) plies", row["checked_here"])):
        assert verdict.plies == int(plies[1])


def test_the_shipped_tables_tally_for_king_against_king():
    verdicts = [
        probe(Position(AMERICAN, Color.BLACK, 1 << own, 1 << other, mask_of(pair)))
        for pair in combinations(AMERICAN.board.squares, 2)
        for own, other in (pair, pair[::-1])
    ]
    assert Counter(verdict.value for verdict in verdicts) == {"win": 230, "draw": 654, "loss": 108}
    assert max(verdict.plies or 0 for verdict in verdicts) == 11
    assert problems() == []


@pytest.mark.parametrize("variant", PREPARED)
@given(seeds)
def test_a_value_follows_from_those_one_move_on(variant, seed):
    """Through a few moves by kings, so that they have streaks where the rules count those."""
    tables, rng = tables_for(PREPARED[variant]), random.Random(seed)
    position = ending(seed, tables.coverage.values, PREPARED[variant])
    for _ in range(8 if position.rules.longest_streak else 1):
        if outcome := History(position).outcome():
            values = {1: Value.WIN, 0.5: Value.DRAW, 0: Value.LOSS}
            assert tables.value(position) is values[outcome.score(position.turn)]
            return
        moves = position.legal_moves()
        replies = {tables.value(position.after(move)) for move in moves}
        assert None not in replies
        assert tables.value(position) is next(
            value for value in (Value.WIN, Value.DRAW, Value.LOSS) if value.opposite in replies
        )
        position = position.after(
            rng.choice([m for m in moves if position.is_king(m.start)] or moves)
        )


def test_frisian_tables_know_that_a_king_must_rest():
    free, tired = (parse_fen("W:WK23,20:BK43" + streak, FRISIAN) for streak in ("", ":S23x3"))
    assert (probe(free).value, probe(tired).value) == (Value.WIN, Value.DRAW)


@given(seeds)
def test_distances_follow_from_those_one_move_on(seed):
    position = ending(seed)
    verdict = probe(position)
    replies = {move: probe(position.after(move)) for move in position.legal_moves()}
    lost = {move: reply for move, reply in replies.items() if reply.value is Value.LOSS}
    if lost:
        assert verdict.progress == min(
            1 if move.captures or position.crowns(move) else reply.progress + 1
            for move, reply in lost.items()
        )
    if lost and len(position.pieces()) <= 4:
        assert verdict.plies == 1 + min(reply.plies for reply in lost.values())


@pytest.mark.parametrize("variant", PREPARED)
@settings(max_examples=8)
@given(seeds)
def test_a_win_that_is_promised_inside_the_counts_is_won(variant, seed):
    rules = PREPARED[variant]
    history = History(ending(seed, min(4, tables_for(rules).coverage.progress), rules))
    known = forecast(history)
    if known.proven and known.value is not Value.DRAW:
        assert played_out(history).outcome().winner is known.winner(history.position.turn)


def test_first_position_lasts_exactly_as_long_as_the_tables_say():
    end = played_out(History(parse_fen(FIRST_POSITION)))
    assert (end.outcome().winner, end.ply) == (Color.WHITE, 61)


def test_the_engine_wins_first_position_against_the_best_defence():
    engine = Engine(hash_mb=1)
    start = History(parse_fen(FIRST_POSITION))
    end = played_out(start, lambda history: engine.analyse(history, Limits(depth=1)).best.moves[0])
    assert (end.outcome().winner, end.ply) == (Color.WHITE, 61)


@pytest.mark.parametrize(
    "position", [parse_fen(THIRD_POSITION), *(ending(seed) for seed in range(12))]
)
def test_won_endings_are_won_inside_the_move_count_and_drawn_ones_held(position):
    winner = {"win": position.turn, "loss": position.turn.other}.get(probe(position).value)
    assert played_out(History(position)).outcome().winner is winner


def test_the_winner_gives_nothing_away_to_simplify():
    end = played_out(History(parse_fen("W:WK10,K15,K19,K22:BK1")))
    assert end.outcome().winner is Color.WHITE
    assert end.position.count(Color.WHITE) >= 3


def test_the_defender_holds_out_for_the_move_count():
    def dawdle(history):
        """Keep the win, but be as slow about it as may be."""
        position = history.position
        return max(
            position.legal_moves(),
            key=lambda move: (
                not history.after(move).outcome() and history.after(move).repetitions() == 1,
                probe(position.after(move)).value is Value.LOSS,
                probe(position.after(move)).progress or 0,
            ),
        )

    end = played_out(History(parse_fen("W:WK10,K15,K19:BK9,K27")), dawdle)
    assert end.outcome().termination in (Termination.MOVE_LIMIT, Termination.REPETITION)


def test_the_winner_steers_clear_of_a_third_repetition_and_the_loser_takes_it():
    start = "W:WK10,K19:BK32"
    move = best_moves(History(parse_fen(start)))[0]
    there, back = (f"{a}-{b}" for a, b in (move.route, move.route[::-1]))
    reply = best_moves(history_of(start, there))[0]
    away, home = (f"{a}-{b}" for a, b in (reply.route, reply.route[::-1]))
    cycle = f"{there} {away} {back} {home} "
    last = history_of(start, cycle + f"{there} {away} {back}")
    assert last.play(best_moves(last)[0]).outcome().termination is Termination.REPETITION
    one_on = fen_text(history_of(start, there).position)
    wary = history_of(one_on, f"{away} {back} {home} {there} {away} {back} {home}")
    assert move not in best_moves(wary)
    assert played_out(wary).outcome().winner is Color.WHITE


def test_the_tables_are_used_only_where_pieces_move_as_in_a_named_variant():
    for rules in ALL_RULES:
        kings = {square: Piece(color, True) for square, color in zip((10, 20), Color, strict=True)}
        named = rules in VARIANTS.values()
        assert bool(probe(Setup(kings, Color.WHITE).position(rules))) == named, rules
        assert bool(oracle_for(rules)) == named
    counted = HouseRules(tournament_count=True, white_handicap=2).apply(AMERICAN)
    assert probe(parse_fen(FIRST_POSITION, counted)).value is Value.WIN


def test_three_russian_kings_catch_one_off_the_long_diagonal():
    start, engine = History(parse_fen("W:WKa1,Kc1,Ke1:BKb8", RUSSIAN)), Engine(hash_mb=1)
    assert is_decided(engine.analyse(start, Limits(depth=1)).best.score)
    end = played_out(start, lambda history: engine.analyse(history, Limits(depth=1)).best.moves[0])
    assert end.outcome().winner is Color.WHITE


def test_finished_games_and_full_boards():
    assert probe(parse_fen("B:WK10:B")) == Verdict(Value.LOSS, 0, 0)
    assert probe(parse_fen("W:WK10:B")).value is Value.WIN
    assert probe(parse_fen("B:WK32:B28")) == Verdict(Value.LOSS, 0, 0)
    assert best_moves(History(parse_fen("B:WK32:B28"))) is None
    assert probe(Position.start()) is None
    assert best_moves(History(Position.start())) is None


DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:3000]),
    "newer": lambda path: path.write_bytes(path.read_bytes().replace(b"table\n\2", b"table\n\3")),
    "flipped": lambda path: path.write_bytes(path.read_bytes().replace(b"\x55", b"\x54")),
    "flipped after the head": lambda path: flip_from(path, len(TableFile(path).body)),
    "a folder": lambda path: (path.unlink(), path.mkdir()),
}


def flip_from(path, back):
    data = bytearray(path.read_bytes())
    data[-back::97] = bytes(byte ^ 4 for byte in data[-back::97])
    path.unlink()
    path.write_bytes(data)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["values", "progress", "plies"])
def test_a_bad_file_is_reported_and_the_rest_still_serve(tmp_path, name, damage):
    folder = shutil.copytree(folder_of("international"), tmp_path / "tables")
    DAMAGE[damage](folder / f"{name}.bin")
    tables = Tables(INTERNATIONAL, folder)
    position = parse_fen("W:WK46,K47:B2", INTERNATIONAL)
    verdict, sound = tables.probe(position), probe(position)
    assert None not in sound
    assert verdict == (None if name == "values" else sound._replace(**{name: None}))
    assert bool(choose(History(position), tables)) == (name == "plies")
    [problem] = tables.problems()
    assert f"{name}.bin" in problem


def test_without_the_six_piece_files_the_smaller_endings_are_still_known(tmp_path):
    shutil.copy(folder_of("american") / "values.bin", tmp_path)
    tables = Tables(AMERICAN, tmp_path)
    assert tables.value(parse_fen(FIRST_POSITION)) is Value.WIN
    assert tables.value(parse_fen("W:WK10,K14,K15,K19:BK1,K32")) is None
    assert any("values-4v2.bin" in problem for problem in tables.problems())


def test_the_engines_data_fits_its_share_of_the_download():
    kinds = "*/tables/*", "*/weights.bin", "*/book*"
    sizes = [path.stat().st_size for kind in kinds for path in (FOLDER / "variants").glob(kind)]
    assert max(sizes) < 20_000_000
    assert sum(sizes) < 80_000_000


def test_the_tables_of_a_variant_that_is_long_unplayed_are_let_go():
    tables = weakref.ref(tables_for(FRISIAN))
    assert tables_for(AMERICAN) and tables() is tables_for(FRISIAN)
    for rules in set(VARIANTS.values()) - {FRISIAN}:
        tables_for(rules)
    gc.collect()
    assert tables() is None
