"""Positions from bots' games that can be won this turn. `mining.py` finds, proves and grades them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from pandemic import Game
from pandemic.coach.exercises import Exercise, Step
from pandemic.printing import counted

GRADES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Puzzle:
    number: int
    grade: str
    bits: float  # A guess at every step wins one time in 2 ** bits.
    themes: list[str]
    solution: list[str]
    position: dict[str, Any]  # Its Player deck is empty, so that this turn is the last.

    def game(self) -> Game:
        return Game.from_position(self.position)

    @property
    def role(self) -> str:
        return str(self.position["players"][self.position["turn"]]["role"])

    @property
    def task(self) -> str:
        return f"Win this turn: the {self.role} has {counted(self.position['actions'], 'action')}."


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The easiest first, numbered from 1."""
    lines = files("pandemic.coach").joinpath("puzzles.jsonl").read_text("utf-8").splitlines()
    return tuple(Puzzle(**json.loads(line)) for line in lines)


def puzzle(number: int) -> Puzzle:
    if not 1 <= number <= len(puzzles()):
        raise ValueError(f"there are puzzles 1 to {len(puzzles())}, not {number}")
    return puzzles()[number - 1]


def exercise(name: str) -> Exercise:
    """By its number. Raises KeyError."""
    found = {str(each.number): each for each in puzzles()}[name]
    return Exercise(
        key=f"puzzle/{name}",
        title=f"Puzzle {name}, {found.grade}",
        position=found.position,
        steps=[
            Step(
                f"**{found.task}** Their role card says: “{found.game().rules.texts[found.role]}”",
                {"kind": "won"},
                found.solution,
            )
        ],
        outro=f"Solved. Guessing would find this win about once in {_rounded(2**found.bits):,} tries.",
        next=f"puzzle/{found.number + 1}" if found.number < len(puzzles()) else None,
    )


def _rounded(number: float) -> int:
    return int(float(f"{number:.1g}"))
