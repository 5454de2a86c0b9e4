"""Loads PySide6 without two of its costs, which are a tenth of the launch between them."""

import builtins
import enum
from typing import Any


def load_pyside() -> None:
    """Raises ImportError if Qt cannot load."""
    _hurry_enums(enum)
    import PySide6.QtWidgets  # noqa: F401

    # PySide6's `__import__` reads the source of every module, for `__feature__`, which is not used.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _hurry_enums(module: Any) -> None:
    """Make Qt's thousands of constants by the short cut that the standard library's own take.

    PySide6 asks for `Enum(name, pairs, boundary=KEEP)`. Any other call goes the usual way, as does
    every call in a Python that lacks these private names.
    """
    usual = getattr(module.EnumType, "_create_", None)
    if not (usual and hasattr(module, "_simple_enum")):
        return

    def create(base: type, class_name: str, names: Any, **options: Any) -> Any:
        if isinstance(names, list) and options.get("boundary") is enum.KEEP:
            return module._simple_enum(base, boundary=enum.KEEP)(type(class_name, (), dict(names)))
        return usual(base, class_name, names, **options)

    module.EnumType._create_ = create
