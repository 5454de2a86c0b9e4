"""Which endings each variant's tables hold, and in which files."""

from dataclasses import replace
from typing import NamedTuple

from crownhead.engine.endgames.places import Material, materials_up_to
from crownhead.rules import VARIANTS, Rules
from crownhead.rules.prepared import family, variant_folder
from crownhead.rules.rules import Progress


class Coverage(NamedTuple):
    """The most pieces for which each thing is known."""

    values: int = 4
    progress: int = 4
    plies: int = 4

    @property
    def thrifty(self) -> int:
        """Where play goes by progress alone, giving a piece away must not count as progress."""
        return self.progress if self.progress > self.plies else 0

    def files_of_values(self) -> dict[str, list[Material]]:
        """By each file's name. The largest endings are spread over several, to keep each small."""
        files: dict[str, list[Material]] = {}
        for material in materials_up_to(self.values):
            name = "values-{}v{}".format(*material.sides) if sum(material) > 5 else "values"
            if material.sides == (3, 3):
                name += "-kings" if material.kings > material.men else "-men"
            files.setdefault(name, []).append(material)
        return files


_UNUSUAL = {
    "american": Coverage(values=6, progress=5),
    **dict.fromkeys(("brazilian", "italian", "pool", "russian", "spanish"), Coverage(values=5)),
    # Distances take more room than values, and far more where most endings are won.
    **dict.fromkeys(("czech", "thai"), Coverage(plies=3)),
    **dict.fromkeys(("frisian", "turkish"), Coverage(progress=3, plies=3)),
    **dict.fromkeys(("american+giveaway", "international+giveaway"), Coverage(progress=3, plies=3)),
}


def coverage_of(rules: Rules) -> Coverage:
    return _UNUSUAL.get(variant_folder(family(rules)).name, Coverage())


def allows_as_much(rules: Rules) -> bool:
    """Whether a win that fits the named variant's move counts fits these too."""
    named = VARIANTS[rules.variant].move_limits
    lenient = [
        replace(limit, progress=Progress.CAPTURE_OR_MAN_MOVE)
        for limit in named
        if limit.progress is Progress.CAPTURE_OR_CROWNING
    ]
    return set(rules.move_limits) <= {*named, *lenient}
