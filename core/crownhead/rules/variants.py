"""The named variants. Each is one value; docs/guide/rules.md gives the sources."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from crownhead.i18n import mark
from crownhead.rules.board import DARK_RANKS_AND_FILES, DIAGONALS, RANKS_AND_FILES, Board, Color
from crownhead.rules.rules import (
    ONE_PIECE_EACH,
    Crowning,
    Ending,
    Force,
    MoveLimit,
    Priority,
    Progress,
    Rules,
)


@dataclass(frozen=True)
class Variant:
    """All that is known of a named game. Its data is in `variant_folder`, under its name."""

    rules: Rules
    title: str
    pitch: str
    """What sets it apart, in one sentence."""
    countries: str = ""
    """Where it is at home, as ISO codes."""
    with_numbers: int = 99
    """Its turn among those tried on a PDN file that names no variant, and numbers its squares."""
    with_letters: int = 99
    """The same, for a file whose squares have letters."""
    also_called: tuple[str, ...] = ()
    """Other words by which a PDN tag may name it."""
    shares: str = ""
    """The variant that is played alike, and whose data serves this one."""


def _between(least: int, most: int) -> range:
    return range(least, most + 1)


def _king_moves(moves: int) -> MoveLimit:
    return MoveLimit(moves, Progress.CAPTURE_OR_MAN_MOVE)


def _ending(moves: int, stronger: Force, weaker: Force) -> MoveLimit:
    return MoveLimit(moves, Progress.NOTHING, Ending(stronger, weaker))


def _unchanged_material(moves: int, pieces: range) -> MoveLimit:
    return MoveLimit(moves, Progress.CAPTURE_OR_CROWNING, Ending(Force(), Force(), pieces))


FORTY_MOVES = MoveLimit(40, Progress.CAPTURE_OR_CROWNING)
TOURNAMENT_FORTY_MOVES = _king_moves(40)

_LONE_KING = Force(pieces=_between(1, 1))
_ONE_OR_TWO = Force(pieces=_between(1, 2))
_TWO = Force(pieces=_between(2, 2))
_THREE = Force(pieces=_between(3, 3))
_TWO_KINGS = replace(_TWO, kings=_between(2, 2))
_THREE_KINGS = replace(_THREE, kings=_between(3, 3))
_ON_LONG_DIAGONAL = replace(_LONE_KING, on_long_diagonal=True)

AMERICAN = Rules(
    variant="american",
    game_type=21,
    board=Board(8),
    first=Color.BLACK,
    men_capture_backward=False,
    men_capture_kings=True,
    flying_kings=False,
    priority=(),
    crowning=Crowning.ENDS_MOVE,
    repetitions=3,
    move_limits=(FORTY_MOVES,),
)

INTERNATIONAL = Rules(
    variant="international",
    game_type=20,
    board=Board(10),
    first=Color.WHITE,
    men_capture_backward=True,
    men_capture_kings=True,
    flying_kings=True,
    priority=(Priority.MOST_PIECES,),
    crowning=Crowning.ONLY_AT_END,
    repetitions=3,
    move_limits=(
        _king_moves(25),
        _ending(16, _THREE, _LONE_KING),
        _ending(5, _ONE_OR_TWO, _LONE_KING),
    ),
    win_points=2,
)

BRAZILIAN = replace(
    INTERNATIONAL,
    variant="brazilian",
    game_type=26,
    board=Board(8, algebraic=True),
    move_limits=(
        _king_moves(20),
        _ending(5, _ONE_OR_TWO, _LONE_KING),
        _ending(5, _TWO_KINGS, _TWO),
        _ending(5, _THREE, _ON_LONG_DIAGONAL),
    ),
    win_points=1,
)

RUSSIAN = Rules(
    variant="russian",
    game_type=25,
    board=Board(8, algebraic=True),
    first=Color.WHITE,
    men_capture_backward=True,
    men_capture_kings=True,
    flying_kings=True,
    priority=(),
    crowning=Crowning.IN_PASSING,
    repetitions=3,
    move_limits=(
        _king_moves(15),
        _ending(15, Force(kings=_between(3, 20)), _LONE_KING),
        _unchanged_material(30, _between(4, 5)),
        _unchanged_material(60, _between(6, 7)),
        _ending(5, _ONE_OR_TWO, _LONE_KING),
        _ending(5, _THREE, _ON_LONG_DIAGONAL),
    ),
    capture_sign=":",
)

POOL = Rules(
    variant="pool",
    game_type=23,
    board=Board(8),
    first=Color.BLACK,
    men_capture_backward=True,
    men_capture_kings=True,
    flying_kings=True,
    priority=(),
    crowning=Crowning.ONLY_AT_END,
    repetitions=3,
    move_limits=(FORTY_MOVES, _ending(13, _THREE_KINGS, _LONE_KING)),
)

ITALIAN = Rules(
    variant="italian",
    game_type=22,
    board=Board(8, mirrored=True),
    first=Color.WHITE,
    men_capture_backward=False,
    men_capture_kings=False,
    flying_kings=False,
    priority=(
        Priority.MOST_PIECES,
        Priority.WITH_KING,
        Priority.MOST_KINGS,
        Priority.EARLIEST_KING,
    ),
    crowning=Crowning.ENDS_MOVE,
    repetitions=4,
    move_limits=(_king_moves(40),),
)

SPANISH = Rules(
    variant="spanish",
    game_type=24,
    board=Board(8, mirrored=True, from_white=True),
    first=Color.WHITE,
    men_capture_backward=False,
    men_capture_kings=True,
    flying_kings=True,
    priority=(Priority.MOST_PIECES, Priority.MOST_KINGS),
    crowning=Crowning.ENDS_MOVE,
    repetitions=3,
    move_limits=(
        _king_moves(20),
        MoveLimit(12, Progress.NOTHING, Ending(_THREE_KINGS, _LONE_KING, from_long_diagonal=True)),
    ),
)

PORTUGUESE = replace(SPANISH, variant="portuguese", game_type=28)

CZECH = Rules(
    variant="czech",
    game_type=29,
    board=Board(8, algebraic=True),
    first=Color.WHITE,
    men_capture_backward=False,
    men_capture_kings=True,
    flying_kings=True,
    priority=(Priority.WITH_KING,),
    crowning=Crowning.ENDS_MOVE,
    repetitions=3,
    move_limits=(_king_moves(15),),
)

THAI = replace(
    AMERICAN,
    variant="thai",
    game_type=31,
    board=Board(8, home_rows=(0, 1)),
    flying_kings=True,
    lands_behind=True,
    lifts_at_once=True,
)

TURKISH = Rules(
    variant="turkish",
    game_type=30,
    board=Board(
        8,
        algebraic=True,
        every_square=True,
        steps=RANKS_AND_FILES,
        jumps=RANKS_AND_FILES,
        home_rows=(1, 2),
    ),
    first=Color.WHITE,
    men_capture_backward=False,
    men_capture_kings=True,
    flying_kings=True,
    priority=(Priority.MOST_PIECES,),
    crowning=Crowning.ONLY_AT_END,
    repetitions=3,
    move_limits=(FORTY_MOVES, ONE_PIECE_EACH),
    lifts_at_once=True,
    turns_back=False,
)

FRISIAN = replace(
    INTERNATIONAL,
    variant="frisian",
    game_type=40,
    board=Board(10, jumps=DIAGONALS + DARK_RANKS_AND_FILES),
    priority=(Priority.MOST_WORTH, Priority.WITH_KING),
    king_worth=199,
    longest_streak=3,
    move_limits=(
        FORTY_MOVES,
        _ending(7, _TWO_KINGS, _LONE_KING),
        _ending(2, _LONE_KING, _LONE_KING),
    ),
)

NAMED: Mapping[str, Variant] = {
    variant.rules.variant: variant
    for variant in (
        Variant(
            AMERICAN,
            mark("American checkers"),
            mark("Men capture forward, and kings move one square."),
            countries="US CA GB IE AU NZ BB ZA IN",
            with_numbers=1,
            with_letters=3,
            also_called=("english", "british"),
        ),
        Variant(
            INTERNATIONAL,
            mark("International draughts"),
            mark("A bigger board, flying kings, and the longest jump is a must."),
            countries="NL BE FR PL SR CW HT SN CI CM ML BF GN CN MN RU UA BY LV LT EE",
            with_numbers=2,
            with_letters=6,
            also_called=("polish",),
        ),
        Variant(
            BRAZILIAN,
            mark("Brazilian draughts"),
            mark("The International rules, on the small board."),
            countries="BR PH PL",
            with_numbers=5,
            with_letters=2,
        ),
        Variant(
            RUSSIAN,
            mark("Russian draughts"),
            mark("Men capture backward too, and can be crowned in mid-jump."),
            countries="RU UA BY KZ UZ KG TJ TM MD LV LT EE GE AM AZ IL",
            with_numbers=4,
            with_letters=1,
        ),
        Variant(
            POOL,
            mark("Pool checkers"),
            mark("Men capture backward too, kings fly, and any jump will do."),
            countries="US BS JM",
            with_numbers=6,
            with_letters=4,
        ),
        Variant(
            ITALIAN,
            mark("Italian draughts"),
            mark("A man cannot take a king, and the best jump is a must."),
            countries="IT SM",
            with_numbers=3,
            with_letters=7,
        ),
        Variant(
            SPANISH,
            mark("Spanish draughts"),
            mark("Men capture forward, kings fly, and the longest jump is a must."),
            countries="ES AD MA DZ AR MX CO PE CL VE UY",
            with_numbers=7,
            with_letters=8,
        ),
        Variant(
            PORTUGUESE,
            mark("Portuguese draughts"),
            mark("Portugal's classic game, with the same rules as the Spanish."),
            countries="PT AO CV MZ ST",
            shares=SPANISH.variant,
        ),
        Variant(
            CZECH,
            mark("Czech draughts"),
            mark("Kings fly, and a king's capture comes before a man's."),
            countries="CZ SK",
            with_letters=5,
        ),
        Variant(
            THAI,
            mark("Thai draughts"),
            mark("Eight men each, and kings land right behind their prey."),
            countries="TH",
            with_numbers=9,
            also_called=("makhos",),
        ),
        Variant(
            TURKISH,
            mark("Turkish draughts"),
            mark("Every square is played, and pieces go forward and sideways."),
            countries="TR CY GR KW LB SY JO IQ EG BH QA",
            with_letters=9,
        ),
        Variant(
            FRISIAN,
            mark("Frisian draughts"),
            mark("Like International, but pieces also capture along ranks and files."),
            countries="NL",
            with_numbers=8,
        ),
    )
}

VARIANTS: Mapping[str, Rules] = MappingProxyType({name: NAMED[name].rules for name in NAMED})
