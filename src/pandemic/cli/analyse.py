"""`pandemic analyse`: reviews a game."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from pandemic.cli.finding import Data, find_game
from pandemic.coach import review

EFFORT_HELP = "How far to look ahead; the champion's is 1. Time grows in step, and noise shrinks."


def analyse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record file, or the id of a saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    effort: Annotated[float, typer.Option(min=0, max=100, metavar="X", help=EFFORT_HELP)] = review.EFFORT,
    data: Data = None,
) -> None:
    """Review a game, turn by turn.

    It shows the chance to win after each turn, and the costliest turns with better ones.
    """
    found = review.review(find_game(file, data), effort=effort, mapper=_with_progress)
    if as_json:
        print(json.dumps(asdict(found)))
        return

    from pandemic.cli.terminal import coaching, layout

    console = layout.new_console()
    layout.show(console, coaching.review_lines(found, console.width - 1))


def _with_progress(
    judge: Callable[[review.Task], list[review.Decision]], tasks: list[review.Task]
) -> Iterable[list[review.Decision]]:
    from rich.console import Console
    from rich.progress import track

    errors = Console(stderr=True)
    return map(judge, track(tasks, "Reviewing", console=errors, transient=True, disable=not errors.is_terminal))
