"""Writes lines on a thread of its own, each once the client has taken the one before.

Some clients, py-draughts among them, wait on the pipe but read through a buffer. If two lines
arrive together, they never notice the second.
"""

import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

_PATIENCE = 1.0  # seconds; a client that is away for longer is not waiting on the pipe


@contextmanager
def line_writer(stream: BinaryIO) -> Iterator[Callable[[str], None]]:
    """A function that any thread may call, and that never waits."""
    lines: SimpleQueue[str | None] = SimpleQueue()
    closing = False

    def write_all() -> None:
        last_taken = time.monotonic()
        with suppress(OSError):  # the client has gone, and the input will close too
            for line in iter(lines.get, None):
                while _unread(stream) and not closing and time.monotonic() < last_taken + _PATIENCE:
                    time.sleep(0.0002)
                if not _unread(stream):
                    last_taken = time.monotonic()
                stream.write(line.encode(errors="replace") + b"\n")
                stream.flush()

    thread = Thread(target=write_all)
    thread.start()
    try:
        yield lines.put
    finally:
        closing = True
        lines.put(None)
        thread.join()


def _unread(stream: BinaryIO) -> bool:
    """Whether the stream is a pipe with bytes in it, where the system will say."""
    if sys.platform != "win32":
        import fcntl
        import termios

        with suppress(OSError):
            if stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode):
                return any(fcntl.ioctl(stream, termios.FIONREAD, bytes(4)))
    return False
