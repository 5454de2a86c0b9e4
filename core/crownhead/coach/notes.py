"""Words for reviews and puzzles, and a review written into a game's record."""

from __future__ import annotations

import re

from crownhead.coach.appraisal import chance
from crownhead.coach.findings import GAINS, MATERIAL, Motif
from crownhead.coach.puzzles import Puzzle, PuzzleTheme
from crownhead.coach.reasons import finding_text
from crownhead.coach.reviewing import Mistake, Review
from crownhead.coach.words import finding_title
from crownhead.engine import MAN, is_decided
from crownhead.game import Game, Node
from crownhead.i18n import mark, official_words, tr
from crownhead.notation import move_text
from crownhead.rules import Color, Move, color_name
from crownhead.rules.words import number_word

_THEMES = {
    PuzzleTheme.ONE_JUMP: mark("One jump"),
    PuzzleTheme.RIGHT_JUMP: mark("The right jump"),
    PuzzleTheme.TWO_FOR_ONE: mark("Two-for-one"),
    PuzzleTheme.BIG_SHOT: mark("Big shot"),
    PuzzleTheme.IN_AND_OUT: mark("In and out"),
    PuzzleTheme.FORK: mark("Fork"),
    PuzzleTheme.TRAP: mark("Trapped piece"),
    PuzzleTheme.ZUGZWANG: mark("No safe move"),
    PuzzleTheme.QUIET_MOVE: mark("Quiet move"),
    PuzzleTheme.CROWNING: mark("Getting a king"),
    PuzzleTheme.KINGS: mark("King at work"),
    PuzzleTheme.GIVEAWAY: mark("Give it away"),
    PuzzleTheme.FINISH: mark("Finish the game"),
    PuzzleTheme.OWN_MISTAKE: mark("From your games"),
}

_SCORE = re.compile(r"\[%eval [^\[\]]*\]\s*")
_SURE_WIN = 99.0

_GRADES = (mark("First steps"), mark("Easy"), mark("Medium"), mark("Hard"), mark("Expert"))


def theme_name(theme: PuzzleTheme) -> str:
    return tr(_THEMES[theme])


def grade_name(grade: int) -> str:
    return tr(_GRADES[grade - 1])


def puzzle_task(puzzle: Puzzle) -> str:
    """What the solver is asked to do."""
    color = color_name(puzzle.position.turn)
    if puzzle.played:
        return tr(
            "You played {move} here. Find a better move for {color}.",
            move=puzzle.played,
            color=color,
        )
    if puzzle.is_first_step:
        return tr("{color} can jump. Find the jump.", color=color)
    if puzzle.motif is Motif.WIN:
        return tr("{color} to move and win the game.", color=color)
    if puzzle.motif is Motif.GIVEAWAY:
        return tr("{color} to move and give pieces away.", color=color)
    return tr("{color} to move and come out ahead.", color=color)


def standing_text(score: int) -> str:
    """A score for Black, in words."""
    leader = color_name(Color.BLACK if score > 0 else Color.WHITE)
    lead = chance(abs(score))
    if is_decided(score):
        return tr("{color} wins with best play.", color=leader)
    if lead < 0.56:
        return tr("The game is level.")
    if lead < 0.65:
        return tr("{color} is a little better.", color=leader)
    if lead < 0.88:
        return tr("{color} is clearly better.", color=leader)
    return tr("{color} is far ahead.", color=leader)


def _is_miss(mistake: Mistake) -> bool:
    """Whether the point is what the move passed up, not what it allowed."""
    return mistake.reason is mistake.better


def mistake_title(mistake: Mistake) -> str:
    return tr("A missed chance") if _is_miss(mistake) else finding_title(mistake.fault)


def mistake_text(mistake: Mistake) -> str:
    """What was wrong with the move."""
    if _is_miss(mistake):
        if mistake.better.motif in (Motif.WIN, Motif.WON_ENDING):
            return tr("This misses a win.")
        if mistake.better.motif is Motif.GIVEAWAY:
            return tr("This misses a chance to give pieces away.")
        if mistake.better.motif not in MATERIAL:
            return tr("This lets a chance go by.")
        if mistake.fault.move.captures and mistake.better.move.captures:
            return tr("This is the wrong jump.")
        if mistake.better.motif is Motif.CAPTURE:
            return tr("This passes up a good capture.")
        return tr("This misses a chance to win material.")
    return finding_text(mistake.fault)


def better_text(mistake: Mistake, why: bool = True) -> str:
    """The better move, and what it does."""
    better = mistake.better
    move = move_text(better.position, better.move)
    text = tr("Better was {move}.", move=move)
    telling = better.motif in GAINS or (better.motif is Motif.RESCUE and mistake.is_loss)
    drawback = better.motif is Motif.CROWNING and len(better.given) > len(better.won)
    return f"{text} {finding_text(better)}" if why and telling and not drawback else text


def turning_text(review: Review) -> str:
    if len(review.stretch) < 2:
        return tr("The game turned on this move.")
    moves = (review.stretch[-1] - review.stretch[0]) // 2 + 1
    text = mark("The game slipped away over {number} moves, and this was one of them.")
    return tr(text, number=number_word(moves))


@official_words()
def annotate(game: Game, review: Review) -> None:
    """Add marks, reasons and better lines to the record. What it already says is kept."""
    nodes = list(game.root.line())
    for mistake in review.mistakes:
        node = nodes[mistake.ply]
        node.mark = node.mark or mistake.mark
        _note(node, f"{mistake_text(mistake)} {better_text(mistake)}")
        for finding in (mistake.better, mistake.fault):
            _branch(nodes[mistake.ply - 1], finding.line, nodes[-1])
    if review.turning_ply:
        _note(nodes[review.turning_ply], turning_text(review))


def add_scores(game: Game, review: Review) -> None:
    """Put `[%eval N]` in each move's comment, in place of any before: men, for who starts."""
    sign = 1 if game.rules.first is Color.BLACK else -1
    for node, score in list(zip(game.root.line(), review.scores, strict=True))[1:]:
        men = max(-_SURE_WIN, min(sign * score / MAN, _SURE_WIN))
        node.comment = f"[%eval {men:z.2f}] {_SCORE.sub('', node.comment).strip()}".strip()


def _note(node: Node, text: str) -> None:
    if text not in " ".join(node.comment.split()):
        node.comment = f"{node.comment} {text}".strip()


def _branch(node: Node, line: tuple[Move, ...], end: Node) -> None:
    """A line that went on from the game's `end` would become part of the game."""
    for move in line:
        if node is end:
            return
        node = node.add(move)
