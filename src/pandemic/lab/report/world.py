"""Outbreaks on a map, as the shapes of an SVG drawing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from math import ceil, floor, hypot, sqrt
from typing import NamedTuple

from pandemic.board import Board
from pandemic.lab.report.land import stretches

WIDTH = 1000
MARGIN = 18  # Degrees around the outermost places.
LARGEST_RADIUS = 12
ELBOW_ROOM = 11
LETTER_WIDTH, LINE_HEIGHT = 5.4, 11
LAND_STEP = 1.5  # Degrees between the dots.


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


@dataclass
class Spot:
    name: str
    colour: str
    x: float
    y: float
    radius: float
    per_100_games: float
    label: Box | None = None


class WorldMap:
    def __init__(self, board: Board, games: int, outbreaks: Counter[str]) -> None:
        extras = [*(space.place for space in board.hinterlands), *(city for _, city in board.first_edition)]
        places = [*board.places, *(place for place in extras if outbreaks[place.name])]
        self._west = min(place.longitude for place in places) - MARGIN
        self._north = max(place.latitude for place in places) + MARGIN / 2
        tall = self._north - min(place.latitude for place in places) + MARGIN / 2
        wide = max(place.longitude for place in places) + MARGIN - self._west
        self._west -= max(0, tall * 1.5 - wide) / 2  # A narrow board is not drawn taller than a screen.
        self._scale = WIDTH / max(wide, tall * 1.5)
        self.width, self.height = WIDTH, round(tall * self._scale)
        self.land_step = LAND_STEP * self._scale

        colours = {disease.name: disease.colour for disease in board.diseases}
        most = max(outbreaks.values(), default=1)
        self.spots = [
            Spot(
                place.name,
                colours[place.disease],
                *self._point(place.latitude, place.longitude),
                LARGEST_RADIUS * sqrt(outbreaks[place.name] / most),
                100 * outbreaks[place.name] / games,
            )
            for place in sorted(places, key=lambda place: -outbreaks[place.name])
        ]
        _spread(self.spots)
        named = {spot.name: spot for spot in self.spots}
        self.links = "".join(self._link(named[one], named[other]) for one, other in board.links)
        self.land = "".join(self._land())
        self._place_labels()

    def _point(self, latitude: float, longitude: float) -> tuple[float, float]:
        return round((longitude - self._west) * self._scale, 1), round((self._north - latitude) * self._scale, 1)

    def _link(self, one: Spot, other: Spot) -> str:
        """A link over the Pacific leaves by one edge and comes back by the other."""
        around = 360 * self._scale
        turn = around * round((one.x - other.x) / around)
        shifts = [(0, turn), (-turn, 0)] if turn else [(0, 0)]
        return "".join(f"M{one.x + a:.1f} {one.y:.1f}L{other.x + b:.1f} {other.y:.1f}" for a, b in shifts)

    def _land(self) -> Iterator[str]:
        """Each stretch of land is a line, which the page draws as a row of dots."""
        for latitude, west, east in stretches(LAND_STEP):
            first, last = ceil(west / LAND_STEP), floor(east / LAND_STEP)
            x, y = self._point(latitude, first * LAND_STEP)
            if first <= last and 0 <= y <= self.height:
                yield f"M{x} {y}h{(last - first + 0.5) * self.land_step:.1f}"

    def _place_labels(self) -> None:
        """The worst-hit places choose first. A name that fits nowhere is left to its tooltip."""
        taken = [
            Box(s.x - 0.8 * s.radius, s.y - 0.8 * s.radius, s.x + 0.8 * s.radius, s.y + 0.8 * s.radius)
            for s in self.spots
        ]
        for spot in self.spots:
            for box in _beside(spot):
                inside = box.left >= 0 and box.right <= self.width and box.top >= 0 and box.bottom <= self.height
                if inside and not any(map(box.meets, taken)):
                    spot.label = box
                    taken.append(box)
                    break


def _spread(spots: list[Spot]) -> None:
    """Nudges crowded circles apart, as in Europe, so that each shows whole."""
    for _ in range(30):
        for one, other in combinations(spots, 2):
            across, down = other.x - one.x or 0.1, other.y - one.y
            distance = hypot(across, down)
            push = max(0, one.radius + other.radius + ELBOW_ROOM - distance) / distance / 2
            one.x, one.y = one.x - push * across, one.y - push * down
            other.x, other.y = other.x + push * across, other.y + push * down


def _beside(spot: Spot) -> Iterator[Box]:
    width, gap = LETTER_WIDTH * len(spot.name), spot.radius + 2.5
    for across, down in [(0, 1), (0, -1), (1, 0), (-1, 0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8)]:
        x, y = spot.x + across * (gap + width / 2), spot.y + down * (gap + LINE_HEIGHT / 2)
        yield Box(x - width / 2, y - LINE_HEIGHT / 2, x + width / 2, y + LINE_HEIGHT / 2)
