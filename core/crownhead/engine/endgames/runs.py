"""Values on disk: runs of like places, Huffman-coded in small blocks that are read as they lie.

A token tells a run's value and its class of length, and a few plain bits after it give the exact
length. Each value has its own code for the token that follows it. A block is BLOCK bytes: three
bits for the value before its first run, then whole runs, lowest bit first.

The file's index has the length of each token's code, a check for each page of blocks, and the
place at which each block starts. So a file holds up to 2³¹ places.
"""

from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush
from pathlib import Path

import cython

from crownhead.engine.endgames.files import BLOCK, TableFile, write_table
from crownhead.engine.endgames.places import Material, Order
from crownhead.rules import Rules

if not cython.compiled:
    from crownhead.engine.endgames.mapped import words_of
    from crownhead.engine.endgames.places import Places
    from crownhead.engine.moves.bits import ALL, Memory, bit, ints, mix, shorts, words

UNKNOWN = _UNKNOWN = 7
"""In place of a value, which is from 0 to 4."""

_VALUES, _CLASSES = 5, 96
_TOKENS = _VALUES * _CLASSES
_LONGEST_CODE = 12
_BLOCK_WORDS = BLOCK // 8
_PAGE_WORDS = 512


class Runs:
    """One file of values. Any thread may read it. Raises TableError."""

    def __init__(self, path: Path, rules: Rules) -> None:
        self.file = TableFile(path)
        self.places = Places(rules, self.file.contents)
        self.damaged = False
        self.next: Runs | None = None
        """The file to try for a material that this one lacks."""
        self._memory: list[object] = []
        self._words = words_of(self.file.body)
        pages = len(self.file.body) // (8 * _PAGE_WORDS)
        self._checked = shorts(self._memory, pages)
        self._index = words_of(self.file.index)
        self._checks_at = _VALUES * _TOKENS // 8
        self._starts_at = self._checks_at + pages
        self._blocks = pages * _PAGE_WORDS // _BLOCK_WORDS
        # By the value before and the next bits: a code's length, its token's value, and its class.
        self._tokens = shorts(self._memory, _VALUES << _LONGEST_CODE)
        for before in range(_VALUES):
            sizes = bytes(self.file.index[before * _TOKENS : (before + 1) * _TOKENS])
            for token, code in _codes(sizes).items():
                self._enter(before, token, code, sizes[token])

    def _enter(self, before: int, token: int, code: int, size: int) -> None:
        entry = size | token // _CLASSES << 4 | token % _CLASSES << 7
        for rest in range(1 << _LONGEST_CODE - size):
            self._tokens[before << _LONGEST_CODE | rest << size | code] = entry

    def value(self, place: int) -> int:
        """UNKNOWN once the file has been found damaged."""
        block, size = 0, self._blocks
        while size > 1:
            half = size >> 1
            block += half if self._start(block + half) <= place else 0
            size -= half
        if not self._is_sound(block * _BLOCK_WORDS // _PAGE_WORDS):
            return _UNKNOWN
        ahead = place - self._start(block)
        value: int = self._words[block * _BLOCK_WORDS] & 7
        at = 64 * block * _BLOCK_WORDS + 3
        while ahead >= 0:
            bits = self._words[at >> 6] >> (at & 63)
            bits |= self._words[(at >> 6) + 1] << 63 - (at & 63) << 1
            entry = self._tokens[value << _LONGEST_CODE | bits & bit(_LONGEST_CODE) - 1]
            value, length = entry >> 4 & 7, entry >> 7
            at += entry & 15
            if length >= 32:
                plain = (length >> 1) - 12
                length = (2 | length & 1) << plain | bits >> (entry & 15) & bit(plain) - 1
                at += plain
            ahead -= length
        return value

    def _start(self, block: int) -> int:
        start: int = self._index[self._starts_at + (block >> 1)] >> 32 * (block & 1) & bit(32) - 1
        return start

    def _is_sound(self, page: int) -> bool:
        if not self._checked[page]:
            if _check(self._words, page) != self._index[self._checks_at + page]:
                self.damaged = True
            self._checked[page] = 1
        return not self.damaged


def write_runs(path: Path, contents: Mapping[Material, Order], runs: memoryview) -> None:
    """`runs` has a 64-bit word for each: its length times 8, plus its value."""
    memory: list[object] = []
    source, total = words_of(runs.cast("B")), len(runs)
    tally = ints(memory, _VALUES * _TOKENS)
    before = 0
    for number in range(total):
        tally[before * _TOKENS + _token(source[number])] += 1
        before = source[number] & 7

    sizes, codes = ints(memory, _VALUES * _TOKENS), words(memory, _VALUES * _TOKENS)
    index = bytearray()
    for before in range(_VALUES):
        found = _code_sizes([tally[before * _TOKENS + token] for token in range(_TOKENS)])
        index += found
        for token, code in _codes(found).items():
            sizes[before * _TOKENS + token], codes[before * _TOKENS + token] = found[token], code

    body = words(memory, total + 2 * _PAGE_WORDS)
    starts: list[int] = []
    before = at = end = place = 0
    for number in range(total):
        token, length = _token(source[number]), source[number] >> 3
        plain = (token % _CLASSES >> 1) - 12 if length >= 32 else 0
        token += before * _TOKENS
        if at + sizes[token] + plain > end:
            starts.append(place)
            body[end >> 6], at, end = before, end + 3, end + 64 * _BLOCK_WORDS
        bits = codes[token] | (length & bit(plain) - 1) << sizes[token]
        body[at >> 6] |= bits << (at & 63) & ALL
        body[(at >> 6) + 1] |= bits >> 63 - (at & 63) >> 1
        at += sizes[token] + plain
        before, place = source[number] & 7, place + length

    # At least one spare block follows the last, so that reading a word ahead is safe.
    pages = (end >> 6) // _PAGE_WORDS + 1
    for page in range(pages):
        index += int(_check(body, page)).to_bytes(8, "little")
    starts += [0xFFFFFFFF] * (pages * _PAGE_WORDS // _BLOCK_WORDS - len(starts))
    index += b"".join([start.to_bytes(4, "little") for start in starts])
    packed = memory[3][: 8 * _PAGE_WORDS * pages]  # type: ignore[index]
    write_table(path, contents, bytes(index), packed)


def _token(run: int) -> int:
    """Lengths below 32 are classes of their own; then there are two classes to each doubling."""
    length, doublings = run >> 3, 0
    if length >= 32:
        while length >= 4:
            length, doublings = length >> 1, doublings + 1
        length = 2 * (doublings + 12) + (length & 1)
    return (run & 7) * _CLASSES + length


def _check(body: "Memory", page: int) -> int:
    check = 1
    for at in range(page * _PAGE_WORDS, (page + 1) * _PAGE_WORDS):
        check = mix(check ^ body[at])
    return check


def _code_sizes(tally: Sequence[int]) -> bytes:
    """Huffman's lengths, with rare tokens counted as commoner until no code is too long."""
    least = 1
    while True:
        sizes = bytearray(len(tally))
        trees = [(max(times, least), [token]) for token, times in enumerate(tally) if times]
        trees += [(0, [])] * (len(trees) == 1)
        heapify(trees)
        while len(trees) > 1:
            one, two = heappop(trees), heappop(trees)
            heappush(trees, (one[0] + two[0], one[1] + two[1]))
            for token in one[1] + two[1]:
                sizes[token] += 1
        if max(sizes) <= _LONGEST_CODE:
            return bytes(sizes)
        least += least // 2 + 1


def _codes(sizes: bytes) -> dict[int, int]:
    """The canonical code of each token that has one, first bit lowest."""
    codes, code = {}, 0
    for size, token in sorted([(size, token) for token, size in enumerate(sizes) if size]):
        codes[token] = int(f"{code:0{_LONGEST_CODE}b}"[::-1], 2)
        code += 1 << _LONGEST_CODE - size
    return codes
