"""The engine as the rest of the program sees it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from crownhead.engine.analysis import Analysis, Limits, Line, TimeLeft
from crownhead.engine.levels import FIRST_STRENGTH, STRENGTHS, Level, Style, style_at
from crownhead.engine.search import Stop
from crownhead.engine.thinker import Report, Thinker
from crownhead.rules import History, Move, Rules

MASTER_SECONDS = 2.0
"""What Master takes over an ordinary move when there is no clock."""
LEVEL_SECONDS = 5.0
"""The longest that any level thinks when there is no clock, however slow the computer."""


class Engine:
    """Analyses and plays under any rules. Use it from one thread at a time."""

    def __init__(self, hash_mb: int = 32, threads: int = 1) -> None:
        self._hash_mb, self._threads = max(1, hash_mb), max(1, threads)
        self._thinkers: dict[bool, Thinker] = {}

    @property
    def warnings(self) -> list[str]:
        """A sentence for each data file that was needed but is missing or damaged."""
        return []

    def new_game(self) -> None:
        """Forget what earlier searches found."""
        for thinker in self._thinkers.values():
            thinker.forget()

    def analyse(
        self,
        history: History,
        limits: Limits,
        *,
        lines: int = 1,
        moves: Sequence[Move] | None = None,
        stop: Stop | None = None,
        report: Report | None = None,
        time_left: TimeLeft | None = None,
    ) -> Analysis:
        """The best `lines` at full strength, of all moves or of `moves`.

        `report` is called after each depth, on this thread. A stopped search still answers.
        """
        budget = None
        if time_left:
            budget = time_left.budget()
            limits = _within(limits, min(3 * budget, time_left.most()))
        if limits.seconds and moves is None and len(history.position.legal_moves()) == 1:
            limits = _within(limits, min(limits.seconds / 10, 0.05))
        return self._thinker(history.position.rules, full=True).analyse(
            history, limits, lines=lines, moves=moves, stop=stop, report=report, budget=budget
        )

    def choose(
        self,
        history: History,
        level: Level,
        *,
        rng: Random,
        time_left: TimeLeft | None = None,
        strength: float = FIRST_STRENGTH,
        stop: Stop | None = None,
    ) -> Line:
        """What this level plays. `strength` is for Adaptive only."""
        if level is Level.MASTER:
            if time_left:
                return self.analyse(history, Limits(), time_left=time_left, stop=stop).best
            return self.analyse(history, Limits(seconds=MASTER_SECONDS), stop=stop).best
        style = style_at(STRENGTHS.get(level, strength))
        seconds = min(LEVEL_SECONDS, time_left.budget()) if time_left else LEVEL_SECONDS
        return self._imitate(history, style, rng, seconds, stop)

    def _imitate(
        self, history: History, style: Style, rng: Random, seconds: float, stop: Stop | None
    ) -> Line:
        thinker = self._thinker(history.position.rules, full=False)
        thinker.forget()
        search = thinker.searches[0]
        search.judge.misjudge(style.noise, rng.getrandbits(48))
        if style.care >= 1:
            return thinker.analyse(
                history, Limits(nodes=style.nodes, seconds=seconds), stop=stop
            ).best
        seen = thinker.analyse(history, Limits(depth=1), lines=1000, stop=stop).lines
        if not seen[0].moves:
            return seen[0]

        def as_it_seems(line: Line) -> int:
            if rng.random() < style.care:
                return line.score
            own, other, kings, _, side = search.moves.layout.pack(
                history.position.after(line.moves[0])
            )
            return -search.judge.guess(own, other, kings, side, 1000)

        return max(seen, key=as_it_seems)

    def _thinker(self, rules: Rules, *, full: bool) -> Thinker:
        """The levels have their own, so that their errors stay out of the analysis."""
        if full not in self._thinkers or self._thinkers[full].rules != rules:
            self._thinkers[full] = (
                Thinker(rules, self._hash_mb, self._threads) if full else Thinker(rules, 1)
            )
        return self._thinkers[full]


def _within(limits: Limits, seconds: float) -> Limits:
    return replace(
        limits, seconds=seconds if limits.seconds is None else min(seconds, limits.seconds)
    )
