"""`pandemic analyse`: reviews a game."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from pandemic.cli import batch
from pandemic.cli.finding import Data, find_game
from pandemic.coach import review

EFFORT_HELP = "How far to look ahead; the champion's is 1. Time grows in step, and noise shrinks."


def analyse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record file, or the id of a saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    effort: Annotated[float, typer.Option(min=0, max=100, metavar="X", help=EFFORT_HELP)] = review.EFFORT,
    jobs: batch.Jobs = None,
    data: Data = None,
) -> None:
    """Review a game, turn by turn.

    It shows the chance to win after each turn, and the costliest turns with better ones.
    """
    found = review.review(find_game(file, data), effort=effort, mapper=partial(_on_workers, jobs))
    if as_json:
        print(json.dumps(asdict(found)))
        return

    from pandemic.cli.terminal import coaching, layout

    console = layout.new_console()
    layout.show(console, coaching.review_lines(found, console.width - 1))


def _on_workers(
    jobs: int | None, judge: Callable[[review.Task], list[review.Decision]], turns: list[review.Task]
) -> Iterator[list[review.Decision]]:
    from pandemic.lab.workers import open_workers

    with open_workers(jobs) as workers, batch.progress_bar(len(turns), "turns") as show:
        for done, decisions in enumerate(workers.in_order(judge, turns), 1):
            show(done)
            yield decisions
