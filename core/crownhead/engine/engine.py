"""The engine as the rest of the program sees it."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from random import Random
from time import perf_counter

from crownhead.engine import book, endgames
from crownhead.engine.bots import Bot, Style, bot_named
from crownhead.engine.imitation import imitate
from crownhead.engine.levels import FIRST_STRENGTH, Level, ability_at
from crownhead.engine.moves.bits import MAN
from crownhead.engine.search import pace
from crownhead.engine.search.alphabeta import Stop
from crownhead.engine.search.analysis import Analysis, Limits, Line, TimeLeft
from crownhead.engine.search.endings import table_lines
from crownhead.engine.search.thinker import Report, Thinker, hash_for
from crownhead.rules import History, Move, Position, Rules

LONGEST_THOUGHT = 5.0
"""The most seconds that any level takes when there is no clock, however slow the computer."""

_UNHURRIED = 1.5  # Master's budget when there is no clock
_TABLES_IN_REACH = 18  # pieces; with more, a search seldom gets as far as the tables
_BOOK_CHECK = Limits(nodes=5000, seconds=0.05)
_GUESS = Limits(nodes=50_000, seconds=0.05)
_TEXTBOOK_PIECES, _TEXTBOOK_NODES = 8, 300_000


class Engine:
    """Analyses and plays under any rules. Use it from one thread at a time."""

    def __init__(self, hash_mb: int | None = None, threads: int = 1, learned: bool = True) -> None:
        """Unless its size is given, the hash table grows with the threads that fill it.

        If not `learned`, it judges by the general evaluation even where there is a network.
        """
        self._threads, self._learned = max(1, threads), learned
        self._hash_mb = hash_for(self._threads) if hash_mb is None else max(1, hash_mb)
        self._thinkers: dict[bool, Thinker] = {}
        self._pondered: dict[Position, float] = {}
        """The seconds already spent on the position that is expected next."""

    @property
    def warnings(self) -> list[str]:
        """A sentence for each data file missing or damaged, and for memory or threads refused."""
        wants = {problem for thinker in self._thinkers.values() for problem in thinker.problems}
        return [*sorted(wants), *endgames.problems(), *book.problems()]

    def new_game(self) -> None:
        """Forget what earlier searches found."""
        self._pondered.clear()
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
        budget: float | None = None,
    ) -> Analysis:
        """The best `lines` at full strength, of all the moves or of `moves`.

        A `budget` is the seconds that a move should take on average: a plain one takes less and a
        hard one more. `time_left` sets it from the clock.
        `report` is called after each depth, on this thread. A stopped search still answers.
        Raises IllegalMoveError if one of `moves` is not legal.
        """
        started, position = perf_counter(), history.position
        thinker = self._thinker(position.rules, full=True)
        pieces = (position.black | position.white).bit_count()
        if time_left:
            budget, limits = time_left.budget(), _within(limits, time_left.most())
        if budget is not None:
            limits = _within(limits, pace.LONGEST * budget)
        if limits.seconds and not moves and thinker.is_forced(position):
            limits = _within(limits, min(limits.seconds / 10, 0.05))

        def remaining() -> Limits:
            """Getting ready counts too."""
            if not limits.seconds:
                return limits
            return _within(limits, limits.seconds - (perf_counter() - started))

        oracle = endgames.oracle_for(position.rules) if pieces <= _TABLES_IN_REACH else None
        if oracle and pieces <= oracle.pieces:
            searched = Analysis((), 1, 0, 0)

            def search(level: Sequence[Move], count: int) -> Sequence[Line]:
                nonlocal searched
                thinker.use_tables(oracle, position, blind=True)
                brief = replace(remaining(), nodes=min(limits.nodes or 200_000, 200_000))
                if budget is not None:
                    brief = _within(brief, pace.IN_TABLES * budget)
                searched = thinker.analyse(history, brief, lines=count, moves=level, stop=stop)
                return searched.lines

            until = started + (limits.seconds or inf) / 4
            if known := table_lines(history, moves or position.legal_moves(), lines, search, until):
                analysis = replace(searched, lines=tuple(known), seconds=perf_counter() - started)
                if report:
                    report(analysis)
                return analysis

        thinker.use_tables(oracle, position)
        return thinker.analyse(
            history, remaining(), lines=lines, moves=moves, stop=stop, report=report, budget=budget
        )

    def choose(
        self,
        history: History,
        level: str | Bot,
        *,
        rng: Random,
        time_left: TimeLeft | None = None,
        strength: float = FIRST_STRENGTH,
        stop: Stop | None = None,
    ) -> Line:
        """What a level or a bot plays; a bot may go by its id. `strength` is for Adaptive only."""
        position = history.position
        bot = level if isinstance(level, Bot) else None
        if isinstance(level, str) and level != Level.ADAPTIVE:
            bot = bot_named(level)
        if bot and bot.is_at_least(Level.HARD) and (move := book.book_move(position, rng)):
            return self.analyse(history, _BOOK_CHECK, moves=[move], stop=stop).best
        if bot and bot.strength is None:
            most, budget = LONGEST_THOUGHT, _UNHURRIED
            if time_left:
                most, budget = time_left.most(), time_left.budget()
            budget = max(budget - self._pondered.pop(position, 0), budget / 4)
            return self.analyse(history, Limits(seconds=most), budget=budget, stop=stop).best
        ability = ability_at(bot.strength if bot and bot.strength is not None else strength)
        seconds = min(LONGEST_THOUGHT, time_left.budget()) if time_left else LONGEST_THOUGHT
        own, other = position.count(position.turn), position.count(position.turn.other)
        promising = other <= own or position.rules.giveaway
        if ability.studied and promising and own + other <= _TEXTBOOK_PIECES:
            seconds /= 2
            line = self.analyse(
                history, Limits(nodes=_TEXTBOOK_NODES, seconds=seconds), stop=stop
            ).best
            if line.score >= MAN // 2:
                return line
        thinker = self._thinker(position.rules, full=False)
        return imitate(
            thinker, history, ability, bot.style if bot else Style.PLAIN, rng, seconds, stop
        )

    def ponder(self, history: History, time_left: TimeLeft, stop: Stop | None = None) -> None:
        """Think on the opponent's time: guess the move to come, and search what would follow.

        `time_left` is the engine's own clock. If the guess is right, Master's next move is deeper
        and takes less of it. Ends when stopped, or after as long as the hardest move may take.
        """
        self._pondered.clear()
        if history.outcome():
            return
        expected = history.after(self.analyse(history, _GUESS, stop=stop).best.moves[0])
        limits = Limits(seconds=pace.LONGEST * time_left.budget())
        self._pondered[expected.position] = self.analyse(expected, limits, stop=stop).seconds

    def _thinker(self, rules: Rules, *, full: bool) -> Thinker:
        """The levels have their own, so that their errors stay out of the analysis."""
        if full not in self._thinkers or self._thinkers[full].rules != rules:
            size = (self._hash_mb, self._threads) if full else (1, 1)
            self._thinkers.pop(full, None)  # its memory may be needed
            self._thinkers[full] = Thinker(rules, *size, self._learned)
        return self._thinkers[full]


def _within(limits: Limits, seconds: float) -> Limits:
    if limits.seconds is not None and limits.seconds < seconds:
        return limits
    return replace(limits, seconds=seconds)
