from pathlib import Path

from pandemic import Game
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import Party


def add(server, result, mark=None, **options):
    saved = server.store.create(Game.new(**{"roles": ["Medic", "Scientist"]} | options).record(), result)
    if mark:
        server.store.mark(saved.id, mark)
    return saved.id


def rows(tallies):
    return [(tally["label"], tally["results"]) for tally in tallies]


def test_finished_games_are_counted_but_no_lesson_practice_or_game_of_bots(server, http):
    add(server, "won", epidemics=6)
    add(server, "won", "hints", epidemics=6)
    add(server, "outbreaks", challenges=["superbug"], roles=["Dispatcher", "Scientist"])
    add(server, "won")
    for result, mark in ((None, None), ("won", "exercise"), ("cubes", "practice")):
        add(server, result, mark)
    server.store.create(Game.from_position(Game.new().position()).record(), "cards")
    Ledger(server.store, add(server, "cards")).save_party(Party(holders=["quick", "quick"]))

    mine = http.get("/api/my-games").json()
    career = mine["career"]
    assert (career["results"], career["streak"], career["best_streak"]) == ({"won": 3, "outbreaks": 1}, 1, 2)
    assert rows(career["by_level"]) == [("Introductory", {"won": 1, "outbreaks": 1}), ("Heroic", {"won": 2})]
    assert rows(career["by_role"])[::2] == [("Scientist", {"won": 3, "outbreaks": 1}), ("Dispatcher", {"outbreaks": 1})]
    assert [label for label, _ in rows(career["by_challenge"])] == ["No challenge", "Quarantines", "Superbug"]
    assert [game["hints"] for game in mine["latest"]] == [False, False, True, False]

    unaided = http.get("/api/my-games", params={"hints": False}).json()
    assert (unaided["career"]["results"], unaided["with_hints"]) == ({"won": 2, "outbreaks": 1}, 1)


def test_on_a_shared_server_each_browser_has_its_own_games(person):
    ann, bob = person(), person()
    ann.http.post("/api/records", content=(Path(__file__).parents[1] / "records/won.txt").read_bytes())
    assert ann.http.get("/api/my-games").json()["career"]["results"] == {"won": 1}
    assert bob.http.get("/api/my-games").json()["latest"] == []
