"""Two bots, or two sets of rules, on the same deals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, Unpack

from pandemic.bots.playout import Outcome
from pandemic.lab import own_bots
from pandemic.lab.deals import Deals
from pandemic.lab.pacing import Pacer
from pandemic.lab.playing import check_bot, play_all
from pandemic.lab.statistics import Estimate, paired_difference
from pandemic.lab.tally import Tally
from pandemic.lab.workers import open_workers
from pandemic.options import Options


class Side(NamedTuple):
    """A bot, and the options in which this side differs from those that the two share."""

    bot: str
    options: Mapping[str, Any] = {}

    def dealt(self, deals: Deals) -> Deals:
        return Deals.checked({**deals.options, **self.options}, deals.seed, deals.games)


@dataclass(frozen=True)
class Comparison:
    first: Tally = field(default_factory=Tally)
    second: Tally = field(default_factory=Tally)
    only_first: int = 0  # Deals that the first side won and the second lost.
    only_second: int = 0

    @property
    def games(self) -> int:
        return self.first.games

    @property
    def difference(self) -> Estimate:
        """The second side's win rate less the first's."""
        return paired_difference(self.only_second, self.only_first, self.games)

    def __add__(self, other: "Comparison") -> "Comparison":
        return Comparison(
            self.first + other.first,
            self.second + other.second,
            self.only_first + other.only_first,
            self.only_second + other.only_second,
        )

    def to_json(self) -> dict[str, Any]:
        difference, *interval = self.difference
        return {
            "games": self.games,
            "first": self.first.to_json(),
            "second": self.second.to_json(),
            "only_first": self.only_first,
            "only_second": self.only_second,
            "difference": difference,
            "interval": interval,
        }


def compare(
    first: str | Side,
    second: str | Side,
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Each side is a bot's name or a `Side`. Raises ValueError or BotError."""
    one, other = (Side(side) if isinstance(side, str) else side for side in (first, second))
    return compare_on([Deals(options, seed, games)], one, other, jobs=jobs, scheduler=scheduler)[0]


def compare_on(
    plan: Sequence[Deals],
    first: Side,
    second: Side,
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
    watch: Callable[[int], object] = lambda games: None,
) -> list[Comparison]:
    """A comparison for each entry of the plan. `watch` is told the number of deals finished, as it grows."""
    check_bot(first.bot)
    check_bot(second.bot)
    pairs = [(first.dealt(deals), second.dealt(deals)) for deals in plan]
    totals = [Comparison()] * len(plan)
    with open_workers(jobs, scheduler, own_bots.loose_files(first.bot, second.bot)) as workers:
        pacer = Pacer(workers)
        batches = pacer.batches([deals for deals, _ in pairs], [0] * len(plan))
        tasks = ((entry, deals, replace(deals, options=pairs[entry][1].options)) for entry, deals in batches)
        for entry, part in workers.in_order(partial(_play_both, first.bot, second.bot), tasks):
            pacer.note(part.games, part.first.cpu_seconds + part.second.cpu_seconds)
            totals[entry] += part
            watch(sum(total.games for total in totals))
    return totals


def _play_both(first_bot: str, second_bot: str, task: tuple[int, Deals, Deals]) -> tuple[int, Comparison]:
    entry, first_deals, second_deals = task
    first, first_won = _play(first_bot, first_deals)
    second, second_won = _play(second_bot, second_deals)
    return entry, Comparison(first, second, len(first_won - second_won), len(second_won - first_won))


def _play(bot: str, deals: Deals) -> tuple[Tally, set[int]]:
    outcomes: list[Outcome] = []
    tally = play_all(bot, deals, outcomes)
    return tally, {seed for seed, outcome in zip(deals.seeds, outcomes, strict=True) if outcome.result == "won"}
