"""Sound openings, and two-for-ones found in them by the rules alone."""

from tests.support.games import game_of

OPENINGS = {
    "old fourteenth": "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20",
    "single corner": "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 12-16 24-20 10-15",
    "cross": "11-15 23-18 8-11 27-23 4-8 23-19 10-14 19x10 14x23 26x19 7x14 24-20 6-10 22-17",
}
LAIRD_AND_LADY = "11-15 23-19 8-11 22-17 9-13 17-14 10x17 21x14 15-18 19-15 4-8 24-19"
"""Its last move allows a two-for-one, which White then answers with another."""


def has_two_for_one(position):
    """Whether the mover can give one piece, by force, and take two with nothing taken back."""

    def punished(answer):
        return any(
            len(jump.captures) == 2 and not answer.after(jump).must_jump()
            for jump in answer.legal_moves()
        )

    for offer in position.legal_moves():
        after = position.after(offer)
        replies = after.legal_moves()
        forced = replies and not offer.captures
        if forced and all(len(r.captures) == 1 and punished(after.after(r)) for r in replies):
            return True
    return False


def planted(opening):
    """The opening, as far as the last chance of walking into a two-for-one, and that move."""
    game = game_of(opening)
    for node in reversed(list(game.root.line())):
        for move in node.position.legal_moves():
            if not move.captures and has_two_for_one(node.position.after(move)):
                game.take_back(game.end.ply - node.ply)
                game.play(move)
                return game
    raise AssertionError("this opening has no room for a two-for-one")
