"""Small games that teach by doing, for someone who cannot read yet."""

import tomllib
from collections import deque
from dataclasses import dataclass
from enum import Enum
from functools import cache

import msgspec

from crownhead.notation import parse_fen
from crownhead.rules import History, Move, Position, parse_rules, squares_in
from crownhead.rules.prepared import variant_folder

PASS = Move(())
_MOST_POSITIONS = 1500


class Aim(Enum):
    STAR = "star"
    """Reach the star. The other side stands still."""
    TAKE = "take"
    """Take them all. The other side stands still."""
    RACE = "race"
    """Be the first to have a king."""
    HUNT = "hunt"
    """Three against one."""


@dataclass(frozen=True)
class MiniGame:
    """The learner moves first. The other side always answers a position in the same way."""

    key: str
    aim: Aim
    position: Position
    star: int = 0
    arrow: bool = False
    """Whether the way is shown from the start."""

    @property
    def stars(self) -> tuple[int, ...]:
        board, learner = self.position.rules.board, self.position.turn
        if self.aim is Aim.RACE:
            return tuple(square for square in board.squares if board.is_crowning(square, learner))
        return (self.star,) if self.star else ()

    def is_won(self, position: Position) -> bool:
        """After a move by the learner."""
        if self.stars:
            return any(position.mask(self.position.turn) >> square & 1 for square in self.stars)
        if self.aim is Aim.HUNT:
            return not position.legal_moves()
        return not position.count(position.turn)

    def reply(self, position: Position) -> Move:
        moves = position.legal_moves()
        if self.aim in (Aim.STAR, Aim.TAKE) or not moves:
            return PASS
        board = position.rules.board
        if self.aim is Aim.RACE:
            return max(moves, key=lambda move: board.row(move.end, position.turn))
        # The lone piece comes to meet the three, so that no hunt drags on.
        rows = [
            board.row(at, position.turn) for at in squares_in(position.mask(position.turn.other))
        ]
        return min(
            moves,
            key=lambda move: sum(abs(board.row(move.end, position.turn) - row) for row in rows),
        )

    def is_lost(self, position: Position) -> bool:
        """At the learner's turn: whether no way to win is left."""
        if self.aim is Aim.HUNT:  # which has too many ways to try them all
            return position.count(position.turn) < 2 or History(position).outcome() is not None
        return self.way(position) is None

    def advice(self, position: Position) -> Move:
        """The first move of the way; where that is too long to find, one that loses nothing."""
        if way := self.way(position):
            return way[0]
        return min(
            position.legal_moves(), key=lambda move: self.reply(position.after(move)).captures
        )

    def way(self, position: Position) -> list[Move] | None:
        """The learner's moves of the shortest win, if one is found."""
        waiting: deque[tuple[Position, list[Move]]] = deque([(position, [])])
        seen = {position}
        while waiting and len(seen) < _MOST_POSITIONS:
            position, way = waiting.popleft()
            crowned = position.kings.bit_count() > self.position.kings.bit_count()
            if crowned and self.aim is not Aim.HUNT:  # the race is lost, or the goal passed by
                continue
            for move in position.legal_moves():
                after = position.after(move)
                if self.is_won(after):
                    return [*way, move]
                if (answered := after.after(self.reply(after))) not in seen:
                    seen.add(answered)
                    waiting.append((answered, [*way, move]))
        return None


class _Listed(msgspec.Struct):
    key: str
    aim: Aim
    fen: str
    star: int = 0
    arrow: bool = False


@cache
def load_minigames(variant: str = "american") -> tuple[MiniGame, ...]:
    """In the order of teaching."""
    text = (variant_folder(variant) / "minigames.toml").read_text(encoding="utf-8")
    return tuple(
        MiniGame(
            game.key, game.aim, parse_fen(game.fen, parse_rules(variant)), game.star, game.arrow
        )
        for game in msgspec.convert(tomllib.loads(text)["games"], list[_Listed])
    )
