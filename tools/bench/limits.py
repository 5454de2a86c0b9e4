"""Times the Hub engine's answers under a move time, from `go` to `done`, on an idle machine.

It plays each variant against itself from the start, and then from random endings in its tables.
"""

import random
import shlex
import statistics
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import islice

from crownhead.engine.endgames.coverage import coverage_of
from crownhead.rules import History, Position
from crownhead.rules.prepared import PREPARED
from tools.check.endings import won_endings
from tools.match.hub_engine import HubEngine

HUB = shlex.join([sys.executable, "-m", "crownhead.cli", "hub"])


def times(engine: HubEngine, start: Position, plies: int, seconds: float) -> Iterator[float]:
    history = History(start)
    engine.new_game()
    while not history.outcome() and history.ply < plies:
        move, usage, _ = engine.play(history, {"move-time": seconds})
        history = history.after(move)
        yield 1000 * usage.seconds


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=PREPARED)
    parser.add_argument("--seconds", type=float, default=0.05)
    args = parser.parse_args()
    print("ms\tmoves\tmedian\tlongest\tmoves in the tables\tlongest")
    for code in args.variants:
        rules, pieces = PREPARED[code], coverage_of(PREPARED[code]).values
        with HubEngine(HUB, {"variant": code}) as engine:
            game = list(times(engine, Position.start(rules), 80, args.seconds))
            endings = won_endings(rules, pieces - pieces // 2, pieces // 2, random.Random(1))
            late = [t for end in islice(endings, 10) for t in times(engine, end, 4, args.seconds)]
        row = len(game), statistics.median(game), max(game), len(late), max(late)
        print(code, *(f"{figure:.0f}" for figure in row), sep="\t", flush=True)


if __name__ == "__main__":
    main()
