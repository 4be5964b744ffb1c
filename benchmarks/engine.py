"""The engine's speed and memory, as ratios in one run: python benchmarks/engine.py [--yardstick PROGRAM]

The yardstick is a bare C program that plays the same random games and prints the keys of `pandemic simulate --json`.
Every job runs once in each of several rounds, and its best CPU time counts.
"""

import argparse
import json
import random
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from typing import Any

from pandemic import Game, bots
from pandemic.bots.playout import play_deals
from pandemic.options import declare

ROUNDS = 5
SIMULATE = [sys.executable, "-m", "pandemic.cli", "simulate", "--bot=random", "--players=4", "--jobs=1", "--json"]
EMERGENCY = ["--expansion=state-of-emergency", "--challenge=emergency-events", "--challenge=hinterlands"]
EMERGENCY += ["--challenge=superbug"]
PEAK_MEMORY = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
SIZES: dict[str, dict[str, Any]] = {
    "smallest": {"board": "quick-world"},
    "base": {"players": 4},
    "largest": {
        "players": 6,
        "board": "wide-world",
        "expansions": ["state-of-emergency", "on-the-brink"],
        "challenges": ["emergency-events", "hinterlands", "superbug", "virulent-strain"],
        "house_rules": ["breathing-room", "exposure", "station-upgrades"],
    },
}
Figures = dict[str, float]


def run(*command: str) -> Any:
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def library_loop(games: int, by_text: bool = False, **options: Any) -> Figures:
    choose = random.Random(0).choice
    decisions = 0
    started = time.process_time()
    for seed in range(games):
        game = Game.new(players=4, seed=seed, **options)
        while game.result is None:
            game.play(str(choose(game.legal_moves())) if by_text else choose(game.legal_moves()))
        decisions += game.move_count
    return {"games": games, "decisions": decisions, "cpu_seconds": time.process_time() - started}


def format_times(**options: Any) -> Figures:
    """CPU seconds for each format, 30 random moves into a game."""
    game, bot = Game.new(seed=3, **options), bots.load("random", 0)
    while game.move_count < 30 and game.result is None:
        game.play(bot.choose(game))
    position, view, record = game.position(), game.view(0), game.record()
    jobs: dict[str, Callable[[], object]] = {
        "position": game.position,
        "from_position": lambda: Game.from_position(position),
        "view": lambda: game.view(0),
        "from_view": lambda: Game.from_view(view, 0),
        "record": game.record,
        "from_record": lambda: Game.from_record(record),
        "summary": game.summary,
    }
    return {name: min(timeit.repeat(job, timer=time.process_time, number=50)) / 50 for name, job in jobs.items()}


def ring_board(cities: int, diseases: int) -> dict[str, Any]:
    shapes = ("circle", "triangle", "square", "diamond", "hexagon", "star", "cross", "pentagon")
    return {
        "name": "ring",
        "start": "c0",
        "diseases": [{"name": f"d{n}", "colour": "#808080", "shape": shapes[n]} for n in range(diseases)],
        "cities": [
            {"name": f"c{n}", "disease": f"d{n * diseases // cities}", "position": [0, n]} for n in range(cities)
        ],
        "links": [[f"c{n}", f"c{(n + step) % cities}"] for n in range(cities) for step in (1, 2)],
    }


def growth(cities: int, diseases: int) -> tuple[float, float]:
    """Nanoseconds, and moves listed, for a decision."""
    options = {"players": 4, "board": ring_board(cities, diseases)}
    listed = []
    for seed in range(200):
        game, bot = Game.new(seed=seed, **options), bots.load("random", seed)
        while game.result is None:
            listed.append(len(game.legal_moves()))
            game.play(bot.choose(game))
    started = time.process_time()
    _, decisions = play_deals(game.setup.dealer, bot, 0, 30_000)
    return (time.process_time() - started) / decisions * 1e9, sum(listed) / len(listed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick", metavar="PROGRAM")
    yardstick = parser.parse_args().yardstick
    house_rules = next(option.choices for option in declare() if option.name == "house_rules")
    everything = [*EMERGENCY, "--expansion=on-the-brink", "--challenge=virulent-strain"]
    everything += [f"--house-rule={rule.value}" for rule in house_rules]
    jobs: dict[str, Callable[[], Figures]] = {"yardstick": lambda: run(yardstick, "200000")} if yardstick else {}
    jobs |= {
        "simulate": lambda: run(*SIMULATE, "--games=100000"),
        "simulate, all of State of Emergency": lambda: run(*SIMULATE, "--games=40000", *EMERGENCY),
        "simulate, every option": lambda: run(*SIMULATE, "--games=20000", *everything),
        "library loop": lambda: library_loop(10_000),
        "library loop, moves as text": lambda: library_loop(3000, by_text=True),
    }
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(ROUNDS)]
    best = {name: min((results[name] for results in rounds), key=lambda r: r["cpu_seconds"]) for name in jobs}
    speed = {name: figures["decisions"] / figures["cpu_seconds"] for name, figures in best.items()}
    reference = next(iter(jobs))
    for name, figures in best.items():
        print(
            f"{name:38}{figures['games'] / figures['cpu_seconds']:9,.0f} games/s {speed[name] / 1e6:6.2f} M decisions/s"
            f" {figures['decisions'] / figures['games']:6.1f} a game {speed[name] / speed[reference]:6.3f}x"
        )

    for size, options in SIZES.items():
        times = format_times(**options)
        print(f"{size} game, in microseconds:", ", ".join(f"{name} {t * 1e6:.0f}" for name, t in times.items()))

    game_time = best["simulate"]["cpu_seconds"] / best["simulate"]["games"]
    copy = min(timeit.repeat(Game.new(players=4, seed=0).state.copy, timer=time.process_time, repeat=3)) / 1e6
    print(f"a copy of the state: {copy * 1e9:.0f} ns, 1/{game_time / copy:.0f} of a game")
    small, large = (run(sys.executable, "-c", PEAK_MEMORY, *SIMULATE, f"--games={n}") for n in (10**5, 10**6))
    print(f"peak memory of a million games: {large / small:.2f} times that of 100,000")
    (time_48, moves_48), (time_128, moves_128) = growth(48, 4), growth(128, 8)
    print(f"128 cities beside 48: {time_128 / time_48:.2f} times the time, {moves_128 / moves_48:.2f} times the moves")
    return int(bool(yardstick) and speed["simulate"] < speed["yardstick"] / 4)


if __name__ == "__main__":
    sys.exit(main())
