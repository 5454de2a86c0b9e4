"""Explanations, review and puzzles."""
