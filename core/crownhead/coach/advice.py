"""Why a move is good or bad: the search supplies the line, and the line supplies the reason."""

from __future__ import annotations

from dataclasses import dataclass, replace

from crownhead.coach import motifs
from crownhead.coach.findings import DECISIVE, GAINS, Finding, Motif
from crownhead.coach.scout import STRIDE, Scout
from crownhead.coach.sight import passed, under_attack
from crownhead.coach.story import stages_of, story
from crownhead.engine import MAN, Line, is_decided
from crownhead.engine.endgames import best_moves, forecast
from crownhead.rules import Color, History, Move, Position

SLACK = MAN // 6
"""A move that scores within this of the best is as good as the best."""
LOSS = MAN // 3
"""Material that costs less than this on the score was given up for something.

It is well under a man, because on a full board the evaluation asks less for one.
"""

_WIN_REACH = 9
_GIVEAWAY_REACH = 17
"""There a win is one forced jump after another, which is easier to follow."""
_STORY_PLIES = 44
_STORY_EFFORTS = (2, 10)
"""A small search may let the win slip on the way, and so show nothing."""
_PLIES_SHOWN = 8
_EXACT = frozenset({Motif.WON_ENDING, Motif.DRAWN_ENDING, Motif.DRAW})


@dataclass(frozen=True)
class WorseMove:
    """A move that is worse than another."""

    fault: Finding
    """What the move allows. Its motif is POSITION if it only misses what `better` gets."""
    better: Finding

    @property
    def point(self) -> Finding | None:
        """The material or the game that is lost, or else that is missed, if there is any."""
        return next((each for each in (self.fault, self.better) if each.motif in DECISIVE), None)

    @property
    def is_loss(self) -> bool:
        return self.point is self.fault

    @property
    def reason(self) -> Finding | None:
        """Whichever of the two says why the move is worse: what it allows, or what it misses."""
        if self.point:
            return self.point
        if self.fault.motif is not Motif.POSITION:
            return self.fault
        return self.better if self.better.motif in GAINS else None


def hint(scout: Scout, history: History) -> Finding:
    """The best move in a game that is not over, and what it does."""
    # The tables know the way to win where a search would only keep the win in hand.
    best = scout.scaled(4).analyse(history, best_moves(history)).best
    found = merit(scout, history, best)
    if found.motif is Motif.POSITION:
        return replace(found, pitfall=_pitfall(scout, history))
    return found


def warning(scout: Scout, history: History, move: Move) -> Finding | None:
    """The material, or the game, that `move` loses and another move would keep."""
    best = scout.best(history)
    if best.moves[0] == move:
        return None
    best, played = scout.compare(history, best.moves[0], move)
    if best.score - played.score < LOSS or _is_settled(best.score, played.score):
        return None
    found = fault(scout, history, played, best)
    return found if found.motif in DECISIVE else None


def lapse(
    scout: Scout, history: History, played: Line, best: Line, sure: int = STRIDE
) -> WorseMove:
    """Why one line is worse than another, followed as far as it takes to show."""
    found = WorseMove(fault(scout, history, played, best, sure), merit(scout, history, best))
    if found.point or found.fault.motif in _EXACT:
        return found
    for effort in _STORY_EFFORTS:
        told = _told_in_stages(scout.scaled(effort), history, played, best, sure, found)
        if told.reason:
            break
    return told


def _told_in_stages(
    patient: Scout, history: History, played: Line, best: Line, sure: int, found: WorseMove
) -> WorseMove:
    position = history.position
    worse, _ = patient.play_out(history, played, max(sure, 2 * STRIDE), _STORY_PLIES)
    better, _ = patient.play_out(history, best, 2 * STRIDE, _STORY_PLIES)
    loss = story(position, worse, position.turn.other, better) if played.score < -SLACK else None
    gain = story(position, better, position.turn, worse) if best.score > SLACK else None
    if loss and (not gain or -played.score >= best.score):
        return replace(found, fault=loss)
    plain = Finding(
        Motif.POSITION, position, motifs.to_a_lull(worse, _PLIES_SHOWN), position.turn.other
    )
    if gain:
        return WorseMove(plain, gain)
    return replace(found, fault=plain) if found.fault.motif is Motif.POSITION else found


def virtue(scout: Scout, history: History, played: Line, instead: Line) -> Finding:
    """What a move does that is clearly better than the best of the others."""
    found = merit(scout, history, played)
    if found.motif in GAINS or found.motif is Motif.RESCUE:
        return found
    position = history.position
    if played.score > LOSS:
        line, other = (
            scout.play_out(history, each, plies=_STORY_PLIES)[0] for each in (played, instead)
        )
        if told := story(position, line, position.turn, other):
            return told
    return Finding(Motif.ONLY_MOVE, position, played.moves[:1], position.turn)


def merit(scout: Scout, history: History, best: Line) -> Finding:
    """What the first move of the best line does for its player."""
    position = history.position
    player = position.turn
    line, end = scout.play_out(history, best)
    plain = Finding(Motif.POSITION, position, line[:1], player)
    if won := _win(position, line, end, player, best):
        return won
    gain, forced = motifs.material(position, line, player), len(position.legal_moves()) == 1
    if gain and (gain.motif is Motif.CAPTURE or not forced):
        return _with_story(gain, line[0])
    if forced:
        return replace(plain, motif=Motif.FORCED)
    if drawn := _draw(history, line[0], player):
        return drawn
    ending = _ending(history, line[0], position.legal_moves(), player)
    king = motifs.crowning(position, line, player)
    if loss := motifs.material(position, line, player.other):
        sacrifice = king if best.score > _lead(position) * MAN - LOSS else None
        return ending or sacrifice or Finding(Motif.RESISTANCE, position, loss.line, player)
    if king and position.crowns(line[0]):
        return king
    return (
        motifs.trade(position, line, player)
        or _rescue(scout, history, plain)
        or ending
        or king
        or _threat(scout, history, plain)
        or replace(plain, line=motifs.even_exchange(position, line))
    )


def fault(scout: Scout, history: History, played: Line, best: Line, sure: int = STRIDE) -> Finding:
    """What the played line gives the opponent that the best line does not."""
    position = history.position
    rival = position.turn.other
    if plainer := _plain_refutation(scout, history, played, best):
        played, sure = plainer, STRIDE
    line, end = scout.play_out(history, played, sure)
    other, _ = scout.play_out(history, best)
    if lost := _win(position, line, end, rival, played):
        return lost
    if best.score - played.score >= SLACK and (loss := _loss(position, line, other)):
        return _with_story(loss, other[0])
    if ending := _draw(history, line[0], rival) or _ending(history, line[0], [other[0]], rival):
        return ending
    for read in (motifs.crowning, motifs.trade):
        if (found := read(position, line, rival)) and not read(position, other, rival):
            return found
    return Finding(Motif.POSITION, position, line[:1], rival)


def _plain_refutation(scout: Scout, history: History, played: Line, best: Line) -> Line | None:
    """Where a jump may be put off the search often puts it off, but a person would just make it."""
    move = played.moves[0]
    after = history.after(move)
    jumps = [reply for reply in after.position.legal_moves() if reply.taken]
    if not jumps or after.outcome() or set(played.moves[1:2]) <= set(jumps):
        return None
    reply = scout.analyse(after, jumps).best
    return Line((move, *reply.moves), -reply.score) if best.score + reply.score >= LOSS else None


def _with_story(finding: Finding, other: Move) -> Finding:
    """Material that is won in no way that has a name needs telling step by step."""
    if finding.motif is not Motif.COMBINATION or finding.skipped:
        return finding
    stages = stages_of(finding, other)
    return replace(finding, story=stages) if len(stages) > 1 else finding


def _pitfall(scout: Scout, history: History) -> Finding | None:
    """A move that loses material: one that walks into a shot, sooner than a plain gift."""
    position = history.position
    best, *others = scout.analyse(history, lines=len(position.legal_moves())).lines
    losses = (
        motifs.material(position, line.moves, position.turn.other)
        for line in others
        if best.score - line.score >= LOSS
    )
    likeliest = min(
        filter(None, losses), key=lambda loss: loss.motif is not Motif.SHOT, default=None
    )
    return warning(scout, history, likeliest.move) if likeliest else None


def _loss(position: Position, line: tuple[Move, ...], other: tuple[Move, ...]) -> Finding | None:
    """The material that one line loses and the other does not."""
    rival = position.turn.other
    # Of two like jumps, one may walk into a shot and still come out level on the whole.
    like_jumps = len(line[0].taken) == len(other[0].taken) > 0
    for skipped in range(1 + like_jumps):
        loss, anyway = (motifs.material(position, each, rival, skipped) for each in (line, other))
        if loss and (not anyway or motifs.profit(anyway) < motifs.profit(loss)):
            return loss
    return None if position.rules.giveaway else _gift(position, line, other)


def _gift(position: Position, line: tuple[Move, ...], other: tuple[Move, ...]) -> Finding | None:
    """A piece that is simply jumped is lost, though one that was doomed anyway is won later."""
    gift = Finding(Motif.CAPTURE, position, line[:2], position.turn.other)
    if gift.given or not gift.won or any(move.taken for move in line[2:4]):
        return None
    mine, others = (motifs.profit(replace(gift, line=each)) for each in (line, other))
    return gift if mine > others else None


def _is_settled(best: int, played: int) -> bool:
    """Whether both moves win by force, or both lose."""
    return is_decided(best) and is_decided(played) and (best > 0) == (played > 0)


def _lead(position: Position) -> int:
    return position.count(position.turn) - position.count(position.turn.other)


def _win(
    position: Position, line: tuple[Move, ...], end: History, gainer: Color, searched: Line
) -> Finding | None:
    outcome = end.outcome()
    reach = _GIVEAWAY_REACH if position.rules.giveaway else _WIN_REACH
    if outcome and outcome.winner is gainer and len(line) <= reach:
        return Finding(Motif.WIN, position, line, gainer) if is_decided(searched.score) else None
    return None


def _draw(history: History, move: Move, gainer: Color) -> Finding | None:
    outcome = history.after(move).outcome()
    if outcome and outcome.winner is None:
        return Finding(Motif.DRAW, history.position, (move,), gainer)
    return None


def _ending(history: History, move: Move, others: list[Move], gainer: Color) -> Finding | None:
    """The tables' verdict on the move, if it gives the gainer more than one of the others does."""
    points = _points(history.after(move), gainer)
    alternatives = (_points(history.after(other), gainer) for other in others)
    if not points or not any(each is not None and each < points for each in alternatives):
        return None
    motif = Motif.WON_ENDING if points == 1 else Motif.DRAWN_ENDING
    return Finding(motif, history.position, (move,), gainer)


def _points(history: History, color: Color) -> float | None:
    """What that side scores with perfect play; None unless that is proven for this game."""
    if outcome := history.outcome():
        return outcome.score(color)
    found = forecast(history)
    if not found or not found.proven:
        return None
    winner = found.winner(history.position.turn)
    return 0.5 if winner is None else float(winner is color)


def _free_move(scout: Scout, position: Position) -> Finding | None:
    """The material that the opponent would win at once if the player to move passed."""
    history = History(passed(position))
    if history.outcome() or position.rules.giveaway:
        return None
    scout = scout.scaled(1 / 2)
    line, _ = scout.play_out(history, scout.best(history))
    gain = motifs.material(history.position, line, history.position.turn)
    return gain if gain and gain.motif in (Motif.CAPTURE, Motif.SHOT) else None


def _rescue(scout: Scout, history: History, plain: Finding) -> Finding | None:
    danger = _free_move(scout, history.position)
    if not danger:
        return None
    squares = danger.move.captures or danger.won
    still = under_attack(passed(history.position.after(plain.move)))
    if any(plain.moved(square) in still for square in squares):
        return None
    return replace(plain, motif=Motif.RESCUE, squares=squares)


def _threat(scout: Scout, history: History, plain: Finding) -> Finding | None:
    after = history.position.after(plain.move)
    # An opponent who is about to jump is not being threatened, but offered something.
    if any(reply.taken for reply in after.legal_moves()):
        return None
    gain = _free_move(scout, after)
    return replace(plain, motif=Motif.THREAT, squares=gain.won) if gain else None
