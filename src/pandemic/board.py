"""A board as plain data. `pandemic.boards` reads and checks board files."""

from typing import NamedTuple

MAX_PLACES = 128
MAX_DISEASES = 8


class Disease(NamedTuple):
    name: str
    colour: str
    shape: str
    cubes: int


class Place(NamedTuple):
    """A city, or a space that has no cards, such as a Hinterland."""

    name: str
    disease: str
    latitude: float
    longitude: float
    population: int = 0
    is_city: bool = True


class Hinterland(NamedTuple):
    place: Place
    links: tuple[str, ...]


class Board(NamedTuple):
    name: str
    diseases: tuple[Disease, ...]
    places: tuple[Place, ...]  # Cities come first, so that a city and its two cards share a number.
    links: tuple[tuple[str, str], ...]
    start: str
    stations: int = 6
    outbreak_limit: int = 8
    rates: tuple[int, ...] = (2, 2, 2, 3, 3, 4, 4)
    cards_to_cure: int = 5
    setup_infections: tuple[int, ...] = (3, 3, 3, 2, 2, 2, 1, 1, 1)
    hinterlands: tuple[Hinterland, ...] = ()  # Off the map until that challenge puts them on it.
    first_edition: tuple[tuple[str, Place], ...] = ()  # A city's name, and what that edition has in its place.
