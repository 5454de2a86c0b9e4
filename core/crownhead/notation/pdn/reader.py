"""Reads a file one game at a time."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from crownhead.game import Game
from crownhead.i18n import tr
from crownhead.notation.errors import PdnError
from crownhead.notation.pdn import tags as names
from crownhead.notation.pdn import tokens
from crownhead.notation.pdn.attempt import VariantAttempt, attempt
from crownhead.notation.pdn.decoding import Decoder, refuse_if_too_large
from crownhead.notation.pdn.entry import Entry
from crownhead.notation.pdn.gametype import (
    LOOKS_LIKE,
    UnsupportedError,
    declared_rules,
    declares_giveaway,
)
from crownhead.notation.pdn.inference import MARGIN, infer, usual_rules
from crownhead.notation.pdn.layouts import in_playing_order
from crownhead.notation.pdn.limits import MAX_GAME_CHARACTERS
from crownhead.notation.pdn.replay import Replay, Replayer, spelling_of
from crownhead.notation.pdn.splitter import Splitter
from crownhead.notation.pdn.syntax import RawGame
from crownhead.notation.pdn.web import without_escapes
from crownhead.rules import (
    AMERICAN,
    BRAZILIAN,
    INTERNATIONAL,
    Goal,
    HouseRules,
    Position,
    Rules,
    variant_title,
)

_SAMPLE_GAMES = 200
_STAND_INS = {41: BRAZILIAN}
_SIGN_OF_PDN = re.compile(
    rf"{tokens.TAG_START.pattern}|[0-9]\s?[^\w\s.,;]\s?\w|[a-h0-9]x|[a-h][1-8]"
)
_CHESS = re.compile(r"(?<![0-9])1\.\s*N?[a-h][34]\s+(?:\{[^{}]*\}\s*1\.+\s*)?N?[a-h][56]\s")


class Reader:
    """The games of a file or text. Iterating streams them, and may raise PdnError.

    `rules` and `encoding` overrule what the file says or suggests, but for Giveaway.
    Without `rules`, the `house` rules are added to each game's own variant.
    """

    def __init__(
        self,
        source: Path | BinaryIO | str,
        rules: Rules | None = None,
        encoding: str | None = None,
        replayer: Replayer | None = None,
        house: HouseRules | None = None,
    ) -> None:
        self._source = source
        self._given_rules, self._given_encoding = rules, encoding
        self._replayer = replayer
        self._house = None if house == HouseRules() else house
        self._size = 0
        self._decoder: Decoder | None = None
        self._splitter: Splitter | None = None
        self.rules = rules or AMERICAN
        """The rules for games that declare none, known once the first game is out."""

    @property
    def encoding(self) -> str:
        """The encoding, as far as the file has been read."""
        return self._decoder.encoding if self._decoder else "utf-8"

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        read = self._decoder.bytes_read / self._size if self._decoder and self._size else 1.0
        return min(read, 1.0) * self._splitter.share_done if self._splitter else 0.0

    @property
    def warnings(self) -> list[str]:
        """About the file as a whole, as far as it has been read."""
        return self._decoder.warnings if self._decoder else []

    @property
    def specimen(self) -> bytes:
        """A name from the file that is not Unicode, if it has one."""
        return self._decoder.specimen if self._decoder else b""

    def __iter__(self) -> Iterator[Entry]:
        self._splitter = Splitter(without_escapes(_checked_text(self._blocks())))
        games = (in_playing_order(_without_score(game), self._reach) for game in self._splitter)
        sample, refusal = _sample(games)
        if not sample:
            raise refusal or PdnError(tr("This is not a PDN file: there is no game in it."))
        self.rules = self._given_rules or self._infer(sample)
        for number, game in enumerate(chain(sample, games), 1):
            yield self._second_try(number, game) or self._entry(number, game)
        if refusal:
            raise refusal

    def _blocks(self) -> Iterator[str]:
        source = self._source
        if isinstance(source, str):
            yield source.encode(errors="replace").decode()
            return
        try:
            self._size = source.stat().st_size if isinstance(source, Path) else 0
            refuse_if_too_large(self._size)
            with source.open("rb") if isinstance(source, Path) else nullcontext(source) as file:
                self._decoder = Decoder(file, self._given_encoding)
                yield from self._decoder
        except OSError as error:
            cause = error.strerror or error
            raise PdnError(tr("The file cannot be read: {cause}.", cause=cause)) from error

    def _reach(self, game: RawGame) -> int:
        """How many of its moves replay, under the rules that suit it best."""
        furthest = 0
        for rules in [self._given_rules] if self._given_rules else usual_rules([game], self._house):
            furthest = max(furthest, self._attempt(game, rules).replay.stop)
            if furthest == len(game.main.moves):
                break
        return furthest

    def _infer(self, sample: list[RawGame]) -> Rules:
        declared: list[Rules] = []
        silent: list[RawGame] = []
        for game in sample:
            with suppress(UnsupportedError):
                if rules := self._declared(game):
                    declared.append(rules)
                elif game.main.moves or "FEN" in game.tags:
                    silent.append(game)
        # A game may be of the variant that its neighbours name, but only its own tags set its goal.
        goal = Goal.GIVE_AWAY if self._house and self._house.giveaway else Goal.TAKE_ALL
        preferred = [replace(rules, goal=goal) for rules in declared[:1]]
        return infer(silent, self._replayer, preferred, self._house)

    def _declared(self, game: RawGame) -> Rules | None:
        rules = declared_rules(game.tags)
        return self._house.apply(rules) if rules and self._house else rules

    def _second_try(self, number: int, game: RawGame) -> Entry | None:
        """A game that was saved with all its moves unread may be of a variant that is now known."""
        kept_as_text = game.unread or "FEN" in game.tags
        if game.main.moves or names.PROBLEM not in game.tags or not kept_as_text:
            return None
        text = tokens.UNREAD.sub(lambda _: game.unread, game.text)
        again, *others = list(Splitter([text])) or [game]
        if others or again is game:
            return None
        again.first_line = game.first_line
        again.tags.pop(names.PROBLEM, None)
        entry = self._entry(number, in_playing_order(_without_score(again), self._reach))
        return entry if entry.plies or not entry.problem else None

    def _entry(self, number: int, game: RawGame) -> Entry:
        if given := self._given_rules:
            if declares_giveaway(game.tags):
                given = replace(given, goal=Goal.GIVE_AWAY)
            return Entry(number, game, self._attempt(game, given), self._replayer)
        try:
            declared = self._declared(game)
        except UnsupportedError as error:
            mistagged = self._despite_unsupported_tag(game, error)
            if not mistagged:
                return _unplayable(number, game, error)
            return self._read_as(number, game, mistagged, None)
        expected = declared or self.rules
        result, house = self._attempt(game, expected), self._house
        if expected.giveaway:  # the moves may show another variant, but never the goal
            house = replace(house or HouseRules(), giveaway=True)
        if (declared or "FEN" not in game.tags) and _never_starts(game, result):
            result = self._whole_replay(game, 2, house) or result
        if not (result.fits and (result.complete or declared)):
            # Archives mix variants, and programs write the same GameType whatever the game.
            other = self._attempt(game, infer([game], self._replayer, [expected], house))
            gain = other.replay.stop - result.replay.stop
            if not game.main.moves:  # one square off the board is a slip; several are not
                pieces = other.start.black | other.start.white
                gain = (pieces >> len(expected.board.squares) + 1).bit_count() - 1
            believable = other.complete or (other.fits and not result.fits)
            if believable and gain >= (MARGIN if declared or result.fits else 1):
                result = other
        return self._read_as(number, game, result, expected)

    def _read_as(
        self, number: int, game: RawGame, result: VariantAttempt, expected: Rules | None
    ) -> Entry:
        rules = result.start.rules
        entry = Entry(number, game, result, self._replayer)
        if rules is not expected and rules != expected:
            text = tr("Its moves only fit the {name} rules.", name=variant_title(rules.variant))
            entry.warn(text)
        if result.spelling.turned and not result.fits:
            entry.warn(tr("Its squares are numbered from the other side of the board."))
        return entry

    def _despite_unsupported_tag(
        self, game: RawGame, error: UnsupportedError
    ) -> VariantAttempt | None:
        """The game under rules by which it replays, if it cannot be what its GameType says."""
        if error.game_type is None:
            return None
        plies = 2
        if error.game_type in LOOKS_LIKE:
            as_tagged = self._attempt(game, LOOKS_LIKE[error.game_type])
            if not _never_starts(game, as_tagged):
                plies = as_tagged.replay.stop + MARGIN
        if whole := self._whole_replay(game, plies, self._house):
            return whole
        part = self._attempt(game, infer([game], self._replayer, (), self._house))
        return part if part.fits and part.replay.stop >= plies + 2 * MARGIN else None

    def _whole_replay(
        self, game: RawGame, plies: int, house: HouseRules | None
    ) -> VariantAttempt | None:
        """Under the likeliest rules that play all its moves, if there are at least so many."""
        if len(game.main.moves) < plies:
            return None
        attempts = (self._attempt(game, rules) for rules in usual_rules([game], house))
        return next((found for found in attempts if found.complete and found.fits), None)

    def _attempt(self, game: RawGame, rules: Rules) -> VariantAttempt:
        return attempt(game, rules, self._replayer)


def read_file(
    file: str | os.PathLike[str] | BinaryIO,
    *,
    rules: Rules | None = None,
    house: HouseRules | None = None,
    encoding: str | None = None,
    replayer: Replayer | None = None,
) -> Reader:
    """`file` is a path, or a file that is open for reading bytes."""
    source = Path(file) if isinstance(file, str | os.PathLike) else file
    return Reader(source, rules, encoding, replayer, house)


def read_text(text: str, *, rules: Rules | None = None, replayer: Replayer | None = None) -> Reader:
    return Reader(text, rules, None, replayer)


def read_game(text: str, *, rules: Rules | None = None, replayer: Replayer | None = None) -> Game:
    """The first game in `text`. Raises PdnError if there is none."""
    return next(iter(read_text(text, rules=rules, replayer=replayer))).game


def _checked_text(blocks: Iterable[str]) -> Iterator[str]:
    """The text with plain line ends. Its start is enough to turn most other files away."""
    line_ends, checked = io.IncrementalNewlineDecoder(None, translate=True), False
    for block in blocks:
        if not checked and block.strip():
            checked = True
            if _CHESS.search(block, 0, 4000):
                raise PdnError(tr("This is a file of chess games, not of checkers games."))
            if len(block) > 100_000 and not _SIGN_OF_PDN.search(block):
                raise PdnError(tr("This is not a PDN file: there is no game in it."))
        yield line_ends.decode(block).replace("\x1e", "-")  # Word's hyphen that never breaks
    yield line_ends.decode("", final=True)


def _sample(games: Iterator[RawGame]) -> tuple[list[RawGame], PdnError | None]:
    """The first games, and the refusal that cut them short, which must wait its turn."""
    sample, size = [], 0
    try:
        for game in games:
            sample.append(game)
            size += len(game.text)
            if len(sample) == _SAMPLE_GAMES or size > MAX_GAME_CHARACTERS / 4:
                break
    except PdnError as refusal:
        return sample, refusal
    return sample, None


def _without_score(game: RawGame) -> RawGame:
    """Points such as 4-6 at the end of a game look like a move, but match its Result tag."""
    main = game.main
    if not game.terminator and main.moves and main.moves[-1] == game.tags.get("Result"):
        main.end = game.offset(main, len(main.moves) - 1)
        game.terminator = main.moves.pop()
        main.notes = [note._replace(after=min(note.after, len(main.moves))) for note in main.notes]
    return game


def _never_starts(game: RawGame, tried: VariantAttempt) -> bool:
    """Whether not even its start suits those rules. From a FEN, a first move may just be a slip."""
    return not tried.fits if "FEN" in game.tags else not tried.replay.stop


def _unplayable(number: int, game: RawGame, error: UnsupportedError) -> Entry:
    """The stand-in rules only have to agree on whose score comes first."""
    rules = _STAND_INS.get(error.game_type or 0, INTERNATIONAL)
    start = Position.start(rules)
    nothing = VariantAttempt(start, spelling_of(rules.board, False), Replay(start), False, False)
    return Entry(number, game, nothing, unsupported=error)
