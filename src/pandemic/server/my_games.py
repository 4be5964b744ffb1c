"""The figures of My games."""

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from pandemic.coach.career import Career, Played, career, read_played
from pandemic.server import protocol
from pandemic.server.access import AllTables, AnyVisitor
from pandemic.store import SavedGame

router = APIRouter(prefix="/api")

COUNTED_GAMES = 5000
LISTED_GAMES = 100


class MyGames(protocol.Model):
    career: Career
    with_hints: int = Field(description="How many games had hints, whether or not they are counted.")
    latest: list[Played]


@router.get("/my-games")
async def read_my_games(tables: AllTables, visitor: AnyVisitor, hints: bool = True) -> MyGames:
    """Without `hints`, games that had any are left out."""
    finished = tables.recent(visitor, COUNTED_GAMES, finished=True)
    return await run_in_threadpool(_count, [(saved, tables.store.marks(saved.id)) for saved in finished], hints)


def _count(finished: list[tuple[SavedGame, dict[str, str]]], hints: bool) -> MyGames:
    found = [
        read_played(saved.id, saved.updated, saved.result or "", saved.record, "hints" in marks)
        for saved, marks in finished
        if "practice" not in marks
    ]
    games = [game for game in found if game]
    counted = [game for game in games if hints or not game.hints]
    return MyGames(career=career(counted), with_hints=sum(g.hints for g in games), latest=counted[:LISTED_GAMES])
