"""The three-move ballot, which starts an American game from an opening drawn by lot."""

import random
import re
from dataclasses import replace
from functools import cache

from crownhead.game.record import Game
from crownhead.i18n import tr
from crownhead.rules import AMERICAN, Move, Position, Rules, RulesError
from crownhead.rules.prepared import variant_folder

BY_LOT = -1

_FILE = variant_folder("american") / "ballots.tsv"


def ballots() -> dict[int, tuple[Move, ...]]:
    """The accepted openings, by their number."""
    return {int(number): tuple(map(_move, texts.split())) for number, texts, *_ in _rows()}


def ballot_names() -> dict[int, str]:
    """Empty for the many that have none."""
    return {int(number): "".join(name) for number, _, *name in _rows()}


def has_ballots(rules: Rules) -> bool:
    return replace(rules, move_limits=AMERICAN.move_limits) == AMERICAN


def check_ballot(rules: Rules) -> None:
    """Raises RulesError unless the openings are known to be fair under `rules`."""
    if not has_ballots(rules):
        raise RulesError(
            tr(
                "The ballot's openings are fair only in American checkers,"
                " with no house rules or handicap."
            )
        )


def ballot_game(rules: Rules, rng: random.Random, number: int = BY_LOT) -> Game:
    """A game with its first three moves made. Raises RulesError."""
    check_ballot(rules)
    number = rng.choice(list(ballots())) if number == BY_LOT else number
    moves = ballots()[number]
    game = Game(Position.start(rules), {"Ballot": str(number)})
    for move in moves:
        game.play(move)
    return game


def _move(text: str) -> Move:
    start, end = map(int, re.split("[-x]", text))
    return Move((start, end), AMERICAN.board.between(start, end) or ())


@cache
def _rows() -> list[list[str]]:
    lines = _FILE.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
