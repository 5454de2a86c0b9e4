"""The plain statement of which moves are legal. The engine has the fast one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from crownhead.rules.board import Direction, mask_of, squares_in
from crownhead.rules.move import Move
from crownhead.rules.placement import Placement
from crownhead.rules.rules import MAN_WORTH, Crowning, Duty, Priority


def legal_moves(position: Placement) -> list[Move]:
    moves = _without_huffing(position)
    for square in squares_in(position.huffable):
        rest = position.huffed(square)
        if rest.mask(position.turn.other):
            moves += [move._replace(huff=square) for move in _without_huffing(rest)]
        else:
            moves.append(Move((), huff=square))
    return moves


def _without_huffing(position: Placement) -> list[Move]:
    moves = legal_jumps(position)
    if not moves or position.rules.duty is not Duty.COMPULSORY:
        moves += steps(position)
    return moves


def steps(position: Placement) -> Iterator[Move]:
    """Moves that capture nothing, whether or not a jump forbids them."""
    rules, occupied = position.rules, position.black | position.white
    ahead = [way for way in rules.board.steps if not position.turn.retreats(way)]
    for start in squares_in(position.mask(position.turn)):
        king, rays = position.is_king(start), rules.board.rays(start)
        if not (king and position.must_rest(start)):
            for ray in map(rays.__getitem__, rules.board.steps if king else ahead):
                for end in _free(ray if king and rules.flying_kings else ray[:1], occupied):
                    yield Move((start, end))


def legal_jumps(position: Placement) -> list[Move]:
    """The jumps that no other jump outranks."""
    jumps = all_jumps(position)
    for priority in position.rules.priority if jumps else ():
        best = max(rank(position, jump, priority) for jump in jumps)
        jumps = [jump for jump in jumps if rank(position, jump, priority) == best]
    return jumps


def rank(position: Placement, jump: Move, priority: Priority) -> tuple[int, ...]:
    """How well a jump does by one test; higher is better."""
    match priority:
        case Priority.MOST_PIECES:
            return (len(jump.captures),)
        case Priority.MOST_WORTH:
            kings = sum(map(position.is_king, jump.captures))
            return (MAN_WORTH * (len(jump.captures) - kings) + position.rules.king_worth * kings,)
        case Priority.WITH_KING:
            return (position.is_king(jump.start),)
        case Priority.MOST_KINGS:
            return (sum(map(position.is_king, jump.captures)),)
        case Priority.EARLIEST_KING:
            return tuple(map(position.is_king, jump.captures))


def all_jumps(position: Placement) -> list[Move]:
    """Every finished jump, before priorities are weighed."""
    return list(_all_jumps(position))


@lru_cache(maxsize=16)  # flying kings can have thousands, and a screen asks again and again
def _all_jumps(position: Placement) -> list[Move]:
    return [
        jump
        for start in squares_in(position.mask(position.turn))
        for jump in _jump_on(position, Move((start,)), position.is_king(start))
    ]


def _jump_on(
    position: Placement, so_far: Move, king: bool, barred: tuple[Direction, ...] = ()
) -> Iterator[Move]:
    """The finished jumps that take at least one more piece than `so_far`."""
    rules, color = position.rules, position.turn
    occupied = (position.black | position.white) ^ 1 << so_far.start
    if rules.lifts_at_once:
        occupied ^= mask_of(so_far.captures)
    prey = position.mask(color.other)
    if not king and not rules.men_capture_kings:
        prey &= ~position.kings
    flies = king and rules.flying_kings
    any_way = king or rules.men_capture_backward

    for direction, ray in rules.board.rays(so_far.end).items():
        if len(ray) < 2 or direction in barred or (not any_way and color.retreats(direction)):
            continue
        reach = len(_free(ray[:-1], occupied)) if flies else 0
        victim, behind = ray[reach], ray[reach + 1 :]
        if not prey >> victim & 1 or victim in so_far.captures:
            continue
        hops = [
            Move((*so_far.route, landing), (*so_far.captures, victim))
            for landing in _free(
                behind if flies and not rules.lands_behind else behind[:1], occupied
            )
        ]
        back = () if rules.turns_back else ((-direction[0], -direction[1]),)
        longer: list[Move] = []
        for hop in hops:
            crowned = not king and rules.board.is_crowning(hop.end, color)
            if crowned and rules.crowning is Crowning.ENDS_MOVE:
                continue
            as_king = king or (crowned and rules.crowning is Crowning.IN_PASSING)
            # Going straight on is one route, counted from the first landing only.
            longer += _jump_on(
                position, hop, as_king, back if hop is hops[0] else (*back, direction)
            )
        yield from longer + hops if rules.stops_early else longer or hops


def _free(ray: tuple[int, ...], occupied: int) -> list[int]:
    return list(takewhile(lambda square: not occupied >> square & 1, ray))
