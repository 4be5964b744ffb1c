"""The bots' strength, the truth of their chances, the powers that they use, and their speed.

python -m benchmarks.bots strength [--bot champion --games 200] [--effort 1] [--keep FILE]
python -m benchmarks.bots options [--games 300]
python -m benchmarks.bots speed [--yardstick PROGRAM]
"""

import argparse
import hashlib
import math
import resource
import shelve
import subprocess
import time
from collections import Counter
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks import powers
from pandemic import Game, boards, bots
from pandemic.bots.errands import MODEST
from pandemic.cli.batch import percent, print_table
from pandemic.engine import catalogue
from pandemic.lab.naming import SHIPPED_WEIGHTS
from pandemic.lab.statistics import rate
from pandemic.lab.suites import suite
from pandemic.lab.workers import open_workers

OPTION_SEEDS = 3 * 10**12
PLAYERS = (2, 3, 4)
LEVELS = (4, 5, 6)
FORECAST_EVERY = 4  # Turns.


class Job(NamedTuple):
    bot: str
    effort: float | None
    weights: str | None
    options: dict
    seed: int


class Result(NamedTuple):
    job: Job
    end: str
    turns: int
    seconds: float  # The bot's own.
    forecasts: list[float]
    had: set[str]  # Roles and events.
    used: set[str]


@cache
def analyst(bot: str) -> bots.Analyst:
    return bots.Analyst(0, bot)


load = cache(bots.load)


def play(job: Job) -> Result:
    """The very game that `pandemic simulate` plays with this seed."""
    game = Game.new(seed=job.seed, **job.options)
    bot = load(job.bot, 0, effort=job.effort, weights=job.weights)
    bot.start_game(job.seed, 0)
    seconds, forecasts, had, used, turn = 0.0, [], set(), set(), -1
    while game.result is None:
        if game.state.turns_played != turn:
            turn = game.state.turns_played
            if (turn + job.seed // len(PLAYERS)) % FORECAST_EVERY == 0 and not job.weights:
                forecasts.append(analyst(job.bot).win_chance(game))
        began = time.process_time()
        move = bot.choose(game)
        seconds += time.process_time() - began
        had |= powers.at_hand(game)
        used |= powers.play_noting_powers(game, move)
    return Result(job, game.result, turn + 1, seconds, forecasts, had, used)


def play_all(arguments, deals: list[tuple[dict, int]]) -> list[Result]:
    jobs = [Job(arguments.bot, arguments.effort, arguments.weights, *deal) for deal in deals]
    # Games that were kept under other weights are played again.
    weights = hashlib.sha256(Path(arguments.weights or SHIPPED_WEIGHTS).read_bytes()).hexdigest()
    with shelve.open(arguments.keep) if arguments.keep else nullcontext({}) as kept:
        with open_workers(arguments.jobs) as workers:
            for result in workers.in_order(play, [job for job in jobs if f"{weights} {job}" not in kept]):
                kept[f"{weights} {result.job}"] = result
        return [kept[f"{weights} {job}"] for job in jobs]


def won(results: list[Result]) -> str:
    return percent(rate(sum(result.end == "won" for result in results), len(results)))


def strength(arguments) -> None:
    """On the deals of the suite `classic-v1`, or with --shift on others."""
    setups = suite("classic-v1", arguments.games)
    deals = [(some.options, some.seed + arguments.shift + game) for game in range(arguments.games) for some in setups]
    results = play_all(arguments, deals)
    by_level = [[result for result in results if result.job.options["epidemics"] == level] for level in LEVELS]
    rows = [["Players", *(f"{epidemics} epidemics" for epidemics in LEVELS)], ["2 to 4", *map(won, by_level)]]
    for players in PLAYERS:
        rows.append([str(players), *(won([r for r in rs if r.job.options["players"] == players]) for rs in by_level)])
    for end in ("outbreaks", "cubes", "cards"):
        rows.append([f"Lost by {end}", *(str(sum(r.end == end for r in results)) for results in by_level)])
    print_table(rows)
    seconds = sum(result.seconds for result in results)
    a_turn = seconds / sum(result.turns for result in results)
    print(f"\n{1000 * seconds / len(results):.0f} ms a game, {1000 * a_turn:.1f} ms a turn\n")
    if not arguments.weights:
        calibration([(chance, result.end == "won") for result in results for chance in result.forecasts])


def calibration(forecasts: list[tuple[float, bool]]) -> None:
    rows = [["Tenth", "Forecasts", "Mean", "Won"]]
    for tenth in range(10):
        if some := [(chance, win) for chance, win in forecasts if min(int(10 * chance), 9) == tenth]:
            means = [f"{sum(column) / len(some):.1%}" for column in zip(*some, strict=True)]
            rows.append([f"{10 * tenth}% to {10 * tenth + 10}%", str(len(some)), *means])
    print_table(rows)
    slope, shift = logistic_fit([(math.log(p / (1 - p)), win) for p, win in forecasts if 0 < p < 1])
    print(f"\nThe log-odds would fit best times {slope:.3f}, plus {shift:.3f}")


def logistic_fit(points: list[tuple[float, bool]]) -> tuple[float, float]:
    """By Newton's method."""
    slope, shift = 1.0, 0.0
    for _ in range(8):
        fitted = [(x, win, 1 / (1 + math.exp(-slope * x - shift))) for x, win in points]
        by_shift, by_slope = (sum((win - p) * x**power for x, win, p in fitted) for power in (0, 1))
        a, b, c = (sum(p * (1 - p) * x**power for x, _, p in fitted) for power in (0, 1, 2))
        slope += (a * by_slope - b * by_shift) / (a * c - b * b)
        shift += (c * by_shift - b * by_slope) / (a * c - b * b)
    return slope, shift


def options(arguments) -> None:
    """Each option alone at 4 epidemics, and in how many of all these games each role and event was used."""
    boxes = [module.name for module in catalogue.expansions()]
    kinds = {"expansions": catalogue.expansions, "challenges": catalogue.challenges}
    kinds["house_rules"] = catalogue.house_rules
    setups = {module.name: {kind: [module.name]} for kind, modules in kinds.items() for module in modules()}
    setups |= {name: {"board": name} for name in boards.shipped()[1:]}
    setups["first edition"] = {"edition": 1}
    setups |= {f"{players} players": {"players": players} for players in (5, 6)}
    setups["both boxes, quarantines, hinterlands"] = {"expansions": boxes, "challenges": ["quarantines", "hinterlands"]}
    deals = [
        ({"players": PLAYERS[game % len(PLAYERS)]} | setup, OPTION_SEEDS + arguments.shift + index * 10**6 + game)
        for game in range(arguments.games)
        for index, setup in enumerate(setups.values())
    ]
    results = play_all(arguments, deals)
    print_table([["Option", "Won"], *([name, won(results[index :: len(setups)])] for index, name in enumerate(setups))])
    had = Counter(name for result in results for name in result.had)
    used = Counter(name for result in results for name in result.had & result.used)
    print()
    rows = [[name, str(had[name]), f"{used[name] / had[name]:.0%}"] for name in sorted(had)]
    print_table([["Role or event", "Games with it", "Used in"], *rows])


def speed(arguments) -> None:
    quick = bots.load("quick", 0)
    starts = []
    for seed in range(arguments.games):
        game = Game.new(players=PLAYERS[seed % len(PLAYERS)], epidemics=5, seed=seed)
        while game.result is None:
            if game.phase == "actions" and game.state.actions == 4:
                starts.append(game.copy())
            game.play(quick.choose(game))
    planner = quick.planner(starts[0].state)
    states = [quick.imagine(game.state) for game in starts]

    def a_second(work, items) -> float:
        began = time.process_time()
        for item in items:
            work(item)
        return len(items) / (time.process_time() - began)

    speeds = {"Positions scored from scratch": a_second(planner.judge.score, states * 100)}
    before = planner.judge.evaluations
    searches = a_second(lambda state: planner.errands.search(state, MODEST, 1), states * 3)
    speeds["Positions scored in a search"] = searches * (planner.judge.evaluations - before) / (3 * len(states))
    speeds["Narrow searches of a turn"] = searches
    speeds["Turns of quick"] = a_second(lambda game: bots.load("quick", 0).choose(game), starts)
    speeds["Turns of champion"] = a_second(lambda game: bots.load("champion", 0).choose(game), starts[::17])
    rows = [[name, f"{count:,.1f}"] for name, count in speeds.items()]
    if arguments.yardstick:
        games = 400_000
        subprocess.run([arguments.yardstick, str(games)], check=True, capture_output=True)  # It may build itself.
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        subprocess.run([arguments.yardstick, str(games)], check=True, capture_output=True)
        yardstick = games / (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before)
        rows = [[*row, f"{count / yardstick:.2g}"] for row, count in zip(rows, speeds.values(), strict=True)]
        rows.append(["Random games of the yardstick", f"{yardstick:,.1f}", "1"])
    print_table([["", "A second", "Share of the yardstick"][: len(rows[0])], *rows])


def main() -> None:
    parts = {"strength": (strength, 1000), "options": (options, 300), "speed": (speed, 30)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--bot", choices=["quick", "champion"], default="quick")
    parser.add_argument("--effort", type=float)
    parser.add_argument("--weights", help="a file from `pandemic train`")
    parser.add_argument("--games", type=int, help="for each set-up")
    parser.add_argument("--shift", type=int, default=0, help="added to each seed: tune on 10000 or more")
    parser.add_argument("--keep", help="a file that keeps the games played, so that the run can be resumed")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--yardstick", help="a program that plays N random games, to compare speeds with")
    arguments = parser.parse_args()
    run, games = parts[arguments.part]
    arguments.games = arguments.games or games
    run(arguments)


if __name__ == "__main__":
    main()
