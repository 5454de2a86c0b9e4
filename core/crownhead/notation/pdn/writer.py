"""Writes games as strict PDN 3.0."""

import os
import re
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO

from crownhead.game import Game, Node
from crownhead.i18n import tr
from crownhead.notation.errors import PdnError
from crownhead.notation.fen import fen_text, streaks_text
from crownhead.notation.moves import move_text
from crownhead.notation.pdn import tags as names
from crownhead.notation.pdn.escapes import escape_comment, escape_tag
from crownhead.notation.pdn.gametype import game_type_text
from crownhead.notation.pdn.results import result_code
from crownhead.notation.pdn.tree import MARKS
from crownhead.rules import Color, Position, Termination, rules_code, squares_in
from crownhead.rules.outcome import ON_THE_BOARD

_WIDTH = 79
_SIGNS = re.compile(r"[!?]+")
_GLYPHS = {sign: number for number, sign in MARKS.items()}
_DERIVED = (
    "Result",
    "GameType",
    "FEN",
    "SetUp",
    names.RULES,
    names.HUFFABLE,
    names.STREAKS,
    names.ENDING,
)
_EVIDENT = (Termination.RECORDED, *ON_THE_BOARD)


def game_text(game: Game) -> str:
    """One game, ending in a line break. Join games with a blank line between."""
    header = "".join(f'[{name} "{escape_tag(value)}"]\n' for name, value in _tags(game).items())
    return f"{header}\n{_wrapped(_movetext(game))}\n"


def write_file(path: str | os.PathLike[str], games: Iterable[Game]) -> int:
    """Replace the file with these games, wholly or not at all, and count them. Raises PdnError."""
    target = Path(os.path.realpath(path))
    count = 0
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise PdnError(tr("“{name}” is not a file that can be written.", name=target.name))
        # The slow part goes to a file with no name, which the system removes if we are killed.
        with tempfile.TemporaryFile(dir=target.parent) as spool:
            for count, game in enumerate(games, 1):
                spool.write(("\n" * (count > 1) + game_text(game)).encode())
            spool.seek(0)
            _replace(target, spool)
    except OSError as error:
        cause = error.strerror or error
        message = tr("“{name}” cannot be written: {cause}.", name=target.name, cause=cause)
        raise PdnError(message) from error
    return count


def _replace(target: Path, content: IO[bytes]) -> None:
    draft = target.with_name(f"{target.name[:40]}.{uuid.uuid4().hex[:8]}.part")
    try:
        with draft.open("xb") as file:
            shutil.copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _tags(game: Game) -> dict[str, str]:
    rules, start, code = game.rules, game.root.position, rules_code(game.rules)
    given: dict[str, str] = {}
    for name, value in game.tags.items():
        names.add_tag(given, name, value)
    tags = {name: given[name] for name in names.ROSTER if name in given}
    tags["Result"] = result_code(rules, game.outcome)
    tags["GameType"] = game_type_text(rules)
    if code != rules.variant:
        tags[names.RULES] = code
    if _needs_fen(start):
        tags["FEN"] = fen_text(replace(start, huffable=0, streaks=()))
    if start.huffable:
        tags[names.HUFFABLE] = ",".join(map(rules.board.name, squares_in(start.huffable)))
    if start.streaks:
        tags[names.STREAKS] = streaks_text(start)
    if game.outcome and game.outcome.termination not in _EVIDENT:
        tags[names.ENDING] = game.outcome.termination.value
    for name, value in given.items():
        # A game that could not be read keeps the rules and position that its file gave.
        if name not in _DERIVED or (game.problem and name != "Result" and not game.root.children):
            tags[name] = value
    if game.problem:
        tags[names.PROBLEM] = game.problem
    return tags


def _movetext(game: Game) -> Iterator[str]:
    root = game.root
    # American problems with White to move are numbered from 1, not from 1..., by all programs.
    shift = root.position.turn is Color.BLACK and game.rules.first is Color.WHITE
    yield from _comment(root.comment)
    # A stack, not recursion: variations may be nested hundreds deep.
    waiting: list[Node | str] = [*root.children[:1]]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            yield node
            continue
        assert node.parent
        main, *variations = node.parent.children
        # Some readers stumble over a number that comes twice, so only a line's start has dots.
        yield from _move(node, node.ply - 1 + shift, node.parent is root or node is not main)
        waiting += node.children[:1]
        for variation in reversed(variations) if node is main else ():
            waiting += [")", variation, "("]
    if game.unread:
        yield f"{{[%unread] {escape_comment(game.unread)}}}"
    yield "*"


def _needs_fen(start: Position) -> bool:
    rules = start.rules
    return start != Position.start(rules) or bool(rules.black_handicap or rules.white_handicap)


def _move(node: Node, ply: int, numbered: bool) -> Iterator[str]:
    assert node.parent and node.move
    position, move = node.parent.position, node.move
    yield from _comment(node.intro)
    if move.huff is not None:
        yield f"{{[%huff {position.rules.board.name(move.huff)}]}}"
        position, move = position.huffed(move.huff), move._replace(huff=None)
    sign = node.mark if _SIGNS.fullmatch(node.mark) else ""
    words = []
    if move.route:
        number = f"{ply // 2 + 1}... " * numbered if ply % 2 else f"{ply // 2 + 1}. "
        words.append(number + move_text(position, move) + sign)
    elif sign in _GLYPHS:
        words.append(f"${_GLYPHS[sign]}")
    words += [f"${nag}" for nag in node.nags]
    words += _comment(node.comment if sign == node.mark else f"{node.mark} {node.comment}")
    if words:
        yield " ".join(words)  # no line break parts a move from its comment


def _comment(text: str) -> list[str]:
    escaped = escape_comment(text)
    return [f"{{{escaped}}}"] if escaped else []


def _wrapped(words: Iterable[str]) -> str:
    """Lines break between moves, never inside a comment, which must come back unchanged."""
    parts: list[str] = []
    column = 0
    for word in words:
        if parts and parts[-1] != "(" and word != ")":
            fits = column + 1 + len(word.partition("\n")[0]) + 12 * (word == "(") <= _WIDTH
            parts.append(" " if fits else "\n")
            column = column + 1 if fits else 0
        parts.append(word)
        column = len(word) - word.rfind("\n") - 1 + column * ("\n" not in word)
    return "".join(parts)
