"""Marks text for translation without importing Qt; the desktop plugs in Qt's catalogues."""

from collections.abc import Callable
from string import Formatter

__all__ = ["Translator", "mark", "set_translator", "tr", "trn"]

Translator = Callable[[str, int], str | None]
"""Takes English text and a count (-1 if it has none); gives None if there is no translation."""

_translator: Translator | None = None


def set_translator(translator: Translator | None) -> None:
    global _translator
    _translator = translator


def tr(text: str, /, **values: object) -> str:
    """`text` in the user's language, with its `{fields}` filled in."""
    translated = (_translator and _translator(text, -1)) or text
    return _fill(translated, values) if values else translated


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, for text whose form depends on the count, which fills `{n}`."""
    translated = (_translator and _translator(many, n)) or (one if n == 1 else many)
    return _fill(translated, {"n": n, **values})


def mark(text: str) -> str:
    """Put `text` in the catalogue, for a table whose entries go through `tr` when shown."""
    return text


class _Fields(Formatter):
    """Adds `{field:lower}`, for languages that write a name such as White small in a sentence."""

    def format_field(self, value: object, format_spec: str) -> str:
        return str(value).lower() if format_spec == "lower" else format(value, format_spec)


def _fill(text: str, values: dict[str, object]) -> str:
    return _Fields().vformat(text, (), values) if ":lower}" in text else text.format_map(values)
