"""`crownhead-cli bench`. The node count changes only when the search or the evaluation does."""

import sys
from argparse import ArgumentParser, Namespace

from crownhead.cli.options import add_position_options, given_position
from crownhead.cli.perft import depth
from crownhead.engine import COMPILED, Engine, Limits
from crownhead.i18n import tr
from crownhead.rules import History

_POSITIONS = 12


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--depth", type=depth, default=18 if COMPILED else 5, metavar="N", help=tr("in plies")
    )
    add_position_options(parser)


def run(args: Namespace) -> int:
    """Search the position, and those that its best play leads to two moves at a time."""
    engine, history = Engine(), History(given_position(args))
    nodes, seconds = 0, 0.0
    for _ in range(_POSITIONS):
        analysis = engine.analyse(history, Limits(depth=args.depth))
        nodes, seconds = nodes + analysis.nodes, seconds + analysis.seconds
        for move in analysis.best.moves[:4]:
            history = history.after(move)
        if history.outcome():
            break
    for warning in engine.warnings:
        print(warning, file=sys.stderr)
    if not COMPILED:
        print(tr("The engine is not compiled, so it is far slower."), file=sys.stderr)
    print(f"nodes\t{nodes}\nseconds\t{seconds:.3f}\nnodes/s\t{nodes / max(seconds, 1e-9):.0f}")
    return 0
