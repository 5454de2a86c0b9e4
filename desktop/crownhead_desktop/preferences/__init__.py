"""The Settings screen."""

from crownhead_desktop.preferences.screen import SettingsScreen

__all__ = ["SettingsScreen"]
