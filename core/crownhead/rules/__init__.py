"""The rules of checkers and its relatives, stated plainly.

>>> position = Position.start(AMERICAN)
>>> len(position.legal_moves())
7
>>> position.play(Move((11, 15))).turn
<Color.WHITE: 'white'>
"""

from crownhead.rules.board import Board, Color, Piece, mask_of, squares_in
from crownhead.rules.describe import rules_summary, rules_title, variant_title
from crownhead.rules.history import History
from crownhead.rules.house import HouseRules, parse_rules, rules_code
from crownhead.rules.move import Move
from crownhead.rules.outcome import Outcome, Termination
from crownhead.rules.position import IllegalMoveError, Position, Setup, SetupError
from crownhead.rules.refusal import refusal
from crownhead.rules.rules import (
    Crowning,
    Duty,
    Goal,
    Priority,
    Rules,
    RulesError,
)
from crownhead.rules.variants import (
    AMERICAN,
    BRAZILIAN,
    CZECH,
    FRISIAN,
    INTERNATIONAL,
    ITALIAN,
    POOL,
    PORTUGUESE,
    RUSSIAN,
    SPANISH,
    THAI,
    TURKISH,
    VARIANTS,
)
from crownhead.rules.words import color_name, refusal_text, result_text, termination_text

__all__ = [
    "AMERICAN",
    "BRAZILIAN",
    "CZECH",
    "FRISIAN",
    "INTERNATIONAL",
    "ITALIAN",
    "POOL",
    "PORTUGUESE",
    "RUSSIAN",
    "SPANISH",
    "THAI",
    "TURKISH",
    "VARIANTS",
    "Board",
    "Color",
    "Crowning",
    "Duty",
    "Goal",
    "History",
    "HouseRules",
    "IllegalMoveError",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "Priority",
    "Rules",
    "RulesError",
    "Setup",
    "SetupError",
    "Termination",
    "color_name",
    "mask_of",
    "parse_rules",
    "refusal",
    "refusal_text",
    "result_text",
    "rules_code",
    "rules_summary",
    "rules_title",
    "squares_in",
    "termination_text",
    "variant_title",
]
