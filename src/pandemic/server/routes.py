"""The HTTP API. Handlers are coroutines, so tables and the store are only ever touched from the event loop."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from pandemic import Game, odds, records
from pandemic.server import describe, lobby, protocol, seating
from pandemic.server.access import AllTables, AnyTable, AnyVisitor, FinishedTable
from pandemic.server.party import HOST, SPECTATOR
from pandemic.server.table import Table
from pandemic.server.tables import Tables
from pandemic.server.visitors import Visitor

router = APIRouter(prefix="/api")


def created(tables: Tables, game: Game, visitor: Visitor) -> protocol.Created:
    return protocol.Created(id=tables.create(game, visitor))


def at_step(table: Table, step: int) -> Game:
    if not 0 <= step <= table.game.move_count:
        raise HTTPException(404, f"This game has no move {step}.")
    return table.game.after(step)


@router.get("/lobby")
async def read_lobby(tables: AllTables, visitor: AnyVisitor) -> protocol.Lobby:
    return lobby.lobby(tables, visitor)


@router.post("/games")
async def start_game(wish: protocol.NewGame, tables: AllTables, visitor: AnyVisitor) -> protocol.Created:
    try:
        game = lobby.new_game(wish.options)
    except ValueError as error:
        raise HTTPException(400, str(error)) from error
    party = None if wish.seats is None else seating.first_party(wish.seats, len(game.roles))
    return protocol.Created(id=tables.create(game, visitor, party))


@router.post("/records")
async def import_record(request: Request, tables: AllTables, visitor: AnyVisitor) -> protocol.Created:
    """The body is the file as it is."""
    try:
        return created(tables, Game.from_record(records.decode(await request.body())), visitor)
    except ValueError as error:
        raise HTTPException(400, str(error)) from error


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(game_id: str, tables: AllTables, visitor: AnyVisitor) -> None:
    """Only the host deletes a game. Anyone else leaves it."""
    member = tables.member(game_id, visitor)
    if member == HOST:
        tables.delete(game_id)
    elif member == SPECTATOR:
        tables.get(game_id).ledger.forget(visitor)
    else:
        seating.remove(tables.get(game_id), member, member)


@router.get("/games/{game_id}/risks")
async def read_risks(
    table: AnyTable, tables: AllTables, visitor: AnyVisitor, step: int | None = None
) -> dict[str, protocol.Risk]:
    """For the present moment, or for a step of the replay."""
    game = table.game.copy() if step is None else at_step(table, step)
    risks = await tables.thinkers.run(visitor.id, odds.risks, game)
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
async def deal_again(table: FinishedTable, tables: AllTables, visitor: AnyVisitor) -> protocol.Created:
    return protocol.Created(id=tables.deal_again(table, visitor))


@router.get("/games/{game_id}/record")
async def export_record(table: FinishedTable) -> Response:
    attachment = f'attachment; filename="pandemic-{table.saved.id}.txt"'
    return PlainTextResponse(table.saved.record, headers={"Content-Disposition": attachment})
