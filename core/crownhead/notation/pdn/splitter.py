"""Splits a stream of text into games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from crownhead.i18n import tr
from crownhead.notation.errors import PdnError
from crownhead.notation.pdn.limits import MAX_GAME_CHARACTERS
from crownhead.notation.pdn.scanner import Scanner, next_token
from crownhead.notation.pdn.syntax import Note, RawGame


class Splitter:
    """Iterates over the games in blocks of text whose lines end in `\\n`."""

    def __init__(self, blocks: Iterable[str]) -> None:
        self._blocks = iter(blocks)
        self._taken = self._done = 0

    @property
    def share_done(self) -> float:
        """How much of the text that was taken from the blocks has been split."""
        return self._done / self._taken if self._taken else 0.0

    def __iter__(self) -> Iterator[RawGame]:
        """Text between games becomes a comment on the game that it is nearest to."""
        held: RawGame | None = None
        titles: list[str] = []
        last_line = size = 0
        try:
            for part in self._parts():
                if part.is_game:
                    if held:
                        yield held
                    if titles:
                        part.main.notes.insert(0, Note(0, "comment", "\n".join(titles)))
                    held, titles, size = part, [], 0
                    last_line = part.line_number(len(part.text))
                    continue
                _check_size(size := size + len(part.text), part.first_line)
                remarks = _remarks(part)
                if held and not remarks:
                    held.add_second_result(part.terminator)
                if held and remarks and part.first_line <= last_line + 1:
                    held.add_afterword(remarks.pop(0))
                titles += remarks
        except PdnError:
            yield from filter(None, [held])
            raise
        if held:
            held.add_afterword("\n".join(titles))
            yield held

    def _parts(self) -> Iterator[RawGame]:
        text, at, line, more = "", 0, 1, True
        while True:
            # The longest game allowed always lies whole in the text at hand.
            while more and len(text) - at <= MAX_GAME_CHARACTERS:
                block = next(self._blocks, None)
                more = block is not None
                text, at = text[at:] + (block or ""), 0
                self._taken += len(block or "")
            kind, _, start, _ = next_token(text, at)
            if kind == "end" and not more:
                return
            line += text.count("\n", at, start)
            game = Scanner(text, start, line).scan()
            _check_size(len(game.text), line)
            line += game.text.count("\n")
            self._done += start + len(game.text) - at
            at = start + len(game.text)
            yield game


def _remarks(part: RawGame) -> list[str]:
    if part.main.moves or part.unclosed is not None or any(note.line for note in part.main.notes):
        return [part.text.strip("* \n")]
    return [paragraph for note in part.main.notes for paragraph in note.text.split("\n\n", 1)]


def _check_size(characters: int, line: int) -> None:
    if characters > MAX_GAME_CHARACTERS:
        raise PdnError(
            tr(
                "Line {line}: the text runs on past the limit of {limit:,} characters a game.",
                line=line,
                limit=MAX_GAME_CHARACTERS,
            )
        )
