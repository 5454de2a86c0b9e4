"""Reads one variant's tables: a position's verdict, and the values for the search.

The files hold only positions in which the mover has no jump, and distances only for wins.
The rest follows from looking a move or two ahead.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from threading import RLock
from typing import TypeVar

from crownhead.engine.endgames.coverage import coverage_of
from crownhead.engine.endgames.distances import Distances
from crownhead.engine.endgames.files import TableError
from crownhead.engine.endgames.measure import WON, Measure
from crownhead.engine.endgames.oracle import DRAWN, SLOWLY_LOST, SLOWLY_WON, Oracle, must_jump
from crownhead.engine.endgames.runs import UNKNOWN, Runs
from crownhead.engine.endgames.verdict import Value, Verdict
from crownhead.engine.moves.bits import CAPTURE, CROWNING, MAN_MOVE
from crownhead.engine.moves.generator import Generator
from crownhead.engine.moves.layout import Packed
from crownhead.rules import Move, Position, Rules
from crownhead.rules.prepared import variant_folder

_File = TypeVar("_File")
_VALUES = Value.LOSS, Value.LOSS, Value.DRAW, Value.WIN, Value.WIN
_RECENT_VERDICTS = 4096


def folder_of(variant: str) -> Path:
    return variant_folder(variant) / "tables"


class Tables:
    """The files in a folder, opened on first use. Any thread may use them, and nothing raises."""

    def __init__(self, rules: Rules, folder: Path) -> None:
        self._rules, self._folder = rules, folder
        self.coverage = coverage_of(rules)
        self._moves = Generator(rules, merge=True)
        self._lock = RLock()
        self._problems: list[str] = []
        self._values: list[Runs] = []
        self._distances: dict[str, Distances] = {}
        self._measures = {
            "progress": Measure(rules, self.coverage.values, False, self.coverage.thrifty),
            "plies": Measure(rules, 0, to_end=True),
        }
        self.horizon = self._measures["progress"].horizon
        """The plies that the variant's general move count allows."""
        self._recent = lru_cache(_RECENT_VERDICTS)(self._verdict)

    def problems(self) -> list[str]:
        """A sentence for each file that has been found missing or damaged."""
        return self._problems + [str(runs.file.damaged()) for runs in self._values if runs.damaged]

    def oracle(self) -> Oracle | None:
        with self._lock:
            return self._oracle

    def value(self, position: Position) -> Value | None:
        """Far quicker than `probe`, as it reads no distances."""
        code = self._code(position)
        return None if code == UNKNOWN else _VALUES[code]

    def is_slow(self, position: Position) -> bool:
        """Whether it is won for one side, but not surely inside counts that start afresh."""
        return self._code(position) in (SLOWLY_WON, SLOWLY_LOST)

    def probe(self, position: Position) -> Verdict | None:
        return self._recent(position)

    def progress_at_most(self, position: Position) -> int | None:
        """A bound on the `progress` of a won or lost position, even one with no distances."""
        verdict = self.probe(position)
        if verdict is None or verdict.progress is not None:
            return verdict.progress if verdict else None
        return None if position.must_jump() or self.is_slow(position) else self.horizon

    def progress_by(self, position: Position, move: Move, after: int, value: Value) -> int:
        """The `progress` by way of a move that has this value, given that of where it leads."""
        pack, reply = self._moves.layout.pack, after - WON if value is Value.WIN else WON - after
        score = self._step("progress", pack(position), pack(position.after(move)), reply)
        return WON - abs(score)

    def _code(self, position: Position) -> int:
        if (position.black | position.white).bit_count() > self.coverage.values:
            return UNKNOWN
        with self._lock:
            return self._value(self._moves.layout.pack(position))

    def _verdict(self, position: Position) -> Verdict | None:
        value = self.value(position)
        if value is None or value is Value.DRAW:
            return Verdict(value) if value else None
        packed = self._moves.layout.pack(position)
        with self._lock:
            plies, progress = (self._distance(name, packed) for name in ("plies", "progress"))
        return Verdict(value, plies, progress)

    @cached_property
    def _oracle(self) -> Oracle | None:
        """Opens the distances too, to tell of them now and not when an ending is on the board."""
        for name in self.coverage.files_of_values():
            if runs := self._open(Runs, name):
                self._values.append(runs)
        for name in self._measures:
            if distances := self._open(Distances, name):
                self._distances[name] = distances
        return Oracle(self._values) if self._values else None

    def _open(self, kind: Callable[[Path, Rules], _File], name: str) -> _File | None:
        try:
            return kind(self._folder / f"{name}.bin", self._rules)
        except TableError as error:
            self._problems.append(str(error))
            return None

    def _value(self, packed: Packed) -> int:
        own, other, kings, side, _, streaks = packed
        if not self._oracle:
            return UNKNOWN
        return self._oracle.value(self._moves, own, other, kings, side, streaks)

    def _distance(self, name: str, packed: Packed) -> int | None:
        """A file that has failed once is trusted no more."""
        try:
            return WON - abs(self._score(name, packed))
        except TableError as error:
            self._problems.append(str(error))
            del self._distances[name]
        except LookupError:
            pass
        return None

    def _score(self, name: str, packed: Packed) -> int:
        """Of a won or lost position, as the solver had it. Raises LookupError if it is absent."""
        own, other, kings, side, _, streaks = packed
        if not own or not other:
            return self._moves.goal * (WON if own else -WON)
        distances, value = self._distances[name], self._value(packed)
        place = distances.places.place(own, other, kings, side, streaks)
        quiet = not must_jump(self._moves, own, other, kings, side)
        if value == UNKNOWN or (quiet and value > DRAWN and place < 0):
            raise LookupError
        if quiet and value > DRAWN:
            return WON - distances[place]
        measure, best = self._measures[name], -WON
        for _, after in self._moves.successors(packed):
            if value < DRAWN or self._value(after) < DRAWN:
                best = max(best, self._step(name, packed, after, self._score(name, after)))
        return measure.within(best, measure.allowed(measure.running(own, other, kings)))

    def _step(self, name: str, before: Packed, after: Packed, reply: int) -> int:
        """A move's score, from that of the position which it leaves the opponent."""
        measure, (own, other, kings) = self._measures[name], before[:3]
        men, men_after = own & ~kings, after[1] & ~after[2]
        code = MAN_MOVE * (men != men_after) | CROWNING * (men_after.bit_count() < men.bit_count())
        counts = measure.running(own, other, kings)
        if other == after[0]:
            return measure.step(reply, code, counts)
        pieces = (own | other).bit_count()
        return measure.jump(reply, code | CAPTURE, counts, pieces, measure.running(*after[:3]))
