"""Codes, links and addresses, as people read them out, type them and paste them.

>>> invite = parse_invite("417 Tiger-LEMON piano")
>>> str(invite.code)
'417 tiger lemon piano'
>>> Invite(invite.code, (Address("192.168.1.20", 47811),)).link()
'crownhead://join/417-tiger-lemon-piano?at=192.168.1.20:47811'
"""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import parse_qs, unquote

from crownhead.i18n import tr
from crownhead.lan.codewords import WORDS
from crownhead.lan.limits import DEFAULT_PORT, MAX_ADDRESSES, Entropy

SCHEME = "crownhead"
MAX_INVITE = 1000
_WORD_COUNT = 3

_LINK = re.compile(SCHEME + r":/*(?:join/)?([^\s?]*)(?:\?([\w=&%.:,-]*))?")
_WORD = re.compile("|".join(WORDS))
_ADDRESS = re.compile(r"([a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?)\.?(?::([0-9]{1,5}))?")


class InviteError(ValueError):
    """Text that is no code, link or address; the message says what to try."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Code:
    number: str
    """Public: it is advertised, and finds the host."""
    words: tuple[str, ...] = field(repr=False)
    """Secret: they never leave the computer."""

    @classmethod
    def random(cls, entropy: Entropy) -> Code:
        number = 100 + int.from_bytes(entropy(4)) % 900
        words: set[str] = set()
        while len(words) < _WORD_COUNT:  # a word said twice sounds like a stammer
            drawn = tuple(WORDS[byte] for byte in entropy(_WORD_COUNT))
            words = set(drawn)
        return cls(str(number), drawn)

    @property
    def secret(self) -> bytes:
        return "-".join(self.words).encode()

    def __str__(self) -> str:
        return " ".join((self.number, *self.words))


@dataclass(frozen=True)
class Invite:
    code: Code
    addresses: tuple[Address, ...] = ()

    def link(self) -> str:
        places = ",".join(f"{host}:{port}" for host, port in self.addresses[:MAX_ADDRESSES])
        return f"{SCHEME}://join/{str(self.code).replace(' ', '-')}" + (places and f"?at={places}")


def parse_invite(text: str) -> Invite:
    """A code, or a link with any words around it. Raises InviteError."""
    if len(text) > MAX_INVITE:
        raise InviteError(tr("That is too long to be a code or a link."))
    text = _folded(text)
    if not (link := _LINK.search(text)):
        return Invite(_code(text))
    places = ",".join(parse_qs((link[2] or "").rstrip(".,:")).get("at", [])).split(",")
    # A link cut short by a chat program still has its code, which may be enough.
    addresses = dict.fromkeys(filter(None, map(_numeric_address, places)))
    return Invite(_code(unquote(link[1])), tuple(addresses)[:MAX_ADDRESSES])


def parse_address(text: str) -> Address:
    """An IPv4 address or a computer's name, with or without a port. Raises InviteError."""
    match = _ADDRESS.fullmatch("".join(_folded(text[:MAX_INVITE]).split()))
    if match:
        address = Address(match[1], int(match[2] or DEFAULT_PORT))
        named = re.search("[a-z]", address.host)
        if 0 < address.port < 2**16 and (named or is_one_computer(address.host)):
            return address
    raise InviteError(
        tr("An address looks like 192.168.1.20. Your friend's screen shows it, under the code.")
    )


def is_one_computer(host: str) -> bool:
    """Whether this is an IPv4 address in numbers, and not that of a whole group."""
    try:
        ip = IPv4Address(host)
    except ValueError:
        return False
    return not (ip.is_multicast or ip.is_unspecified or ip.is_reserved)


def _numeric_address(text: str) -> Address | None:
    try:
        address = parse_address(text)
    except InviteError:
        return None
    return address if is_one_computer(address.host) else None


def _folded(text: str) -> str:
    visible = (character for character in text if unicodedata.category(character) != "Cf")
    return unicodedata.normalize("NFKC", "".join(visible)).casefold()


def _code(text: str) -> Code:
    """A slip is caught here, so that it does not use up one of the host's few guesses."""
    numbers = list(re.finditer(r"[0-9](?:[\W_]*[0-9])*", text))
    number = re.sub("[^0-9]", "", numbers[-1][0]) if numbers else ""
    words: list[str] = []
    if len(number) == 3:
        for typed in re.findall(r"[^\W\d_]+", text[numbers[-1].end() :]):
            found = _WORD.findall(typed)
            words += found if "".join(found) == typed else [_nearest(typed)]
    if len(words) != _WORD_COUNT:
        raise InviteError(tr("A code is a number and three words, like “417 tiger lemon piano”."))
    return Code(number, tuple(words))


def _nearest(typed: str) -> str:
    close = get_close_matches(typed, WORDS, n=2, cutoff=0.8)
    if len(close) != 1:
        raise InviteError(
            tr("No code has the word “{word}”. Ask your friend to spell it.", word=typed[:20])
        )
    return close[0]
