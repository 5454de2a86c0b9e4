"""Every size, rate and wait of the protocol, in one place. Times are in seconds."""

import unicodedata
from collections.abc import Callable

Now = Callable[[], float]
Entropy = Callable[[int], bytes]
"""Gives that many unpredictable bytes, as `os.urandom` does."""

VERSION = 1
DEFAULT_PORT = 47811

MAX_FRAME = 4096
MAX_NAME = 40
MAX_CHAT = 300
MAX_ADDRESSES = 8
MAX_WAITING = 8
"""Connections that have not yet shown that they know the code."""
MAX_WRONG_GUESSES = 5
MAX_TICKETS = 8
MAX_ENTRIES = 20_000
"""In one side's log, over a whole series of games."""
MAX_CHAT_LINES = 1000
MAX_UNCONFIRMED = 50
"""Entries that may wait for the other side before chat and offers are held back."""

HANDSHAKE_WAIT = 5.0
READING_WAIT = 300.0
"""How long someone with a ticket is shown as reading the terms. The ticket outlasts it."""
PING_EVERY = 1.0
SILENCE = 5.0
CLAIM_WAIT = 120.0
LINGER = 600.0
"""How long a finished game waits to tell an absent friend how it ended."""
FLAG_GRACE = 10.0
"""How long past zero the other clock may stand, on a live link, before its flag is called."""


class Rate:
    """Allows `burst` events at once, and `per_second` in the long run."""

    def __init__(self, burst: int, per_second: float, now: Now) -> None:
        self._burst, self._per_second, self._now = burst, per_second, now
        self._tokens, self._at = float(burst), now()

    def allows(self) -> bool:
        now = self._now()
        self._tokens = min(self._burst, self._tokens + (now - self._at) * self._per_second)
        self._at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


_JOINERS = "\u200c\u200d"  # part of the spelling of Persian, of Indic scripts and of emoji


def plain(text: str, limit: int) -> str:
    """One line of at most `limit` characters, with no control or direction-changing ones."""
    kept = (
        character
        for character in " ".join(text.split())
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)[:limit].strip()
