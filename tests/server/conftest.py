import json
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect

from tests.serving import Server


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
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


@pytest.fixture
def sit(server):
    with ExitStack() as sockets:

        def sit(game_id, **options):
            address = f"ws://127.0.0.1:{server.port}/api/games/{game_id}/socket"
            return Seat(sockets.enter_context(connect(address, proxy=None, **options)))

        yield sit
