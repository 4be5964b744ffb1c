"""`pandemic train`: the bots learn by self-play."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pandemic.cli import batch
from pandemic.cli.output import complain, printable

SHIPPED_GAMES = 70_000


def train(
    folder: Annotated[Path, typer.Argument(help="For the weights and the checkpoint. A run there goes on.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games of self-play in all.")] = SHIPPED_GAMES,
    seed: Annotated[int, typer.Option(metavar="S", min=0, max=2**32, help="Decides the deals and the start.")] = 0,
    round_games: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="Games between updates: four or more for each core.")
    ] = 32,
    jobs: batch.Jobs = None,
    scheduler: batch.Scheduler = None,
) -> None:
    """Train the bots' network by self-play."""
    from pandemic.extras import needing
    from pandemic.lab.workers import open_workers

    try:
        with needing("train", "Training"):
            from pandemic.bots.training.trainer import Course, Trainer
        trainer = Trainer(folder, Course(games, seed, round_games))
        shown = len(trainer.curve)
        with open_workers(jobs, scheduler) as workers, batch.progress_bar(games) as show:
            for played in trainer.run(workers.executor):
                show(played)
                if len(trainer.curve) > shown:
                    shown = len(trainer.curve)
                    print(_describe(trainer.curve[-1]), flush=True)
    except KeyboardInterrupt:
        complain("Stopped. The same command goes on from the last checkpoint.")
        raise typer.Exit(batch.INTERRUPTED) from None
    print(printable(f"The weights of {trainer.played:,} games are in {folder / 'weights.bin'}"))


def _describe(point: dict[str, Any]) -> str:
    figures = dict(point)
    start = f"{figures.pop('games'):,} games, {figures.pop('seconds'):.0f} s, error {figures.pop('error'):.4f}. Won: "
    return start + ", ".join(f"{kind} {share:.0%}" for kind, share in figures.items() if share is not None)
