"""A finding on the board: as arrows, or played out move by move."""

from crownhead.coach import Finding, Motif
from crownhead.rules import History
from crownhead_desktop.ui.board import Arrow, Marks, Tone
from crownhead_desktop.ui.presenter import Frame


def hint_marks(finding: Finding, step: int) -> Marks:
    """The piece, then the move, then the line; for the position before the move."""
    move = finding.move
    if step == 1:
        return Marks(squares={move.huff or move.start: Tone.HINT})
    squares = dict.fromkeys(finding.squares if step > 2 else (), Tone.HINT)
    if move.huff:
        squares[move.huff] = Tone.HINT
    arrows = (
        Arrow(route, Tone.GOOD if color is finding.gainer else Tone.QUIET)
        for route, color in finding.arrows(most=1 if step == 2 else 3)
    )
    return Marks(arrows=tuple(arrows), squares=squares)


def fault_marks(finding: Finding) -> Marks:
    """What the move allows, and the pieces that it costs; for the position after the move."""
    if finding.story or finding.motif is Motif.POSITION:  # what it costs is not yet to be seen
        shown = [stage.squares for stage in finding.story if stage.end == 1]
        return Marks(squares=dict.fromkeys(shown[0] if shown else (), Tone.BAD))
    arrows = (
        Arrow(route, Tone.BAD)
        for route, color in finding.arrows(start=1, most=3)
        if color is finding.gainer
    )
    cost = finding.given if finding.position.rules.giveaway else finding.won
    squares = (finding.moved(square) for square in cost)
    return Marks(arrows=tuple(arrows), squares=dict.fromkeys(squares, Tone.BAD))


def acted_out(finding: Finding) -> list[Frame]:
    """The finding's line, with an arrow ahead of each move."""
    history, frames = History(finding.position), []
    gain = Tone.BAD if finding.is_fault else Tone.GOOD
    for step in finding.steps:
        route, huff = step.move.route, step.move.huff
        tone = gain if step.color is finding.gainer else Tone.QUIET
        arrows = (Arrow(route, tone),) if route else ()
        frames.append(Frame(history, Marks(arrows, {huff: tone} if huff else {})))
        history = history.after(step.move)
    return [*frames, Frame(history, Marks())]


def stage_acted_out(finding: Finding, number: int) -> list[Frame]:
    """One stage of a story, from where the last one stopped, and then what it speaks of."""
    stage, start = finding.story[number], finding.story[number - 1].end if number else 0
    *frames, last = acted_out(finding)[start : stage.end + 1]
    tone = Tone.BAD if finding.is_fault else Tone.GOOD
    return [*frames, Frame(last.history, Marks(squares=dict.fromkeys(stage.squares, tone)))]
