"""Make a variant's opening book from the engine's own analysis.

The book grows from the start, and in American from every ballot too, likeliest position first: a
line is less likely for each ply, and for all that its moves give away. Scores then flow back from
the ends of the lines, so an early move is judged more deeply than one search could.
"""

import heapq
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import cache, reduce
from itertools import count, islice

from tqdm import tqdm

from crownhead.engine import MAN, Engine, Limits
from crownhead.engine.book import book_path, write_book
from crownhead.game.ballots import ballots
from crownhead.rules import AMERICAN, History, Move, Position, Rules
from crownhead.rules.prepared import PREPARED

PLY_COST = MAN // 25
CHOICE_COST = MAN // 16
"""For each better move that a line passes over, so that main lines go deep."""
LINES = 4
MAIN_LINE = 4
"""The plies for which the best line surely goes on from each first position."""
POSITIONS = {"american": 2500, "international": 400, "russian": 400}
OTHERWISE = 200
NODES = 500_000

Book = dict[Position, dict[Move, int]]


def first_positions(rules: Rules) -> list[History]:
    """Those that the book must have: where either side first chooses, and along each ballot."""
    start = History(Position.start(rules))
    lines = [(move,) for move in start.position.legal_moves()]
    lines += ballots().values() if rules == AMERICAN else ()
    return [reduce(History.after, line[:ply], start) for line in lines for ply in range(4)]


def entries(rules: Rules, nodes: int) -> Iterator[tuple[Position, dict[Move, int]]]:
    """Positions with the scores of their best moves, the likeliest first."""
    engine, order, seen = Engine(), count(), set()
    waiting = [(0, next(order), history) for history in first_positions(rules)]
    while waiting:
        cost, _, history = heapq.heappop(waiting)
        position, moves = history.position, history.position.legal_moves()
        if position in seen or not moves:
            continue
        seen.add(position)
        limits = Limits(nodes=nodes if len(moves) > 1 else nodes // 10)
        lines = engine.analyse(history, limits, lines=LINES).lines
        for rank, line in enumerate(lines):
            more = PLY_COST * (len(moves) > 1) + CHOICE_COST * rank + lines[0].score - line.score
            heapq.heappush(waiting, (cost + more, next(order), history.after(line.moves[0])))
        yield position, {line.moves[0]: line.score for line in lines}


def backed_up(book: Book) -> Book:
    """Where the book goes on after a move, the move is worth what the best reply leaves."""

    @cache
    def scores(position: Position) -> dict[Move, int]:
        found = dict(book[position])
        for move in found:
            # With kings a line could come round in a circle.
            if (after := position.after(move)) in book and not after.kings:
                found[move] = -max(scores(after).values())
        return found

    return {position: scores(position) for position in book}


def with_main_lines(book: Book, rules: Rules, nodes: int) -> Book:
    """Backing up may favour a move at which the book ends, so each opening's best line is grown."""
    engine, book = Engine(), backed_up(book)
    while ends := {end.position: end for end in _early_ends(book, rules)}:
        for position, history in ends.items():
            lines = engine.analyse(history, Limits(nodes=nodes), lines=LINES).lines
            book[position] = {line.moves[0]: line.score for line in lines}
        book = backed_up(book)
    return book


def _early_ends(book: Book, rules: Rules) -> Iterator[History]:
    for history in first_positions(rules):
        for _ in range(MAIN_LINE):
            if not (scores := book.get(history.position)):
                yield history
                break
            history = history.after(max(scores, key=scores.__getitem__))


def make(variant: str, positions: int | None = None, nodes: int = NODES) -> None:
    positions = positions or POSITIONS.get(variant, OTHERWISE)
    found = islice(entries(PREPARED[variant], nodes), positions)
    book = dict(tqdm(found, total=positions, disable=None))
    write_book(book_path(variant), with_main_lines(book, PREPARED[variant], nodes))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="+", choices=PREPARED)
    parser.add_argument("--positions", type=int, help="default: as many as the shipped book has")
    parser.add_argument("--nodes", type=int, default=NODES, help="for each position")
    args = parser.parse_args()
    for variant in args.variants:
        make(variant, args.positions, args.nodes)
    return 0


if __name__ == "__main__":
    sys.exit(main())
