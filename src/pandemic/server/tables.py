"""The tables that are open. One is in memory only while somebody watches it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pandemic.server.table import Table, Watcher
from pandemic.store import Store, StoreError

FOLLOW_SECONDS = 0.25


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: dict[str, Table] = {}

    def get(self, game_id: str) -> Table:
        saved = self.store.load(game_id)
        table = self._open.get(game_id) or Table(self.store, saved)
        table.catch_up(saved)
        return table

    @contextmanager
    def watching(self, table: Table) -> Iterator[Watcher]:
        watcher = Watcher()
        self._open[table.saved.id] = table
        table.watchers.add(watcher)
        try:
            yield watcher
        finally:
            table.watchers.remove(watcher)
            if not table.watchers:
                del self._open[table.saved.id]

    def delete(self, game_id: str) -> None:
        self.store.delete(game_id)
        if table := self._open.get(game_id):
            table.refresh()

    async def follow_other_programs(self) -> None:
        """Shows the moves that a terminal makes in the same store."""
        seen = None
        while True:
            await asyncio.sleep(FOLLOW_SECONDS)
            with suppress(StoreError):  # A failing disk is reported to whoever moves next.
                if (writes := self.store.outside_writes()) != seen:
                    for table in self._open.values():
                        table.refresh()
                    seen = writes
