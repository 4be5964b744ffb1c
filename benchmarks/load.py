"""One server process under many tables, on loopback: python -m benchmarks.load [--tables N] [--seconds S]

Three people join each table by its link, on a shared server that already stores 10,000 games. The tables replay games
of the quick bot from random points, one move every 5 s, and the player on turn asks for their trips as a browser does.
A move's time runs from sending it until the last of the three sockets has the new state. Fails if a target is missed.
"""

import argparse
import asyncio
import gc
import json
import random
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

from pandemic import Game, bots
from pandemic.store import Store
from tests.serving import server_process

STORED = 10_000
MOVE_SECONDS = 5
BOT_TABLES = 20
P99_LIMIT_MS = 50
MEMORY_LIMIT_MB = 500
PATIENCE_SECONDS = 480


class Browser:
    """As lean as can be, since it shares the machine with the server. It comes as through a proxy."""

    def __init__(self, port):
        self.port = port
        address = f"2001:db8::{secrets.token_hex(2)}:{secrets.token_hex(2)}"
        self.headers = {"Cookie": f"pandemic-key={secrets.token_urlsafe(32)}", "X-Forwarded-For": address}

    async def http(self, method, path, body=""):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        headers = self.headers | {"Host": "localhost", "Connection": "close", "Content-Length": len(content)}
        lines = [f"{method} {path} HTTP/1.1", "Content-Type: application/json", *map("%s: %s".__mod__, headers.items())]
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        assert head.split()[1] == b"200", answer
        return json.loads(answer)

    async def sit(self, game_id):
        address = f"ws://127.0.0.1:{self.port}/api/games/{game_id}/socket"
        self.socket = await connect(
            address, additional_headers=self.headers, proxy=None, ping_interval=None, open_timeout=None
        )

    async def send(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def until(self, mark):
        """Reads up to the state whose text holds the mark."""
        while mark not in (text := await self.socket.recv()):
            assert text.startswith('{"type":"state"'), text
        return text


class Table:
    def __init__(self, port, game, start):
        self.people = [Browser(port) for _ in range(3)]
        self.record = game.after(start).record()
        self.script = [(str(move), move.seat) for move in game.history()[start:]]
        self.revision = 0

    async def gather(self):
        host = self.people[0]
        self.id = (await host.http("POST", "/api/records", self.record))["id"]
        await host.sit(self.id)
        await host.send("rename", name="0")
        await host.until('"online":true')
        token = (await host.http("POST", f"/api/games/{self.id}/links"))["players"].partition("#")[2]
        for seat in (1, 2):
            await self.people[seat].http("POST", "/api/join", {"token": token, "name": str(seat), "seat": seat})
            await self.people[seat].sit(self.id)
        for seat, person in enumerate(self.people):
            await person.send("pauses", seat=seat, mode="never")
        for person in self.people:
            await person.until('"pauses":["never","never","never"]')

    async def play(self, first, last, times):
        while first < last:
            await asyncio.sleep(first - time.monotonic())
            move, seat = self.script[self.revision]
            sent = time.monotonic()
            await self.people[seat].send("play", revision=self.revision, moves=[move], automatic=False)
            self.revision += 1
            states = [await person.until(f'"revision":{self.revision},') for person in self.people]
            times.append(1000 * (time.monotonic() - sent))
            for seat, state in enumerate(states):
                if '"verb":"drive"' in state:
                    await self.people[seat].send("trips", pawn=seat)
                    await self.people[seat].until('"type":"trips"')
            first += MOVE_SECONDS


async def bots_play(port, delay, moves):
    await asyncio.sleep(delay)
    while True:
        host = Browser(port)
        await host.sit((await host.http("POST", "/api/games", {"options": {}, "seats": ["champion"] * 2}))["id"])
        await host.send("arrange", consent=False, pace="instant")
        while '"proof":null' in await host.until('"cause":"move"'):
            moves.append(1)
        await host.socket.close()


async def measure(title, tables, seconds, server, luck):
    times, start, spent = [], time.monotonic(), sum(server.cpu_times()[:2])
    await asyncio.gather(
        *(table.play(start + luck.uniform(0, MOVE_SECONDS), start + seconds, times) for table in tables)
    )
    spent = sum(server.cpu_times()[:2]) - spent
    cuts = statistics.quantiles(times, n=100)
    own, workers = (sum(each.memory_info().rss for each in group) / 1e6 for group in ([server], server.children()))
    print(
        f"{title}: {len(times)} moves, median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, worst {max(times):.0f} ms; "
        f"server CPU {1000 * spent / len(times):.2f} ms a move; {own:.0f} MB, and {workers:.0f} MB in workers"
    )
    return cuts[98] < P99_LIMIT_MS and own + workers < MEMORY_LIMIT_MB


async def load(process, port, games, count, seconds):
    luck, needed = random.Random(0), 2 * (seconds // MOVE_SECONDS + 1)
    games = [game for game in games if game.move_count > needed]
    tables = [Table(port, game, luck.randrange(game.move_count - needed)) for game in luck.choices(games, k=count)]
    for first in range(0, count, 20):
        await asyncio.gather(*(table.gather() for table in tables[first : first + 20]))
    gc.disable()  # This process's own pauses are not the server's.
    server = psutil.Process(process.pid)
    alone = await measure(f"{count} tables", tables, seconds, server, luck)
    moves = []
    playing = [asyncio.create_task(bots_play(port, number / 10, moves)) for number in range(BOT_TABLES)]
    beside_bots = await measure(f"and {BOT_TABLES} tables of champions", tables, seconds, server, luck)
    print(f"The champions made {len(moves)} moves meanwhile.")
    all_still_playing = all([task.cancel() for task in playing])  # noqa: C419 (cancel them all)
    await asyncio.gather(*playing, return_exceptions=True)
    process.terminate()
    process.wait()
    return alone and beside_bots and bool(moves) and all_still_playing


@contextmanager
def started(title, folder):
    start = time.monotonic()
    with server_process(folder, "--url", "http://localhost") as (process, url):
        browser = Browser(int(url.rpartition(":")[2]))
        asyncio.run(browser.http("GET", "/health"))
        starting, screens = time.monotonic() - start, []
        for _ in range(20):
            start = time.monotonic()
            asyncio.run(browser.http("GET", "/api/lobby"))
            screens.append(time.monotonic() - start)
        print(f"{title}: starts in {starting:.2f} s, first screen's data in {1000 * statistics.median(screens):.1f} ms")
        yield process, browser.port


def played_by_a_bot(seed):
    game, bot = Game.new(players=3, seed=seed), bots.load("quick", seed)
    while not game.result:
        game.play(bot.choose(game))
    return game


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=30, choices=range(5, 121), metavar="5-120", help="for each part")
    options = parser.parse_args()
    if hasattr(psutil, "RLIMIT_NOFILE"):
        psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1],) * 2)
    games = [played_by_a_bot(seed) for seed in range(12)]
    with tempfile.TemporaryDirectory() as name:
        with started("Empty", Path(name)):
            records = [(game.record(), game.result) for game in games]
        with closing(Store(Path(name))) as store, store.transaction():
            for number in range(STORED):
                store.create(*records[number % len(records)])
        with started(f"{STORED} stored games", Path(name)) as (process, port):
            work = load(process, port, games, options.tables, options.seconds)
            return int(not asyncio.run(asyncio.wait_for(work, PATIENCE_SECONDS)))


if __name__ == "__main__":
    sys.exit(main())
