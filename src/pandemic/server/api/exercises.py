"""Lessons and puzzles. Each attempt is an ordinary saved game, marked with its exercise's key."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import Field

from pandemic.coach import lessons, puzzles
from pandemic.coach.exercises import Exercise, progress
from pandemic.server.api.access import AllTables, AnyTable, AnyVisitor
from pandemic.server.api.games import Created
from pandemic.server.scenes import Model

router = APIRouter()

# Each finds an exercise by its name, or raises KeyError.
SHELVES: dict[str, Callable[[str], Exercise]] = {"lesson": lessons.find, "puzzle": puzzles.exercise}


class LessonListing(Model):
    key: str
    course: str
    title: str
    summary: str
    icon: str


class Guidance(Model):
    """Where a game stands in its exercise."""

    revision: int
    key: str
    title: str
    intro: str = Field(description="Empty once a move has been made.")
    outro: str
    next: str | None
    state: Literal["going", "stuck", "solved"]
    step: int
    steps: int
    text: str
    point: list[str]
    show: list[str] = Field(description="Moves that end this step, if any are known from here.")


def find(key: str) -> Exercise:
    shelf, _, name = key.partition("/")
    try:
        return SHELVES[shelf](name)
    except KeyError:
        raise HTTPException(404, "There is no such lesson or puzzle.") from None


@router.get("/lessons")
async def list_lessons() -> list[LessonListing]:
    return [
        LessonListing(key=x.exercise.key, course=x.course, title=x.exercise.title, summary=x.summary, icon=x.icon)
        for x in lessons.lessons().values()
    ]


@router.post("/exercises/{shelf}/{name}")
async def start_exercise(shelf: str, name: str, tables: AllTables, visitor: AnyVisitor, step: int = 0) -> Created:
    exercise = find(f"{shelf}/{name}")
    if not 0 <= step < len(exercise.steps):
        raise HTTPException(404, f"{exercise.title} has no step {step}.")
    return Created(id=tables.create(exercise.start(step), visitor, exercise=exercise.key))


@router.get("/games/{game_id}/exercise")
async def read_guidance(table: AnyTable) -> Guidance | None:
    """Null for a game that is no exercise."""
    if not (key := table.store.marks(table.saved.id).get("exercise")):
        return None
    exercise = find(key)
    state, step, show = progress(exercise, table.game)
    return Guidance(
        revision=table.saved.revision,
        key=key,
        title=exercise.title,
        intro="" if table.game.move_count else exercise.intro,
        outro=exercise.outro if state == "solved" else "",
        next=exercise.next,
        state=state,
        step=step,
        steps=len(exercise.steps),
        text=exercise.steps[step].text,
        point=list(exercise.steps[step].point),
        show=list(show),
    )
