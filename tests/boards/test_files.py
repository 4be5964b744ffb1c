"""Boards as files (BD1, BD2)."""

import random
import unicodedata
from collections import Counter

import pytest

from pandemic import Game, boards
from tests.random_games import moments, random_board
from tests.scenarios import moves, play, scenario

BOARD = """name = "Small"
start = "Zürich"
cards_to_cure = 2
setup_infections = [3, 1]
diseases = [
    { name = "grün", colour = "#22AA55", shape = "star" },
    { name = "красный", colour = "#ee4444", shape = "circle", cubes = 12 },
]
cities = [
    { name = "Zürich", disease = "grün", position = [47, 8], population = 400000 },
    { name = "東京", disease = "grün", position = [35, 139] },
    { name = "القاهرة", disease = "grün", position = [30, 31] },
    { name = "मुंबई", disease = "grün", position = [19, 72] },
    { name = "Москва", disease = "красный", position = [55, 37] },
    { name = "{0} [b]<i>", disease = "красный", position = [0, 0] },
    { name = ": seed: 1", disease = "красный", position = [10, 10] },
]
links = [
    ["Zürich", "東京"], ["Zürich", "القاهرة"], ["Zürich", "मुंबई"],
    ["Zürich", "Москва"], ["Zürich", "{0} [b]<i>"], ["Zürich", ": seed: 1"],
]
"""


def edited(old, new):
    assert old in BOARD
    return BOARD.replace(old, new, 1).encode()


@pytest.mark.parametrize(
    "content",
    [
        BOARD.replace("\n", "\r\n").encode("utf-8-sig"),
        unicodedata.normalize("NFD", BOARD).encode(),
        edited('start = "Zürich"', 'start = " zurich "'),
        edited('"star"', '"Star"'),
        edited('["Zürich", "東京"],', '["Zürich", "東京"], ["東京", "ZÜRICH"],'),
    ],
    ids=["windows", "decomposed", "loose-name", "capital", "both-ways"],
)
def test_a_file_may_be_saved_or_typed_in_other_ways(content):
    assert boards.parse(content) == boards.parse(BOARD.encode())


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"東京"],', '"Kyoto"],', "board.links[0][1]: unknown city 'Kyoto'"),
        ('"東京"],', '"Zürich"],', "board.links[0]: Zürich is linked to itself"),
        ('"東京"],', '"東京", "Москва"],', "board.links[0]: expected 2 entries, found 3"),
        ('["Zürich", "東京"],', "", "board.links: 東京 cannot be reached from Zürich"),
        ('"Москва", d', '"東京", d', "board.cities[4]: 東京 is there twice"),
        ('"Москва", d', '"Zurich", d', "board.cities[4]: Zürich and Zurich would be typed alike"),
        ('"Москва", d', '"Paris, Texas", d', "board.cities[4].name: 'Paris, Texas' has a comma or a #, which would"),
        ('"Москва", d', '"No #1", d', "board.cities[4].name: 'No #1' has a comma or a #"),
        ('"Москва", d', '"A\\u001b[2J", d', "board.cities[4].name: 'A\\x1b[2J' has a control character"),
        ('"Москва", d', '"A\\u202e", d', "board.cities[4].name: 'A\\u202e' has a control character"),
        ('"Москва", d', '"...", d', "board.cities[4].name: expected a name of 1 to 40 characters"),
        ('"Москва", d', f'"{"x" * 41}", d', "board.cities[4].name: expected a name of 1 to 40 characters"),
        ("[55, 37]", "[137, 55]", "board.cities['Москва'].position[0]: expected a number from -90 to 90, found 137"),
        ("[55, 37]", "[nan, 55]", "board.cities['Москва'].position[0]: expected a number from -90 to 90, found nan"),
        (", position = [55, 37]", "", "board.cities['Москва'].position: is missing"),
        ('"grün", position = [35', '"blau", position = [35', "board.cities['東京'].disease: unknown disease 'blau'"),
        ('start = "Zürich"', 'start = "Bern"', "board.start: unknown city 'Bern'"),
        ('"#22AA55"', '"url(x)"', "board.diseases[0].colour: expected a colour such as"),
        ('"star"', '"blob"', "board.diseases[0].shape: unknown shape 'blob' (choose from circle,"),
        ('colour = "#22AA55"', 'color = "#22AA55"', "board.diseases[0]: unknown key 'color' (did you mean colour?)"),
        ("cubes = 12", "cubes = 3", "board.diseases[1]: красный has 3 cubes, but the set-up may need 4"),
        ("cure = 2", "cure = 4", "board.diseases[1]: красный has 3 cities, but a cure takes 4 cards"),
        ("setup_infections = [3, 1]", "", "board.setup_infections: 9 infections need at least 10 cities"),
        ("cards_to_cure = 2", "stations = 21", "board.stations: expected a whole number from 2 to 20, found 21"),
        ("cards_to_cure = 2", "rates = []", "board.rates: expected 1 to 20 entries, found 0"),
        ("cure = 2", "cure = two", "board: not valid TOML: Invalid value (at line 3"),
        ("cure = 2", "cure = " + "[" * 5000, "board: not valid TOML"),
        ("cure = 2", "cure = 2\n#" + "x" * 200_000, "board: the file is larger than 200 kB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_is_refused_with_its_place_and_cause(old, new, error):
    with pytest.raises(ValueError) as refused:
        boards.parse(edited(old, new))
    assert str(refused.value).startswith(error)


@pytest.mark.parametrize(("key", "count", "most"), [("cities", 129, 128), ("diseases", 9, 8), ("diseases", 1, 8)])
def test_the_limits(key, count, most):
    board = random_board(random.Random(1))
    with pytest.raises(ValueError, match=f"^board.{key}: expected 2 to {most} entries, found {count}"):
        boards.load(board | {key: board[key][:1] * count})


def test_a_file_in_another_encoding_is_refused():
    with pytest.raises(ValueError, match="save it as UTF-8"):
        boards.parse(BOARD.encode("utf-16"))


@pytest.mark.parametrize(
    ("content", "chosen", "error"),
    [
        (BOARD, {"players": 5}, "board: too few cards: 5 players and 4 epidemics need 14, and this board gives 12"),
        (BOARD, {"challenges": ["hinterlands"]}, "challenges: hinterlands needs a board that gives its links"),
        (BOARD.replace("grün", "Purple"), {"challenges": ["mutation"]}, "challenges: mutation adds a purple disease"),
        (BOARD.replace("東京", "Airlift"), {}, "board: the name Airlift is taken"),
        (BOARD.replace("東京", "epidemic"), {}, "board: the name Epidemic is taken"),
    ],
    ids=range(5),
)
def test_a_board_that_does_not_fit_the_options_is_refused(content, chosen, error):
    with pytest.raises(ValueError, match=f"^{error}"):
        Game.new(board=boards.parse(content.encode()), **chosen)


def test_names_stay_text_and_the_record_needs_no_file(tmp_path):
    path = tmp_path / "small.toml"
    path.write_text(BOARD, encoding="utf-8")
    game = Game.new(board=str(path), roles=["Medic", "Scientist"], first_player=0, seed=1)
    path.unlink()
    play(game, "drive {0} [b]<i>; drive zurich; drive : seed: 1")
    assert game.history()[0].label == "Drive to {0} [b]<i>"
    assert game.log_since(1)[0].text == "The Medic drives to {0} [b]<i>."
    *_, game = moments(game, random.Random(1))
    assert "drive : seed: 1" in game.record().splitlines() and "東京" in game.record()
    assert Game.from_record(game.record()).position() == game.position()


def test_a_board_made_in_code_is_checked_like_a_file():
    assert Game.new(board=boards.load()._replace(cards_to_cure=3)).summary().cards_to_cure[0]["red"] <= 3
    with pytest.raises(ValueError, match=r"^board\.start: unknown city 'Bern'"):
        Game.new(board=boards.load()._replace(start="Bern"))


def test_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "small.toml"
    for name in ("Small", "Tiny"):
        path.write_bytes(edited("Small", name))
        assert Game.new(board=str(path)).board.name == Game.new(board=path).board.name == name


def test_bd2_curing_every_disease_of_the_board_wins():
    rules = {"board": boards.write_board(boards.parse(BOARD.encode()))}
    game = scenario("Medic in Zürich: Zürich, 東京, Москва, : seed: 1", "Researcher in 東京", rules=rules)
    assert play(game, "cure GRUN").result is None
    assert moves(game, "cure") == ["cure красный, : seed: 1, Москва"]
    assert play(game, "cure КРАСНЫЙ").result == "won"


def test_the_largest_board_plays():
    board = random_board(random.Random(1))
    names = [f"City {number}" for number in range(128)]
    board |= {
        "diseases": [board["diseases"][0] | {"name": f"germ {number}"} for number in range(8)],
        "cities": [{"name": name, "disease": f"germ {n % 8}", "position": [0, n]} for n, name in enumerate(names)],
        "links": [[name, names[n - step]] for n, name in enumerate(names) for step in (1, 9)],
        **{"start": names[-1], "hinterlands": []},
    }
    options = {"expansions": ["state-of-emergency", "on-the-brink"], "challenges": ["emergency-events"]}
    *_, game = moments(Game.new(board=board, players=6, epidemics=7, seed=1, **options), random.Random(1))
    assert Game.from_record(game.record()).position() == game.position()


@pytest.mark.parametrize(
    ("name", "cities"), [("standard", [12] * 4), ("wide-world", [12] * 5), ("quick-world", [8] * 3)]
)
def test_bd3_bd5_the_shipped_boards(name, cities):
    board = boards.load(name)
    assert list(Counter(place.disease for place in board.places).values()) == cities
    assert boards.load(boards.write_board(board)) == board
    for disease in board.diseases:
        region = {place.name for place in board.places if place.disease == disease.name}
        reached = {min(region)}
        for _ in region:
            reached |= {end for link in board.links if reached.intersection(link) for end in link} & region
        assert reached == region
