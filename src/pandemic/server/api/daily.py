"""The daily deal: the week's list, each visitor's one game of a deal, and the champion's result."""

from datetime import UTC, date, datetime, timedelta

from fastapi import APIRouter, HTTPException
from pydantic import Field

from pandemic import Game
from pandemic.coach import daily
from pandemic.server import describe, scenes
from pandemic.server.api.access import AllTables, AnyVisitor, FinishedTable
from pandemic.server.api.games import Created
from pandemic.server.api.kept import Kept, Work
from pandemic.server.scenes import Model
from pandemic.server.tables.registry import Tables
from pandemic.server.visitors import Visitor

router = APIRouter()

DAYS_OPEN = 7

_champion_scores: Kept[daily.Score] = Kept()


class Day(Model):
    day: date
    level: str
    players: list[scenes.Player]
    game: str | None = Field(description="The visitor's game of this deal.")
    score: daily.Score | None = Field(description="Once that game is over.")


class Standing(Model):
    day: date
    yours: daily.Score
    champion: daily.Score | None = Field(default=None, description="Null while it plays: ask again.")
    verdict: str = ""
    line: str = Field(default="", description="To share.")


def _open(day: date) -> date:
    """A visitor's date may be a day either side of the server's."""
    today = datetime.now(UTC).date()
    if not today - timedelta(DAYS_OPEN) <= day <= today + timedelta(1):
        raise HTTPException(404, "Only the deals of the last week are open. Is this device's date right?")
    return day


@router.get("/daily/{today}")
async def read_week(today: date, tables: AllTables, visitor: AnyVisitor) -> list[Day]:
    """Today first."""
    week = []
    for day in (_open(today) - timedelta(back) for back in range(DAYS_OPEN)):
        deal, saved = daily.deal(day), tables.store.marked("daily", day.isoformat(), visitor=visitor.scope)
        score = daily.score(Game.from_record(saved.record)) if saved and saved.result else None
        players = describe.scene(deal, None).players
        week.append(Day(day=day, level=describe.headline(deal), players=players, game=saved and saved.id, score=score))
    return week


@router.post("/daily/{day}")
async def play_daily(day: date, tables: AllTables, visitor: AnyVisitor) -> Created:
    """A visitor has one game of each deal."""
    if saved := tables.store.marked("daily", _open(day).isoformat(), visitor=visitor.scope):
        return Created(id=saved.id)
    return Created(id=tables.create(daily.deal(day), visitor, daily=day.isoformat()))


@router.get("/daily/{day}/champion")
async def read_champion(day: date, tables: AllTables, visitor: AnyVisitor) -> daily.Score | None:
    """Null while it plays: ask again."""
    return await _champion_score(_open(day), tables, visitor)


async def _champion_score(day: date, tables: Tables, visitor: Visitor) -> daily.Score | None:
    async def do(_: Work[daily.Score]) -> daily.Score:
        game = daily.deal(day)
        while not game.result:  # Turn by turn, so that a hint never waits for the whole game.
            game = await tables.thinkers.run(visitor.id, daily.after_champions_turn, game)
        return daily.score(game)

    return await _champion_scores.get((tables, day), do).result_soon()


@router.get("/games/{game_id}/daily")
async def read_standing(table: FinishedTable, tables: AllTables, visitor: AnyVisitor) -> Standing | None:
    """Null for a game that is no daily deal."""
    marks = tables.store.marks(table.saved.id)
    if "daily" not in marks:
        return None
    day, yours = date.fromisoformat(marks["daily"]), daily.score(table.game)
    if not (champion := await _champion_score(day, tables, visitor)):
        return Standing(day=day, yours=yours)
    line = daily.share_line(day, yours, champion, hints="hints" in marks)
    return Standing(day=day, yours=yours, champion=champion, verdict=daily.verdict(yours, champion), line=line)
