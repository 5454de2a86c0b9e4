"""The things that players look for in a position, as far as they can be seen without a search."""

from crownhead.coach.sight import jumps, passed
from crownhead.rules import Color, Move, Position, Rules


def safe_moves(position: Position) -> list[Move]:
    """The moves that cost no piece, once all the jumps that follow have been made."""
    return [
        move
        for move in position.legal_moves()
        if len(move.taken) >= _taken_on_balance(position.after(move))
    ]


def held_pieces(position: Position) -> tuple[int, ...]:
    """The mover's pieces that have no safe move."""
    free = {move.start for move in safe_moves(position) if move.route}
    own = (at for at, piece in position.pieces().items() if piece.color is position.turn)
    return tuple(sorted(set(own) - free))


def is_bind(position: Position) -> bool:
    """Whether the mover has next to no safe moves, while the other side has some to spare."""
    if jumps(position) or jumps(passed(position)) or position.count(position.turn) < 4:
        return False
    safe = len(safe_moves(position))
    return safe <= position.rules.board.size // 2 - 2 <= len(safe_moves(passed(position))) - safe


def is_tight(position: Position) -> bool:
    """Whether the mover's want of moves is not just a want of pieces."""
    own, other = position.count(position.turn), position.count(position.turn.other)
    return own >= other and 2 * len(safe_moves(position)) <= own


def has_opposition(position: Position, color: Color) -> bool:
    """With a few pieces each and short kings, whether that side has the last move to spare."""
    pieces, board = position.pieces(), position.rules.board
    if position.rules.flying_kings or not position.count(color) * 2 == len(pieces) <= 8:
        return False
    mover_has_it = sum(board.row(square, position.turn) % 2 == 0 for square in pieces) % 2 == 1
    return mover_has_it == (position.turn is color)


def bridge(rules: Rules, color: Color) -> tuple[int, ...]:
    """The two back-row squares that let no man crown alone. Longer kings make it pointless."""
    if rules.flying_kings or rules.board.size != 8:
        return ()
    back_row = [square for square in rules.board.squares if rules.board.row(square, color) == 0]
    back_row.sort(key=lambda square: _from_double_corner(rules, color, square))
    return back_row[0], back_row[2]


def in_double_corner(rules: Rules, color: Color, square: int) -> bool:
    return not rules.board.every_square and _from_double_corner(rules, color, square) <= 2


def is_outpost(rules: Rules, color: Color, square: int) -> bool:
    """Whether a man there stands in the other side's half."""
    return 2 * rules.board.row(square, color) >= rules.board.size


def _from_double_corner(rules: Rules, color: Color, square: int) -> int:
    board, last = rules.board, rules.board.size - 1
    corner = last if board.square_at(0, 0 if color is Color.WHITE else last) else 0
    return max(abs(board.coordinates(square)[0] - corner), board.row(square, color))


def _taken_on_balance(position: Position) -> int:
    """How many more pieces the mover takes than gives, if both sides only jump."""
    balances = [len(m.taken) - _taken_on_balance(position.after(m)) for m in jumps(position)]
    return max(balances if position.must_jump() else [0, *balances])
