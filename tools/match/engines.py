"""Play two Hub engines against each other, with Crownhead's rules as the referee.

Each opening is played twice, with the colours swapped. For example:

    python -m tools.match.engines "crownhead-cli hub" "./rival hub" --games 400 --log rival.jsonl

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
import random
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from pathlib import Path

from crownhead.cli.options import add_rules_options, given_rules
from crownhead.hub.client import EngineError
from crownhead.rules import AMERICAN, INTERNATIONAL, Color, Position, rules_code
from tools.match.hub_engine import HubEngine, MatchError
from tools.match.openings import generated_openings, read_openings
from tools.match.referee import play
from tools.match.results import report, resume, spent_in, standing

LOG_VERSION = 1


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
    parser.add_argument("--odds", type=float, default=1, help="the first has this times as long")
    parser.add_argument("--nodes", type=int, help="a move, in place of a time")
    parser.add_argument("--openings", type=Path, help="a .pdn file, or FENs (default: random)")
    parser.add_argument("--seed", type=int, default=1, help="chooses and orders the openings")
    parser.add_argument("--play-out", action="store_true", help="adjudicate nothing")
    parser.add_argument("--log", type=Path, help="keeps every game; a match resumes from it")
    add_rules_options(parser)
    args = parser.parse_args(argv)
    if args.games < 1 or not 0 < args.seconds * args.odds < math.inf or args.odds < 0:
        parser.error("--games, --seconds and --odds must be more than 0")
    try:
        run(args)
    except (EngineError, MatchError, OSError, ValueError) as error:
        print(f"match: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
