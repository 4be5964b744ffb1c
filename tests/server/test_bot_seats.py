import pytest

from pandemic import Game
from tests.scenarios import scenario


def with_bot(gather, game, seat, *, consent=False):
    (ann,) = gather(game, people=1)
    ann.send("arrange", consent=consent, pace="instant")
    if seat == 0:
        ann.send("hand", seat=1, to=0)
    return ann.send("hand", seat=seat, to="quick")


def test_bots_play_a_whole_game_while_the_host_watches(person, shared_server):
    ann = person()
    wish = {"options": {"epidemics": 6, "seed": "3"}, "seats": ["random", "random"]}
    ann.sit(ann.http.post("/api/games", json=wish).json()["id"]).send("arrange", consent=False, pace="instant")
    result = ann.until(lambda state: state["scene"]["result"])["scene"]["result"]
    assert Game.from_record(shared_server.store.load(ann.id).record).result == result


@pytest.mark.parametrize(("seats", "reason"), [(["me"], "2 seats"), (["me", "oracle"], "no such bot")])
def test_wrong_seats_are_refused(person, seats, reason):
    assert reason in person().http.post("/api/games", json={"options": None, "seats": seats}).json()["detail"]


def test_a_bot_takes_its_turn_says_its_aim_and_leaves_the_person_theirs(gather):
    ann = with_bot(gather, scenario("Medic in Lima", "Scientist in Paris", cubes={"yellow": "Lima 3"}), 0)
    assert "Lima" in ann.until(lambda state: state["company"]["aim"])["company"]["aim"]
    assert not ann.state["can_undo"]
    state = ann.until(lambda state: state["scene"]["turn"] == 1)
    assert (state["scene"]["actions"], state["company"]["aim"]) == (4, "")


def test_hold_keeps_a_bot_waiting(gather):
    (ann,) = gather(scenario(), people=1)
    ann.send("arrange", consent=False, pace="instant").send("hold", on=True).send("hand", seat=1, to=0)
    ann.until(lambda _: ann.holders == [0, 0])
    ann.play("pass", "continue").at(1)
    ann.send("hand", seat=1, to="quick").until(lambda _: ann.holders == [0, "quick"])
    assert ann.awaits("Ann")["revision"] == 1
    assert ann.send("hold", on=False).at(2)


def test_a_bot_gets_its_chance_to_play_an_event_before_the_game_goes_on(gather):
    players = ("Medic in Lima", "Scientist in Lima: One Quiet Night")
    game = scenario(*players, cubes={"red": "Tokyo 3"}, infection_deck=["Tokyo", "Osaka"], outbreaks=7)
    ann = with_bot(gather, game, 1)
    ann.until(lambda _: ann.holders == [0, "quick"])
    state = ann.play("pass", "continue").until(lambda state: not state["scene"]["players"][1]["hand"])
    assert state["scene"]["result"] is None


def test_a_bot_asks_for_consent_and_does_something_else_when_refused(gather):
    game = scenario("Scientist in Atlanta: Paris, Milan, Essen", "Medic in Atlanta: Atlanta")
    ann = with_bot(gather, game, 0, consent=True)
    assert "Take Atlanta from the Medic" in ann.question()
    while ann.until(lambda state: state["company"]["question"] or state["scene"]["turn"])["company"]["question"]:
        ann.answer(False)
    assert ann.state["scene"]["players"][1]["hand"] == ["Atlanta"]
