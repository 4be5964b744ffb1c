"""Where the land is, row by row, from the coastlines that the browser's table draws too."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from itertools import accumulate, pairwise
from math import ceil


def stretches(step: float) -> Iterator[tuple[float, float, float]]:
    """The latitude, western end and eastern end of the land along every parallel that is a multiple of `step`."""
    crossings: dict[int, list[float]] = defaultdict(list)
    for ring in _rings():
        for (x1, y1), (x2, y2) in pairwise([*ring, ring[0]]):
            for row in range(ceil(min(y1, y2) / step), ceil(max(y1, y2) / step)):
                crossings[row].append(x1 + (x2 - x1) * (row * step - y1) / (y2 - y1))
    for row, longitudes in sorted(crossings.items()):
        longitudes.sort()
        for west, east in zip(longitudes[::2], longitudes[1::2], strict=True):
            yield row * step, west, east


def _rings() -> Iterator[list[tuple[float, float]]]:
    """As longitudes and latitudes, which may run on past the date line. client/make-coast.mjs writes the file."""
    for line in (files("pandemic") / "boards/coast.txt").read_text(encoding="utf-8").splitlines():
        steps = [int(number) for number in line.split()]
        ring = [(x / 10, y / 10) for x, y in zip(accumulate(steps[::2]), accumulate(steps[1::2]), strict=True)]
        turns = round(sum(x for x, _ in ring) / len(ring) / 360)
        yield [(x - 360 * turns, y) for x, y in ring]
