"""Play two Hub engines against each other, with Crownhead's rules as the referee.

Each opening is played twice, with the colours swapped. For example:

    python tools/match.py "crownhead-cli hub" "./rival hub" --games 400 --log rival.jsonl

Engines keep to a move time loosely, so each is asked for whatever makes the time that it really
uses, from `go` to `done`, average `--seconds`. The referee plays forced moves itself.
Unless `--play-out` is given, it also ends a game:

- as a draw, when the endgame tables say so;
- as a draw, with at most 10 pieces (14 on 10×10), when both engines score it within 0.08 men
  of level for 6 moves each;
- as a draw on 10×10, when each side has had a flying king and at most three pieces for 3 moves
  each, and neither engine sees a forced win;
- as a win, with at least 9 pieces, when both agree on a lead of 3 men for 3 moves each.
"""

import json
import math
import os
import random
import shlex
import statistics
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, fields
from itertools import cycle, islice
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Self

from crownhead.cli.hub.text import line_text, move_text, parse_hub_move, parse_line, position_text
from crownhead.cli.options import add_rules_options, given_rules
from crownhead.engine import MAN, Engine, Limits
from crownhead.engine.endgames import Value, probe
from crownhead.notation import fen_text, parse_fen, route_text
from crownhead.notation.pdn import read_file
from crownhead.rules import (
    AMERICAN,
    INTERNATIONAL,
    Color,
    History,
    Move,
    Position,
    Rules,
    rules_code,
)

LOG_VERSION = 1
PATIENCE = 60.0
"""The seconds by which an engine may be late with any answer."""

Record = dict[str, Any]
"""One game, as it stands in the log."""


class MatchError(Exception):
    """The match cannot go on. A fault is never scored, lest a broken rival flatter us."""


@dataclass
class Usage:
    """What an engine has spent."""

    moves: int = 0
    asked: float = 0.0
    seconds: float = 0.0
    nodes: int = 0
    depths: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def fair_request(self, seconds: float) -> float:
        """The move time to ask for, so that the mean time used comes to `seconds`."""
        prior = 20 * seconds
        habit = (self.seconds + prior) / (self.asked + prior)
        owed = self.moves * seconds - self.seconds
        return min(max((seconds + owed / 200) / habit, seconds / 4), seconds * 4)


class HubEngine:
    def __init__(self, command: str, parameters: Mapping[str, str]) -> None:
        self.name, self._parameters = command, parameters
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                command if os.name == "nt" else shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise MatchError(f"{command} cannot be started: {error.strerror}") from None
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            print("quit", file=pipe)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(2)
        self._process.kill()
        self._process.wait()

    def start(self) -> None:
        self._send("hub")
        identity = self._wait_for("wait").get("id", {})
        self.name = f"{identity.get('name', self.name)} {identity.get('version', '')}".strip()
        for name, value in self._parameters.items():
            self._send(line_text("set-param", {"name": name, "value": value}))
        self._send("init")
        self._wait_for("ready")

    def new_game(self) -> None:
        self._send("new-game", "ping")
        self._wait_for("pong")

    def think(self, history: History, level: Mapping[str, float]) -> tuple[Move, Usage, float]:
        """The move, what it cost, and the score in men, which is NaN if none was given."""
        asked, started = level.get("move-time", 0.0), time.perf_counter()
        self._send(position_command(history), line_text("level", level), "go think")
        heard = self._wait_for("done", PATIENCE + 10 * asked)
        seconds, info = time.perf_counter() - started, heard.get("info", {})
        try:
            move = parse_hub_move(history.position, heard["done"].get("move", ""))
            usage = Usage(1, asked, seconds, int(info.get("nodes", 0)), int(info.get("depth", 0)))
            return move, usage, float(info.get("score", "nan"))
        except ValueError as error:
            where = fen_text(history.position)
            raise MatchError(f"{self.name} answered {heard} at {where}: {error}") from None

    def _send(self, *lines: str) -> None:
        with suppress(OSError):  # waiting for the answer will tell that the engine has gone
            print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for line in pipe:
                self._lines.put(line)
        self._lines.put(None)

    def _wait_for(self, wanted: str, seconds: float | None = None) -> dict[str, dict[str, str]]:
        """The latest value of each argument of each command, up to the one that is wanted."""
        heard: dict[str, dict[str, str]] = {}
        deadline = time.monotonic() + (seconds or PATIENCE)
        while wanted not in heard:
            try:
                line = self._lines.get(timeout=deadline - time.monotonic())
            except (Empty, ValueError):
                raise MatchError(f"{self.name} did not say “{wanted}” in time") from None
            if line is None:
                raise MatchError(f"{self.name} ended before it said “{wanted}”")
            command, arguments = parse_line(line)
            if command == "error":
                raise MatchError(f"{self.name} said: {arguments.get('message')}")
            heard.setdefault(command, {}).update(arguments)
        return heard


def position_command(history: History) -> str:
    """The game from its last capture or crowning, which is all that the draw rules look at."""
    moves: list[str] = []
    while history.previous and history.move:
        if history.move.taken or history.previous.position.crowns(history.move):
            break
        moves.insert(0, move_text(history.move))
        history = history.previous
    played = {"moves": " ".join(moves)} if moves else {}
    return line_text("pos", {"pos": position_text(history.position), **played})


def adjudicate(history: History, scores: Sequence[float]) -> tuple[float, str] | None:
    """White's points and the reason, given the engines' scores so far, from White's side."""
    position = history.position
    pieces = (position.black | position.white).bit_count()
    few = pieces <= len(position.rules.board.squares) // 4 + 2
    if (verdict := probe(position)) and verdict.value is Value.DRAW:
        return 0.5, "table draw"
    if few and sum(abs(score) <= 0.08 for score in scores[-12:]) == 12:
        return 0.5, "level scores"
    bare = sum(_is_bare(earlier.position) for earlier in islice(history.backward(), 7)) == 7
    if bare and sum(abs(score) < 20 for score in scores[-6:]) == 6:
        return 0.5, "bare kings"
    for sign in (1, -1):
        if pieces >= 9 and sum(sign * score >= 3 for score in scores[-6:]) == 6:
            return (1 + sign) / 2, "agreed lead"
    return None


def _is_bare(position: Position) -> bool:
    """On the big board, three pieces seldom trap a flying king."""
    return (
        position.rules.flying_kings
        and position.rules.board.size == 10
        and all(
            position.mask(color) & position.kings and position.count(color) <= 3 for color in Color
        )
    )


def play(
    engines: Sequence[HubEngine],
    opening: Position,
    first_has: Color,
    spent: Sequence[Usage],
    args: Namespace,
) -> Record:
    """One game, in which the first engine has that colour."""
    for engine in engines:
        engine.new_game()
    history, usage = History(opening), [Usage(), Usage()]
    scores: list[float] = []
    moves: list[str] = []
    while True:
        position = history.position
        if outcome := history.outcome():
            points, reason = outcome.score(Color.WHITE), outcome.termination.value
            break
        if not args.play_out and (ruling := adjudicate(history, scores)):
            points, reason = ruling
            break
        move, *others = position.legal_moves()
        note = ""
        if others:
            mover = 0 if position.turn is first_has else 1
            level: dict[str, float] = {"nodes": args.nodes}
            if not args.nodes:
                level = {"move-time": round(spent[mover].fair_request(args.seconds), 4)}
            move, cost, score = engines[mover].think(history, level)
            usage[mover] += cost
            scores.append(score if position.turn is Color.WHITE else -score)
            note = f" {{{score}}}"
        moves.append(route_text(position.rules, move) + note)
        history = history.after(move)
    return {
        "opening": fen_text(opening),
        "first has": first_has.value,
        "points": points if first_has is Color.WHITE else 1 - points,
        "reason": reason,
        "usage": [asdict(used) for used in usage],
        "moves": " ".join(moves),
    }


def read_openings(path: Path, rules: Rules) -> list[Position]:
    """The last position of each game in a PDN file, or the positions of a file of FENs."""
    if path.suffix.lower() == ".pdn":
        entries = list(read_file(path, rules=rules))
        for entry in entries:
            if entry.problem:
                raise ValueError(entry.problem)
        positions = [entry.game.end.position for entry in entries]
    else:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
        positions = [parse_fen(line, rules) for line in lines if line.strip()]
    if not positions or any(position.rules != rules for position in positions):
        raise ValueError(f"{path} must hold openings for {rules_code(rules)}, and no others")
    return positions


def generated_openings(rules: Rules, rng: random.Random, plies: int = 4) -> Iterator[Position]:
    """Random moves from the start, where a short search finds no side half a man ahead."""
    engine, seen = Engine(hash_mb=1), set()
    while True:
        history = History(Position.start(rules))
        while history.ply < plies and (moves := history.position.legal_moves()):
            history = history.after(rng.choice(moves))
        if history.position in seen:
            plies += rng.random() < 0.02  # the positions at this depth are running out
            continue
        seen.add(history.position)
        if abs(engine.analyse(history, Limits(nodes=20_000)).best.score) < MAN / 2:
            yield history.position


def elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def spent_in(pairs: Sequence[Sequence[Record]]) -> list[Usage]:
    return [
        sum((Usage(**game["usage"][side]) for pair in pairs for game in pair), Usage())
        for side in (0, 1)
    ]


def standing(pairs: Sequence[Sequence[Record]]) -> str:
    """The first engine's results. The 95% error is by pairs, as their games are not independent."""
    results = Counter(game["points"] for pair in pairs for game in pair)
    means = [statistics.fmean(game["points"] for game in pair) for pair in pairs]
    score = statistics.fmean(means)
    error = 1.96 * statistics.stdev(means) / math.sqrt(len(means)) if len(means) > 1 else 1.0
    return (
        f"{results.total()} games\t+{results[1]} ={results[0.5]} -{results[0]}\t"
        f"{score:.1%} ± {error:.1%}\t"
        f"Elo {elo(score):+.0f} ({elo(score - error):+.0f} to {elo(score + error):+.0f})"
    )


def report(names: Sequence[str], pairs: Sequence[Sequence[Record]]) -> str:
    lines = [f"{names[0]} against {names[1]}", standing(pairs)]
    for name, used in zip(names, spent_in(pairs), strict=True):
        lines.append(
            f"{name}\t{1000 * used.seconds / max(used.moves, 1):.1f} ms a move\t"
            f"{used.seconds:.0f} s in all\t{used.nodes / (used.seconds or 1) / 1e6:.1f} M nodes/s\t"
            f"depth {used.depths / max(used.moves, 1):.1f}"
        )
    reasons = Counter(game["reason"] for pair in pairs for game in pair)
    return "\n".join([*lines, "\t".join(f"{why} {n}" for why, n in reasons.most_common())])


def resume(log: Path, terms: Record) -> list[list[Record]]:
    """The pairs of games in the log. It has the match's terms on its first line."""
    header = json.dumps(terms) + "\n"
    text = log.read_text(encoding="utf-8") if log.exists() else ""
    if text and not text.startswith(header):
        raise MatchError(f"{log} is not the log of a match on these terms")
    whole = text[: text.rfind("\n") + 1] or header  # a kill may have cut the last line short
    if whole != text:
        log.write_text(whole, encoding="utf-8")
    return [json.loads(line) for line in whole.splitlines()[1:]]


def run(args: Namespace) -> None:
    rules, rng = given_rules(args) or AMERICAN, random.Random(args.seed)
    if args.openings:
        listed = read_openings(args.openings, rules)
        openings: Iterator[Position] = cycle(rng.sample(listed, len(listed)))
    else:
        openings = generated_openings(rules, rng)
    terms = {name: str(value) for name, value in vars(args).items() if name not in ("games", "log")}
    pairs = resume(args.log, {"version": LOG_VERSION, **terms}) if args.log else []
    variant = {"variant": "normal" if rules == INTERNATIONAL else rules_code(rules)}
    with ExitStack() as stack:
        engines = []
        for command, settings in (args.first, args.first_param), (args.second, args.second_param):
            engines.append(stack.enter_context(HubEngine(command, variant | dict(settings))))
            engines[-1].start()
        with suppress(KeyboardInterrupt):
            for opening in islice(openings, len(pairs), (args.games + 1) // 2):
                spent = spent_in(pairs)
                pairs.append([play(engines, opening, color, spent, args) for color in Color])
                if args.log:
                    with args.log.open("a", encoding="utf-8") as file:
                        print(json.dumps(pairs[-1]), file=file)
                print(standing(pairs), file=sys.stderr)
        if pairs:
            print(report([engine.name for engine in engines], pairs))


def main(argv: Sequence[str] | None = None) -> int:
    def setting(text: str) -> tuple[str, str]:
        name, value = text.split("=", 1)
        return name, value

    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    for engine in ("first", "second"):
        parser.add_argument(engine, help="a command that speaks Hub")
        parser.add_argument(
            f"--{engine}-param", type=setting, action="append", default=[], metavar="NAME=VALUE"
        )
    parser.add_argument("--games", type=int, default=100, help="in all, with those in the log")
    parser.add_argument("--seconds", type=float, default=0.05, help="a move (default: 0.05)")
    parser.add_argument("--nodes", type=int, help="a move, in place of a time")
    parser.add_argument("--openings", type=Path, help="a .pdn file, or FENs (default: random)")
    parser.add_argument("--seed", type=int, default=1, help="chooses and orders the openings")
    parser.add_argument("--play-out", action="store_true", help="adjudicate nothing")
    parser.add_argument("--log", type=Path, help="keeps every game; a match resumes from it")
    add_rules_options(parser)
    args = parser.parse_args(argv)
    if args.games < 1 or not 0 < args.seconds < math.inf:
        parser.error("--games and --seconds must be more than 0")
    try:
        run(args)
    except (MatchError, OSError, ValueError) as error:
        print(f"match: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
