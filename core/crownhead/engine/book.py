"""The opening books: the best few moves of each early position, with their scores."""

import gzip
import zlib
from functools import cache
from pathlib import Path
from random import Random

from crownhead.engine.moves.bits import MAN
from crownhead.i18n import tr
from crownhead.rules import Move, Position
from crownhead.rules.prepared import prepared_as, variant_folder

_HEADER = "Crownhead opening book 2"
_MARGIN = MAN // 10
_SAFE = -MAN // 4  # below this score there is no room for variety

_problems: dict[Path, str] = {}


def book_moves(position: Position) -> dict[Move, int]:
    """With their scores for the side to move, best first. Empty beyond the book."""
    if not (code := prepared_as(position.rules)):
        return {}
    words = _read(book_path(code)).get(_key(position), "").split()
    legal = {_name(move): move for move in position.legal_moves()} if words else {}
    return {legal[name]: int(score) for name, score in zip(words[::2], words[1::2], strict=True)}


def book_move(position: Position, rng: Random) -> Move | None:
    """One of the book's sound moves at random, so that games differ."""
    moves = sound(book_moves(position))
    return rng.choice(moves) if moves else None


def sound(scores: dict[Move, int]) -> list[Move]:
    """The moves that are as good as the best, or all but."""
    best = max(scores.values(), default=0)
    least = min(best, max(best - _MARGIN, _SAFE))
    return [move for move, score in scores.items() if score >= least]


def problems() -> list[str]:
    """A sentence for each book that has been found missing or damaged."""
    return list(_problems.values())


def book_path(variant: str) -> Path:
    return variant_folder(variant) / "book.gz"


def write_book(path: Path, book: dict[Position, dict[Move, int]]) -> None:
    lines = [_HEADER]
    for position, scores in book.items():
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        lines.append(" ".join([_key(position), *(f"{_name(m)} {scores[m]}" for m in ranked)]))
    path.write_bytes(gzip.compress("\n".join(lines).encode("ascii"), mtime=0))


def _key(position: Position) -> str:
    return f"{position.turn.value[0]}:{position.black:x}:{position.white:x}:{position.kings:x}"


def _name(move: Move) -> str:
    return "-".join(map(str, move.route))


@cache
def _read(path: Path) -> dict[str, str]:
    try:
        header, *lines = gzip.decompress(path.read_bytes()).decode("ascii").splitlines()
    except (OSError, ValueError, EOFError, zlib.error):
        header = ""
    if header != _HEADER:
        _problems[path] = tr("The opening book {file} is missing or damaged.", file=path)
        return {}
    return dict(line.split(maxsplit=1) for line in lines)
