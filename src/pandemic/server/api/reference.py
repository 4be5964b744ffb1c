"""What the rules reference takes from the engine."""

from fastapi import APIRouter

from pandemic.coach.reference import Topic, topics
from pandemic.server.api.access import AnyTable

router = APIRouter()


@router.get("/reference")
async def read_reference() -> list[Topic]:
    return topics()


@router.get("/games/{game_id}/reference")
async def read_game_reference(table: AnyTable) -> list[Topic]:
    return topics(table.game)
