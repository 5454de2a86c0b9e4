"""The Play screen: setting a game up, and playing it."""

from crownhead_desktop.play.screen import PlayScreen

__all__ = ["PlayScreen"]
