"""Play random games beside pydraughts, and compare the legal moves at every ply.

    python -m tools.check.moves PYTHON [--games 1000] [--variants turkish frisian]

PYTHON is the interpreter of another environment, which has pydraughts. A move is compared by its
start, its end and what it takes. Prints each position that differs, and exits with 1 if any does.

One difference is settled, and only counted: pydraughts 0.6.7 lets a Turkish king slide through
pieces in a plain move, though the rules have it move as a rook.
"""

import argparse
import json
import random
import subprocess
import sys
from pathlib import Path

from crownhead.notation import fen_text
from crownhead.rules import VARIANTS, History, Move, Position, Rules

OUTSIDE_PLAYER = """
import json, sys
from draughts.core.game import Game

for line in sys.stdin:
    job = json.loads(line)
    game, seen = Game(job["variant"]), []
    for wanted in job["moves"]:
        legal = {
            (hops[0][0], hops[-1][1], *sorted(filter(None, taken))): hops
            for hops, taken in zip(*game.legal_moves())
        }
        seen.append(list(legal))
        if tuple(wanted) not in legal:
            break
        for hop in legal[tuple(wanted)]:
            game.move(hop)
    print(json.dumps(seen), flush=True)
"""

Effect = tuple[int, ...]


def effect(move: Move) -> Effect:
    return (move.start, move.end, *sorted(move.captures))


def random_game(rules: Rules, rng: random.Random) -> list[tuple[Position, Move]]:
    history, plies = History(Position.start(rules)), []
    while not history.outcome():
        plies.append((history.position, rng.choice(history.position.legal_moves())))
        history = history.after(plies[-1][1])
    return plies


def slides_through(position: Position, move: Effect) -> bool:
    start, end, *taken = move
    passed = position.rules.board.between(start, end) or ()
    return position.is_king(start) and not taken and any(map(position.piece_at, passed))


def difference(position: Position, theirs: set[Effect]) -> str:
    def text(effects: set[Effect]) -> str:
        return " ".join("/".join(map(position.rules.board.name, each)) for each in sorted(effects))

    ours = set(map(effect, position.legal_moves()))
    if ours == theirs:
        return ""
    return f"{fen_text(position)}\tours: {text(ours - theirs)}\ttheirs: {text(theirs - ours)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", type=Path)
    parser.add_argument("--games", type=int, default=1000, help="of each variant")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=["turkish", "frisian"])
    args = parser.parse_args()
    command, pipe, failed = [args.python, "-c", OUTSIDE_PLAYER], subprocess.PIPE, False
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as peer:
        assert peer.stdin and peer.stdout
        for variant in args.variants:
            compared = settled = different = 0
            for seed in range(args.games):
                plies = random_game(VARIANTS[variant], random.Random(seed))
                job = {"variant": variant, "moves": [effect(move) for _, move in plies]}
                print(json.dumps(job), file=peer.stdin, flush=True)
                for (position, _), listed in zip(
                    plies, json.loads(peer.stdout.readline()), strict=False
                ):
                    theirs = {tuple(move) for move in listed if not slides_through(position, move)}
                    compared, settled = compared + 1, settled + (len(theirs) < len(listed))
                    if line := difference(position, theirs):
                        different += 1
                        print(variant, line, sep="\t", flush=True)
            counts = f"{compared} plies, {settled} with a slide through pieces, {different} others"
            print(f"{variant}: {args.games} games, {counts}", flush=True)
            failed |= bool(different)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
