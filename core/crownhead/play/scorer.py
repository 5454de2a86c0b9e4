"""What a finished game does to its players' ratings and stars."""

from contextlib import suppress

from PySide6.QtCore import QObject, Slot

from crownhead.engine.bots import Bot, bot_matching, find_bot
from crownhead.game import Seat, SeatedGame, SeatKind
from crownhead.game.rating import Rating
from crownhead.play.controller import Controller
from crownhead.rules import Color
from crownhead.rules.prepared import family
from crownhead.store import Store, StoreError


def bot_for(store: Store, level: str, player: int | None, variant: str) -> Bot:
    """The bot of that id or level. Adaptive is the one that matches the player's rating."""
    if bot := find_bot(level):
        return bot
    with suppress(StoreError):
        if player is not None:
            return bot_matching(store.ratings.of(player, variant).value)
    return bot_matching(Rating().value)


def seated_bot(store: Store, seated: SeatedGame, color: Color) -> Bot | None:
    seat, other = seated.seats[color], seated.seats[color.other]
    if seat.kind is not SeatKind.COMPUTER:
        return None
    return bot_for(store, seat.level, other.player, family(seated.game.rules))


def score_game(store: Store, seated: SeatedGame) -> None:
    """Count it once, however often this is called. What cannot be saved now is saved later."""
    outcome, variant = seated.game.outcome, family(seated.game.rules)
    if not outcome:
        return
    bots = {color: seated_bot(store, seated, color) for color in Color}

    def rating(seat: Seat, bot: Bot | None) -> Rating:
        return Rating.fixed(bot.rating) if bot else store.ratings.of(seat.player or 0, variant)

    before = {color: rating(seat, bots[color]) for color, seat in seated.seats.items()}
    for color, seat in seated.seats.items():
        if seat.player is None:
            continue
        if not seated.why_unrated():
            with suppress(StoreError):
                score = outcome.score(color)
                store.ratings.count(seat.player, variant, seated.key, before[color.other], score)
        if (bot := bots[color.other]) and outcome.winner is color and not seated.is_set_up:
            with suppress(StoreError):
                store.stars.award(seat.player, bot, seated.key)


class Scorer(QObject):
    """Scores a game as it ends, before anyone shows the result. The recorder reports failures."""

    def __init__(self, controller: Controller, store: Store) -> None:
        super().__init__(controller)
        self._seated, self._store = controller.seated, store
        self._over = self._seated.game.outcome is not None
        controller.changed.connect(self._follow)

    @Slot()
    def _follow(self) -> None:
        was_over, self._over = self._over, self._seated.game.outcome is not None
        if self._over and not was_over:
            with suppress(StoreError):
                score_game(self._store, self._seated)
