"""Iterative deepening: drives the compiled search, on one thread or several."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Thread
from time import perf_counter

from crownhead.engine.endgames.oracle import Oracle
from crownhead.engine.evaluation.weights import WeightsError, network_for
from crownhead.engine.moves.bits import WIN
from crownhead.engine.moves.generator import Generator
from crownhead.engine.moves.layout import Packed
from crownhead.engine.search.alphabeta import Search, Stop
from crownhead.engine.search.analysis import Analysis, Limits, Line, plies_to_end
from crownhead.engine.search.hashtable import HashTable
from crownhead.engine.search.pace import Pace
from crownhead.i18n import tr
from crownhead.rules import History, Move, Position, Rules

MAX_DEPTH = 90
_ENDLESS = 1 << 62
_FIRST_NODES, _FIRST_SECONDS = 20_000, 0.02  # the first ply has at least these, for an answer

Report = Callable[[Analysis], None]
_Found = tuple[int, list[int]]
"""A score, and a line as the numbers of its moves."""


def hash_for(threads: int) -> int:
    """The megabytes of hash table that suit this many threads."""
    return min(32 * threads, 128)


class Thinker:
    """Searches under one rule set. Its threads help each other only through the hash table."""

    def __init__(
        self, rules: Rules, megabytes: int, threads: int = 1, learned: bool = True
    ) -> None:
        self.rules, self._learned = rules, learned
        self.problems: set[str] = set()
        """A sentence for each thing that it has had to do without."""
        self._megabytes = megabytes
        self._moves = Generator(rules, merge=True)
        self._scale: tuple[int, int, bool] | None = None
        self._table = HashTable(1)
        self.searches = [self._new_search()]
        try:
            self.searches += [self._new_search() for _ in range(threads - 1)]
        except (OSError, MemoryError):
            self._work_alone(threads)
        self.forget()

    def use_tables(self, oracle: Oracle | None, root: Position, blind: bool = False) -> None:
        """With `blind`, search as a player would who does not know them."""
        sides = root.black.bit_count(), root.white.bit_count()
        scale = (*sides, blind) if oracle and sum(sides) <= oracle.pieces else None
        if scale != self._scale:  # what is in the hash table was scored in another way
            self._scale = scale
            self.forget()
        for search in self.searches:
            search.judge.use_tables(None if blind else oracle, sides)

    def forget(self) -> None:
        self._share(HashTable(1))  # first, as there may be no room for two big ones
        asked = self._megabytes
        while self._megabytes > 1:
            try:
                return self._share(HashTable(self._megabytes))
            except (OSError, MemoryError):
                # A table that only just fits would leave no room for anything else.
                self._megabytes = min(self._megabytes // 4, hash_for(1))
                self.problems.add(
                    tr("There is no room for {size} MB of hash, so less is used.", size=asked)
                )
        return None

    def analyse(
        self,
        history: History,
        limits: Limits,
        *,
        lines: int = 1,
        moves: Sequence[Move] | None = None,
        stop: Stop | None = None,
        report: Report | None = None,
        budget: float | None = None,
    ) -> Analysis:
        """With a `budget` in seconds, stop near it: sooner if the best move is plain."""
        started = perf_counter()
        successors = self._moves.successors(self._moves.layout.pack(history.position))
        roots = self._roots(history.position, successors, moves)
        if not roots:
            return Analysis((Line((), -WIN * self._moves.goal),), 0, 0, 0.0)
        search, stop = self.searches[0], stop or Stop()
        self._table.grow_older()
        search.begin(history, list(roots), stop)
        nodes = _ENDLESS if limits.nodes is None else min(limits.nodes, _ENDLESS)
        deadline = 0.0 if limits.seconds is None else started + limits.seconds
        last_depth = MAX_DEPTH if limits.depth is None else max(1, min(limits.depth, MAX_DEPTH))
        # Only a search on one thread gives the same answer each time.
        helpers = self.searches[1:] if limits.nodes is None and limits.depth is None else []
        found: list[_Found] = []
        depth, pace = 0, None if budget is None else Pace(budget)

        def analysis() -> Analysis:
            best = found or [(self.at_face_value(history.position), [next(iter(roots))])]
            return Analysis(
                tuple(
                    Line(
                        (roots[first], *self._line(successors[first][1], rest)),
                        search.judge.reported(score),
                    )
                    for score, (first, *rest) in best
                ),
                depth,
                search.nodes + sum(helper.nodes for helper in helpers),
                perf_counter() - started,
            )

        with _helping(helpers, history, list(roots)) as helped:
            if not helped:
                self._work_alone(len(self.searches))
            search.limit(
                max(nodes, _FIRST_NODES),
                deadline and max(deadline, perf_counter() + _FIRST_SECONDS),
            )
            while depth < last_depth and not search.stopped:
                found = _deepen(search, depth + 1, min(max(lines, 1), len(roots)), found)
                if search.stopped:
                    break
                depth += 1
                search.limit(nodes, deadline)
                if report:
                    report(analysis())
                if all((plies_to_end(score) or MAX_DEPTH) * 2 + 2 < depth for score, _ in found):
                    break
                score, line = found[0]
                if (
                    pace
                    and pace.seconds(line[0], score, search.contest()) < perf_counter() - started
                ):
                    break
        return analysis()

    def at_face_value(self, position: Position) -> int:
        """The general evaluation for the side to move, with no thought for what can be taken."""
        own, other, kings, side = self._moves.layout.pack(position)[:4]
        return self.searches[0].judge.general.score(own, other, kings, side)

    def is_forced(self, position: Position) -> bool:
        """Whether all that the mover can do comes to the same."""
        return len(self._moves.successors(self._moves.layout.pack(position))) == 1

    def _new_search(self) -> Search:
        search = Search(self.rules, self._table)
        try:
            search.judge.use_network(network_for(self.rules) if self._learned else None)
        except WeightsError as error:
            self.problems.add(str(error))
        return search

    def _share(self, table: HashTable) -> None:
        self._table = table
        for search in self.searches:
            search.forget(table)

    def _work_alone(self, threads: int) -> None:
        del self.searches[1:]
        self.problems.add(
            tr("The system will not allow {threads} threads, so one is used.", threads=threads)
        )

    def _roots(
        self,
        position: Position,
        successors: list[tuple[Move, Packed]],
        moves: Sequence[Move] | None,
    ) -> dict[int, Move]:
        """The moves to try, by their numbers. Of routes that end alike, one is enough."""
        if not moves:
            return {number: move for number, (move, _) in enumerate(successors)}
        outcomes = dict(successors)
        if others := set(moves) - outcomes.keys():  # other routes, or else not legal
            for move in others - set(position.legal_moves()):
                position.play(move)  # which refuses it
            outcomes |= {move: self._moves.layout.pack(position.after(move)) for move in others}
        numbers = {outcome: number for number, (_, outcome) in enumerate(successors)}
        return {numbers[outcomes[move]]: move for move in moves}

    def _line(self, position: Packed, numbers: list[int]) -> Iterator[Move]:
        for number in numbers:
            move, position = self._moves.successors(position)[number]
            yield move


def _deepen(search: Search, depth: int, lines: int, earlier: list[_Found]) -> list[_Found]:
    """The best lines at this depth. Earlier ones stand in for those that there was no time for."""
    found: list[_Found] = []
    for place in range(lines):
        if search.think(depth, place, earlier[place][0] if earlier else 0):
            line = search.line()
            # A search that is stopped may have got only as far as the start of a known line.
            known = [old for _, old in earlier if search.stopped and old[: len(line)] == line]
            found.append((search.score, known[0] if known else line))
        if search.stopped:
            break
    found.sort(key=lambda line: -line[0])
    firsts = {line[0] for _, line in found}
    found += [(score, line) for score, line in earlier if line[0] not in firsts]
    return sorted(found[:lines], key=lambda line: -line[0])


@contextmanager
def _helping(helpers: list[Search], history: History, numbers: list[int]) -> Iterator[bool]:
    """Lazy SMP: the helpers search the same position, out of step, until the block ends.

    Gives whether they do. If the system refuses a thread it is short of everything, so none helps.
    """

    def help_out(search: Search, stride: int) -> None:
        for depth in range(1, MAX_DEPTH, stride):
            search.think(depth, 0, search.score)
            if search.stopped:
                return

    def dismiss() -> None:
        done.set()
        for thread in threads:
            thread.join()

    done = Stop()
    threads: list[Thread] = []
    try:
        for index, search in enumerate(helpers):
            search.begin(history, numbers, done)
            search.limit(_ENDLESS, 0.0)
            thread = Thread(target=help_out, args=(search, 2 - index % 2), daemon=True)
            try:
                thread.start()
            except (RuntimeError, MemoryError):
                dismiss()
                break
            threads.append(thread)
        yield not done.is_set()
    finally:
        dismiss()
