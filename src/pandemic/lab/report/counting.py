"""Counts rows by set-up. Memory depends on the number of set-ups, not of games."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from pandemic.engine.state import MAX_SEATS
from pandemic.fields import Field
from pandemic.lab import rows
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

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def wins(self) -> int:
        return self.results["won"]


def count(paths: Iterable[Path]) -> dict[Setting, Counts]:
    """Raises ValueError, naming the file and the row, or OSError."""
    counts: defaultdict[Setting, Counts] = defaultdict(Counts)
    for path in paths:
        try:
            for number, cells in rows.read(path, ("roles", "result", "outbreak_places", "bot", *rows.SETUP)):
                try:
                    _add(counts[_setting(*cells[3:])], *cells[:3])
                except ValueError as error:
                    raise ValueError(f"row {number}: {error}") from None
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    if not counts:
        raise ValueError("There are no games to report on")
    return dict(counts)


def _add(counts: Counts, roles: str, result: str, outbreak_places: str) -> None:
    ending = _ending(result)
    teams = _teams(roles)
    counts.results[ending] += 1
    counts.team_games.update(teams)
    if ending == "won":
        counts.team_wins.update(teams)
    counts.outbreaks.update(rows.names_in(outbreak_places))


@lru_cache(maxsize=64)
def _ending(cell: str) -> str:
    return Field(cell, "result").choice({name: name for name in ENDINGS}, "result")


@lru_cache(maxsize=4096)
def _teams(cell: str) -> list[Team]:
    roles = sorted(rows.names_in(cell))
    Field(roles, "roles").items(MAX_SEATS, 2)
    return [*combinations(roles, 1), *combinations(roles, 2)]


@lru_cache(maxsize=4096)
def _setting(bot: str, *cells: str) -> Setting:
    given = dict(zip(rows.SETUP, cells, strict=True))
    numbers = {key: rows.number_in(key, given[key]) for key in ("players", "epidemics", "edition")}
    board, hands = rows.text_in(given["board"]), given["hands"].lower()
    lists = {key: rows.names_in(cell) for key, cell in given.items()}
    variant = " + ".join(variants(lists | numbers | {"board": board, "hands": hands}))
    return Setting(rows.text_in(bot), numbers["players"], numbers["epidemics"], board, variant)
