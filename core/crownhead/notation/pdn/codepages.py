"""Which legacy code page some lines are in: Western European, unless they plainly are not."""

import codecs
import re

_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_CYRILLIC = ("cp1251", "koi8-r", "cp866")
_COMMON_CYRILLIC = frozenset("оеаинтсрвлк")
_OTHER_SCRIPTS = ["cp1253", "cp1255", "cp1256", "gb18030", "big5", "cp932", "euc_kr", *_CYRILLIC]
_LATIN = ("cp1252", "cp1250", "cp850")
_INSIDE_A_WORD = re.compile(rb"(?<=[A-Za-z\xc0-\xff])[\x80-\xff](?=[A-Za-z\xc0-\xff])")
_PUNCTUATION = "’‘´·–—…“”«»°½×•\u00a0\u00ad"


def likeliest_code_page(sample: bytes) -> str:
    runs = _HIGH_RUN.findall(sample)
    words = [run for run in runs if len(run) > 2 and len(set(run)) > 2]
    letters = b"".join(words)
    # Accented Latin letters stand alone among plain ones; other scripts fill whole words.
    if 2 * len(letters) <= sum(map(len, runs)):
        return _latin(sample)

    def likeness(encoding: str) -> float:
        text = letters.decode(encoding, "replace").lower()
        return sum(letter in _COMMON_CYRILLIC for letter in text) / len(text)

    # Statistics of whole texts need more than the few names that a game file has.
    cyrillic = max(_CYRILLIC, key=likeness)
    spelled = [word.decode(cyrillic, "replace") for word in words]
    well_cased = sum(word.istitle() or word.islower() or word.isupper() for word in spelled)
    if likeness(cyrillic) >= 0.5 and well_cased >= 0.8 * len(words):
        return cyrillic
    from charset_normalizer import from_bytes

    found = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
    return codecs.lookup(found.encoding).name if found else cyrillic


def _latin(sample: bytes) -> str:
    """Letters tell these pages apart badly, but a sign inside a word (`Wa³êsa`) is a sure clue."""
    inner = b"".join(_INSIDE_A_WORD.findall(sample))

    def signs(encoding: str) -> int:
        text = inner.decode(encoding, "replace")
        return sum(not (letter.isalpha() or letter in _PUNCTUATION) for letter in text)

    return min(_LATIN, key=signs) if 5 * signs(_LATIN[0]) >= len(inner) else _LATIN[0]
