import pytest

from pandemic import Game

PILES = ("player_discard", "face_up", "removed", "infection_discard", "infection_layers", "infection_removed", "cured")


def sketch(**changes):
    players = [{"role": role, "city": "Atlanta", "hand": [], "stored": []} for role in ("Researcher", "Scientist")]
    counts = {"turn": 0, "actions": 4, "outbreaks": 0, "epidemics_drawn": 0, "deck_size": None}
    empty = {"options": {}, "cubes": {}, "extras": {}} | {pile: [] for pile in PILES}
    return {"players": players, "stations": ["Atlanta"]} | counts | empty | changes


def test_what_options_add_reaches_the_view(http):
    options = {"challenges": ["superbug", "emergency-events", "virulent-strain"], "house_rules": ["station-upgrades"]}
    extras = {
        "quarantines": {"Lima": 2},
        "factories": {"Paris": 0},
        "doses": {"1": 3},
        "patient_zero": {"": "Cairo"},
        "virulent_strain": {"": "red"},
        "clinic": {"": "Atlanta"},
        "rate_steps": {"": 2},
    }
    assert set(extras) < {e["key"] for e in http.post("/api/editor/kit", json={"options": options}).json()["extras"]}
    asked = sketch(options=options, extras=extras, epidemics_drawn=1, face_up=["Patient Zero", "Rate Effect"])
    asked |= {"cured": ["purple"], "cubes": {"Lima": {"purple": 1}}, "deck_size": 40}
    reading = http.post("/api/editor/reading", json=asked).json()
    view = reading["view"]
    assert (view["quarantines"], view["factories"], view["doses"]) == ({"Lima": 2}, {"Paris": 0}, [0, 3])
    assert (view["virulent_strain"], view["clinic"], view["infection_removed"]) == ("red", "Atlanta", ["Cairo"])
    assert (reading["scene"]["rate"], reading["misfit"]) == (3, None)
    assert Game.from_view(view, 1).view() == view


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"options": {"challenges": ["superbug", "mutation"]}}, "cannot be combined"),
        ({"options": {"board": "mine.toml"}}, "not one of the choices"),
        ({"stations": ["Atlantis"]}, "Atlantis"),
        ({"stations": ["Atlanta", "Lima", "Paris", "Essen", "Cairo", "Delhi", "Tokyo"]}, "Stations: expected 0 to 6"),
        ({"cured": ["blue", "yellow", "black", "red"]}, "With these cures the game is won."),
        ({"actions": 9}, "Actions"),
    ],
)
def test_an_impossible_sketch_is_refused_with_the_reason(http, changes, reason):
    reply = http.post("/api/editor/games", json=sketch(**changes))
    assert reply.status_code == 400 and reason in reply.json()["detail"]


def test_a_new_table_replaces_one_that_was_only_asked_but_not_one_played_on(server, http, sit):
    def start():
        return http.post("/api/editor/games", json=sketch()).json()["id"]

    played = start()
    sit(played).play("pass", "continue")
    asked, latest = start(), start()
    kept = {saved.id for saved in server.store.recent()}
    assert {played, latest} <= kept and asked not in kept
