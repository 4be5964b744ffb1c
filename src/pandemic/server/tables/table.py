"""One game, its party and the screens that watch it. Every change is stored before anyone hears of it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pandemic import Game, Happening, Move
from pandemic.server import limits, protocol
from pandemic.server.tables import pauses
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import BOTS, HOST, Party, Proposal
from pandemic.server.tables.watcher import Watcher
from pandemic.store import SavedGame, StaleGame, Store, StoreError, UnknownGame


class Table:
    """`moving`, `seating` and `bot_seats` change it, and `states` tells of it."""

    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store = store
        self.ledger = Ledger(store, saved.id)
        self.watchers: list[Watcher] = []
        self.holds: set[int] = set()
        self.ready: set[int] = set()  # The members who have let the present moment pass.
        self.aim = ""  # What the bot that moved last is after.
        self.declined: set[str] = set()  # The moves that bots were refused this turn.
        self.shared: dict[object, Any] = {}  # What was worked out for one screen, while others are still to be told.
        self.changed: Callable[[], None] = lambda: None
        self._open(saved)
        seats = range(len(self.game.roles))
        self.party = self.ledger.party() or Party(holders=[HOST for _ in seats])
        self.chat = self.ledger.chat()
        chosen = self.ledger.pauses()
        self.pauses = [chosen.get(seat, "key") for seat in seats]

    def _open(self, saved: SavedGame) -> None:
        try:
            self.game = Game.from_record(saved.record)
        except ValueError as error:
            raise StoreError(f"This saved game cannot be opened: {error}") from error
        self.saved = saved
        self.log = self.game.log
        self.movers = [move.seat for move in self.game.history()]
        self.click_starts: list[int] = []  # So that one undo takes back a whole walk.
        self.in_motion = False  # The last change was a move made here, so windows that nobody wants pass by themselves.
        self.ready.clear()

    def refresh(self) -> None:
        """Shows whatever another program did to this game."""
        try:
            self.catch_up(self.store.load(self.saved.id))
            if (party := self.ledger.party()) and party != self.party:  # The terminal seats bots too.
                self._seat(party)
        except UnknownGame:
            for watcher in self.watchers:
                watcher.dismiss("This game has been deleted.")
        except StoreError as error:
            for watcher in self.watchers:
                watcher.refuse(str(error))

    def catch_up(self, saved: SavedGame) -> None:
        if saved.revision != self.saved.revision:
            self._open(saved)
            self.announce(log_kept=0)

    # Who is here, and who is awaited

    @property
    def present(self) -> set[int]:
        return {BOTS, *(watcher.member for watcher in self.watchers)}

    @property
    def holding(self) -> set[int]:
        return (self.holds & self.present) - self.ready

    @property
    def current(self) -> int:
        """The member whose turn it is."""
        return self.party.member_at(self.game.turn)

    @property
    def proposal(self) -> Proposal | None:
        proposal = self.party.proposal
        return proposal if proposal and proposal.revision == self.saved.revision else None

    def waits_for(self, game: Game, log: list[Happening]) -> set[int] | None:
        return pauses.waits_for(game, log, self.party, self.pauses, self.holds, self.present)

    def outstanding(self) -> set[int] | None:
        """Those who have yet to go on, if the game stands at a window."""
        waited_for = self.waits_for(self.game, self.log)
        return None if waited_for is None else waited_for - self.ready

    def awaited(self, outstanding: set[int] | None) -> set[int]:
        """The members for whom the table waits."""
        members = set(map(self.party.member_at, self.game.awaited)) if outstanding is None else outstanding
        if proposal := self.proposal:
            return {*proposal.asked, *members - {proposal.asker, BOTS}}
        return self.holding if self.holding and members == {BOTS} else members

    # Changing

    def advance(self, game: Game, moves: list[Move], news: list[Happening]) -> None:
        """Stores the game that one click's moves have led to. Raises StoreError, and then nothing has changed."""
        self._save(game)
        self.click_starts.append(game.move_count - len(moves))
        self.movers += [move.seat for move in moves]
        self.log += news

    def rewind(self, game: Game) -> None:
        """Stores and shows an earlier moment of the game. Raises StoreError, and then nothing has changed."""
        self._save(game)
        self.click_starts = [start for start in self.click_starts if start < game.move_count]
        del self.movers[game.move_count :]
        self.log = [happening for happening in self.log if happening.move <= game.move_count]
        self.in_motion = False
        self.announce(log_kept=len(self.log))

    def _save(self, game: Game) -> None:
        try:
            self.saved = self.store.save(self.saved, game.record(), game.result)
        except StaleGame:
            self.refresh()
            raise
        if game.turn != self.game.turn:
            self.aim = ""
            self.declined.clear()
        self.game = game
        self.ready.clear()

    @contextmanager
    def changing_party(self) -> Iterator[Party]:
        """Gives a copy to change. All that the block stores and says takes effect at its end, or else none of it."""
        party, chat = self.party.model_copy(deep=True), self.chat
        try:
            with self.store.transaction():
                yield party
                self.ledger.save_party(party)
        except BaseException:
            self.chat = chat
            raise
        self._seat(party)

    def _seat(self, party: Party) -> None:
        self.party = party
        self.holds = set(filter(party.may_hold, self.holds))
        self.announce()

    def say(self, member: int | None, text: str, places: list[str] | None = None) -> None:
        """Without a member it is the table's own remark."""
        line = protocol.ChatLine(
            number=self.chat[-1].number + 1 if self.chat else 1,
            time=time.time(),
            member=member,
            name="" if member is None else self.party.name(member),
            text=text,
            places=places or [],
        )
        self.ledger.add_line(line)
        self.chat = [*self.chat, line][-limits.CHAT_LINES_KEPT :]

    def announce(self, *, moved: bool = False, sender: Watcher | None = None, log_kept: int | None = None) -> None:
        self.shared.clear()
        for watcher in self.watchers:
            if log_kept is not None:
                watcher.log_told = min(watcher.log_told, log_kept)
            watcher.update("other" if not moved else "own-move" if watcher is sender else "move")
        self.changed()
