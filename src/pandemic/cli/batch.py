"""What the commands that play many games share: their flags, their progress bar and their errors."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pandemic.cli.output import complain
from pandemic.options import Options
from pandemic.store import data_folder

if TYPE_CHECKING:
    from pandemic.lab.deals import Deals
    from pandemic.lab.running import How
    from pandemic.lab.statistics import Estimate

DEFAULT_BOT = "random"
DEFAULT_GAMES = 1000
INTERRUPTED = 130
BOT_HELP = 'random, quick, champion, or your own as module:Class. Settings go with it: "champion effort=0.25".'

Bot = Annotated[str, typer.Option(metavar="NAME", help=BOT_HELP)]
Games = Annotated[
    int | None, typer.Option(metavar="N", help=f"By default {DEFAULT_GAMES}. In a suite: for each set-up.")
]
Seed = Annotated[int | None, typer.Option(metavar="S", help="The deals are S, S+1 and so on. By default 0.")]
Suite = Annotated[str | None, typer.Option(metavar="NAME", help="Benchmark deals: classic-v1 or challenges-v1.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Processes on this machine; by default one for each core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="A .csv or .parquet file, with a row for each game.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from where the same command was interrupted.")]
Json = Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")]


def plan_of(options: Options, suite: str | None, seed: int | None, games: int | None) -> list["Deals"]:
    from pandemic.lab import suites
    from pandemic.lab.deals import Deals

    if suite is None:
        return [Deals.checked(options, seed or 0, DEFAULT_GAMES if games is None else games)]
    if options or seed is not None:
        raise ValueError(f"A suite has its own deals and options, so leave out {', '.join(options) or 'the seed'}")
    return suites.suite(suite, games)


@contextmanager
def playing(
    plan: list["Deals"], jobs: int | None, scheduler: str | None, out: Path | None, resume: bool
) -> Iterator["How"]:
    """Gives the arguments for a run with a progress bar, and ends the command with one line if the games go wrong."""
    from pandemic.lab.playing import BotError
    from pandemic.lab.running import How
    from pandemic.lab.workers import WorkersFailed

    total = sum(deals.games for deals in plan)
    done = 0

    def watch(games: int) -> None:
        nonlocal done
        done = games
        show(games)

    def advice() -> str:
        return " Add --resume to the same command to go on." if done else ""

    try:
        with progress_bar(total) as show:
            folder = data_folder() / "runs"
            yield How(jobs=jobs, scheduler=scheduler, out=out, resume=resume, progress_folder=folder, watch=watch)
    except KeyboardInterrupt:
        complain(f"Stopped after {done:,} of {total:,} games.{advice()}")
        raise typer.Exit(INTERRUPTED) from None
    except BotError as error:
        path = Path(re.sub(r"\W+", "-", f"{error.bot.rpartition(':')[2]}-deal-{error.seed}") + ".txt")
        try:
            path.write_text(error.record, encoding="utf-8")
        except OSError as failure:
            raise ValueError(f"{error}. Its record could not be saved here: {failure.strerror}") from None
        raise ValueError(f"{error}. The record and the traceback are in {path}") from None
    except WorkersFailed as error:
        raise ValueError(f"{error}.{advice()}") from None


@contextmanager
def progress_bar(total: int, things: str = "games") -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda games: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = (
        BarColumn(),
        "{task.completed:,} of {task.total:,} {task.description}",
        TimeRemainingColumn(compact=True),
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(things, total=total)
        yield lambda games: bar.update(task, completed=games)


def percent(estimate: "Estimate") -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def print_table(rows: list[list[str]]) -> None:
    """The first column is text, and the others are figures."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        print("  ".join(cells).rstrip())
