"""A game as played on this computer: the record, who sits where, the clock and the score."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from crownhead.game.clock import TimeControl
from crownhead.game.record import Game
from crownhead.rules import Color, Move, Position, Rules
from crownhead.rules.rules import MAX_HANDICAP


class SeatKind(Enum):
    HUMAN = "human"
    COMPUTER = "computer"
    REMOTE = "remote"


class Unrated(Enum):
    """Why a game leaves the ratings as they are."""

    STRANGER = "stranger"
    """One side has no rating here: a friend elsewhere, or someone who is not a player."""
    SET_UP = "set-up"
    HANDICAP = "handicap"
    COACH = "coach"
    TAKE_BACK = "take-back"


@dataclass(frozen=True)
class Seat:
    kind: SeatKind
    name: str = ""
    """Empty for a person who gave none. A computer without one goes by its bot's."""
    level: str = ""
    """The id of the computer's bot, or the value of a `crownhead.engine.Level`."""
    player: int | None = None
    """The stored player whose record this game counts for."""
    coached: bool = False
    """Whether the coach helps this one of two people at a screen."""
    extra_time: float = 0
    """Seconds on top of what the time control gives at the start."""


@dataclass(eq=False)
class SeatedGame:
    """Everything that is needed to take a game up again."""

    game: Game
    seats: dict[Color, Seat]
    time_control: TimeControl | None = None
    time_left: dict[Color, float] | None = None
    """None until the clock has run."""
    score: dict[Color, float] = field(default_factory=lambda: dict.fromkeys(Color, 0.0))
    """Points from earlier games of this series, by who has each colour now."""
    given_plies: int = 0
    """Opening moves that were balloted, not chosen, and so cannot be taken back."""
    key: str = field(default_factory=lambda: os.urandom(16).hex())
    """Names this game in the store, and on both ends of a network game."""
    near: Color | None = None
    """The side of whoever set the game up, where that is known."""
    evens_out: bool = False
    """Whether the next game's handicap follows this one's result."""
    helped: set[Unrated] = field(default_factory=set)
    """The help that has been taken so far."""

    @property
    def is_set_up(self) -> bool:
        return self.game.root.position != Position.start(self.game.rules)

    def why_unrated(self) -> Unrated | None:
        seats = self.seats.values()
        players = {seat.player for seat in seats} - {None}
        odds = any(map(self.game.rules.handicap, Color)) or any(seat.extra_time for seat in seats)
        reasons = {
            Unrated.STRANGER: not players or len(players) + len(self.colors(SeatKind.COMPUTER)) < 2,
            Unrated.SET_UP: self.is_set_up,
            Unrated.HANDICAP: odds,
            Unrated.COACH: any(seat.coached for seat in seats),
        }
        return next((why for why in Unrated if reasons.get(why) or why in self.helped), None)

    def first_times(self) -> dict[Color, float] | None:
        control = self.time_control
        return {c: control.seconds + self.seats[c].extra_time for c in Color} if control else None

    def next_rules(self) -> Rules:
        """By this game's colours. To even out, the winner gives a man more, or gets one less."""
        rules, outcome = self.game.rules, self.game.outcome
        winner = outcome and outcome.winner
        if not (self.evens_out and winner) or rules.giveaway:  # where a man fewer may be a help
            return rules
        men = {color: rules.handicap(color) for color in Color}
        if men[winner.other]:
            men[winner.other] -= 1
        else:
            men[winner] = min(men[winner] + 1, MAX_HANDICAP)
        return replace(rules, black_handicap=men[Color.BLACK], white_handicap=men[Color.WHITE])

    @property
    def tournament(self) -> str:
        """The key of the tournament at this computer that the game is part of, if any."""
        return self.key.rpartition("@")[2] if "@" in self.key else ""

    def colors(self, kind: SeatKind) -> list[Color]:
        return [color for color in Color if self.seats[color].kind is kind]

    def total(self, color: Color) -> float:
        """The running score, with this game if it is over."""
        outcome = self.game.outcome
        return self.score[color] + (outcome.score(color) if outcome else 0)

    def rematch(self) -> SeatedGame:
        """The next game of the series: colours are swapped, and a handicap follows its player."""
        start = Position.start(self.next_rules()) if self.evens_out else self.game.root.position
        return SeatedGame(
            return_game(start, self.game.moves()[: self.given_plies]),
            {color: self.seats[color.other] for color in Color},
            self.time_control,
            score={color: self.total(color.other) for color in Color},
            given_plies=self.given_plies,
            near=self.near and self.near.other,
            evens_out=self.evens_out,
        )


def tournament_game_key(tournament: str) -> str:
    """A new key for a game of the tournament with that key."""
    return f"{os.urandom(8).hex()}@{tournament}"


def return_game(start: Position, opening: Sequence[Move]) -> Game:
    """The same start for players who have changed colours, and so with any handicap swapped."""
    rules = start.rules
    if start == Position.start(rules) and not opening:
        black, white = rules.white_handicap, rules.black_handicap
        start = Position.start(replace(rules, black_handicap=black, white_handicap=white))
    game = Game(start)
    for move in opening:
        game.play(move)
    return game
