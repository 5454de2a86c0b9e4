"""Halves the 32 MB of ICU data that Qt brings on Linux.

Qt asks ICU only for letter case, sorting, text encodings and time zones. The data is one archive
inside a shared library: a header, a count, a sorted table of (name, item) offsets, the names, and
the items. This writes the same library without the items that Qt has no way to reach.
"""

import re
import struct
import subprocess
from pathlib import Path

UNUSED = (b"/brkitr/", b"/curr/", b"/lang/", b"/rbnf/", b"/region/", b"/translit/", b"/unit/")
_ALIGNMENT = 16


def slim(library: Path, folder: Path) -> Path:
    """Build a smaller `libicudata.so.N` in `folder`."""
    header, items = unpack(library.read_bytes())
    kept = {name: item for name, item in items.items() if not any(map(name.count, UNUSED))}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "icu.dat").write_bytes(pack(header, kept))
    symbol = f"icudt{re.findall(r'[0-9]+', library.name)[0]}_dat"
    (folder / "icu.s").write_text(
        f".section .rodata\n.balign {_ALIGNMENT}\n.globl {symbol}\n.type {symbol}, %object\n"
        f'{symbol}:\n.incbin "icu.dat"\n.size {symbol}, . - {symbol}\n'
    )
    options = ["-shared", "-nostdlib", f"-Wl,-soname,{library.name},-z,noexecstack"]
    subprocess.run(["cc", *options, "-o", library.name, "icu.s"], cwd=folder, check=True)
    return folder / library.name


def unpack(data: bytes) -> tuple[bytes, dict[bytes, bytes]]:
    """The header and items of the archive in `data`. The last item has no stated end."""
    data = data[data.index(b"CmnD") - 12 :]
    [header_size] = struct.unpack_from("=H", data)
    header, body = data[:header_size], data[header_size:]
    [count] = struct.unpack_from("=I", body)
    table = list(struct.iter_unpack("=II", body[4 : 4 + 8 * count]))
    ends = [start for _, start in table[1:]] + [len(body)]
    return header, {
        body[name : body.index(0, name)]: body[start:end]
        for (name, start), end in zip(table, ends, strict=True)
    }


def pack(header: bytes, items: dict[bytes, bytes]) -> bytes:
    names = b"".join(name + b"\0" for name in items)
    name_at = 4 + 8 * len(items)
    padding = bytes(-(name_at + len(names)) % _ALIGNMENT)  # the items are padded already
    item_at = name_at + len(names) + len(padding)
    table = []
    for name, item in items.items():
        table.append(struct.pack("=II", name_at, item_at))
        name_at += len(name) + 1
        item_at += len(item)
    return b"".join(
        [header, struct.pack("=I", len(items)), *table, names, padding, *items.values()]
    )
