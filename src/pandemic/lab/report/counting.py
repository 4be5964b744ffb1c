"""Counts rows by set-up. Unless seeds repeat, memory depends on the number of set-ups, not of games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from pandemic.engine.state import MAX_SEATS
from pandemic.fields import Field
from pandemic.lab import reading, rows
from pandemic.lab.deals import variants
from pandemic.lab.tally import ENDINGS

Team = tuple[str, ...]  # One role, or a pair.


class Setting(NamedTuple):
    bot: str
    players: int
    epidemics: int
    board: str
    variant: str  # Empty for the base game.


@dataclass
class Counts:
    results: Counter[str] = field(default_factory=Counter)
    team_games: Counter[Team] = field(default_factory=Counter)
    team_wins: Counter[Team] = field(default_factory=Counter)
    outbreaks: Counter[str] = field(default_factory=Counter)
    last_seed: int = -1

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def wins(self) -> int:
        return self.results["won"]


class _SeedsFall(Exception):
    pass


class Census:
    """Counts each deal once for a bot, a set-up and a team, so that runs with the same seeds add no false certainty."""

    def __init__(self, paths: Sequence[Path]) -> None:
        """Raises ValueError, naming the file and the row, or OSError."""
        try:
            self._count(paths, None)
        except _SeedsFall:  # While each set-up's seeds rise no deal can repeat, and none need be remembered.
            self._count(paths, set())
        if not self.counts:
            raise ValueError("There are no games to report on")

    def _count(self, paths: Sequence[Path], seen: set[int] | None) -> None:
        self.counts: defaultdict[Setting, Counts] = defaultdict(Counts)
        self.repeats = 0
        self._seen = seen
        reading.read(paths, ("seed", "roles", "result", "outbreak_places", "bot", *rows.SETUP), self._add)

    def _add(self, seed: str, roles: str, result: str, outbreak_places: str, *setup: str) -> None:
        setting, ending, teams = _setting(*setup), _ending(result), _teams(roles)
        counts = self.counts[setting]
        if seed.isdecimal():  # A spreadsheet may have rounded a long one.
            if self._seen is None:
                if int(seed) <= counts.last_seed:
                    raise _SeedsFall
                counts.last_seed = int(seed)
            elif (deal := hash((setting, seed, *reading.names_in(roles)))) in self._seen:
                self.repeats += 1
                return
            else:
                self._seen.add(deal)
        counts.results[ending] += 1
        counts.team_games.update(teams)
        if ending == "won":
            counts.team_wins.update(teams)
        counts.outbreaks.update(reading.names_in(outbreak_places))


@lru_cache(maxsize=64)
def _ending(cell: str) -> str:
    return Field(cell, "result").choice({name: name for name in ENDINGS}, "result")


@lru_cache(maxsize=4096)
def _teams(cell: str) -> list[Team]:
    roles = sorted(reading.names_in(cell))
    if not 2 <= len(roles) <= MAX_SEATS:
        raise ValueError(f"roles: expected 2 to {MAX_SEATS} names, found {len(roles)}")
    return [*combinations(roles, 1), *combinations(roles, 2)]


@lru_cache(maxsize=4096)
def _setting(bot: str, *cells: str) -> Setting:
    options = reading.options_in(cells)
    variant = " + ".join(variants(options))
    return Setting(reading.name_in(bot), options["players"], options["epidemics"], options["board"], variant)
