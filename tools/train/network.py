"""Trains a variant's network on nothing but the engine's own games, generation by generation.

Each generation plays with the network before it, and fits that network further to the newest
samples. What FOLDER already holds is not made again, so a run that was stopped goes on.
"""

import os
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import numpy as np

from crownhead.engine.endgames import oracle_for
from crownhead.engine.evaluation.network import Network
from crownhead.engine.evaluation.weights import (
    read_network,
    read_weights,
    weights_path,
    write_weights,
)
from crownhead.engine.search.alphabeta import Search
from crownhead.engine.search.hashtable import HashTable
from crownhead.engine.search.selfplay import SelfPlay
from crownhead.rules import Rules
from crownhead.rules.prepared import PREPARED, family
from tools.train.model import Model
from tools.train.schedules import KIN, Generation, schedule_of

HELD_OUT = 30_000
BATCH_OF_SAMPLES = 500_000


def play(rules: Rules, plan: Generation, samples: int, seed: int, weights: Path | None) -> bytes:
    search = Search(rules, HashTable(1))
    if weights:
        search.judge.use_network(read_network(weights, rules), raw=True)
    games = SelfPlay(search, plan.nodes, seed, plan.future)
    # A few games do without the tables, so that the network sees the smallest endings too.
    without = games.samples(samples // 20)
    search.judge.use_tables(oracle_for(rules) if weights else None)
    return without + games.samples(samples - samples // 20)


def fit(model: Model, network: Network, plan: Generation, batches: list[Path]) -> str:
    parts = [_prepared(network, batch.read_bytes()) for batch in batches]
    encoded, labels = (np.concatenate(each) for each in zip(*parts, strict=True))
    held = min(HELD_OUT, len(labels) // 10)
    held_out = encoded[-held:], labels[-held:]
    before = model.error(*held_out)
    model.fit(encoded[:-held], labels[:-held], plan.epochs, plan.rate)
    fitted = model.error(encoded[-2 * held : -held], labels[-2 * held : -held])
    return f"held-out error {before:.5f} → {model.error(*held_out):.5f}, fitted {fitted:.5f}"


def _prepared(network: Network, samples: bytes) -> tuple[np.ndarray, np.ndarray]:
    labels = ((np.frombuffer(samples, np.uint64)[3::4] >> 16) / 65535).astype(np.float32)
    encoded = np.frombuffer(network.encode(samples), np.uint8).reshape(len(labels), -1)
    return encoded, labels.clip(0.0005, 0.9995)


def train(
    rules: Rules, schedule: dict[int, Generation], folder: Path, weights: Path | None = None
) -> Path:
    """Goes on from `weights`, or else from the general evaluation. Gives the last weights."""
    folder.mkdir(parents=True, exist_ok=True)
    network = Network(rules)
    made: list[list[Path]] = []
    for number, plan in schedule.items():
        stem = f"{family(rules)}-{number:02}"
        count = -(-plan.samples // BATCH_OF_SAMPLES)
        made.append([folder / f"{stem}-{batch:02}.samples" for batch in range(count)])
        if not (result := folder / f"{stem}.bin").exists():
            started = process_time()
            for seed, batch in enumerate(made[-1], 1000 * number):
                if not batch.exists():
                    draft = batch.with_suffix(".part")
                    draft.write_bytes(play(rules, plan, plan.samples // count, seed, weights))
                    draft.replace(batch)
            played = process_time()
            model = Model(network, np.random.default_rng(number))
            if weights:
                model.load(read_weights(weights))
            newest = [batch for batches in made[-plan.window :] for batch in batches]
            errors = fit(model, network, plan, newest)
            write_weights(result, model.quantised())
            times = f"{played - started:.0f} s of play, {process_time() - played:.0f} s of fitting"
            print(f"{family(rules)} {number}: {errors}; {times}", flush=True)
        weights = result
    assert weights
    return weights


def make(variant: str, folder: Path, first: int = 0) -> None:
    """Train and install. The shipped network stands for the generations before `first`."""
    start = variant if first else KIN.get(variant)
    schedule = dict(list(enumerate(schedule_of(variant)))[first:])
    weights = train(PREPARED[variant], schedule, folder, weights_path(start) if start else None)
    write_weights(weights_path(variant), read_weights(weights))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("variant", choices=PREPARED)
    parser.add_argument("folder", type=Path, help="for the samples and each generation's weights")
    parser.add_argument("--first", type=int, default=0, help="go on from the shipped network")
    args = parser.parse_args()
    make(args.variant, args.folder, args.first)


if __name__ == "__main__":
    main()
