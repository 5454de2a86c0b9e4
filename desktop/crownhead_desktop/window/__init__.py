"""The one window: the rail, the menus and the screens."""

from crownhead_desktop.window.main_window import MainWindow

__all__ = ["MainWindow"]
