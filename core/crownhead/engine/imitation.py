"""Plays below full strength, and errs as people do: by missing a reply or misjudging a trade."""

from itertools import islice
from random import Random

from crownhead.engine.bots import Style
from crownhead.engine.levels import Ability
from crownhead.engine.moves.bits import MAN
from crownhead.engine.search.alphabeta import Stop
from crownhead.engine.search.analysis import Limits, Line
from crownhead.engine.search.endings import table_lines
from crownhead.engine.search.thinker import Thinker
from crownhead.engine.styles import favourites
from crownhead.rules import History, Move

_FINISHING_NODES = 100_000


def imitate(
    thinker: Thinker,
    history: History,
    ability: Ability,
    style: Style,
    rng: Random,
    seconds: float,
    stop: Stop | None,
) -> Line:
    """The move depends on nothing but the game, the player and `rng`, unless time runs out."""
    thinker.forget()
    judge = thinker.searches[0].judge
    judge.misjudge(0, 0)
    if ability.finishes and _is_simple_win(thinker, history):
        known = table_lines(history, history.position.legal_moves(), 1, lambda *_: (), until=0)
        if known and known[0].score > 0:
            return known[0]
        ability = ability._replace(noise=0, nodes=max(ability.nodes, _FINISHING_NODES))
        style = Style.PLAIN
    liked = favourites(style, thinker, history, stop)
    if ability.care < 1:
        return _at_a_glance(thinker, history, ability, liked, rng, seconds, stop)
    if style is Style.SHOTS:
        thinker.forget()  # what it saw without errors while it looked for traps
    judge.misjudge(ability.noise, rng.getrandbits(48))
    limits = Limits(nodes=ability.nodes, seconds=seconds / 2 if liked else seconds)
    best = thinker.analyse(history, limits, stop=stop).best
    if not liked or best.moves[0] in liked:
        return best
    favourite = thinker.analyse(history, limits, moves=liked, stop=stop).best
    return favourite if favourite.score + _indulgence(ability) >= best.score else best


def _indulgence(ability: Ability) -> int:
    """What a player gives up to keep to its style: about as much as it cannot tell apart."""
    return min(ability.noise // 2 + 4, 2 * MAN // 3)


def _at_a_glance(
    thinker: Thinker,
    history: History,
    ability: Ability,
    liked: list[Move],
    rng: Random,
    seconds: float,
    stop: Stop | None,
) -> Line:
    """Weigh each move by how the board looks after it, mostly with a look at what can be taken."""
    lines = thinker.analyse(history, Limits(depth=1, seconds=seconds), lines=999, stop=stop).lines
    if len(lines) == 1:
        return lines[0]
    care, noise = ability.care, ability.noise

    def as_it_seems(line: Line) -> float:
        face_value = -thinker.at_face_value(history.position.after(line.moves[0]))
        # Care shows the dangers. Spotting what can be won takes more, and a win is no exception.
        seen = min(line.score, face_value + care * MAN) if rng.random() < care else face_value
        appeal = _indulgence(ability) if line.moves[0] in liked else 0
        return seen + rng.triangular(-noise, noise) + appeal

    return max(lines, key=as_it_seems)


def _is_simple_win(thinker: Thinker, history: History) -> bool:
    """Whether the mover is well ahead against the last few pieces.

    It is enough to have been so, for the quickest win may give a piece back.
    """
    mover = history.position.turn
    for earlier in islice(history.backward(), 0, None, 2):
        position = earlier.position
        own, other = position.count(mover), position.count(mover.other)
        if position.rules.giveaway:
            own, other = other, own
        if other > 3:
            break
        if own > other and thinker.at_face_value(position) > 0:
            return True
    return False
