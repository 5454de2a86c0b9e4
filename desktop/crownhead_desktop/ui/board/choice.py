"""A move part-way through being entered. Clicks, drops and keys all come here as squares."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from crownhead.rules import Board, Move, Position, Rules


class Refused(NamedTuple):
    squares: tuple[int, ...]
    huff: int | None


@dataclass(frozen=True)
class Choice:
    position: Position
    offered: tuple[Move, ...] = ()
    huff: int | None = None
    path: tuple[int, ...] = ()
    """The selected piece's square, and every square to which it has hopped since."""
    routes: tuple[Move, ...] = ()
    """Moves with different outcomes between which the player is being asked to choose."""

    @property
    def board(self) -> Board:
        return self.position.rules.board

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def begun(self) -> bool:
        return bool(self.path) or self.huff is not None

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The offered moves that go on from what has been entered."""
        return tuple(move for move in self._fitting() if len(move.route) > len(self.path))

    @property
    def stop(self) -> Move | None:
        """The jump that ends where the piece now stands, if it may stop early."""
        return next((move for move in self._fitting() if len(move.route) == len(self.path)), None)

    @property
    def starts(self) -> frozenset[int]:
        return frozenset(m.start for m in self.offered if m.huff == self.huff and m.route)

    @property
    def huffable(self) -> frozenset[int]:
        return frozenset(move.huff for move in self.offered if move.huff is not None)

    @property
    def jumped(self) -> tuple[int, ...]:
        """The pieces that the hops so far have passed over."""
        return self.moves[0].captures[: len(self.path) - 1] if self.path else ()

    @cached_property
    def hops(self) -> frozenset[int]:
        """Where the selected piece may land next."""
        if not self.path:
            return frozenset()
        return frozenset(square for move in self.moves for square in self._ahead(move)[0])

    @cached_property
    def targets(self) -> frozenset[int]:
        """The next landings and the last squares, but for the one where the piece stands."""
        if not self.path:
            return frozenset()
        ends = () if self.routes else (move.end for move in self.moves)
        return self.hops.union(ends) - {self.path[-1]}

    def cleared(self) -> Choice:
        return Choice(self.position, self.offered)

    def put_back(self) -> Choice:
        """Without the selection, but still with the huff."""
        return replace(self, path=(), routes=())

    def outcomes(self, moves: Iterable[Move]) -> list[Move]:
        """One of the moves for each different position that they lead to."""
        by_result: dict[Position, Move] = {}
        for move in moves:
            by_result.setdefault(self.position.after(move), move)
        return list(by_result.values())

    def click(self, square: int) -> Choice | Move | Refused:
        """Select a piece, huff one, or send the selected piece to a square."""
        if self.path and square == self.path[-1]:
            return self.stop or self
        if self.path and not isinstance(sent := self.send(square), Refused):
            return sent
        if len(self.path) > 1 and square == self.path[0]:
            return self.put_back()
        if square in self.starts:
            return replace(self, path=(square,), routes=())
        if square == self.huff:
            return self.cleared()
        if square in self.huffable and len(self.path) < 2:
            last_piece = Move((), huff=square)
            if last_piece in self.offered:
                return last_piece
            return replace(self.cleared(), huff=square)
        piece = self.position.piece_at(square)
        if self.path and not (piece and piece.color is self.position.turn):
            return Refused((*self.path, square), self.huff)
        if len(self.path) > 1:
            return Refused(self.path, self.huff)
        return Refused((square,), self.huff) if piece else self

    def send(self, square: int) -> Choice | Move | Refused:
        """Send the selected piece to a square: its next landing, a later one, or its last."""
        if square == self.path[-1]:
            return self
        hopping = [move for move in self.moves if square in self._ahead(move)[0]]
        if self.routes:
            return self._answer(square, hopping)
        ending = [move for move in self.moves if move.end == square]
        if ending and len(self.outcomes(hopping + ending)) == 1:
            return next((move for move in hopping if move in ending), ending[0])
        if any(len(self._ahead(move)) > 1 for move in hopping):
            return replace(self, path=(*self.path, square))
        if ending:
            return self._ask(ending)
        return self._skip_to(square)

    def spell(self, squares: Sequence[int]) -> Choice | Move | Refused:
        """Enter a written move: its start, any of its landings, and its end."""
        refused, fresh = Refused(tuple(squares), self.huff), self.put_back()
        if squares[0] not in self.starts:
            return refused
        picked = replace(fresh, path=(squares[0],))
        if len(squares) == 1:
            return picked
        for move in picked.moves:
            if len(move.route) == len(squares) and move.begins_with(squares, self.rules):
                return move
        fitting = [
            move
            for move in picked.moves
            if move.end == squares[-1] and self.passes(move, squares[1:-1])
        ]
        if fitting:
            return picked._ask(fitting)
        begun = replace(fresh, path=tuple(squares))
        return begun if begun.moves else refused

    def passes(self, move: Move, squares: Iterable[int]) -> bool:
        """Whether the move lands on these squares, in this order, on the way to its end."""
        stops = iter(move.stops(self.rules)[1:-1])
        return all(any(square in stop for stop in stops) for square in squares)

    def _fitting(self) -> Iterator[Move]:
        for move in self.routes or self.offered:
            if move.huff == self.huff and move.route and move.begins_with(self.path, self.rules):
                yield move

    def _ahead(self, move: Move) -> tuple[tuple[int, ...], ...]:
        return move.stops(self.rules)[len(self.path) :]

    def _ask(self, moves: Sequence[Move]) -> Choice | Move:
        """The move if there is one outcome; otherwise on to where the routes part."""
        if len(self.outcomes(moves)) == 1:
            return moves[0]
        path = self.path
        for landings in zip(*(move.route[len(path) : -1] for move in moves), strict=False):
            if len(set(landings)) > 1:
                break
            path += landings[:1]
        return replace(self, path=path, routes=tuple(moves))

    def _answer(self, square: int, hopping: list[Move]) -> Choice | Move | Refused:
        """A route is named by its next landing, or by any landing or victim that sets it apart."""
        if whole := [move for move in hopping if len(self._ahead(move)) == 1]:
            may_go_on = len(whole) < len(hopping)
            return replace(self, path=(*self.path, square), routes=()) if may_go_on else whole[0]
        if hopping:
            return replace(self, path=(*self.path, square))._ask(hopping)
        touching = [
            move
            for move in self.moves
            if square in move.captures or any(square in stop for stop in self._ahead(move))
        ]
        return self._ask(touching) if touching else Refused((*self.path, square), self.huff)

    def _skip_to(self, square: int) -> Choice | Move | Refused:
        """Several hops at once, to a landing in the middle of a jump."""
        ways = {
            move: move.route[len(self.path) : len(self.path) + index]
            for move in self.moves
            for index, stop in reversed(list(enumerate(self._ahead(move))))
            if square in stop
        }
        if not ways:
            return Refused((*self.path, square), self.huff)
        if len(set(ways.values())) > 1:
            return self._ask(list(ways))
        return replace(self, path=(*self.path, *next(iter(ways.values())), square))
