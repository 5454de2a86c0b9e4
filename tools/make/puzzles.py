"""Mine puzzles from games that Crownhead's engine plays against itself.

    python -m tools.make.puzzles VARIANT [--count N] [--seed 1] [--keep]

Each game is kept level, and every move that would have lost it is a candidate. The position after
such a move is a puzzle if a much deeper search finds that one reply wins and no other comes near.
A position with just one move, a jump that wins material, is a puzzle for a beginner.

The file is written after each game. A stopped run goes on with --keep and another seed.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from crownhead.coach import Finding, Motif, Puzzle, PuzzleTheme, Scout, load_puzzles
from crownhead.coach.advice import merit
from crownhead.coach.findings import DECISIVE
from crownhead.coach.motifs import material
from crownhead.coach.puzzles import GRADES, collection_path, themes_of, write_puzzles
from crownhead.engine import MAN, Engine, Line, plies_to_end
from crownhead.rules import History, Move, Position, Rules
from crownhead.rules.prepared import PREPARED

GLANCE, LOOK, STUDY = 6_000, 20_000, 250_000
"""Nodes for playing, for sifting a candidate, and for confirming it."""
WINNING, NOT_WINNING = 0.55 * MAN, 0.15 * MAN
"""Stricter than the verifier's bounds, so that a puzzle outlives a change of evaluation."""
COUNTS = {"american": 560, "international": 560, "russian": 560}
USUAL_COUNT = 175
MOST_ALIKE = 0.09
"""The share of one leading theme and grade. Without a cap, common kinds crowd out the rest."""
RELIEF = 0.1
"""What a game with no find adds to that cap, as some variants have few kinds."""
REST = 8
"""Plies to pass over after a find, since they would give much the same puzzle."""
LONGEST_GAME = 90
ALL = 100


def slips(scout: Scout, rules: Rules, rng: random.Random) -> Iterator[tuple[int, Finding]]:
    """Play one level game. At each ply, give what each losing move would seem to allow."""
    history = History(Position.start(rules))
    while not history.outcome() and history.ply < LONGEST_GAME:
        lines = scout.analyse(history, lines=ALL).lines
        if abs(lines[0].score) > WINNING:
            return
        for line in lines if history.ply > 4 else ():
            after = history.position.after(line.moves[0])
            finding = line.score <= -WINNING and _seeming(after, line)
            if finding and (len(after.legal_moves()) > 1 or _is_plain(finding)):
                yield history.ply, finding
        level = [line for line in lines if abs(line.score) <= 0.2 * MAN] or lines[:1]
        history = history.after(rng.choice(level).moves[0])


def _is_plain(finding: Finding) -> bool:
    """One jump, on a board that is not crowded, and nothing comes back."""
    pieces, men = len(finding.position.pieces()), finding.position.rules.board.men
    return len(finding.line) == 1 and bool(finding.move.captures) and pieces <= 1.2 * men


def _seeming(position: Position, line: Line) -> Finding | None:
    moves = line.moves[1:]
    if moves and plies_to_end(line.score) == len(line.moves):
        return Finding(Motif.WIN, position, moves, position.turn)
    return material(position, moves, position.turn) if moves else None


def only_win(scout: Scout, history: History) -> Line | None:
    """The line of the one move that wins, if there is just one."""
    best, *others = scout.analyse(history, lines=2).lines
    wins = best.score >= WINNING and all(other.score <= NOT_WINNING for other in others)
    return best if wins else None


def point(scout: Scout, history: History) -> Finding | None:
    """What the one winning move wins, if that can be shown and leaves the solver ahead."""
    if not (best := only_win(scout, history)):
        return None
    finding = merit(scout.scaled(1 / 8), history, best)
    if finding.motif not in DECISIVE or not themes_of(finding):
        return None
    if len(history.position.legal_moves()) == 1 and not _is_plain(finding):
        return None
    end, solver = finding.steps[-1].after, finding.gainer
    lead = end.count(solver) - end.count(solver.other)
    ahead = finding.motif is Motif.WIN or (lead < 0 if end.rules.giveaway else lead > 0)
    return finding if ahead else None


def grade(finding: Finding) -> int:
    """Harder with each move to find, with quiet moves and sacrifices, and on a full board."""
    position, own = finding.position, finding.steps[::2]
    if len(position.legal_moves()) == 1:
        return GRADES[0]
    choices = [step for step in own if not step.victims]
    quiet = sum(not reply.victims for reply in finding.steps[1::2])
    points = (
        2 * len(choices)
        + (len(own) - len(choices) > 1)
        + min(quiet, 2)
        + (len(finding.given) > 1)
        + ((position.black | position.white).bit_count() > position.rules.board.men)
        + (len(position.legal_moves()) > 8)
    )
    return GRADES[sum(points > bound for bound in (2, 4, 6, 8))]


def solution(scout: Scout, finding: Finding) -> tuple[int, list[Move]]:
    """How far the solver's moves are the only good ones, and what else would do for the last."""
    last = (len(finding.line) - 1) // 2 * 2
    for ply, step in list(enumerate(finding.steps))[2::2]:
        moves = step.before.legal_moves()
        lines = scout.analyse(History(step.before), lines=len(moves)).lines
        enough = min(lines[0].score, 1.5 * MAN) - 0.3 * MAN
        also = [line.moves[0] for line in lines if line.score >= enough]
        if others := [move for move in also if move != step.move]:
            return ply + 1, others
    return last + 1, []


def mine(rules: Rules, count: int, seed: int, known: list[Puzzle]) -> Iterator[list[Puzzle]]:
    """The collection so far, after each game."""
    engine, rng = Engine(), random.Random(seed)
    glance, look, study = (Scout(engine, nodes=nodes) for nodes in (GLANCE, LOOK, STUDY))
    puzzles = list(known)
    alike = Counter((puzzle.themes[0], puzzle.grade) for puzzle in puzzles)
    most = MOST_ALIKE * count
    seen = {puzzle.position for puzzle in puzzles}

    def is_wanted(finding: Finding | None) -> bool:
        themes = themes_of(finding) if finding else ()
        return bool(finding and themes and alike[themes[0], grade(finding)] < most)

    while len(puzzles) < count:
        rest_until = 0
        for ply, seeming in slips(glance, rules, rng):
            if ply < rest_until or seeming.position in seen or not is_wanted(seeming):
                continue
            seen.add(seeming.position)
            history = History(seeming.position)  # a puzzle has no past
            if not only_win(look, history):
                continue
            if (finding := point(study, history)) and is_wanted(finding):
                plies, also = solution(look, finding)
                puzzles.append(Puzzle.of(finding, plies, grade(finding), also))
                alike[puzzles[-1].themes[0], puzzles[-1].grade] += 1
                rest_until = ply + REST
        most += 0 if rest_until else RELIEF
        yield puzzles


def make(variant: str, count: int = 0, seed: int = 1, keep: bool = False) -> list[Puzzle]:
    puzzles = known = list(load_puzzles(variant)) if keep else []
    for puzzles in mine(PREPARED[variant], count or COUNTS.get(variant, USUAL_COUNT), seed, known):
        write_puzzles(puzzles, collection_path(variant))
    return puzzles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("variant", choices=PREPARED)
    parser.add_argument("--count", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", action="store_true", help="add to the present collection")
    puzzles = make(**vars(parser.parse_args()))
    print("theme", *GRADES, "all", sep="\t")
    for theme in PuzzleTheme:
        grades = Counter(puzzle.grade for puzzle in puzzles if theme in puzzle.themes)
        if grades:
            print(theme, *(grades[each] for each in GRADES), grades.total(), sep="\t")
    grades = Counter(puzzle.grade for puzzle in puzzles)
    print("all", *(grades[each] for each in GRADES), len(puzzles), sep="\t")


if __name__ == "__main__":
    main()
