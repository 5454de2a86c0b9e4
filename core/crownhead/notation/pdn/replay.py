"""Plays written moves on a board. Where one fits several moves, what follows decides."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce
from typing import NamedTuple

from crownhead.i18n import tr
from crownhead.notation.moves import matching_moves
from crownhead.rules import Board, Duty, Move, Position, refusal, refusal_text

Route = tuple[int, ...]

Ply = tuple[Move, int, int, int]
"""A move, and the masks of Black, White and the kings after it."""

Replayer = Callable[[Position, Sequence[Route]], list[Ply]]
"""A faster way to play routes, such as `crownhead.engine.replay`.

It stops at the first route that does not fit exactly one legal move.
"""

_MOST_READINGS = 64
_SQUARE = re.compile(r"[a-j]?[0-9]{1,2}")
_FULL = re.compile(rf"{_SQUARE.pattern}(?:[-x:]{_SQUARE.pattern})+|(?:[a-j][1-8]){{2,}}")
_SHORT = re.compile(r"([a-j])[-x:]?([a-j][1-8].*)")
_HUFF = re.compile(rf"x({_SQUARE.pattern})/")


class Spelling(dict[str, Route]):
    """The squares that a written move names; none if they are not all there and on the board."""

    def __init__(self, board: Board, turned: bool) -> None:
        self.board = board
        self.turned = turned
        """The file sees the board from the other side."""

    def __missing__(self, text: str) -> Route:
        if len(self) > 50_000:
            self.clear()
        self[text] = self.squares(text) if _FULL.fullmatch(text) else ()
        return self[text]

    def squares(self, text: str) -> Route:
        route = tuple(self.board.square_named(name) or 0 for name in _SQUARE.findall(text))
        if not all(route):
            return ()
        return tuple(len(self.board.squares) + 1 - s for s in route) if self.turned else route

    def file(self, letter: str) -> int:
        file = ord(letter) - ord("a")
        return self.board.size - 1 - file if self.turned else file


spelling_of = cache(Spelling)


class AmbiguousPly(NamedTuple):
    """A written move that fits several, where the rest of the line does not tell them apart."""

    at: int
    chosen: Move


@dataclass(slots=True)
class Replay:
    end: Position
    plies: list[Ply] = field(default_factory=list)
    stop: int = 0
    """How many of the written moves were played."""
    joined: list[int] = field(default_factory=list)
    """The written moves that only carried on the one before: a further hop, or after a huff."""
    doubts: list[AmbiguousPly] = field(default_factory=list)

    def plies_after(self, written: int) -> int:
        """How many plies the first so many written moves make."""
        return written - bisect_left(self.joined, written)


class _Option(NamedTuple):
    move: Move
    width: int
    """How many written moves it takes up."""
    exact: bool = False
    """The text is its whole route, so the other options are a last resort."""


class _Fork(NamedTuple):
    at: int
    plies: int
    position: Position
    option: _Option
    last_resort: bool


def replay(
    start: Position, texts: Sequence[str], spelling: Spelling, replayer: Replayer | None = None
) -> Replay:
    """The reading of `texts` that gets furthest."""
    path = _Path(start, texts, spelling, None if start.rules.duty is Duty.HUFFING else replayer)
    best = path.run()
    doubtful: set[int] = set()
    for _ in range(_MOST_READINGS if len(texts) < 1000 else 2):
        while path.forks and path.forks[-1].last_resort and best.stop == len(texts):
            path.forks.pop()
        if not path.forks:
            break
        fork = path.forks.pop()
        other = path.run(fork)
        if other.stop > best.stop:
            best, doubtful = other, set()
        elif other.stop == best.stop and not fork.last_resort:
            pairs = enumerate(zip(best.plies, other.plies, strict=False))
            doubtful.add(next((n for n, (ours, theirs) in pairs if ours != theirs), fork.plies))
    doubtful.update(fork.plies for fork in path.forks if not fork.last_resort)
    if doubtful:
        firsts = sorted(set(range(best.stop)) - set(best.joined))
        best.doubts = [AmbiguousPly(firsts[n], best.plies[n][0]) for n in sorted(doubtful)]
    return best


class _Path:
    """One reading of a line, which can be wound back to a fork and taken another way."""

    def __init__(
        self, start: Position, texts: Sequence[str], spelling: Spelling, replayer: Replayer | None
    ) -> None:
        self.position = start
        self.texts = texts
        self.spelling = spelling
        self.replayer = replayer
        self.routes = list(map(spelling.__getitem__, texts))
        self.at = 0
        self.plies: list[Ply] = []
        self.joined: list[int] = []
        self.forks: list[_Fork] = []

    def run(self, fork: _Fork | None = None) -> Replay:
        if fork:
            self.at, self.position = fork.at, fork.position
            self.plies = self.plies[: fork.plies]
            self.joined = [index for index in self.joined if index < fork.at]
            self._play(fork.option)
        while self._run_fast() and (options := self._options()):
            first, *others = options
            self.forks += [
                _Fork(self.at, len(self.plies), self.position, other, first.exact)
                for other in reversed(others)
            ]
            self._play(first)
        return Replay(self.position, self.plies, self.at, self.joined)

    def _run_fast(self) -> bool:
        """Play what needs no thought, and say whether anything is left."""
        if self.replayer and self.at < len(self.routes) and self.routes[self.at]:
            before = self.position
            plies = self.replayer(before, self.routes[self.at : self.at + 400])
            if plies and self._carries_on(self.at + len(plies)):
                plies.pop()
            if plies:
                turn = before.turn.other if len(plies) % 2 else before.turn
                self.position = Position(before.rules, turn, *plies[-1][1:])
                if before.rules.longest_streak:  # which the masks do not tell
                    self.position = reduce(Position.after, (ply[0] for ply in plies), before)
                self.plies += plies
                self.at += len(plies)
        return self.at < len(self.routes)

    def _play(self, option: _Option) -> None:
        after = self.position = self.position.after(option.move)
        self.plies.append((option.move, after.black, after.white, after.kings))
        self.joined += range(self.at + 1, self.at + option.width)
        self.at += option.width

    def _carries_on(self, index: int) -> bool:
        """No reply can start where a move has just landed, so this must be its next hop."""
        routes = self.routes
        return index < len(routes) and routes[index][:1] == routes[index - 1][-1:] != ()

    def _options(self) -> list[_Option]:
        position, at, huff = self.position, self.at, None
        if _HUFF.fullmatch(self.texts[at]):
            huff = next(iter(self.spelling.squares(self.texts[at])), 0)
            at += 1
            if (last := Move((), huff=huff)) in position.legal_moves():
                return [_Option(last, 1)]
            if at == len(self.texts):
                return []
        if short := _SHORT.fullmatch(self.texts[at]):
            moves = _short_moves(position, short, self.spelling)
            return [_Option(move, at + 1 - self.at) for move in moves]
        routes = [self.routes[at]]
        while len(routes) < position.rules.board.most_pieces and self._carries_on(at + len(routes)):
            routes.append(routes[-1] + self.routes[at + len(routes)][1:])
        for hops, route in reversed(list(enumerate(routes, 1))):
            if route and (moves := matching_moves(position, route, huff)):
                width = at + hops - self.at
                return [_Option(move, width, len(move.route) == len(route)) for move in moves]
        return [_Option(move, at + 1 - self.at) for move in _by_captures(position, routes[0], huff)]


def _by_captures(position: Position, squares: Route, huff: int | None) -> list[Move]:
    """Engines write a jump as its start, its end, and then the pieces that it takes."""
    if len(squares) < 3:
        return []
    moves = matching_moves(position, squares[:2], huff)
    return [move for move in moves if sorted(move.captures) == sorted(squares[2:])]


def _short_moves(position: Position, short: re.Match[str], spelling: Spelling) -> list[Move]:
    """Russian shorthand gives only the file that a piece leaves: `cd4`."""
    board, file, rest = spelling.board, spelling.file(short[1]), spelling.squares(short[2])
    starts = {move.start for move in position.legal_moves() if move.route[-1:] == rest[-1:] != ()}
    return [
        move
        for start in sorted(starts)
        if board.coordinates(start)[0] == file
        for move in matching_moves(position, (start, *rest))
    ]


def why_not(position: Position, text: str, spelling: Spelling) -> str:
    """A sentence on why a written move cannot be played here."""
    if text.startswith("/"):
        return tr("A new position is set up in the middle of the game.")
    if route := spelling[text]:
        if not position.legal_moves():
            return tr("The game is already over.")
        return refusal_text(refusal(position, route))
    if _HUFF.fullmatch(text):
        return tr("That huff, with the move after it, is not legal here.")
    if _SHORT.fullmatch(text):
        return tr("No legal move fits it.")
    if _FULL.fullmatch(text):
        name = next(n for n in _SQUARE.findall(text) if not spelling.board.square_named(n))
        return tr("This board has no square {square}.", square=name)
    return tr("It is not a move.")
