"""Starting, importing, replaying and deleting games."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field, JsonValue

from pandemic import Game, odds, records
from pandemic.server import describe, scenes
from pandemic.server.api import form
from pandemic.server.api.access import AllTables, AnyTable, AnyVisitor, FinishedTable
from pandemic.server.scenes import Model
from pandemic.server.tables import seating
from pandemic.server.tables.party import HOST, SPECTATOR
from pandemic.server.tables.table import Table

router = APIRouter()


class Frame(Model):
    """A moment of a replay."""

    step: int
    steps: int
    scene: scenes.Scene
    log_length: int


class NewGame(Model):
    options: dict[str, JsonValue] | None = Field(description="Null for the beginner's game.")
    seats: list[str] | None = Field(None, description="For each seat me, open or a bot's name. By default, all me.")


class Created(Model):
    id: str


def at_step(table: Table, step: int) -> Game:
    if not 0 <= step <= table.game.move_count:
        raise HTTPException(404, f"This game has no move {step}.")
    return table.game.after(step)


@router.post("/games")
async def start_game(wish: NewGame, tables: AllTables, visitor: AnyVisitor) -> Created:
    try:
        game = form.new_game(wish.options)
    except ValueError as error:
        raise HTTPException(400, str(error)) from error
    party = None if wish.seats is None else seating.first_party(wish.seats, len(game.roles))
    return Created(id=tables.create(game, visitor, party))


@router.post("/records")
async def import_record(request: Request, tables: AllTables, visitor: AnyVisitor) -> Created:
    """The body is the file as it is."""
    try:
        return Created(id=tables.create(Game.from_record(records.decode(await request.body())), visitor))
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
) -> dict[str, scenes.Risk]:
    """For the present moment, or for a step of the replay."""
    game = table.game.copy() if step is None else at_step(table, step)
    risks = await tables.thinkers.run(visitor.id, odds.risks, game)
    return {place: scenes.Risk(drawn=risk.drawn, outbreak=risk.outbreak) for place, risk in risks.items()}


@router.get("/games/{game_id}/replay/{step}")
async def read_frame(table: FinishedTable, step: int) -> Frame:
    return Frame(
        step=step,
        steps=table.game.move_count,
        scene=describe.scene(at_step(table, step), None, in_hindsight=True),
        log_length=sum(happening.move <= step for happening in table.log),
    )


@router.post("/games/{game_id}/again")
async def deal_again(table: FinishedTable, tables: AllTables, visitor: AnyVisitor) -> Created:
    return Created(id=tables.deal_again(table, visitor))


@router.get("/games/{game_id}/record")
async def export_record(table: FinishedTable) -> Response:
    attachment = f'attachment; filename="pandemic-{table.saved.id}.txt"'
    return PlainTextResponse(table.saved.record, headers={"Content-Disposition": attachment})
