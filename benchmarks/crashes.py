"""Kills the server under play, again and again, and looks for a lost move: python -m benchmarks.crashes [TIMES]

Four tables move as fast as they are answered. After each SIGKILL, every stored game must be the last acknowledged one,
or that and the one move which was on its way.
"""

import random
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed

from pandemic import Game
from pandemic.store import Store
from tests.server.people import Person
from tests.serving import server_process

TABLES = 4


def keep_moving(person, game, luck, answered):
    """Returns the acknowledged game, and the move that was not answered."""
    with suppress(ConnectionClosed):
        while not game.result:
            move = luck.choice(game.legal_moves())
            person.play(str(move)).at(person.state["revision"] + 1)
            game.play(move)
            answered.release()
        return game, None
    return game, move


def crash(folder, times):
    """Returns how many moves were acknowledged. Raises AssertionError if one is lost."""
    luck, total = random.Random(0), 0
    games = {}
    for _ in range(times):
        with closing(Store(folder)) as store:
            while len(games) < TABLES:
                game = Game.new(seed=luck.getrandbits(32), epidemics=4)
                games[store.create(game.record()).id] = game
        total -= sum(game.move_count for game in games.values())

        with server_process(folder) as (process, url), ExitStack() as stack, ThreadPoolExecutor(TABLES) as threads:
            people = [stack.enter_context(Person(url, owner=True)).sit(game_id) for game_id in games]
            answered = threading.Semaphore(0)
            playing = {
                one.id: threads.submit(keep_moving, one, games[one.id], random.Random(luck.random()), answered)
                for one in people
            }
            for _ in range(luck.randint(1, 40)):
                answered.acquire(timeout=1)
            process.kill()

        with closing(Store(folder)) as store:
            assert store.query("PRAGMA integrity_check") == [("ok",)]
            for game_id, future in playing.items():
                acknowledged, unanswered = future.result()
                total += acknowledged.move_count
                stored = games[game_id] = Game.from_record(store.load(game_id).record)
                assert stored.history() in (acknowledged.history(), [*acknowledged.history(), unanswered])
        games = {game_id: game for game_id, game in games.items() if not game.result}
    return total


if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as folder:
        print(f"{times} kills, {crash(Path(folder), times)} acknowledged moves, none lost")
