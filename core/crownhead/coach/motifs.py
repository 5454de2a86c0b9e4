"""Reads a line of best play and names what happens in it. Nothing here searches."""

from collections.abc import Sequence
from itertools import accumulate

from crownhead.coach.findings import Finding, Motif, Step, taken_by, walk
from crownhead.coach.sight import has_safe_move, is_zugzwang, threats, under_attack
from crownhead.rules import Color, Move, Position

REACH = 10
"""The most plies in which a point must be made, if a person is to follow it."""
PROOF = 6
"""How many plies more the gain has to last."""
LULL = 3
"""Plies without a capture that end an exchange. Two may only be an attack and a vain reply."""

_MAN, _KING, _FLYING_KING = 10, 13, 19
_CROWNING_REACH = 8


def worth(position: Position, squares: Sequence[int]) -> int:
    """What those pieces are worth, in tenths of a man."""
    king = _FLYING_KING if position.rules.flying_kings else _KING
    return sum(king if position.is_king(square) else _MAN for square in squares)


def profit(finding: Finding) -> int:
    """What the gainer is up at the end of the line, in tenths of a man."""
    taken = worth(finding.position, finding.won) - worth(finding.position, finding.given)
    return -taken if finding.position.rules.giveaway else taken


def material(
    position: Position, line: Sequence[Move], gainer: Color, skipped: int = 0
) -> Finding | None:
    """How `gainer` wins material in the line and keeps it, or in Giveaway gets rid of some."""
    steps = list(walk(position, line))
    steps[:skipped] = [step._replace(victims=()) for step in steps[:skipped]]
    giveaway = position.rules.giveaway
    plies = _settled(steps, gainer.other if giveaway else gainer)
    if plies is None:
        return None
    motif, squares = (Motif.GIVEAWAY, ()) if giveaway else _name(steps[:plies], gainer)
    return Finding(motif, position, tuple(line[:plies]), gainer, squares, skipped)


def crowning(position: Position, line: Sequence[Move], gainer: Color) -> Finding | None:
    """How `gainer` soon gets a king that is not taken straight back, if that happens."""
    steps = [] if position.rules.giveaway else list(walk(position, line))
    for ply, step in enumerate(steps[:_CROWNING_REACH]):
        if step.color is not gainer or not step.piece or not step.before.crowns(step.move):
            continue
        end = _next_lull(line, ply + 1)
        if step.piece in taken_by(gainer.other, steps[ply : max(end, ply + 4)]):
            continue
        opened = gainer is not position.turn and line[0].route[:1] == (step.move.end,)
        motif = Motif.BACK_ROW if opened else Motif.CROWNING
        return Finding(motif, position, tuple(line[:end]), gainer, (step.piece,))
    return None


def trade(position: Position, line: Sequence[Move], gainer: Color) -> Finding | None:
    """The even exchange that the line opens with, if `gainer` is ahead."""
    if position.rules.giveaway or position.count(gainer) <= position.count(gainer.other):
        return None
    start = next((ply for ply, move in enumerate(line[:3]) if move.taken), None)
    if start is None or (start == 2 and gainer is position.turn):
        return None
    finding = Finding(Motif.TRADE, position, tuple(line[: _next_lull(line, start)]), gainer)
    return finding if len(finding.won) == len(finding.given) and profit(finding) >= 0 else None


def even_exchange(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """The line as far as the end of the even exchange that it opens with, or else its move."""
    if any(move.taken for move in line[:2]):
        for end in range(2, min(REACH, len(line) - 1) + 1):
            finding = Finding(Motif.POSITION, position, tuple(line[:end]), position.turn)
            if not line[end].taken and len(finding.won) == len(finding.given):
                return finding.line
    return tuple(line[:1])


def to_a_lull(line: Sequence[Move], plies: int) -> tuple[Move, ...]:
    """At least so much of the line, and never half of an exchange."""
    ends = range(plies, len(line))
    quiet = (end for end in ends if not any(move.taken for move in line[end : end + LULL]))
    return tuple(line[: next(quiet, len(line))])


def _next_lull(line: Sequence[Move], start: int) -> int:
    """Where the captures stop, so that no count is made in the middle of an exchange."""
    return next((ply for ply in range(start, len(line)) if not line[ply].taken), len(line))


def _settled(steps: Sequence[Step], gainer: Color) -> int | None:
    """After how many plies the gainer is first up by as much as will last."""
    start = steps[0].before
    swings = (worth(start, step.victims) * (1 if step.color is gainer else -1) for step in steps)
    gains = [0, *accumulate(swings)]

    def lull(ply: int, length: int) -> bool:
        return not any(step.victims for step in steps[ply : ply + length])

    for ply in range(1, min(REACH, len(steps)) + 1):
        if gains[ply] <= 0 or not steps[ply - 1].victims or not lull(ply, 1):
            continue
        # The count swings in the middle of an exchange, so only the lulls are compared.
        lulls = [later for later in range(ply, len(gains)) if lull(later, LULL)]
        last = next((later for later in lulls if later >= ply + PROOF), lulls[-1])
        if all(gains[later] > gains[ply] - _MAN / 2 for later in lulls if later <= last) and (
            gains[last] > 0
        ):
            return ply
    return None


def _name(steps: Sequence[Step], gainer: Color) -> tuple[Motif, tuple[int, ...]]:
    first = 0 if steps[0].color is gainer else 1
    own, replies = steps[first::2], steps[first + 1 :: 2]
    if own[0].victims and all(step.victims for step in steps[first:]):
        return Motif.CAPTURE, ()
    if replies and all(step.move.captures for step in replies):
        return Motif.SHOT, ()
    quiet = not any(step.victims for step in steps[first:-1])
    if replies and quiet and is_zugzwang(replies[-1].before):
        return Motif.ZUGZWANG, ()
    won = taken_by(gainer, steps)
    if len(won) == 1 and not taken_by(gainer.other, steps):
        if forked := _forked(steps, first):
            return Motif.FORK, forked
        if _is_trapped(steps, first, won[0]):
            return Motif.TRAP, won
    return Motif.COMBINATION, ()


def _forked(steps: Sequence[Step], first: int) -> tuple[int, ...]:
    """The pieces that the gainer's first move attacks in different ways, if one falls next."""
    if len(steps) != first + 3:
        return ()
    attack = steps[first]
    targets = {jump.captures[0] for jump in threats(attack.after) if jump.start == attack.move.end}
    origins = tuple(sorted(_origin(steps[: first + 1], square) for square in targets))
    return origins if len(origins) == 2 and steps[-1].victims[0] in origins else ()


def _is_trapped(steps: Sequence[Step], first: int, piece: int) -> bool:
    """Whether the piece has no safe move from the first reply on, and is then attacked."""
    attacked = {_origin(steps[:-2], square) for square in under_attack(steps[-2].before)}
    if piece not in attacked or steps[-1].move.huff is not None:
        return False
    square = piece
    for ply, step in enumerate(steps):
        defending = ply > first and step.color is not steps[first].color
        if defending and has_safe_move(step.before, square):
            return False
        if step.piece == piece:
            square = step.move.end
    return True


def _origin(steps: Sequence[Step], square: int) -> int:
    """Where the piece that is on `square` after these steps began."""
    for step in reversed(steps):
        if step.move.route and step.move.end == square:
            square = step.move.start
    return square
