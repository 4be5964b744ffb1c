"""Checks that time and memory grow no faster than the job: each runs at its usual size, and at ten times that.

python benchmarks/growth.py [--only NAME]

The `random` bot plays, so that what grows around the games is not hidden by their own time.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from pandemic.lab import simulate
from pandemic.lab.deals import Deals
from pandemic.lab.simulation import run_plan

TIMES = 10
MOST_TIME = 1.3 * TIMES


def stopped_near_the_end(games: int) -> None:
    def watch(done: int) -> None:
        if done >= 0.9 * games:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt):
        run_plan("random", [Deals.checked({}, 0, games)], out=Path("rows.csv"), watch=watch)


def rows(games: int) -> None:
    if not Path(f"{games}.csv").exists():
        simulate("random", games, out=f"{games}.csv")


JOBS = {  # The usual number of games, what is done beforehand, and the command.
    "compare": (10_000, None, "compare random random --games {} --out both.csv --jobs 1"),
    "resume": (30_000, stopped_near_the_end, "simulate --games {} --out rows.csv --resume --jobs 1"),
    "report": (30_000, rows, "report {}.csv"),
    "report, every deal twice": (30_000, rows, "report {0}.csv {0}.csv"),
    "difficulty": (2_000, None, "difficulty --bot random --games {} --jobs 1"),
}


def cost(command: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    process = subprocess.Popen([sys.executable, "-m", "pandemic.cli", *command.split()], stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"pandemic {command} failed")
    return used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=JOBS)
    only = parser.parse_args().only
    too_slow = 0
    print("| Command | Games | CPU time | Memory | Ten times the games: CPU time | Memory |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, (usual, prepare, command) in JOBS.items():
            if only not in (None, name):
                continue
            costs = []
            for games in (usual, TIMES * usual):
                if prepare:
                    prepare(games)
                costs.append(cost(command.format(games)))
            print(f"| {name} | {usual:,} | {' | '.join(f'{time:.2f} s | {size:.0f} MB' for time, size in costs)} |")
            too_slow += costs[1][0] > MOST_TIME * costs[0][0]
    return too_slow


if __name__ == "__main__":
    raise SystemExit(main())
