"""The coach: the truth of its chances, the blunders that it finds, and its speed in a running server.

python -m benchmarks.coach calibration [--games 5000] [--bot champion] [--effort 1]
python -m benchmarks.coach blunders [--games 100] [--bot champion] [--effort 1]
python -m benchmarks.coach speed [--games 5]
"""

import argparse
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import fmean, median, quantiles

import httpx
from websockets.sync.client import connect

from pandemic import Game, bots
from pandemic.cli.batch import print_table
from pandemic.coach import review
from pandemic.lab.workers import open_workers
from pandemic.store import Store
from tests.coach.blunders import KINDS, planted
from tests.serving import OWNERS_COOKIE, server_process

FRESH_SEEDS = 4 * 10**12
FORECAST_EVERY = 4  # Turns.
TOLERANCE = 0.05


def deal(seed: int) -> Game:
    return Game.new(players=2 + seed % 3, epidemics=4 + seed // 3 % 3, seed=seed)


def turn_starts(game: Game, bot: bots.Bot) -> Iterator[int]:
    """Has the bot play the game out, and stops to tell each turn's number before its first move."""
    turn = None
    while not game.result:
        if game.state.turns_played != turn:
            yield (turn := game.state.turns_played)
        game.play(bot.choose(game))


def forecasts(name: str, effort: float | None, seed: int) -> list[tuple[float, bool]]:
    """The chances shown for the best plan, which has samples of its own, with whether the bot then won."""
    game = deal(seed)
    analyst = bots.Analyst(
        0 if name == "quick" else review.EFFORT if effort is None else min(effort, review.EFFORT), name
    )
    turns = turn_starts(game, bots.load(name, seed, effort=effort))
    chances = [analyst.plans(game, 1)[0].chance for turn in turns if (turn + seed // 9) % FORECAST_EVERY == 0]
    return [(chance, game.result == "won") for chance in chances]


def calibration(arguments) -> bool:
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    with open_workers(arguments.jobs) as workers:
        games = list(workers.in_order(partial(forecasts, arguments.bot, arguments.effort), seeds))
    ranked = sorted((chance, won, game) for game, made in enumerate(games) for chance, won in made)
    size = len(ranked) / 10
    ways = {
        "Tenths of the forecasts": [ranked[round(tenth * size) : round((tenth + 1) * size)] for tenth in range(10)],
        "Tenths of the scale": [[each for each in ranked if min(int(10 * each[0]), 9) == tenth] for tenth in range(10)],
    }
    worst = 0.0
    for title, tenths in ways.items():
        rows = [[title, "Forecasts", "Mean", "Won", "Gap", "95% within"]]
        for tenth in filter(None, tenths):
            mean, won = fmean(each[0] for each in tenth), fmean(each[1] for each in tenth)
            worst = max(worst, abs(mean - won))
            figures = [f"{mean:.1%}", f"{won:.1%}", f"{100 * (won - mean):+.1f}", f"{196 * error(tenth, won):.1f}"]
            rows.append([f"{tenth[0][0]:.0%} to {tenth[-1][0]:.0%}", str(len(tenth)), *figures])
        print_table(rows)
    print(f"{len(games):,} games by {arguments.bot}. The widest gap is {100 * worst:.1f} points.")
    return worst <= TOLERANCE


def error(tenth: list[tuple[float, bool, int]], mean: float) -> float:
    """Of the share won. Forecasts from one game have one result, so they are counted together."""
    by_game: dict[int, float] = {}
    for _, won, game in tenth:
        by_game[game] = by_game.get(game, 0) + won - mean
    return sum(total**2 for total in by_game.values()) ** 0.5 / len(tenth)


def trial(kind: str, name: str, effort: float | None, seed: int) -> tuple[str, int, review.Review] | None:
    game = Game.new(players=2 + seed % 3, epidemics=4 + seed // 3 % 2, seed=seed)
    turn = planted(game, kind, bots.load(name, seed, effort=effort), seed)
    return None if turn is None else (kind, turn, review.review(game))


def blunders(arguments) -> bool:
    games = []
    for index, kind in enumerate(KINDS):
        with open_workers(arguments.jobs) as workers:
            seeds = count(arguments.seed + index * 10**6)
            trials = workers.in_order(partial(trial, kind, arguments.bot, arguments.effort), seeds)
            games += islice(filter(None, trials), arguments.games // len(KINDS))
    rows = [["Blunder", "Games", "Found costliest", "Among the three", "Median cost"]]
    for kind in KINDS:
        some = [(turn, found) for planted_kind, turn, found in games if planted_kind == kind]
        first = sum(found.costliest[:1] == [turn] for turn, found in some)
        listed = sum(turn in found.costliest for turn, found in some)
        cost = median(found.turns[turn - 1].cost for turn, found in some) if some else 0
        rows.append([kind, str(len(some)), str(first), str(listed), f"{100 * cost:.1f}"])
    print_table(rows)
    others = [each for _, turn, found in games for each in found.turns if each.number != turn]
    print(
        f"Of the bot's own {len(others)} turns, {fmean(not x.within_noise for x in others):.1%} were called mistakes."
    )
    return sum(found.costliest[:1] == [turn] for _, turn, found in games) >= 0.9 * len(games)


def speed(arguments) -> bool:
    with (
        tempfile.TemporaryDirectory() as folder,
        server_process(folder) as (_, url),
        httpx.Client(base_url=url, headers=OWNERS_COOKIE, trust_env=False, timeout=60) as http,
    ):
        return measure(http, Store(Path(folder)), range(arguments.seed, arguments.seed + arguments.games))


def measure(http: httpx.Client, store: Store, seeds: range) -> bool:
    def add(game: Game) -> str:
        return f"/api/games/{store.create(game.record(), game.result).id}"

    def timed(action, *arguments) -> float:
        began = time.perf_counter()
        action(*arguments)
        return time.perf_counter() - began

    def reviewed(table: str) -> None:
        while not http.get(f"{table}/review").raise_for_status().json()["found"]:
            pass

    def ask(**request) -> None:
        socket.send(json.dumps(request | {"revision": state["revision"]}))
        state.update(json.loads(socket.recv()))

    def another_table() -> float:
        time.sleep(0.05)
        seconds = timed(lambda: ask(type="play", moves=["drive Chicago"], automatic=False))
        ask(type="undo")
        return seconds

    times: dict[str, list[float]] = {"Hint": [], "Review": [], "A move during a review": []}
    address = f"ws://{http.base_url.netloc.decode()}{add(deal(0))}/socket"
    with connect(address, proxy=None, additional_headers=OWNERS_COOKIE) as socket, ThreadPoolExecutor(1) as background:
        state = json.loads(socket.recv())
        times["A move on an idle server"] = [another_table() for _ in range(40)]
        for game in map(deal, seeds):
            tables = [add(game) for turn in turn_starts(game, bots.load("quick", 0)) if turn % FORECAST_EVERY == 0]
            times["Hint"] += [timed(lambda at: http.post(f"{at}/hint").raise_for_status(), table) for table in tables]
            reviewing = background.submit(timed, reviewed, add(game))
            while not reviewing.done():
                times["A move during a review"].append(another_table())
            times["Review"].append(reviewing.result())
    rows = [["Seconds", "Samples", "Median", "95th percentile", "Most"]]
    for name, seconds in times.items():
        figures = median(seconds), quantiles(seconds, n=20, method="inclusive")[-1], max(seconds)
        rows.append([name, str(len(seconds)), *(f"{figure:.3f}" for figure in figures)])
    print_table(rows)
    return max(times["Hint"]) < 1 and max(times["Review"]) < 10


def main() -> None:
    parts = {"calibration": (calibration, 5000), "blunders": (blunders, 100), "speed": (speed, 5)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--bot", choices=["quick", "champion"], default="champion", help="who plays the games")
    parser.add_argument("--effort", type=float, help="the champion's")
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    run, games = parts[arguments.part]
    arguments.games = arguments.games or games
    sys.exit(0 if run(arguments) else "The target is missed.")


if __name__ == "__main__":
    main()
