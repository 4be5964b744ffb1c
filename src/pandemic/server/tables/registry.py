"""All the tables, and who may reach them. One is in memory only while somebody watches it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from pandemic import Game
from pandemic.server import limits
from pandemic.server.tables.bot_seats import BotSeats
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import HOST, SPECTATOR, Party
from pandemic.server.tables.table import Table
from pandemic.server.tables.watcher import Watcher
from pandemic.server.thinkers import Thinkers
from pandemic.server.visitors import Visitor
from pandemic.store import Store, StoreError, UnknownGame

FOLLOW_SECONDS = 0.25
EXPIRY_SECONDS = 3600

logger = logging.getLogger(__name__)


class NotInvited(UnknownGame):
    def __init__(self) -> None:
        advice = "Ask for its link. If the server is your own, open the link that it printed as it started."
        StoreError.__init__(self, f"There is no such table, or this browser has not joined it. {advice}")


class Tables:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self._open: dict[str, Table] = {}
        self._sockets: Counter[str] = Counter()  # By address.
        self._socket_count = 0
        self._processor = limits.Rate(*limits.PROCESSOR_SECONDS)
        self._new_tables = limits.Rate(*limits.NEW_TABLES)

    def member(self, game_id: str, visitor: Visitor) -> int:
        """Who the visitor is at this table. Raises NotInvited."""
        member = Ledger(self.store, game_id).member(visitor)
        if member is None and not visitor.is_owner:
            raise NotInvited
        return HOST if member is None else member

    def get(self, game_id: str) -> Table:
        """Asks nobody's right: routes come here through `access`."""
        saved = self.store.load(game_id)
        table = self._open.get(game_id) or Table(self.store, saved)
        table.catch_up(saved)
        return table

    def create(self, game: Game, visitor: Visitor, party: Party | None = None, **marks: str) -> str:
        """The visitor is its host, and without a party holds every seat. Raises OverLimit."""
        if not visitor.is_owner:
            if not self._new_tables.allows(visitor.address):
                raise limits.OverLimit("Too many games have been started from your address. Please wait a minute.")
            if self.store.count() >= limits.TABLES:
                raise limits.OverLimit("This server has no room for another game.")
        with self.store.transaction():
            ledger = Ledger(self.store, self.store.create(game.record(), game.result).id)
            ledger.admit(visitor, HOST)
            if party:
                ledger.save_party(party)
            for name, value in marks.items():
                self.store.mark(ledger.id, name, value)
        return ledger.id

    def deal_again(self, table: Table, visitor: Visitor) -> str:
        """The players keep their seats, and whoever of them asks comes to the same new table."""
        member = self.member(table.saved.id, visitor)
        if member == SPECTATOR:
            return self.create(table.game.after(0), visitor)
        with suppress(UnknownGame):
            if table.party.online and table.party.sequel and not self.store.load(table.party.sequel).result:
                return table.party.sequel
        with table.changing_party() as party:
            fresh = party.model_copy(update={"proposal": None, "sequel": None})
            party.sequel = sequel = self.create(table.game.after(0), visitor, fresh)
            Ledger(self.store, sequel).admit_all_from(table.ledger)
            if party.online:
                table.say(None, f"{party.name(member)} has dealt this game again: join with Same deal again.")
        return sequel

    @contextmanager
    def watching(self, game_id: str, visitor: Visitor) -> Iterator[tuple[Table, Watcher]]:
        """Raises StoreError or OverLimit."""
        if not visitor.is_owner and self._sockets[visitor.address] >= limits.SOCKETS_PER_ADDRESS:
            raise limits.OverLimit("Too many games are open at your address. Close some, then reload.")
        if self._socket_count >= limits.SOCKETS:
            raise limits.OverLimit("This server is full. Please reload in a few minutes.")
        watcher = Watcher(self.member(game_id, visitor))
        table = self.get(game_id)
        # Spectators are counted apart, so that they cannot crowd the players out.
        alike = sum((other.member == SPECTATOR) == (watcher.member == SPECTATOR) for other in table.watchers)
        if alike >= limits.SOCKETS_PER_TABLE:
            raise limits.OverLimit("Too many screens show this table. Please reload later.")
        if game_id not in self._open:
            self._open[game_id] = table
            table.changed = BotSeats(table, self.thinkers).wake
        self._count(table, watcher, visitor.address, 1)
        try:
            yield table, watcher
        finally:
            self._count(table, watcher, visitor.address, -1)
            if not table.watchers:
                del self._open[game_id]
                table.changed = lambda: None  # Without the cycle, the table is freed at once.

    def _count(self, table: Table, watcher: Watcher, address: str, change: int) -> None:
        self._socket_count += change
        self._sockets[address] += change
        if not self._sockets[address]:
            del self._sockets[address]
        before = table.present
        table.watchers.append(watcher) if change > 0 else table.watchers.remove(watcher)
        if table.present != before or watcher.member == SPECTATOR or table.outstanding() == set():
            table.announce()

    @asynccontextmanager
    async def working_for(self, visitor: Visitor) -> AsyncIterator[None]:
        """Counts the block's processor time. An address that has had more than its share waits, so others need not."""
        while not visitor.is_owner and (delay := self._processor.delay(visitor.address)):
            await asyncio.sleep(delay)
        began = time.thread_time()
        try:
            yield
        finally:
            self._processor.take(visitor.address, time.thread_time() - began)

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

    async def expire(self, days: float) -> None:
        """Deletes the games in which nobody has moved for so long, unless somebody is looking at them."""
        while True:
            try:
                for game_id in self.store.idle(days):
                    if game_id not in self._open:
                        self.store.delete(game_id)
                        await asyncio.sleep(0)
            except StoreError as error:
                logger.warning("Idle games could not be deleted: %s", error)
            await asyncio.sleep(EXPIRY_SECONDS)
