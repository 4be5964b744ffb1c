"""Scenarios for the expansions and house rules. Every stop in a phase of theirs is checked to survive a reload."""

from itertools import count

from pandemic import Game
from pandemic.engine import chance
from tests import scenarios
from tests.scenarios import moves, names, reloaded

BOXES = ["state-of-emergency", "on-the-brink"]
HOUSE_RULES = ["breathing-room", "exposure", "station-upgrades"]
FAR_AWAY = "Sydney, Manila, Jakarta, Seoul, Beijing, Shanghai, Bangkok, Hong Kong"
FACES = ["blue", "yellow", "black", "red", "blank", "blank"]
BLUES = "Essen, London, Madrid, Milan, Paris"
STANDARD = ["blue", "yellow", "black", "red"]


def table(options, *players, infect="", face_up="", hands="open", **facts):
    """A scenario with both boxes and these challenges and house rules. After `infect`, red cities come up."""
    rules = {
        "expansions": BOXES,
        "challenges": [name for name in options.split() if name not in HOUSE_RULES],
        "house_rules": [name for name in options.split() if name in HOUSE_RULES],
        "hands": hands,
    }
    taken = names(infect) + names(facts.get("bottom", "")) + facts.get("infection_discard", [])
    top = names(infect) + [city for city in names(FAR_AWAY) if city not in taken]
    lying = [{"card": card, "seat": 0} for card in names(face_up)]
    position = scenarios.position(*players, rules=rules, infect=", ".join(top), face_up=lying, **facts)
    if "patient_zero" in facts:
        position["infection_deck"].remove(facts["patient_zero"])
    return Game.from_position(position)


def play(game, script):
    """As `scenarios.play`. "end" gives up the actions, and continues to the next turn or to a choice that is due."""
    for line in map(str.strip, script.split(";")):
        if line == "end":
            turn = game.state.turns_played
            while game.state.turns_played == turn and (idle := moves(game, "pass") or moves(game, "continue")):
                _move(game, idle[0])
        elif line.startswith("until "):
            while game.phase != line.removeprefix("until "):
                _move(game, "pass" if game.phase == "actions" else "continue")
        else:
            _move(game, line)
    return game


def _move(game, text):
    game.play(text)
    if game.phase not in ("actions", "draw", "infect", "over"):
        twin = reloaded(game)
        assert (twin.position(), moves(twin)) == (game.position(), moves(game))


def at(game, key):
    return game.position()[key]


def held(game, place):
    return at(game, "cubes").get(place, {})


def hand(game, role):
    return scenarios.player(game, role)["hand"]


def city(game, role):
    return scenarios.player(game, role)["city"]


def face_up(game):
    return [entry["card"] for entry in at(game, "face_up")]


def told(game, kind=None):
    return [happening.text for happening in game.log if kind in (None, happening.kind)]


def turned_over(game):
    return [happening.name for happening in game.log if happening.kind == "infection-card"]


def shown(game, title):
    return [status for status in game.summary().statuses if status.title == title]


def rolling(*faces):
    """A seed with which the first turn's rolls of the Hinterlands die show these faces."""
    for seed in count():
        numbers = chance.stream(seed, 0, chance.DIE, 0)
        if all(FACES[chance.below(numbers, roll, 6)] == face for roll, face in enumerate(faces)):
            return seed
