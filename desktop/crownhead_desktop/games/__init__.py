"""The Games screen: the library, imports and exports, and a player's record."""

from crownhead_desktop.games.screen import GamesScreen

__all__ = ["GamesScreen"]
