"""A legal position, and the unchecked set-up from which one is made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from crownhead.i18n import tr
from crownhead.rules import movegen
from crownhead.rules.board import Color, Piece, mask_of, squares_in
from crownhead.rules.move import Move
from crownhead.rules.placement import Placement, Streak
from crownhead.rules.rules import Crowning, Duty, Rules
from crownhead.rules.variants import AMERICAN


class SetupError(ValueError):
    """A set-up that no game could reach; the message says why."""


class IllegalMoveError(ValueError):
    """A move that the rules do not allow here."""


@dataclass(frozen=True, slots=True)
class Position(Placement):
    """Pieces, whose turn it is, and the rules; and the moves that follow from them.

    Make one with `Position.start`, `Setup.position` or `parse_fen`: the constructor checks nothing.
    """

    @classmethod
    def start(cls, rules: Rules = AMERICAN) -> Position:
        def men(color: Color) -> int:
            return mask_of(rules.board.home(color)[: rules.board.men - rules.handicap(color)])

        return cls(rules, rules.first, men(Color.BLACK), men(Color.WHITE))

    def piece_at(self, square: int) -> Piece | None:
        for color in Color:
            if self.mask(color) >> square & 1:
                return Piece(color, self.is_king(square))
        return None

    def pieces(self) -> dict[int, Piece]:
        return {
            square: Piece(color, self.is_king(square))
            for color in Color
            for square in squares_in(self.mask(color))
        }

    def setup(self) -> Setup:
        return Setup(self.pieces(), self.turn, frozenset(squares_in(self.huffable)), self.streaks)

    def legal_moves(self) -> list[Move]:
        return movegen.legal_moves(self)

    def must_jump(self) -> frozenset[int]:
        """The pieces of which one has to jump; none where jumping is optional."""
        if self.rules.duty is not Duty.COMPULSORY:
            return frozenset()
        return frozenset(jump.start for jump in movegen.legal_jumps(self))

    def crowns(self, move: Move) -> bool:
        """Whether the move makes a man a king."""
        if not move.route or self.is_king(move.start):
            return False
        landings = move.route[1:] if self.rules.crowning is Crowning.IN_PASSING else (move.end,)
        return any(self.rules.board.is_crowning(square, self.turn) for square in landings)

    def play(self, move: Move) -> Position:
        """The position after `move`. Raises IllegalMoveError if it is not legal."""
        if move not in self.legal_moves():
            raise IllegalMoveError(tr("That move is not legal here."))
        return self.after(move)

    def after(self, move: Move) -> Position:
        """Like `play`, for a move that is known to be legal."""
        before = self if move.huff is None else self.huffed(move.huff)
        if not move.route:
            return replace(before, turn=self.turn.other, streaks=())
        start, end, captured = 1 << move.start, 1 << move.end, mask_of(move.captures)
        own = before.mask(self.turn) & ~start | end
        other = before.mask(self.turn.other) & ~captured
        kings = before.kings & ~start & ~captured
        if before.kings & start or before.crowns(move):
            kings |= end
        huffable = 0
        if self.rules.duty is Duty.HUFFING and not captured:
            huffable = mask_of(jump.start for jump in movegen.legal_jumps(before))
            if huffable & start:
                huffable ^= start | end
        black, white = (own, other) if self.turn is Color.BLACK else (other, own)
        after = Position(self.rules, self.turn.other, black, white, kings, huffable)
        return self._with_streaks(move, after) if self.rules.longest_streak and kings else after

    def _with_streaks(self, move: Move, after: Position) -> Position:
        """The other side's streak lasts while it has that king and a man."""
        rival = after.turn
        streaks = [
            streak
            for streak in self.streaks
            if after.mask(rival) >> streak.square & 1 and after.has_man(rival)
        ]
        if self.is_king(move.start) and not move.captures and self.has_man(self.turn):
            streaks.append(Streak(move.end, self.streak(move.start) + 1))
        return replace(after, streaks=tuple(sorted(streaks)))


@dataclass(frozen=True)
class Setup:
    """Pieces as someone placed them, not yet checked against any rules."""

    pieces: Mapping[int, Piece]
    turn: Color
    huffable: frozenset[int] = frozenset()
    streaks: tuple[Streak, ...] = ()

    def position(self, rules: Rules = AMERICAN) -> Position:
        """Raises SetupError if no game under `rules` could look like this."""
        board = rules.board
        if not self.pieces:
            raise SetupError(tr("There are no pieces on the board."))
        for square, piece in self.pieces.items():
            if square not in board.squares:
                raise SetupError(tr("This board has no square {square}.", square=square))
            if not piece.king and board.is_crowning(square, piece.color):
                raise SetupError(
                    tr(
                        "The man on {square} stands on the far row, so it would be a king.",
                        square=board.name(square),
                    )
                )
        black, white = (
            mask_of(square for square, piece in self.pieces.items() if piece.color is color)
            for color in (Color.BLACK, Color.WHITE)
        )
        if max(black.bit_count(), white.bit_count()) > (most := board.most_pieces):
            raise SetupError(tr("A side has at most {men} pieces on this board.", men=most))
        if self.huffable and rules.duty is not Duty.HUFFING:
            raise SetupError(tr("Pieces are marked for huffing, but these rules have no huffing."))
        if not self.huffable <= set(squares_in(white if self.turn is Color.BLACK else black)):
            raise SetupError(tr("Only pieces of the side that has just moved can be huffed."))
        kings = mask_of(square for square, piece in self.pieces.items() if piece.king)
        streaks = tuple(sorted(self.streaks))
        position = Position(rules, self.turn, black, white, kings, mask_of(self.huffable), streaks)
        _check_streaks(position)
        return position


def _check_streaks(position: Position) -> None:
    if position.streaks and not position.rules.longest_streak:
        raise SetupError(
            tr("A king's moves in a row are given, but these rules do not count them.")
        )
    sides = list(Color)
    for square, moves in position.streaks:
        piece, most = position.piece_at(square), position.rules.longest_streak
        counted = piece and piece.king and piece.color in sides and position.has_man(piece.color)
        if not (piece and counted and 0 < moves <= most):
            raise SetupError(
                tr(
                    "Moves in a row count up to {most}, for one king of a side that has a man.",
                    most=most,
                )
            )
        sides.remove(piece.color)
