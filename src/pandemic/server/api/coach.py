"""Hints, reviews and the list of puzzles. All thinking is done in the worker processes."""

import asyncio

from fastapi import APIRouter, HTTPException
from pydantic import Field

from pandemic.coach import hints, puzzles, review
from pandemic.server.api.access import AllTables, AnyGuest, AnyVisitor, FinishedTable, Guest
from pandemic.server.api.games import Created, at_step
from pandemic.server.api.kept import Kept, Work
from pandemic.server.scenes import Model

router = APIRouter()

_reviews: Kept[review.Review] = Kept()


class Hinted(Model):
    revision: int
    hint: hints.Hint


class Reviewing(Model):
    done: int
    turns: int
    found: review.Review | None = Field(description="Null while it is under way: ask again.")


class PuzzleListing(Model):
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

    work = _reviews.get((tables, table.saved.record), do)
    try:
        found = await work.result_soon()
    except ValueError as error:
        raise HTTPException(400, f"This game cannot be reviewed: {error}.") from None
    return Reviewing(done=work.done, turns=work.parts, found=found)


@router.post("/games/{game_id}/play-on/{step}")
async def play_on(table: FinishedTable, step: int, tables: AllTables, visitor: AnyVisitor) -> Created:
    """A new game with the same past and the same cards to come."""
    return Created(id=tables.create(at_step(table, step), visitor, practice=""))


@router.get("/puzzles")
async def list_puzzles() -> list[PuzzleListing]:
    return [PuzzleListing(number=x.number, grade=x.grade, role=x.role, themes=x.themes) for x in puzzles.puzzles()]
