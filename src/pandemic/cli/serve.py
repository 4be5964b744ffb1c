"""`pandemic`, `pandemic serve` and `pandemic backup`: the game in the browser, and hosting it."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from pandemic.cli.finding import Data
from pandemic.store import Store, data_folder

HOST = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
PORT = 8642

Host = Annotated[str | None, typer.Option(help=f"The address to listen on. By default {HOST}, this machine alone.")]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help=f"By default {PORT}, or a free one if it is taken.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let friends on your local network join, and print the link.")]
Url = Annotated[str | None, typer.Option(help="The public address, when a reverse proxy stands in front.")]
KeepDays = Annotated[int | None, typer.Option(min=1, help="Delete games in which nobody has moved for so many days.")]


def open_table(context: typer.Context, lan: Lan = False) -> None:
    """Play and study Pandemic. With no command, the game opens in your browser."""
    if context.invoked_subcommand is None:
        _serve(EVERY_ADDRESS if lan else HOST, browse=True)
    elif lan:
        raise ValueError("--lan goes with no command, or after serve")


def serve(
    host: Host = None,
    port: Port = None,
    data: Data = None,
    lan: Lan = False,
    url: Url = None,
    keep_days: KeepDays = None,
) -> None:
    """Serve the game without opening a browser."""
    _serve(host or (EVERY_ADDRESS if lan else HOST), port, data, url, keep_days, browse=False)


def backup(file: Path, data: Data = None) -> None:
    """Copy all saved games and tables to a new file.

    It is safe while the server runs.
    """
    if not data_folder(data).is_dir():
        raise ValueError(f"there are no saved games in {data_folder(data)}")
    with closing(Store(data)) as store:
        store.back_up(file)
        typer.echo(f"Copied {store.count()} games to {file}")


def _serve(
    host: str,
    port: int | None = None,
    data: Path | None = None,
    url: str | None = None,
    keep_days: int | None = None,
    *,
    browse: bool,
) -> None:
    from pandemic.server import running  # FastAPI is slow to import, and other commands have no need of it.

    store = Store(data)
    try:
        listener = running.listen(host, PORT if port is None else port)
    except OSError as error:
        # A proxy looks for the server on one port only.
        if port is not None or url or error.errno != errno.EADDRINUSE:
            raise ValueError(f"cannot listen on {host}: {error.strerror}") from error
        listener = running.listen(host, 0)

    with listener:
        address, site = running.address(listener), running.site(listener, url)
        typer.echo(f"Pandemic is at {address}")
        if site.shared:
            typer.echo(f"The link to share is {site.url}\nEach browser sees only the games that it started or joined.")
        else:
            address += site.owners_path
            typer.echo(f"To see all your saved games there, open this once: {address}")
        typer.echo(f"Games are saved in {store.path.parent}. Ctrl-C stops the server.")
        if browse and _has_screen():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        running.run(store, listener, site, keep_days)


def _has_screen() -> bool:
    """Without one, Python would start a text browser in this very terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
