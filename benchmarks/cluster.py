"""Simulation on a real Dask scheduler over loopback: scaling, a killed worker, and memory. It needs two idle cores.

python benchmarks/cluster.py [--games N]
"""

import argparse
import filecmp
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from distributed import Client, LocalCluster

from pandemic.lab.deals import Deals
from pandemic.lab.simulation import run_plan

OPTIONS = {"players": 4, "epidemics": 4}
ROUNDS = 3
LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.15


def start_cluster(workers: int) -> LocalCluster:
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}, "silence_logs": 100}
    return LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", **quiet)


def worker_processes(cluster: LocalCluster) -> list[psutil.Process]:
    with Client(cluster) as client:
        return [psutil.Process(pid) for pid in client.run(os.getpid).values()]


def play(games: int, cluster: LocalCluster | None = None, **how):
    plan = [Deals.checked(OPTIONS, 0, games)]
    return run_plan("random", plan, scheduler=cluster and cluster.scheduler_address, **how)[0]


def scaling(games: int) -> bool:
    local = play(games)
    seconds = {1: [], 2: []}
    with start_cluster(1) as one, start_cluster(2) as two:
        for cluster in (one, two):
            play(20_000, cluster)  # The workers import the engine.
        for _ in range(ROUNDS):
            for workers, cluster in ((1, one), (2, two)):
                started = time.perf_counter()
                if play(games, cluster) != local:
                    print(f"The results of {workers} workers differ from the local ones")
                    return False
                seconds[workers].append(time.perf_counter() - started)
    speeds = {workers: games / min(times) for workers, times in seconds.items()}
    print(f"Results equal the local ones. Games a second: {speeds[1]:,.0f} on one worker, {speeds[2]:,.0f} on two")
    print(f"Two workers are {speeds[2] / speeds[1]:.2f} times as fast as one")
    return speeds[2] >= LEAST_SPEED_UP * speeds[1]


def killed_worker(games: int, folder: Path) -> bool:
    play(games, out=folder / "local.csv")
    with start_cluster(2) as cluster:
        victims = worker_processes(cluster)[:1]
        play(
            games,
            cluster,
            out=folder / "cluster.csv",
            watch=lambda n: n > games / 3 and victims and victims.pop().kill(),
        )
    same = filecmp.cmp(folder / "local.csv", folder / "cluster.csv", shallow=False)
    print(f"With a worker killed in mid-run, the {games:,} rows {'equal' if same else 'DIFFER FROM'} the local ones")
    return same


def peak_megabytes(games: int, flags: list[str], others: list[psutil.Process]) -> float:
    """Of the command and the processes that serve it, together."""
    command = [sys.executable, "-m", "pandemic.cli", "simulate", "--bot=random", "--players=4", f"--games={games}"]
    run = psutil.Popen([*command, *flags], stdout=subprocess.DEVNULL)
    peak = 0
    while run.poll() is None:
        peak = max(peak, sum(process.memory_info().rss for process in (run, *others)))
        time.sleep(0.02)
    if run.returncode:
        raise SystemExit("The simulation failed")
    return peak / 1e6


def memory(folder: Path) -> bool:
    flat = True
    with start_cluster(2) as cluster:
        scheduler = f"--scheduler={cluster.scheduler_address}"
        servers = [psutil.Process(), *worker_processes(cluster)]
        for name, flags, others in [
            ("one process", ["--jobs=1"], []),
            ("one process, to Parquet", ["--jobs=1", f"--out={folder / 'rows.parquet'}"], []),
            ("the whole cluster, to CSV", [scheduler, f"--out={folder / 'rows.csv'}"], servers),
        ]:
            small, large = (peak_megabytes(games, flags, others) for games in (100_000, 1_000_000))
            print(f"Peak memory of {name}: {small:.0f} MB at 100,000 games, {large:.0f} MB at 1,000,000")
            flat &= large <= MOST_GROWTH * small
    return flat


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500_000, help="for each timed run")
    parser.add_argument("--only", choices=["scaling", "kill", "memory"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        checks = {
            "scaling": lambda: scaling(arguments.games),
            "kill": lambda: killed_worker(arguments.games // 5, Path(folder)),
            "memory": lambda: memory(Path(folder)),
        }
        failed = [name for name, check in checks.items() if arguments.only in (None, name) and not check()]
    print(f"Fell short: {', '.join(failed)}" if failed else "All targets met")
    return len(failed)


if __name__ == "__main__":
    raise SystemExit(main())
