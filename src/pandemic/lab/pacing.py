"""Cuts a run into batches that each take a moment, whether a game takes microseconds or minutes."""

from collections.abc import Iterator, Sequence

from pandemic.lab.deals import Deals
from pandemic.lab.workers import Workers

BATCH_SECONDS = 0.25
MAX_BATCH = 50_000
MAX_GROWTH = 30  # A few quick games say little about the next thousand.


class Pacer:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._size = 1

    def batches(self, plan: Sequence[Deals], done: Sequence[int]) -> Iterator[tuple[int, Deals]]:
        """What is left of the plan, in order, each batch with the number of the entry that it is part of."""
        left = sum(deals.games for deals in plan) - sum(done)
        for entry, (deals, start) in enumerate(zip(plan, done, strict=True)):
            while start < deals.games:
                fair_share = -(-left // self._workers.count())
                batch = deals.part(start, min(self._size, fair_share))
                start += batch.games
                left -= batch.games
                yield entry, batch

    def note(self, games: int, cpu_seconds: float) -> None:
        fitting = int(games * BATCH_SECONDS / max(cpu_seconds, 1e-6))
        self._size = max(1, min(fitting, games * MAX_GROWTH, MAX_BATCH))
