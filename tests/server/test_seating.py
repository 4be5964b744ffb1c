import pytest

from pandemic.server import limits
from pandemic.server.tables import seating
from tests.scenarios import scenario

TRIO = ("Medic in Lima", "Scientist in Lima", "Researcher in Lima")


def test_inviting_opens_the_other_seats_and_one_person_may_take_several(gather):
    ann, bob = gather(scenario(*TRIO), people=2)
    assert ann.holders == [0, 1, None]
    bob.send("hand", seat=2, to=1).until(lambda _: bob.holders == [0, 1, 1])
    assert bob.chat == ["Bob joined as the Scientist.", "Bob took the Researcher."]


@pytest.mark.parametrize(
    ("name", "seat", "reason"),
    [(" bOB\n", 2, "already"), ("\u202e \0", 2, "1 to 24"), ("x" * 25, 2, "1 to 24"), ("Cy", 1, "taken")],
)
def test_a_refused_joining_leaves_no_trace(person, gather, name, seat, reason):
    ann, _ = gather(scenario(*TRIO), people=2)
    cy = person()
    reply = cy.http.post("/api/join", json={"token": ann.token("players"), "name": name, "seat": seat})
    assert reason in reply.json()["detail"]
    assert cy.sit(ann.id).first["type"] == "gone"
    assert len(ann.sit(ann.id).state["company"]["members"]) == 2


def test_the_host_hands_an_absent_players_seat_on_and_nobody_else_can(gather):
    ann, bob, cy = gather(scenario(*TRIO, turn=1))
    bob.socket.close()
    ann.until(lambda state: not state["company"]["members"][1]["present"])
    assert "Only the host" in cy.send("hand", seat=1, to=2).refusal()
    ann.send("hand", seat=1, to=2)
    cy.awaits("Cy")
    cy.play("drive Bogota").at(1)
    assert "not your seat" in bob.sit(ann.id).play("drive Miami").refusal()


def test_an_absent_host_stalls_nobody_for_long(gather, monkeypatch):
    ann, bob = gather(scenario())
    ann.socket.close()
    bob.until(lambda state: state["company"]["seats"][0]["may_relieve"])
    assert "5 minutes" in bob.send("hand", seat=0, to="random").refusal()
    monkeypatch.setattr(seating, "STALLED_SECONDS", 0)
    assert "Only the host" in bob.send("hand", seat=0, to=1).refusal()
    assert bob.send("hand", seat=0, to="random").at(1)


def test_a_host_who_is_connected_but_idle_stalls_nobody_for_long(gather, monkeypatch):
    ann, bob, _ = gather(scenario(*TRIO))
    ann.send("hold", on=True).until(lambda state: state["hold"])
    assert "Only the host" in bob.send("hand", seat=0, to="random").refusal()
    monkeypatch.setattr(seating, "STALLED_SECONDS", 0)
    seats = bob.send("ping").receive()["company"]["seats"]
    assert [seat["may_relieve"] for seat in seats] == [True, False, False]
    assert bob.send("hand", seat=0, to="random").at(1)
    assert "no seat" in ann.send("hold", on=True).refusal()


def test_chat_and_pointing_reach_everyone_as_text_and_the_last_lines_are_kept(gather, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_LINES_KEPT", 2)
    ann, bob = gather(scenario())
    assert "not on this map" in bob.send("say", text="", places=["Atlantis"]).refusal()
    assert "1 to 500" in bob.send("say", text="x" * 501, places=[]).refusal()
    bob.send("say", text=" <b>'; DROP TABLE chat;\n東京 ", places=[]).send("say", text="", places=["Lima", "Paris"])
    ann.until(lambda _: len(ann.chat) == 3)
    lines = [(line["name"], line["text"], line["places"]) for line in ann.sit(ann.id).state["chat"]]
    assert lines == [("Bob", "<b>'; DROP TABLE chat; 東京", []), ("Bob", "", ["Lima", "Paris"])]
