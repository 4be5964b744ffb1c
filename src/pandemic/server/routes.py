"""The HTTP API. Handlers are coroutines, so tables and the store are only ever touched from the event loop."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.requests import HTTPConnection
from fastapi.responses import PlainTextResponse

from pandemic import Game, odds, records
from pandemic.server import describe, lobby, protocol
from pandemic.server.table import Table
from pandemic.server.tables import Tables
from pandemic.server.trips import Planner

router = APIRouter(prefix="/api")


async def all_tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


AllTables = Annotated[Tables, Depends(all_tables)]


async def any_table(game_id: str, tables: AllTables) -> Table:
    return tables.get(game_id)


AnyTable = Annotated[Table, Depends(any_table)]


async def finished_table(table: AnyTable) -> Table:
    if not table.game.result:
        raise HTTPException(409, "That would show hidden cards, so it has to wait until the game is over.")
    return table


FinishedTable = Annotated[Table, Depends(finished_table)]


def created(tables: Tables, game: Game) -> protocol.Created:
    return protocol.Created(id=tables.store.create(game.record(), game.result).id)


def at_step(table: Table, step: int) -> Game:
    if not 0 <= step <= table.game.move_count:
        raise HTTPException(404, f"This game has no move {step}.")
    return table.game.after(step)


@router.get("/lobby")
async def read_lobby(tables: AllTables) -> protocol.Lobby:
    return lobby.lobby(tables.store)


@router.post("/games")
async def start_game(wish: protocol.NewGame, tables: AllTables) -> protocol.Created:
    try:
        return created(tables, lobby.new_game(wish.options))
    except ValueError as error:
        raise HTTPException(400, str(error)) from error


@router.post("/records")
async def import_record(request: Request, tables: AllTables) -> protocol.Created:
    """The body is the file as it is."""
    try:
        return created(tables, Game.from_record(records.decode(await request.body())))
    except ValueError as error:
        raise HTTPException(400, str(error)) from error


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(game_id: str, tables: AllTables) -> None:
    tables.delete(game_id)


@router.get("/games/{game_id}/trips/{pawn}")
async def read_trips(table: AnyTable, pawn: int) -> protocol.Trips:
    if not 0 <= pawn < len(table.game.roles):
        raise HTTPException(404, "There is no such pawn at this table.")
    return protocol.Trips(revision=table.saved.revision, ways=Planner(table.game, pawn).ways())


@router.get("/games/{game_id}/risks")
async def read_risks(table: AnyTable, step: int | None = None) -> dict[str, protocol.Risk]:
    """For the present moment, or for a step of the replay."""
    game = table.game.copy() if step is None else at_step(table, step)
    risks = await run_in_threadpool(odds.risks, game)
    return {place: protocol.Risk(drawn=risk.drawn, outbreak=risk.outbreak) for place, risk in risks.items()}


@router.get("/games/{game_id}/replay/{step}")
async def read_frame(table: FinishedTable, step: int) -> protocol.Frame:
    return protocol.Frame(
        step=step,
        steps=table.game.move_count,
        scene=describe.scene(at_step(table, step), None, in_hindsight=True),
        log_length=sum(happening.move <= step for happening in table.log),
    )


@router.post("/games/{game_id}/again")
async def deal_again(table: FinishedTable, tables: AllTables) -> protocol.Created:
    return created(tables, table.game.after(0))


@router.get("/games/{game_id}/record")
async def export_record(table: FinishedTable) -> Response:
    attachment = f'attachment; filename="pandemic-{table.saved.id}.txt"'
    return PlainTextResponse(table.saved.record, headers={"Content-Disposition": attachment})
