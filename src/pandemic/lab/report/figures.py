"""The figures of a report."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pandemic.lab.report.counting import Census, Counts, Setting, Team
from pandemic.lab.statistics import Estimate, rate
from pandemic.lab.tally import CAUSES

BASE_GAME = "base game"
FEW_GAMES = 20  # A rate from fewer is mostly luck.


@dataclass
class Group:
    """Some games, and the wins that their set-ups would lead one to expect, where that is known."""

    name: str
    games: int = 0
    wins: int = 0
    expected_wins: float | None = None
    results: Counter[str] = field(default_factory=Counter)

    @property
    def win_rate(self) -> Estimate:
        return rate(self.wins, self.games)

    @property
    def expected(self) -> float | None:
        return None if self.expected_wins is None else self.expected_wins / self.games

    @property
    def edge(self) -> float:
        return self.win_rate.value - (self.expected or 0)

    @property
    def is_few(self) -> bool:
        return self.games < FEW_GAMES

    def to_json(self) -> dict[str, Any]:
        data = {"name": self.name, "games": self.games, "wins": self.wins, **self.win_rate.to_json("win_rate")}
        losses = {"losses": {cause: self.results[cause] for cause in CAUSES}} if self.results else {}
        return data | ({} if self.expected is None else {"expected": self.expected}) | losses


def pooled(name: str, parts: Iterable[Counts]) -> Group:
    results = sum((part.results for part in parts), Counter[str]())
    return Group(name, results.total(), results["won"], results=results)


class Figures:
    """Reads files of rows. Raises ValueError or OSError."""

    def __init__(self, paths: Iterable[Path]) -> None:
        census = Census(list(paths))
        self.counts = dict(sorted(census.counts.items()))
        self.repeats = census.repeats  # Rows that were left out.
        self.total = pooled("all games", self.counts.values())
        self.bots = self._by(lambda setting: setting.bot)
        self.players = self._by(lambda setting: f"{setting.players} players")
        self.epidemics = self._by(lambda setting: f"{setting.epidemics} epidemics")
        self.variants = sorted(self._variants(), key=lambda group: -group.win_rate.value)
        teams = self._teams()
        roles = (group for team, group in teams.items() if len(team) == 1)
        self.roles = sorted(roles, key=lambda group: (group.is_few, -group.edge))
        self.pairs = {team: group for team, group in sorted(teams.items()) if len(team) == 2}

    def _by(self, name_of: Callable[[Setting], str]) -> list[Group]:
        return [pooled(name, parts) for name, parts in self._split(name_of).items()]

    def _split(self, name_of: Callable[[Setting], str]) -> dict[str, list[Counts]]:
        parts: defaultdict[str, list[Counts]] = defaultdict(list)
        for setting, counts in self.counts.items():
            parts[name_of(setting)].append(counts)
        return {name: parts[name] for name in sorted(parts)}

    def _variants(self) -> list[Group]:
        """Each is set against the base game with the same bot, players and epidemics, if all of those were played."""
        groups = self._by(lambda setting: setting.variant or BASE_GAME)
        for group in groups:
            played = [(s, counts) for s, counts in self.counts.items() if s.variant == group.name]
            bases = [(self.counts.get(s._replace(board="standard", variant="")), counts) for s, counts in played]
            if bases and all(base for base, _ in bases):
                group.expected_wins = sum(base.wins / base.games * counts.games for base, counts in bases if base)
        return groups

    def _teams(self) -> dict[Team, Group]:
        """Each is set against all teams in the same set-ups, since some roles come only with a harder game."""
        teams: dict[Team, Group] = {}
        for counts in self.counts.values():
            for team, games in counts.team_games.items():
                group = teams.setdefault(team, Group(" and ".join(team)))
                group.games += games
                group.wins += counts.team_wins[team]
                group.expected_wins = (group.expected_wins or 0) + games * counts.wins / counts.games
        return teams

    def outbreaks(self) -> dict[str, tuple[int, Counter[str]]]:
        """For each board, the most played first: its games, and the outbreaks in each place."""
        totals = {
            board: (sum(part.games for part in parts), sum((part.outbreaks for part in parts), Counter[str]()))
            for board, parts in self._split(lambda setting: setting.board).items()
        }
        return dict(sorted(totals.items(), key=lambda entry: -entry[1][0]))

    def to_json(self) -> dict[str, Any]:
        charts = {key: getattr(self, key) for key in ("bots", "players", "epidemics", "variants", "roles")}
        charts["pairs"] = self.pairs.values()
        return {
            **self.total.to_json(),
            "repeats": self.repeats,
            **{key: [group.to_json() for group in groups] for key, groups in charts.items()},
            "setups": [s._asdict() | pooled(s.variant or BASE_GAME, [c]).to_json() for s, c in self.counts.items()],
            "outbreaks": {
                board: {"games": games, "places": dict(places.most_common())}
                for board, (games, places) in self.outbreaks().items()
            },
        }
