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
from pandemic.server.tables.registry import NotInvited

router = APIRouter()

COUNTED_GAMES = 5000
LISTED_GAMES = 100


class MyGames(Model):
    career: Career
    with_hints: int = Field(description="How many games had hints, whether or not they are counted.")
    latest: list[Played]


@router.get("/my-games")
async def read_my_games(tables: AllTables, visitor: AnyVisitor, hints: bool = True) -> MyGames:
    """Without `hints`, games that had any are left out."""
    played = []
    for saved in tables.recent(visitor, COUNTED_GAMES, finished=True):
        marks = tables.store.marks(saved.id)
        if "practice" not in marks and _had_a_seat(tables, saved.id, visitor):
            played.append(read_played(saved.id, saved.updated, saved.result or "", saved.record, "hints" in marks))
        await asyncio.sleep(0)  # So that a long career holds up no table.
    games = [game for game in played if game]
    counted = [game for game in games if hints or not game.hints]
    return MyGames(career=career(counted), with_hints=sum(g.hints for g in games), latest=counted[:LISTED_GAMES])


def _had_a_seat(tables: AllTables, game_id: str, visitor: AnyVisitor) -> bool:
    """A game that they only watched is not theirs."""
    party = Ledger(tables.store, game_id).party()
    with suppress(NotInvited):  # The game may have been deleted meanwhile.
        return tables.member(game_id, visitor) in (party.holders if party else [HOST])
    return False
