"""Sets a game up under given rules and plays its main line."""

from dataclasses import replace
from typing import NamedTuple

from crownhead.i18n import tr
from crownhead.notation.fen import FenError, parse_setup, without_first_turn
from crownhead.notation.pdn import tags as names
from crownhead.notation.pdn.gametype import white_starts
from crownhead.notation.pdn.positions import looks_like_position
from crownhead.notation.pdn.replay import Replay, Replayer, Spelling, replay, spelling_of
from crownhead.notation.pdn.syntax import RawGame
from crownhead.rules import VARIANTS, Color, Piece, Position, Rules, SetupError

_FIRST_POSITIONS = {id(rules): Position.start(rules) for rules in VARIANTS.values()}


class VariantAttempt(NamedTuple):
    start: Position
    spelling: Spelling
    replay: Replay
    complete: bool
    fits: bool
    """The position is on this board, or the first move is by the side that should start."""
    fen_error: str = ""
    fen_warning: str = ""


def attempt(game: RawGame, rules: Rules, replayer: Replayer | None) -> VariantAttempt:
    moves, upright = game.main.moves, spelling_of(rules.board, False)
    start = _FIRST_POSITIONS.get(id(rules)) or Position.start(rules)
    warning = ""
    if has_fen := bool(game.tags.get("FEN", "").strip(" ?-")):
        fits, turned = True, rules.first is Color.BLACK and white_starts(game.tags)
        try:
            start, warning = _set_up(game, start, turned)
        except (FenError, SetupError) as error:
            fits = isinstance(error, SetupError)
            cause = tr("The FEN cannot be used. {cause}", cause=error)
            return VariantAttempt(start, upright, Replay(start), False, fits, cause)
    elif game.main.notes and looks_like_position(game.heading("prose")):
        cause = tr("The text above the moves seems to list a position, which cannot be read.")
        return VariantAttempt(start, upright, Replay(start), False, True, cause)
    else:
        fits, turned = _first_move(game, start, upright)
    spelling = spelling_of(rules.board, turned)
    played = replay(start, moves, spelling, replayer)
    turn_unsaid = has_fen and game.tags["FEN"].startswith("?")
    if has_fen and not played.stop and len(moves) > (0 if turn_unsaid else 1):
        other_way = replace(start, turn=start.turn.other, huffable=0)
        again = replay(other_way, moves, spelling, replayer)
        if again.stop == len(moves):
            start, played = other_way, again
            if not turn_unsaid:
                warning = tr("The FEN names the wrong side to move; the moves are followed.")
    if not (played.stop or has_fen):
        spelling = upright
    return VariantAttempt(start, spelling, played, played.stop == len(moves), fits, "", warning)


def has_letters(game: RawGame) -> bool:
    """Whether its squares are written a1 to h8."""
    if game.main.moves:
        return game.main.moves[0][0] in "abcdefghij"
    return not set("acdeg").isdisjoint(game.tags.get("FEN", "").lower())


def _first_move(game: RawGame, start: Position, upright: Spelling) -> tuple[bool, bool]:
    """Whether it fits these rules, and whether it shows the board to be turned round."""
    text = game.main.moves[0] if game.main.moves else ""
    if route := upright[text]:
        piece = start.piece_at(route[0])
        turned = piece is not None and piece.color is not start.turn
        return piece is not None and (not turned or has_letters(game)), turned
    return not text[:1].isdigit() or bool(upright.squares(text.partition("-")[0][:2])), False


def _set_up(game: RawGame, first: Position, turned: bool) -> tuple[Position, str]:
    """The FEN's position, and a warning if it took mending."""
    rules, board, moves = first.rules, first.rules.board, game.main.moves
    fen, warning = game.tags["FEN"], ""
    if mended := without_first_turn(fen):
        fen = mended
        warning = tr("The FEN gives the turn to both sides; the moves, or else the second, decide.")
    if huffable := game.tags.get(names.HUFFABLE):
        fen += ":X" + huffable
    if streaks := game.tags.get(names.STREAKS):
        fen += ":S" + streaks
    setup = parse_setup(fen, board, rules.first)
    pieces, turn = dict(setup.pieces), setup.turn
    if not pieces and not moves:
        return first, tr("The FEN has no pieces, so the usual start stands in for it.")
    if (mended or fen.startswith("?")) and moves:
        route = spelling_of(board, False)[moves[0]]
        turn = pieces[route[0]].color if route and route[0] in pieces else turn
    uncrowned = [
        at for at, piece in pieces.items() if not piece.king and board.is_crowning(at, piece.color)
    ]
    # Diagram editors let a man stand on the far row. More than a few mean swapped colours.
    if 0 < len(uncrowned) < board.size // 2 - 1:
        pieces |= {at: Piece(pieces[at].color, king=True) for at in uncrowned}
        squares = ", ".join(map(board.name, uncrowned))
        warning = tr("A man on the far row is read as a king: {squares}.", squares=squares)
    if turned:
        last = len(board.squares) + 1
        pieces = {last - at: Piece(piece.color.other, piece.king) for at, piece in pieces.items()}
        turn = turn.other
    return replace(setup, pieces=pieces, turn=turn).position(rules), warning
