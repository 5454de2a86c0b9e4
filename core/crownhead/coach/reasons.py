"""A finding in sentences. Every square, count and "must" in them is read off its line."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from crownhead.coach.findings import Finding, Motif, Step
from crownhead.coach.phrases import haul, listed, piece_name, pieces_name
from crownhead.coach.sight import jumps, under_attack
from crownhead.coach.story_words import stage_text
from crownhead.i18n import mark, tr, trn
from crownhead.notation import move_text
from crownhead.rules import Duty, color_name
from crownhead.rules.words import number_word


def finding_text(finding: Finding) -> str:
    """The reason. A fault begins "This ..."; a merit begins "It ...", after the move is named."""
    if finding.story:
        return " ".join(stage_text(finding, stage) for stage in finding.story)
    return " ".join(filter(None, _SENTENCES[finding.motif](_Telling(finding))))


class _Telling:
    """A finding, with the fields that all its sentences may use."""

    def __init__(self, finding: Finding) -> None:
        self.finding, self.steps = finding, finding.steps
        self.position, self.fault = finding.position, finding.is_fault
        self.after = self.steps[0].after
        self.name = self.position.rules.board.name
        self.play = self.steps[self.fault :]
        """The line from the gainer's first move."""

    def say(self, merit: str, fault: str = "", /, **values: object) -> str:
        finding = self.finding
        return tr(
            fault if self.fault and fault else merit,
            gainer=color_name(finding.gainer),
            loser=color_name(finding.gainer.other),
            won=haul(self.position, finding.won),
            given=haul(self.position, finding.given),
            first=move_text(self.play[0].before, self.play[0].move) if self.play else "",
            **values,
        )

    def pieces(self) -> str:
        """The pieces that the finding is about, as they stand after the move."""
        return pieces_name(
            self.after, [self.finding.moved(square) for square in self.finding.squares]
        )

    def later(self, plies: int) -> str:
        """How long the line takes to get that far. Its moves are for the arrows to show."""
        moves = (plies + 1) // 2
        return trn("After one move", "After {number} moves", moves, number=number_word(moves))

    def tally(self) -> str:
        if not self.finding.given:
            return self.say(mark("{gainer} takes {won} for nothing."))
        return self.say(mark("In all, {gainer} gives up {given} and takes {won}."))

    def crowned(self, step: Step) -> str:
        if not step.before.crowns(step.move) or step.piece in self.finding.given:
            return ""
        return self.say(mark("{gainer} gets a king too."))


def _win(it: _Telling) -> Iterable[str]:
    if it.position.rules.giveaway:
        yield from _win_by_giving(it)
        return
    blocked = it.steps[-1].after.count(it.finding.gainer.other) > 0
    if len(it.steps) == 1:
        yield it.say(
            mark("It wins the game: {loser} has no move left.")
            if blocked
            else mark("It wins the game: {loser} has no pieces left.")
        )
        return
    yield it.say(mark("It wins the game."), mark("This loses the game."))
    yield it.say(
        mark("{later}, {loser} cannot move.")
        if blocked
        else mark("{later}, {loser} has no pieces left."),
        later=it.later(len(it.play)),
    )


def _win_by_giving(it: _Telling) -> Iterable[str]:
    yield it.say(mark("It wins the game."), mark("This loses the game."))
    blocked = it.steps[-1].after.count(it.finding.gainer) > 0
    if not it.play:
        yield it.say(
            mark("{gainer} cannot move.") if blocked else mark("It takes {gainer}'s last piece.")
        )
        return
    yield it.say(
        mark("{later}, {gainer} cannot move.")
        if blocked
        else mark("{later}, {gainer} has given every piece away."),
        later=it.later(len(it.play)),
    )


def _giveaway(it: _Telling) -> Iterable[str]:
    yield it.say(mark("It gets rid of {given}."), mark("This lets {gainer} give away {given}."))
    if it.finding.won:
        yield it.say(mark("{gainer} takes only {won}."))


def _capture(it: _Telling) -> Iterable[str]:
    step = it.play[0]
    before, move = step.before, step.move
    if not it.fault:
        if it.finding.given:
            yield it.say(mark("It takes {won}, and gives back only {given}."))
        else:
            yield it.say(mark("It takes {won}, and gives nothing back."))
        yield it.crowned(step)
        return
    if move.huff is not None:
        yield tr(
            "This skips a jump, so {piece} can be huffed.", piece=piece_name(before, move.huff)
        )
        if move.captures:
            yield it.say(
                mark("Then {gainer} jumps {pieces}."), pieces=pieces_name(before, move.captures)
            )
    elif more := move.captures[1:]:
        yield it.say(
            mark(
                "This leaves {piece} to be jumped, and {gainer}'s jump "
                "goes on to take {more} as well."
            ),
            piece=piece_name(before, move.captures[0]),
            more=listed(map(it.name, more)),
        )
    else:
        yield tr("This leaves {piece} to be jumped.", piece=piece_name(before, move.captures[0]))
    if it.finding.given:
        yield it.tally()
    elif len(move.taken) == 1 and not it.finding.skipped:
        yield it.say(mark("{loser} gets nothing back."))
    yield it.crowned(step)


def _shot(it: _Telling) -> Iterable[str]:
    won, given = len(it.finding.won), len(it.finding.given)
    if won > given:
        yield it.say(
            mark("It sets up a {more}-for-{fewer}."),
            mark("This allows a {more}-for-{fewer}, starting with {first}."),
            more=number_word(won),
            fewer=number_word(given),
        )
    else:
        yield it.say(mark("It sets up a shot."), mark("This allows a shot, starting with {first}."))
    short = len(it.play) == 3
    once, again = {
        Duty.COMPULSORY: (
            mark("{loser} must jump, and lands on {square}."),
            mark("{loser} must jump, and then jump again."),
        ),
        Duty.HUFFING: (
            mark("{loser} has to jump or be huffed, and the jump lands on {square}."),
            mark("Each time, {loser} has to jump or be huffed."),
        ),
        Duty.OPTIONAL: (
            mark("{loser} need not jump, but has nothing better, and lands on {square}."),
            mark("{loser} need not jump, but has nothing better."),
        ),
    }[it.position.rules.duty]
    yield it.say(once if len(it.play) < 4 else again, square=it.name(it.play[1].move.end))
    last = it.play[-1]
    if short and len(last.victims) == won and given == len(it.play[1].victims):
        yield it.say(
            mark("Then {gainer} takes {pieces}."), pieces=pieces_name(last.before, last.move.taken)
        )
    else:
        if last.color is it.finding.gainer and len(last.move.captures) > 1:
            yield it.say(
                mark("The point is the jump from {start}, which takes {taken}."),
                start=it.name(last.move.start),
                taken=haul(last.before, last.move.captures),
            )
        yield it.tally()
    if last.color is it.finding.gainer:
        yield it.crowned(last)


def _fork(it: _Telling) -> Iterable[str]:
    yield it.say(
        mark("It attacks {pieces} at once, and {loser} cannot save both."),
        mark("This lets {gainer} play {first}, attacking {pieces} at once. One of them is lost."),
        pieces=it.pieces(),
    )


def _trap(it: _Telling) -> Iterable[str]:
    yield it.say(
        mark("It traps {pieces}, which has no safe move."),
        mark("This gets {pieces} trapped: after {first} it has no safe move."),
        pieces=it.pieces(),
    )
    yield it.say(mark("{gainer} wins it."))


def _zugzwang(it: _Telling) -> Iterable[str]:
    if len(it.steps) == 3:
        yield it.say(mark("It leaves {loser} with no safe move."))
    else:
        yield it.say(
            mark("It runs {loser} out of safe moves."),
            mark("This runs {loser} out of safe moves."),
        )
    yield it.say(mark("Whatever {loser} does then, {gainer} has a jump."))


def _combination(it: _Telling) -> Iterable[str]:
    first = it.play[0]
    if it.fault and first.move.captures:
        piece = piece_name(first.before, first.move.captures[0])
        yield tr("This leaves {piece} to be jumped.", piece=piece)
        yield it.tally()
    elif not it.fault and not it.finding.given and set(it.finding.won) <= under_attack(it.after):
        yield it.say(
            mark("It attacks {pieces}, and {loser} has no good defence."),
            pieces=pieces_name(it.after, it.finding.won),
        )
    elif it.finding.given:
        yield it.say(mark("It wins {won} for {given}."), mark("This loses {won} for {given}."))
    else:
        yield it.say(mark("It wins {won}."), mark("This loses {won}."))


def _crowning(it: _Telling) -> Iterable[str]:
    run = [step for step in it.steps if step.piece in it.finding.squares]
    crowning = next(step for step in run if step.before.crowns(step.move))
    values = {"pieces": it.pieces(), "square": it.name(crowning.move.end)}
    if crowning is it.steps[0]:
        yield tr("It makes a king.")
    elif run[0] is it.steps[0]:
        yield it.say(mark("It heads for the far row, to be crowned on {square}."), **values)
    elif it.finding.motif is Motif.BACK_ROW:
        yield it.say(
            mark("This opens the back row: {pieces} can get through to {square} and be crowned."),
            **values,
        )
    else:
        yield it.say(
            mark("It helps {pieces} through to be crowned on {square}."),
            mark("This lets {pieces} through to be crowned on {square}."),
            **values,
        )
    if it.finding.won or it.finding.given:
        yield it.tally()


def _trade(it: _Telling) -> Iterable[str]:
    gainer, end = it.finding.gainer, it.steps[-1].after
    yield it.say(
        mark("It trades pieces, which helps the side that is ahead."),
        mark("This lets {gainer} trade pieces, which helps the side that is ahead."),
    )
    yield it.say(
        mark("{gainer} goes from {more} against {fewer} to {more_left} against {fewer_left}."),
        more=it.position.count(gainer),
        fewer=it.position.count(gainer.other),
        more_left=end.count(gainer),
        fewer_left=end.count(gainer.other),
    )


def _won_ending(it: _Telling) -> Iterable[str]:
    yield it.say(
        mark("It leads to an ending that {gainer} wins with best play."),
        mark("This leads to an ending that {gainer} wins with best play."),
    )


def _drawn_ending(it: _Telling) -> Iterable[str]:
    yield it.say(
        mark("It holds the draw, where some other moves would lose."),
        mark("This lets the win slip: with best play, {gainer} now draws."),
    )


def _draw(it: _Telling) -> Iterable[str]:
    yield it.say(mark("It ends the game in a draw."), mark("This ends the game in a draw."))


def _rescue(it: _Telling) -> Iterable[str]:
    squares = it.finding.squares
    yield tr(
        "It stops {rival} from winning {pieces}.",
        rival=color_name(it.finding.gainer.other),
        pieces=pieces_name(it.position, squares),
    )


def _threat(it: _Telling) -> Iterable[str]:
    yield it.say(
        mark("It threatens to take {pieces}, so {loser} has to be careful."), pieces=it.pieces()
    )


def _resistance(it: _Telling) -> Iterable[str]:
    if it.position.rules.giveaway:
        yield it.say(mark("{gainer} ends up taking {won}, but the coach finds nothing better."))
    elif it.finding.won:
        yield it.say(mark("It costs {given} for {won}, but the coach finds nothing better."))
    else:
        yield it.say(mark("It still costs {given}, but the coach finds nothing better."))


def _forced(it: _Telling) -> Iterable[str]:
    yield tr("It is the only move that the rules allow.")


def _only_move(it: _Telling) -> Iterable[str]:
    yield tr("It is clearly better than any other move here.")


def _position(it: _Telling) -> Iterable[str]:
    if it.fault:
        yield it.say(mark("This makes things harder for {loser}, but the coach cannot say why."))
        return
    move, board, color = it.finding.move, it.position.rules.board, it.position.turn
    if len(it.steps) > 1:
        yield it.say(mark("It leads to an exchange: {gainer} gives up {given} and takes {won}."))
        return

    if move.taken or it.after.huffable or jumps(it.after) or it.position.rules.giveaway:
        yield tr("The coach likes it best, but cannot say why.")
        return

    def from_edge(square: int) -> int:
        file = board.coordinates(square)[0]
        return min(file, board.size - 1 - file)

    rays = board.rays(move.end)
    behind = [square for way in board.steps if color.retreats(way) for square in rays[way][:1]]
    if all(it.after.mask(color) >> square & 1 for square in behind) and len(behind) == 2:
        yield tr("It moves a piece that has two friends right behind it.")
    elif from_edge(move.end) > from_edge(move.start):
        yield tr("It heads for the centre, where there is more room.")
    else:
        yield tr("The coach likes it best, but cannot say why.")


_SENTENCES: dict[Motif, Callable[[_Telling], Iterable[str]]] = {
    Motif.WIN: _win,
    Motif.CAPTURE: _capture,
    Motif.SHOT: _shot,
    Motif.FORK: _fork,
    Motif.TRAP: _trap,
    Motif.ZUGZWANG: _zugzwang,
    Motif.COMBINATION: _combination,
    Motif.GIVEAWAY: _giveaway,
    Motif.BACK_ROW: _crowning,
    Motif.CROWNING: _crowning,
    Motif.TRADE: _trade,
    Motif.WON_ENDING: _won_ending,
    Motif.DRAWN_ENDING: _drawn_ending,
    Motif.DRAW: _draw,
    Motif.RESCUE: _rescue,
    Motif.THREAT: _threat,
    Motif.RESISTANCE: _resistance,
    Motif.FORCED: _forced,
    Motif.ONLY_MOVE: _only_move,
    Motif.POSITION: _position,
}
