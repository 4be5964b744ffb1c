"""How long the commands take to answer, beside Python's own start: python benchmarks/startup.py

Fails if `pandemic --help` takes 0.3 s or more. Each figure is the best of several runs, in CPU time, which other
work on the machine disturbs least.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 10
HELP_LIMIT = 0.3
PANDEMIC = [sys.executable, "-m", "pandemic.cli"]
WON = Path(__file__).resolve().parents[1] / "tests" / "records" / "won.txt"
COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "pandemic --help": [*PANDEMIC, "--help"],
    "pandemic play, to its first board": [*PANDEMIC, "play"],
    "pandemic replay, a whole game": [*PANDEMIC, "replay", str(WON)],
}


def seconds(command: list[str], data: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"PANDEMIC_DATA": data}
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env=environment, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    with tempfile.TemporaryDirectory() as data:
        best = {name: min(seconds(command, data) for _ in range(RUNS)) for name, command in COMMANDS.items()}
    for name, time in best.items():
        print(f"{name:36}{time:6.3f} s {time / best['python -c pass']:5.1f}x")
    return int(best["pandemic --help"] >= HELP_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
