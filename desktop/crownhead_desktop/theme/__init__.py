"""The window's colours, style sheet and icons."""

from crownhead_desktop.theme.icons import paint_icon
from crownhead_desktop.theme.palette import PALETTES, Palette
from crownhead_desktop.theme.theme import Theme, colors

__all__ = ["PALETTES", "Palette", "Theme", "colors", "paint_icon"]
