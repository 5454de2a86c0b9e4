"""What can be seen on the board without a search: attacked pieces and forced jumps."""

from dataclasses import replace
from typing import NamedTuple

from crownhead.rules import Duty, Move, Position


class Landing(NamedTuple):
    """A move after which the opponent has to jump, and has to end on one square."""

    offer: Move
    jump: Move

    @property
    def square(self) -> int:
        return self.jump.end


def passed(position: Position) -> Position:
    """The position as if the player to move could pass."""
    return replace(position, turn=position.turn.other, huffable=0)


def jumps(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if move.captures]


def threats(position: Position) -> list[Move]:
    """The jumps that the opponent could make if it were their turn."""
    return jumps(passed(position))


def under_attack(position: Position) -> frozenset[int]:
    """The pieces of the player to move that those jumps would take."""
    return frozenset(square for jump in threats(position) for square in jump.captures)


def forced_landings(position: Position) -> list[Landing]:
    """Where the player to move can make the opponent land. Nowhere, if jumping is a choice."""
    if position.rules.duty is not Duty.COMPULSORY:
        return []
    landings = []
    for offer in position.legal_moves():
        replies = jumps(position.after(offer))
        if len({reply.end for reply in replies}) == 1:
            landings.append(Landing(offer, replies[0]))
    return landings


def is_zugzwang(position: Position) -> bool:
    """Whether nothing is under attack now, but something would be after any move."""
    moves = position.legal_moves()
    return not threats(position) and all(jumps(position.after(move)) for move in moves)


def has_safe_move(position: Position, square: int) -> bool:
    """Whether that piece, of the player to move, can go anywhere without being jumped at once."""
    return any(
        all(move.end not in reply.captures for reply in jumps(position.after(move)))
        for move in position.legal_moves()
        if move.route and move.start == square
    )
