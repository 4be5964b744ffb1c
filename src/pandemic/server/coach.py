"""Hints, reviews, the daily deal and the list of puzzles. All thinking is done in the worker processes."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from datetime import UTC, date, datetime, timedelta
from typing import Any, Generic, TypeVar

from fastapi import APIRouter, HTTPException
from pydantic import Field

from pandemic import Game
from pandemic.coach import daily, hints, puzzles, review
from pandemic.server import describe, protocol
from pandemic.server.access import AllTables, AnyGuest, AnyVisitor, FinishedTable, Guest
from pandemic.server.routes import at_step, created
from pandemic.server.tables import Tables
from pandemic.server.visitors import Visitor
from pandemic.store import SavedGame

router = APIRouter(prefix="/api")

Result = TypeVar("Result")
RESULTS_KEPT = 32
PROGRESS_SECONDS = 0.25
DAYS_OPEN = 7
GAMES_SEARCHED = 100  # Of each of the finished and the unfinished, for a visitor's daily games.


class Work(Generic[Result]):
    def __init__(self, do: Callable[["Work[Result]"], Coroutine[Any, Any, Result]]) -> None:
        self.done = self.parts = 0
        self.task = asyncio.create_task(do(self))


class Kept(Generic[Result]):
    """Slow work is done once for all who ask, and begun again only if it failed."""

    def __init__(self) -> None:
        self._works: OrderedDict[object, Work[Result]] = OrderedDict()

    def get(self, key: object, do: Callable[[Work[Result]], Coroutine[Any, Any, Result]]) -> Work[Result]:
        work = self._works.pop(key, None)
        if work is None or (work.task.done() and (work.task.cancelled() or work.task.exception())):
            work = Work(do)
        self._works[key] = work
        if len(self._works) > RESULTS_KEPT:
            self._works.popitem(last=False)
        return work


_reviews: Kept[review.Review] = Kept()
_champion_scores: Kept[daily.Score] = Kept()


class Hinted(protocol.Model):
    revision: int
    hint: hints.Hint


class Reviewing(protocol.Model):
    done: int
    turns: int
    found: review.Review | None = Field(description="Null while it is under way: ask again.")


class Day(protocol.Model):
    day: date
    level: str
    players: list[protocol.Player]
    game: str | None = Field(description="The visitor's game of this deal.")
    score: daily.Score | None = Field(description="Once that game is over.")


class Standing(protocol.Model):
    day: date
    yours: daily.Score
    champion: daily.Score
    verdict: str
    line: str = Field(description="To share.")


class PuzzleListing(protocol.Model):
    number: int
    grade: str
    role: str
    themes: list[str]


@router.post("/games/{game_id}/hint")
async def ask_hint(guest: AnyGuest, tables: AllTables, visitor: AnyVisitor, seat: int | None = None) -> Hinted:
    """`seat` is the one whose closed hand the screen shows."""
    saved, game = guest.table.saved, guest.table.game
    view = hints.view_for_hint(game, _advised(guest, seat))
    hint = await tables.thinkers.run(visitor.id, hints.advise, view)
    tables.store.mark(saved.id, "hints")
    return Hinted(revision=saved.revision, hint=hint)


def _advised(guest: Guest, seat: int | None) -> int | None:
    """None is the whole team, for someone who plays every seat and sees every hand."""
    game = guest.table.game
    if not guest.seats or seat not in (None, *guest.seats):
        raise HTTPException(403, "Hints are only for the seats that you play.")
    if len(guest.seats) == len(game.roles) and game.rules.hands == "open":
        return None
    return next(mine for mine in (seat, *game.awaited, *guest.seats) if mine in guest.seats)


@router.get("/games/{game_id}/review")
async def read_review(table: FinishedTable, tables: AllTables, visitor: AnyVisitor) -> Reviewing:
    game = table.game

    async def do(work: Work[review.Review]) -> review.Review:
        async def judge(task: review.Task) -> list[review.Decision]:
            choices = await tables.thinkers.run(visitor.id, review.judge_turn, task)
            work.done += 1
            return choices

        tasks = await tables.thinkers.run(visitor.id, review.tasks, game)
        work.parts = len(tasks)
        judged = await asyncio.gather(*map(judge, tasks))
        return await tables.thinkers.run(visitor.id, review.assemble, game, judged)

    work = _reviews.get(table.saved.record, do)
    await asyncio.wait([work.task], timeout=PROGRESS_SECONDS)
    try:
        return Reviewing(done=work.done, turns=work.parts, found=work.task.result() if work.task.done() else None)
    except ValueError as error:
        raise HTTPException(400, f"This game cannot be reviewed: {error}.") from None


@router.post("/games/{game_id}/play-on/{step}")
async def play_on(table: FinishedTable, step: int, tables: AllTables, visitor: AnyVisitor) -> protocol.Created:
    """A new game with the same past and the same cards to come."""
    game = created(tables, at_step(table, step), visitor)
    tables.store.mark(game.id, "practice")
    return game


def _open(day: date) -> date:
    """A visitor's date may be a day either side of the server's."""
    today = datetime.now(UTC).date()
    if not today - timedelta(DAYS_OPEN) <= day <= today + timedelta(1):
        raise HTTPException(404, "Only the deals of the last week are open. Is this device's date right?")
    return day


def _daily_games(tables: Tables, visitor: Visitor) -> dict[str, SavedGame]:
    games = [*tables.recent(visitor, GAMES_SEARCHED), *tables.recent(visitor, GAMES_SEARCHED, finished=True)]
    return {day: saved for saved in games if (day := tables.store.marks(saved.id).get("daily"))}


@router.get("/daily/{today}")
async def read_week(today: date, tables: AllTables, visitor: AnyVisitor) -> list[Day]:
    """Today first."""
    games = _daily_games(tables, visitor)
    week = []
    for day in (_open(today) - timedelta(back) for back in range(DAYS_OPEN)):
        deal, saved = daily.deal(day), games.get(day.isoformat())
        score = daily.score(Game.from_record(saved.record)) if saved and saved.result else None
        players = describe.scene(deal, None).players
        week.append(Day(day=day, level=describe.headline(deal), players=players, game=saved and saved.id, score=score))
    return week


@router.post("/daily/{day}")
async def play_daily(day: date, tables: AllTables, visitor: AnyVisitor) -> protocol.Created:
    """A visitor has one game of each deal."""
    if saved := _daily_games(tables, visitor).get(_open(day).isoformat()):
        return protocol.Created(id=saved.id)
    game = created(tables, daily.deal(day), visitor)
    tables.store.mark(game.id, "daily", day.isoformat())
    return game


@router.get("/daily/{day}/champion")
async def read_champion(day: date, tables: AllTables, visitor: AnyVisitor) -> daily.Score:
    return await _champion_score(_open(day), tables, visitor)


async def _champion_score(day: date, tables: Tables, visitor: Visitor) -> daily.Score:
    work = _champion_scores.get(day, lambda _: tables.thinkers.run(visitor.id, daily.champion_score, day))
    return await asyncio.shield(work.task)


@router.get("/games/{game_id}/daily")
async def read_standing(table: FinishedTable, tables: AllTables, visitor: AnyVisitor) -> Standing | None:
    """Null for a game that is no daily deal."""
    marks = tables.store.marks(table.saved.id)
    if "daily" not in marks:
        return None
    day, yours = date.fromisoformat(marks["daily"]), daily.score(table.game)
    champion = await _champion_score(day, tables, visitor)
    line = daily.share_line(day, yours, champion, hints="hints" in marks)
    return Standing(day=day, yours=yours, champion=champion, verdict=daily.verdict(yours, champion), line=line)


@router.get("/puzzles")
async def list_puzzles() -> list[PuzzleListing]:
    return [PuzzleListing(number=x.number, grade=x.grade, role=x.role, themes=x.themes) for x in puzzles.puzzles()]
