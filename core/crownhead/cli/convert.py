"""`crownhead-cli convert`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from crownhead.cli.files import add_file_options, given_entries, warn
from crownhead.game import Game
from crownhead.i18n import tr
from crownhead.notation.pdn import game_text, write_file


def configure(parser: ArgumentParser) -> None:
    add_file_options(parser)
    parser.add_argument(
        "-o", "--output", metavar="FILE", help=tr("write here, wholly or not at all")
    )


def run(args: Namespace) -> int:
    status = 0

    def games() -> Iterator[Game]:
        nonlocal status
        for entry in given_entries(args):
            if entry.problem:
                warn(entry.problem)
                status = 1
            yield entry.game

    if args.output and args.output != "-":
        write_file(args.output, games())
    else:
        for index, game in enumerate(games()):
            sys.stdout.write("\n" * bool(index) + game_text(game))
    return status
