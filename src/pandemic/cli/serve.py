"""`pandemic` and `pandemic serve`: the game in the browser."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pandemic.cli.finding import Data
from pandemic.store import Store

HOST = "127.0.0.1"
PORT = 8642

Host = Annotated[str, typer.Option(help="The address to listen on. Any but loopback lets other machines in.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help=f"By default {PORT}, or a free one if it is taken.")]


def open_table(context: typer.Context) -> None:
    """Play and study Pandemic. With no command, the game opens in your browser."""
    if context.invoked_subcommand is None:
        _serve(HOST, None, None, browse=True)


def serve(host: Host = HOST, port: Port = None, data: Data = None) -> None:
    """Serve the game without opening a browser."""
    _serve(host, port, data, browse=False)


def _serve(host: str, port: int | None, data: Path | None, *, browse: bool) -> None:
    from pandemic.server import running  # FastAPI is slow to import, and other commands have no need of it.

    store = Store(data)
    try:
        listener = running.listen(host, PORT if port is None else port)
    except OSError as error:
        if port is not None or error.errno != errno.EADDRINUSE:
            raise ValueError(f"cannot listen on {host}: {error.strerror}") from error
        listener = running.listen(host, 0)

    address = running.address(listener)
    typer.echo(f"Pandemic is at {address}\nGames are saved in {store.path.parent}. Ctrl-C stops the server.")
    if not running.is_private(listener):
        typer.echo("Anyone who can reach this machine can see, play and delete these games.", err=True)
    if browse and _has_screen():
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        running.run(store, listener)


def _has_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
