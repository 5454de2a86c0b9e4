"""Tries a game under given rules, and finds the rules of games that do not declare theirs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crownhead.notation.fen import FenError, parse_setup
from crownhead.notation.pdn import tags as names
from crownhead.notation.pdn.gametype import CZECH, white_starts
from crownhead.notation.pdn.replay import Replay, Replayer, Spelling, replay, spelling_of
from crownhead.notation.pdn.syntax import RawGame
from crownhead.rules import (
    AMERICAN,
    BRAZILIAN,
    INTERNATIONAL,
    ITALIAN,
    POOL,
    RUSSIAN,
    SPANISH,
    Color,
    Piece,
    Position,
    Rules,
    Setup,
    SetupError,
)

MARGIN = 6
"""How many plies further a less usual variant must get. With less, one slip could pass for it."""

_OUT_OF_THE_RACE = 200
_USUAL_WITH_NUMBERS = (AMERICAN, INTERNATIONAL, ITALIAN, RUSSIAN, BRAZILIAN, POOL, SPANISH)
_USUAL_WITH_LETTERS = (RUSSIAN, BRAZILIAN, AMERICAN, POOL, CZECH, INTERNATIONAL, ITALIAN, SPANISH)


class Attempt(NamedTuple):
    """What came of playing a game's main line under some rules."""

    start: Position
    spelling: Spelling
    replay: Replay
    complete: bool
    fits: bool
    """The position is on this board, or the first move is by the side that should start."""
    fen_error: str = ""


def attempt(game: RawGame, rules: Rules, replayer: Replayer | None) -> Attempt:
    moves, spelling = game.main.moves, spelling_of(rules.board, False)
    start = _first_position(rules)
    if fen := game.tags.get("FEN", "").strip(" ?-"):
        fits, turned = True, rules.first is Color.BLACK and white_starts(game.tags)
        try:
            start = _set_up(game, rules, turned)
        except (FenError, SetupError) as error:
            fits = isinstance(error, SetupError)
            return Attempt(start, spelling, Replay(start), False, fits, str(error))
    else:
        route = spelling[moves[0]] if moves else ()
        piece = start.piece_at(route[0]) if route else None
        turned = piece is not None and piece.color is not start.turn
        fits = not route or (piece is not None and (not turned or _has_letters(game)))
    played = replay(start, moves, spelling_of(rules.board, turned), replayer)
    if played.stop or fen:
        spelling = spelling_of(rules.board, turned)
    return Attempt(start, spelling, played, played.stop == len(moves), fits)


_FIRST_POSITIONS = {id(rules): Position.start(rules) for rules in _USUAL_WITH_LETTERS}


def _first_position(rules: Rules) -> Position:
    return _FIRST_POSITIONS.get(id(rules)) or Position.start(rules)


def _set_up(game: RawGame, rules: Rules, turned: bool) -> Position:
    fen = game.tags["FEN"]
    if huffable := game.tags.get(names.HUFFABLE):
        fen += ":X" + huffable
    setup = parse_setup(fen, rules.board, _first_mover(game, rules) if "?" in fen else None)
    if turned:
        last = len(rules.board.squares) + 1
        pieces = {
            last - at: Piece(piece.color.other, piece.king) for at, piece in setup.pieces.items()
        }
        setup = Setup(pieces, setup.turn.other)
    return setup.position(rules)


def _first_mover(game: RawGame, rules: Rules) -> Color:
    """For a FEN that leaves the turn open."""
    pieces = parse_setup(game.tags["FEN"], rules.board, rules.first).pieces
    route = spelling_of(rules.board, False)[game.main.moves[0]] if game.main.moves else ()
    return pieces[route[0]].color if route and route[0] in pieces else rules.first


def _has_letters(game: RawGame) -> bool:
    if game.main.moves:
        return game.main.moves[0][0] in "abcdefghij"
    return not set("acdefgh").isdisjoint(game.tags.get("FEN", "").lower().partition(":h")[0])


@dataclass
class _Tally:
    rules: Rules
    plies: int = 0
    fitting: int = 0


def infer(
    games: Sequence[RawGame], replayer: Replayer | None, preferred: Iterable[Rules] = ()
) -> Rules:
    """The most usual variant that the games fit, unless another plays clearly more of them."""
    lettered = sum(map(_has_letters, games)) > len(games) / 2
    usual = _USUAL_WITH_LETTERS if lettered else _USUAL_WITH_NUMBERS
    tallies = [_Tally(rules) for rules in dict.fromkeys((*preferred, *usual))]
    tried = 0
    for game in games:
        tried += 1
        for tally in tallies:
            result = attempt(game, tally.rules, replayer)
            tally.plies += result.replay.stop
            tally.fitting += result.fits
        most = max(tally.plies for tally in tallies)
        tallies = [tally for tally in tallies if tally.plies > most - _OUT_OF_THE_RACE]
        if len(tallies) == 1:
            break
    tallies.sort(key=lambda tally: tally.fitting <= tried / 2)
    best = tallies[0]
    for tally in tallies:
        if tally.plies >= best.plies + MARGIN:
            best = tally
    return best.rules
