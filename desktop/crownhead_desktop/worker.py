"""Runs the library's long jobs one after another, each in a process of its own.

A thread would not do: Python that is busy reading games starves the window's own Python. This
module is all that the new process imports of the desktop, so it must stay free of widgets.
"""

import multiprocessing
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal, Slot

from crownhead.i18n import tr
from crownhead.store import Store
from crownhead.store.jobs import Channel, Job, Progress, Report, serve, serve_in_process
from crownhead_desktop.language import ENGLISH, current_language, install_language

_POLL_MS = 40
_STOP_SECONDS = 2.0


class Worker(QObject):
    progressed = Signal(object, object)
    """The Job and its Progress."""
    finished = Signal(object, object)
    """The Job and its Report."""

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self.waiting: list[Job] = []
        self._store = store
        self._runner: BaseProcess | threading.Thread | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._listen)

    def submit(self, job: Job) -> None:
        self.waiting.append(job)
        self._start_next()

    def cancel(self) -> None:
        """Drop the jobs that wait, and ask the running one to stop. It still sends its report."""
        self.waiting.clear()
        if self.job:
            with suppress(OSError):
                self._channel.send(None)

    def close(self) -> None:
        self.cancel()
        if self.job:
            self._end()

    def _start_next(self) -> None:
        if self.job or not self.waiting:
            return
        self.job = job = self.waiting.pop(0)
        # Spawning is the one way that every system has, and the only safe one beside Qt's threads.
        processes = multiprocessing.get_context("spawn")
        self._channel, theirs = processes.Pipe()
        self._runner = None
        if self._store.lasting and self._store.folder:
            process = processes.Process(
                target=_work,
                args=(self._store.folder, current_language(), job, theirs),
                daemon=True,
            )
            with suppress(OSError):
                process.start()
                theirs.close()
                self._runner = process
        if self._runner is None:  # a store in memory, or a system that is out of processes
            self._runner = threading.Thread(
                target=serve, args=(job, self._store, theirs), daemon=True
            )
            self._runner.start()
        self._timer.start()
        self.progressed.emit(job, Progress(0, 0))

    @Slot()
    def _listen(self) -> None:
        job, message = self.job, None
        try:
            while not isinstance(message, Report) and self._channel.poll():
                message = self._channel.recv()
        except (EOFError, OSError):
            message = Report(error=tr("The work stopped unexpectedly. What was saved is kept."))
        if isinstance(message, Report):
            self._end()
            if message.damaged:
                self._store.mend()
            self.finished.emit(job, message)
            self._start_next()
        elif message:
            self.progressed.emit(job, message)

    def _end(self) -> None:
        self._timer.stop()
        self._channel.close()
        self.job = None
        if isinstance(self._runner, BaseProcess):
            self._runner.join(_STOP_SECONDS)
            self._runner.kill()
        elif self._runner:
            self._runner.join(_STOP_SECONDS)


def _work(folder: Path, language: str, job: Job, channel: Channel) -> None:
    if language != ENGLISH:
        install_language(QCoreApplication(), language)
    serve_in_process(job, folder, channel)
