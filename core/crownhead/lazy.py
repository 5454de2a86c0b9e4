"""Lets a package offer a name without importing its module yet, which keeps the launch short."""

import sys
from collections.abc import Callable
from importlib import import_module


def on_first_use(package: str, /, **modules: str) -> Callable[[str], object]:
    """A `__getattr__` for `package`. Each keyword is one of its modules, with that one's names."""
    homes = {name: module for module, names in modules.items() for name in names.split()}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{homes[name]}"), name)
        setattr(sys.modules[package], name, value)
        return value

    return find
