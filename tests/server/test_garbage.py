import asyncio
import gc
import sys

from pandemic.server.garbage import Collector


def test_tables_are_stopped_for_a_collection_only_when_memory_has_grown_past_its_peak(monkeypatch):
    blocks = {"in use": 100, "garbage": 0}
    collections = []
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: sum(blocks.values()))
    monkeypatch.setattr(gc, "collect", lambda: collections.append(blocks.pop("garbage")))
    collector = Collector()
    for in_use, garbage in [(100, 40), (100, 60), (400, 1), (100, 2), (400, 190), (400, 210)]:
        blocks |= {"in use": in_use, "garbage": garbage}
        asyncio.run(collector.check())
    assert collections == [60, 1, 210]
