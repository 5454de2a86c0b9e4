"""A long run of bytes on disk, compressed in blocks so that any one byte is quick to reach.

A file is a header, the end of each block, a checksum of those two, and then the blocks. Each
block is an xz stream, which carries its own checksum. Numbers are little-endian.
"""

import lzma
import struct
import zlib
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path

from crownhead.i18n import tr

VERSION = 1

_MAGIC = b"Crownhead table\n"
_HEADER = struct.Struct("<16sIII")  # the magic, the version, a block's size, the whole size
_CACHED_BLOCKS = 64


class TableError(Exception):
    """A table that cannot be read; the message says why."""


class BlockFile:
    """Nothing is read until it is needed. Any read may raise TableError."""

    def __init__(self, path: Path, size: int, block_size: int) -> None:
        self.path, self.size, self.block_size = path, size, block_size
        self._starts = range(0, size, block_size)
        self._header = _HEADER.pack(_MAGIC, VERSION, block_size, size)
        self._ends = struct.Struct(f"<{len(self._starts)}I")
        self._recent = lru_cache(_CACHED_BLOCKS)(self._block)

    def __getitem__(self, index: int) -> int:
        number, within = divmod(index, self.block_size)
        return self._recent(number)[within]

    def blocks(self) -> Iterator[tuple[int, bytes]]:
        """Each block, with the index at which it starts."""
        for number, start in enumerate(self._starts):
            yield start, self._block(number)

    def write(self, data: bytes) -> None:
        if len(data) != self.size:
            raise ValueError(f"{self.path.name} takes {self.size} bytes, not {len(data)}")
        # Entries are single bytes, so where one stands says nothing of it (pb = 0).
        method = {"id": lzma.FILTER_LZMA2, "dict_size": self.block_size, "lc": 4, "pb": 0}
        method |= {"nice_len": 273}
        blocks = [
            lzma.compress(data[at : at + self.block_size], check=lzma.CHECK_CRC32, filters=[method])
            for at in self._starts
        ]
        head = self._header + self._ends.pack(*accumulate(map(len, blocks)))
        self.path.write_bytes(b"".join([head, _checksum(head), *blocks]))

    @cached_property
    def _offsets(self) -> list[int]:
        """Where each block starts in the file, and where the last one ends."""
        length = _HEADER.size + self._ends.size
        head = self._read(0, length + 4)
        if not head.startswith(self._header) or head[length:] != _checksum(head[:length]):
            raise self._damaged()
        return [len(head) + end for end in (0, *self._ends.unpack_from(head, _HEADER.size))]

    def _block(self, number: int) -> bytes:
        start, end = self._offsets[number : number + 2]
        size = min(self.block_size, self.size - self._starts[number])
        stream = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=1 << 24)
        try:
            block = stream.decompress(self._read(start, end - start), size + 1)
        except lzma.LZMAError:
            raise self._damaged() from None
        if len(block) != size or not stream.eof:
            raise self._damaged()
        return block

    def _read(self, start: int, length: int) -> bytes:
        try:
            with self.path.open("rb") as file:
                file.seek(start)
                return file.read(length)
        except FileNotFoundError:
            raise TableError(tr("The endgame table {file} is missing.", file=self.path)) from None
        except OSError as error:
            raise TableError(
                tr(
                    "The endgame table {file} cannot be read: {reason}.",
                    file=self.path,
                    reason=error.strerror,
                )
            ) from None

    def _damaged(self) -> TableError:
        return TableError(
            tr("The endgame table {file} is damaged, or from another version.", file=self.path)
        )


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")
