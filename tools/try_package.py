"""Plays an installed Crownhead with a real pointer on a real X server, as a person would.

    python tools/try_package.py [--whole] [COMMAND ...]

COMMAND starts the app, and is dist/crownhead/crownhead unless given. What happened is read from
the app's database. Exits 1 at the first thing that fails. With ImageMagick, the last screen is
kept as build/last-screen.png.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import REMAINDER, ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from typing import Self

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))
os.environ |= {"CROWNHEAD_NETWORK": "loopback", "QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}

from PySide6.QtWidgets import QApplication  # noqa: E402

from crownhead.game import Game  # noqa: E402
from crownhead.rules import AMERICAN, Position  # noqa: E402
from crownhead.store import Store  # noqa: E402
from crownhead_desktop.board import BoardView  # noqa: E402
from crownhead_desktop.context import Context  # noqa: E402
from crownhead_desktop.settings import Settings  # noqa: E402
from crownhead_desktop.window import MainWindow  # noqa: E402
from tools.xserver import Point, XServer  # noqa: E402

PATIENCE = 30
SCREENSHOT = ROOT / "build" / "last-screen.png"
PDN = '[Black "Ada"]\n[White "Bo"]\n\n1. 11-15 23-19 2. 8-11 22-17 *\n'


class App:
    """One run of the app, alone on its screen. Leaving kills it, as a crash would."""

    def __init__(self, command: Sequence[str], home: Path, server: XServer) -> None:
        self.command, self.home, self.server = command, home, server
        self.env = server.env | {"CROWNHEAD_HOME": str(home)}

    def __enter__(self) -> Self:
        Store(self.home).close()  # made now, so that looking at it later never races the app
        self.process = subprocess.Popen(self.command, env=self.env)
        try:
            self.server.xdotool("windowmove", self.server.window("Crownhead"), 0, 0)
        except subprocess.SubprocessError:
            self.process.kill()
            sys.exit("FAILED: the window opens")
        return self

    def __exit__(self, *exception: object) -> None:
        if shutil.which("import"):
            SCREENSHOT.parent.mkdir(exist_ok=True)
            self.server.screenshot(SCREENSHOT)
        self.process.kill()
        self.process.wait()

    def game(self) -> Game:
        with Store(self.home) as store:
            sitting = store.games.last_played()
        return sitting.game if sitting else Game(Position.start(AMERICAN))

    def games(self) -> int:
        with Store(self.home) as store:
            return store.catalog.count()

    def open(self, target: str) -> None:
        """A second launch, which must hand `target` over and leave."""
        subprocess.run([*self.command, target], env=self.env, check=True, timeout=PATIENCE)

    def move(self, squares: dict[int, Point]) -> None:
        """Drag the first legal move, hop by hop, until the game has it."""
        end = self.game().end
        route = end.position.legal_moves()[0].route

        def drag() -> bool:
            for start, landing in pairwise(route):
                self.server.drag(squares[start], squares[landing])
            return happens(lambda: self.game().end.ply > end.ply, 1.5)

        # The board is locked while the other side's move is being shown.
        self.expect(f"the move {route} is taken", drag, quiet=True)

    def expect(self, what: str, condition: Callable[[], object], quiet: bool = False) -> None:
        met = happens(condition, PATIENCE)
        log = self.home / "crownhead.log"
        if not met or log.exists() or self.process.poll() is not None:
            sys.exit(f"FAILED: {what}\n{log.read_text() if log.exists() else ''}")
        if not quiet:
            print(f"ok: {what}", flush=True)


def happens(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def squares_on_screen(home: Path, size: Point) -> dict[int, Point]:
    """Where the squares are, by laying out the same window here with nothing in it."""
    context = Context(Settings(home), Store(None))
    window = MainWindow(context)
    window.resize(*size)
    window.show()
    QApplication.processEvents()
    [board] = [board for board in window.findChildren(BoardView) if board.isVisible()]
    centers = {n: board.viewport().mapTo(window, board.square_center(n)) for n in range(1, 33)}
    window.close()
    return {n: (center.x(), center.y()) for n, center in centers.items()}


def play_the_computer(app: App, squares: dict[int, Point], whole: bool) -> None:
    def turn() -> None:
        ply = app.game().end.ply
        app.move(squares)
        app.expect(
            "a dragged move gets the computer's reply",
            lambda: app.game().end.ply == ply + 2 or app.game().outcome,
            quiet=ply > 0,
        )

    with app:
        turn()
    opening = app.game().moves()
    with app:
        turn()
        app.expect("the game goes on after a kill", lambda: app.game().moves()[:2] == opening)
        while whole and not app.game().outcome:
            turn()
        if whole:
            print(f"ok: the game ends after {app.game().end.ply} plies")


def import_a_file(app: App) -> None:
    before = app.games()
    (app.home / "two words.pdn").write_text(PDN + PDN.replace("Ada", "Cy"))
    app.open(str(app.home / "two words.pdn"))
    app.expect("a second launch has its file imported", lambda: app.games() == before + 2)


def main() -> None:
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--whole", action="store_true", help="play each game to its end")
    parser.add_argument("command", nargs=REMAINDER)
    args = parser.parse_args()
    command = args.command or [str(ROOT / "dist" / "crownhead" / "crownhead")]
    _qt = QApplication([])
    size = (1280, 800)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        app = App(command, folder / "home", stack.enter_context(XServer(size)))
        squares = squares_on_screen(folder / "layout", size)
        play_the_computer(app, squares, args.whole)
        with app:
            import_a_file(app)


if __name__ == "__main__":
    main()
