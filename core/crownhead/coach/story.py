"""Reads a long line as a story: what the move gives up, how that is used, and what is won.

Every stage is something that can be seen on the board at its point of the line.
"""

from collections.abc import Sequence
from itertools import accumulate

from crownhead.coach import ideas
from crownhead.coach.findings import Finding, Idea, Motif, Step, StoryStage, taken_by, walk
from crownhead.coach.motifs import LULL
from crownhead.coach.sight import passed, threats, under_attack
from crownhead.engine.endgames import Value, tables_for
from crownhead.rules import Color, Move, Position

_IN_SIGHT = 26
_FIRST_BY = 6
"""A king counts for something if the other side has none for so many plies more."""


def story(
    position: Position, line: Sequence[Move], gainer: Color, other: Sequence[Move]
) -> Finding | None:
    """What `gainer` gets from the line and not from the `other`, which starts with another move."""
    reading = _Reading(position, line, gainer)
    anyway = _Reading(position, other, gainer).gains()
    for gain in reading.gains():
        if not any(each.idea is gain.idea and each.end <= gain.end + LULL for each in anyway):
            stages = reading.stages(gain, other[0])
            return Finding(Motif.STORY, position, tuple(line[: gain.end]), gainer, story=stages)
    return None


def stages_of(finding: Finding, other: Move) -> tuple[StoryStage, ...]:
    """The story of a line that is known to end in a gain of material."""
    reading = _Reading(finding.position, finding.line, finding.gainer)
    return reading.stages(StoryStage(Idea.MATERIAL, len(finding.line)), other)


class _Reading:
    """A ply's number is that of the position in which it is played."""

    def __init__(self, position: Position, line: Sequence[Move], gainer: Color) -> None:
        self.steps, self.gainer, self.loser = list(walk(position, line)), gainer, gainer.other
        self.rules = position.rules
        self.positions = [position, *(step.after for step in self.steps)]
        swings = (len(each.victims) * (1 if each.color is gainer else -1) for each in self.steps)
        self.leads = [0, *accumulate(swings)]

    def gains(self) -> list[StoryStage]:
        """The most telling first: one that is certain, unless it is too far off to follow."""
        if self.rules.giveaway:  # where a piece, a king or a bind may be a burden
            return list(filter(None, [self._ending()]))
        certain = filter(None, (self._material(), self._game(), self._ending()))
        gains = [*sorted(certain, key=lambda stage: stage.end), self._king(), self._lasting_bind()]
        return sorted(filter(None, gains), key=lambda stage: stage.end > _IN_SIGHT)

    def stages(self, gain: StoryStage, other: Move) -> tuple[StoryStage, ...]:
        if self.rules.giveaway:
            return (gain,)
        means = self._means(gain)
        concession = self._concession(gain, means, other)
        return tuple(filter(None, (concession, means, gain)))

    # What is won

    def _is_lull(self, ply: int, length: int = 1) -> bool:
        return not any(step.victims for step in self.steps[ply : ply + length])

    def _material(self) -> StoryStage | None:
        """From when the gainer is ahead at every lull, to the end of the line."""
        lulls = [ply for ply in range(len(self.leads)) if self._is_lull(ply, LULL)]
        level = max(ply for ply in [0, *lulls] if self.leads[ply] <= 0)
        ahead = [ply for ply in lulls if ply > level]
        if not ahead or (ahead[0] > len(self.steps) - LULL and not self._is_won(len(self.steps))):
            return None
        # Another attack may follow at once; the gain is the first that is as great as what lasts.
        for ply in range(level + 1, ahead[0] + 1):
            if self._is_lull(ply) and min(self.leads[ply : ahead[0] + 1]) >= self.leads[ahead[0]]:
                return StoryStage(Idea.MATERIAL, ply)
        return None

    def _game(self) -> StoryStage | None:
        end = self.positions[-1]
        won = end.turn is self.loser and not end.legal_moves()
        return StoryStage(Idea.GAME, len(self.steps)) if won else None

    def _is_won(self, ply: int) -> bool:
        position, tables = self.positions[ply], tables_for(self.rules)
        if not position.legal_moves():
            return not self.rules.giveaway and position.turn is self.loser
        value = Value.WIN if position.turn is self.gainer else Value.LOSS
        return bool(tables and tables.value(position) is value and not tables.is_slow(position))

    def _ending(self) -> StoryStage | None:
        """An exchange into one that the tables decide."""
        plies = (ply for ply, step in enumerate(self.steps, 1) if step.victims)
        won = (ply for ply in plies if not self.positions[ply].must_jump() and self._is_won(ply))
        return next((StoryStage(Idea.ENDING, ply) for ply in won), None)

    def _crowning(self) -> int | None:
        """The ply at which the gainer crowns first, if that king lives and long has no rival."""
        for ply, step in enumerate(self.steps):
            if step.color is self.gainer and step.piece and step.before.crowns(step.move):
                soon = self.positions[ply : ply + _FIRST_BY + 1]
                rivals = any(each.kings & each.mask(self.loser) for each in soon)
                taken = step.piece in taken_by(self.loser, self.steps[ply : ply + _FIRST_BY])
                if not (rivals or taken or step.before.kings) and len(soon) > LULL:
                    return ply
        return None

    def _king(self) -> StoryStage | None:
        ply = self._crowning()
        if ply is None:
            return None
        end = next(at for at in range(ply + 1, len(self.positions)) if self._is_lull(at))
        return StoryStage(Idea.KING, end, (self.steps[ply].move.end,))

    def _binds(self, before: int) -> list[int]:
        return [
            ply
            for ply in range(1, before)
            if self.positions[ply].turn is self.loser and ideas.is_bind(self.positions[ply])
        ]

    def _lasting_bind(self) -> StoryStage | None:
        binds = self._binds(len(self.positions))
        return next((self._bind(ply) for ply in binds if ply + 2 in binds), None)

    def _bind(self, ply: int) -> StoryStage:
        return StoryStage(Idea.BIND, ply, ideas.held_pieces(self.positions[ply]))

    # How it is won

    def _offer(self, end: int) -> int | None:
        """The ply of the quiet move that sets off the last jumps before `end`."""
        ply = end - 1
        while ply > 0 and not self._is_lull(ply):
            ply -= 1
            if ply > 1 and self._is_lull(ply) and self._is_part_of_shot(ply):
                ply -= 1
        return ply if ply < end - 1 and self._is_lull(ply) else None

    def _is_part_of_shot(self, ply: int) -> bool:
        """A further piece is offered, after the loser has had to take one."""
        return self.steps[ply].color is self.gainer and not self._is_lull(ply - 1)

    def _means(self, gain: StoryStage) -> StoryStage | None:
        if gain.idea is Idea.BIND:
            return None
        if gain.idea in (Idea.ENDING, Idea.GAME) and self._is_opposed(gain.end):
            return StoryStage(Idea.OPPOSITION, gain.end)
        crowning, offer = self._crowning(), self._offer(gain.end)
        if gain.idea is Idea.KING and crowning is not None and self.leads[gain.end] < 0:
            return StoryStage(Idea.SACRIFICE, crowning, (self.steps[crowning].move.start,))
        if gain.idea is Idea.MATERIAL and offer is not None:
            forced = self._shot(offer, gain.end) or self._squeeze(offer)
            early = crowning is not None and crowning < offer
            if forced and not (early and forced.idea in (Idea.ATTACK, Idea.SHOT)):
                return forced
        if gain.idea is not Idea.KING and crowning is not None and crowning + 1 < gain.end:
            return StoryStage(Idea.BREAKTHROUGH, crowning + 1, (self.steps[crowning].move.end,))
        binds = [ply for ply in self._binds(gain.end) if ideas.is_tight(self.positions[ply])]
        return self._bind(binds[-1]) if binds and binds[-1] >= gain.end - 8 else None

    def _is_opposed(self, ply: int) -> bool:
        """Whether the gainer has the opposition here, and the loser later has no safe move."""
        same = [
            each
            for each in self.positions[ply:]
            if each.count(self.loser) == self.positions[ply].count(self.loser)
        ]
        stuck = any(each.turn is self.loser and not ideas.safe_moves(each) for each in same)
        return stuck and ideas.has_opposition(self.positions[ply], self.gainer)

    def _shot(self, offer: int, end: int) -> StoryStage | None:
        step = self.steps[offer]
        if step.color is not self.gainer or not offer or not self.steps[offer + 1].move.captures:
            return None
        forced = all(reply.before.must_jump() for reply in self.steps[offer + 1 : end : 2])
        return (
            StoryStage(Idea.SHOT, offer + 1, self.steps[offer + 1].move.captures)
            if forced
            else None
        )

    def _squeeze(self, offer: int) -> StoryStage | None:
        """Why the loser cannot keep the piece that is jumped after this ply."""
        position, jump = self.positions[offer], self.steps[offer + 1].move
        if position.turn is not self.loser or not offer or not jump.captures:
            return None
        if not threats(position):
            if ideas.safe_moves(position):
                return None
            opposed = ideas.has_opposition(position, self.gainer)
            idea = Idea.OPPOSITION if opposed else Idea.NO_SAFE_MOVE
            return StoryStage(idea, offer, ideas.held_pieces(position))
        move = self.steps[offer].move
        square = move.start if move.route and move.end == jump.captures[0] else jump.captures[0]
        if square not in under_attack(position):
            return None
        if position.is_king(square):
            shut_in = square in ideas.held_pieces(position)
            return StoryStage(Idea.SHUT_IN if shut_in else Idea.ATTACK, offer, (square,))
        outpost = ideas.is_outpost(self.rules, self.loser, square)
        return StoryStage(Idea.SIEGE if outpost else Idea.ATTACK, offer, (square,))

    # What is given up

    def _concession(
        self, gain: StoryStage, means: StoryStage | None, other: Move
    ) -> StoryStage | None:
        first, steps = self.steps[0], self.steps[: gain.end]
        if first.color is self.gainer or not first.move.route:
            return None
        start, end, idea = first.move.start, first.move.end, means.idea if means else None
        if means and idea is Idea.SIEGE and means.squares == (end,) and self._stays(means.end):
            return StoryStage(Idea.OUTPOST, 1, (end,))
        if other.route[:1] != (start,) and (left := self._left_open(start, gain, other)):
            return StoryStage(left, 1, (start,))
        exchange = next(ply for ply in range(1, len(self.positions)) if self._is_lull(ply))
        if exchange > 2 and not self.leads[exchange]:
            last = not any(step.victims for step in steps[exchange : means.end if means else None])
            if last and (idea is Idea.OPPOSITION or gain.idea is Idea.ENDING):
                return StoryStage(Idea.EXCHANGE, exchange)
        if {idea, gain.idea} & {Idea.BIND, Idea.NO_SAFE_MOVE} and not first.victims:
            spare = [
                len(ideas.safe_moves(passed(first.before.after(m)))) for m in (first.move, other)
            ]
            if spare[0] < spare[1]:
                return StoryStage(Idea.SPARE_MOVES, 1, (end,))
        return None

    def _stays(self, until: int) -> bool:
        return all(step.piece != self.steps[0].piece for step in self.steps[1:until])

    def _left_open(self, start: int, gain: StoryStage, other: Move) -> Idea | None:
        """What the square that the move left has to do with the gain."""
        board, position = self.rules.board, self.positions[0]
        if position.is_king(start):
            return None
        own = [step for step in self.steps[: gain.end] if step.color is self.gainer]
        crowned = [step.move.end for step in own if step.before.crowns(step.move)]
        bridge = ideas.bridge(self.rules, self.loser)
        if crowned and board.row(start, self.loser) == 0:
            whole = all(position.mask(self.loser) >> square & 1 for square in bridge)
            if start in bridge and whole and not set(other.route[:1]) & set(bridge):
                return Idea.BRIDGE
            if abs(board.coordinates(start)[0] - board.coordinates(crowned[0])[0]) <= 2:
                return Idea.BACK_ROW
        offer = self._offer(gain.end) if gain.idea is Idea.MATERIAL else None
        decisive = [] if offer is None else self.steps[offer : gain.end]
        jumps = [step for step in decisive if step.color is self.gainer and step.move.captures]
        if any(start in step.move.route[1:] for step in jumps) and self._stays_empty(
            start, jumps[0]
        ):
            return Idea.GAP
        breached = [*crowned[:1], *(square for step in jumps for square in step.move.captures)]

        def in_corner(square: int) -> bool:
            return ideas.in_double_corner(self.rules, self.loser, square)

        leaves = in_corner(start) and not in_corner(self.steps[0].move.end)
        return Idea.DOUBLE_CORNER if leaves and any(map(in_corner, breached)) else None

    def _stays_empty(self, square: int, until: Step) -> bool:
        between = self.positions[1 : self.steps.index(until) + 1]
        return not any((each.black | each.white) >> square & 1 for each in between)
