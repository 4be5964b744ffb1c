"""Who may make which move and take it back. A function that raises IllegalMove or StoreError has changed nothing."""

import time
from contextlib import suppress
from typing import NamedTuple

from pandemic import Game, Happening, IllegalMove, Move
from pandemic.server import describe, protocol
from pandemic.server.tables import closed_hands, consent
from pandemic.server.tables.party import BOTS, NOBODY
from pandemic.server.tables.table import Table
from pandemic.server.tables.watcher import Watcher


class Tried(NamedTuple):
    game: Game
    played: list[Move]
    news: list[Happening]
    went_on: bool  # They sent `continue`. It is among the moves played only if nobody else holds it up.


def check_revision(table: Table, revision: int) -> None:
    if revision != table.saved.revision:
        raise IllegalMove("The game has moved on: another move came first, so yours was not made.")
    if table.game.result:
        raise IllegalMove("The game is over.")


def play(table: Table, member: int, texts: list[str], sender: Watcher | None = None, *, agreed: bool = False) -> None:
    """Makes all of the moves or none. It may instead ask for consent, or stop at a `continue` that others hold up."""
    game, played, news, went_on = _try_out(table, member, texts, sender, agreed)
    if not agreed and (asked := consent.needed_from(table, played, member)):
        return consent.ask(table, member, asked, played)
    ends_own_turn = table.game.phase in ("actions", "draw") and member == table.current
    if played:
        table.advance(game, played, news)
    if went_on and not (played and played[-1].verb == "continue"):
        table.ready.add(member)
    if went_on and not ends_own_turn:
        table.holds.discard(member)
    if sender:
        sender.moved_at = time.monotonic()
    table.in_motion = True
    table.announce(moved=bool(played), sender=sender)


def _try_out(table: Table, member: int, texts: list[str], sender: Watcher | None, agreed: bool) -> Tried:
    """Plays on a copy of the game."""
    game, news = table.game.copy(), list[Happening]()
    game.listen(news.append)
    played: list[Move] = []
    went_on = False
    for text in texts:
        # The refusal of a later move would tell of cards that were then never drawn.
        if went_on or (played and not game.can_undo):
            raise IllegalMove("Nothing can be sent after a move that goes on or reveals a card.")
        move = game.parse(text) if agreed else _own_move(table, game, text, member, sender)
        if move.verb == "continue":
            went_on = True
            if _others_awaited(table, game, table.log + news, member, table.ready if not played else set()):
                continue
        game.play(move)
        played.append(move)
    return Tried(game, played, news, went_on)


def pass_window(table: Table, request: protocol.Play, sender: Watcher) -> None:
    """Nobody clicked, so if a Hold or another move came first, there is nothing to complain of."""
    sender.update("other")
    if request.revision == table.saved.revision and table.outstanding() == set():
        with suppress(IllegalMove):
            play(table, sender.member, ["continue"], sender)


def _own_move(table: Table, game: Game, text: str, member: int, sender: Watcher | None) -> Move:
    party = table.party
    if game.rules.hands == "closed" and sender and text not in describe.PROCEEDING:
        if sender.looking is None or party.member_at(sender.looking) != member:
            raise IllegalMove("Show your hand before you move." if party.seats_of(member) else "You have no seat.")
        with suppress(IllegalMove):
            if (move := game.parse(text)) in closed_hands.moves_in_sight(game, party, sender.looking):
                return move
        # The engine's reason could tell what another hand holds.
        raise IllegalMove(f"The {game.roles[sender.looking]} cannot do that now.")
    move = game.parse(text)
    owner = party.member_at(move.seat)
    if owner != member and move.verb != "continue":
        whose = "an open seat: take it first" if owner == NOBODY else "not your seat"
        raise IllegalMove(f"That is the {game.roles[move.seat]}'s move, and it is {whose}.")
    return move


def may_pass_freely(table: Table, member: int) -> bool:
    """A window that nobody wants is the current player's to pass, or anyone's while that player is away."""
    return member == table.current or (table.current not in table.present and bool(table.party.seats_of(member)))


def _others_awaited(table: Table, game: Game, log: list[Happening], member: int, ready: set[int]) -> set[int]:
    waited_for = table.waits_for(game, log) or set()
    if member not in waited_for and (waited_for - ready or not may_pass_freely(table, member)):
        names = sorted(map(table.party.name, waited_for - ready or {table.current}))
        raise IllegalMove(f"That is not for you to decide. The game waits for: {', '.join(names)}.")
    return waited_for - ready - {member}


def undone(table: Table) -> Game:
    """The game before a person's last click. Bots' moves since then go with it, or the bots would just repeat them."""
    game = table.game.copy()
    game.undo()
    while table.movers[game.move_count] in table.party.bots:
        if not game.can_undo:
            raise IllegalMove("Only bots have moved since the last card was revealed.")
        game.undo()
    back_to = max((start for start in table.click_starts if start <= game.move_count), default=game.move_count)
    while game.move_count > back_to and game.can_undo:
        game.undo()
    return game


def undo(table: Table, member: int, *, agreed: bool = False) -> None:
    party = table.party
    if not party.seats_of(member):
        raise IllegalMove("You have no seat.")
    game = undone(table)
    asked = set(map(party.member_at, table.movers[game.move_count :])) - {member, BOTS, NOBODY}
    if asked and not agreed:
        return consent.ask(table, member, asked, [])
    table.rewind(game)


def answer(table: Table, member: int, request: protocol.Answer) -> None:
    """The last yes makes the moves, or the undo, that were asked for."""
    if agreed := consent.hear(table, member, request):
        if agreed.moves:
            play(table, agreed.asker, agreed.moves, agreed=True)
        else:
            undo(table, agreed.asker, agreed=True)
