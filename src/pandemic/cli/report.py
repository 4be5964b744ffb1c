"""`pandemic report`: a page of charts about simulated games."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pandemic import boards
from pandemic.cli import batch
from pandemic.cli.output import printable

SURVEY_GAMES = 200


def report(
    files: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="Rows from simulate --out.")] = None,
    out: Annotated[Path, typer.Option(metavar="PAGE", help="The HTML page to write.")] = Path("report.html"),
    board: Annotated[list[str] | None, typer.Option(metavar="FILE", help="A board of your own, for its map.")] = None,
    bot: Annotated[str | None, typer.Option(metavar="NAME", help="The bot that plays a survey.")] = None,
    games: Annotated[int, typer.Option(metavar="N", help="For each set-up of a survey.")] = SURVEY_GAMES,
    seed: batch.Seed = None,
    jobs: batch.Jobs = None,
    scheduler: batch.Scheduler = None,
    resume: batch.Resume = False,
    as_json: batch.Json = False,
) -> None:
    """Chart simulated games on one HTML page.

    Give files of rows, or else --bot, which first plays a survey: every expansion, challenge, house rule and board,
    at 2 to 4 players and 4 to 6 epidemics.
    """
    from pandemic.lab import suites
    from pandemic.lab.report import Figures, render
    from pandemic.lab.simulation import run_plan

    if bool(files) == bool(bot):
        raise ValueError("Give either files from `pandemic simulate --out`, or --bot to play a survey")
    if out.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"out: the report is a page, so its name must end in .html, and {out} does not")
    if not out.parent.is_dir():
        raise ValueError(f"out: there is no folder {out.parent}")
    own_boards = [boards.load(source) for source in board or []]
    if bot:
        files = [out.with_name(f"{out.stem}-survey.csv")]
        plan = suites.survey(games, seed or 0)
        with batch.playing(plan, jobs, scheduler, files[0], resume) as how:
            run_plan(bot, plan, **how)
    figures = Figures(files or [])
    out.write_text(render(figures, own_boards), encoding="utf-8")
    done = f"Wrote {out}, on {figures.total.games:,} games."
    if figures.repeats:
        done += f" Rows left out because they repeat a deal: {figures.repeats:,}."
    print(json.dumps(figures.to_json()) if as_json else printable(done))
