"""What `set-param` and `level` can change."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from crownhead.engine import Level, TimeLeft
from crownhead.engine.bots import BOTS
from crownhead.engine.search.thinker import hash_for
from crownhead.hub.program import SCANS_NAMES
from crownhead.i18n import tr
from crownhead.rules import AMERICAN, INTERNATIONAL, TURKISH, Rules, parse_rules, rules_code
from crownhead.rules.prepared import PREPARED

_RANGES = {"threads": range(1, 65), "hash": range(1, 4097)}
_SKILLS = [*(level for level in Level if level is not Level.ADAPTIVE), *(bot.id for bot in BOTS)]
_MOST = 10**15


@dataclass(frozen=True)
class Parameters:
    rules: Rules | None = None
    """None leaves the choice to the size of each position."""
    skill: str = Level.MASTER
    """A level, or a bot's id."""
    book: bool = False
    threads: int = 1
    hash: int | None = None
    """None leaves the size to the number of threads."""
    learned: bool = True
    mean_time: bool = False
    """Whether `move-time` is an average over the game, and not a limit for each move."""

    def rules_for(self, squares: int) -> Rules:
        usual = AMERICAN, INTERNATIONAL, TURKISH
        return self.rules or min(usual, key=lambda rules: abs(len(rules.board.squares) - squares))

    def declarations(self) -> Iterator[dict[str, object]]:
        variant = rules_code(self.rules) if self.rules else "auto"
        variants = " ".join(dict.fromkeys(["auto", *SCANS_NAMES, *PREPARED, variant]))
        yield {"name": "variant", "value": variant, "type": "enum", "values": variants}
        yield {"name": "skill", "value": self.skill, "type": "enum", "values": " ".join(_SKILLS)}
        for name, on in (
            ("book", self.book),
            ("learned", self.learned),
            ("mean-time", self.mean_time),
        ):
            yield {"name": name, "value": str(on).lower(), "type": "bool"}
        values = {"threads": self.threads, "hash": self.hash or hash_for(self.threads)}
        for name, allowed in _RANGES.items():
            bounds = {"min": allowed[0], "max": allowed[-1]}
            yield {"name": name, "value": values[name], "type": "int", **bounds}

    def changed(self, name: str, text: str) -> "Parameters":
        """Unknown names are ignored, as Hub asks. A bad value raises ValueError."""
        text = text.lower()
        match name:
            case "variant":
                code = SCANS_NAMES.get(text, text)
                return replace(self, rules=None if text == "auto" else parse_rules(code))
            case "skill" if text in _SKILLS:
                return replace(self, skill=text)
            case "book" if text in ("true", "false"):
                return replace(self, book=text == "true")
            case "learned" if text in ("true", "false"):
                return replace(self, learned=text == "true")
            case "mean-time" if text in ("true", "false"):
                return replace(self, mean_time=text == "true")
            case "threads" if (number := _number(name, text)) in _RANGES[name]:
                return replace(self, threads=int(number))
            case "hash" if (number := _number(name, text)) in _RANGES[name]:
                return replace(self, hash=int(number))
            case "skill" | "book" | "learned" | "mean-time" | "threads" | "hash":
                raise _bad_value(name, text)
        return self


@dataclass(frozen=True)
class Allowance:
    """How long to search. With several limits, the first that is reached ends the search."""

    depth: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    clock: TimeLeft | None = None

    def changed(self, arguments: Mapping[str, str]) -> "Allowance":
        """With the limits of a `level` line added. A bad value raises ValueError."""

        def number(name: str) -> float:
            return max(0.0, _number(name, arguments.get(name, "0")))

        new = Allowance() if "infinite" in arguments else self
        if "depth" in arguments:
            new = replace(new, depth=max(1, int(number("depth"))))
        if "nodes" in arguments:
            new = replace(new, nodes=max(1, int(number("nodes"))))
        if "move-time" in arguments:
            new = replace(new, seconds=number("move-time"))
        if "time" in arguments:
            # Hub adds the increment before the move, so the time alone may be less than none.
            seconds = max(0.0, _number("time", arguments["time"]) + number("inc"))
            clock = TimeLeft(seconds, number("inc"), int(number("moves")) or None)
            new = replace(new, clock=clock)
        return new

    def usual_seconds(self) -> float | None:
        times = [self.seconds, self.clock.budget() if self.clock else None]
        return min((time for time in times if time is not None), default=None)


def _number(name: str, text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        raise _bad_value(name, text) from None
    if math.isnan(number):
        raise _bad_value(name, text)
    return min(number, _MOST)


def _bad_value(name: str, text: str) -> ValueError:
    return ValueError(tr("“{value}” is not a value for {name}.", value=text[:40], name=name))
