"""The flags that choose rules and a position, shared by the commands."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields

from crownhead.i18n import mark, tr
from crownhead.notation import parse_fen
from crownhead.rules import AMERICAN, VARIANTS, HouseRules, Position, Rules
from crownhead.rules.rules import MAX_HANDICAP

_HOUSE_RULES = {
    "optional_jumping": mark("a jump need not be started"),
    "huffing": mark("a piece that skips a jump may be removed"),
    "flying_kings": mark("kings slide and capture at any distance"),
    "backward_captures": mark("men also capture backward"),
    "longest_jump": mark("only the jumps that take the most pieces are legal"),
    "big_board": mark("10×10, twenty men a side"),
    "tournament_count": mark("any man's move restarts the 40-move count"),
    "giveaway": mark("the side with no piece or no move wins"),
    "stop_early": mark("a jump may stop after any hop"),
    "black_handicap": mark("Black starts with N men fewer"),
    "white_handicap": mark("White starts with N men fewer"),
}


def add_rules_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        choices=VARIANTS,
        type=str.lower,
        metavar="NAME",
        help=tr(
            "one of {names} (default: american; inferred for files)", names=", ".join(VARIANTS)
        ),
    )
    group = parser.add_argument_group(tr("house rules"))
    for switch in fields(HouseRules):
        flag, text = "--" + switch.name.replace("_", "-"), tr(_HOUSE_RULES[switch.name])
        if switch.default is False:
            group.add_argument(flag, action="store_true", help=text)
        else:
            men = range(MAX_HANDICAP + 1)
            group.add_argument(flag, type=int, choices=men, default=0, metavar="N", help=text)


def add_position_options(parser: ArgumentParser) -> None:
    parser.add_argument("--fen", help=tr("the position (default: the start)"))
    add_rules_options(parser)


def given_house_rules(args: Namespace) -> HouseRules:
    return HouseRules(**{switch.name: getattr(args, switch.name) for switch in fields(HouseRules)})


def given_rules(args: Namespace) -> Rules | None:
    """The rules that the flags ask for, or None if no flag was given."""
    house = given_house_rules(args)
    if args.variant is None and house == HouseRules():
        return None
    return house.apply(VARIANTS[args.variant or AMERICAN.variant])


def given_position(args: Namespace) -> Position:
    rules = given_rules(args) or AMERICAN
    return Position.start(rules) if args.fen is None else parse_fen(args.fen, rules)
