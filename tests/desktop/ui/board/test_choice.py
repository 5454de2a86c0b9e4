"""Every legal move of wild positions, entered in each way that a player may enter it."""

import random
from itertools import pairwise

import pytest

from crownhead.notation.moves import matching_moves
from crownhead.rules import Color, Duty, Move, Piece, Setup
from crownhead_desktop.ui.board.choice import Choice, Refused
from tests.support.games import ALL_RULES, scattered_position


def maze(rules, seed):
    """A few pieces among many enemies with gaps between them: long, forking, circular jumps."""
    rng, board = random.Random(seed), rules.board
    parity, turn = rng.randrange(2), rng.choice(list(Color))
    odd = [square for square in board.squares if board.coordinates(square)[1] % 2 == parity]
    even = sorted(set(board.squares) - set(odd))
    squares = {turn: rng.sample(even, 2), turn.other: rng.sample(odd, board.size + 2)}
    pieces = {
        square: Piece(color, rng.random() < 0.6 or board.is_crowning(square, color))
        for color in Color
        for square in squares[color]
    }
    return Setup(pieces, turn).position(rules)


def wild_choices():
    rng = random.Random(0)
    for rules in ALL_RULES:
        for position in (scattered_position(rules, rng.random()), maze(rules, rng.random())):
            moves = position.legal_moves()
            yield Choice(position, tuple(moves))
            if rules.duty is Duty.HUFFING and (steps := [m for m in moves if not m.captures]):
                position = position.after(rng.choice(steps))
                yield Choice(position, tuple(position.legal_moves()))


@pytest.fixture(scope="module")
def picked_up():
    """Each legal move, with the choice in which its piece has just been selected."""
    pairs = []
    for choice in wild_choices():
        states = {}
        for move in choice.offered:
            if not move.route:
                assert choice.click(move.huff) == move
                continue
            if (key := (move.huff, move.start)) not in states:
                huffed = choice if move.huff is None else choice.click(move.huff)
                states[key] = huffed.click(move.start)
                assert states[key].path == (move.start,)
            pairs.append((states[key], move))
    return pairs


def hop_on(state, move, rng):
    """Follow the move's landings, pausing anywhere that a flying king may."""
    for _ in range(len(move.route) + 1):
        if not isinstance(state, Choice):
            break
        ahead = move.stops(state.rules)[len(state.path) :] or [(move.end,)]  # to stop early
        state = state.click(rng.choice(ahead[0]))
    return state


def test_the_positions_are_wild_enough(picked_up):
    moves = [move for _, move in picked_up]
    assert sum(move.start == move.end for move in moves) > 5
    assert sum(len(move.captures) > 5 for move in moves) > 100
    assert sum(move.huff is not None for move in moves) > 100


def test_every_move_can_be_played_hop_by_hop(picked_up):
    rng = random.Random(0)
    for choice, move in picked_up:
        played = hop_on(choice, move, rng)
        assert isinstance(played, Move), (choice, move)
        assert played == move or len(choice.outcomes([played, move])) == 1


def test_the_last_square_is_enough_exactly_when_the_outcome_is_unique(picked_up):
    rng, asked = random.Random(0), 0
    for choice, move in picked_up:
        if move.start == move.end:
            assert choice.send(move.end) == choice.click(move.end) == choice
            continue
        rivals = [other for other in choice.moves if other.end == move.end]
        state = choice.send(move.end)
        if isinstance(state, Move):
            assert len(choice.outcomes([state, *rivals])) == 1
        elif state.routes:
            asked += 1
            assert len(choice.outcomes(rivals)) > 1
            assert len(choice.outcomes([hop_on(state, move, rng), move])) == 1
        else:  # it is also the first landing of another jump, and was taken as that
            assert state.path == (move.start, move.end)
    assert asked > 100


def test_a_written_move_means_what_it_means_in_a_file(picked_up):
    for choice, move in picked_up[::7]:
        assert choice.spell(move.route) == move
    for choice, move in [pair for pair in picked_up if len(pair[1].route) > 2][::40]:
        ends = (move.start, move.end)
        meant, state = matching_moves(choice.position, ends, move.huff), choice.spell(ends)
        if isinstance(state, Move):
            assert len(choice.outcomes([state, meant[0]])) == 1
            assert len(meant) == 1 or state.route == ends
        else:
            assert len(choice.outcomes(state.routes)) == len(meant) > 1


def test_random_clicks_give_only_offered_moves_and_never_a_dead_end(picked_up):
    rng = random.Random(0)
    for choice, _ in picked_up[::9]:
        for _ in range(12):
            state = choice.click(rng.choice([0, *choice.board.squares, *choice.targets]))
            if isinstance(state, Move):
                assert state in choice.offered
            elif not isinstance(state, Refused):
                choice = state
                assert choice.hops or not choice.path
                assert all(choice.board.between(*hop) is not None for hop in pairwise(choice.path))
