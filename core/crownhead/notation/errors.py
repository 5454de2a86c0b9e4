"""Kept apart from `pdn`, so that catching its error does not load the reader."""


class PdnError(ValueError):
    """A file that cannot be read or written at all; the message says why."""
