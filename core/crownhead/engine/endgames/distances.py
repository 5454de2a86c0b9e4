"""Distances on disk: a byte for each place, in xz blocks of which the latest few stay unpacked.

The file's index has the end of each block. Each block carries its own checksum.
"""

import lzma
import struct
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from crownhead.engine.endgames.files import TableFile, write_table
from crownhead.engine.endgames.places import Material, Order, Places
from crownhead.rules import Rules

_BLOCK_SIZE = 1 << 15
_CACHED_BLOCKS = 256


class Distances:
    """Opening the file, and any read, may raise TableError."""

    def __init__(self, path: Path, rules: Rules) -> None:
        self.file = TableFile(path)
        self.places = Places(rules, self.file.contents)
        self._ends = 0, *struct.unpack(f"<{len(self.file.index) // 4}I", self.file.index)
        self._recent = lru_cache(_CACHED_BLOCKS)(self._block)

    def __getitem__(self, place: int) -> int:
        number, within = divmod(place, _BLOCK_SIZE)
        return self._recent(number)[within]

    def _block(self, number: int) -> bytes:
        packed = self.file.body[self._ends[number] : self._ends[number + 1]]
        try:
            return lzma.decompress(packed, lzma.FORMAT_XZ, memlimit=1 << 24)
        except lzma.LZMAError:
            raise self.file.damaged() from None


def write_distances(path: Path, contents: Mapping[Material, Order], data: bytes) -> None:
    # Entries are single bytes, so where one stands says nothing of it (pb = 0).
    method = {"id": lzma.FILTER_LZMA2, "dict_size": _BLOCK_SIZE, "lc": 4, "pb": 0, "nice_len": 96}
    blocks = [
        lzma.compress(data[at : at + _BLOCK_SIZE], check=lzma.CHECK_CRC32, filters=[method])
        for at in range(0, len(data), _BLOCK_SIZE)
    ]
    index = struct.pack(f"<{len(blocks)}I", *accumulate(map(len, blocks)))
    write_table(path, contents, index, b"".join(blocks))
