"""A private X server, to use a real window as a person does. Needs Xvfb and xdotool."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from typing import Self

AVAILABLE = all(map(shutil.which, ("Xvfb", "xdotool")))

Point = tuple[int, int]


class XServer:
    """A context manager. Programs started with `env` show their windows on it."""

    def __init__(self, size: Point = (1280, 800), options: Sequence[str] = ()) -> None:
        self._options = ["-screen", "0", "{}x{}x24".format(*size), *options]
        self.env: dict[str, str] = {}

    def __enter__(self) -> Self:
        self._process = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *self._options],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self._process.stdout
        with self._process.stdout as output:
            number = output.readline().strip()  # a free display, printed once it is ready
        if not number:
            raise RuntimeError(f"Xvfb ended with status {self._process.wait()}")
        self.env = os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        self.env.pop("WAYLAND_DISPLAY", None)
        return self

    def __exit__(self, *exception: object) -> None:
        self._process.terminate()
        self._process.wait()

    def xdotool(self, *arguments: object, timeout: float = 60) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.env, text=True, timeout=timeout).strip()

    def window(self, title: str) -> str:
        """The id of a visible window whose title matches, once there is one."""
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]

    def drag(self, start: Point, end: Point) -> None:
        middle = ((start[0] + end[0]) // 2, (start[1] + end[1]) // 2)
        self.xdotool("mousemove", *start, "mousedown", 1, "sleep", 0.05, "mousemove", *middle)
        self.xdotool("sleep", 0.05, "mousemove", *end, "sleep", 0.05, "mouseup", 1)

    def screenshot(self, file: str | os.PathLike[str]) -> None:
        """Save the whole screen. Needs ImageMagick."""
        subprocess.run(["import", "-window", "root", file], env=self.env, check=True)
