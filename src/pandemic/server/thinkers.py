"""The worker processes in which bots, hints and odds are worked out, so that no table waits for another's thinking."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from pandemic.server import limits

Result = TypeVar("Result")


class Busy(Exception):
    """The thinking was not done. The message is for the player."""


class Thinkers:
    """Workers start when first needed. Each is a pool of its own, so that one that dies takes no other job with it."""

    def __init__(self, count: int | None = None, seconds: float = limits.THINKING_SECONDS) -> None:
        count = count or min(8, (os.cpu_count() or 1) + 1)  # So that one review can use every core.
        self._seconds = seconds
        self._free = asyncio.Semaphore(count)
        self._share = max(1, count - 1)  # One owner never takes every worker.
        self._shares: dict[str, asyncio.Semaphore] = {}
        self._jobs: Counter[str] = Counter()
        self._idle: list[ProcessPoolExecutor] = []
        self._running: set[asyncio.Task[object]] = set()

    async def run(self, owner: str, function: Callable[..., Result], *arguments: object) -> Result:
        """`owner` is whoever the work is for: owners take turns. Raises Busy, or what the function raises."""
        if self._jobs[owner] >= limits.THINKING_JOBS_PER_OWNER or self._jobs.total() >= limits.THINKING_JOBS:
            raise Busy("The server has too much to think about just now. Please try again in a moment.")
        share = self._shares.setdefault(owner, asyncio.Semaphore(self._share))
        self._jobs[owner] += 1
        try:
            async with share:
                await self._free.acquire()
                # A process cannot be interrupted, so a job that nobody waits for any more keeps its worker.
                job = asyncio.create_task(self._work(function, *arguments))
                self._running.add(job)
                job.add_done_callback(self._finished)
                return await asyncio.shield(job)
        finally:
            self._jobs[owner] -= 1
            if not self._jobs[owner]:
                del self._jobs[owner], self._shares[owner]

    async def _work(self, function: Callable[..., Result], *arguments: object) -> Result:
        # Forking is unsafe beside threads.
        spawn = multiprocessing.get_context("spawn")
        worker = self._idle.pop() if self._idle else ProcessPoolExecutor(1, spawn, initializer=_start)
        alive = True
        try:
            return await asyncio.wrap_future(worker.submit(_within, self._seconds, function, *arguments))
        except BrokenExecutor:
            alive = False
            raise Busy(f"The thinking was stopped: it may take {self._seconds:g} seconds at most.") from None
        finally:
            if alive:
                self._idle.append(worker)

    def _finished(self, job: asyncio.Task[object]) -> None:
        self._running.remove(job)
        self._free.release()
        if not job.cancelled():
            job.exception()  # Nobody may be left to hear of it.

    def close(self) -> None:
        for worker in self._idle:
            worker.shutdown()


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, with no traceback.
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come first.
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _within(seconds: float, function: Callable[..., Result], *arguments: object) -> Result:
    faulthandler.dump_traceback_later(seconds, exit=True)  # Unlike a signal's handler, this stops compiled code too.
    try:
        return function(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()
