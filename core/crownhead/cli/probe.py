"""`crownhead-cli probe`."""

import sys
from argparse import ArgumentParser, Namespace

from crownhead.cli.options import add_position_options, given_position
from crownhead.engine.endgames import probe, problems
from crownhead.i18n import tr


def configure(parser: ArgumentParser) -> None:
    add_position_options(parser)
    parser.add_argument(
        "--progress",
        action="store_true",
        help=tr("give the plies to the next capture or crowning, not to the end of the game"),
    )


def run(args: Namespace) -> int:
    verdict = probe(given_position(args))
    for problem in problems():
        print(problem, file=sys.stderr)
    if verdict is None:
        print("unknown")
    else:
        distance = verdict.progress if args.progress else verdict.plies
        print(verdict.value if distance is None else f"{verdict.value}\t{distance}")
    return 0
