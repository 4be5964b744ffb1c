"""`pandemic compare`: two bots, or two sets of rules, on the same deals."""

import json
import shlex
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pandemic.cli import batch
from pandemic.cli.game_options import with_game_options
from pandemic.cli.output import printable
from pandemic.options import Options

if TYPE_CHECKING:
    from pandemic.lab.comparison import Comparison, Side
    from pandemic.lab.statistics import Estimate


@with_game_options
def compare(
    first: Annotated[str, typer.Argument(metavar="A", help="A bot, options as name=value, or both in quotes.")],
    second: Annotated[str, typer.Argument(metavar="B", help="The same for the other side.")],
    options: Options,
    bot: batch.Bot = batch.DEFAULT_BOT,
    games: batch.Games = None,
    seed: batch.Seed = None,
    suite: batch.Suite = None,
    jobs: batch.Jobs = None,
    scheduler: batch.Scheduler = None,
    as_json: batch.Json = False,
) -> None:
    """Play the same deals two ways, and measure the difference. Flags apply to both sides.

    \b
    pandemic compare quick champion --players 4
    pandemic compare epidemics=5 epidemics=6 --bot quick
    pandemic compare quick "quick challenge=superbug"
    """
    from pandemic.lab.comparison import Comparison, compare_on

    plan = batch.plan_of(options, suite, seed, games)
    sides = _read_side(first, bot), _read_side(second, bot)
    with batch.playing(plan, resumable=False) as watch:
        parts = compare_on(plan, *sides, jobs=jobs, scheduler=scheduler, watch=watch)
    total = sum(parts, Comparison())
    if as_json:
        figures = total.to_json()
        for key, side in zip(("first", "second"), sides, strict=True):
            figures[key] = {"bot": side.bot} | ({} if suite else side.dealt(plan[0]).to_json()) | figures[key]
        if suite:
            setups = [deals.to_json() | part.to_json() for deals, part in zip(plan, parts, strict=True)]
            figures |= {"suite": suite, "setups": setups}
        print(json.dumps(figures))
        return
    for letter, typed, side in zip("AB", (first, second), sides, strict=True):
        print(
            printable(
                f"{letter}: {typed} on {suite}" if suite else f"{letter}: {side.bot}, {side.dealt(plan[0]).title()}"
            )
        )
    if suite:
        lines = [
            [
                deals.title(),
                f"{part.first.win_rate.value:.1%}",
                f"{part.second.win_rate.value:.1%}",
                _points(part.difference),
            ]
            for deals, part in zip(plan, parts, strict=True)
        ]
        print()
        batch.print_table([["Set-up", "A", "B", "B - A, in points"], *lines])
    _print_totals(total)


def _read_side(text: str, default_bot: str) -> "Side":
    """`name=value` is read exactly as the flag `--name value` is."""
    from pandemic.lab.comparison import Side

    words = shlex.split(text.replace("\\", "\\\\"))  # A backslash belongs to a Windows path.
    bots = [word for word in words if "=" not in word]
    if len(bots) > 1:
        raise ValueError(f"A side is one bot and any options as name=value, such as 'quick epidemics=6', not {text!r}")
    flags = [word.lstrip("-").partition("=") for word in words if "=" in word]
    read: dict[str, Any] = {}
    parser = typer.Typer(add_completion=False)

    @parser.command()
    @with_game_options
    def side(options: Options) -> None:
        read.update(options)

    parser([f"--{name.lower().replace('_', '-')}={value}" for name, _, value in flags], standalone_mode=False)
    return Side(bots[0] if bots else default_bot, read)


def _points(estimate: "Estimate") -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*(100 * bound for bound in estimate))


def _print_totals(total: "Comparison") -> None:
    difference = total.difference
    print()
    batch.print_table(
        [
            [f"{total.games:,} deals", "Won (95% interval)", "Won by this side only"],
            ["A", batch.percent(total.first.win_rate), f"{total.only_first:,}"],
            ["B", batch.percent(total.second.win_rate), f"{total.only_second:,}"],
            ["B - A, in points", _points(difference), ""],
        ]
    )
    if difference.low > 0 or difference.high < 0:
        print(f"\n{'B' if difference.value > 0 else 'A'} wins more often.")
    else:
        print("\nThese deals do not tell the two apart: the interval includes 0.")
