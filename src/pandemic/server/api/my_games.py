"""The figures of My games."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter
from pydantic import Field

from pandemic.coach.career import Career, Played, career, read_played
from pandemic.server.api.access import AllTables, AnyVisitor
from pandemic.server.scenes import Model
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import HOST
from pandemic.store import UnknownGame

router = APIRouter()

COUNTED_GAMES = 5000
LISTED_GAMES = 100
GAMES_AT_ONCE = 50


class MyGames(Model):
    career: Career
    with_hints: int = Field(description="How many games had hints, whether or not they are counted.")
    latest: list[Played]


@router.get("/my-games")
async def read_my_games(tables: AllTables, visitor: AnyVisitor, hints: bool = True) -> MyGames:
    """Without `hints`, games that had any are left out."""
    games: list[Played] = []
    for number, game_id in enumerate(tables.store.recent_ids(COUNTED_GAMES, finished=True, visitor=visitor.scope)):
        with suppress(UnknownGame):  # It may have been deleted meanwhile.
            games += filter(None, [_played(tables, game_id, visitor)])
        if number % GAMES_AT_ONCE == 0:
            await asyncio.sleep(0)  # So that a long career holds up no table.
    counted = [game for game in games if hints or not game.hints]
    return MyGames(career=career(counted), with_hints=sum(g.hints for g in games), latest=counted[:LISTED_GAMES])


def _played(tables: AllTables, game_id: str, visitor: AnyVisitor) -> Played | None:
    """Practice does not count, nor does a game that they only watched."""
    marks, party = tables.store.marks(game_id), Ledger(tables.store, game_id).party()
    if "practice" in marks or tables.member(game_id, visitor) not in (party.holders if party else [HOST]):
        return None
    saved = tables.store.load(game_id)
    return read_played(game_id, saved.updated, saved.result or "", saved.record, "hints" in marks)
