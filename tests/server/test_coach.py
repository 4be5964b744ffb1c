from datetime import UTC, datetime, timedelta

from pandemic import Game
from pandemic.coach import daily
from pandemic.server.guard import COOKIE
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import HOST
from pandemic.server.visitors import Visitor
from tests.coach.positions import one_cure_from_winning, thrown_away
from tests.scenarios import scenario


def test_a_hint_marks_the_game_and_changes_nothing(server, http):
    game_id = server.add(one_cure_from_winning())
    before = server.store.load(game_id)
    assert server.store.marks(game_id) == {}
    best = http.post(f"/api/games/{game_id}/hint").json()["hint"]["plans"][0]
    assert (best["chance"], best["moves"][0]) == (1, "drive Atlanta")
    assert (server.store.load(game_id), server.store.marks(game_id)) == (before, {"hints": ""})


def test_nobody_is_advised_on_a_hand_that_is_not_theirs(gather, person):
    players = ("Medic in Lima: Lagos", "Scientist in Lima: Airlift, Tokyo")
    ann, bob = gather(scenario(*players, rules={"hands": "closed"}))
    hint = f"/api/games/{ann.id}/hint"
    assert ann.http.post(hint, params={"seat": 1}).status_code == 403
    assert person().open(ann.token("spectators")).http.post(hint).status_code == 403
    assert person().http.post(hint).status_code == 404
    advice = ann.http.post(hint)
    assert advice.json()["hint"]["plans"]
    assert "Airlift" not in advice.text
    assert "waits for the Medic" in bob.http.post(hint).text


def test_only_a_finished_game_is_reviewed_and_played_on(server, http):
    going, over = (f"/api/games/{server.add(game)}" for game in (one_cure_from_winning(), thrown_away()))
    assert [http.get(f"{going}/review").status_code, http.post(f"{going}/play-on/0").status_code] == [409, 409]
    assert [http.post(f"{over}/hint").status_code, http.post(f"{over}/play-on/99").status_code] == [400, 404]
    while not (reply := http.get(f"{over}/review").json())["found"]:
        assert reply["done"] <= reply["turns"]
    assert (reply["done"], reply["turns"], reply["found"]["costliest"]) == (2, 2, [1])

    again = http.post(f"{over}/play-on/1").json()["id"]
    assert server.store.load(again).record == thrown_away().after(1).record()
    assert "practice" in server.store.marks(again)


def test_each_visitor_has_one_game_of_the_same_daily_deal(shared_server, person):
    today = datetime.now(UTC).date()
    ann, bob = person().http, person().http
    first, again, bobs = (http.post(f"/api/daily/{today}").json()["id"] for http in (ann, ann, bob))
    assert first == again != bobs
    assert {Game.from_record(shared_server.store.load(each).record).seed for each in (first, bobs)} == {
        daily.deal(today).seed
    }
    assert [day["game"] for day in ann.get(f"/api/daily/{today}").json()] == [first, *[None] * 6]
    record = scenario().record()
    hers = Visitor(ann.cookies[COOKIE], "", is_owner=False)
    with shared_server.store.transaction():
        for _ in range(200):
            Ledger(shared_server.store, shared_server.store.create(record).id).admit(hers, HOST)
    assert ann.post(f"/api/daily/{today}").json()["id"] == first
    for closed in (today + timedelta(3), today - timedelta(30), "0001-01-01"):
        assert ann.post(f"/api/daily/{closed}").status_code == ann.get(f"/api/daily/{closed}").status_code == 404
