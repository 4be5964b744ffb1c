"""People with browsers of their own, as a server sees them."""

import itertools
import json
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.serving import OWNERS_COOKIE

NUMBERS = itertools.count()


class Person(ExitStack):
    """One cookie jar and one socket. All but an owner come as through a proxy, each from their own address."""

    def __init__(self, url, *, owner=False):
        super().__init__()
        self.url = url
        self.headers = OWNERS_COOKIE if owner else {"X-Forwarded-For": f"2001:db8::{next(NUMBERS):x}"}
        client = httpx.Client(base_url=url, headers=self.headers, trust_env=False, timeout=60, verify=False)
        self.http = self.enter_context(client)
        self.heard = []  # Every message, as it came.

    def host(self, game):
        return self.sit(self.http.post("/api/records", content=game.record()).json()["id"])

    def token(self, kind, **query):
        return self.http.post(f"/api/games/{self.id}/links", params=query).json()[kind].partition("#")[2]

    def open(self, token):
        return self.sit(self.http.post("/api/invitation", json={"token": token}).json()["id"])

    def join(self, token, name, seat):
        return self.sit(self.http.post("/api/join", json={"token": token, "name": name, "seat": seat}).json()["id"])

    def connect(self, game_id):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"{self.url.replace('http', 'ws')}/api/games/{game_id}/socket"
        headers = {"Cookie": cookies} | self.headers
        return self.enter_context(connect(address, proxy=None, additional_headers=headers, max_queue=None))

    def sit(self, game_id):
        self.id, self.socket, self.state, self.chat = game_id, self.connect(game_id), None, []
        self.first = self.receive()
        return self

    def receive(self):
        self.heard.append(self.socket.recv(timeout=60))
        reply = json.loads(self.heard[-1])
        if reply["type"] == "state":
            self.state = reply
            self.chat += [line["text"] for line in reply["chat"]]
        return reply

    def until(self, condition):
        while not condition(self.state):
            reply = self.receive()
            assert reply["type"] == "state", reply
        return self.state

    def at(self, revision):
        return self.until(lambda state: state["revision"] >= revision)

    def awaits(self, *names):
        return self.until(lambda state: [m["name"] for m in state["company"]["members"] if m["awaited"]] == [*names])

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))
        return self

    def play(self, *moves, automatic=False):
        return self.send("play", revision=self.state["revision"], moves=moves, automatic=automatic)

    def undo(self):
        return self.send("undo", revision=self.state["revision"])

    def question(self):
        return self.until(lambda state: state["company"]["question"])["company"]["question"]["text"]

    def answer(self, agree):
        self.send("answer", text=self.question(), revision=self.state["revision"], agree=agree)
        return self.until(lambda state: not state["company"]["question"])

    def refusal(self):
        while (reply := self.receive())["type"] == "state":
            pass
        return reply["reason"]

    @property
    def holders(self):
        return [seat["holder"] for seat in self.state["company"]["seats"]]

    @property
    def offers(self):
        return [offer["move"] for offer in self.state["offers"]]
