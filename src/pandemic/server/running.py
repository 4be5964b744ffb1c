"""Runs the server under uvicorn."""

import ipaddress
import socket

import uvicorn
from fastapi import FastAPI

from pandemic.server.app import LOOPBACK, create_app
from pandemic.server.protocol import MAX_MESSAGE_BYTES
from pandemic.store import Store


def listen(host: str, port: int) -> socket.socket:
    """Browsers can connect from now on, and are answered once `run` begins. Raises OSError."""
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def is_private(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def host_name(listener: socket.socket) -> str:
    host = ipaddress.ip_address(listener.getsockname()[0])
    return "localhost" if host.is_unspecified else f"[{host}]" if host.version == 6 else str(host)


def address(listener: socket.socket) -> str:
    return f"http://{host_name(listener)}:{listener.getsockname()[1]}"


def configuration(app: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(app, log_level="warning", ws_max_size=MAX_MESSAGE_BYTES, timeout_graceful_shutdown=2)


def run(store: Store, listener: socket.socket) -> None:
    hosts = [*LOOPBACK, host_name(listener)] if is_private(listener) else ["*"]
    uvicorn.Server(configuration(create_app(store, hosts))).run([listener])
