"""Two bots, or two sets of rules, on the same deals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, product
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Self, Unpack

from pandemic.bots.playout import Outcome
from pandemic.lab import rows
from pandemic.lab.deals import Deals, portable
from pandemic.lab.playing import play_all
from pandemic.lab.running import How, run
from pandemic.lab.statistics import LEAST_FOR_A_MEAN, Estimate, Sums, paired_difference
from pandemic.lab.tally import Tally
from pandemic.options import Options

MEASURES = ("cures", "outbreaks", "turns")  # They tell apart bots that never win, or always do.


class Side(NamedTuple):
    """A bot, and the options in which this side differs from those that the two share."""

    bot: str
    options: Mapping[str, Any] = {}

    def dealt(self, deals: Deals) -> Deals:
        return Deals.checked({**deals.options, **self.options}, deals.seed, deals.games)


class Means(NamedTuple):
    first: float
    second: float
    difference: Estimate


@dataclass(frozen=True)
class Comparison:
    first: Tally = field(default_factory=Tally)
    second: Tally = field(default_factory=Tally)
    only_first: int = 0  # Deals that the first side won and the second lost.
    only_second: int = 0
    sums: Mapping[str, Sums] = field(default_factory=lambda: dict.fromkeys(MEASURES, Sums()))

    @property
    def games(self) -> int:
        return self.first.games

    @property
    def cpu_seconds(self) -> float:
        return self.first.cpu_seconds + self.second.cpu_seconds

    @property
    def difference(self) -> Estimate:
        """The second side's win rate less the first's."""
        return paired_difference(self.only_second, self.only_first, self.games)

    @property
    def means(self) -> dict[str, Means]:
        """The cures, outbreaks and turns of a game. Empty if the deals are too few for an interval."""
        games = self.games
        enough = self.sums if games >= LEAST_FOR_A_MEAN else {}
        return {name: Means(s.first / games, s.second / games, s.difference(games)) for name, s in enough.items()}

    def __add__(self, other: "Comparison") -> "Comparison":
        return Comparison(
            self.first + other.first,
            self.second + other.second,
            self.only_first + other.only_first,
            self.only_second + other.only_second,
            {name: sums + other.sums[name] for name, sums in self.sums.items()},
        )

    @classmethod
    def restore(cls, saved: Mapping[str, Any]) -> Self:
        first, second = Tally.restore(saved["first"]), Tally.restore(saved["second"])
        sums = {name: Sums(**saved["sums"][name]) for name in MEASURES}
        return cls(first, second, saved["only_first"], saved["only_second"], sums)

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "first": self.first.to_json(),
            "second": self.second.to_json(),
            "only_first": self.only_first,
            "only_second": self.only_second,
            **self.difference.to_json("difference"),
            "means": {
                name: {"first": means.first, "second": means.second, **means.difference.to_json("difference")}
                for name, means in self.means.items()
            },
        }


def compare(
    first: str | Side,
    second: str | Side,
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = 1,
    scheduler: str | None = None,
    out: str | PathLike[str] | None = None,
    resume: bool = False,
    **options: Unpack[Options],
) -> Comparison:
    """Each side is a bot's name or a `Side`. Raises ValueError or BotError."""
    one, other = (Side(side) if isinstance(side, str) else side for side in (first, second))
    plan = [Deals(portable(options), seed, games)]
    how = How(jobs=jobs, scheduler=scheduler, out=Path(out) if out else None, resume=resume)
    return compare_on(plan, one, other, **how)[0]


def compare_on(plan: Sequence[Deals], first: Side, second: Side, **how: Unpack[How]) -> tuple[Comparison, ...]:
    """A comparison for each entry of the plan."""
    first, second = (Side(side.bot, portable(side.options)) for side in (first, second))
    for side, deals in product((first, second), plan):
        side.dealt(deals)  # So that a wrong option is refused before any game.
    return run(_PlayBoth(first, second), Comparison, [first.bot, second.bot], plan, **how)


@dataclass(frozen=True)
class _PlayBoth:
    first: Side
    second: Side

    def __call__(self, deals: Deals, with_rows: bool) -> tuple[Comparison, bytes]:
        """A deal's two rows stand together, so that the file does not depend on the size of the batches."""
        first, second = self.first.dealt(deals), self.second.dealt(deals)
        ones: list[Outcome] = []
        others: list[Outcome] = []
        tallies = play_all(self.first.bot, first, ones), play_all(self.second.bot, second, others)
        wins = [(one.result == "won", other.result == "won") for one, other in zip(ones, others, strict=True)]
        sums = {name: Sums.of(_measured(name, ones), _measured(name, others)) for name in MEASURES}
        both = zip(rows.of(self.first.bot, first, ones), rows.of(self.second.bot, second, others), strict=True)
        totals = Comparison(*tallies, wins.count((True, False)), wins.count((False, True)), sums)
        return totals, rows.to_csv(chain.from_iterable(both)) if with_rows else b""


def _measured(name: str, outcomes: list[Outcome]) -> list[int]:
    return [getattr(outcome, name) for outcome in outcomes]
