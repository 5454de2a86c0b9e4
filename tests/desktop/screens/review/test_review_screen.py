from functools import partial

import pytest
from PySide6.QtCore import Qt

from crownhead.coach import Habit, Scout, finding_text, own_puzzles
from crownhead.game import Game, Seat, SeatedGame, SeatKind
from crownhead.notation import parse_move
from crownhead.rules import Color
from crownhead.store import GUEST
from crownhead_desktop.app.requests import PlayFrom, Practise, ReviewGame, StudyGame
from crownhead_desktop.screens.review import ReviewScreen
from crownhead_desktop.screens.review import screen as review_screen
from crownhead_desktop.ui.board import Tone
from crownhead_desktop.ui.presenter import BoardPresenter
from crownhead_desktop.ui.widgets import node_label
from tests.support.app import choose, press, press_in_place
from tests.support.games import game_of
from tests.support.mouse import play_by_mouse

LEFT = Qt.MouseButton.LeftButton
MOVES = "11-15 23-18 8-11 27-23 4-8 21-17 9-14 18x9 5x21"
BLUNDER = 6


@pytest.fixture
def screen(qtbot, context, monkeypatch):
    monkeypatch.setattr(BoardPresenter, "PACE", 0)
    monkeypatch.setattr(review_screen, "Scout", partial(Scout, nodes=8000))
    with context.look.theme.held_back():
        screen = ReviewScreen(context)
    qtbot.addWidget(screen)
    screen.resize(940, 610)
    screen.show()
    return screen


@pytest.fixture
def requests(context):
    made = []
    context.navigation.requested.connect(made.append)
    return made


def reviewed(qtbot, screen, side=Color.WHITE):
    game = game_of(MOVES)
    screen.handle(ReviewGame(game, side=side))
    qtbot.waitUntil(lambda: screen.review is not None, timeout=30_000)
    return list(game.root.line())


def test_a_review_by_mouse(qtbot, screen, context, requests):
    nodes = reviewed(qtbot, screen)
    [mistake] = screen.review.mistakes
    overview = screen.card.message.detail
    assert "Accuracy: Black " in overview and "To work on: seeing shots coming" in overview
    choose(qtbot, screen.card, "Practise")
    assert requests.pop() == Practise(Habit.SHOTS, "american")
    press(qtbot, screen.summary.turning)
    assert screen.board.position == nodes[BLUNDER].position
    assert screen.card.message.heading == "3…\u00a021-17??  Allows a two-for-one"
    assert {arrow.tone for arrow in screen.board.marks.arrows} == {Tone.BAD, Tone.GOOD}
    assert screen.moves.cells.index(2, 2).data() == "21-17??"
    assert not any(node.mark for node in nodes), "the game itself is left alone"
    assert [puzzle.played for puzzle in own_puzzles(context.store.progress, GUEST)] == ["21-17"]

    press_in_place(qtbot, screen.card.buttons[0])
    qtbot.waitUntil(lambda: screen.board.position == mistake.fault.steps[-1].after)
    press_in_place(qtbot, screen.back)
    assert screen.board.position == nodes[BLUNDER].position

    graph = screen.summary.graph
    qtbot.mouseClick(graph, LEFT, pos=graph.point(2).toPoint())
    assert screen.board.position == nodes[2].position
    assert not screen.board.marks.arrows
    qtbot.keyClick(graph, Qt.Key.Key_Right)
    press(qtbot, screen.play_on)
    assert requests.pop() == PlayFrom(nodes[3].position)
    press(qtbot, screen.summary.later)
    assert screen.ply == BLUNDER

    press(qtbot, screen.study)
    study = requests.pop()
    assert isinstance(study, StudyGame)
    assert list(study.game.root.line())[BLUNDER].mark == "??"


def test_trying_again(qtbot, screen, requests):
    before = reviewed(qtbot, screen)[BLUNDER - 1].position
    press(qtbot, screen.summary.turning)
    press_in_place(qtbot, screen.again)
    assert screen.board.position == before

    play_by_mouse(qtbot, screen.board, parse_move(before, "23-19"))
    qtbot.waitUntil(lambda: screen.card.message.tone != "", timeout=30_000)
    assert screen.card.message.tone == "good"
    press_in_place(qtbot, screen.back)

    press_in_place(qtbot, screen.again)
    play_by_mouse(qtbot, screen.board, parse_move(before, "21-17"))
    assert screen.card.message.heading == "Not that one"
    press_in_place(qtbot, screen.again)
    choose(qtbot, screen.card, "Hint")
    better = screen.review.mistakes[0].better.move
    assert screen.board.marks.squares == {better.start: Tone.HINT}
    play_by_mouse(qtbot, screen.board, better)
    assert screen.card.message.heading == "That's the move"
    press(qtbot, screen.play_on)
    assert requests == [PlayFrom(before)]


def test_a_deep_mistake_is_told_a_stage_at_a_time(qtbot, screen):
    game = game_of("3-7 12-8", "B:W12,30,32:B3,5,13")
    screen.handle(ReviewGame(game, side=Color.BLACK))
    qtbot.waitUntil(lambda: screen.review is not None, timeout=30_000)
    press(qtbot, screen.summary.turning)
    fault, said = screen.review.mistake_at(1).fault, []
    for label, stage in zip(["Show why", "And then?", "And then?"], fault.story, strict=False):
        choose(qtbot, screen.card, label)
        end = fault.steps[stage.end - 1].after
        qtbot.waitUntil(lambda end=end: screen.board.position == end, timeout=30_000)
        said.append(screen.card.message.detail)
    assert len(said) > 1 and " ".join(said) == finding_text(fault)


def test_the_best_move_the_habits_and_a_deeper_look(qtbot, screen, requests):
    reviewed(qtbot, screen, Color.BLACK)
    choose(qtbot, screen.card, "Best move")
    assert screen.card.message.heading == "4.\u00a09-14!  A two-for-one"

    reviewed(qtbot, screen)
    press(qtbot, screen.summary.habits)
    assert screen.habits.heading.text() == "In your last 2 reviewed games"
    press(qtbot, screen.habits.links[0])
    assert requests.pop() == Practise(Habit.SHOTS, "american")

    first = screen.review
    press(qtbot, screen.summary.deeper)
    assert screen.summary.graph.isVisible() and screen.summary.progress.isVisible()
    choose(qtbot, screen.card, "Cancel")
    assert screen.review is first and screen.summary.deeper.isEnabled()
    press(qtbot, screen.summary.deeper)
    qtbot.waitUntil(lambda: screen.review is not first, timeout=60_000)
    assert not screen.summary.deeper.isEnabled()


def test_cancelling_and_starting_again(qtbot, screen, context):
    screen.handle(ReviewGame(game_of(MOVES), side=Color.BLACK))
    assert screen.summary.progress.isVisible()
    choose(qtbot, screen.card, "Cancel")
    assert screen.review is None and not screen.summary.progress.isVisible()
    choose(qtbot, screen.card, "Start again")
    qtbot.waitUntil(lambda: screen.review is not None, timeout=30_000)
    assert own_puzzles(context.store.progress, GUEST) == [], "the mistake was the opponent's"


def test_nothing_is_shown_during_a_network_game(qtbot, screen, context):
    reviewed(qtbot, screen)
    press(qtbot, screen.summary.turning)
    context.engines.set_ban("No help during a network game.")
    assert screen.card.message[:2] == ("Not now", "No help during a network game.")
    assert not screen.board.marks.arrows and not screen.summary.graph.isVisible()
    context.engines.set_ban("")
    assert screen.board.marks.arrows


def test_a_game_without_moves(screen):
    screen.handle(ReviewGame(Game()))
    assert screen.card.message.heading == "Nothing to review"


def test_moves_are_numbered_as_in_the_list():
    for fen, moves, headings in [
        (None, "11-15 23-19 8-11", ["1. 11-15", "1… 23-19", "2. 8-11"]),
        ("W:W32:B1", "32-28 1-5 28-24", ["1… 32-28", "2. 1-5", "2… 28-24"]),
    ]:
        nodes = list(game_of(moves, fen).root.line())[1:]
        assert [" ".join(node_label(node).split()) for node in nodes] == headings


def test_a_game_straight_from_the_board_keeps_its_names(qtbot, screen, context, requests):
    seats = {Color.BLACK: Seat(SeatKind.HUMAN, "Ann"), Color.WHITE: Seat(SeatKind.REMOTE, "Bo")}
    seated = SeatedGame(game_of("11-15"), seats)
    context.store.games.save(seated)
    screen.handle(ReviewGame(seated.game, seated.key, Color.BLACK))
    assert screen.summary.players.text() == "Ann against Bo"
    press(qtbot, screen.study)
    assert requests[0].game.tags["White"] == "Bo"


def test_a_longer_game_may_be_opened_while_a_review_is_under_way(window, context):
    context.navigation.go(ReviewGame(game_of("11-15"), side=Color.BLACK))
    context.navigation.go(ReviewGame(game_of("11-15 23-19 8-11"), side=Color.WHITE))
    assert window.current.ply == 3 and window.current.card.heading.text() == "Reviewing…"
