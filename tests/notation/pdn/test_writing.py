import random
import re
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from crownhead.engine import replay
from crownhead.game import Game
from crownhead.notation import FenError, parse_fen
from crownhead.notation.pdn import (
    PdnError,
    game_text,
    read_file,
    read_game,
    read_text,
    write_file,
)
from crownhead.notation.pdn.limits import MAX_NESTING
from crownhead.rules import (
    INTERNATIONAL,
    Color,
    Outcome,
    Position,
    SetupError,
    Termination,
    parse_rules,
)
from tests.support.games import game_of, random_game, rule_sets, scattered_position, seeds

HUFFING = parse_rules("american+huffing")

# The tokens of the PDN 3.0 grammar for writing.
SQUARE = r"(?:[a-h][1-8]|[1-9][0-9]?)"
STRICT = re.compile(
    r'(?:\[[A-Z][a-zA-Z0-9_]* "(?:[^"\\\n]|\\["\\])*(?<!\\)"\]\n)+'
    rf"(?:\s+|[()]|\$[0-9]+|\{{[^{{}}]*\}}"
    rf"|(?:[0-9]+\.(?:\.\.)? )?{SQUARE}(?:-{SQUARE}|(?:[x:]{SQUARE})+)[!?]*(?![0-9]))*+\*\n"
)

FRAGMENTS = [
    *('[Event "', '"]', "\n", "\n\n", "\r", " ", "{", "}", "(", ")", "[", "]", '"', "\\", "*", "%"),
    *("1.", "11-15", "22-18", "15x22", "1-0", "cd4", "c3:e5", "!", "$1", "&#125;", "x", "-", "..."),
    *("[%huff 15]", "[%unread]", '[FEN "', "W:W", "K3", ":B", ",", '[GameType "', "20", "\0", "é"),
]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=25).map("".join)


def facts(game):
    nodes, waiting = [], [game.root]
    while waiting:
        node = waiting.pop()
        nodes.append((node.position, node.move, node.comment, node.intro, node.mark, node.nags))
        waiting += node.children
    return nodes, game.tags, game.outcome, game.problem, game.unread


def assert_survives(game):
    text = game_text(game)
    assert STRICT.fullmatch(text), text
    (entry,) = read_text(text, replayer=replay)
    assert facts(entry.game) == facts(game), text
    assert not entry.warnings, text


def test_a_game_as_written():
    game = game_of("11-15 22-18 15x22")
    game.tags = {"annotator": "Sam", "Black": "Ann"}
    game.outcome = Outcome(Color.BLACK, Termination.RESIGNATION)
    first = game.root.children[0]
    first.children[0].mark, first.comment = "?!", "Best"
    first.add(first.position.legal_moves()[0]).intro = "Or"
    assert game_text(game) == (
        '[Black "Ann"]\n[Result "1-0"]\n[GameType "21"]\n[CrownheadEnding "resignation"]\n'
        '[Annotator "Sam"]\n\n1. 11-15 {Best} 22-18?! ({Or} 1... 21-17) 2. 15x22 *\n'
    )


def test_only_black_opens_with_three_dots():
    assert game_text(game_of("1-6", "B:W21:B1", INTERNATIONAL)).endswith("1... 1-6 *\n")
    assert game_text(game_of("21-17 1-5", "W:W21:B1")).endswith("1. 21-17 1-5 *\n")


@given(rule_sets, seeds, st.booleans())
@settings(max_examples=30, deadline=None)
def test_write_then_read_is_the_identity(rules, seed, scattered):
    rng = random.Random(seed)
    game = Game(scattered_position(rules, seed) if scattered else Position.start(rules))
    while not game.outcome and game.end.ply < 40:
        game.play(rng.choice(game.end.position.legal_moves()))
    nodes = list(game.root.line())
    for _ in range(12):
        node = rng.choice(nodes)
        if node.children:
            nodes.append(node := node.add(rng.choice(node.position.legal_moves())))
            node.mark, node.nags = rng.choice(["", "!", "??"]), rng.choice([(), (14, 7)])
            node.comment = rng.choice(["", "a note"])
            if node is not node.parent.children[0]:
                node.intro = rng.choice(["", "instead"])
            if moves := node.position.legal_moves() * (not node.children):
                nodes.append(node.add(rng.choice(moves)) if node not in game.root.line() else node)
    assert_survives(game)


@given(texts)
@example('a"]\n[White "b')
@example("} 22-18 {")
@example('one\n[Event "two"]\n% three\\')
@example("[%huff 11]")
@settings(max_examples=100, deadline=None)
def test_text_cannot_break_out(text):
    game = game_of("11-15 22-18")
    game.tags["Event"] = game.root.comment = game.end.comment = text.strip()
    assert_survives(game)


@given(texts)
@settings(max_examples=150, deadline=None)
def test_any_text_is_read_or_refused(text):
    with suppress(PdnError):
        for entry in read_text(text):
            assert STRICT.fullmatch(game_text(entry.game))
    with suppress(FenError, SetupError):
        parse_fen(text)


@pytest.mark.parametrize(
    "game",
    [
        game_of("11-15 22-18 9-13 x15/18-14", rules=HUFFING),
        game_of("9-13 x13", "B:W14:B9", HUFFING),
        game_of("x15/21-17", "W:W21:B1,15:X15", HUFFING),
        game_of("4x31x42x15", "W:WK4:B13,20,32,37", INTERNATIONAL),
        random_game(parse_rules("russian+big-board+white-handicap=3"), plies=9),
        random_game(parse_rules("american+tournament-count")),
    ],
    ids=range(6),
)
def test_the_extension(game):
    assert_survives(game)


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 9-13 {a} (15x22) 18x11 0-1",
        '[GameType "41"] 1. c3-d4 {a} f6-g5 1-0',
        '[GameType "21"] [FEN "B:W99:B1"] 1. 1-5 *',
    ],
)
def test_a_bad_game_survives_with_its_text(text):
    game = read_game(text)
    again = read_game(game_text(game))
    assert game.unread
    assert (again.unread, again.outcome, again.tags) == (game.unread, game.outcome, game.tags)
    assert again.problem == game.problem


def test_the_deepest_nesting_needs_no_recursion():
    game = game_of(fen="B:WK32:BK1")
    node = game.root
    for _ in range(MAX_NESTING):
        first, second = node.position.legal_moves()[:2]
        node.add(first)
        back = [move for move in node.position.legal_moves() if move.end in (1, 5, 28, 32)]
        node = node.append(back[0] if back else second)
    assert_survives(game)


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "games.pdn"
    assert write_file(path, [game_of("11-15"), game_of("9-14")]) == 2

    def then_the_disk_fills():
        yield game_of("12-16")
        raise OSError(28, "No space left on device")

    with pytest.raises(PdnError, match="No space left"):
        write_file(path, then_the_disk_fills())
    assert [entry.plies[0][0].route for entry in read_file(path)] == [(11, 15), (9, 14)]
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(PdnError, match="not a file that can be written"):
        write_file(tmp_path, [])
