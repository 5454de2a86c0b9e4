"""The names of openings. They go by position, so that transpositions count."""

import re
from functools import cache
from typing import NamedTuple

from crownhead.game.ballots import ballot_names, ballots
from crownhead.i18n import tr
from crownhead.rules import AMERICAN, VARIANTS, Color, History, Move, Position
from crownhead.rules.prepared import variant_folder

_LONGEST = 24
"""No name is given later than this ply."""

_Key = tuple[Color, int, int, int]


class Opening(NamedTuple):
    name: str = ""
    ballot: int = 0


def opening_of(history: History) -> Opening:
    """The last named position that the game has passed, and its ballot."""
    rules, name, ballot = history.position.rules, "", 0
    if rules.board == VARIANTS[rules.variant].board and not rules.giveaway:
        for earlier in history.backward():
            if earlier.ply <= _LONGEST and (
                found := _known(rules.variant).get(_key(earlier.position))
            ):
                name, ballot = name or found.name, ballot or found.ballot
    return Opening(name, ballot)


def opening_text(history: History) -> str:
    """Empty where there is no name."""
    name, ballot = opening_of(history)
    parts = name, tr("ballot {number}", number=ballot) if ballot else ""
    return " · ".join(filter(None, parts))


@cache
def _known(variant: str) -> dict[_Key, Opening]:
    known: dict[_Key, Opening] = {}
    start, file = Position.start(VARIANTS[variant]), variant_folder(variant) / "openings.tsv"
    for line in file.read_text(encoding="utf-8").splitlines() if file.exists() else ():
        if not line.startswith("#"):
            name, texts = line.split("\t")
            position = start
            for text in texts.split():
                position = position.after(_move(position, text))
            known[_key(position)] = Opening(name)
    for number, moves in ballots().items() if variant == AMERICAN.variant else ():
        position = start.after(moves[0]).after(moves[1]).after(moves[2])
        named = known.get(_key(position), Opening())
        known[_key(position)] = Opening(ballot_names()[number] or named.name, number)
    return known


def _key(position: Position) -> _Key:
    return position.turn, position.black, position.white, position.kings


def _move(position: Position, text: str) -> Move:
    route = tuple(map(position.rules.board.square_named, re.split("[-x]", text)))
    return next(move for move in position.legal_moves() if move.route == route)
