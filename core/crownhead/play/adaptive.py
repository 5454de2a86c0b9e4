"""How strongly the Adaptive level plays against each player."""

from crownhead.engine import FIRST_STRENGTH, Level, adapt
from crownhead.game import SeatKind, Sitting
from crownhead.store import Store

_NAME = "adaptive"


def adaptive_strength(store: Store, sitting: Sitting) -> float:
    """The strength for the person in this game. Raises StoreError."""
    player = _challenger(sitting)
    stored = {} if player is None else store.progress.get(player, _NAME, {})
    return float(stored.get("strength", FIRST_STRENGTH))


def follow_result(store: Store, sitting: Sitting) -> None:
    """Move the strength by a finished game; one that is taken back counts only its first end."""
    player, outcome = _challenger(sitting), sitting.game.outcome
    if player is None or outcome is None:
        return
    if store.progress.get(player, _NAME, {}).get("game") != sitting.key:
        score = outcome.score(sitting.colors(SeatKind.HUMAN)[0])
        strength = adapt(adaptive_strength(store, sitting), score)
        store.progress.set(player, _NAME, {"strength": strength, "game": sitting.key})


def _challenger(sitting: Sitting) -> int | None:
    for color, seat in sitting.seats.items():
        if seat.level == Level.ADAPTIVE:
            return sitting.seats[color.other].player
    return None
