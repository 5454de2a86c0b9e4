"""What the Review screen says of a game and of each of its moves."""

from crownhead.coach import Review
from crownhead.game import Game, Node
from crownhead.i18n import tr, trn
from crownhead.rules import Color, color_name, rules_title
from crownhead_desktop.widgets import move_label


def players_text(game: Game) -> str:
    first = game.rules.first
    names = [game.tags.get(color.value.title(), "").strip(" ?") for color in (first, first.other)]
    if not all(names):
        return rules_title(game.rules)
    return tr("{first} against {second}", first=names[0], second=names[1])


def move_heading(node: Node) -> str:
    """Such as "12. 22-18??", numbered as in the move list."""
    assert node.parent and node.move
    before = node.parent.position
    second = before.turn is not before.rules.first
    number = (node.ply + 1 + (second == node.ply % 2)) // 2
    return f"{number}{'…' if second else '.'} {move_label(before, node.move)}{node.mark}"


def overview_text(review: Review, saved: int) -> str:
    """How each side did, and how many mistakes were kept as puzzles."""
    sentences = []
    for color in Color:
        count = sum(mistake.color is color for mistake in review.mistakes)
        name = color_name(color)
        sentences.append(
            trn("{color} made one mistake.", "{color} made {n} mistakes.", count, color=name)
            if count
            else tr("The coach found no mistake by {color}.", color=name)
        )
    if saved:
        sentences.append(
            trn(
                "One position is waiting as a puzzle in Learn.",
                "{n} positions are waiting as puzzles in Learn.",
                saved,
            )
        )
    return " ".join(sentences)
