import os
import subprocess
import sys
import time
from queue import SimpleQueue
from threading import Thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crownhead.cli.hub.output import line_writer
from crownhead.cli.hub.session import Session
from crownhead.engine import Engine
from crownhead.hub.text import (
    MAX_LINE,
    line_text,
    move_text,
    parse_hub_move,
    parse_line,
    parse_position,
    position_text,
)
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, INTERNATIONAL, RUSSIAN, Color, History, Position
from tests.support.games import rule_sets, scattered_position, seeds

SMALL = "B" + "b" * 12 + "e" * 8 + "w" * 12
BIG = "W" + "b" * 20 + "e" * 10 + "w" * 20


class Client:
    """Talks to a session on another thread, as a program would through pipes."""

    def __init__(self):
        self._in, self._out = SimpleQueue(), SimpleQueue()
        self._thread = Thread(target=Session(self._out.put).serve, args=[iter(self._in.get, None)])
        self._thread.start()

    def ask(self, *lines, until):
        """Everything that is said up to the command `until`."""
        for line in lines:
            self._in.put(line)
        heard = []
        while not heard or heard[-1][0] != until:
            heard.append(parse_line(self._out.get(timeout=60)))
        return heard

    def commands(self, *lines):
        """The commands that these lines bring at once."""
        return [command for command, _ in self.ask(*lines, "ping", until="pong")][:-1]

    def move(self, *lines):
        return self.ask(*lines, "go think", until="done")[-1][1]["move"]

    def close(self):
        self._in.put(None)
        self._thread.join()


@pytest.fixture
def client():
    yield (client := Client())
    client.close()


def test_the_handshake_declares_full_strength_one_thread_and_no_book(client):
    identity, *parameters, _ = client.ask("hub", until="wait")
    assert identity[0] == "id" and identity[1]["name"] == "Crownhead"
    values = {fields["name"]: fields["value"] for _, fields in parameters}
    assert values.items() >= {"skill": "master", "threads": "1", "book": "false"}.items()
    assert all("type" in fields for _, fields in parameters)
    assert client.commands("set-param name=hash value=2", "init", "new-game") == ["ready"]


@pytest.mark.parametrize(("text", "rules"), [(SMALL, AMERICAN), (BIG, INTERNATIONAL)])
def test_the_size_of_a_position_chooses_the_rules(client, text, rules):
    *infos, (_, done) = client.ask(f"pos pos={text}", "level depth=3", "go think", until="done")
    assert list(infos[-1][1]) == ["depth", "score", "nodes", "time", "nps", "pv"]
    assert infos[-1][1]["depth"] == "3"
    line, position = infos[-1][1]["pv"].split(), Position.start(rules)
    assert [done["move"], done["ponder"]] == line[:2]
    for move in line:
        position = position.play(parse_hub_move(position, move))


def test_the_variant_parameter_overrules_the_size(client):
    backward = position_text(parse_fen("W:Wd4:Bc3,h8", RUSSIAN))
    assert client.move(f"pos pos={backward}", "level depth=1") in ("18-14", "18-15")
    assert client.move("set-param name=variant value=russian", f"pos pos={backward}") == "18x25x22"


def test_moves_are_replayed_whether_or_not_they_extend_the_last_game(client):
    assert client.move(f'pos pos={SMALL} moves="11-15 22-18"', "level depth=1") == "15x22x18"
    assert client.move(f'pos pos={SMALL} moves="11-15 22-18 15x22x18"').endswith("x22")
    assert client.move(f'pos pos={SMALL} moves="10-14 22-17 9-13"') == "17x10x14"


def test_a_win_is_scored_as_hub_clients_expect(client):
    blocked = position_text(parse_fen("W:WK27:B28"))
    *_, info, done = client.ask(f"pos pos={blocked}", "level depth=4", "go think", until="done")
    assert (info[1]["score"], done[1]["move"]) == ("99.99", "27-32")


@pytest.mark.parametrize(
    "level",
    ["nodes=500", "move-time=0.01", "move-time=0", "time=0.2", "moves=5 time=0.1", "time=-1 inc=1"],
)
def test_every_kind_of_limit_ends_the_search(client, level):
    move = client.move(f"pos pos={BIG}", f"level {level}")
    assert parse_hub_move(Position.start(INTERNATIONAL), move)


@pytest.mark.parametrize(("mean", "limit", "budget"), [("false", 0.01, None), ("true", None, 0.01)])
def test_a_move_time_is_a_limit_or_an_average(client, monkeypatch, mean, limit, budget):
    asked, analyse = [], Engine.analyse

    def noted(engine, history, limits, **options):
        asked.append((limits.seconds, options["budget"]))
        return analyse(engine, history, limits, **options)

    monkeypatch.setattr(Engine, "analyse", noted)
    assert client.move(f"set-param name=mean-time value={mean}", "level move-time=0.01")
    assert asked == [(limit, budget)]


def test_limits_add_up_before_a_search_and_start_afresh_after_it(client):
    def depth(*lines):
        return client.ask(*lines, "go think", until="done")[-2][1]["depth"]

    assert depth("level depth=2", "level move-time=100") == "2"
    assert depth() == "2"
    assert int(depth("level nodes=5000")) > 2


def test_ping_and_stop_are_heard_during_an_endless_search(client):
    client.ask(f"pos pos={BIG}", "level infinite", "go analyze", until="info")
    assert "done" not in client.commands()
    assert client.commands("stop")[-1] == "done"
    assert client.commands("stop", "ponder-hit") == []


def test_pondering_runs_no_clock_until_the_hit(client):
    client.ask(f"pos pos={BIG}", "level move-time=0", "go ponder", until="info")
    assert "done" not in client.commands()
    assert client.ask("ponder-hit", until="done")[-1][1]["move"]


def test_a_ponder_search_that_ends_early_keeps_its_answer(client):
    client.ask("level depth=1", "go ponder", until="info")
    assert "done" not in client.commands()
    assert client.commands("stop")[-1] == "done"


def test_the_book_answers_without_a_search_but_never_in_analysis(client):
    lines = ("set-param name=book value=true", "level depth=1", "go think")
    assert [command for command, _ in client.ask(*lines, until="done")] == ["done"]
    assert client.ask("go analyze", until="done")[0][0] == "info"


def test_a_weak_level_plays_a_whole_game(client):
    client.commands("set-param name=skill value=beginner")
    history, moves = History(Position.start()), []
    while not history.outcome():
        moves.append(client.move(f'pos pos={SMALL} moves="{" ".join(moves)}"'))
        history = history.play(parse_hub_move(history.position, moves[-1]))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pos", "32 squares"),
        (f"pos pos={BIG}e", "50 squares"),
        (f"pos pos=e{SMALL[1:]}", "W or B"),
        ("pos pos=Ww" + "e" * 30 + "B", "far row"),
        (f'pos pos={SMALL} moves="11-15 11-15"', "11-15: "),
        (f"pos pos={SMALL} moves=zz", "not a move"),
        ("level depth=deep", "depth"),
        ("level move-time=nan", "move-time"),
        ("set-param name=variant value=canadian", "canadian"),
        ("set-param name=hash value=0", "hash"),
        ("set-param name=book value=maybe", "book"),
        ("x" * (MAX_LINE + 1), "at most"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_named_and_the_session_goes_on(client, line, cause):
    [(_, error)] = client.ask(line, until="error")
    assert cause in error["message"]
    assert client.move(f"pos pos={SMALL}", "level depth=1")


def test_no_stale_or_finished_position_is_searched(client):
    assert client.commands("pos pos=junk", "go think") == ["error", "error", "done"]
    over = position_text(parse_fen("B:WK32:B28"))
    assert client.commands(f"pos pos={over}", "go think") == ["error", "done"]


def test_what_is_unknown_is_ignored(client):
    assert client.commands("", "dance", "set-param name=tt-size value=24", "level x=1", "=") == []


@pytest.mark.parametrize("ending", [b"quit\r\n", b""])
def test_the_program_leaves_in_the_middle_of_a_search(ending):
    script = b"\xef\xbb\xbfhub\r\n\xff\xfe\r\nlevel infinite\r\ngo analyze\r\n" + ending
    command = [sys.executable, "-m", "crownhead.cli", "hub", "--variant", "italian"]
    run = subprocess.run(command, input=script, capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"name=variant value=italian" in run.stdout
    assert run.stdout.splitlines()[-1].startswith(b"done move=2")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells how full a pipe is")
def test_a_slow_client_is_handed_one_line_at_a_time():
    out, into = os.pipe()
    pipe, stream = os.fdopen(out, "rb", 0), os.fdopen(into, "wb")
    with pipe, stream, line_writer(stream) as write:
        for line in ("info", "info", "done"):
            write(line)
        time.sleep(0.02)
        assert [pipe.read(100) for _ in range(3)] == [b"info\n", b"info\n", b"done\n"]


@given(rule_sets, seeds)
def test_positions_and_moves_survive_the_trip(rules, seed):
    position = scattered_position(rules, seed)
    assert parse_position(position_text(position), rules) == position
    for before in [position, *map(position.after, position.legal_moves()[-1:])]:
        for move in before.legal_moves()[-8:]:
            assert before.after(parse_hub_move(before, move_text(move))) == before.after(move)


@given(st.text(st.characters(exclude_characters='"')))
def test_any_value_stays_one_value_on_one_line(text):
    line = line_text("error", {"message": text, "next": 1})
    assert len(line.splitlines()) == 1
    assert parse_line(line) == ("error", {"message": " ".join(text.split()), "next": "1"})


def test_captured_squares_may_come_in_any_order():
    position = parse_fen("W:WK4:B13,20,32,37", INTERNATIONAL)
    assert position.turn is Color.WHITE
    assert parse_hub_move(position, "04x15x32x20x13").route == (4, 27, 38, 15)
    assert parse_hub_move(position, "4x15x13x37x20").route == (4, 31, 42, 15)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to a limit on memory")
@pytest.mark.parametrize(
    ("name", "value", "cause"), [("hash", 4096, "4096 MB"), ("threads", 64, "64 threads")]
)
def test_it_plays_on_without_the_memory_or_threads_that_were_asked_for(name, value, cause):
    command = ["sh", "-c", 'ulimit -v 500000 && exec "$0" -m crownhead.cli hub', sys.executable]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as hub:
        print(f"set-param name={name} value={value}\ninit", file=hub.stdin)
        for _ in range(2):
            print("new-game\nlevel move-time=0.02\ngo think", file=hub.stdin, flush=True)
            assert next(line for line in hub.stdout if line.startswith("done")).count("move=")
        _, warnings = hub.communicate()
    assert hub.returncode == 0
    assert cause in warnings and "Traceback" not in warnings


def test_a_search_that_can_have_no_thread_is_refused(client, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    with monkeypatch.context() as patch:
        patch.setattr(Thread, "start", refuse)
        assert client.commands("level depth=1", "go think") == ["error", "done"]
    assert client.move()
