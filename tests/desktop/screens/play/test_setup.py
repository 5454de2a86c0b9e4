import random

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from crownhead.engine import COMPILED, Level
from crownhead.game import Seat, SeatKind, TimeControl
from crownhead.notation import parse_fen
from crownhead.rules import (
    AMERICAN,
    INTERNATIONAL,
    TURKISH,
    Color,
    parse_rules,
    rules_code,
)
from crownhead.store import GUEST
from crownhead_desktop.app.requests import NewGame, Place, PlayFrom, ResumeGame
from crownhead_desktop.screens.play.plan import Opponent, Plan
from tests.support.mouse import drag


def test_making_the_first_move_starts_the_game(qtbot, visit):
    drag(qtbot, visit.screen.setup.board, 11, 15)
    visit.wait_for_turn()
    assert visit.game.end.ply == 2 and visit.board.position == visit.game.end.position


def test_two_people_get_names_and_a_board_that_turns(qtbot, visit):
    visit.press(visit.form.opponent.buttons[Opponent.SAME_SCREEN], visit.form.turn_board)
    for box, name in zip(visit.form.names, ("<b>Mum</b>", "Kid & co"), strict=True):
        qtbot.keyClicks(box, name)
    visit.press(visit.form.play)
    visit.play("11-15")
    assert (
        visit.status
        == "Kid & co to move. <b>Mum</b> played 11-15. Drag a piece, or click it and then a square."
    )
    assert visit.panel.status.detail.textFormat() is Qt.TextFormat.PlainText
    assert visit.board.bottom is Color.WHITE


def test_other_times_and_the_choices_are_remembered(visit, revisit):
    visit.press(visit.start.levels[Level.HARD])
    form = visit.form
    visit.press(form.clock.buttons["other"], form.minutes.more)
    assert revisit().form.plan == Plan(level=Level.HARD, time_control=TimeControl(660, 5))


def test_chance_gives_either_colour():
    me, rng = Seat(SeatKind.HUMAN), random.Random(0)
    drawn = {Plan(color=None).seated(me, rng).colors(SeatKind.HUMAN)[0] for _ in range(20)}
    assert drawn == set(Color)


def test_a_familys_rules_are_remembered_under_a_name(qtbot, visit, revisit):
    house = visit.house
    visit.press(
        visit.form.house_rules, house.switches["huffing"], house.handicaps[Color.WHITE].more
    )
    qtbot.keyClicks(house.name, "Sunday rules")
    visit.press(house.finish)
    assert (
        "huffed" in visit.form.summary.text()
        and "Your opponent has 1 man fewer" in visit.form.summary.text()
    )
    again = revisit()
    assert again.form.rules.currentText() == "Sunday rules"
    again.press(again.form.play)
    assert rules_code(again.game.rules) == "american+huffing+white-handicap=1"
    assert again.panel.terms.text() == "Sunday rules"


def test_a_ballot_is_chosen_from_the_list(qtbot, visit):
    ballot = visit.form.ballot
    ballot.showPopup()
    ballot.hidePopup()
    qtbot.keyClicks(ballot, "86")
    visit.press(visit.form.opponent.buttons[Opponent.SAME_SCREEN], visit.form.play)
    assert visit.game.end.ply == 3 and visit.game.tags["Ballot"] == "86"
    assert visit.screen.game.panel.opening.text() == "Octopus · ballot 86"


def test_a_ballot_gives_way_to_house_rules(qtbot, visit):
    qtbot.keyClick(visit.form.ballot, Qt.Key.Key_Down)
    assert "drawn by lot" in visit.form.summary.text()
    visit.press(visit.form.house_rules, visit.house.switches["flying_kings"], visit.house.finish)
    assert not visit.form.plan.ballot and not visit.form.ballot.isVisible()


def test_a_whole_game_on_the_big_board(qtbot, visit):
    qtbot.keyClicks(visit.form.rules, "Int")
    visit.press(visit.form.color.buttons[Color.WHITE], visit.form.play)
    assert visit.game.rules == INTERNATIONAL
    rng = random.Random(1)
    while not visit.game.outcome:
        visit.move(rng.choice(visit.game.end.position.legal_moves()))
        visit.wait_for_turn()
    assert visit.window.context.store.games.last_played().game.moves() == visit.game.moves()


def test_playing_on_from_a_position(visit, context):
    position = parse_fen("W:WK19,K23:B12,K28")
    context.navigation.go(PlayFrom(position))
    visit.press(visit.form.play)
    assert visit.game.root.position == position and visit.board.bottom is Color.WHITE
    context.navigation.go(NewGame())
    assert visit.form.plan.position is None
    context.navigation.go(PlayFrom(parse_fen("B:W8,11:B4")))
    assert "Black is blocked" in visit.window.notices.label.text()


@pytest.mark.parametrize(
    "stored", [{"level": "god"}, {"clock": [0, 0]}, {"names": 3}, {"rules": 7}, {"clock": "x"}]
)
def test_garbled_choices_give_the_defaults(stored):
    assert Plan.from_stored(stored) == Plan()


def test_at_one_screen_the_first_name_has_the_chosen_colour_and_keeps_its_side(qtbot, visit):
    visit.press(visit.form.opponent.buttons[Opponent.SAME_SCREEN])
    qtbot.keyClicks(visit.form.names[0], "Mum")
    assert visit.form.who_plays.text() == "Mum plays"
    visit.press(visit.form.color.buttons[Color.WHITE], visit.form.play)
    assert (visit.panel.near.name.text(), visit.board.bottom) == ("Mum", Color.WHITE)
    visit.press(visit.panel.resign)
    visit.choose("Black")
    visit.choose("Rematch")
    assert (visit.panel.near.name.text(), visit.board.bottom) == ("Mum", Color.BLACK)


def test_the_record_goes_to_the_seat_with_the_players_name():
    me = Seat(SeatKind.HUMAN, "Kid", player=7)
    seats = Plan(Opponent.SAME_SCREEN, names=("Mum", "kid")).seated(me, random.Random()).seats
    assert seats == {Color.BLACK: Seat(SeatKind.HUMAN, "Mum"), Color.WHITE: me}


@pytest.mark.parametrize(("first", "counts"), [("", True), ("KID", True), ("Luca", False)])
def test_a_game_between_others_is_not_on_the_players_record(first, counts):
    me = Seat(SeatKind.HUMAN, "Kid", player=7)
    seats = Plan(Opponent.SAME_SCREEN, names=(first, "Mum")).seated(me, random.Random()).seats
    assert [seat.player for seat in seats.values()] == [7 if counts else None, None]


def test_the_last_house_rules_stay_on_offer(visit, revisit):
    rules = parse_rules("american+huffing+white-handicap=3")
    for each in (rules, parse_rules("american")):
        visit.screen.show_setup()
        visit.form.edit(rules=each)
        visit.press(visit.form.play)
    visit.window.close()
    form = revisit().form
    form.rules.setCurrentText("American checkers, house rules")
    assert form.plan.rules == rules


def test_escape_leads_back_to_the_game(qtbot, visit):
    visit.sit()
    assert visit.panel.another.text() == "New game"
    for way_out in (
        (visit.panel.rules,),
        (visit.panel.another, visit.start.options, visit.screen.setup.form.house_rules),
    ):
        visit.press(*way_out)
        for _ in way_out:
            assert not visit.panel.isVisible()
            qtbot.keyClick(visit.window, Qt.Key.Key_Escape)
        assert visit.panel.isVisible()


def test_an_engine_that_is_not_compiled_is_owned_up_to(visit, revisit, monkeypatch):
    assert visit.form.slow.isVisible() is not COMPILED
    monkeypatch.setattr("crownhead_desktop.screens.play.new_game.COMPILED", False)
    assert "not compiled" in revisit().form.slow.text()


@pytest.mark.parametrize("at_launch", [True, False])
def test_a_game_with_a_pin_goes_on_once_the_pin_is_given(qtbot, visit, revisit, context, at_launch):
    ada = context.store.players.create("Ada", "1234")
    context.player.choose(ada.id)
    visit.press(visit.form.opponent.buttons[Opponent.SAME_SCREEN], visit.form.play)
    visit.play("11-15")
    key = visit.screen.controller.seated.key
    visit.window.close()

    later = revisit()
    if not at_launch:
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
        later.window.show_place(Place.GAMES)
        later.window.context.navigation.go(ResumeGame(key))
    for pin in ("4321", "1234"):
        assert later.screen.controller is None
        qtbot.keyClicks(QApplication.focusWidget(), pin)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert later.board.isVisible() and later.game.end.ply == 1
    assert later.window.context.player.id == ada.id


def test_the_next_player_needs_the_pin_to_go_back_to_a_game(qtbot, visit, context):
    ada = context.store.players.create("Ada", "1234")
    context.player.choose(ada.id)
    visit.press(visit.form.opponent.buttons[Opponent.SAME_SCREEN], visit.form.play)
    visit.play("11-15")
    visit.screen.show_setup()
    context.player.choose(GUEST)
    visit.press(visit.start.back)
    assert not visit.board.isVisible()
    qtbot.keyClicks(QApplication.focusWidget(), "1234")
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    assert visit.board.isVisible() and context.player.id == ada.id


def test_house_rules_say_what_they_mean_where_there_is_room(qtbot, visit):
    visit.press(visit.form.house_rules)
    meaning = visit.house.meanings[visit.house.switches["huffing"]]
    assert not meaning.isVisible()
    visit.window.resize(1280, 820)
    qtbot.waitUntil(meaning.isVisible)
    assert "skips a jump" in meaning.text()


def offered(visit):
    return [visit.form.rules.itemText(index) for index in range(visit.form.rules.count())]


def test_the_chooser_puts_first_what_was_played_and_then_the_users_country(
    qtbot, visit, revisit, monkeypatch
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("nl_NL"))
    chooser = visit.form.rules
    qtbot.mouseClick(chooser, Qt.MouseButton.LeftButton)
    row = chooser.model().index(offered(visit).index("Turkish draughts"), 0)
    assert "sideways" in row.data(Qt.ItemDataRole.AccessibleDescriptionRole)
    chooser.view().setCurrentIndex(row)
    qtbot.keyClick(chooser.view(), Qt.Key.Key_Return)
    visit.press(visit.form.play)
    assert visit.game.rules == TURKISH
    assert offered(revisit())[:4] == [
        "Turkish draughts",
        "International draughts",
        "Frisian draughts",
        "American checkers",
    ]


def test_house_rules_that_make_no_sense_are_not_offered(visit):
    visit.form.rules.set_value(TURKISH)
    visit.press(visit.form.house_rules)
    switches = visit.house.switches
    hidden = {name for name, switch in switches.items() if not switch.isVisible()}
    assert hidden == {"big_board", "stop_early", "tournament_count"}
    visit.press(visit.house.finish)
    visit.form.rules.set_value(AMERICAN)
    visit.press(visit.form.house_rules, switches["stop_early"])
    assert not switches["longest_jump"].isEnabled()


def test_giving_the_last_piece_away_wins(visit):
    visit.sit("B:W19,30,32:B11", parse_rules("american+giveaway"))
    visit.play("11-15 19x10")
    assert visit.status == "Black wins. Black has given every piece away."
