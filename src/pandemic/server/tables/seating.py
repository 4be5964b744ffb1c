"""The people at a table: joining, names, seats, chat and pauses. Each function raises IllegalMove or StoreError."""

import re
import time

from pandemic import IllegalMove, bots
from pandemic.server import limits, protocol
from pandemic.server.tables.party import BOTS, HOST, NOBODY, SPECTATOR, Holder, Party
from pandemic.server.tables.table import Table
from pandemic.server.visitors import Visitor

STALLED_SECONDS = 300
UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)  # Controls, and turns of direction.


def tidy(text: str, what: str, limit: int) -> str:
    text = " ".join(UNSEEN.sub(" ", text).split())
    if not 0 < len(text) <= limit:
        raise IllegalMove(f"{what} needs 1 to {limit} characters.")
    return text


def _name(party: Party, member: int, typed: str) -> str:
    name = tidy(typed, "A name", limits.NAME_LENGTH)
    if any(other != member and taken.casefold() == name.casefold() for other, taken in party.names.items()):
        raise IllegalMove(f"{name} is at this table already. If that is you, use your personal link from that device.")
    return name


def _host_only(member: int) -> None:
    if member != HOST:
        raise IllegalMove("Only the host can do that.")


def _bot(name: str) -> str:
    if name not in bots.BOTS:
        raise IllegalMove(f"There is no such bot. There are: {', '.join(bots.BOTS)}.")
    return name


def first_party(wishes: list[str], seats: int) -> Party:
    if len(wishes) != seats:
        raise IllegalMove(f"This game has {seats} seats, not {len(wishes)}.")
    return Party(holders=[HOST if wish == "me" else None if wish == "open" else _bot(wish) for wish in wishes])


def rename(table: Table, member: int, typed: str) -> None:
    """The host's first name opens the table to guests, and with it every seat of theirs but one."""
    with table.changing_party() as party:
        name = _name(party, member, typed)
        if party.online:
            table.say(None, f"{party.name(member)} is now called {name}.")
        elif None not in party.holders:
            for seat in party.seats_of(HOST)[1:]:
                party.holders[seat] = None
        party.names[member] = name


def join(table: Table, visitor: Visitor, typed: str, seat: int | None) -> None:
    with table.changing_party() as party:
        if len(party.names) >= limits.PLAYERS_PER_TABLE:
            raise IllegalMove(f"This table is full: it takes {limits.PLAYERS_PER_TABLE} people, besides spectators.")
        member = party.joined = party.joined + 1
        party.names[member] = name = _name(party, member, typed)
        if seat is not None:
            if seat not in party.seats_of(NOBODY):
                raise IllegalMove("That seat has just been taken.")
            party.holders[seat] = member
        table.ledger.admit(visitor, member)
        table.say(None, f"{name} joined." if seat is None else f"{name} joined as the {table.game.roles[seat]}.")


def any_seat(table: Table, seat: int) -> int:
    if not 0 <= seat < len(table.party.holders):
        raise IllegalMove("There is no such seat at this table.")
    return seat


def may_hand(table: Table, member: int, seat: int) -> bool:
    return member == HOST or (member != SPECTATOR and table.party.member_at(seat) in (member, NOBODY))


def may_relieve(table: Table, member: int, seat: int, awaited: set[int]) -> bool:
    """While the host is away or idle, a player may give a bot the seat of one who is away, or idle and awaited."""
    holder = table.party.member_at(seat)
    if holder in (member, BOTS) or not table.party.seats_of(member):
        return False
    since = time.monotonic() - STALLED_SECONDS
    if any(watcher.member in (HOST, holder) and watcher.acted_at > since for watcher in table.watchers):
        return False
    return holder not in table.present or (holder in awaited and _has_stalled(table))


def _has_stalled(table: Table) -> bool:
    return time.time() - table.saved.updated >= STALLED_SECONDS


def hand(table: Table, member: int, seat: int, to: Holder) -> None:
    if not may_hand(table, member, any_seat(table, seat)):
        if not (isinstance(to, str) and may_relieve(table, member, seat, table.awaited(table.outstanding()))):
            raise IllegalMove("Only the host can hand over another player's seat.")
        if not _has_stalled(table):
            raise IllegalMove(f"A bot can step in once nobody has moved for {STALLED_SECONDS // 60} minutes.")
    with table.changing_party() as party:
        role, name = table.game.roles[seat], party.name(member)
        if to is None:
            remark = f"{name} opened the {role}'s seat."
        elif isinstance(to, str):
            remark = f"{name} handed the {role} to the {_bot(to)} bot."
        elif to in party.names:
            remark = f"{name} took the {role}." if to == member else f"{name} handed the {role} to {party.name(to)}."
        else:
            raise IllegalMove("That player is not at this table.")
        party.holders[seat], party.proposal = to, None
        if party.online:
            table.say(None, remark)
    table.ready.clear()
    table.announce()


def remove(table: Table, member: int, leaver: int) -> None:
    """By the host, or by the leaver. Their seats become open."""
    if member != leaver:
        _host_only(member)
    if leaver == HOST or leaver not in table.party.names:
        raise IllegalMove("That player cannot be removed.")
    with table.changing_party() as party:
        table.say(None, f"{party.names.pop(leaver)} {'left' if member == leaver else 'was removed'}.")
        party.holders = [None if holder == leaver else holder for holder in party.holders]
        party.proposal = None
        table.ledger.expel(leaver)
    _dismiss(table, leaver, "You are no longer at this table.")


def end_links(table: Table, member: int) -> None:
    _host_only(member)
    with table.changing_party() as party:
        party.link_changes += 1
        table.ledger.end_links()
        table.say(None, f"{party.name(member)} replaced the links. The old ones no longer work.")
    _dismiss(table, SPECTATOR, "The host has replaced the link with which you were watching.")


def _dismiss(table: Table, member: int, reason: str) -> None:
    for watcher in table.watchers:
        if watcher.member == member:
            watcher.dismiss(reason)


def arrange(table: Table, member: int, request: protocol.Arrange) -> None:
    _host_only(member)
    with table.changing_party() as party:
        if request.consent != party.consent and party.online:
            table.say(None, f"Asking before moving a pawn or sharing a card is {'on' if request.consent else 'off'}.")
        party.consent, party.pace = request.consent, request.pace


def talk(table: Table, member: int, request: protocol.Say) -> None:
    if not set(request.places) <= {place.name for place in table.game.board.places}:
        raise IllegalMove("That place is not on this map.")
    text = tidy(request.text, "A message", limits.CHAT_LENGTH) if request.text or not request.places else ""
    with table.changing_party():
        table.say(member, text, request.places)


def hold(table: Table, member: int, on: bool) -> None:
    if not table.party.may_hold(member):
        raise IllegalMove("You have no seat.")
    if on:
        table.holds.add(member)
        table.ready.discard(member)
    else:
        table.holds.discard(member)
    table.announce()


def own_seat(table: Table, member: int, seat: int) -> int:
    if seat not in table.party.seats_of(member):
        raise IllegalMove("That is not your seat.")
    return seat


def set_pauses(table: Table, member: int, request: protocol.SetPauses) -> None:
    table.ledger.set_pauses(own_seat(table, member, request.seat), request.mode)
    table.pauses[request.seat] = request.mode
    table.announce()
