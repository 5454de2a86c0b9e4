"""What one player may propose to the other."""

from enum import Enum
from typing import NamedTuple

from crownhead.rules import Color


class Proposal(Enum):
    DRAW = "draw"
    TAKE_BACK = "take-back"
    REMATCH = "rematch"


class Offer(NamedTuple):
    proposal: Proposal
    by: Color

    def lapses(self, mover: Color) -> bool:
        """Whether a move by that side ends the offer. A draw is offered along with one's move."""
        return not (self.proposal is Proposal.DRAW and mover is self.by)
