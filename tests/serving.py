"""A real server on a free loopback port, for tests and benchmarks."""

import socket
import threading

import uvicorn

from pandemic.server.app import create_app
from pandemic.server.running import configuration
from pandemic.store import Store


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.store = Store(folder)  # A connection of its own, as the terminal has.
        self.port = 0
        self.start()

    def start(self):
        """After `stop`, it comes back on the same port."""
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._server = uvicorn.Server(configuration(create_app(Store(self.folder))))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def add(self, game):
        return self.store.create(game.record(), game.result).id
