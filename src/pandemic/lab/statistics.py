"""Rates and differences, with 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple, Self

Z = NormalDist().inv_cdf(0.975)
LEAST_FOR_A_MEAN = 30  # With fewer deals, the normal interval of a mean is too narrow.


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def to_json(self, name: str) -> dict[str, Any]:
        return {name: self.value, "interval": [self.low, self.high]}


def rate(wins: int, games: int) -> Estimate:
    """Wilson's score interval, which also holds for rates near 0 and 1."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return Estimate(wins / games, centre - margin if wins else 0.0, centre + margin if wins < games else 1.0)


def paired_difference(gained: int, lost: int, games: int) -> Estimate:
    """For two sides on the same deals, of which only the second won `gained` and only the first `lost`.

    The interval is Bonett and Price's: Wald's, with one more deal of each of these two kinds.
    """
    gain, loss = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    margin = Z * sqrt((gain + loss - (gain - loss) ** 2) / (games + 2))
    return Estimate((gained - lost) / games, max(-1.0, gain - loss - margin), min(1.0, gain - loss + margin))


@dataclass(frozen=True)
class Sums:
    """Of a figure that two sides have on each deal."""

    first: int = 0
    second: int = 0
    squares: int = 0  # Of each deal's difference.

    @classmethod
    def of(cls, first: Sequence[int], second: Sequence[int]) -> Self:
        return cls(sum(first), sum(second), sum((one - other) ** 2 for one, other in zip(first, second, strict=True)))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.first + other.first, self.second + other.second, self.squares + other.squares)

    def difference(self, games: int) -> Estimate:
        """The second's mean less the first's."""
        total = self.second - self.first
        margin = Z * sqrt((games * self.squares - total**2) / (games - 1)) / games
        return Estimate(total / games, total / games - margin, total / games + margin)
