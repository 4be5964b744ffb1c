"""A bot plays many deals. The results depend on the seeds alone, however the work is shared out."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Unpack

from pandemic.bots.playout import Outcome
from pandemic.lab import rows
from pandemic.lab.deals import Deals
from pandemic.lab.playing import play_all
from pandemic.lab.running import How, run
from pandemic.lab.tally import Tally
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


def run_plan(bot: str, plan: Sequence[Deals], **how: Unpack[How]) -> tuple[Tally, ...]:
    """The totals for each entry of the plan."""
    return run(_PlayAlone(bot), Tally, [bot], plan, **how)


@dataclass(frozen=True)
class _PlayAlone:
    bot: str

    def __call__(self, deals: Deals, with_rows: bool) -> tuple[Tally, bytes]:
        if not with_rows:
            return play_all(self.bot, deals), b""
        outcomes: list[Outcome] = []
        tally = play_all(self.bot, deals, outcomes)
        return tally, rows.to_csv(rows.of(self.bot, deals, outcomes))
