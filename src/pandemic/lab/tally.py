"""The totals of some games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from pandemic.engine.state import RESULTS
from pandemic.lab.statistics import Estimate, rate

CAUSES = [result for result in RESULTS if result and result != "won"]
ENDINGS = {"won": "Won", "outbreaks": "Too many outbreaks", "cubes": "Out of cubes", "cards": "Out of cards"}


@dataclass(frozen=True)
class Tally:
    wins: int = 0
    losses: dict[str, int] = field(default_factory=lambda: dict.fromkeys(CAUSES, 0))
    decisions: int = 0
    cpu_seconds: float = field(default=0.0, compare=False)

    @property
    def games(self) -> int:
        return self.wins + sum(self.losses.values())

    @property
    def win_rate(self) -> Estimate:
        return rate(self.wins, self.games)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.wins + other.wins,
            {cause: count + other.losses[cause] for cause, count in self.losses.items()},
            self.decisions + other.decisions,
            self.cpu_seconds + other.cpu_seconds,
        )

    @classmethod
    def restore(cls, saved: Mapping[str, Any]) -> Self:
        return cls(**saved)

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            **self.win_rate.to_json("win_rate"),
            "losses": self.losses,
            "decisions": self.decisions,
            "cpu_seconds": self.cpu_seconds,
        }
