"""From bytes to text. Whatever is not UTF-8 is in the encoding that chardet or the user names."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from crownhead.i18n import mark, tr
from crownhead.notation.errors import PdnError
from crownhead.notation.pdn.limits import MAX_FILE_BYTES

CODE_PAGES = {
    "cp1252": mark("Western European"),
    "cp1250": mark("Central European"),
    "cp1257": mark("Baltic"),
    "cp1254": mark("Turkish"),
    "cp1253": mark("Greek"),
    "cp1251": mark("Cyrillic (Windows)"),
    "koi8-r": mark("Cyrillic (KOI8)"),
    "cp866": mark("Cyrillic (DOS)"),
    "cp850": mark("Western European (DOS)"),
    "mac-roman": mark("Western European (Mac)"),
    "iso8859-2": mark("Central European (ISO)"),
    "cp1255": mark("Hebrew"),
    "cp1256": mark("Arabic"),
    "gb18030": mark("Chinese"),
    "cp932": mark("Japanese"),
    "cp949": mark("Korean"),
}
ENCODINGS = {"utf-8": mark("Unicode (UTF-8)"), "utf-16": mark("Unicode (UTF-16)")} | CODE_PAGES
"""What the user may choose from, each with a title for `tr`."""
MIXED = "utf-8+"
"""Before an encoding's name: lines that are UTF-8 are read as that, and the others as named."""

_DETECTED = CODE_PAGES.keys() - {"mac-roman", "cp932"} | {"iso8859-9"}
"""chardet takes curly quotes for the two left out, and is wary of cp1254 but for this part."""
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_BLOCK = 1 << 19
_SAMPLE_BLOCKS = 16
_SAMPLE_WORDS = 10_000
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_NAME = re.compile(rb'\[ ?(?:White|Black) ?"([^"\n]{1,60})"', re.IGNORECASE)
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
        self._given = encoding or ""
        self._codec = self._given.removeprefix(MIXED)
        self._by_line = not encoding or encoding.startswith(MIXED)
        self._some_utf8 = self._damaged = False
        self.bytes_read = 0
        self.specimen = b""
        """A player's name, or else a word, that is not Unicode."""

    @property
    def encoding(self) -> str:
        """As far as the file has been read."""
        mixed = MIXED * self._some_utf8
        return self._given or (mixed + self._codec if self._codec else "utf-8")

    @property
    def warnings(self) -> list[str]:
        found, name = [], f"{encoding_title(self._codec or 'utf-8')}, {self._codec or 'utf-8'}"
        if self.specimen and not self._given:
            text = (
                mark("Part of the file is not Unicode. It was read as {name}: “{example}”.")
                if self._some_utf8
                else mark("The file is not Unicode. It was read as {name}: “{example}”.")
            )
            found.append(tr(text, name=name, example=read_as(self.specimen, self._codec)))
        if self._damaged:
            found.append(tr("Some characters cannot be read as {name}.", name=name))
        return found

    def __iter__(self) -> Iterator[str]:
        blocks = iter(lambda: self._file.read(_BLOCK), b"")
        head = next(blocks, b"")
        _refuse_other_formats(head)
        if wide := b"\0" in head[:400] and _detect(head, _WIDE):
            if self._given.lower().replace("-", "") in ("", "utf16"):
                self._given = self._codec = wide
                self._by_line = False
        else:
            _refuse_if_binary(head)
        decode = self._line_by_line if self._by_line else self._whole
        try:
            b" ".decode(self._codec or "utf-8", "replace")  # refuses codecs that are not for text
            for text in decode(chain([head], blocks)):
                self._damaged = self._damaged or "\ufffd" in text
                yield text
        except (LookupError, UnicodeError) as error:
            message = tr("The file cannot be read as “{encoding}”.", encoding=self._given)
            raise PdnError(message) from error

    def _counted(self, block: bytes) -> bytes:
        self.bytes_read += len(block)
        refuse_if_too_large(self.bytes_read)
        return block

    def _whole(self, blocks: Iterable[bytes]) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(self._codec)("replace")
        for block in map(self._counted, blocks):
            if not (self.specimen or self._codec in _WIDE):
                self.specimen = _specimen(_foreign_lines([block.rpartition(b"\n")[0]]))
            yield decoder.decode(block)
        yield decoder.decode(b"", final=True)

    def _line_by_line(self, blocks: Iterable[bytes]) -> Iterator[str]:
        """Archives are often files of several origins joined up."""
        blocks = _between_words(blocks)
        while block := next(blocks, b""):
            whole = _is_utf8(block)
            if not (whole or self.specimen):
                ahead = list(islice(blocks, _SAMPLE_BLOCKS))
                blocks = chain(ahead, blocks)
                self._learn_from(_foreign_lines([block, *ahead]))
            self._counted(block)
            yield "".join(map(self._text_of, [block] if whole else block.splitlines(True)))

    def _learn_from(self, lines: bytes) -> None:
        self.specimen = _specimen(lines)
        # Moves and English tag names would drown the few words that tell one language from another.
        words = b"\n".join(_foreign_words(lines))
        self._codec = self._codec or _detect(words, _DETECTED) or "cp1252"

    def _text_of(self, data: bytes) -> str:
        if not _is_utf8(data):
            return data.decode(self._codec, "replace")
        self._some_utf8 = self._some_utf8 or not data.isascii()
        return data.decode()


def encoding_title(encoding: str) -> str:
    if encoding.startswith(MIXED):
        return tr("Unicode and {name}", name=encoding_title(encoding.removeprefix(MIXED)))
    return tr(ENCODINGS[encoding]) if encoding in ENCODINGS else encoding.upper()


def read_as(specimen: bytes, encoding: str) -> str:
    """How a Decoder's specimen looks in that encoding."""
    text = specimen.decode(encoding.removeprefix(MIXED), "replace")
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


def refuse_if_too_large(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 1024**3
        raise PdnError(tr("The file is larger than the limit of {limit} GB.", limit=limit))


def _detect(data: bytes, among: Iterable[str]) -> str | None:
    import chardet  # most files never need it

    found = chardet.detect(
        data,
        include_encodings=among,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )
    return found["encoding"]


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _between_words(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, cut at white space, which no encoding has in the middle of a character."""
    rest = b""
    for block in blocks:
        block = rest + block
        cut = max(map(block.rfind, b"\n\r")) + 1 or block.rfind(b" ") + 1 or len(block)
        rest = block[cut:]
        yield block[:cut]
    yield rest


def _foreign_lines(blocks: Iterable[bytes]) -> bytes:
    """The lines that are not UTF-8."""
    lines = chain.from_iterable(block.splitlines() for block in blocks if not _is_utf8(block))
    return b"\n".join(line for line in lines if not _is_utf8(line))


def _foreign_words(lines: bytes) -> Iterator[bytes]:
    words = (match[0] for match in _WORD.finditer(lines))
    return islice((word for word in words if not word.isascii()), _SAMPLE_WORDS)


def _specimen(lines: bytes) -> bytes:
    names = (match[1] for match in _NAME.finditer(lines) if not match[1].isascii())
    return next(chain(names, _foreign_words(lines)), b"")[:60]


def _refuse_other_formats(head: bytes) -> None:
    if _DOCUMENT.match(head):
        raise PdnError(tr("This is a formatted document, not PDN. Save it as plain text first."))
    if _PACKED.match(head):
        raise PdnError(tr("This is a compressed archive. Unpack it, and open the PDN file inside."))


def _refuse_if_binary(head: bytes) -> None:
    start = head.rstrip(b"\0")[:4096]
    if len(_CONTROL.findall(start)) > len(start) / 50 or (head and not start):
        raise PdnError(tr("This is not a PDN file: it does not hold text."))
