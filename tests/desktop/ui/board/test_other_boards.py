"""Boards with straight lines, and jumps that may stop early."""

from PySide6.QtCore import Qt

from crownhead.notation import route_text
from crownhead.rules import FRISIAN, TURKISH, Color, parse_rules
from crownhead_desktop.ui.board import BoardLook, choice_text
from crownhead_desktop.ui.board.words import square_text
from tests.support.mouse import click_square, drag

STOP_EARLY = parse_rules("american+stop-early")
at = TURKISH.board.square_named


def played(board):
    return [route_text(board.position.rules, move) for move in board.chosen]


def test_a_turkish_king_hops_by_mouse_across_the_square_of_a_man_that_is_lifted(qtbot, board):
    board.set_up("W:WKa4,h2:Bc4,e6,d7,c2,g7", TURKISH)
    for name in ("a4", "e4", "e7"):
        click_square(qtbot, board, at(name))
        if name == "e4":
            assert square_text(board.choice, frozenset(), at("c4")) == "Square c4, empty"
    drag(qtbot, board, at("e7"), at("c1"))
    assert played(board) == ["a4xe4xe7xc7xc1"]
    assert board.position.count(Color.BLACK) == 1


def test_a_turkish_capture_is_animated_to_its_end(qtbot, board):
    board.set_look(BoardLook(animate=True))
    board.set_up("W:Wb3,f3:Bb4,f4,e5,d6,h7", TURKISH)
    click_square(qtbot, board, at("f3"))
    click_square(qtbot, board, at("d7"))
    qtbot.waitUntil(lambda: len(board.sounds) == 3)
    assert played(board) == ["f3xf5xd5xd7"]


def test_a_frisian_man_is_dragged_along_a_rank_and_then_a_file(qtbot, board):
    board.set_up("W:W32:B5,24,33", FRISIAN)
    drag(qtbot, board, 32, 34)
    assert board.choice.path == (32, 34) or played(board)
    drag(qtbot, board, 34, 14)
    assert played(board) == ["32x34x14"]


def test_the_cursor_visits_every_turkish_square(qtbot, board):
    board.set_up(rules=TURKISH)
    board.set_bottom(Color.WHITE)
    for key in ("Up", "Right", "Return", "Up", "Return"):
        qtbot.keyClick(board, Qt.Key[f"Key_{key}"])
    assert played(board) == ["b3-b4"]


def test_a_second_click_on_the_piece_stops_its_jump(qtbot, board):
    board.set_up("B:W14,22,29:B10", STOP_EARLY)
    drag(qtbot, board, 10, 17)
    assert not board.chosen and "stop here" in choice_text(board.choice)
    click_square(qtbot, board, 17)
    assert played(board) == ["10x17"]


def test_a_jump_that_may_stop_can_still_be_dragged_on_or_typed(qtbot, board):
    board.set_up("B:W14,22,29:B10", STOP_EARLY)
    drag(qtbot, board, 10, 17)
    drag(qtbot, board, 17, 26)
    assert played(board) == ["10x17x26"]
    board.set_up("B:W14,22,29:B10", STOP_EARLY)
    qtbot.keyClicks(board, "10x17\r")
    assert played(board) == ["10x17"]
