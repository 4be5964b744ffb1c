"""Works through a plan of deals in batches, on any workers, and keeps what is finished."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from pandemic.lab.deals import Deals
from pandemic.lab.journal import Journal, Totals, fingerprint
from pandemic.lab.naming import NamedBot
from pandemic.lab.pacing import Pacer
from pandemic.lab.workers import open_workers

Play = Callable[[Deals, bool], tuple[Totals, bytes]]  # Gives the totals of some deals, and their rows if it is asked.


class How(TypedDict, total=False):
    """How a run is carried out. None of it changes the results."""

    jobs: int | None  # By default 1. None is one for each core.
    scheduler: str | None
    out: Path | None
    resume: bool
    progress_folder: Path | None  # Where a run without `out` keeps its progress.
    watch: Callable[[int], object]  # It is told the number of deals finished, as that grows.


def run(
    play: Play[Totals], kind: type[Totals], names: Sequence[str], plan: Sequence[Deals], **how: Unpack[How]
) -> tuple[Totals, ...]:
    """The totals for each entry of the plan. `names` are the bots that `play` uses, and its repr tells runs apart."""
    bots = [NamedBot.find(name) for name in names]
    for bot in bots:
        bot.check()
    out, watch = how.get("out"), how.get("watch", lambda games: None)
    identity = fingerprint(repr(play), plan, [file for bot in bots for file in bot.files()])
    journal = Journal(kind, plan, identity, out, how.get("progress_folder"), how.get("resume", False))
    code = list(dict.fromkeys(file for bot in bots for file in bot.loose_files()))
    try:
        with open_workers(how.get("jobs", 1), how.get("scheduler"), code) as workers:
            watch(journal.games)
            pacer = Pacer(workers)
            batches = pacer.batches(plan, [totals.games for totals in journal.totals()])
            for entry, totals, rows in workers.in_order(partial(_play_batch, play, out is not None), batches):
                pacer.note(totals.games, totals.cpu_seconds)
                journal.add(entry, totals, rows)
                watch(journal.games)
        journal.complete()
    except BaseException:
        journal.abandon()
        raise
    return journal.totals()


def _play_batch(play: Play[Totals], with_rows: bool, batch: tuple[int, Deals]) -> tuple[int, Totals, bytes]:
    entry, deals = batch
    return entry, *play(deals, with_rows)
