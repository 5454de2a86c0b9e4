"""How much the reader takes on."""

MAX_FILE_BYTES = 2 * 1024**3
MAX_GAME_CHARACTERS = 2_000_000
MAX_NESTING = 500
MAX_WARNINGS = 20
"""For one game; any further ones are summed up in one line."""
