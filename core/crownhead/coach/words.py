"""The coach's words during play: headings, hints, attacks and landings."""

from __future__ import annotations

from collections.abc import Iterable

from crownhead.coach.findings import Finding, Motif
from crownhead.coach.phrases import haul, listed, piece_name, pieces_name
from crownhead.coach.reasons import finding_text
from crownhead.coach.sight import forced_landings, jumps, under_attack
from crownhead.coach.story_words import story_title
from crownhead.i18n import mark, tr, trn
from crownhead.notation import move_text
from crownhead.rules import Duty, Move, Position, color_name

HINT_STEPS = 3

_TITLES = {
    Motif.WIN: (mark("Wins the game"), mark("Loses the game")),
    Motif.CAPTURE: (mark("A clean capture"), mark("A gift")),
    Motif.SHOT: (mark("A shot"), mark("Allows a shot")),
    Motif.FORK: (mark("A fork"), mark("Allows a fork")),
    Motif.TRAP: (mark("A trap"), mark("A trapped piece")),
    Motif.ZUGZWANG: (mark("No safe reply"), mark("Out of safe moves")),
    Motif.COMBINATION: (mark("Wins material"), mark("Loses material")),
    Motif.GIVEAWAY: (mark("Gives pieces away"), mark("Takes too much")),
    Motif.BACK_ROW: (mark("A new king"), mark("Opens the back row")),
    Motif.CROWNING: (mark("A new king"), mark("Allows a king")),
    Motif.TRADE: (mark("A good trade"), mark("Allows a trade")),
    Motif.WON_ENDING: (mark("A won ending"), mark("A lost ending")),
    Motif.DRAWN_ENDING: (mark("Holds the draw"), mark("The win slips")),
    Motif.DRAW: (mark("A draw"),) * 2,
    Motif.RESCUE: (mark("A rescue"),) * 2,
    Motif.THREAT: (mark("A threat"),) * 2,
    Motif.RESISTANCE: (mark("The best defence"),) * 2,
    Motif.FORCED: (mark("The only move"),) * 2,
    Motif.ONLY_MOVE: (mark("The best move by far"),) * 2,
    Motif.POSITION: (mark("A sound move"), mark("A weaker position")),
}


def finding_title(finding: Finding) -> str:
    """A few words for a heading."""
    if finding.story:
        return story_title(finding)
    counts = len(finding.won), len(finding.given)
    if finding.motif in (Motif.SHOT, Motif.CAPTURE) and counts == (2, 1):
        return tr("Allows a two-for-one") if finding.is_fault else tr("A two-for-one")
    if finding.motif is Motif.CAPTURE and finding.given:
        return tr("A bad exchange") if finding.is_fault else tr("A good exchange")
    return tr(_TITLES[finding.motif][finding.is_fault])


def hint_text(finding: Finding, step: int) -> str:
    """Step 1 names the piece, step 2 the move, and step 3 says why."""
    position, move = finding.position, finding.move
    if step == 1 and move.huff is not None:
        return tr("Look at {piece}: it passed up a jump.", piece=piece_name(position, move.huff))
    if step == 1:
        return tr("Look at {piece}.", piece=piece_name(position, move.start))
    order = _order(position, move)
    if step == 2:
        return order
    return " ".join([order, finding_text(finding), *_beware(finding.pitfall)])


def attack_text(position: Position) -> str:
    """Which pieces of the player to move could be jumped, or huffed; empty if none."""
    sentences = []
    attacked = sorted(under_attack(position))
    if attacked and position.rules.giveaway:
        text = tr(
            "{rival} could jump {pieces}, and in Giveaway that helps you.",
            pieces=pieces_name(position, attacked),
            rival=color_name(position.turn.other),
        )
        sentences.append(text)
    elif attacked:
        text = trn(
            "Watch {pieces}: {rival} could jump it.",
            "Watch {pieces}: {rival} could jump them.",
            len(attacked),
            pieces=pieces_name(position, attacked),
            rival=color_name(position.turn.other),
        )
        sentences.append(text)
    if position.rules.duty is Duty.HUFFING and jumps(position):
        sentences.append(tr("You can jump. A piece that skips its jump can be huffed."))
    return " ".join(sentences)


def landing_text(position: Position) -> str:
    """Where the opponent can be made to land; empty if nowhere."""
    squares = sorted({landing.square for landing in forced_landings(position)})
    if not squares:
        return ""
    either = mark("{others} or {last}")
    return tr(
        "{rival} can be made to jump and land on {squares}.",
        rival=color_name(position.turn.other),
        squares=listed(map(position.rules.board.name, squares), either),
    )


def _beware(pitfall: Finding | None) -> Iterable[str]:
    if pitfall and pitfall.motif is Motif.GIVEAWAY:
        yield tr(
            "Steer clear of {move}, which lets {rival} give away {given}.",
            move=move_text(pitfall.position, pitfall.move),
            rival=color_name(pitfall.gainer),
            given=haul(pitfall.position, pitfall.given),
        )
    elif pitfall and pitfall.motif is not Motif.WIN:
        yield tr(
            "Steer clear of {move}, which loses {won} for {given}.",
            move=move_text(pitfall.position, pitfall.move),
            won=haul(pitfall.position, pitfall.won),
            given=haul(pitfall.position, pitfall.given),
        )


def _order(position: Position, move: Move) -> str:
    name = position.rules.board.name
    sentences = (
        [] if move.huff is None else [tr("Huff {piece}.", piece=piece_name(position, move.huff))]
    )
    if move.route:
        landings = listed(map(name, move.route[1:]), mark("{others} and on to {last}"))
        text = (
            mark("Jump from {start} to {end}.") if move.captures else mark("Move {start} to {end}.")
        )
        sentences.append(tr(text, start=name(move.start), end=landings))
    return " ".join(sentences)
