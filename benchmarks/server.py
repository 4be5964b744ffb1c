"""Each feature through HTTP and the socket, on a shared server: python -m benchmarks.server [--stored 9000]

A visitor who has played a tenth of the stored games uses the smallest game and the largest, nearly at their ends.
It is done again with ten times as many stored games. Fails if a feature costs more CPU time than its limit.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

import psutil

from pandemic import Game, bots
from pandemic.cli.batch import print_table
from pandemic.engine import catalogue
from pandemic.server.guard import COOKIE
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import HOST
from pandemic.server.visitors import Visitor
from pandemic.store import Store
from tests.server.people import Person
from tests.serving import server_process

EVERYTHING = {
    "expansions": [module.name for module in catalogue.expansions()],
    "house_rules": [module.name for module in catalogue.house_rules()],
    "challenges": [module.name for module in catalogue.challenges() if module.name != "mutation"],  # Or Superbug.
}
GAMES = {
    "Smallest": {"players": 2, "board": "quick-world", "epidemics": 4},
    "Largest": {"players": 6, "board": "wide-world", "epidemics": 4, **EVERYTHING},
}
ROUNDS = 5
# A review is shared out among the cores, so its 10 s are 20 s of CPU on two.
LIMITS_MS = {"Hint": 1000, "Review": 20_000, "Risks": 200, "My games": 1000}
LIMIT_MS = 50
REGULAR = Visitor("r" * 43, "", is_owner=False)


class Clock:
    def __init__(self, process):
        self.server = psutil.Process(process.pid)
        self.cpu, self.wall = defaultdict(list), defaultdict(list)

    def spent(self):
        """By the server and its workers. Only Linux tells it finely enough."""
        processes = [self.server, *self.server.children()]
        return sum(int(Path(f"/proc/{each.pid}/schedstat").read_text().split()[0]) for each in processes) / 1e6

    @contextmanager
    def __call__(self, feature):
        spent, began = self.spent(), time.perf_counter()
        yield
        self.wall[feature].append(1000 * (time.perf_counter() - began))
        time.sleep(0.005)  # The kernel adds the time up once the server is at rest.
        self.cpu[feature].append(self.spent() - spent)


def longest_game(options):
    games = [Game.new(seed=seed, **options) for seed in range(4)]
    for game in games:
        bot = bots.load("quick", 0)
        while not game.result:
            game.play(bot.choose(game))
    return max(games, key=lambda game: game.move_count)


def last_walk(game):
    """The game as its last turn with a drive begins, and that drive."""
    drives = [(step, move) for step, move in enumerate(game.history()) if move.verb == "drive"]
    step, move = next((step, move) for step, move in reversed(drives) if move.state.actions > 2)
    return game.after(step), str(move)


def use(clock, url, options, finished, *, reviewing):
    going, drive = last_walk(finished)
    with Person(url) as ann, Person(url) as bob:
        ann.http.cookies.set(COOKIE, REGULAR.key)

        def ask(feature, method, path, **request):
            with clock(feature):
                return ann.http.request(method, f"/api/{path}", **request).raise_for_status().json()

        ask("First screen", "GET", "lobby")
        ask("Form", "POST", "drafts", json={"options": options, "familiar": []})
        ask("Create", "POST", "games", json={"options": options})
        game_id = ask("Import", "POST", "records", content=going.record())["id"]
        with clock("Open"):
            ann.sit(game_id)
        with clock("Trips"):
            ann.send("trips", pawn=going.turn).receive()
        with clock("Move"):
            ann.play(drive).at(1)
        with clock("Undo"):
            ann.undo().at(2)
        ask("Risks", "GET", f"games/{game_id}/risks")
        ask("Hint", "POST", f"games/{game_id}/hint")
        ann.send("rename", name="Ann").until(lambda state: state["company"]["online"])
        token = ann.token("players")
        with clock("Join"):
            bob.join(token, "Bob", 1)
        with clock("Reconnect"):
            bob.socket.close()
            bob.sit(game_id)

        over = ann.http.post("/api/records", content=finished.record()).json()["id"]
        ann.sit(over)
        ask("A step of the history", "GET", f"games/{over}/replay/{finished.move_count - 1}")
        if reviewing:  # Only once, since the server keeps the result.
            with clock("Review"):
                while not ann.http.get(f"/api/games/{over}/review").raise_for_status().json()["found"]:
                    pass
        ask("My games", "GET", "my-games")
        ask("Daily deals", "GET", f"daily/{time.strftime('%F')}")


def fill(folder, count, games):
    with closing(Store(folder)) as store, store.transaction():
        records = [(game.record(), game.result) for game in games]
        for number in range(store.count(), count):
            visitor = REGULAR if number % 10 == 0 else Visitor(str(number), "", is_owner=False)
            Ledger(store, store.create(*records[number // 10 % len(records)]).id).admit(visitor, HOST)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--stored", type=int, default=9_000, help="the usual number of stored games")
    stored = parser.parse_args().stored
    games = {size: longest_game(options) for size, options in GAMES.items()}
    print(", ".join(f"{size}: {game.move_count} moves" for size, game in games.items()))
    clocks = {}
    with tempfile.TemporaryDirectory() as name:
        for count in (stored, 10 * stored):
            fill(Path(name), count, games.values())
            with server_process(name, "--url", "http://localhost") as (process, url):
                for size, options in GAMES.items():
                    use(Clock(process), url, options, games[size], reviewing=False)  # It starts a worker.
                    clock = clocks[f"{size}, {count:,}"] = Clock(process)
                    for number in range(ROUNDS):
                        use(clock, url, options, games[size], reviewing=number == 0 and count == stored)
                process.terminate()
                process.wait()
    features = list(next(iter(clocks.values())).cpu)
    for title, kind in (("CPU, ms", "cpu"), ("Waiting, ms", "wall")):
        times = [getattr(clock, kind) for clock in clocks.values()]
        rows = [[f, *(f"{median(each[f]):.1f}" if f in each else "" for each in times)] for f in features]
        print_table([[title, *clocks], *rows])
    slow = {f for each in clocks.values() for f, cpu in each.cpu.items() if median(cpu) > LIMITS_MS.get(f, LIMIT_MS)}
    sys.exit(f"Too slow: {', '.join(sorted(slow))}" if slow else 0)


if __name__ == "__main__":
    main()
