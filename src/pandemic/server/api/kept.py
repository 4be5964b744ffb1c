"""Slow work that several requests share, such as a review."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")
RESULTS_KEPT = 32
PATIENCE_SECONDS = 0.25


class Work(Generic[Result]):
    def __init__(self, do: Callable[["Work[Result]"], Coroutine[Any, Any, Result]]) -> None:
        self.done = self.parts = 0
        self.task = asyncio.create_task(do(self))

    async def result_soon(self) -> Result | None:
        """None if it takes longer. The client then asks again, so no request outlasts a proxy or a shutdown."""
        await asyncio.wait([self.task], timeout=PATIENCE_SECONDS)
        return self.task.result() if self.task.done() else None


class Kept(Generic[Result]):
    """Work is done once for all who ask, and begun again only if it failed."""

    def __init__(self) -> None:
        self._works: OrderedDict[object, Work[Result]] = OrderedDict()

    def get(self, key: object, do: Callable[[Work[Result]], Coroutine[Any, Any, Result]]) -> Work[Result]:
        work = self._works.pop(key, None)
        if work is None or (work.task.done() and (work.task.cancelled() or work.task.exception())):
            work = Work(do)
        self._works[key] = work
        if len(self._works) > RESULTS_KEPT:
            self._works.popitem(last=False)
        return work
