"""A real server on a free loopback port, for tests and benchmarks."""

import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import uvicorn

from pandemic.server.app import create_app
from pandemic.server.guard import COOKIE, Site
from pandemic.server.running import configuration, listen
from pandemic.server.visitors import Owners, Visitor
from pandemic.store import Store

OWNER = Visitor("o" * 43, "", is_owner=True)
OWNERS_COOKIE = {"Cookie": f"{COOKIE}={OWNER.key}"}


class Server:
    """A private one knows `OWNERS_COOKIE` as that of a browser which has opened the owner's link before."""

    def __init__(self, folder, *, shared=False):
        self.folder = folder
        self.shared = shared
        self.store = Store(folder)  # A connection of its own, as the terminal has.
        self.port = 0
        Owners(self.store).add(OWNER)
        self.start()

    def start(self):
        """After `stop`, it comes back on the same port."""
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        site = Site(self.url if self.shared else None)
        self.owners_link = self.url + site.owners_path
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
    """`pandemic serve` and its address. It knows `OWNERS_COOKIE` too, and is killed at the end."""
    with closing(Store(folder)) as store:
        Owners(store).add(OWNER)
    command = [sys.executable, "-m", "pandemic.cli", "serve", "--port", "0", "--data", str(folder), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **popen) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()
