"""The tutorial. Each lesson is a TOML file here, and their names give the order. See docs/learning.md."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from pandemic import boards
from pandemic.coach.exercises import Exercise, Step

THE_OTHER_CITIES = "..."


@dataclass(frozen=True)
class Lesson:
    exercise: Exercise
    course: str
    summary: str
    icon: str


@cache
def lessons() -> dict[str, Lesson]:
    paths = sorted((path for path in files(__name__).iterdir() if path.name.endswith(".toml")), key=str)
    written = {
        path.name.removesuffix(".toml").partition("-")[2]: tomllib.loads(path.read_text("utf-8")) for path in paths
    }
    following = dict(zip(written, list(written)[1:], strict=False))
    found = {}
    for name, data in written.items():
        goes_on = name in following and written[following[name]]["course"] == data["course"]
        found[name] = _lesson(name, data, following[name] if goes_on else None)
    return found


def find(name: str) -> Exercise:
    return lessons()[name].exercise


def _lesson(name: str, data: dict[str, Any], following: str | None) -> Lesson:
    exercise = Exercise(
        key=f"lesson/{name}",
        title=data["title"],
        position=_with_whole_decks(data["position"]),
        steps=[Step(**step) for step in data["steps"]],
        intro=data["intro"],
        outro=data["outro"],
        next=following and f"lesson/{following}",
    )
    return Lesson(exercise, data["course"], data["summary"], data["icon"])


def _with_whole_decks(position: dict[str, Any]) -> dict[str, Any]:
    """A lesson names only the cards that matter to it."""
    cities = sorted(place.name for place in boards.load().places if place.is_city)
    held = [card for player in position["players"] for card in player.get("hand", [])]
    whole = dict(position)
    for kind, elsewhere in (("player", held), ("infection", [])):
        deck = position[f"{kind}_deck"]
        named = {*deck, *elsewhere, *position.get(f"{kind}_discard", [])}
        gap = deck.index(THE_OTHER_CITIES)
        whole[f"{kind}_deck"] = [*deck[:gap], *(city for city in cities if city not in named), *deck[gap + 1 :]]
    return whole
