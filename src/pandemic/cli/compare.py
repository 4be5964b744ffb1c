"""`pandemic compare`: two bots, or two sets of rules, on the same deals."""

import json
import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from pandemic.cli import batch
from pandemic.cli.game_options import FLAGS, read_flags, with_game_options
from pandemic.cli.output import printable
from pandemic.options import Options

if TYPE_CHECKING:
    from pandemic.lab.comparison import Comparison, Side
    from pandemic.lab.statistics import Estimate


@with_game_options
def compare(
    first: Annotated[
        str, typer.Argument(metavar="A", help="A bot, options or its settings as name=value, or both in quotes.")
    ],
    second: Annotated[str, typer.Argument(metavar="B", help="The same for the other side.")],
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
    """Play the same deals two ways, and measure the difference. Flags apply to both sides.

    \b
    pandemic compare quick champion --players 4
    pandemic compare epidemics=5 epidemics=6 --bot quick
    pandemic compare quick "quick challenge=superbug"
    pandemic compare effort=0.25 effort=1 --bot champion
    """
    from pandemic.lab.comparison import Comparison, compare_on

    plan = batch.plan_of(options, suite, seed, games)
    sides = _read_side(first, bot), _read_side(second, bot)
    with batch.playing(plan, jobs, scheduler, out, resume) as how:
        parts = compare_on(plan, *sides, **how)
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
        own = [word for word in typed.split() if "=" in word and word not in side.bot.split()]
        played = ", ".join([suite, *own]) if suite else side.dealt(plan[0]).title()
        print(printable(f"{letter}: {side.bot}, {played}"))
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
    """`name=value` is read exactly as the flag `--name value` is, unless it is a setting of the bot."""
    from pandemic.lab.comparison import Side
    from pandemic.lab.naming import NamedBot

    words = shlex.split(text.replace("\\", "\\\\"))  # A backslash belongs to a Windows path.
    bots = [word for word in words if "=" not in word]
    if len(bots) > 1:
        raise ValueError(f"A side is one bot and any options as name=value, such as 'quick epidemics=6', not {text!r}")
    bot = bots[0] if bots else default_bot
    found = NamedBot.find(bot)
    flags = []
    for name, _, value in (word.lstrip("-").partition("=") for word in words if "=" in word):
        flag = f"--{name.lower().replace('_', '-')}"
        if flag not in FLAGS and found.takes(name):
            bot += f" {name}={value}"
        else:
            flags.append(f"{flag}={value}")
    return Side(bot, read_flags(flags))


def _points(estimate: "Estimate") -> str:
    return "{:+z.1f} ({:+z.1f} to {:+z.1f})".format(*(100 * bound for bound in estimate))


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
        print("\nThese deals do not tell the two win rates apart: the interval includes 0.")
    if means := total.means:
        lines = [
            [name.capitalize(), f"{first:.2f}", f"{second:.2f}", "{:+z.2f} ({:+z.2f} to {:+z.2f})".format(*gain)]
            for name, (first, second, gain) in means.items()
        ]
        print()
        batch.print_table([["In a game", "A", "B", "B - A (95% interval)"], *lines])
