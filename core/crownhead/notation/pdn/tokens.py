"""What the pieces of a PDN file look like, in the standard and as people type them."""

import re
import sys

from crownhead.notation.pdn import vocabulary as words
from crownhead.notation.pdn.vocabulary import any_of

_DASHES = "‐‑‒–—―−\u00ad"
DASH = rf"[-{_DASHES}]"
_CROSS = "[xX×:хХ]"  # the last two are Cyrillic
FILE = "[a-jA-JасеАСЕ]"  # Russian typists mix in the Cyrillic letters that look the same
_SQUARE = rf"{FILE}?[0-9]{{1,2}}+"
_GAP = r"[^\S\n]{0,3}+"
_HALF = r"(?:1/2|½|0?[.,]5|=)"

# What scanning makes of letters and digits. б is a b or a 6, by its place.
_FILES_SCANNED = dict(zip("асеёАСЕВвЬьԁһНαΑΒΕΗ", "aceeacebbbbdhhaabeh", strict=True))
_DIGITS_SCANNED = dict(zip("ЗзбЧlIІОоOoS", "336411100005", strict=True))
_ANY_FILE = f"[a-hA-H{''.join(_FILES_SCANNED)}]"
_LIKE_A_DIGIT = f"[{''.join(_DIGITS_SCANNED)}]"
_ANY_DIGIT = f"[0-9{''.join(_DIGITS_SCANNED)}]"
_ANY_SQUARE = rf"(?:(?:{_ANY_FILE}|б){_ANY_DIGIT}|{_ANY_DIGIT}{{1,2}})"

_SIGNS = dict.fromkeys(_DASHES, "-") | dict.fromkeys("×хХ", "x")
_TO_PLAIN = str.maketrans(_SIGNS | dict(zip("асез", "ace3", strict=True)))
_FROM_SCANNED = str.maketrans(_FILES_SCANNED | _DIGITS_SCANNED)

CLEAN_MOVE = re.compile(r"[a-j]?[0-9]{1,2}+(?:[-x:][a-j]?[0-9]{1,2}+)++")
MOVE_NUMBER = re.compile(r"[0-9]{1,6}+\.++\s*+")

_STANDARD_TAGS = "Event|Site|Date|Round|White|Black|Result|GameType|FEN|SetUp"
NAME = r"[^\W\d][\w-]{0,60}+"
UNREAD = re.compile(r"\{\[%unread\][^{}]*+\}")
TAG_START = re.compile(
    rf"\[{_GAP}(?:{NAME}[^\S\n]{{0,40}}+[\"“”„]|(?i:{_STANDARD_TAGS})[ \t]++[^\s\]])"
    rf'|{NAME} "[^"\n]{{0,300}}+"\]'  # files that were joined by hand lose a first bracket
)
TAG = re.compile(r'\[\s*+([\w-]++)\s*+"((?:[^"\\]++|\\.)*+)"\s*+\]')
LOOSE_TAG = re.compile(
    r"""\[?\s*+([\w-]++(?: \w++(?= "))?)[\s:=]*+["“”„'«]?(.*?)"""
    r"""(?:["“”'»]?\s{0,3}\](?=\s{0,3}\[)|["“”'»]\s{0,3}\]|["“”\]]?[ \t]{0,9}$)""",
    re.MULTILINE,
)
NESTED_COMMENT = re.compile(r"\{(?:[^{}]++|\{[^{}]*+\})*+\}")
GARBLED_MOVE = re.compile(
    rf"\w{{0,2}}[0-9]\w?(?:{DASH}|x)(?![a-z]{{3}})\w{{0,3}}|\w{{0,2}}(?:{DASH}|x)[0-9]{{1,3}}"
)
FIRST_MOVE_NUMBER = re.compile(r"0*+1\.(?!\s*+[.…])")
BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
LINE_END = re.compile(r"[^\S\n]*+(?:\n|\Z)")
COLUMN_GAP = re.compile(r"[0-9)](?:\t| {2})[^\S\n]*+(?:[0-9]++\. *)?[a-j]?[0-9]{1,2}[-x:]")
PARAGRAPH_END = re.compile(r"[^\S\n]*+(?:\n[^\S\n]*+(?:\n|\Z)|\Z)")
GAME_GOES_ON = re.compile(rf"\s*+(?!0*1\.)[0-9]{{1,4}}\.++\s*+{CLEAN_MOVE.pattern}")

MOVE = (
    rf"{_SQUARE}{_GAP}(?:{DASH}{{1,2}}|{_CROSS})\s{{0,3}}+{_SQUARE}"
    rf"(?:(?:{DASH}|{_GAP}{_CROSS}\s{{0,3}}+){_SQUARE}){{0,60}}+"
    rf"(?![0-9]|{DASH}[0-9]|(?<=\W[0-5]|x[0-5]){_LIKE_A_DIGIT}(?![^\Wx])|{_CROSS}{_ANY_SQUARE})"
    rf"|(?:{FILE}[1-8]){{2,}}+(?!\w)"
    rf"|{FILE}(?: ?(?:{DASH}|{_CROSS}) ?)?{FILE}[1-8](?: ?{_CROSS} ?{FILE}[1-8]){{0,60}}+(?!\w)"
)
HEADING = re.compile(rf"{any_of(words.GAME)}\.? ?(?:No\.? ?|[#№] ?)?[0-9]++(?![-x])")
FIRST_MOVE = re.compile(rf"0*+1[.)][.\s…]*+(?:{MOVE})")

_WORDS = rf"(?:{any_of(words.LINKS, 'etc hebben ont')}[., ]++){{0,3}}"
_SIDE = any_of(words.WHITE, words.BLACK)
_VERB = any_of(words.WINS, words.LOSES)
VERDICT = re.compile(
    rf"{_WORDS}(?:(?P<draw>{any_of(words.DRAW)}(?: game)?)|(?P<initial>[RBW])\.? ?(?:W\b|[Ww]ins\b)"
    rf"|(?P<side>{_SIDE}) {_WORDS}(?P<verb>{_VERB})|{any_of(words.WINS)} (?:\w{{1,3}} )?"
    rf"(?P<winner>{_SIDE}))[.!]?"
)
"""A result in words: `Drawn`, `RW`, `Wit wint`, `Победа белых`."""

_POINTS = (
    rf"(?:{_HALF}{_GAP}(?:{DASH}|{_CROSS}){_GAP}{_HALF}|[012]{_GAP}(?:{DASH}|:){_GAP}[012]"
    rf"|[012] ?{_CROSS} ?0|0 ?{_CROSS} ?[12]|1 ?{_CROSS} ?1|1[-+] ?- ?1[-+]|1/2|½)"
    rf"(?![0-9]|(?:{DASH}|x)[0-9]|{_LIKE_A_DIGIT}\b)"
)
ROW_BELOW = re.compile(
    rf"[^\S\n]*+\n[^\S\n]*+"
    rf"(?:(?:(?!1\.)[0-9]++\. *+)?(?!{_POINTS})(?:{MOVE})\S{{0,4}}+[^\S\n]*+)++$",
    re.MULTILINE,
)
NEXT_GAME = re.compile(
    rf"\n[^\S\n]*+(?:{TAG_START.pattern})"
    rf"|(?:\n|(?<=\s[012]-[012])|(?<=\*)|(?<=-1/2))\n(?={FIRST_MOVE.pattern})"
)
"""Where to take up reading again after text that cannot be followed."""

_MOVE_IN_RUN = (
    rf"(?!(?:[012][-:][012]|[012]x0|0x[12]|1x1)\b){CLEAN_MOVE.pattern}"
    rf"(?=[\s{{)]|\Z)(?! +[x:] ?[a-j0-9])\s*+"
)

_KINDS = {
    # Most of a real file is long runs of numbered moves, which are taken in one step.
    "run": (
        rf"(?:{MOVE_NUMBER.pattern})?{_MOVE_IN_RUN}"
        rf"(?:(?:(?!0*+1\.){MOVE_NUMBER.pattern})?{_MOVE_IN_RUN})*+"
    ),
    "tag": rf"(?={TAG_START.pattern})",
    "huff": rf"\{{\[%huff {_SQUARE}\]\}}|x{_SQUARE}/",
    "unread": UNREAD.pattern,
    "comment": r"\{[^{}]*+\}",
    "brace": r"\{",
    "remark": rf"%.*|;(?!\s*+(?:[0-9]++\.|{CLEAN_MOVE.pattern})).*",
    "aside": r"\[[^\[\]{}\n]{0,300}+\]",
    "result": rf"{_POINTS}|\({_POINTS}\)(?={PARAGRAPH_END.pattern})",
    "star": r"[*∗★]",
    "move": MOVE,
    "scanned": (
        rf"(?:{_ANY_SQUARE}(?: ?(?:{DASH}|{_CROSS}) ?{_ANY_SQUARE}){{1,40}}+"
        rf"|{_ANY_FILE}(?: ?(?:{DASH}|{_CROSS}) ?|{_ANY_DIGIT})?{_ANY_FILE}{_ANY_DIGIT})"
        rf"(?!\w|{DASH}\w)"
    ),
    "number": (
        r"[0-9]{1,6}+ ?[.…]++|[0-9]{1,3}(?=\)?\s++[a-j]?[0-9]{1,2} ?[-x:])"
        rf"|{_ANY_DIGIT}{{1,2}}\.(?= ?{_ANY_SQUARE}(?:{DASH}|{_CROSS})| ?{_ANY_FILE}\S?\S[1-8З])"
    ),
    "packed": r"[0-5][0-9][0-5][0-9](?![\w-])",
    "mark": r"[!?]++|\([!?]++\)",
    "nag": r"\$[0-9]{1,5}+",
    "open": r"\(",
    "close": r"\)",
    "setup": r'/FEN "[^"/]*+"/',
    "filler": rf"(?:{DASH}|[.…,;_|])++(?![^\W\d])",
    "word": r"[^\s{}()\[]++|[\[}]",
    "end": r"\Z",
}
TOKEN = re.compile(
    r"[\s\x00\x1a\u200b\ufeff]*+(?:"
    + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())
    + ")"
)
"""Always matches. The name of the group says what was found."""


def next_token(text: str, at: int, end: int = sys.maxsize) -> tuple[str, str, int, int]:
    """The kind, text, start and end of the next token."""
    match = TOKEN.match(text, at, end)
    assert match and match.lastgroup
    kind = match.lastgroup
    return kind, match[kind], match.start(kind), match.end()


def unscanned(move: str) -> str:
    """The plain move that look-alike letters stand for."""
    return plain(re.sub(rf"б(?={_ANY_DIGIT})", "b", move).translate(_FROM_SCANNED))


def plain(text: str) -> str:
    """A move or result in lower-case ASCII, without spaces."""
    return "".join(text.lower().translate(_TO_PLAIN).split())
