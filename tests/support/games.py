"""Rule sets and random games for property tests."""

import random
from dataclasses import replace
from itertools import product

from hypothesis import strategies as st

from crownhead.game import Game, Node
from crownhead.notation import parse_fen, parse_move
from crownhead.rules import (
    AMERICAN,
    VARIANTS,
    Color,
    Goal,
    History,
    HouseRules,
    Piece,
    Position,
    RulesError,
    Setup,
)

SWITCHES = (
    "optional_jumping",
    "huffing",
    "flying_kings",
    "backward_captures",
    "longest_jump",
    "big_board",
    "stop_early",
)


def _with_switches(variant, values):
    try:
        return HouseRules(**dict(zip(SWITCHES, values, strict=True))).apply(variant)
    except RulesError:
        return variant


ALL_RULES = list(
    dict.fromkeys(
        _with_switches(variant, values)
        for variant in VARIANTS.values()
        for values in product((False, True), repeat=len(SWITCHES))
    )
)
"""Every different rule set that the variants and switches make, but for the goal and handicaps."""

rule_sets = st.builds(replace, st.sampled_from(ALL_RULES), goal=st.sampled_from(Goal))
seeds = st.integers(0, 2**32)


def random_game(rules=AMERICAN, seed=0, plies=10_000):
    rng, game = random.Random(seed), Game(Position.start(rules))
    node = game.root
    while not game.outcome and node.ply < plies:
        node = game.play(rng.choice(node.position.legal_moves()))
    return game


def scattered_position(rules, seed):
    """Pieces strewn at random, which gives far wilder jumps than real games do."""
    rng, board = random.Random(seed), rules.board
    squares = rng.sample(board.squares, rng.randint(2, 2 * board.men - 4))
    pieces = {}
    for index, square in enumerate(squares):
        color = Color.BLACK if index % 2 else Color.WHITE
        pieces[square] = Piece(color, rng.random() < 0.3 or board.is_crowning(square, color))
    return Setup(pieces, rng.choice(list(Color))).position(rules)


def game_of(moves="", fen=None, rules=AMERICAN):
    """A game from move texts with spaces between."""
    game = Game(parse_fen(fen, rules) if fen else Position.start(rules))
    for text in moves.split():
        game.play(parse_move(game.end.position, text))
    return game


def with_plies_left(fen, left):
    """A game that has reached this position with so much of the 40-move count left."""
    game, position = Game(), parse_fen(fen)
    passed = replace(position, turn=position.turn.other)
    game.root = Node(History(position, None, History(passed), 80 - left))
    return game


def shuffle(history, plies, rng):
    """King moves that capture nothing, allow no capture and repeat no position."""
    for _attempt in range(200):
        position, seen, moves = history.position, {history.position}, []
        while len(moves) < plies:
            quiet = [
                move
                for move in position.legal_moves()
                if position.is_king(move.start)
                and (after := position.after(move)) not in seen
                and after.legal_moves()
                and not after.must_jump()
            ]
            if not quiet:
                break
            moves.append(rng.choice(quiet))
            position = position.after(moves[-1])
            seen.add(position)
        else:
            return moves
    raise AssertionError("the kings found no room")
