"""The files that hold the networks' weights."""

import sys
import zlib
from functools import lru_cache
from pathlib import Path

from crownhead.engine.evaluation.network import Network
from crownhead.engine.moves.generator import COMPILED
from crownhead.i18n import tr
from crownhead.rules import Rules
from crownhead.rules.prepared import PREPARED, family, variant_folder

_HEADER = b"Crownhead network 1\n"
_MOST_BYTES = 1 << 20


class WeightsError(Exception):
    """A file of weights that is missing or damaged; the message says so to the user."""


def weights_path(variant: str) -> Path:
    return variant_folder(variant) / "weights.bin"


def network_for(rules: Rules) -> Network | None:
    """The learned evaluation, where one suits these rules. Raises WeightsError.

    Interpreted, it would cost a thousand times the general evaluation's time.
    """
    variant = nearest_variant(rules)
    if variant and COMPILED and sys.byteorder == "little":
        return read_network(weights_path(variant), rules)
    return None


def nearest_variant(rules: Rules) -> str | None:
    """One with the same goal, whose pieces move alike on a like board. Its own comes first."""

    def ways(each: Rules) -> tuple[object, ...]:
        lines = each.board.size, each.board.jumps
        return *lines, each.goal, each.flying_kings, each.men_capture_backward

    alike = [code for code, prepared in PREPARED.items() if ways(prepared) == ways(rules)]
    return family(rules) if family(rules) in alike else next(iter(alike), None)


def read_network(path: Path, rules: Rules) -> Network:
    network = Network(rules)
    try:
        network.load(read_weights(path))
    except (OSError, ValueError, zlib.error) as error:
        raise WeightsError(
            tr(
                "The file {name} is missing or damaged, so the computer plays less well. "
                "Installing Crownhead again will mend it.",
                name=Path(*path.parts[-2:]).as_posix(),
            )
        ) from error
    return network


def read_weights(path: Path) -> bytes:
    return _unpacked(path, path.stat().st_mtime_ns)


def write_weights(path: Path, weights: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.write_bytes(_HEADER + zlib.compress(weights, 9))
    draft.replace(path)


@lru_cache(4)
def _unpacked(path: Path, changed: int) -> bytes:
    with path.open("rb") as file:
        header, packed = file.read(len(_HEADER)), file.read(_MOST_BYTES)
    stream = zlib.decompressobj()
    weights = stream.decompress(packed, _MOST_BYTES)
    if header != _HEADER or not stream.eof:  # zlib checks its checksum at the end
        raise ValueError("not a whole file of weights")
    return weights
