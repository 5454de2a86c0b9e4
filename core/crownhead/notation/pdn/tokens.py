"""What the pieces of a PDN file look like, in the standard and as people type them."""

import re

_DASHES = "‐‑‒–—―−\u00ad"
_DASH = rf"[-{_DASHES}]"
_CROSS = "[xX×:хХ]"  # the last two are Cyrillic
_FILE = "[a-jA-JасеАСЕ]"  # Russian typists mix in the Cyrillic letters that look the same
_SQUARE = rf"{_FILE}?[0-9]{{1,2}}+"
_GAP = r"[^\S\n]{0,3}+"
_HALF = r"(?:1/2|½|0?[.,]5|=)"

_TO_PLAIN = str.maketrans("асе×х" + _DASHES, "acexx" + "-" * len(_DASHES))

CLEAN_MOVE = re.compile(r"[a-j]?[0-9]{1,2}+(?:[-x:][a-j]?[0-9]{1,2}+)++")
MOVE_NUMBER = re.compile(r"[0-9]{1,6}+\.++\s*+")

_STANDARD_TAGS = "Event|Site|Date|Round|White|Black|Result|GameType|FEN|SetUp"
TAG_START = re.compile(
    rf"\[{_GAP}(?:[^\W\d][\w-]{{0,60}}+[^\S\n]{{0,40}}+[\"“”„]|(?i:{_STANDARD_TAGS})[ \t]++[^\s\]])"
)
TAG = re.compile(r'\[\s*+([\w-]++)\s*+"((?:[^"\\]++|\\.)*+)"\s*+\]')
LOOSE_TAG = re.compile(
    r"""\[\s*+([\w-]++)\s*+["“”„']?(.*?)(?:["“”']\s{0,3}\]|["“”\]]?[ \t]{0,9}$)""", re.MULTILINE
)
NESTED_COMMENT = re.compile(r"\{(?:[^{}]++|\{[^{}]*+\})*+\}")
GARBLED_MOVE = re.compile(
    rf"\w{{0,2}}[0-9]\w?(?:{_DASH}|x)(?![a-z]{{3}})\w{{0,3}}|\w{{0,2}}(?:{_DASH}|x)[0-9]{{1,3}}"
)
FIRST_MOVE_NUMBER = re.compile(r"0*+1\.(?!\s*+[.…])")
WORD_ON_THIS_LINE = re.compile(r"[,;]?[^\S\n]*+[^\W\d]{2}")
PARAGRAPH_END = re.compile(r"[^\S\n]*+(?:\n[^\S\n]*+(?:\n|\Z)|\Z)")
GAME_GOES_ON = re.compile(rf"\s*+(?!0*1\.)[0-9]{{1,4}}\.++\s*+{CLEAN_MOVE.pattern}")

_MOVE_IN_RUN = rf"(?![012][-:][012]\b){CLEAN_MOVE.pattern}(?=[\s{{)]|\Z)(?! +x ?[a-j0-9])\s*+"

_KINDS = {
    # Most of a real file is long runs of numbered moves, which are taken in one step.
    "run": (
        rf"(?:{MOVE_NUMBER.pattern})?{_MOVE_IN_RUN}"
        rf"(?:(?:(?!0*+1\.){MOVE_NUMBER.pattern})?{_MOVE_IN_RUN})*+"
    ),
    "tag": rf"(?={TAG_START.pattern})",
    "huff": rf"\{{\[%huff {_SQUARE}\]\}}|x{_SQUARE}/",
    "unread": r"\{\[%unread\][^{}]*+\}",
    "comment": r"\{[^{}]*+\}",
    "brace": r"\{",
    "remark": rf"%.*|;(?!\s*+(?:[0-9]++\.|{CLEAN_MOVE.pattern})).*",
    "aside": r"\[[^\[\]{}\n]{0,300}+\]",
    "result": (
        rf"(?:{_HALF}{_GAP}(?:{_DASH}|:){_GAP}{_HALF}|[012]{_GAP}(?:{_DASH}|:){_GAP}[012]"
        rf"|1[-+] ?- ?1[-+]|1/2|½)(?![0-9]|(?:{_DASH}|x)[0-9])"
    ),
    "star": r"\*",
    "verdict": rf"(?:Drawn?|(?:Black|Red|White) [wW]ins)\.?(?={PARAGRAPH_END.pattern})",
    "move": (
        rf"(?:{_SQUARE}{_GAP}(?:{_DASH}{{1,2}}|{_CROSS})\s{{0,3}}+{_SQUARE}"
        rf"(?:(?:{_DASH}|{_GAP}{_CROSS}\s{{0,3}}+){_SQUARE})*+(?![0-9]|{_DASH}[0-9])"
        rf"|(?:{_FILE}[1-8]){{2,}}+(?!\w)"
        rf"|{_FILE}(?:{_DASH}|{_CROSS})?{_FILE}[1-8](?:{_CROSS}{_FILE}[1-8])*+(?!\w))"
    ),
    "number": r"[0-9]{1,6}+ ?[.…]++|[0-9]{1,3}(?=\)?\s++[a-j]?[0-9]{1,2} ?[-x:])",
    "packed": r"[0-5][0-9][0-5][0-9](?![\w-])",
    "mark": r"[!?]++|\([!?]++\)",
    "nag": r"\$[0-9]{1,5}+",
    "open": r"\(",
    "close": r"\)",
    "setup": r'/FEN "[^"/]*+"/',
    "filler": rf"(?:{_DASH}|[.…,;_])++(?![^\W\d])",
    "word": r"[^\s{}()\[]++|[\[}]",
    "end": r"\Z",
}
TOKEN = re.compile(
    r"[\s\x00\x1a\u200b\ufeff]*+(?:"
    + "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())
    + ")"
)
"""Always matches. The name of the group says what was found."""


def plain(text: str) -> str:
    """A move or result in lower-case ASCII, without spaces."""
    return "".join(text.lower().translate(_TO_PLAIN).split())
