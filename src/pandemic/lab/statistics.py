"""Rates and differences, with 95% intervals."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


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
