"""Runs the server under uvicorn."""

import logging
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
import uvicorn
from fastapi import FastAPI

from pandemic.server import limits
from pandemic.server.app import create_app
from pandemic.server.garbage import Collector
from pandemic.server.guard import Site
from pandemic.store import Store

GARBAGE_CHECK_SECONDS = 300
OPEN_FILES = 10_240  # macOS may refuse more.


def listen(host: str, port: int) -> socket.socket:
    """Browsers can connect from now on, and are answered once `run` begins. Raises OSError."""
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # asyncio sets this only on listeners of its own. Without it, an answer in two parts takes 40 ms longer.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """Where this machine's own browser finds the server."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def site(listener: socket.socket, url: str | None) -> Site:
    """Private only on loopback and with no public address. Raises ValueError for a wrong `url`."""
    if url is not None:
        parts = urlsplit(url.strip().lower())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
            raise ValueError(f"--url: expected an address with no path, such as https://games.example.org, not {url!r}")
        return Site(f"{parts.scheme}://{parts.netloc}", (parts.hostname,))
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_loopback:
        return Site()
    name = socket.gethostname().lower()
    outward = _network_address(listener.family) if ip_address(host).is_unspecified else host
    return Site(_url(outward, port) if outward else address(listener), (name, f"{name}.local"))


def _network_address(family: socket.AddressFamily) -> str | None:
    """This machine's likeliest address on the local network. Homes use 192.168, and containers' bridges 172."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        a.address for name, all_ in psutil.net_if_addrs().items() for a in all_ if name in up and a.family == family
    ]
    usable = [each for each in found if not (ip_address(each).is_loopback or ip_address(each).is_link_local)]
    return min(usable, key=lambda each: (not each.startswith("192.168."), each.startswith("172.")), default=None)


def configuration(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # A state is about 8 kB. Compressing would double a socket's memory.
        limit_concurrency=limits.CONNECTIONS,
        timeout_graceful_shutdown=2,
    )


def _allow_many_files() -> None:
    """Each socket is a file, and the usual allowance is 1,024, or on macOS 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(most, OPEN_FILES)), most))


def run(store: Store, listener: socket.socket, site: Site, keep_days: float | None) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_files()
    config = configuration(create_app(store, site, keep_days))
    config.load()
    collector = Collector()
    collector.take_over()
    config.callback_notify, config.timeout_notify = collector.check, GARBAGE_CHECK_SECONDS
    # uvicorn stops, then raises the signal again. Raised as Ctrl-C is, it lets Python end the workers in order.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
