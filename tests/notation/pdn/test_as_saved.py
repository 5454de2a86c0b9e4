"""Files as clubs, books and web sites really have them, and others of the same kinds."""

import csv
from contextlib import closing
from pathlib import Path

import pytest

from crownhead.cli import main
from crownhead.notation import FenError, fen_text, line_text, parse_fen
from crownhead.notation.pdn import game_text, read_game, read_text, result_code
from crownhead.rules import VARIANTS
from crownhead.store import Store
from crownhead.store.jobs import Import

FOLDER = Path(__file__).parent / "as_saved"
with (FOLDER / "CASES.tsv").open(encoding="utf-8") as table:
    CASES = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
ILLEGAL = "gametype-99.pdn"

TEN = "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14"
TEN_MOVES = "32-28 19-23 28x19 14x23 37-32 10-14"
BOOK = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20"
LETTERS = "c3-d4 f6-e5 d4:f6 g7:e5 a3-b4 h8-g7"


def sound(text):
    (entry,) = read_text(text)
    assert not entry.problem
    return entry


def moves_of(entry):
    return line_text(entry.start, entry.game.moves())


def result_of(entry):
    return result_code(entry.start.rules, entry.outcome)


def comments(entry):
    return {node.ply: node.comment for node in entry.game.root.line() if node.comment}


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["file"] != ILLEGAL], ids=lambda case: case["file"]
)
def test_each_file_reads_as_its_row_says(case, capsys):
    assert main(["check", str(FOLDER / case["file"])]) == 0
    printed = capsys.readouterr()
    for line, game in zip(printed.out.splitlines(), case["games"].split(";"), strict=True):
        _, variant, plies, result, _ = line.split("\t")
        board = "8x8" if VARIANTS[variant].board.size == 8 else variant
        assert game in [f"{v} {plies} {r}" for v in (variant, board) for r in (result, "any")]
    assert printed.err or case["warns"] == "-"
    assert main(["convert", str(FOLDER / case["file"])]) == 0
    written = capsys.readouterr().out
    assert case["keeps"] == "-" or any(text in written for text in case["keeps"].split("|"))


def test_the_library_imports_them_as_they_are_read(tmp_path):
    with closing(Store(tmp_path / "library.db")) as store:
        for name in ("book-notes.txt", "bare-positions.txt", "position-in-words.txt"):
            Import(FOLDER / name).run(store)
        stored = {game_text(game) for game in store.catalog.games(store.catalog.find())}
    assert len(stored) == 4
    assert game_text(read_game((FOLDER / "book-notes.txt").read_text("utf-8"))) in stored


def test_game_type_99_is_international_and_its_captures_must_be_finished():
    text = (FOLDER / ILLEGAL).read_text("utf-8")
    (entry,) = read_text(text)  # 18x27 has to go on, over 32 and 33
    assert (entry.variant, len(entry.plies)) == ("international", 1)
    assert "can jump again" in entry.problem
    assert moves_of(sound(text.replace(",33:", ",33,38:"))) == "27-22 18x27 32x21"


@pytest.mark.parametrize(
    "text",
    [
        "11-15 23-19 *8-11 22-17 4-8 17-13 15-18 24-20 *",
        "1. 11-15 23-19 2. *8-11 22-17 3. 4-8 17-13 4. 15-18 24-20",
        "1. 11-15 23-19 2. * 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20",
        "1. 11-15 23-19 *2. 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20",
        "11-15, 23-19, 8-11*, 22-17, 4-8, 17-13, 15-18, 24-20.",
        "11-15 23-19\n*8-11 22-17 4-8 17-13 15-18 24-20",
        "11-15 23-19 8-11 * 22-17 4-8 17-13 15-18 24-20",
        "11-15 23-19 8-11*(a) 22-17 4-8 17-13 15-18 24-20",
        "11-15 23-19 8-11* *22-17 4-8 17-13 15-18 24-20* Drawn",
    ],
)
def test_a_star_marks_the_only_move(text):
    entry = sound(text)
    assert (moves_of(entry), entry.warnings) == (BOOK, [])
    assert list(entry.game.root.line())[3].nags == (7,)


def test_a_star_still_ends_a_game():
    text = "*11-15 22-18 *\n9-14 22-17 * 1. 10-15 21-17*\n1. 12-16"
    assert [len(entry.plies) for entry in read_text(text)] == [2, 2, 2, 1]


@pytest.mark.parametrize(
    ("fen", "moves", "turn"),
    [("W:B", "5-9", "B"), ("B:W", "5-9", "B"), ("B:W", "21-17 5-9", "W"), ("B:W", "", "W")],
)
def test_a_turn_written_twice(fen, moves, turn):
    entry = sound(f'[FEN "{fen}:W21:B5"] {moves}')
    assert fen_text(entry.start) == f"{turn}:W21:B5"
    assert "both sides" in entry.warnings[0]


def test_a_side_with_no_pieces_is_not_a_second_turn():
    assert fen_text(parse_fen("W:B:W21")) == "W:W21:B"
    with pytest.raises(FenError, match="both W: and B:"):
        parse_fen("W:B:W21:B5")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ('[FEN "W:WK27:B28"] 27-32 1-0', "0-1"),
        ('[FEN "B:W14:B9"] 9x18 0-1', "1-0"),
        ('[GameType "20"][FEN "W:W41,K46,47,32:B36"] 32-27 1-1 *', None),
        ('[GameType "20"][FEN "W:W41,47,32:B36"] 32-27 0-2', "2-0"),
    ],
)
def test_the_loser_on_the_board_never_wins(text, result):
    entry = sound(text)
    assert (result_of(entry), len(entry.warnings)) == (result or "1-1", 1)
    assert ("Score" in entry.tags) == bool(result)


@pytest.mark.parametrize(
    "header",
    [
        '[Wit "Ada"]\n[Zwart "Bo"]\n[Uitslag "2-0"]\n[Datum "1999"]',
        '[Weiß "Ada"]\n[Schwarz "Bo"]\n[Ergebnis "2:0"]\n[Datum "1999"]',
        '[Белые "Ada"]\n[Чёрные "Bo"]\n[Результат "2:0"]\n[Дата "1999"]',
        '[BLANCAS "Ada"][negras "Bo"][Resultado "2x0"][Fecha "1999"]',
        '[Brancas "Ada"][Pretas "Bo"][Resultado "2 x 0"][Data "1999"]',
        '[Białe "Ada"][Czarne "Bo"][Wynik "2-0"][Data "1999"]',
        "[Blancs Ada]\n[Noirs Bo]\n[Resultat Les blancs gagnent]\n[Date 1999]",
        "[Date 1999] [White Ada] [Black Bo] [Result 2-0]",
        "[White: Ada]\n[Black: Bo]\n[Result: 2-0]\n[Date: 1999]",
        "[White 'Ada']\n[Black='Bo']\n[Result «2-0»]\n[Date 1999]",
        "White: Ada\nBlack: Bo\nResult: 2-0\nDate: 1999\n",
        'White "Ada"\nBlack "Bo"\nResult "2-0"\nDate "1999"\n',
        'White "Ada"]\n[Black "Bo"]\nResult "2-0"]\n[Date "1999"',
        "Date 1999]\n[White Ada]\n[Black Bo]\n[Result 2-0]",
    ],
)
def test_tags_in_other_languages_or_without_their_signs(header):
    entries = list(read_text(f"{header}\n{TEN}\n\n{header}\n{TEN} 2-0\n{header}\n{TEN}"))
    assert len(entries) == 3
    for entry in entries:
        assert entry.tags == {"White": "Ada", "Black": "Bo", "Date": "1999"}
        assert (moves_of(entry), result_of(entry), entry.warnings) == (TEN_MOVES, "2-0", [])


def test_any_name_may_lack_quotes_but_a_remark_is_no_tag():
    entry = sound("[Club De Dam]\n[Board 3]\n11-15 [Diagram 1] 22-18 [White resigns]")
    assert entry.tags == {"Club": "De Dam", "Board": "3"}
    assert comments(entry) == {1: "[Diagram 1]", 2: "[White resigns]"}


def test_a_lost_bracket_right_after_a_result():
    entries = read_text(f'[Event "a"] {TEN} 2-0Event "b"]\n{TEN} *Round "3"]\n{TEN}')
    assert [entry.tags for entry in entries] == [{"Event": "a"}, {"Event": "b"}, {"Round": "3"}]


@pytest.mark.parametrize(
    "form",
    [
        "{}\n",
        "FEN: {}\n",
        '"{}"\n\n',
        "Problem {n}\n{}.\n\n",
        "{n}. {}\n",
        "No. {n}: {}\n",
        "{}\nWhite to play and win\n\n",
    ],
)
def test_lists_of_bare_fens(form):
    fens = ["W:W21,22,K30:B5,9", "B:W14,22,32:B1,9", "W:WK1:BK32"]
    entries = list(read_text("".join(form.format(fen, n=n) for n, fen in enumerate(fens, 1))))
    assert [(fen_text(entry.start), entry.problem) for entry in entries] == [(f, "") for f in fens]


@pytest.mark.parametrize("gap", ["\n", " ", "\n\nSolution: ", "\nBlack to play and win.\n"])
@pytest.mark.parametrize("moves", ["9x18x25 32-27 25-29", "1. 9-25 32-27 2. 25-29 1-0"])
@pytest.mark.parametrize("heading", ["", "Problem 7\n", '[Event "a"]\n'])
def test_a_bare_fen_above_its_solution(heading, gap, moves):
    entries = list(read_text(f"{heading}B:W14,22,32:B1,9{gap}{moves}\n\n" * 2))
    assert [(fen_text(e.start), len(e.plies), e.problem) for e in entries] == [
        ("B:W14,22,32:B1,9", 3, "")
    ] * 2
    assert comments(entries[0]) == comments(entries[1])


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("Black: 1, 9. White: 14, 22, 32.\n9x25 32-27", "B:W14,22,32:B1,9"),
        ("Black men on 1 and 9, king on 3; White men on 21, kings on 30, 31. White to play.",
         "W:W21,K30,K31:B1,K3,9"),
        ("Red: 1, K9\nWhite (to move): 22, 30K, 31 (king)", "W:W22,K30,K31:B1,K9"),
        ("BLACK—1, 9, King 3.\nWHITE—21, 22.\n\n22-18 9-13", "W:W21,22:B1,K3,9"),
        ("Black 1-2-3, White 21-22-23", "B:W21,22,23:B1,2,3"),
        ("White: 14, 22, 32 Black: 1, 9 9x25 32-27", "B:W14,22,32:B1,9"),
        ("Wit: 27 28 33, dam op 46\nZwart: 12 13 18 1. 27-22 18x27", "W:W27,28,33,K46:B12,13,18"),
        ("Zwart 3 schijven op 12, 13, 18. Wit 2 schijven op 36 en 40. Zwart aan zet.",
         "B:W36,40:B12,13,18"),
        ("Blancs : 31-33, 40, D46 ; Noirs : pions 12, 13, dame 5. Trait aux noirs.",
         "B:W31,32,33,40,K46:BK5,12,13"),
        ("Weiß: 36, 40 Schwarz: 12, Dame 5\n1... 12-17", "B:W36,40:BK5,12"),
        ("Белые: дамка a1, с3, е3 (3)\nЧёрные: d6, Дh8 (2)\n1. cb4", "W:WKa1,c3,e3:Bd6,Kh8"),
        ("Белые: дамки a1, c1; простые еЗ. Черные: d6. Ход черных.", "B:WKa1,Kc1,e3:Bd6"),
        ("Белые: c3, e3; черные: d6, h6.\n1... hg5", "B:Wc3,e3:Bd6,h6"),
        ("Б: c3, e3 Ч: d6, h6\n1. cb4", "W:Wc3,e3:Bd6,h6"),
        ("W: 27, 28, 33\nZ: 12, 45\n1. 27-21", "W:W27,28,33:B12,45"),
        ("B: 36, 40 N: 12\n1. 36-31", "W:W36,40:B12"),
        ("White: 32; Black: 1\n1-5 32-27", "B:W32:B1"),
        ("Les Blancs 39-50, les Noirs 1-2.", "W:W39,40,41,42,43,44,45,46,47,48,49,50:B1,2"),
        ("Brancas: C3, D4. Pretas: D6, H6.\n1. c3-b4", "W:Wc3,d4:Bd6,h6"),
    ],
)  # fmt: skip
def test_a_position_in_words(text, fen):
    entries = list(read_text(f"Problem 1\n{text}\n\nProblem 2\n{text}\n"))
    assert [(fen_text(e.start), e.problem, e.warnings) for e in entries] == [(fen, "", [])] * 2


def test_a_position_that_is_not_understood_never_passes():
    (entry,) = read_text("Valkea: c3, e3; musta: d6, h6.\n1. c3-b4 h6-g5")
    assert "seems to list a position" in entry.problem
    assert (entry.plies, entry.unread) == ([], "1. c3-b4 h6-g5")
    assert "seems to list" in sound("{W:Wc3,e3:Bd6,h6} 1. c3-b4 h6-g5").warnings[0]
    assert sound("Black: 1, 9. White: 22, 32, and a crowned one at 30.\n9-13").warnings


@pytest.mark.parametrize(
    "title", ["Black 3, White 2, drawn 5", "Notes on the 9-14 opening", "Played 12, 13, 14 June"]
)
def test_a_title_is_no_position_and_no_move(title):
    entry = sound(f"{title}\n1. 11-15 22-18")
    assert (moves_of(entry), comments(entry)) == ("11-15 22-18", {0: title})


@pytest.mark.parametrize(
    "text",
    [
        "32-28 (19-23) 28x19 (14x23) 37-32 (10-14)",
        "1.32-28(19-23) 2.28x19!(14x23!) 3.37-32(10-14)",
        "1. 32-28 [19-23] 2. 28x19 [14x23] 3. 37-32 [10-14]",
        "1. 32-28 (19-23)\n2. 28x19 {forced} (14x23)\n3. 37-32 (3. 31-27 9-14) (10-14)",
        "1. 32-28 19-23   3. 37-32 10-14\n2. 28x19 14x23",
        "1. 32-28\t19-23\n2. 28x19\t14x23\n3. 37-32\t10-14",
        "32-28 19-23\n28x19 14x23\n37-32 10-14",
        "32-28 14x23\n19-23 37-32\n28x19 10-14",
    ],
)
def test_replies_in_brackets_and_numbered_columns(text):
    entry = sound(text)
    assert (moves_of(entry), entry.warnings) == (TEN_MOVES, [])


def test_true_variations_stay_variations():
    entry = sound("11-15 (9-14) 22-18 (23-19)")
    assert (moves_of(entry), len(entry.game.root.children)) == ("11-15 22-18", 2)


@pytest.mark.parametrize(
    "text",
    [
        "11-15   4-8\n23-19  17-13\n 8-11  15-18\n22-17  24-20\nDrawn.",
        "11-15\t8-11\t4-8\t15-18\n23-19\t22-17\t17-13\t24-20\n\t\t\t1/2-1/2",
        "11-15  4-8    Drawn\n23-19  17-13\n8-11   15-18\n22-17  24-20",
        "11-15  4-8    ½-½\n23-19  17-13\n8-11   15-18\n22-17  24-20",
        "11-15  8-11\n23-19  22-17\n\n4-8    15-18\n17-13  24-20 Drawn",
        "Game 3. Old Fourteenth\n11-15  22-17  15-18\n23-19   4-8a  24-20\n*8-11  17-13  Drawn\n"
        "\na. Best.",
        "11 - 15 | 22 - 17 | 15 - 18\n23 - 19 |  4 -  8 | 24 - 20\n 8 - 11 | 17 - 13 | Drawn",
    ],
)
def test_moves_down_the_columns(text):
    entries = list(read_text(f"{text}\n\n{text}\n"))
    assert [(moves_of(e), result_of(e), e.problem) for e in entries] == [(BOOK, "1/2-1/2", "")] * 2


def test_a_slip_in_a_column_is_blamed_and_no_move_is_lost():
    (entry,) = read_text("11-15  22-17  15-18\n23-19   4-8   24-20\n 8-11  17-12")
    assert "17-12 cannot be played" in entry.problem
    assert all(move in entry.unread for move in ("17-12", "15-18", "24-20"))


def test_columns_that_also_read_across_get_a_warning():
    entry = sound('[FEN "W:W46-50:B1-5"]\n46-41  2-7  49-44\n1-6  48-43  4-9\n47-42  3-8  50-45')
    assert moves_of(entry).startswith("46-41 1-6 47-42 2-7")
    assert "across or down" in entry.warnings[0]


@pytest.mark.parametrize(
    ("first", "second", "notes"),
    [
        (" (A)", " (B)", "\n\n(A) {}\n\n(B) {}"),
        ("a", "b", "\na) {}\nb) {}"),
        ("-A,", "-B,", "\n\nNotes:\nA—{}\nB—{}"),
        (" A", " B", "\n\nA. {}\nB. {}"),
        ("(i)", "(ii)", "\n\n(i) {}\n(ii) {}"),
        ("[1]", "[2]", "\n\n[1] {} [2] {}"),
        ("(1)", "(2)", "\n\n1. {}\n2. {}"),
        ("¹", "²", "\n\n¹ {}\n² {}"),
        ("(а)", "(б)", "\n\nа) {}\nб) {}"),
        ("(a)", "(b)", "\n\nNote A: {}\nNote B: {}"),
        (" a", " b", "\n\na {}\nb {}"),
    ],
)
@pytest.mark.parametrize("ending", [" Drawn.", " 1/2-1/2", ""])
def test_lettered_notes_go_to_their_moves(first, second, notes, ending):
    texts = {5: "Or 9-13 17-14\n10x17 21x14, and draws.", 7: "Better than 9-14."}
    moves = BOOK.replace("4-8", "4-8" + first).replace("15-18", "15-18" + second)
    entries = list(read_text(f"{moves}{ending}{notes.format(*texts.values())}\n\n" * 2))
    assert len(entries) == 2
    for entry in entries:
        assert (moves_of(entry), entry.problem, entry.warnings) == (BOOK, "", [])
        assert comments(entry) == {ply: text.replace("\n", " ") for ply, text in texts.items()}
        assert (entry.outcome is None) == (not ending)


def test_times_in_brackets_are_no_notes():
    text = "1. 32-28 (2) 19-23 (5)\n2. 28x19 (3) 14x23\n(5) 3. 37-32 (1) 10-14\n(1) 2-0"
    entry = sound(text)
    assert (moves_of(entry), result_of(entry)) == (TEN_MOVES, "2-0")


def test_a_letter_before_its_move():
    entry = sound("11-15 A-23-19 8-11 (b)22-17 Drawn\n\nA-Solid.\n(b) Usual.")
    assert comments(entry) == {2: "Solid.", 4: "Usual."}


def test_a_heading_begins_the_next_game():
    entries = read_text(f"Game 1\n{BOOK}\n\nGame No. 2\n{BOOK}")
    assert [(moves_of(entry), comments(entry)) for entry in entries] == [
        (BOOK, {0: title}) for title in ("Game 1", "Game No. 2")
    ]


def test_a_fen_in_a_tag_of_another_name():
    for name in ("SetUp", "Position", "Позиция"):
        assert fen_text(sound(f'[{name} "B:W21:B9"] 9-13').start) == "B:W21:B9"


def test_notes_neither_swallow_the_next_game_nor_get_lost():
    first, second = read_text(
        "11-15(a) 23-19(c) Drawn\n(a) 9-13 22-18(b).\n(b) Best.\nGame 2\n9-14 22-18 White wins"
    )
    assert comments(first) == {1: "9-13 22-18(b).", 2: "c (b) Best."}
    assert (moves_of(second), result_of(second)) == ("9-14 22-18", "0-1")


@pytest.mark.parametrize(
    ("moves", "result", "spellings"),
    [
        (BOOK, "1-0", "RW|BW.|R.W.|B. wins|Red Wins|and Black wins.|White resigns|1x0|(1-0)"),
        (BOOK, "0-1", "WW|W. W.|W wins|WHITE WINS|White won!|0 x 1"),
        (BOOK, "1/2-1/2", "Draw|drawn.|½x½|1/2 x 1/2|Drawn game"),
        (TEN, "2-0", "2x0|2 X 0|Wit wint|Les Blancs gagnent.|Ganan las blancas|WW"),
        (TEN, "0-2", "0×2|0х2|Zwart wint.|Schwarz gewinnt|BW"),
        (TEN, "1-1", "1 x 1|1X1|Remise|Nulle.|Empate"),
        (LETTERS, "0-1", "Черные выиграли.|Белые сдались|Победа чёрных"),
        (LETTERS, "1/2-1/2", "Ничья."),
    ],
)
def test_results_however_they_are_spelt(moves, result, spellings):
    for spelling in spellings.split("|"):
        for text in (f"{moves} {spelling}\n\n", f'[Result "{spelling}"]\n{moves}\n'):
            found = [(result_of(e), e.problem, e.warnings) for e in read_text(text * 2)]
            assert found == [(result, "", [])] * 2, text


def test_a_king_that_comes_full_circle_is_no_result():
    assert len(sound('[FEN "W:WK2:B6,7,14,15"] 2x2').plies) == 1


@pytest.mark.parametrize(
    "text",
    [
        r"[White \"René\"]\n[Result \"1\/2-1\/2\"]\n\n" + TEN,
        r'[White "Ren\u00e9"]\n[Result "1-1"]\n1. 32-28\t19-23\n' + TEN[15:],
        "[White &quot;Ren&eacute;&quot;]<br />\n<b>" + TEN.replace(" ", "&nbsp;") + "</b> 1-1",
        '<pre>[White "Ren&#233;"]<BR>' + TEN.replace("-", "&ndash;") + " &frac12;-&frac12;</pre>",
        '[White "Ren&eacute;"]\n' + TEN + " 1-1",
        "%5BWhite%20%22Ren%C3%A9%22%5D%0A" + TEN.replace(" ", "%20") + "%201-1",
    ],
)
def test_escapes_of_the_web(text):
    entry = sound(text)
    assert (entry.tags, moves_of(entry), entry.warnings) == ({"White": "René"}, TEN_MOVES, [])
    assert result_of(entry) == "1-1"


def test_what_only_looks_like_an_escape_is_kept():
    game = read_game(r'[Site "C:\new\t1\r"] 11-15 {a <b> 1\n R&D}')
    assert (game.tags["Site"], game.end.comment) == (r"C:\new\t1\r", r"a <b> 1\n R&D")
    game.tags["Site"] = game.end.comment = text = r"&amp; &#xE9; \u00e9 O\'Neil ]\r\n"
    again = read_game(game_text(game))
    assert (again.tags["Site"], again.end.comment) == (text, text)


@pytest.mark.parametrize(
    "sentence",
    [
        "A quieter plan was 37-32 14-19 41-37",
        "A quieter plan was\n37-32 14-19 41-37.",
        "Better: 33-29, 23x34, 39x30!",
        "Beter was 2. 33-29 23x34 3. 39x30.",
        "Лучше 1... 18-23 2. 33-29.",
        "37-32 was quieter.",
        "2. 37-32 was quieter.",
        "After 37-32 or 38-32 Black has 14-19, and 41-37 follows.",
        "Not 33-29.",
    ],
)
def test_moves_in_a_sentence_are_not_played(sentence):
    entry = sound(TEN.replace(" 2. ", f"\n{sentence}\n2. "))
    assert (moves_of(entry), comments(entry)) == (TEN_MOVES, {2: sentence})
    assert entry.warnings


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 Also good is 33-28 or 31-27. 19-23 2. 28x19 14x23 3. 37-32 10-14",
        "1. 32-28\nOne may play 33-28 here.\n1... 19-23 2. 28x19 14x23 3. 37-32 10-14",
        "1. 32-28 and Black replied 19-23 2. 28x19 14x23 and now 3. 37-32 10-14",
        "1. 32-28 19-23 A quieter plan was 37-32 14-19 2. 28x19 14x23 3. 37-32 10-14",
        f"{TEN}\nThe game might go on 41-37 5-10.",
        f"{TEN}\nBetter was 3... 9-14 4. 41-37 5-10.\n2-0",
        "32-28 19-23\n37-32 is quieter.\n28x19 14x23 37-32 10-14",
        f"{TEN} 2-0\n\nAfter 4. 41-37 5-10 White is better.",
        "32-28 19-23\nA quieter plan was 37-32 14-19.\n28x19 14x23 37-32 10-14",
        "1. 32-28 19-23\nW:W28,31,33:B1,2,23\n2. 28x19 14x23 3. 37-32 10-14",
    ],
)
def test_the_game_goes_on_around_a_sentence(text):
    assert moves_of(sound(text)) == TEN_MOVES


@pytest.mark.parametrize(
    "text",
    [
        "1. c - d4 f - e5 2. d x f6 g: e5 3. ab4 hg7",
        "1. c3 - d4 f6 - e5 2. d4 : f6 g7 : e5 3. a3-b4 h8-g7",
        "1. сd4 fе5 2. d :f6 g х е5 3. аb4 hg7",
        "l. сз-d4 fб-е5 2. d4:fб g7:е5 З. аЗ-Ь4 h8-g7",
        "1. сЗ — d4 f6—eS 2. d:fб g:e5 3. аЗ-в4 Н8-g7",
        "1. сЗd4 f6e5 2. d4f6 g7e5 3. аЗ-б4, h8-g7.",
    ],
)
def test_spaced_and_scanned_letters(text):
    entry = sound(text)
    assert (moves_of(entry), entry.warnings) == (LETTERS, [])


def test_scanned_digits():
    assert moves_of(sound("ll-l5 2З-19 8-1l 22-I7 4-8 17-1З 1S-18 24-2O")) == BOOK


@pytest.mark.parametrize(
    ("game_type", "moves", "variant"),
    [
        ("00", BOOK, "american"),
        ("27", "1. 22-19 11-15 2. 27-22 7-11", "italian"),
        ("27", TEN, "international"),
        ("77", LETTERS, "russian"),
        ("40", BOOK, "american"),
        ("31", BOOK, "american"),
        ("30", LETTERS, "russian"),
        ("21", "32-28 19-23", "international"),
        ("20", "11-15 23-19", "american"),
        ("20", "c3-d4 f6-e5", "russian"),
    ],
)
def test_a_game_type_under_which_nothing_replays(game_type, moves, variant):
    entry = sound(f'[GameType "{game_type}"] {moves}')
    assert entry.variant == variant
    assert "only fit" in entry.warnings[0]


@pytest.mark.parametrize(
    ("game_type", "moves", "variant"),
    [
        (96, TEN, "breakthrough"),
        (97, '[FEN "W:W46-50:B1-5"] 46-41 1-7', "frysk"),
        (41, LETTERS, "spantsiretti"),
        (27, "1. 44-38 29-35", "canadian"),
    ],
)
def test_a_game_type_that_may_be_true_is_believed(game_type, moves, variant):
    (entry,) = read_text(f'[GameType "{game_type}"] {moves}')
    assert (entry.variant, entry.plies) == (variant, [])
    assert "not a supported variant" in entry.problem
