"""Where work runs: this process, the local cores or a Dask cluster, behind one `concurrent.futures.Executor`.

with open_workers(jobs=4) as workers:
    for result in workers.in_order(function, tasks): ...    # or workers.executor.submit(...)
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

from pandemic.fields import Field

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_JOBS = 61 if os.name == "nt" else 1024  # A ProcessPoolExecutor takes no more on Windows.
RUNNING_PER_WORKER = 3  # So that a worker always has its next task at hand.
HELD_PER_WORKER = 16  # Results that may wait behind a slow task.


class WorkersFailed(OSError):
    """The workers cannot be reached, or have died."""


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: Callable[[], int]  # How many tasks can run at once. A cluster may grow or shrink.

    def in_order(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Like `map`, but takes tasks only as room comes free, so that memory stays flat however many there are."""
        waiting = iter(tasks)
        held: deque[Future[Result]] = deque()
        running: set[Future[Result]] = set()
        while True:
            count = self.count()
            room = min(RUNNING_PER_WORKER * count - len(running), HELD_PER_WORKER * count - len(held))
            for task in islice(waiting, 1 if isinstance(self.executor, InThisProcess) else max(room, 0)):
                held.append(self.executor.submit(function, task))
                running.add(held[-1])
            if not held:
                return
            running = wait(running, return_when=FIRST_COMPLETED).not_done
            while held and held[0] not in running:
                yield held.popleft().result()


class InThisProcess(Executor):
    """Runs each task as it is submitted, where a debugger or a profiler can see it."""

    def submit(self, function: Callable[..., Result], /, *arguments: Any, **keywords: Any) -> Future[Result]:
        future: Future[Result] = Future()
        try:
            future.set_result(function(*arguments, **keywords))
        except Exception as error:
            future.set_exception(error)
        return future


def local_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def open_workers(
    jobs: int | None = None, scheduler: str | None = None, modules: Sequence[Path] = ()
) -> AbstractContextManager[Workers]:
    """`jobs` processes (None: one for each core), or the workers of a Dask scheduler, which are sent `modules`.

    Leaving the block abandons any work that is not finished.
    """
    if scheduler is not None:
        from pandemic.lab.cluster import cluster_workers

        return cluster_workers(scheduler, modules)
    count = min(local_cores(), MAX_JOBS) if jobs is None else Field(jobs, "jobs").integer(1, MAX_JOBS)
    return nullcontext(Workers(InThisProcess(), lambda: 1)) if count == 1 else _local_workers(count)


@contextmanager
def _local_workers(count: int) -> Iterator[Workers]:
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads, such as a progress bar's.
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(count, context, initializer=_start_worker, initargs=(lifeline,))
    try:
        yield Workers(pool, lambda: count)
    except BrokenExecutor:
        raise WorkersFailed("A worker process died, perhaps for lack of memory") from None
    finally:
        our_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, with no traceback.
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """No worker outlives its parent, even one that was killed."""
    lifeline.poll(None)
    os._exit(0)
