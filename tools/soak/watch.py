"""Watches the app for faults from inside. Each report is a line of JSON on standard output."""

import ctypes
import faulthandler
import gc
import json
import pkgutil
import sys
from collections.abc import Iterator
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

import crownhead_desktop
from crownhead.game import Game, SeatedGame
from crownhead.notation import fen_text, route_text
from crownhead.play import EngineThread
from crownhead.rules import IllegalMoveError, SetupError
from crownhead.store import Store
from crownhead_desktop.app.requests import Place
from crownhead_desktop.app.window import MainWindow
from crownhead_desktop.ui.board import BoardView


def report(kind: str, **values: object) -> None:
    print(json.dumps({"kind": kind, **values}), flush=True)


def raised(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, trace)
    report("fault", text=f"exception: {error!r}")


def qt_said(kind: QtMsgType, _context: object, text: str) -> None:
    if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
        report("fault", text=f"Qt warning: {text}")


def listen_for_faults() -> None:
    faulthandler.enable()
    qInstallMessageHandler(qt_said)


def routes(game: Game) -> list[str]:
    return [route_text(game.rules, move) for move in game.moves()]


def check_board(board: BoardView) -> None:
    offered = set(board.choice.offered)
    if offered and not offered <= set(board.position.legal_moves()):
        report("fault", text=f"illegal moves offered in {fen_text(board.position)}")


def check_game(seated: SeatedGame, store: Store) -> None:
    position = seated.game.root.position
    try:
        for move in seated.game.moves():
            position = position.play(move)
        position.setup().position(position.rules)
    except (IllegalMoveError, SetupError) as error:
        report("fault", text=f"illegal position: {error}")
    stored = store.games.seated(seated.key)
    if not stored or stored.game.moves() != seated.game.moves():
        report("fault", text=f"the store lacks moves of {routes(seated.game)}")


def weigh(window: MainWindow, events: int) -> Iterator[None]:
    """Report the memory in use, and then at rest. Each `yield` lets the app run for a moment.

    In use it swings by a hash table for each engine, and with the window's size and the screens
    that have been built. At rest all of those are the same each time, so a leak stands out.
    Pages of mapped files are left out then: the endgame tables have 60 MB to read in, bit by bit.
    """
    in_use, size, screen = _resident_mb(), window.size(), window.current
    while popup := QApplication.activePopupWidget():
        popup.close()
    window.resize(1280, 820)
    for place in Place:  # ends on the help, which starts no search
        window.show_place(place)
        yield
    _load_all_code()
    threads = window.context.findChildren(EngineThread)
    while any(thread.busy for thread in threads):
        yield
    for thread in threads:
        thread.rest()
    yield from [None] * 5
    _empty_bounded_caches()
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # what has been freed is no leak
    report("memory", events=events, in_use=in_use, at_rest=_resident_mb("RssAnon"))
    window.resize(size)
    window.show_place(next(place for place in Place if window.screen_at(place) is screen))


def _load_all_code() -> None:
    """Some is loaded on first use, which may come at any time: pairing a round costs 22 MB."""
    modules = pkgutil.walk_packages(crownhead_desktop.__path__, "crownhead_desktop.")
    for name in ["networkx", *(each.name for each in modules if "__main__" not in each.name)]:
        import_module(name)


def _empty_bounded_caches() -> None:
    """The endgame tables' alone can fill 24 MB, and Qt's of pictures 10 MB, at any time."""
    QPixmapCache.clear()
    kind = type(lru_cache(1)(len))
    for cache in [each for each in gc.get_objects() if type(each) is kind]:
        if cache.cache_parameters()["maxsize"]:
            cache.cache_clear()


def _resident_mb(kind: str = "VmRSS") -> float:
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[kind].split()[0]) / 1024
