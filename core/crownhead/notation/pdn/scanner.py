"""Sorts one game's tokens into tags, moves and notes."""

from __future__ import annotations

import re
from typing import Literal

from crownhead.i18n import mark, tr
from crownhead.notation.errors import PdnError
from crownhead.notation.pdn import tokens
from crownhead.notation.pdn.escapes import unescape_comment, unescape_tag
from crownhead.notation.pdn.limits import MAX_GAME_CHARACTERS, MAX_NESTING
from crownhead.notation.pdn.syntax import Line, Note, RawGame
from crownhead.notation.pdn.tags import add_tag, tag_name

_FORCED_MOVE = "7"
_STRAY_TEXT = mark("Text outside braces is kept as a comment.")
_NEXT_HEADER = re.compile(rf"\n[^\S\n]*+{tokens.TAG_START.pattern}")


def next_token(text: str, at: int) -> tuple[str, str, int, int]:
    """The kind, text, start and end of the next token."""
    match = tokens.TOKEN.match(text, at)
    assert match and match.lastgroup
    kind = match.lastgroup
    return kind, match[kind], match.start(kind), match.end()


class Scanner:
    """Reads one game, from `origin` to its result or to the tags of the next."""

    def __init__(self, text: str, origin: int, first_line: int) -> None:
        self.text = text
        self.origin = self.at = origin
        self.game = RawGame(first_line=first_line)
        self.line = self.game.main
        self.outer: list[Line] = []
        self.prose: int | None = None
        """Where the stray words that are being read began."""
        self.next_header = -1

    def scan(self) -> RawGame:
        game, previous = self.game, ""
        end = self.at
        while self.at - self.origin <= MAX_GAME_CHARACTERS:
            kind, text, start, end = next_token(self.text, self.at)
            if kind == "remark" and self._is_mid_sentence(start):
                kind, text, end = "word", text[0], start + 1
            kind = self._meaning(kind, text, start, previous)
            if kind == "word":
                self.prose = start if self.prose is None else self.prose
                self.line.words += any(map(str.isalpha, text))
            elif kind != "filler":
                self._end_prose()
            if kind == "end" or self._starts_next_game(kind, start):
                end = self.at
                break
            if kind in ("result", "star", "verdict"):
                game.terminator = tokens.plain(text).rstrip(".")
                break
            game.numbered |= previous == "number" and kind in ("run", "move", "packed")
            self.at, previous = end, kind
            self._take(kind, text, start)
            end = self.at
        game.main.end = self.at - self.origin
        game.text = self.text[self.origin : end]
        if self.outer:
            game.unclosed = (*self.outer, self.line)[1].start
        game.oddities = [oddity for oddity in game.oddities if oddity[0] < len(game.text)]
        return game

    def _meaning(self, kind: str, text: str, start: int, previous: str) -> str:
        """What a token is here, where that depends on its neighbours."""
        in_prose = self.prose is not None
        match kind:
            case "star" if previous == "move" and start == self.at and self._goes_on(start + 1):
                return "forced"
            case "result" | "star" if self.outer or tokens.GAME_GOES_ON.match(
                self.text, start + len(text)
            ):
                return "word"
            case "result" if in_prose and not (self.game.tags or self.line.moves):
                return "word"  # a score in a title
            case "verdict" if in_prose or self.outer or not self.line.moves:
                return "word"
            case "run" | "move" if in_prose and self._is_only_mentioned(text, start):
                return "word"
            case "packed" if in_prose or previous not in ("number", "packed", "comment", "mark"):
                return "word"
            case "packed" if previous != "number" and not self.line.moves:
                return "word"
            case "number" if in_prose and next_token(self.text, start + len(text))[0] != "move":
                return "word"
            case "close" if not self.outer:
                return "number" if previous == "number" else "word"
            case "word" if not in_prose and tokens.GARBLED_MOVE.fullmatch(text):
                return "garbled"
        return kind

    def _is_only_mentioned(self, text: str, start: int) -> bool:
        """A move with no number in the middle of a sentence: `resigns, as 9-13 loses`."""
        before = self.text[max(self.prose or 0, start - 200) : start].rpartition("\n")[2].split()
        after = tokens.WORD_ON_THIS_LINE.match(self.text, start + len(text))
        return (
            not self.outer
            and bool(self.line.moves)
            and not {".", "\n"} & set(text)
            and len(before) > 1
            and before[-1][-1].isalpha()
            and after is not None
            and after[0].islower()
        )

    def _is_mid_sentence(self, at: int) -> bool:
        """There a ; or % is punctuation, and must not swallow the rest of the line."""
        return (bool(self.outer) or self.prose is not None) and "\n" not in self.text[self.at : at]

    def _goes_on(self, at: int) -> bool:
        kind, text, _, _ = next_token(self.text, at)
        return bool(self.outer) or (
            kind in ("run", "move", "number", "comment", "open", "result")
            and not text.startswith("1.")
            and "\n\n" not in self.text[at : at + 3]
        )

    def _take(self, kind: str, text: str, start: int) -> None:
        offset = start - self.origin
        match kind:
            case "run":
                self._add_moves(offset, tokens.CLEAN_MOVE.findall(text))
                self.game.numbered |= "." in text
            case "tag":
                self._take_tag(start)
            case "comment":
                self._note("comment", unescape_comment(text[1:-1]))
            case "move":
                self._add_moves(offset, [tokens.plain(text).replace("--", "-")])
            case "packed":
                self._add_moves(offset, [f"{text[:2]}-{text[2:]}"])
            case "huff":
                square = text.removeprefix("{[%huff ").strip("x/]}")
                self._add_moves(offset, ["x" + square.lower() + "/"])
            case "setup" if not self.outer and not self.line.moves:
                self.game.tags["FEN"] = text.split('"')[1]
            case "garbled" | "setup":
                self._add_moves(offset, [text])
            case "mark":
                self._note("mark", text.strip("()"))
            case "nag" | "forced":
                self._note("nag", text[1:] or _FORCED_MOVE)
            case "remark":
                self._note("comment", text[1:].strip())
            case "aside":
                self._note("comment", text)
            case "unread":
                self.game.unread += unescape_comment(text.removeprefix("{[%unread]")[:-1])
            case "brace":
                self._take_odd_comment(start)
            case "open":
                self._open(offset)
            case "close":
                self._close(offset)

    def _add_moves(self, offset: int, moves: list[str]) -> None:
        self.line.runs.append((len(self.line.moves), offset))
        self.line.moves += moves

    def _note(self, kind: Literal["comment", "prose", "mark", "nag"], text: str) -> None:
        if text:
            self.line.notes.append(Note(len(self.line.moves), kind, text))

    def _end_prose(self) -> None:
        if self.prose is not None:
            self._note("prose", self.text[self.prose : self.at].strip())
            if not self.outer:
                self.game.oddities.append((self.prose - self.origin, _STRAY_TEXT))
            self.prose = None

    def _tag_at(self, start: int) -> re.Match[str]:
        match = tokens.TAG.match(self.text, start) or tokens.LOOSE_TAG.match(self.text, start)
        assert match
        return match

    def _starts_next_game(self, kind: str, start: int) -> bool:
        game = self.game
        if kind in ("run", "number"):  # games with neither tags nor results just begin at 1. again
            return (
                len(game.main.moves) > 1
                and not self.outer
                and self.text[start - 1] == "\n"
                and tokens.FIRST_MOVE_NUMBER.match(self.text, start) is not None
            )
        if kind != "tag" or self._is_late_result(start):
            return False
        if not game.tags:
            return start > self.origin
        if game.main.moves or self.outer or game.unclosed is not None:
            return True
        name = tag_name(self._tag_at(start)[1])
        if name not in game.tags:
            return False
        header_starts_over = name == next(iter(game.tags)) and "Result" in game.tags
        return name == "FEN" or header_starts_over or self.text.count("\n", self.at, start) > 1

    def _is_late_result(self, start: int) -> bool:
        """A Result tag that was added under the moves, and closes their paragraph."""
        if not self.game.main.moves or self.outer or "Result" in self.game.tags:
            return False
        tag = self._tag_at(start)
        closes = tokens.PARAGRAPH_END.match(self.text, tag.end())
        under_moves = not self.text.endswith("\n\n", 0, start)
        return tag_name(tag[1]) == "Result" and under_moves and closes is not None

    def _take_tag(self, start: int) -> None:
        match = self._tag_at(start)
        add_tag(self.game.tags, match[1], unescape_tag(match[2].replace("\n", " ")))
        self.at = match.end()
        self.line.start = self.at - self.origin

    def _take_odd_comment(self, start: int) -> None:
        """A comment with another brace in it, or with no end. It stops short of the next game."""
        if self.next_header < start:
            header = _NEXT_HEADER.search(self.text, start)
            self.next_header = header.start() if header else len(self.text)
        nested = tokens.NESTED_COMMENT.match(self.text, start, self.next_header)
        end = nested.end() if nested else self.text.find("}", start, self.next_header) + 1
        if end:
            self._note("comment", unescape_comment(self.text[start + 1 : end - 1]))
            self.game.oddities.append((start - self.origin, mark("This comment has a { in it.")))
        else:
            self.game.unclosed = start - self.origin
        self.at = end or self.next_header

    def _open(self, offset: int) -> None:
        if len(self.outer) >= MAX_NESTING:
            raise PdnError(
                tr(
                    "Line {line}: variations are nested past the limit of {limit} deep.",
                    line=self.game.first_line + self.text.count("\n", self.origin, self.at),
                    limit=MAX_NESTING,
                )
            )
        self.outer.append(self.line)
        self.line = Line(offset)

    def _close(self, offset: int) -> None:
        inner, self.line = self.line, self.outer.pop()
        inner.end = offset
        if inner.moves and not inner.words:
            self.line.notes.append(Note(len(self.line.moves), "variation", line=inner))
        else:  # older files put their remarks in round brackets
            remark = self.text[self.origin + inner.start + 1 : self.origin + offset]
            self._note("comment", remark.strip().removeprefix("{").removesuffix("}").strip())
