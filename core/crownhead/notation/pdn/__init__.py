"""Portable Draughts Notation: a forgiving reader and a strict writer.

Bytes are decoded (`decoding`), split into games (`splitter`, `scanner`), given rules (`gametype`,
`inference`), played through (`replay`) and handed out one `Entry` at a time.

>>> game = read_game("1. 11-15 22-18 2. 15-22 {the Single Corner} 1-0")
>>> game.rules.variant, game.outcome.winner.name, game.end.comment
('american', 'BLACK', 'the Single Corner')
"""

from crownhead.notation.errors import PdnError
from crownhead.notation.pdn.entry import Entry
from crownhead.notation.pdn.reader import Reader, read_file, read_game, read_text
from crownhead.notation.pdn.results import result_code
from crownhead.notation.pdn.writer import game_text, write_file

__all__ = [
    "Entry",
    "PdnError",
    "Reader",
    "game_text",
    "read_file",
    "read_game",
    "read_text",
    "result_code",
    "write_file",
]
