"""Crownhead's data: art, sounds, lessons, translations, weights and endgame tables."""

from pathlib import Path

__all__ = ["FOLDER"]

FOLDER = Path(__file__).parent
