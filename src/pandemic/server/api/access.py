"""What a route asks for, to learn who is asking and to reach a table only on behalf of someone who may."""

from typing import Annotated, NamedTuple

from fastapi import Depends, HTTPException
from fastapi.requests import HTTPConnection

from pandemic.server.tables.registry import Tables
from pandemic.server.tables.table import Table
from pandemic.server.visitors import Visitor


async def all_tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def any_visitor(connection: HTTPConnection) -> Visitor:
    visitor: Visitor = connection.scope["visitor"]
    return visitor


AllTables = Annotated[Tables, Depends(all_tables)]
AnyVisitor = Annotated[Visitor, Depends(any_visitor)]


class Guest(NamedTuple):
    """A visitor who may read a table."""

    table: Table
    member: int

    @property
    def seats(self) -> list[int]:
        """The seats that they may move, and whose closed hands they may see."""
        return self.table.party.seats_of(self.member)


async def any_guest(game_id: str, connection: HTTPConnection) -> Guest:
    """To anyone else, the table is as unknown as one that does not exist."""
    tables = await all_tables(connection)
    member = tables.member(game_id, await any_visitor(connection))
    return Guest(tables.get(game_id), member)


AnyGuest = Annotated[Guest, Depends(any_guest)]


async def any_table(guest: AnyGuest) -> Table:
    return guest.table


AnyTable = Annotated[Table, Depends(any_table)]


async def finished_table(table: AnyTable) -> Table:
    if not table.game.result:
        raise HTTPException(409, "That would show hidden cards, so it has to wait until the game is over.")
    return table


FinishedTable = Annotated[Table, Depends(finished_table)]
