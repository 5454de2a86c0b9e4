"""The methods that `dataclasses` writes, compiled when the app is built and not at every launch.

The build runs this file to record them. Code is found by its exact source, so what is missing is
just compiled as usual.
"""

import dataclasses
import marshal
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

FILE_NAME = "dataclasses.marshal"


def use() -> None:
    known = marshal.loads(Path(sys._MEIPASS, FILE_NAME).read_bytes())

    def run(source: str, *scopes: dict[str, Any]) -> None:
        exec(marshal.loads(known[source]) if source in known else source, *scopes)

    dataclasses.exec = run


def record(file: str, *modules: str) -> None:
    known = {}

    def run(source: str, *scopes: dict[str, Any]) -> None:
        code = compile(source, "<string>", "exec")
        known[source] = marshal.dumps(code)
        exec(code, *scopes)

    dataclasses.exec = run
    for module in modules:
        import_module(module)
    Path(file).write_bytes(marshal.dumps(known))


if __name__ == "__main__":
    record(*sys.argv[1:])
