"""Times the move generator: compiled, the same source interpreted, and the plain one in rules/.

Leaves are bulk-counted, as the other engines' figures are, and the time is this process's own.
With --peer, it times only those variants, each beside a command that counts to the depth which it
is given and prints the leaves first.
"""

import os
import shlex
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from time import process_time

from crownhead.engine import COMPILED, perft
from crownhead.rules import VARIANTS, Position

DEPTHS = {"american": (12, 8, 6), "international": (10, 7, 5)}  # compiled, interpreted, plain


def plain_perft(position: Position, depth: int) -> int:
    moves = position.legal_moves()
    return (
        sum(plain_perft(position.after(m), depth - 1) for m in moves) if depth > 1 else len(moves)
    )


def speed(count, variant: str, depth: int) -> float:
    """In millions of leaves a second."""
    started = process_time()
    leaves = count(Position.start(VARIANTS[variant]), depth)
    return leaves / (process_time() - started) / 1e6


def beside(variant: str, depth: str, command: str) -> None:
    started = os.times().children_user
    answer = subprocess.check_output([*shlex.split(command), depth], text=True)
    theirs = int(answer.split()[0]) / (os.times().children_user - started) / 1e6
    print(f"{variant}\t{speed(perft, variant, int(depth)):.0f}\t{theirs:.0f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=DEPTHS, help=SUPPRESS)
    parser.add_argument("--peer", nargs=3, action="append", metavar=("VARIANT", "DEPTH", "COMMAND"))
    args = parser.parse_args()
    if args.peer:
        print("M leaves/s\tours\tthe peer's")
        for peer in args.peer:
            beside(*peer)
        return
    if variant := args.only:
        print(speed(perft, variant, DEPTHS[variant][1]))
        return
    if not COMPILED:
        sys.exit("The engine is not compiled.")
    command = [sys.executable, Path(__file__).with_name("interpreted.py"), __file__, "--only"]
    print("M leaves/s\tcompiled\tinterpreted\tplain\tcompiled ÷ interpreted")
    for variant, (deep, _, shallow) in DEPTHS.items():
        compiled = max(speed(perft, variant, deep) for _ in range(2))
        interpreted = float(subprocess.check_output([*command, variant]))
        plain = speed(plain_perft, variant, shallow)
        ratio = compiled / interpreted
        print(f"{variant}\t{compiled:.0f}\t{interpreted:.2f}\t{plain:.2f}\t{ratio:.0f}")


if __name__ == "__main__":
    main()
