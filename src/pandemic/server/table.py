"""One game and the screens that watch it. Every change is stored before anyone hears of it."""

import asyncio
from contextlib import suppress
from typing import Literal

from pandemic import Game, Happening, IllegalMove
from pandemic.server import describe, pauses, protocol
from pandemic.store import SavedGame, StaleGame, Store, StoreError, UnknownGame


class Watcher:
    """One screen: what it has been told, and whose closed hand it shows."""

    def __init__(self) -> None:
        self.due = asyncio.Event()
        self.cause: Literal["own-move", "move", "other"] | None = None  # Why a state is due, if one is.
        self.notice: protocol.Refused | protocol.Gone | None = None
        self.has_setup = False
        self.log_told = 0
        self.looking: int | None = None
        self.decider: int | None = None
        self.update("other")

    def update(self, cause: Literal["own-move", "move", "other"]) -> None:
        self.cause = cause
        self.due.set()

    def tell(self, notice: protocol.Refused | protocol.Gone) -> None:
        self.notice = notice
        self.due.set()

    def refuse(self, reason: str) -> None:
        self.tell(protocol.Refused(reason=reason))


class Table:
    def __init__(self, store: Store, saved: SavedGame) -> None:
        self.store = store
        self.watchers: set[Watcher] = set()
        self.hold = False
        self._open(saved)
        chosen = store.pauses(saved.id)
        self.pauses = [chosen.get(seat, "key") for seat in range(len(self.game.roles))]

    def _open(self, saved: SavedGame) -> None:
        try:
            self.game = Game.from_record(saved.record)
        except ValueError as error:
            raise StoreError(f"This saved game cannot be opened: {error}") from error
        self.saved = saved
        self.log = self.game.log
        self._click_starts: list[int] = []  # So that one undo takes back a whole walk.

    def refresh(self) -> None:
        """Shows whatever another program did to this game."""
        try:
            self.catch_up(self.store.load(self.saved.id))
        except StoreError as error:
            gone = protocol.Gone(reason="This game has been deleted.") if isinstance(error, UnknownGame) else None
            for watcher in self.watchers:
                watcher.tell(gone or protocol.Refused(reason=str(error)))

    def catch_up(self, saved: SavedGame) -> None:
        if saved.revision != self.saved.revision:
            self._open(saved)
            self._announce(log_kept=0)

    def handle(self, request: protocol.Request, sender: Watcher) -> None:
        """Raises IllegalMove or StoreError, and then nothing has changed."""
        match request:
            case protocol.Play(automatic=True):
                self._pass_window(request, sender)
            case protocol.Play():
                self._play(request, sender)
            case protocol.Undo():
                self._undo(request.revision)
            case protocol.Hold():
                self.hold = request.on
                self._announce()
            case protocol.SetPauses():
                self.store.set_pauses(self.saved.id, self._seat(request.seat), request.mode)
                self.pauses[request.seat] = request.mode
                self._announce()
            case protocol.Look():
                sender.looking = self._seat(request.seat)
                sender.update("other")

    def _seat(self, seat: int) -> int:
        if not 0 <= seat < len(self.pauses):
            raise IllegalMove("There is no such seat at this table.")
        return seat

    def _proceed(self) -> protocol.Proceed | None:
        return pauses.proceed(self.game, self.log, self.pauses, self.hold)

    def _pass_window(self, request: protocol.Play, sender: Watcher) -> None:
        """Nobody clicked, so if a Hold or another move came first, there is nothing to complain of."""
        sender.update("other")
        proceed = self._proceed()
        if proceed and proceed.automatic and proceed.moves == request.moves:
            with suppress(StaleGame):
                self._play(request, sender)

    def _play(self, request: protocol.Play, sender: Watcher) -> None:
        game = self._draft(request.revision)
        news: list[Happening] = []
        game.listen(news.append)
        for move in request.moves:
            game.play(move, self._mover(move, sender))
        before = self.game
        self._commit(game)
        self.log += news
        self._click_starts.append(before.move_count)
        if request.moves == ["continue"] and before.phase != "draw":
            self.hold = False
        for watcher in self.watchers:
            watcher.update("own-move" if watcher is sender else "move")

    def _mover(self, move: str, sender: Watcher) -> int | None:
        """With closed hands a screen plays only the hand that it shows, so that no refusal tells of another."""
        if self.game.rules.hands != "closed" or move in describe.PROCEEDING:
            return None
        if sender.looking is None:
            raise IllegalMove("Show your hand before you move.")
        return sender.looking

    def _undo(self, revision: int) -> None:
        game = self._draft(revision)
        back_to = max((start for start in self._click_starts if start < game.move_count), default=game.move_count)
        game.undo()
        while game.move_count > back_to and game.can_undo:
            game.undo()
        self._commit(game)
        self._click_starts = [start for start in self._click_starts if start < game.move_count]
        self.log = [happening for happening in self.log if happening.move <= game.move_count]
        self._announce(log_kept=len(self.log))

    def _draft(self, revision: int) -> Game:
        if revision != self.saved.revision:
            raise StaleGame
        if self.game.result:
            raise IllegalMove("The game is over.")
        return self.game.copy()

    def _commit(self, game: Game) -> None:
        try:
            self.saved = self.store.save(self.saved, game.record(), game.result)
        except StaleGame:
            self.refresh()
            raise
        self.game = game

    def _announce(self, log_kept: int | None = None) -> None:
        for watcher in self.watchers:
            if log_kept is not None:
                watcher.log_told = min(watcher.log_told, log_kept)
            watcher.update("other")

    def replies(self, watcher: Watcher) -> list[protocol.Model]:
        """What is due to this watcher, which then counts as told."""
        replies: list[protocol.Model] = [self._state(watcher)] if watcher.cause else []
        replies += [watcher.notice] if watcher.notice else []
        watcher.cause = watcher.notice = None
        watcher.due.clear()
        return replies

    def _state(self, watcher: Watcher) -> protocol.State:
        game = self.game
        closed = game.rules.hands == "closed" and not game.result
        decider = describe.decider(game)
        if closed and decider != watcher.decider and decider != watcher.looking:
            watcher.looking = None  # The curtain comes down.
        watcher.decider = decider

        scene = describe.scene(game, watcher.looking, in_hindsight=game.result is not None)
        moves = [move for move in game.legal_moves() if not closed or move.seat == watcher.looking]
        offers = [describe.offer(move, scene) for move in moves if move.verb not in describe.PROCEEDING]
        untold = self.log[watcher.log_told :]  # A shared screen keeps its log, so it gets the public one.
        state = protocol.State(
            cause=watcher.cause or "other",
            revision=self.saved.revision,
            setup=None if watcher.has_setup else describe.setup(game),
            scene=scene,
            log_kept=watcher.log_told,
            log=[describe.entry(happening.seen_by(None)) for happening in untold],
            offers=offers,
            ordering=any(offer.verb == "next" for offer in offers),
            proceed=self._proceed(),
            why_not=describe.why_not(game, scene, offers),
            can_undo=game.can_undo and not game.result,
            hold=self.hold,
            pauses=self.pauses,
            hands_closed=closed,
            looking=watcher.looking,
            proof=describe.proof(game) if game.result else None,
        )
        watcher.has_setup, watcher.log_told = True, len(self.log)
        return state
