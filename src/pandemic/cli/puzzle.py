"""`pandemic puzzle`: lists the puzzles, or plays one in the terminal."""

from contextlib import closing
from itertools import groupby
from typing import Annotated

import typer

from pandemic.cli.finding import Data
from pandemic.cli.play import sit_down
from pandemic.store import Store


def puzzle(
    number: Annotated[int | None, typer.Argument(metavar="N", help="Left out, the grades are listed.")] = None,
    solution: Annotated[bool, typer.Option("--solution", help="Print a solution, one move a line.")] = False,
    data: Data = None,
) -> None:
    """Solve a puzzle: win the game in one turn."""
    from pandemic.coach import puzzles

    if number is None:
        if solution:
            raise ValueError("name the puzzle whose solution you want, as in: puzzle 1 --solution")
        for grade, alike in groupby(puzzles.puzzles(), lambda each: each.grade):
            first, *_, last = alike
            print(f"{grade:7} {first.number} to {last.number}")
        print("To play one: pandemic puzzle 1")
        return
    found = puzzles.puzzle(number)
    if solution:
        print(*found.solution, sep="\n")
        return
    with closing(Store(data)) as store:
        saved = store.create(found.game().record())
        store.mark(saved.id, "exercise", f"puzzle/{number}")
        print(f"Puzzle {number}, {found.grade}. {found.task}")
        game, status = sit_down(store, saved, data)
    print("Solved." if game.result == "won" else f"Not solved. To see how: pandemic puzzle {number} --solution")
    raise typer.Exit(status)
