"""How much each variant's network is trained, and from what."""

from typing import NamedTuple


class Generation(NamedTuple):
    samples: int
    nodes: int
    """For each move of its games."""
    future: float
    """The λ of TD(λ)."""
    window: int
    """How many generations' samples it is fitted to, its own included."""
    epochs: int
    rate: float


KIN = {
    **dict.fromkeys(("brazilian", "pool", "spanish"), "russian"),
    **dict.fromkeys(("czech", "thai"), "spanish"),
    "italian": "american",
    "frisian": "international",
}
"""These start from another variant's network, which knows most of what they need."""

_FIRST_STEPS = [
    Generation(1_000_000, 150, 0.92, window=1, epochs=3, rate=4e-3),
    Generation(1_000_000, 150, 0.85, window=1, epochs=3, rate=4e-3),
    Generation(2_000_000, 200, 0.8, window=2, epochs=2, rate=4e-3),
]
_MORE = {
    "american": [
        Generation(4_000_000, 400, 0.7, window=3, epochs=4, rate=2e-3),
        Generation(10_000_000, 150, 0.75, window=1, epochs=1, rate=4e-3),
        Generation(10_000_000, 250, 0.75, window=2, epochs=1, rate=3e-3),
        Generation(15_000_000, 400, 0.75, window=2, epochs=2, rate=2.5e-3),
    ],
    "international": [
        Generation(7_000_000, 300, 0.75, window=3, epochs=3, rate=2e-3),
        Generation(5_000_000, 200, 0.8, window=1, epochs=2, rate=4e-3),
        Generation(8_000_000, 200, 0.8, window=2, epochs=1, rate=3e-3),
        Generation(12_000_000, 300, 0.75, window=2, epochs=2, rate=2.5e-3),
    ],
    "russian": [
        Generation(4_000_000, 200, 0.75, window=2, epochs=2, rate=3e-3),
        Generation(8_000_000, 300, 0.75, window=2, epochs=2, rate=2.5e-3),
    ],
}
_FROM_KIN = [
    Generation(1_000_000, 150, 0.85, window=1, epochs=2, rate=2e-3),
    Generation(3_000_000, 250, 0.75, window=2, epochs=2, rate=1.5e-3),
]
_BRIEFLY = ("czech", "frisian", "thai")


def schedule_of(variant: str) -> list[Generation]:
    if variant in _BRIEFLY:
        return [_FROM_KIN[0], _FROM_KIN[1]._replace(samples=1_000_000)]
    return _FROM_KIN if variant in KIN else _FIRST_STEPS + _MORE.get(variant, [])
