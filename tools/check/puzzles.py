"""Check every puzzle with a deeper search than the one that mined it.

    python -m tools.check.puzzles VARIANT [--nodes 1000000] [--every 1] [--prune]

Prints each puzzle that fails, and why. Exits with 1 if any does, unless they are pruned.
"""

import argparse
import statistics
import sys

from crownhead.coach import Puzzle, Scout, load_puzzles
from crownhead.coach.puzzles import collection_path, write_puzzles
from crownhead.engine import MAN, Engine
from crownhead.notation import move_text
from crownhead.rules import History
from crownhead.rules.prepared import PREPARED

WINNING = 0.4 * MAN
"""The solution must score this much, and no other first move may.

On a full board the evaluation gives about 0.7 for an extra man, before any compensation.
"""
GAP = 0.3 * MAN


def problem(scout: Scout, puzzle: Puzzle) -> tuple[str, int]:
    """What is wrong with the puzzle, if anything, and the depth that the search reached."""
    scout.engine.new_game()
    position, solution = puzzle.position, puzzle.solution
    analysis = scout.analyse(History(position), lines=2)
    best, *others = analysis.lines
    if position.after(best.moves[0]) != position.after(solution[0]):
        return f"{move_text(position, best.moves[0])} is better", analysis.depth
    if best.score < WINNING:
        return f"the solution scores only {best.score}", analysis.depth
    if second := next((o for o in others if o.score >= min(WINNING, best.score - GAP)), None):
        return f"{move_text(position, second.moves[0])} scores {second.score}", analysis.depth
    end = History(puzzle.finding.steps[-1].after)
    if not end.outcome():
        score = scout.scaled(1 / 10).best(end).score
        if (score if end.position.turn is position.turn else -score) < WINNING:
            return "the line does not end in a win", analysis.depth
    return "", analysis.depth


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variant", choices=PREPARED)
    parser.add_argument("--nodes", type=int, default=1_000_000, help="for each puzzle")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="check every Nth only")
    parser.add_argument("--prune", action="store_true", help="remove the puzzles that fail")
    args = parser.parse_args()
    scout, puzzles = Scout(Engine(), nodes=args.nodes), load_puzzles(args.variant)
    failed, depths = set(), []
    for puzzle in puzzles[:: args.every]:
        reason, depth = problem(scout, puzzle)
        depths.append(depth)
        if reason:
            failed.add(puzzle)
            print(puzzle.key, puzzle.fen, reason, sep="\t", flush=True)
    print(
        f"{len(depths) - len(failed)} of {len(depths)} puzzles hold, "
        f"at a median depth of {statistics.median(depths):.0f} plies"
    )
    if args.prune:
        write_puzzles(
            [puzzle for puzzle in puzzles if puzzle not in failed], collection_path(args.variant)
        )
    return int(bool(failed) and not args.prune)


if __name__ == "__main__":
    sys.exit(main())
