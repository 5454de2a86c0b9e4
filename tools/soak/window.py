"""Sends seeded random input to the real window under Xvfb, then kills the app at its work.

It plays alone, and with two friends on loopback. It is killed in mid-game, during edits in Study,
while a file is read in another encoding, and during the rescue of a damaged database. A fault is
an exception, a Qt warning, a hang, an illegal position, the loss of anything acknowledged, or
memory that keeps growing. Figures come last, and any fault makes the exit status 1.
"""

import sqlite3
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

if not __package__:  # started by its path, from where the other tools cannot be imported
    module = [sys.executable, "-m", "tools.soak.window", *sys.argv[1:]]
    sys.exit(subprocess.call(module, cwd=Path(__file__).resolve().parents[2]))

from tools.soak import kills
from tools.soak.figures import sum_up
from tools.soak.running import EndedError, Soak
from tools.xserver import XServer

WARM_EVENTS = 10_000
"""By then Qt's own caches have filled."""
FLAT_MB = 10
SAMPLES = 11
"""How many weighings make the median at each end."""


def shake(soak: Soak, home: Path, rng: Random, events: int, figures: Counter[str]) -> None:
    warm: list[float] = []
    most = 0.0
    with soak.start(home, "monkey", "--seed", rng.randrange(10**6), "--events", events) as app:
        for report in app.reports():
            if report["kind"] == "memory":
                print("{events} events, {at_rest:.0f} MB at rest".format(**report), file=sys.stderr)
                most = max(most, report["in_use"])
                if report["events"] >= WARM_EVENTS:
                    warm.append(report["at_rest"])
            elif report["kind"] == "done":
                figures.update({"events": events, **report["counts"]})
        if app.process.wait() or not figures:
            raise EndedError(f"the app crashed or hung (status {app.process.returncode})")
    if most:
        figures["MB in use, at most"] = round(most)
    if len(warm) >= 2 * SAMPLES:
        first, last = median(warm[:SAMPLES]), median(warm[-SAMPLES:])
        figures["MB at rest, after warm-up"] = round(first)
        figures["MB at rest, at the end"] = round(last)
        if last - first > FLAT_MB:
            soak.faults[f"memory grew by {last - first:.0f} MB"] += 1


def meet(soak: Soak, home: Path, rng: Random, events: int, figures: Counter[str]) -> None:
    with soak.start(home, "company", "--seed", rng.randrange(10**6), "--events", events) as app:
        for report in app.reports():
            if report["kind"] == "done":
                counts = {"events": events, **report["counts"]}
                figures.update({f"with friends: {name}": count for name, count in counts.items()})
        if app.process.wait() or not figures:
            raise EndedError(f"the app crashed or hung (status {app.process.returncode})")


PARTS = {
    "events": (shake, 1000, 50_000, "random events"),
    "network-events": (meet, 600, 10_000, "random events with friends on loopback"),
    "kills": (kills.in_play, 2, 100, "kills in mid-game"),
    "study-kills": (kills.in_study, 2, 40, "kills during edits in Study"),
    "reread-kills": (kills.in_rereading, 2, 21, "kills while a file is read anew"),
    "rescue-kills": (kills.in_rescue, 3, 21, "kills during a rescue"),
}
"""Each option's part, its length in a quick run and in a full one, and what that counts."""


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="the long run, in place of the quick")
    for name, (_, quick, full, what) in PARTS.items():
        text = f"{what} ({quick:,}, or {full:,} in the long run)"
        parser.add_argument(f"--{name}", dest=name, type=int, metavar="N", help=text)
    parser.add_argument("--only", action="store_true", help="run only the parts given a number")
    parser.add_argument("--seed", type=int, default=1)
    options = vars(parser.parse_args(arguments))
    figures: dict[str, int] = {}
    with XServer((1600, 1000)) as server:
        soak = Soak(server.env)
        for name, (part, quick, full, what) in PARTS.items():
            usual = 0 if options["only"] else full if options["full"] else quick
            if not (length := usual if options[name] is None else options[name]):
                continue
            print(f"{length:,} {what}", file=sys.stderr)
            counts: Counter[str] = Counter()
            with tempfile.TemporaryDirectory() as home:
                try:
                    part(soak, Path(home), Random(options["seed"]), length, counts)
                except (EndedError, sqlite3.Error) as error:
                    soak.faults[f"{what}: {error}"] += 1
            figures |= sorted(counts.items())
    return sum_up(figures, soak.faults)


if __name__ == "__main__":
    sys.exit(main())
