"""A bot plays many deals. The results depend on the seeds alone, however the work is shared out."""

from collections.abc import Callable, Sequence
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Unpack

from pandemic.bots.playout import Outcome
from pandemic.lab import own_bots, rows
from pandemic.lab.deals import Deals
from pandemic.lab.journal import Journal
from pandemic.lab.pacing import Pacer
from pandemic.lab.playing import check_bot, play_all
from pandemic.lab.tally import Tally
from pandemic.lab.workers import open_workers
from pandemic.options import Options


def simulate(
    bot: str,
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    **options: Unpack[Options],
) -> Tally:
    """Plays the deals `seed`, `seed` + 1 and so on. `jobs=None` uses every core. Raises ValueError or BotError."""
    plan = [Deals.checked(options, seed, games)]
    return run_plan(bot, plan, jobs=jobs, scheduler=scheduler, out=Path(out) if out else None, resume=resume)[0]


def run_plan(
    bot: str,
    plan: Sequence[Deals],
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
    out: Path | None = None,
    resume: bool = False,
    progress_folder: Path | None = None,
    watch: Callable[[int], object] = lambda games: None,
) -> tuple[Tally, ...]:
    """The totals for each entry of the plan. `watch` is told the number of games finished, as it grows."""
    check_bot(bot)
    journal = Journal(bot, plan, out, progress_folder, resume)
    try:
        with open_workers(jobs, scheduler, own_bots.loose_files(bot)) as workers:
            watch(journal.progress.games)
            pacer = Pacer(workers)
            batches = pacer.batches(plan, [tally.games for tally in journal.progress.tallies])
            for entry, tally, new_rows in workers.in_order(partial(_play_batch, bot, out is not None), batches):
                pacer.note(tally.games, tally.cpu_seconds)
                journal.add(entry, tally, new_rows)
                watch(journal.progress.games)
        journal.complete()
    except BaseException:
        journal.abandon()
        raise
    return journal.progress.tallies


def _play_batch(bot: str, with_rows: bool, batch: tuple[int, Deals]) -> tuple[int, Tally, bytes]:
    entry, deals = batch
    if not with_rows:
        return entry, play_all(bot, deals), b""
    outcomes: list[Outcome] = []
    tally = play_all(bot, deals, outcomes)
    return entry, tally, rows.to_csv(bot, deals, outcomes)
