import json
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect

from tests.server.people import Person
from tests.serving import OWNERS_COOKIE, Server


class Seat:
    """One socket at a table, and the last state that it was sent."""

    def __init__(self, socket):
        self.socket = socket
        self.log = []
        self.first = self.receive()

    def receive(self):
        self.text = self.socket.recv(timeout=30)
        reply = json.loads(self.text)
        if reply["type"] == "state":
            self.state = reply
            self.log[reply["log_kept"] :] = [entry["text"] for entry in reply["log"]]
        return reply

    def ask(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self.receive()

    def play(self, *moves, automatic=False):
        return self.ask("play", revision=self.state["revision"], moves=moves, automatic=automatic)

    def undo(self):
        return self.ask("undo", revision=self.state["revision"])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    yield server
    server.stop()


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.url, headers=OWNERS_COOKIE, trust_env=False, timeout=30) as client:
        yield client


@pytest.fixture
def sit(server):
    with ExitStack() as sockets:

        def sit(game_id, **options):
            address = f"ws://127.0.0.1:{server.port}/api/games/{game_id}/socket"
            return Seat(
                sockets.enter_context(connect(address, proxy=None, additional_headers=OWNERS_COOKIE, **options))
            )

        yield sit


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("shared"), shared=True)
    yield server
    server.stop()


@pytest.fixture
def person(shared_server):
    with ExitStack() as people:
        yield lambda: people.enter_context(Person(shared_server.url))


@pytest.fixture
def gather(person):
    """Ann hosts the game, and Bob and then Cy take the seats after hers."""

    def gather(game, people=None):
        ann = person().host(game).send("rename", name="Ann")
        ann.until(lambda state: state["company"]["online"])
        names = ["Bob", "Cy"][: (people or len(game.roles)) - 1]
        everyone = [ann, *(person().join(ann.token("players"), name, seat) for seat, name in enumerate(names, 1))]
        for one in everyone:
            one.until(lambda state: sum(member["present"] for member in state["company"]["members"]) == len(everyone))
        return everyone

    return gather
