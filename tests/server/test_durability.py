import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from benchmarks.crashes import crash
from pandemic import Game
from pandemic.server import limits
from pandemic.server.tables.registry import Tables
from pandemic.server.visitors import Visitor
from pandemic.store import Store
from tests.scenarios import scenario
from tests.server.people import Person
from tests.serving import Server, server_process

FIRST_SCHEMA = """
CREATE TABLE games (
    id TEXT PRIMARY KEY, record TEXT NOT NULL, result TEXT, revision INTEGER NOT NULL, updated REAL NOT NULL
);
CREATE INDEX games_by_recency ON games (result IS NOT NULL, updated);
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL, pauses TEXT NOT NULL,
    PRIMARY KEY (game, seat)
);
PRAGMA user_version = 1;
"""


def test_a_killed_server_loses_no_acknowledged_move(tmp_path):
    assert crash(tmp_path, 3) >= 3


@pytest.mark.skipif(sys.platform != "linux", reason="a running process's limits are set as Linux does it")
def test_a_full_disk_refuses_the_move_and_keeps_the_game(tmp_path):
    with server_process(tmp_path) as (process, url), Person(url, owner=True) as ann:
        ann.host(scenario()).play("drive Chicago").at(1)
        server = psutil.Process(process.pid)
        room = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))
        assert "could not be saved" in ann.play("drive Montreal").refusal()
        assert "could not be saved" in ann.send("say", text="lost", places=[]).refusal()
        assert ann.http.post("/api/games", json={"options": None}).status_code == 503
        assert (ann.sit(ann.id).state["scene"]["players"][0]["place"], ann.chat) == ("Chicago", [])
        server.rlimit(psutil.RLIMIT_FSIZE, room)
        ann.play("drive Atlanta").at(2)
    assert Store(tmp_path).load(ann.id).record.endswith("drive Chicago\ndrive Atlanta\n")


@pytest.mark.skipif(sys.platform != "linux", reason="a running process's limits are read as Linux does it")
def test_the_server_may_open_a_file_for_every_connection(tmp_path, request):
    usual, most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
    request.addfinalizer(lambda: psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (usual, most)))
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (min(1024, most), most))  # The server inherits it.

    with server_process(tmp_path) as (process, url), Person(url, owner=True) as ann:
        assert ann.http.get("/health").is_success
        assert psutil.Process(process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] >= min(most, limits.CONNECTIONS)


def test_a_database_of_the_first_schema_opens_whole(tmp_path):
    won = Game.from_record((Path(__file__).parents[1] / "records" / "won.txt").read_text())
    rows = [("going", won.after(3).record(), None, 3, 2.0), ("over", won.record(), "won", 90, 1.0)]
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
        db.executescript(FIRST_SCHEMA)
        db.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?)", rows)
        db.execute("INSERT INTO seats VALUES ('going', 1, 'never')")

    server = Server(tmp_path)
    assert [server.store.load(row[0]) for row in rows] == rows
    with Person(server.url, owner=True) as ann:
        assert [game["id"] for game in ann.http.get("/api/lobby").json()["games"]] == ["going", "over"]
        assert (ann.sit("going").holders, ann.state["pauses"]) == ([0, 0], ["key", "never"])
        assert ann.play(str(won.history()[3])).at(4)
    server.stop()


def test_expiry_deletes_idle_games_with_all_that_belongs_to_them_but_none_that_is_watched(tmp_path):
    tables, visitor = Tables(Store(tmp_path)), Visitor("key", "", is_owner=False)
    idle, watched, fresh = (tables.create(scenario(), visitor) for _ in range(3))
    tables.store.query("UPDATE games SET updated = updated - 31 * 86400 WHERE id IN (?, ?)", idle, watched)

    async def one_round():
        with tables.watching(watched, visitor):
            expiring = asyncio.create_task(tables.expire(days=30))
            for _ in range(10):
                await asyncio.sleep(0)
            expiring.cancel()

    asyncio.run(one_round())
    assert {saved.id for saved in tables.store.recent()} == {watched, fresh}
    assert {game for (game,) in tables.store.query("SELECT game FROM visitors")} == {watched, fresh}
