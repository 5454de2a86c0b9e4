"""An engine in another process. Whatever it does wrong, it is named and stopped."""

import subprocess
import time
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Full, Queue, SimpleQueue
from threading import Thread
from typing import IO, Self

from crownhead.hub.text import (
    MAX_LINE,
    line_text,
    move_text,
    parse_hub_move,
    parse_line,
    position_text,
)
from crownhead.i18n import tr
from crownhead.rules import History, Move

PATIENCE = 30.0
"""The seconds by which an engine may be late with an answer."""
STOP_PATIENCE = 3.0
MOST_LINES = 5000
"""In one second, and unread."""

_GLANCE = 0.02
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)

Arguments = dict[str, str]
Listener = Callable[[str, Arguments], object]


class EngineError(Exception):
    """Says which engine failed, and how. Its process has been ended."""


class HubClient:
    """The command is run as it is, with no shell."""

    def __init__(self, command: Sequence[str] | str, folder: Path | None = None) -> None:
        self.name = command if isinstance(command, str) else Path(command[0]).name
        self.parameters: dict[str, Arguments] = {}
        """What the engine says of each setting that it has."""
        try:
            process = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
                creationflags=_NO_WINDOW,
            )
        except OSError as error:
            text = tr("{name} cannot be started: {why}", name=self.name, why=error.strerror)
            raise EngineError(text) from None
        self._heard: Queue[str] = Queue(MOST_LINES)
        self._unsent: SimpleQueue[str] = SimpleQueue()
        self._process = process
        self._reader = Thread(target=_read, args=(process.stdout, self._heard), daemon=True)
        self._reader.start()
        # An engine that does not read would block a write.
        Thread(target=_write, args=(process.stdin, self._unsent), daemon=True).start()
        self.close = weakref.finalize(self, _end, process, self._unsent)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def greet(self, stopped: Callable[[], bool] = bool) -> None:
        def hear(command: str, arguments: Arguments) -> None:
            if command == "id" and (name := arguments.get("name")):
                self.name = f"{name} {arguments.get('version', '')}".strip()[:60]
            elif command == "param" and len(self.parameters) < MOST_LINES:
                self.parameters[arguments.get("name", "")] = arguments

        self._ask(["hub"], "wait", PATIENCE, hear, stopped)

    def start(self, parameters: Mapping[str, str], stopped: Callable[[], bool] = bool) -> None:
        lines = [line_text("set-param", {"name": n, "value": v}) for n, v in parameters.items()]
        self._ask([*lines, "init"], "ready", PATIENCE, stopped=stopped)

    def new_game(self) -> None:
        self._ask(["new-game", "ping"], "pong", PATIENCE)

    def think(
        self,
        history: History,
        level: Mapping[str, float],
        inform: Callable[[Arguments], object],
        stopped: Callable[[], bool] = bool,
        mode: str = "think",
    ) -> Move:
        """`inform` gets each `info`. With no level it thinks until `stopped`."""
        limit = line_text("level", level) if level else "level infinite"
        seconds = PATIENCE + 10 * level.get("move-time", 0) if level else float("inf")
        done = self._ask(
            [position_command(history), limit, f"go {mode}"],
            "done",
            seconds,
            lambda command, arguments: command == "info" and inform(arguments),
            stopped,
        )
        try:
            return parse_hub_move(history.position, text := done.get("move", ""))
        except ValueError:
            fault = tr(
                "{name} played “{move}”, which is not legal.", name=self.name, move=text[:40]
            )
            raise self._stop(fault) from None

    def _ask(
        self,
        lines: Sequence[str],
        answer: str,
        seconds: float,
        hear: Listener = lambda *_: None,
        stopped: Callable[[], bool] = bool,
    ) -> Arguments:
        self._unsent.put("\n".join(lines))
        second = time.monotonic()
        deadline, told_to_stop, count = second + seconds, False, 0
        while (now := time.monotonic()) < deadline:
            if not told_to_stop and stopped():
                self._unsent.put("stop")
                deadline, told_to_stop = min(deadline, now + STOP_PATIENCE), True
            if now > second + 1:
                second, count = now, 0
            alive = self._reader.is_alive()
            try:
                line, count = self._heard.get(timeout=_GLANCE), count + 1
            except Empty:
                if not alive:
                    raise self._stop(tr("{name} has ended by itself.", name=self.name)) from None
                continue
            if count >= MOST_LINES or len(line) > MAX_LINE:
                raise self._stop(tr("{name} sent far too much text.", name=self.name))
            command, arguments = parse_line(line)
            if command == "error":
                said = arguments.get("message", "")[:200]
                raise self._stop(tr("{name} said: {message}", name=self.name, message=said))
            if command == answer:
                return arguments
            hear(command, arguments)
        raise self._stop(tr("{name} did not answer in time.", name=self.name))

    def _stop(self, reason: str) -> EngineError:
        self._process.kill()
        self.close()
        return EngineError(reason)


def position_command(history: History) -> str:
    """The game from its last capture or crowning, which is all that the draw rules look at.

    Hub's positions cannot tell of a king's moves in a row, so those are sent too.
    """
    moves: list[str] = []
    while history.previous and history.move:
        afresh = history.move.taken or history.previous.position.crowns(history.move)
        if afresh and not history.position.streaks:
            break
        moves.insert(0, move_text(history.move))
        history = history.previous
    played = {"moves": " ".join(moves)} if moves else {}
    return line_text("pos", {"pos": position_text(history.position), **played})


def _read(pipe: IO[str], heard: Queue[str]) -> None:
    with pipe, suppress(Full):
        while line := pipe.readline(MAX_LINE + 1):
            heard.put(line, timeout=1)


def _write(pipe: IO[str], unsent: SimpleQueue[str]) -> None:
    with suppress(OSError), pipe:  # waiting for the answer will tell that the engine has gone
        while text := unsent.get():
            print(text, file=pipe, flush=True)


def _end(process: "subprocess.Popen[str]", unsent: SimpleQueue[str]) -> None:
    unsent.put("quit")
    unsent.put("")
    with suppress(subprocess.TimeoutExpired):
        process.wait(0.5)
    process.kill()
    process.wait()
