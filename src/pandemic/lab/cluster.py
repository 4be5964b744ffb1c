"""The workers of a Dask scheduler."""

import hashlib
import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

from pandemic.extras import needing
from pandemic.fields import quote
from pandemic.lab.naming import SHIPPED_WEIGHTS
from pandemic.lab.workers import Workers, WorkersFailed

with needing("cluster", "A Dask scheduler"):
    from distributed import Client, KilledWorker, UploadFile
    from distributed.comm.core import CommClosedError

CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2
DISTRIBUTION = "pandemic-game"


@contextmanager
def cluster_workers(address: str, modules: Sequence[Path]) -> Iterator[Workers]:
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkersFailed(f"No Dask scheduler answers at {quote(address)}: {error}") from None

    @lru_cache(maxsize=1)
    def threads(_period: float) -> int:
        return max(1, sum(client.nthreads().values()))

    with client:
        try:
            _prepare(client, address, modules)
            executor = client.get_executor(pure=False)
            try:
                yield Workers(executor, lambda: threads(time.monotonic() // RECOUNT_SECONDS))
            finally:
                executor.shutdown(wait=False)
        except KilledWorker:
            raise WorkersFailed("One batch of games has brought down several workers in turn") from None
        except (CancelledError, CommClosedError, ConnectionError):
            raise WorkersFailed(f"The Dask scheduler at {quote(address)} is gone") from None


def _prepare(client: Client, address: str, modules: Sequence[Path]) -> None:
    if not client.nthreads():
        logging.getLogger(__name__).warning("Waiting for a worker. Start one: dask worker %s", address)
        client.wait_for_workers(1)
    ours = version(DISTRIBUTION)
    for worker, theirs in client.run(version, DISTRIBUTION, on_error="return").items():
        if theirs != ours:
            found = theirs if isinstance(theirs, str) else "none"
            raise WorkersFailed(f"The worker {worker} needs {DISTRIBUTION} {ours}, and has {found}")
    for worker, theirs in client.run(_weights_digest, on_error="return").items():
        if theirs != _weights_digest():
            raise WorkersFailed(f"The bots of the worker {worker} have other weights: install this very copy there")
    for module in modules:
        client.register_plugin(UploadFile(str(module)), name=f"pandemic-{module.name}")  # Later workers get it too.


def _weights_digest() -> bytes:
    return hashlib.sha256(SHIPPED_WEIGHTS.read_bytes()).digest()
