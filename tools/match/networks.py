"""Play each network against a plainer evaluation, at equal nodes and with no tables or book.

The rivals are a count of material and advancement, and the general evaluation. Each random, level
opening is played twice, with the colours swapped, and to the end.
"""

import random
from argparse import ArgumentParser
from itertools import islice

from crownhead.engine import Limits
from crownhead.engine.search.thinker import Thinker
from crownhead.rules import Color, History, Position, parse_rules
from crownhead.rules.prepared import PREPARED
from tools.match.openings import generated_openings
from tools.match.results import standing

RIVALS = ("count", "general")


def points(players: dict[Color, Thinker], opening: Position, color: Color, nodes: int) -> float:
    history = History(opening)
    for player in players.values():
        player.forget()
    while not (outcome := history.outcome()):
        best = players[history.position.turn].analyse(history, Limits(nodes=nodes)).best
        history = history.after(best.moves[0])
    return outcome.score(color)


def match(code: str, rival: str, games: int, nodes: int) -> str:
    rules = parse_rules(code)
    network, other = Thinker(rules, 1), Thinker(rules, 1, learned=False)
    other.searches[0].judge.general.bare |= rival == "count"
    return standing(
        [
            [
                {"points": points({color: network, color.other: other}, opening, color, nodes)}
                for color in Color
            ]
            for opening in islice(generated_openings(rules, random.Random(1)), games // 2)
        ]
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=PREPARED, help="such as american+giveaway")
    parser.add_argument("--against", nargs="+", choices=RIVALS, default=RIVALS)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--nodes", type=int, default=3000, help="a move")
    args = parser.parse_args()
    for code in args.rules:
        for rival in args.against:
            print(code, rival, match(code, rival, args.games, args.nodes), sep="\t", flush=True)


if __name__ == "__main__":
    main()
