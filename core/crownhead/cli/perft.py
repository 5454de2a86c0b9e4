"""`crownhead-cli perft`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from crownhead.cli.options import add_position_options, given_position
from crownhead.engine import MAX_PERFT_DEPTH, perft
from crownhead.i18n import tr


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--depth", type=depth, required=True, metavar="N", help=tr("in plies"))
    parser.add_argument(
        "--merge",
        action="store_true",
        help=tr("count jumps with the same start, end and captured pieces once"),
    )
    add_position_options(parser)


def run(args: Namespace) -> int:
    print(perft(given_position(args), args.depth, args.merge))
    return 0


def depth(text: str) -> int:
    if not 0 <= int(text) <= MAX_PERFT_DEPTH:
        raise ArgumentTypeError(tr("The depth is from 0 to {most}.", most=MAX_PERFT_DEPTH))
    return int(text)
