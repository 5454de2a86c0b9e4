"""Puts the app together and runs it."""

import signal
import socket
from collections.abc import Sequence

from PySide6.QtCore import QSocketNotifier
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from crownhead.store import Store, data_folder
from crownhead_desktop.context import Context
from crownhead_desktop.errors import report_errors
from crownhead_desktop.language import install_language
from crownhead_desktop.launch import claim
from crownhead_desktop.settings import Settings
from crownhead_desktop.window import MainWindow
from crownhead_resources import FOLDER


def run(app: QApplication, targets: Sequence[str]) -> int:
    folder = data_folder()
    instance = claim(folder, targets)
    if instance is None:
        return 0
    settings = Settings(folder)
    install_language(app, settings.language)
    app.setDesktopFileName("crownhead")
    app.setWindowIcon(QIcon(str(FOLDER / "icons" / "crownhead.png")))
    store = Store(folder)
    try:
        context = Context(settings, store)
        report_errors(folder, context)
        window = MainWindow(context)
        window.show()
        instance.serve(window, window.open_target)
        _close_on_signals(window)
        return app.exec()
    finally:
        store.close()
        instance.release()


def _close_on_signals(window: MainWindow) -> None:
    """Let Ctrl+C and a shutdown close the window properly. The socket wakes Qt's event loop."""
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())
    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: (reader.recv(64), writer))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.close())
