"""`crownhead-cli moves`."""

from argparse import ArgumentParser, Namespace

from crownhead.cli.options import add_position_options, given_position
from crownhead.notation import fen_text, route_text


def configure(parser: ArgumentParser) -> None:
    add_position_options(parser)


def run(args: Namespace) -> int:
    position = given_position(args)
    lines = [
        f"{route_text(position.rules, move)}\t{fen_text(position.after(move))}"
        for move in position.legal_moves()
    ]
    for line in sorted(lines):
        print(line)
    return 0
