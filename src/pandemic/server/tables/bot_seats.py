"""Plays a table's bot seats while somebody watches, at a pace that a person can follow."""

import asyncio
import logging
import time
from itertools import takewhile

from pandemic import IllegalMove
from pandemic.errors import FaultyPiece
from pandemic.server.tables import bot_plans, moving
from pandemic.server.tables.party import BOTS
from pandemic.server.tables.table import Table
from pandemic.server.thinkers import Busy, Thinkers
from pandemic.store import StoreError

PACES = {"slow": 2.0, "normal": 1.0, "fast": 0.35, "instant": 0.0}
# In seconds at the normal pace: after any move, and more for what takes longer to show and to take in.
BEAT = 0.9
LINGERING = {"drew": 0.5, "infection-card": 0.6, "outbreak": 1.0, "epidemic": 2.5, "cured": 1.0, "turn": 0.4}
RETRY_SECONDS = 5

logger = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, table: Table, thinkers: Thinkers) -> None:
        self.table = table
        self.thinkers = thinkers
        self._task: asyncio.Task[None] | None = None
        self._rest: list[str] = []  # Of the last plan. It holds while nothing else happens.
        self._rest_from: object = None

    def wake(self) -> None:
        if not self.table.watchers:
            if self._task:
                self._task.cancel()
        elif (not self._task or self._task.done()) and self._is_due():
            self._task = asyncio.create_task(self._play())

    def _moment(self) -> tuple[int, dict[int, str]]:
        return self.table.saved.revision, self.table.party.bots

    def _is_due(self) -> bool:
        table = self.table
        seats = table.party.bots
        if not seats or table.game.result or table.proposal or table.holding:
            return False
        outstanding = table.outstanding()
        if outstanding is not None:
            return BOTS in outstanding or (not outstanding and table.current == BOTS)
        return BOTS not in table.ready and any(map(table.game.legal_moves, seats))

    async def _play(self) -> None:
        while self._is_due():
            try:
                await self._step()
            except (Busy, StoreError, IllegalMove, FaultyPiece) as error:
                logger.warning("A bot could not move at table %s: %s", self.table.saved.id, error)
                for watcher in self.table.watchers:
                    watcher.refuse(f"A bot could not move, and will try again. {error}")
                await asyncio.sleep(RETRY_SECONDS)

    async def _step(self) -> None:
        table, moment = self.table, self._moment()
        earliest = time.monotonic() + self._pause()
        plan = await self._plan()
        await asyncio.sleep(earliest - time.monotonic())
        if moment != self._moment() or not self._is_due():
            return
        if plan.moves:
            if plan.aim and len(table.party.bots) == len(table.party.holders):
                table.store.mark(table.saved.id, "practice")  # A game that was only watched is nobody's result.
            moving.play(table, BOTS, plan.moves[:1])
            self._rest, self._rest_from = plan.moves[1:], (moment[0] + 1, moment[1])  # Later, if it needs consent.
            if plan.aim and table.game.rules.hands != "closed":  # It would tell what the bot holds.
                table.aim = plan.aim
        elif table.outstanding() is not None:
            moving.play(table, BOTS, ["continue"])
        else:
            table.ready.add(BOTS)

    async def _plan(self) -> bot_plans.Plan:
        table = self.table
        if self._rest and self._rest_from == self._moment():
            return bot_plans.Plan(self._rest, "")
        if all(move.verb == "continue" for seat in table.party.bots for move in table.game.legal_moves(seat)):
            return bot_plans.Plan([], "")
        return await self.thinkers.run(table.saved.id, bot_plans.plan, table.game, table.party.bots, [*table.declined])

    def _pause(self) -> float:
        table = self.table
        news = takewhile(lambda happening: happening.move == table.game.move_count > 0, reversed(table.log))
        # A person who has just ended their turn is not kept waiting for a bot that only looks at its events.
        beat = 0 if table.current != BOTS and table.game.phase == "draw" else BEAT
        return PACES[table.party.pace] * (beat + sum(LINGERING.get(happening.kind, 0) for happening in news))
