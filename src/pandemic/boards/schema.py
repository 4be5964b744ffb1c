"""The keys of a board file, read with every check and written back."""

import re
import unicodedata
from typing import Any

from pandemic.board import MAX_DISEASES, MAX_PLACES, Board, Disease, Hinterland, Place
from pandemic.fields import Field, fold, quote

SHAPES = ("circle", "triangle", "square", "diamond", "hexagon", "star", "cross", "pentagon")
MAX_NAME = 40
MAX_LINKS = 1000
KEYS = ("cities", *(key for key in Board._fields if key != "places"))


def read_board(data: Field) -> Board:
    data.allow_keys(KEYS)
    usual = Board._field_defaults
    diseases = tuple(_read_disease(field) for field in data["diseases"].items(MAX_DISEASES, 2))
    _refuse_repeats(data["diseases"], [disease.name for disease in diseases])
    colours = {disease.name: disease.name for disease in diseases}
    cities = tuple(_read_city(field, colours, data["cities"].path) for field in data["cities"].items(MAX_PLACES, 2))
    _refuse_repeats(data["cities"], [city.name for city in cities])
    names = {city.name: city.name for city in cities}
    infections = data.get("setup_infections", usual["setup_infections"])
    if (count := len(infections.items(40))) >= len(cities):
        infections.fail(f"{count} infections need at least {count + 1} cities, and there are {len(cities)}")
    board = Board(
        name=_read_name(data["name"]),
        diseases=diseases,
        places=cities,
        links=_read_links(data["links"], names),
        start=data["start"].choice(names, "city"),
        stations=data.get("stations", usual["stations"]).integer(2, 20),
        outbreak_limit=data.get("outbreak_limit", usual["outbreak_limit"]).integer(1, 30),
        rates=tuple(rate.integer(1, 10) for rate in data.get("rates", usual["rates"]).items(20, 1)),
        cards_to_cure=data.get("cards_to_cure", usual["cards_to_cure"]).integer(2, 7),
        setup_infections=tuple(cubes.integer(1, 3) for cubes in infections.items()),
        hinterlands=read_hinterlands(data.get("hinterlands", []), diseases, cities),
        first_edition=tuple(_read_replacement(field, cities) for field in data.get("first_edition", []).items(20)),
    )
    others = [space.place.name for space in board.hinterlands] + [city.name for _, city in board.first_edition]
    _refuse_repeats(data.get("first_edition", []), [*names, *others])
    _check_reachable(data["links"], board)
    _check_diseases(data["diseases"], board)
    return board


def read_hinterlands(data: Field, diseases: tuple[Disease, ...], cities: tuple[Place, ...]) -> tuple[Hinterland, ...]:
    colours = {disease.name: disease.name for disease in diseases}
    names = {city.name: city.name for city in cities}
    spaces = []
    for field in data.items(len(diseases)):
        field.allow_keys(("name", "disease", "position", "links"))
        disease = field["disease"].choice(colours, "disease")
        place = Place(_read_name(field["name"]), disease, *_read_position(field), is_city=False)
        links = tuple(link.choice(names, "city") for link in field["links"].items(20, 1))
        _refuse_repeats(field["links"], list(links))
        spaces.append(Hinterland(place, links))
    _refuse_repeats(data, [space.place.disease for space in spaces])
    _refuse_repeats(data, [*names, *(space.place.name for space in spaces)])
    if len(cities) + len(spaces) > MAX_PLACES:
        data.fail(f"with the cities these are more than {MAX_PLACES} places")
    return tuple(spaces)


def write_board(board: Board) -> dict[str, Any]:
    """The content of the board's file, which `read_board` takes back."""
    return {
        "name": board.name,
        "start": board.start,
        "diseases": [disease._asdict() for disease in board.diseases],
        "cities": [_write_place(city) | {"population": city.population} for city in board.places],
        "links": [list(link) for link in board.links],
        "stations": board.stations,
        "outbreak_limit": board.outbreak_limit,
        "rates": list(board.rates),
        "cards_to_cure": board.cards_to_cure,
        "setup_infections": list(board.setup_infections),
        "hinterlands": write_hinterlands(board),
        "first_edition": [
            {"replaces": old, "name": city.name, "position": [city.latitude, city.longitude]}
            for old, city in board.first_edition
        ],
    }


def write_hinterlands(board: Board) -> list[dict[str, Any]]:
    return [_write_place(space.place) | {"links": list(space.links)} for space in board.hinterlands]


def _write_place(place: Place) -> dict[str, Any]:
    return {"name": place.name, "disease": place.disease, "position": [place.latitude, place.longitude]}


def _read_name(field: Field) -> str:
    name = " ".join(unicodedata.normalize("NFC", field.text()).split())
    if not fold(name) or len(name) > MAX_NAME:
        field.expected(f"a name of 1 to {MAX_NAME} characters")
    if "," in name or "#" in name:
        field.fail(f"{quote(name)} has a comma or a #, which would break the notation of moves")
    # Persian and the Indic scripts need the two joiners.
    if not name.replace("\u200c", "").replace("\u200d", "").isprintable():
        field.fail(f"{quote(name)} has a control character")
    return name


def _read_position(field: Field) -> tuple[float, float]:
    latitude, longitude = field["position"].items(2, 2)
    return latitude.number(-90, 90), longitude.number(-180, 180)


def _read_disease(field: Field) -> Disease:
    field.allow_keys(Disease._fields)
    colour = field["colour"].text().strip().lower()
    if not re.fullmatch("#[0-9a-f]{6}", colour):
        field["colour"].expected('a colour such as "#3d8bfd"')
    shape = field["shape"].choice({shape: shape for shape in SHAPES}, "shape")
    return Disease(_read_name(field["name"]), colour, shape, field.get("cubes", 24).integer(3, 200))


def _read_city(field: Field, colours: dict[str, str], path: str) -> Place:
    name = _read_name(field["name"])
    field = Field(field.value, f"{path}[{quote(name)}]")  # In a long list a name is easier to find than a number.
    field.allow_keys(("name", "disease", "position", "population"))
    disease = field["disease"].choice(colours, "disease")
    population = field.get("population", 0).integer(0, 10**10)
    return Place(name, disease, *_read_position(field), population)


def _read_replacement(field: Field, cities: tuple[Place, ...]) -> tuple[str, Place]:
    field.allow_keys(("replaces", "name", "position"))
    old = field["replaces"].choice({city.name: city for city in cities}, "city")
    return old.name, Place(_read_name(field["name"]), old.disease, *_read_position(field))


def _read_links(data: Field, names: dict[str, str]) -> tuple[tuple[str, str], ...]:
    links: dict[frozenset[str], tuple[str, str]] = {}
    for field in data.items(MAX_LINKS, 1):
        one, other = (end.choice(names, "city") for end in field.items(2, 2))
        if one == other:
            field.fail(f"{one} is linked to itself")
        links.setdefault(frozenset((one, other)), (one, other))  # A link may be listed from both of its ends.
    return tuple(links.values())


def _refuse_repeats(field: Field, names: list[str]) -> None:
    seen: dict[str, str] = {}
    for index, name in enumerate(names):
        if (earlier := seen.get(fold(name))) is not None:
            entry = field.items()[index] if len(field.items()) == len(names) else field
            entry.fail(f"{name} is there twice" if earlier == name else f"{earlier} and {name} would be typed alike")
        seen[fold(name)] = name


def _check_reachable(field: Field, board: Board) -> None:
    reached = {board.start}
    while frontier := {end for link in board.links if not reached.isdisjoint(link) for end in link} - reached:
        reached |= frontier
    for city in board.places:
        if city.name not in reached:
            field.fail(f"{city.name} cannot be reached from {board.start}")


def _check_diseases(data: Field, board: Board) -> None:
    for field, disease in zip(data.items(), board.diseases, strict=True):
        cities = sum(city.disease == disease.name for city in board.places)
        if cities < board.cards_to_cure:
            field.fail(f"{disease.name} has {cities} cities, but a cure takes {board.cards_to_cure} cards")
        worst = sum(sorted(board.setup_infections)[-cities:]) + bool(board.hinterlands)
        if disease.cubes < worst:
            field.fail(f"{disease.name} has {disease.cubes} cubes, but the set-up may need {worst}")
