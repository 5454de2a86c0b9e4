import io

import pytest

from crownhead.engine import replay
from crownhead.notation import fen_text, line_text, route_text
from crownhead.notation.pdn import PdnError, read_file, read_game, read_text
from crownhead.notation.pdn.limits import MAX_GAME_CHARACTERS, MAX_NESTING, MAX_WARNINGS
from crownhead.rules import AMERICAN, POOL, Color, Outcome, Termination

CLEAN = "11-15 22-18 15x22 25x18 9-14 18x9"
GOOD = '[Event "Good"]\n1. 11-15 22-18 1-0\n\n'
FORK = '[FEN "B:W14,15,22,23,32:B10,11"]\n'


def only(text, **options):
    """The one game in `text`, which the compiled replayer must read in the same way."""
    (entry,) = read_text(text, **options)
    (fast,) = read_text(text, replayer=replay, **options)
    assert (fast.plies, fast.problem, fast.warnings) == (entry.plies, entry.problem, entry.warnings)
    return entry


def moves_of(game):
    return line_text(game.root.position, game.moves())


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 25x18 3. 9-14 18x9 *",
        "1.11-15 22-18 2.15-22 25-18 3.9x14 18-9",
        "1. 11 - 15 22 -18 2. 15 x 22 25x 18 3.  9-14 18x 9",
        "01. 11-15 22-18 02. 15X22 25×18 03. 09-14 18:09",
        "1.\u00a011–15\u00a022—18 2. 15x22 25х18 3. 9‑14 18x9",
        "1. 11\x1e15 22\u00ad18 2.\t15x22\x0b25x18 3. 9\x1e14 18x9",
        "11-15, 22-18, 15-22; 25-18, 9-14, 18-9.",
        "1 11-15 22-18 2 15x22 25x18 3 9-14 18x9",
        "1) 11-15 22-18 2) 15x22 25x18 3) 9-14 18x9",
        "1. 11-15 1... 22-18 2. 15x22 2. ... 25x18 3. 9-14 3…18x9",
        "1. 1115 2218 2. 1522 2518 3. 0914 1809",
        "1. 11-15\r22-18 2.\r\n15x22 25x\n18 3. 9-14 18x9\x1a",
        "\ufeff1. 11-15 22-18 2. 15x22* 25x18 3. 9-14 18x9",
        '[GameType "21"] 1. f6-e5 c3-d4 2. e5xc3 b2xd4 3. b6-c5 d4xb6',
        '[variant "English"] 1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. g3-f4 e5xg3',
    ],
)
def test_the_same_game_however_it_is_typed(text):
    entry = only(text)
    assert (entry.variant, moves_of(entry.game)) == ("american", CLEAN)
    assert (entry.problem, entry.warnings) == ("", [])


@pytest.mark.parametrize(
    "text",
    [
        "1. c3-d4 f6-e5 2. d4:f6 g7:e5",
        "1. cd4 fe5 2. d:f6 ge5",
        "1. c3d4 f6e5 2. d4f6 g7e5",
        "1. C3-D4 F6-E5 2. D4xF6 G7xE5",
        "1. с3-d4 f6-е5 2. d4:f6 g7:е5",
    ],
)
def test_russian_spellings(text):
    assert moves_of(read_game(text)) == "c3-d4 f6-e5 d4:f6 g7:e5"


@pytest.mark.parametrize(
    "jump", ["10x19x26", "10x19 19x26", "10-19 2. 19-26", "10-19-26", "10x26x23x15"]
)
def test_a_jump_whole_or_hop_by_hop(jump):
    game = only(f"{FORK}1. {jump} {{two}} 32-27").game
    assert moves_of(game) == "10x19x26 32-27"
    assert game.root.children[0].comment == "two"


@pytest.mark.parametrize(("reply", "route"), [("14-9", "10x19x26"), ("23-19", "10x17x26")])
def test_what_follows_settles_a_short_capture(reply, route):
    entry = only(f'[FEN "B:W14,15,22,23:B10"] 10x26 {reply}')
    assert route_text(AMERICAN, entry.plies[0][0]) == route
    assert (entry.problem, entry.warnings) == ("", [])


def test_a_capture_that_nothing_settles_gets_a_warning():
    entry = only('[FEN "B:W14,15,22,23,32:B10"]\n10x26 32-28')
    assert not entry.problem
    (warning,) = entry.warnings
    assert "line 2: 10x26 fits more than one move" in warning


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("11-15 1-0", Color.BLACK),
        ('[FEN "W:W21:B1"] 1-0', Color.BLACK),
        ("32-28 1-0", Color.WHITE),
        ("32-28 0-2", Color.BLACK),
        ("c3-d4 0:1", Color.BLACK),
        ("11-15 0 – 1", Color.WHITE),
        ('[result "White wins"] 11-15', Color.WHITE),
        ('[Result "*"] 11-15 ½-½', None),
        ('[Result "1+ - 1-"] 32-28', None),
        ('[Result "Draw"] 11-15 *', None),
        ("32-28 1-1", None),
        ("11-15 * 0-1", Color.WHITE),
        ('[Event "a"]\n11-15\n[Result "0-1"]\n', Color.WHITE),
        ('[GameType "21"][Result "White wins"] c3-d4', Color.BLACK),  # its White moves first
    ],
)
def test_results(text, winner):
    assert only(text).outcome == Outcome(winner, Termination.RECORDED)


def test_odd_and_clashing_results_are_reported():
    points = only('[Result "4-6"] 32-28 18-22 4-6')
    assert (points.outcome, points.tags, points.problem) == (None, {"Score": "4-6"}, "")
    clash = only('[Result "0-1"] 11-15 1-0')
    assert clash.outcome.winner is Color.WHITE
    assert "Result tag says 0-1" in clash.warnings[0]


def test_a_game_goes_on_past_our_draw_rules():
    entry = only('[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 30 + "0-1")
    assert (len(entry.game.moves()), entry.game.outcome.winner) == (120, Color.WHITE)
    assert only('[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 3).outcome is None


def test_a_finished_position_loads_as_a_win():
    entry = only('[GameType "20"][FEN "B:W50:B"] *')
    assert entry.outcome == Outcome(Color.WHITE, Termination.NO_PIECES)


@pytest.mark.parametrize(
    ("header", "tags"),
    [
        ('[EVENT "a"] [white   "b" ]', {"Event": "a", "White": "b"}),
        (r'[Event "say \"hi\""]', {"Event": 'say "hi"'}),
        ('[Event "the "Old" Hall"]', {"Event": 'the "Old" Hall'}),
        ('[Site "C:\\games\\"]\n[Round "1"]', {"Site": "C:\\games\\", "Round": "1"}),
        ("[Event “Open”]\n[Round 3]", {"Event": "Open", "Round": "3"}),
        ('[Event "no end\n[Site "x"]', {"Event": "no end", "Site": "x"}),
        ('[Event "two\nlines"]', {"Event": "two lines"}),
        ('[Event "a"]\n[Event "b"]', {"Event": "a", "Event_2": "b"}),
        ('[Event "a"]\n\n[Site "b"]', {"Event": "a", "Site": "b"}),
        ('[Red "a"][Città "b"]', {"Black": "a", "Citta": "b"}),
        ('[P1 "a"][P2 "b"][P2Elo "9"]', {"Black": "a", "White": "b", "WhiteElo": "9"}),
    ],
)
def test_tags(header, tags):
    entry = only(header + "\n11-15")
    assert (entry.tags, len(entry.plies)) == (tags, 1)


def test_where_white_moves_first_in_pool_the_names_follow_the_pieces():
    entry = only('[GameType "23,W,8,8,A0,0"][White "First"][Black "Second"] c3-d4 1-0')
    assert (entry.start.rules, entry.tags["Black"]) == (POOL, "First")
    assert entry.outcome.winner is Color.BLACK


def test_variations_comments_and_marks():
    game = read_game("{start} 11-15! {a} 22-18 $2 $14 ({or} 23-19 8-11 (9-14?!)) {so} 15x22 *")
    first = game.root.children[0]
    main, other = first.children
    assert (game.root.comment, first.mark, first.comment) == ("start", "!", "a")
    assert (main.mark, main.nags, main.children[0].intro) == ("?", (14,), "so")
    assert (other.intro, [node.mark for node in other.children]) == ("or", ["", "?!"])


def test_prose_is_kept_and_never_played():
    entry = only("11-15 (9-14 is also good (says Lees), 2-0) 22-18White ran out of time. 1-0")
    first, second = list(entry.game.root.line())[1:]
    assert first.comment == "9-14 is also good (says Lees), 2-0"
    assert (second.comment, len(entry.warnings)) == ("White ran out of time.", 1)


@pytest.mark.parametrize("aside", ["[better 9-14]", "(or 9-14 ; said Lees)", "(won 60 % of games)"])
def test_an_aside_neither_adds_moves_nor_swallows_them(aside):
    game = only(f"1. 11-15 {aside} 22-18").game
    assert (moves_of(game), game.root.children[0].comment) == ("11-15 22-18", aside.strip("()"))


def test_the_moves_overrule_a_fen_about_whose_turn_it_is():
    entry = only('[FEN "W:W21:B1"] 1... 1-5 2. 21-17')
    assert (fen_text(entry.start), entry.problem) == ("B:W21:B1", "")
    assert "wrong side to move" in entry.warnings[0]


def test_a_bad_variation_is_kept_as_a_comment():
    entry = only("11-15 (9-14 1-5 8-11) (20-16) 22-18")
    main, variation = entry.game.root.children
    assert (main.comment, variation.comment) == ("(20-16)", "1-5 8-11")
    assert (entry.problem, len(entry.warnings)) == ("", 2)


def test_titles_and_afterwords_join_their_games():
    first, second = read_text(
        "*** Games 10-15, 1946-1950 ***\nSaved 25-12-2020\n\n"
        '[Event "a"] 11-15 1-0 {resigned}\n\nRound two\n[Event "b"] 9-14 *\nThe end'
    )
    assert first.game.root.comment == "Games 10-15, 1946-1950\nSaved 25-12-2020"
    assert (first.game.end.comment, first.line) == ("resigned", 4)
    assert (second.game.root.comment, second.game.end.comment) == ("Round two", "The end")


def test_a_move_that_a_sentence_mentions_is_not_played():
    game = only("1. 11-15 better is 9-14 here 22-18 Black resigns, as 15x22 loses. 0-1").game
    assert moves_of(game) == "11-15 22-18"
    assert game.end.comment == "Black resigns, as 15x22 loses."
    assert moves_of(only("1. 11-15 best 22-18 forced 2. 15x22").game) == "11-15 22-18 15x22"


def test_games_with_neither_tags_nor_results_begin_at_move_one():
    text = "1. 11-15 23-19 2. 8-11\n\n1. 9-14\n1... 22-18\n01. 10-15 21-17\n1. 9 - 13"
    assert [(len(entry.plies), entry.problem) for entry in read_text(text)] == [
        (plies, "") for plies in (3, 2, 2, 1)
    ]


def test_games_as_books_print_them_end_with_a_word():
    first, second = read_text("11-15, 23-19, 8-11. Drawn.\n\nGame 2\n9-14, 22-18. White wins.\n")
    assert (len(first.plies), first.outcome.winner) == (3, None)
    assert (len(second.plies), second.outcome.winner) == (2, Color.WHITE)


def test_no_score_is_dropped_between_games():
    first, second = read_text(f'[Event "a"] 11-15 1-0 0-1\n\nThe match stands 2-1 today\n\n{GOOD}')
    assert (first.outcome.winner, first.game.end.comment) == (Color.BLACK, "0-1")
    assert second.game.root.comment == "The match stands 2-1 today"


def test_a_forfeit_does_not_lend_its_result_to_the_next_game():
    forfeit, game = read_text('[Event "a"]\n[Result "1-0"]\n[Event "a"]\n[Result "0-1"]\n11-15')
    assert (forfeit.outcome.winner, game.outcome.winner) == (Color.BLACK, Color.WHITE)


def test_games_without_terminators_or_moves_stay_apart():
    text = '[Event "a"]\n\n[Event "b"]\n11-15\n[FEN "B:W21:B1"]\n[FEN "B:W22:B1"]'
    assert [len(entry.plies) for entry in read_text(text)] == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("body", "plies", "unread", "message"),
    [
        (
            "1. 11-15 22-18 2.\n9-13 {oops} 18x11 0-1",
            2,
            "9-13 {oops} 18x11",
            "line 6: Move 2. 9-13 cannot be played. When you can jump",
        ),
        ("1. 11-15 22-t8 2. 15x22", 1, "22-t8 2. 15x22", "1... 22-t8 cannot be played. It is not"),
        ("1. 11-15 22-38", 1, "22-38", "no square 38"),
        ("1. 11-15 {never closed 22-18", 1, "{never closed 22-18", "line 5: The { is never"),
        ("1. 11-15 (9-14 22-18 *", 1, "(9-14 22-18 *", "The ( is never closed"),
        ('11-15 /FEN "W:W21:B1"/ 21-17', 1, '/FEN "W:W21:B1"/ 21-17', "new position"),
        ('[FEN "B:W21,21:B1"] 1-5', 0, "1-5", "Square 21 is listed twice"),
        ('[GameType "96"] 32-28', 0, "32-28", "Breakthrough is not a supported variant"),
        ('[Variant "Frysk!"] 32-28', 0, "32-28", "Frysk is not a supported"),
    ],
)
def test_a_bad_game_is_kept_and_blocks_nothing(body, plies, unread, message):
    before, bad, after = read_text(f'{GOOD}[Event "Bad"]\n{body}\n\n{GOOD}')
    assert (len(before.plies), before.problem, len(after.plies), after.problem) == (2, "", 2, "")
    assert (len(bad.game.moves()), bad.game.unread) == (plies, unread)
    assert bad.game.problem.startswith("Game 2, line ")
    assert message in bad.game.problem


@pytest.mark.parametrize(
    ("text", "variant", "sound"),
    [
        ("1. 32-28", "international", True),
        ("1. 33-29 19-23", "international", True),
        ("1. 23-19 11-15", "italian", True),
        ("1. a3b4", "russian", True),
        ('[FEN "W:W31-50:B1-20"]', "international", True),
        # Each of these slips is legal in some rarer variant.
        ("1. 11-14", "american", False),
        ("1. 11-15 22-18 2. 9-13", "american", False),
        ('[FEN "B:W10,32:B15"] 15x6', "american", False),
    ],
)
def test_the_variant_is_inferred_but_a_slip_is_not_explained_away(text, variant, sound):
    entry = only(text)
    assert (entry.variant, not entry.problem) == (variant, sound)


def test_a_file_may_mix_variants():
    entries = list(read_text(GOOD * 3 + "1. 32-28 19-23 *"))
    assert [entry.variant for entry in entries] == ["american"] * 3 + ["international"]
    assert "International" in entries[-1].warnings[0]


def test_a_bad_game_of_another_variant_is_blamed_for_the_right_move():
    *_, bad = read_text(GOOD * 3 + '[FEN "W:W40,43:B8"] 1. 40-35 8-12 2. 35-31')
    assert (bad.variant, len(bad.plies)) == ("international", 2)


def test_the_user_overrules_the_file():
    assert only('[GameType "21"] 11-15', rules=POOL).start.rules is POOL


def test_a_man_on_the_far_row_is_crowned_with_a_warning():
    entry = only('[FEN "W:W18,1:BK30,2."] *')
    assert fen_text(entry.start) == "W:WK1,18:B2,K30"
    assert "read as a king: 1" in entry.warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no game"),
        ("Dear Sam, see you from 10-15 people at the club.", "no game"),
        ("name,day\nSam,2024-01-02\n", "no game"),
        ('[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 *', "chess"),
        ("words " * 500_000, "no game"),
    ],
    ids=range(5),
)
def test_refusals(text, message):
    with pytest.raises(PdnError, match=message):
        list(read_text(text))


TOO_DEEP = "(9-14 " * (MAX_NESTING + 1)
TOO_LONG = "a" * MAX_GAME_CHARACTERS


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (TOO_DEEP + ")" * (MAX_NESTING + 1) + " 22-18 1-0", "nested past the limit of 500"),
        ("(" * 9999, "nested past the limit of 500"),
        (f"{{{TOO_LONG}}} 22-18 1-0", "past the limit of 2,000,000"),
        (f"{{{TOO_LONG * 3}", "past the limit of 2,000,000"),
        (f"{{{TOO_LONG[:999]}}}\n" * 5000, "past the limit of 2,000,000"),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("tags", ['[Event "a"]\n', ""])
def test_a_game_past_a_limit_is_that_games_problem(body, message, tags):
    good = f"{tags}1. 9-14 22-18 0-1\n\n"
    text = f"{good}{tags}1. 11-15 {body}\n\n{good}{good}"
    before, bad, *after = read_file(io.BytesIO(text.encode()))
    assert message in bad.problem
    assert bad.tags == before.tags
    assert [(len(entry.plies), entry.problem) for entry in (before, *after)] == [(2, "")] * 3
    assert after[-1].line == text.count("\n") - good.count("\n") + 1


def test_games_before_a_refusal_still_come_out():
    entries = iter(read_text(GOOD * 2 + f"{{{TOO_LONG[:9999]}}} *\n" * 300))
    assert [next(entries).number, next(entries).number] == [1, 2]
    with pytest.raises(PdnError, match="no game in it runs on"):
        next(entries)


def test_warnings_are_bounded():
    assert len(only("1. 11-15 " + "word {c} " * 99).warnings) == MAX_WARNINGS + 1
