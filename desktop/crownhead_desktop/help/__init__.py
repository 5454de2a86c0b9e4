"""The Help screen: rules, shortcuts and About, all offline."""

from crownhead_desktop.help.screen import HelpScreen

__all__ = ["HelpScreen"]
