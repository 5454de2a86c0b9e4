import json
import math
import shlex
import subprocess
import sys

import pytest

from crownhead.hub.client import position_command
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, FRISIAN, INTERNATIONAL, History
from tests.support.games import game_of
from tools.match import engines
from tools.match.hub_engine import Usage
from tools.match.openings import read_openings
from tools.match.referee import adjudicate
from tools.match.results import standing

join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
HUB = join([sys.executable, "-m", "crownhead.cli", "hub"])


def scripted(answer):
    """An engine that shakes hands, and then does this when told to go."""
    script = (
        "import sys\n"
        "replies = {'hub': 'wait', 'init': 'ready', 'ping': 'pong'}\n"
        "for line in sys.stdin:\n"
        "    print(replies.get(line.strip(), ''), flush=True)\n"
        f"    if line.startswith('go'): {answer}\n"
    )
    return join([sys.executable, "-uc", script])


def test_a_match_pairs_its_openings_and_resumes_from_its_log(tmp_path, capsys):
    log = tmp_path / "match.jsonl"
    terms = [HUB, HUB, "--second-param", "skill=beginner", "--nodes", "1000", "--log", str(log)]
    assert engines.main([*terms, "--games", "2"]) == 0
    before = log.read_text()
    log.write_text(before + '[{"opening": "cut sh')
    assert engines.main([*terms, "--games", "4"]) == 0
    assert "4 games\t+4 =0 -0\t100.0%" in capsys.readouterr().out
    assert log.read_text().startswith(before)
    pairs = [json.loads(line) for line in log.read_text().splitlines()[1:]]
    assert [[game["first has"] for game in pair] for pair in pairs] == [["black", "white"]] * 2
    assert [len({game["opening"] for game in pair}) for pair in pairs] == [1, 1]
    assert pairs[0][0]["opening"] != pairs[1][0]["opening"]
    assert engines.main([*terms, "--seed", "2"]) == 1
    assert "these terms" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (scripted("print('done move=1-32')"), "not legal"),
        (scripted("sys.exit()"), "has ended"),
        (scripted("print('error message=oops')"), "oops"),
        ("no-such-engine-anywhere", "cannot be started"),
    ],
    ids=["illegal", "crash", "error", "absent"],
)
def test_a_fault_stops_the_match_and_is_not_scored(capsys, command, cause):
    assert engines.main([command, command]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err


def test_openings_come_from_games_or_from_fens(tmp_path):
    (tmp_path / "a.pdn").write_text('1. 11-15 22-18 *\n\n[FEN "W:WK19:B12"] *\n')
    (tmp_path / "a.fen").write_text("W:WK19:B12\n\n")
    given = parse_fen("W:WK19:B12")
    played = game_of("11-15 22-18").end.position
    assert read_openings(tmp_path / "a.pdn", AMERICAN) == [played, given]
    assert read_openings(tmp_path / "a.fen", AMERICAN) == [given]


def test_engines_are_told_the_game_since_the_last_capture():
    history = game_of("11-15 22-18 15x22 25x18 8-11 29-25").end.history
    assert position_command(history).endswith(' moves="8-11 29-25"')


def test_adjudication_needs_both_engines_to_agree():
    start, few = game_of().end.history, game_of(fen="W:WK1,K2,K3,K4:BK30,K31,K32").end.history
    assert adjudicate(start, [-3.0] * 6) == (0, "agreed lead")
    assert adjudicate(start, [9.0, 2.0] * 6) is None
    assert adjudicate(start, [9.0, math.nan] * 6) is None
    assert adjudicate(start, [0.0] * 12) is None
    assert adjudicate(few, [9.0] * 12) is None
    assert adjudicate(few, [0.0] * 12) == (0.5, "level scores")
    assert adjudicate(few, [0.0, 0.3] * 6) is None
    assert adjudicate(History(parse_fen("B:WK19,K23:B12,K28")), []) == (0.5, "table draw")
    assert adjudicate(History(parse_fen("W:WK19,K23:B12,K28")), []) is None


def test_bare_flying_kings_are_drawn_unless_an_engine_sees_a_win():
    moves = "46-41 1-6 41-37 6-1 37-32 1-6"
    bare = game_of(moves, "W:WK46,K47,K48:BK1,15", INTERNATIONAL).end.history
    assert adjudicate(bare, [6.0] * 6) == (0.5, "bare kings")
    assert adjudicate(bare, [6.0, 99.9] * 3) is None
    assert adjudicate(bare.previous, [6.0] * 6) is None
    four = game_of(moves, "W:WK46,K47,K48,K49:BK1", INTERNATIONAL).end.history
    assert adjudicate(four, [9.0] * 6) is None


@pytest.mark.parametrize("habit", [0.5, 1.0, 1.7])
def test_an_engine_that_strays_from_its_time_is_brought_to_the_mean(habit):
    spent = Usage()
    for _ in range(1000):
        asked = spent.fair_request(0.05)
        spent += Usage(1, asked, habit * asked)
    assert spent.seconds / spent.moves == pytest.approx(0.05, rel=0.01)


def test_the_error_counts_pairs_not_games():
    swapped = [[{"points": 1}, {"points": 0}]] * 50
    assert "+50 =0 -50\t50.0% ± 0.0%" in standing(swapped)
    mixed = [[{"points": 1}, {"points": 1}], [{"points": 0.5}, {"points": 0.5}]] * 50
    assert "75.0% ± 4.9%\tElo +191 (+148 to +240)" in standing(mixed)


def test_a_frisian_kings_moves_in_a_row_are_sent_across_a_capture():
    game = game_of("46-41 20x29", "W:WK46,24,50:B15,20,1", FRISIAN)
    assert position_command(game.end.history).endswith('moves="46-41 20x29x24"')
