"""The coach: the truth of its chances, the blunders that it finds, and its speed in a running server.

python -m benchmarks.coach calibration [--games 5000]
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
from itertools import count, islice, takewhile
from math import log
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles

import httpx
from websockets.sync.client import connect

from benchmarks.bots import logistic_fit
from pandemic import Game, bots
from pandemic.cli.batch import print_table
from pandemic.coach import review
from pandemic.coach.hints import hint
from pandemic.lab.workers import open_workers
from pandemic.store import Store
from tests.coach.blunders import KINDS, planted
from tests.serving import OWNERS_COOKIE, server_process

FRESH_SEEDS = 4 * 10**12
FORECAST_EVERY = 7  # Turns. It shares no factor with a number of players.
HINT_EVERY = 20  # Games.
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


def forecasts(seed: int) -> tuple[list[tuple[float, bool]], list[float]]:
    """For some turns of `quick`, the chance that a review shows, with whether the game was then won.

    A hint costs as much as two games, so few are asked for: those give its chance less the review's for its plan.
    """
    game, chances, hinted = deal(seed), [], []
    turns = turn_starts(game, bots.load("quick", seed))
    starts = [game.copy() for turn in turns if (turn + seed // 9) % FORECAST_EVERY == 0]
    history = game.history()
    for start in starts:
        line = list(takewhile(lambda move: move.verb != "continue", history[start.move_count :]))
        if start.phase == "actions" and not any(move.reveals for move in line):  # Those are reviewed in parts.
            chances.append(review.weigh(start, [str(move) for move in line])[0].chance)
    if starts and seed % HINT_EVERY == 0:
        start = Random(seed).choice(starts)
        best = hint(start).plans[0]
        hinted.append(best.chance - review.weigh(start, best.moves)[0].chance)
    return [(chance, game.result == "won") for chance in chances], hinted


def calibration(arguments) -> bool:
    with open_workers(arguments.jobs) as workers:
        games = list(workers.in_order(forecasts, range(arguments.seed, arguments.seed + arguments.games)))
    ranked = sorted((chance, won, game) for game, (made, _) in enumerate(games) for chance, won in made)
    size = len(ranked) / 10
    ways = {
        "Tenths of the forecasts": [ranked[round(tenth * size) : round((tenth + 1) * size)] for tenth in range(10)],
        "Tenths of the scale": [[each for each in ranked if min(int(10 * each[0]), 9) == tenth] for tenth in range(10)],
    }
    of_forecasts, of_scale = (gaps(title, tenths) for title, tenths in ways.items())
    worst = max(gap for gap, _ in of_forecasts)
    slope, shift = logistic_fit([(log(p / (1 - p)), won) for p, won, _ in ranked if 0 < p < 1])
    hinted = [gap for _, some in games for gap in some] or [0.0]
    print(
        f"{len(games):,} games by quick. The widest gap is {100 * worst:.1f} points in a tenth of the forecasts, "
        f"and {100 * max(of_scale)[0]:.1f} in a tenth of the scale.\n"
        f"The log-odds would fit best times {slope:.3f}, plus {shift:.3f}."
    )
    print(
        f"In {len(hinted)} hints the best plan's chance was {100 * fmean(hinted):+.1f} points from a review's "
        f"on average, and {100 * fmean(map(abs, hinted)):.1f} either way."
    )
    # Low chances are rare, so a tenth of the scale fails only if its gap is surely too wide.
    return worst + abs(fmean(hinted)) <= TOLERANCE and all(gap - doubt <= TOLERANCE for gap, doubt in of_scale)


def gaps(title: str, tenths: list[list[tuple[float, bool, int]]]) -> list[tuple[float, float]]:
    """Prints a table, and returns each tenth's gap with its 95% margin."""
    rows, found = [[title, "Forecasts", "Mean", "Won", "Gap", "95% within"]], []
    for tenth in filter(None, tenths):
        mean, won = fmean(each[0] for each in tenth), fmean(each[1] for each in tenth)
        found.append((abs(mean - won), doubt := 1.96 * error(tenth, won)))
        figures = [f"{mean:.1%}", f"{won:.1%}", f"{100 * (won - mean):+.1f}", f"{100 * doubt:.1f}"]
        rows.append([f"{tenth[0][0]:.0%} to {tenth[-1][0]:.0%}", str(len(tenth)), *figures])
    print_table(rows)
    return found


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
            tables = [add(game) for turn in turn_starts(game, bots.load("quick", 0)) if turn % 4 == 0]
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
    parser.add_argument("--bot", choices=["quick", "champion"], default="champion", help="who plays around a blunder")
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
