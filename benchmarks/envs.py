"""The vector environment's speed, with observations and masks, beside a yardstick in the same run.

python benchmarks/envs.py [--yardstick PROGRAM]
"""

import argparse
import json
import subprocess
import time

from pandemic.envs import TeamVectorEnv
from pandemic.lab import simulate

OPTIONS = {"players": 4, "epidemics": 4}
ROUNDS = 3
TARGET = 1 / 20


def vector_speed(games: int, seconds: float = 1.5) -> float:
    """Whole moves a CPU second. Follow-up actions and resets take time but do not count."""
    env = TeamVectorEnv(games, **OPTIONS)
    env.reset(seed=0)
    started = time.process_time()
    while time.process_time() - started < seconds:
        for _ in range(50):
            env.step(env.random_actions())
    return env.decisions / (time.process_time() - started)


def engine_speed() -> float:
    tally = simulate("random", 50_000, **OPTIONS)
    return tally.decisions / tally.cpu_seconds


def yardstick_speed(program: str) -> float:
    figures = json.loads(subprocess.run([program, "200000"], capture_output=True, check=True).stdout)
    return figures["decisions"] / figures["cpu_seconds"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick", metavar="PROGRAM", help="a bare C program that plays the same random games")
    yardstick = parser.parse_args().yardstick
    jobs = {"yardstick": lambda: yardstick_speed(yardstick)} if yardstick else {}
    jobs["simulate, no observations"] = engine_speed
    jobs |= {f"vector of {games}": lambda games=games: vector_speed(games) for games in (64, 256, 2560)}
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(ROUNDS)]
    best = {name: max(speeds[name] for speeds in rounds) for name in jobs}
    reference = next(iter(best))
    for name, speed in best.items():
        print(f"{name:28} {speed:12,.0f} decisions a second   1/{best[reference] / speed:.1f} of {reference}")
    return int(bool(yardstick) and min(best.values()) < TARGET * best["yardstick"])


if __name__ == "__main__":
    raise SystemExit(main())
