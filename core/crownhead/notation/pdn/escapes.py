"""Keeps people's text inside its tag or comment, and gets it back unchanged.

PDN has no way to put a brace in a comment or a line break in a tag, so such characters are
written as HTML writes them: `&#125;`.
"""

import re

_CONTROL = r"\x00-\x08\x0b-\x1f\x7f\x85\u2028\u2029\ud800-\udfff"
_AMPERSAND = r"&(?=#[0-9])"
# A last backslash would seem to escape the closing quote to most other readers.
_UNSAFE_IN_TAG = re.compile(rf"[{_CONTROL}\t\n]|{_AMPERSAND}|\\\Z")
# Many programs take any line that starts with [ for a tag, or with % for a line comment.
_UNSAFE_IN_COMMENT = re.compile(
    rf"[{_CONTROL}{{}}]|{_AMPERSAND}|(?<=\n)%|(?<=\n)\[(?!%)|\[(?=%huff|%unread|\s*\w+\s*\")"
)
_REFERENCE = re.compile(r"&#([0-9]{1,5});")
_ESCAPED = re.compile(r'\\(["\\])')


def escape_tag(value: str) -> str:
    return _UNSAFE_IN_TAG.sub(_reference, value.strip()).replace("\\", "\\\\").replace('"', '\\"')


def unescape_tag(value: str) -> str:
    return unescape_comment(_ESCAPED.sub(r"\1", value) if "\\" in value else value)


def escape_comment(text: str) -> str:
    return _UNSAFE_IN_COMMENT.sub(_reference, text.strip())


def unescape_comment(text: str) -> str:
    return (_REFERENCE.sub(_character, text) if "&#" in text else text).strip()


def _reference(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def _character(match: re.Match[str]) -> str:
    code = int(match[1])
    return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
