"""From bytes to text, whatever the program that saved the file thought text was."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from crownhead.i18n import mark, tr
from crownhead.notation.errors import PdnError
from crownhead.notation.pdn.codepages import likeliest_code_page
from crownhead.notation.pdn.limits import MAX_FILE_BYTES

ENCODINGS = {
    "utf-8": mark("Unicode (UTF-8)"),
    "utf-16": mark("Unicode (UTF-16)"),
    "cp1252": mark("Western European"),
    "cp1250": mark("Central European"),
    "cp1257": mark("Baltic"),
    "cp1254": mark("Turkish"),
    "cp1251": mark("Cyrillic (Windows)"),
    "koi8-r": mark("Cyrillic (KOI8)"),
    "cp866": mark("Cyrillic (DOS)"),
    "cp850": mark("Western European (DOS)"),
    "mac-roman": mark("Western European (Mac)"),
    "gb18030": mark("Chinese"),
}
"""Encodings worth offering to someone who overrules the guess, each with a title for `tr`."""

_BLOCK = 1 << 19
_SAMPLE = 1 << 15
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PACKED = re.compile(rb"PK\x03\x04|\x1f\x8b|BZh[1-9]1AY|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ")
_DOCUMENT = re.compile(
    rb"%PDF-|\{\\rtf|\xd0\xcf\x11\xe0"
    rb"|PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|word/|docProps/|mimetype)",  # .docx and .odt
    re.DOTALL,
)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19]")


class Decoder:
    """Iterates over a file's text in blocks."""

    def __init__(self, file: BinaryIO, encoding: str | None = None) -> None:
        self._file = file
        self._given = encoding
        self._sample = b""
        self.encoding = encoding or "utf-8"
        self.bytes_read = 0
        self.guessed = False
        """Some of the file was not Unicode, and `encoding` is a guess at what it was."""
        self.damaged = False
        """Some bytes meant nothing in that encoding."""

    def __iter__(self) -> Iterator[str]:
        head = self._read()
        wide = _wide_encoding(head)
        if not wide:
            _refuse_other_formats(head)
        if wide and (not self._given or self._given.lower().replace("-", "") == "utf16"):
            self._given = self.encoding = wide
        blocks = chain([head], iter(self._read, b""))
        for text in self._decode(blocks) if self._given else self._decode_unknown(blocks):
            self.damaged = self.damaged or "\ufffd" in text
            yield text

    def _read(self) -> bytes:
        block = self._file.read(_BLOCK)
        self.bytes_read += len(block)
        refuse_if_too_large(self.bytes_read)
        return block

    def _decode(self, blocks: Iterable[bytes]) -> Iterator[str]:
        try:
            b" ".decode(self.encoding, "replace")  # also refuses codecs that are not for text
            yield from codecs.iterdecode(blocks, self.encoding, "replace")
        except (LookupError, UnicodeError) as error:
            message = tr("The file cannot be read as “{encoding}”.", encoding=self.encoding)
            raise PdnError(message) from error

    def _decode_unknown(self, blocks: Iterable[bytes]) -> Iterator[str]:
        rest = b""
        for block in blocks:
            block = rest + block
            # No encoding has white space in the middle of a character.
            cut = max(map(block.rfind, b" \n\r")) + 1 or len(block)
            rest = block[cut:]
            yield self._text_of(block[:cut])
        yield self._text_of(rest)

    def _text_of(self, block: bytes) -> str:
        """Decided line by line, as archives are often files of several origins joined up."""
        if (text := _as_utf8(block)) is not None:
            return text
        lines = [(line, _as_utf8(line)) for line in block.splitlines(keepends=True)]
        if len(self._sample) < _SAMPLE:
            self._sample += b"".join(line for line, text in lines if text is None)[:_SAMPLE]
            self.encoding, self.guessed = likeliest_code_page(self._sample), True
        return "".join(text or line.decode(self.encoding, "replace") for line, text in lines)


def refuse_if_too_large(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 1024**3
        raise PdnError(tr("The file is larger than the limit of {limit} GB.", limit=limit))


def _as_utf8(data: bytes) -> str | None:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return None


def _wide_encoding(head: bytes) -> str | None:
    for order_mark, encoding in _MARKS:
        if head.startswith(order_mark):
            return encoding
    even, odd = head[0:400:2], head[1:400:2]
    if 0 not in even and odd.count(0) > len(odd) / 2:
        return "utf-16-le"
    if 0 not in odd and odd and even.count(0) > len(even) / 2:
        return "utf-16-be"
    return None


def _refuse_other_formats(head: bytes) -> None:
    if _DOCUMENT.match(head):
        raise PdnError(tr("This is a formatted document, not PDN. Save it as plain text first."))
    if _PACKED.match(head):
        raise PdnError(tr("This is a compressed archive. Unpack it, and open the PDN file inside."))
    start = head.rstrip(b"\0")[:4096]
    if len(_CONTROL.findall(start)) > len(start) / 50 or (head and not start):
        raise PdnError(tr("This is not a PDN file: it does not hold text."))
