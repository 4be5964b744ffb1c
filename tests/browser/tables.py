"""Crowded moments of the bigger games, for tests of their looks and for the pictures in the docs."""

from pandemic import Game
from tests.engine.boxes import BOXES, rolling, table
from tests.scenarios import position

CUBES = {
    "blue": "Paris 3, Milan 2, Essen 1, Chicago 2",
    "yellow": "Sao Paulo 2, Khartoum 1, Lima 1",
    "black": "Istanbul 2, Cairo 3, Karachi 2",
    "red": "Hong Kong 2, Taipei 1, Osaka 3",
}
STATIONS = ["Atlanta", "Istanbul", "Hong Kong"]
SIX = [
    "Dispatcher in Paris: Milan, Essen, Airlift, Sao Paulo, Tokyo",
    "Medic in Cairo: Delhi, Mumbai, Tehran, Baghdad, Lagos, St. Petersburg, Madrid",
    "Scientist in Hong Kong: Beijing, Seoul, Ho Chi Minh City, Forecast",
    "Quarantine Specialist in Atlanta: Lima, Resilient Population, Johannesburg",
    "Operations Expert in Atlanta: San Francisco, Buenos Aires, Karachi, Osaka, Miami, London",
    "Researcher in Lima: Chennai, Washington, Los Angeles, Manila, Bogota",
]


def superbug():
    return table(
        "superbug",
        "Superbug Medic in Lima: Lima, Tokyo, Blue Isolated Disease Sample",
        "Colonel in Cairo: Delhi, Mumbai, Local Initiative, Red Regional Response Team",
        "Pharmacist in Paris: Milan, Essen, London",
        cubes=CUBES | {"purple": "Lima 2, Cairo 1, Tokyo 2, Madrid 1"},
        stations=STATIONS,
        deck="Lagos, Osaka, Epidemic, Moscow, Seoul, Miami, Bogota, Epidemic, Algiers, Manila, Sydney",
        cured=["purple"],
        factories={"Lima": 3, "Chennai": 1},
        doses=[2, 0, 1],
        quarantines={"Cairo": 2, "Paris": 1, "Osaka": 2},
    )


def emergencies():
    return table(
        "emergency-events hinterlands quarantines",
        "Veterinarian in Blue Hinterlands: Lima, Tokyo, Madrid",
        "First Responder in Karachi: Delhi, Mumbai",
        cubes=CUBES | {"blue": "Paris 3, Blue Hinterlands 2", "red": "Red Hinterlands 1, Osaka 3"},
        stations=STATIONS,
        quarantines={"Cairo": 2, "Paris": 1},
        face_up="Widespread Panic",
        draw="Patient Zero, Essen, Epidemic, Epidemic",
        infect="Paris, Lagos",
        bottom="Santiago",
        seed=rolling("red"),
    )


def wide_world():
    rules = {"board": "wide-world", "expansions": BOXES}
    return Game.from_position(
        position(*SIX, cubes=CUBES, stations=STATIONS, rules=rules, cured=["red"], draw="Epidemic, Epidemic")
    )


def own_board(names, diseases=2):
    """A ring of cities, as a file's text."""
    shapes = ["circle", "triangle", "square", "diamond", "hexagon", "star", "cross", "pentagon"]
    colours = ["#3d8bfd", "#ef4b4b", "#f2c230", "#3fbf6f", "#ff8f3f", "#e86fc4", "#35c9d6", "#a0aab8"]
    lines = ['name = "<b>東</b>"', f'start = "{names[0]}"', "cards_to_cure = 3", "setup_infections = [3, 2, 1]"]
    lines.append(f"links = {[[name, names[index - 1]] for index, name in enumerate(names)]}")
    for index in range(diseases):
        lines += ["[[diseases]]", f'name = "病{index}"', f'colour = "{colours[index]}"', f'shape = "{shapes[index]}"']
    for index, name in enumerate(names):
        half = (len(names) + 1) // 2
        row, column = (0, index) if index < half else (1, len(names) - 1 - index)
        where = [45 - 20 * row + 4 * (column % 2), 20 + 120 * column / half]
        lines += ["[[cities]]", f'name = "{name}"', f'disease = "病{index * diseases // len(names)}"']
        lines.append(f"position = {where}")
    return "\n".join(lines)
