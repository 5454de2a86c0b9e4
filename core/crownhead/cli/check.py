"""`crownhead-cli check`."""

from argparse import ArgumentParser, Namespace

from crownhead.cli.files import add_file_options, given_entries, one_line
from crownhead.notation.pdn import result_code


def configure(parser: ArgumentParser) -> None:
    add_file_options(parser)


def run(args: Namespace) -> int:
    status = 0
    for entry in given_entries(args):
        result = result_code(entry.start.rules, entry.outcome)
        verdict = one_line(entry.problem) or "ok"
        print(entry.number, entry.variant, len(entry.plies), result, verdict, sep="\t")
        status |= bool(entry.problem)
    return status
