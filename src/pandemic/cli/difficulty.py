"""`pandemic difficulty`: how hard each option is, and how strong each role."""

from pathlib import Path
from typing import Annotated

import typer

from pandemic.cli import batch

GAMES = 20_000
MAX_GAMES = 200_000  # The fit holds every game in memory.


def difficulty(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE", help="Rows to fit, in place of new games.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The model to write.")] = Path("difficulty.json"),
    rows: Annotated[Path, typer.Option(metavar="FILE", help="Where the new games go.")] = Path("difficulty.csv"),
    bot: batch.Bot = "quick",
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_GAMES, help="In all.")] = GAMES,
    seed: batch.Seed = None,
    jobs: batch.Jobs = None,
    scheduler: batch.Scheduler = None,
    resume: batch.Resume = False,
) -> None:
    """Measure how hard each option is, and how strong each role.

    A bot plays games with options mixed at random. The tables come from a model that is fitted to them.
    """
    from pandemic.lab.difficulty.fitting import Fit
    from pandemic.lab.difficulty.sampling import sample
    from pandemic.lab.difficulty.tables import tables
    from pandemic.lab.simulation import run_plan

    if out.suffix.lower() != ".json":
        raise ValueError(f"out: the model is JSON, so its name must end in .json, and {out} does not")
    if not out.parent.is_dir():
        raise ValueError(f"out: there is no folder {out.parent}")
    if not files:
        plan = sample(games, seed or 0)
        with batch.playing(plan, jobs, scheduler, rows, resume) as how:
            run_plan(bot, plan, **how)
    fit = Fit(files or [rows])
    fit.write(out)
    print(tables(fit))
