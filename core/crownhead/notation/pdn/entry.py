"""One game of a file, as it was understood."""

from __future__ import annotations

from functools import cached_property

from crownhead.game import Game
from crownhead.i18n import tr
from crownhead.notation.moves import route_text
from crownhead.notation.pdn import tags as names
from crownhead.notation.pdn.attempt import VariantAttempt
from crownhead.notation.pdn.gametype import UnsupportedError
from crownhead.notation.pdn.limits import MAX_WARNINGS
from crownhead.notation.pdn.positions import looks_like_position
from crownhead.notation.pdn.replay import Ply, Replay, Replayer, why_not
from crownhead.notation.pdn.results import (
    OddResultError,
    parse_result,
    result_code,
    with_reason,
)
from crownhead.notation.pdn.syntax import RawGame, RawLine
from crownhead.notation.pdn.tree import TreeBuilder
from crownhead.rules import Color, History, Outcome, Position, Termination, squares_in

_OF_THE_START = ("FEN", "SetUp", names.HUFFABLE, names.STREAKS)
_OF_THE_RULES = ("GameType", names.RULES)


class Entry:
    """A game's facts, which come cheaply, and its whole tree, which is built when asked for."""

    def __init__(
        self,
        number: int,
        raw: RawGame,
        attempt: VariantAttempt,
        replayer: Replayer | None = None,
        unsupported: UnsupportedError | None = None,
    ) -> None:
        self._raw, self._attempt, self._replayer = raw, attempt, replayer
        rules = attempt.start.rules
        swap = attempt.spelling.turned and rules.first is Color.BLACK

        self.number = number
        """Counted from 1."""
        self.line = raw.first_line
        self.text = raw.text
        """The game as the file has it."""
        self.variant = unsupported.variant if unsupported else rules.variant
        self.tags = names.with_standard_names(raw.tags, rules.first, swap)
        """Without those that `start`, `outcome` and `problem` stand for."""
        self.start: Position = attempt.start
        self.plies: list[Ply] = attempt.replay.plies
        """The main line, as far as it could be played."""
        self.problem = self.tags.pop(names.PROBLEM, "")
        """Why the game could not be read to its end; empty if it could."""
        self.unread = raw.unread
        self.warnings: list[str] = []

        if raw.past_limit and not raw.text:
            self._keep_unplayed(raw.past_limit)
        elif unsupported:
            self._keep_unplayed(str(unsupported))
            number_text = str(unsupported.game_type or "")
            if not self.tags.get("GameType", "").startswith(number_text):
                self.tags["GameType"] = number_text
        elif attempt.fen_error:
            self._keep_unplayed(attempt.fen_error)
        else:
            self._check_moves()
        if not unsupported:
            for name in _OF_THE_RULES + (() if attempt.fen_error else _OF_THE_START):
                self.tags.pop(name, None)
        self.outcome = self._outcome(swap)
        if any(note.line for note in raw.main.notes):
            _ = self.game  # playing the variations is what finds their faults

    @property
    def plain(self) -> bool:
        """Whether the tags, start, main line and outcome are all that there is."""
        return not (self._raw.main.notes or self.problem or self.unread)

    @cached_property
    def game(self) -> Game:
        game = Game(self.start, self.tags)
        builder = TreeBuilder(self._raw, self._attempt.spelling, self._replayer, self._report)
        builder.build(game.root, self._attempt.replay)
        game.outcome, game.problem, game.unread = self.outcome, self.problem, self.unread
        return game

    def warn(self, text: str, offset: int = 0) -> None:
        if len(self.warnings) < MAX_WARNINGS:
            self.warnings.append(self._placed(text, offset))
        elif len(self.warnings) == MAX_WARNINGS:
            self.warnings.append(tr("Game {game} has more warnings.", game=self.number))

    def _placed(self, text: str, offset: int) -> str:
        line = self._raw.line_number(offset)
        return tr("Game {game}, line {line}: {text}", game=self.number, line=line, text=text)

    def _fail(self, cause: str, at: int, unread_from: int | None) -> None:
        self.problem = self._placed(cause, at)
        if unread_from is not None:
            rest = self.text[unread_from : self._raw.main.end].strip()
            self.unread = rest if "{[%unread]" in rest else f"{rest} {self.unread}".strip()

    def _keep_unplayed(self, cause: str) -> None:
        raw = self._raw
        self._fail(cause, 0, min((at for _, at in raw.main.runs), default=raw.unclosed))

    def _check_moves(self) -> None:
        raw, main = self._raw, self._attempt.replay
        if not self._attempt.complete:
            offset, written = raw.offset(raw.main, main.stop), raw.main.moves[main.stop]
            cause = tr(
                "Move {number} {move} cannot be played. {cause}",
                number=self._move_number(len(main.plies)),
                move=written[:40],
                cause=why_not(main.end, written, self._attempt.spelling),
            )
            later = (at for first, at in raw.main.runs if first > main.stop)
            self._fail(cause, offset, min([offset, *later]))  # a later column starts further up
        elif raw.unclosed is not None:
            cause = tr("The {bracket} is never closed.", bracket=self.text[raw.unclosed])
            self._fail(raw.past_limit or cause, raw.unclosed, raw.unclosed)
        if self._attempt.fen_warning:
            self.warn(self._attempt.fen_warning)
        is_bare = raw.main.notes and "FEN" not in raw.tags and "GameType" not in raw.tags
        if is_bare and looks_like_position(raw.heading("comment")):
            self.warn(tr("A comment seems to list a position, but the usual start is used."))
        for offset, oddity in raw.oddities[: MAX_WARNINGS + 1]:
            self.warn(tr(oddity), offset)
        self._report_doubts(raw.main, main)

    def _move_number(self, ply: int) -> str:
        ply += self.start.turn is Color.BLACK and self.start.rules.first is Color.WHITE
        return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"

    def _report(self, line: RawLine, played: Replay) -> None:
        if len(self.warnings) > MAX_WARNINGS:
            return
        self._report_doubts(line, played)
        if played.stop < len(line.moves):
            written = line.moves[played.stop]
            text = tr(
                "A variation is kept as a comment from {move} on. {cause}",
                move=written[:40],
                cause=why_not(played.end, written, self._attempt.spelling),
            )
            self.warn(text, self._raw.offset(line, played.stop))

    def _report_doubts(self, line: RawLine, played: Replay) -> None:
        for at, chosen in played.doubts[: MAX_WARNINGS + 1]:
            text = tr(
                "{move} fits more than one move, and what follows does not settle it. "
                "It is read as {route}.",
                move=line.moves[at],
                route=route_text(self.start.rules, chosen),
            )
            self.warn(text, self._raw.offset(line, at))

    def _outcome(self, swap_colors: bool) -> Outcome | None:
        """What the file says, unless it says nothing or names the loser on the board."""
        rules, end = self.start.rules, len(self.text)
        results: list[Outcome] = []
        for text in dict.fromkeys((self.tags.pop("Result", ""), self._raw.terminator)):
            try:
                results += filter(None, [parse_result(text, rules.first, swap_colors)])
            except OddResultError:
                self.tags.setdefault(names.SCORE, text)
                self.warn(tr("The result “{text}” is kept as the Score tag.", text=text[:40]), end)
        outcome = with_reason(results[0], self.tags) if results else None
        said_why = self.tags.pop(names.ENDING, None)
        if outcome and results[0] != results[-1]:
            text = tr(
                "The moves end with {last}, but the Result tag says {result}, which is used.",
                last=self._raw.terminator,
                result=result_code(rules, outcome),
            )
            self.warn(text, end)
        if (
            self.problem
            or said_why
            or (outcome and outcome.termination is not Termination.RECORDED)
        ):
            return outcome
        final = self._attempt.replay.end
        if outcome and final.mask(final.turn.other) and _has_a_step(final):
            return outcome  # spares most games the search for a legal move
        won = History(final).outcome()  # with no past, as real games play on past a count
        if won and outcome and not won.winner:
            return outcome
        if won and outcome and not outcome.winner:
            self.warn(tr("The result does not match the last position."), end)
            return outcome
        if won and outcome and won.winner is not outcome.winner:
            text = tr(
                "The result {given} names the side that has lost on the board, so it is read as "
                "{result}. The file may give its other results the wrong way round too.",
                given=self.tags.setdefault(names.SCORE, result_code(rules, outcome)),
                result=result_code(rules, won),
            )
            self.warn(text, end)
        return won or outcome


def _has_a_step(position: Position) -> bool:
    """Whether a piece of the side to move has an empty square ahead of it."""
    board, taken = position.rules.board, position.black | position.white
    for square in squares_in(position.mask(position.turn)):
        for (_, ahead), ray in board.rays(square).items():
            if ray and ahead == position.turn.forward and not taken >> ray[0] & 1:
                return True
    return False
