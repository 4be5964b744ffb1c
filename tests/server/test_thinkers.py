import asyncio
import os
import time

import pytest

from pandemic.server import limits
from pandemic.server.thinkers import Busy, Thinkers


def test_endless_thinking_is_stopped_and_holds_up_no_other_owner(monkeypatch):
    monkeypatch.setattr(limits, "THINKING_JOBS_PER_OWNER", 2)

    async def scene():
        thinkers = Thinkers(count=2, seconds=1)
        endless = asyncio.create_task(thinkers.run("greedy", time.sleep, 1000))
        queued = asyncio.create_task(thinkers.run("greedy", abs, -1))
        await asyncio.sleep(0)
        with pytest.raises(Busy, match="too much"):
            await thinkers.run("greedy", abs, -1)
        assert await thinkers.run("modest", os.getpid) != os.getpid()
        with pytest.raises(Busy, match="stopped"):
            await endless
        assert await queued == 1
        with pytest.raises(ValueError, match="invalid literal"):
            await thinkers.run("modest", int, "x")
        thinkers.close()

    asyncio.run(scene())
