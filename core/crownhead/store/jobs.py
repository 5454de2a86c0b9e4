"""The library's long tasks. Each runs in a worker process, so that the window stays smooth."""

from __future__ import annotations

import hashlib
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Protocol

from crownhead.engine import replay
from crownhead.game import Game
from crownhead.i18n import tr
from crownhead.notation import pdn
from crownhead.rules.prepared import PREPARED, family
from crownhead.store.database import NeedsMendingError, StoreError
from crownhead.store.imports import EncodedGame, ImportBatch, ImportOrigin, prepare
from crownhead.store.store import Store

BATCH_GAMES = 32
MAX_REMARKS = 200
"""Listed in a report. Every game's own problem is also stored with it."""
READY = "ready"

_TELL_SECONDS = 0.1


class JobProgress(NamedTuple):
    fraction: float
    games: int


Tick = Callable[[JobProgress], None]
"""Called between steps. It raises CancelledError to end the job."""


class CancelledError(Exception):
    pass


class Remark(NamedTuple):
    game: int
    """Its id in the library."""
    text: str
    problem: bool
    """False for a mere warning."""


@dataclass
class Report:
    games: list[int] = field(default_factory=list)
    """The ids of the games dealt with; for a duplicate, that of its twin in the library."""
    added: int = 0
    kept: int = 0
    """Games of a replaced reading that stay, as they were edited or another file has them too."""
    faulty: int = 0
    warnings: int = 0
    remarks: list[Remark] = field(default_factory=list)
    about_file: list[str] = field(default_factory=list)
    source: int | None = None
    variant: str = ""
    encoding: str = ""
    specimen: bytes = b""
    """A name from the file that is not Unicode, to judge encodings by."""
    cancelled: bool = False
    error: str = ""
    damaged: bool = False

    @property
    def duplicates(self) -> int:
        return len(self.games) - self.added


class Job:
    def run(self, store: Store, tick: Tick = lambda _: None) -> Report:
        """What was done before an error or a cancel stays done, and is reported."""
        report = Report()
        try:
            self._work(store, report, tick)
        except CancelledError:
            report.cancelled = True
        except (pdn.PdnError, StoreError) as error:
            report.error, report.damaged = str(error), isinstance(error, NeedsMendingError)
        return report

    def _work(self, store: Store, report: Report, tick: Tick) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Import(Job):
    content: Path | str
    """A file, or text that was pasted."""
    variant: str = ""
    encoding: str = ""
    """This and `variant` are inferred where they are empty."""
    replaces: int | None = None
    """An earlier import of the same content, which gives way once all of it has been read anew."""

    @property
    def name(self) -> str:
        return self.content.name if isinstance(self.content, Path) else tr("Pasted text")

    def _work(self, store: Store, report: Report, tick: Tick) -> None:
        origin = ImportOrigin(self.name, _stamp(self.content), self.variant, self.encoding)
        origin = store.imports.with_earlier_choices(origin)
        if self.replaces is None:
            self._read(store, origin, report, tick)
            return
        report.source = self.replaces
        earlier = store.imports.origin(self.replaces)
        if origin.stamp and earlier and earlier.stamp not in (None, origin.stamp):
            raise pdn.PdnError(tr("The file has changed since it was opened. Open it again."))
        staged = Report()  # which says nothing true of the library until the last step
        batch = self._read(store, origin, staged, tick)
        staged.added, (_, staged.kept) = store.imports.take_over(batch)
        vars(report).update(vars(staged))

    def _read(self, store: Store, origin: ImportOrigin, report: Report, tick: Tick) -> ImportBatch:
        rules = PREPARED.get(origin.variant)
        if isinstance(self.content, Path):
            encoding = origin.encoding or None
            reader = pdn.read_file(self.content, rules=rules, encoding=encoding, replayer=replay)
        else:
            reader = pdn.read_text(self.content, rules=rules, replayer=replay)
        batch = None
        for entries in _in_batches(reader):
            prepared = [prepare(entry) for entry in entries]
            batch = batch or store.imports.begin(origin, staged=self.replaces is not None)
            _add(store, batch, entries, prepared, report)
            report.source, report.variant = batch.source, family(reader.rules)
            report.encoding, report.specimen = reader.encoding, reader.specimen
            report.about_file = reader.warnings
            tick(JobProgress(reader.progress, len(report.games)))
        assert batch  # the reader refuses a file with no game
        return batch


def _stamp(content: Path | str) -> bytes:
    """Empty for a file that is not there, of which the reader says more."""
    if isinstance(content, Path):
        try:
            facts = content.stat()
        except OSError:
            return b""
        content = f"{content.resolve()} {facts.st_size} {facts.st_mtime_ns}"
    return hashlib.blake2b(content.encode(errors="replace"), digest_size=12).digest()


def _in_batches(reader: pdn.Reader) -> Iterator[list[pdn.Entry]]:
    entries = []
    try:
        for entry in reader:
            entries.append(entry)
            if len(entries) == BATCH_GAMES:
                yield entries
                entries = []
    except pdn.PdnError:
        if entries:
            yield entries  # the games before the place where the file was refused
        raise
    if entries:
        yield entries


def _add(
    store: Store,
    batch: ImportBatch,
    entries: list[pdn.Entry],
    prepared: list[EncodedGame],
    report: Report,
) -> None:
    stored = store.imports.add(batch, len(report.games), prepared)
    for entry, (game, new) in zip(entries, stored, strict=True):
        report.games.append(game)
        report.added += new
        if entry.problem:
            report.faulty += 1
            if report.faulty <= MAX_REMARKS:
                report.remarks.append(Remark(game, entry.problem, True))
        for warning in entry.warnings:
            report.warnings += 1
            if report.warnings <= MAX_REMARKS:
                report.remarks.append(Remark(game, warning, False))


@dataclass(frozen=True)
class Export(Job):
    """The file is written whole or not at all."""

    path: Path
    games: Sequence[int]

    def _work(self, store: Store, report: Report, tick: Tick) -> None:
        def games() -> Iterator[Game]:
            for done, game in enumerate(store.catalog.games(self.games)):
                tick(JobProgress(done / len(self.games), done))
                yield game

        pdn.write_file(self.path, games())
        report.games = list(self.games)


class Upkeep(Job):
    """Erases what was deleted long ago, and indexes the games rescued from a damaged file."""

    def _work(self, store: Store, report: Report, tick: Tick) -> None:
        while store.catalog.upkeep():
            tick(JobProgress(0, 0))
            time.sleep(0.03)  # leaves the lock free for the window


class PipeEnd(Protocol):
    """One end of a `multiprocessing.Pipe`."""

    def send(self, message: object, /) -> None: ...
    def recv(self) -> object: ...
    def poll(self) -> bool: ...
    def close(self) -> None: ...


def serve(store: Store, channel: PipeEnd) -> None:
    """Send READY, then run each Job that comes, with Progress now and then and last its Report.

    Any message during a job cancels it. So does closing the channel, which also ends the service.
    """
    told = 0.0

    def tick(progress: JobProgress) -> None:
        nonlocal told
        if time.monotonic() - told >= _TELL_SECONDS:
            told = time.monotonic()
            if channel.poll():
                raise CancelledError
            channel.send(progress)

    with closing(channel), suppress(EOFError, ConnectionError):
        channel.send(READY)
        while True:
            if isinstance(job := channel.recv(), Job):
                # A worker that could not open the file must not fill a copy in memory.
                apart = store.problem and not store.mends
                channel.send(Report(error=store.problem) if apart else job.run(store, tick))


def serve_in_process(folder: Path, channel: PipeEnd) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the app, which then cancels
    with Store(folder, mends=False) as store:
        serve(store, channel)
