"""A real server on a free loopback port, for tests and benchmarks."""

import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import uvicorn

from pandemic.server.app import create_app
from pandemic.server.guard import Site
from pandemic.server.running import configuration
from pandemic.store import Store


class Server:
    def __init__(self, folder, *, shared=False):
        self.folder = folder
        self.shared = shared
        self.store = Store(folder)  # A connection of its own, as the terminal has.
        self.port = 0
        self.start()

    def start(self):
        """After `stop`, it comes back on the same port."""
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        site = Site(self.url if self.shared else None)
        self._server = uvicorn.Server(configuration(create_app(Store(self.folder), site)))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def add(self, game):
        return self.store.create(game.record(), game.result).id


@contextmanager
def server_process(folder, *options, **popen):
    """`pandemic serve` and its address. It is killed at the end."""
    command = [sys.executable, "-m", "pandemic.cli", "serve", "--port", "0", "--data", str(folder), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()
