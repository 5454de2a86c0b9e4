"""The few moments of a game at which a bot says something kind."""

from enum import Enum, auto

from crownhead.rules import Color, History

_MOST = 3
_PLIES_APART = 10


class Occasion(Enum):
    MULTI_JUMP = auto()
    FIRST_KING = auto()
    COMEBACK = auto()
    SETBACK = auto()
    """The bot has taken several pieces at once."""


def occasion_at(history: History, person: Color) -> Occasion | None:
    """Each comes once in a game, and stands until the person moves again."""
    if history.position.rules.giveaway:  # where none of them is what it seems
        return None
    said: dict[Occasion, int] = {}
    standing, worst, crowned = None, 0, False
    for past in reversed(list(history.backward())):
        if not (past.move and past.previous):
            continue
        before, found = past.previous.position, None
        lead = past.position.count(person) - past.position.count(person.other)
        several = len(past.move.captures) > 1
        if before.turn is person:
            standing, worst = None, min(worst, lead)
            crowns = before.crowns(past.move)
            if several:
                found = Occasion.MULTI_JUMP
            elif crowns and not crowned:
                found = Occasion.FIRST_KING
            crowned |= crowns
        elif worst <= -2 and lead >= 0:
            found = Occasion.COMEBACK
        elif several and lead < 0:
            found = Occasion.SETBACK
        rested = all(past.ply - ply >= _PLIES_APART for ply in said.values())
        if found and found not in said and rested and len(said) < _MOST:
            standing, said[found] = found, past.ply
    return standing
