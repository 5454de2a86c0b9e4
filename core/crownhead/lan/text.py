"""Names and chat from another computer, made safe to show."""

import unicodedata

_JOINERS = "\u200c\u200d"  # part of the spelling of Persian, of Indic scripts and of emoji


def one_line(text: str, limit: int) -> str:
    """One line of at most `limit` characters, with no control or direction-changing ones."""
    kept = (
        character
        for character in " ".join(text.split())
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)[:limit].strip()
