"""Links to a table. A token travels after the # of a link and in the body of a request, so no log ever holds one."""

from typing import get_args

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field

from pandemic.server import describe, scenes
from pandemic.server.api.access import AllTables, AnyGuest, AnyVisitor
from pandemic.server.api.games import Created
from pandemic.server.scenes import Model
from pandemic.server.tables import seating
from pandemic.server.tables.ledger import Link, LinkKind, find_link
from pandemic.server.tables.party import NOBODY, SPECTATOR
from pandemic.server.tables.registry import Tables

router = APIRouter()


class Links(Model):
    players: str
    spectators: str
    personal: str
    private: bool = Field(description="The server takes no connections from other machines.")


class Token(Model):
    token: str = Field(max_length=200)


class Invitation(Model):
    id: str
    admitted: bool
    inviter: str
    summary: str
    setup: scenes.Setup
    scene: scenes.Scene
    holders: list[str | None] = Field(description="Who has each seat; null if it is open.")


class Join(Token):
    name: str = Field(max_length=1000)
    seat: int | None


@router.post("/games/{game_id}/links")
async def make_links(guest: AnyGuest, visitor: AnyVisitor, request: Request, anew: bool = False) -> Links:
    """A browser always gets the same links, until the host asks for them `anew`, which ends all the old ones."""
    table, member = guest
    if member == SPECTATOR:
        raise HTTPException(403, "Only the players can invite others.")
    if anew:
        seating.end_links(table, member)
    url = request.app.state.site.url
    links = {}
    with table.store.transaction():
        table.ledger.admit(visitor, member)  # The owner of a private server, so that it is still theirs once shared.
        for kind in get_args(LinkKind):
            token = visitor.token(f"{table.saved.id} {member} {kind} {table.party.link_changes}")
            table.ledger.add_link(token, kind, member)
            links[kind] = f"{url or str(request.base_url).rstrip('/')}/join#{token}"
    return Links(**links, private=url is None)


def _link(tables: Tables, token: str) -> Link:
    if link := find_link(tables.store, token.strip()):
        return link
    raise HTTPException(404, "This link does not work: it may be cut short, or replaced. Ask for a new one.")


@router.post("/invitation")
async def open_link(opened: Token, tables: AllTables, visitor: AnyVisitor) -> Invitation:
    """Lets the visitor in, unless they have yet to give a name. A player stays who they are, whatever the link."""
    link = _link(tables, opened.token)
    table = tables.get(link.game)
    admitted = table.ledger.member(visitor) not in (None, SPECTATOR)
    if not admitted and link.kind != "players":
        table.ledger.admit(visitor, link.member if link.kind == "personal" else SPECTATOR)
        admitted = True
    party = table.party
    return Invitation(
        id=link.game,
        admitted=admitted,
        inviter=party.name(link.member),
        summary=describe.headline(table.game),
        setup=describe.setup(table.game),
        scene=describe.scene(table.game, None),
        holders=[
            None if member == NOBODY else party.name(member)
            for member in map(party.member_at, range(len(party.holders)))
        ],
    )


@router.post("/join")
async def join(wish: Join, tables: AllTables, visitor: AnyVisitor) -> Created:
    link = _link(tables, wish.token)
    table = tables.get(link.game)
    if link.kind != "players":
        raise HTTPException(403, "That is not the link for joining this table.")
    if table.ledger.member(visitor) in (None, SPECTATOR):
        seating.join(table, visitor, wish.name, wish.seat)
    return Created(id=link.game)
