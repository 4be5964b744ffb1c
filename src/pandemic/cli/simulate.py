"""`pandemic simulate`: a bot plays many deals."""

import json
from typing import TYPE_CHECKING, Any

from pandemic.cli import batch
from pandemic.cli.game_options import with_game_options
from pandemic.cli.output import printable
from pandemic.options import Options

if TYPE_CHECKING:
    from pandemic.lab.tally import Tally


@with_game_options
def simulate(
    options: Options,
    bot: batch.Bot = batch.DEFAULT_BOT,
    games: batch.Games = None,
    seed: batch.Seed = None,
    suite: batch.Suite = None,
    jobs: batch.Jobs = None,
    scheduler: batch.Scheduler = None,
    out: batch.Out = None,
    resume: batch.Resume = False,
    as_json: batch.Json = False,
) -> None:
    """Let a bot play many deals, and count how they end."""
    from pandemic.lab.simulation import run_plan
    from pandemic.lab.tally import Tally

    plan = batch.plan_of(options, suite, seed, games)
    with batch.playing(plan, jobs, scheduler, out, resume) as how:
        tallies = run_plan(bot, plan, **how)
    total = sum(tallies, Tally())
    parts = list(zip(plan, tallies, strict=True))
    if as_json:
        setups = [deals.to_json() | tally.to_json() for deals, tally in parts]
        figures: dict[str, Any] = total.to_json() | {"suite": suite, "setups": setups} if suite else setups[0]
        print(json.dumps({"bot": bot} | figures))
        return
    if suite:
        print(printable(f"{bot} on {suite}"), end="\n\n")
        lines = [[deals.title(), f"{tally.games:,}", batch.percent(tally.win_rate)] for deals, tally in parts]
        batch.print_table([["Set-up", "Games", "Won (95% interval)"], *lines])
    else:
        print(printable(f"{bot} on the deals {plan[0].seed} to {plan[0].seeds[-1]}: {plan[0].title()}"))
    _print_totals(total)


def _print_totals(total: "Tally") -> None:
    from pandemic.lab.tally import ENDINGS

    print()
    counts = {"won": total.wins} | total.losses
    batch.print_table([[ENDINGS[end], f"{count:,}", f"{count / total.games:.1%}"] for end, count in counts.items()])
    print(f"\nWin rate, with its 95% interval: {batch.percent(total.win_rate)}")
    print(f"{total.games:,} games of {total.decisions / total.games:.1f} decisions took {total.cpu_seconds:.1f} CPU s.")
