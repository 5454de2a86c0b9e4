"""The Review screen: a finished game, gone over by the coach."""

from crownhead_desktop.review.screen import ReviewScreen

__all__ = ["ReviewScreen"]
