"""Several people at one table: whose move it is, windows, consent and undo."""

import pytest

from tests.scenarios import play, scenario

TRIO = ("Medic in Lima", "Scientist in Lima: Airlift", "Researcher in Lima")


def test_only_a_seats_holder_is_offered_its_moves_and_may_make_them(gather):
    ann, bob, cy = gather(scenario(*TRIO))
    assert "drive Bogota" in ann.offers
    assert {move.split()[0] for move in bob.offers} == {"airlift"}
    assert (cy.offers, cy.state["proceed"]) == ([], None)
    for one, moves in ((bob, ["drive Bogota"]), (bob, ["PASS", "continue"]), (ann, ["airlift Paris, Medic"])):
        assert "not your seat" in one.play(*moves).refusal()
    ann.play("pass")
    bob.at(1)
    assert "waits for: Ann" in bob.play("Continue").refusal()
    assert bob.play("airlift Paris, Medic").at(2)["scene"]["players"][0]["place"] == "Paris"


def test_of_two_moves_on_one_state_one_wins_and_the_other_gets_a_reason(gather, shared_server):
    ann, bob, cy = gather(scenario(*TRIO))
    ann.play("drive Bogota")
    bob.play("airlift Paris, Medic")
    loser = bob if cy.at(1)["scene"]["players"][0]["place"] == "Bogota" else ann
    assert "another move came first" in loser.refusal()
    assert shared_server.store.load(ann.id).revision == 1


def test_a_move_resent_over_a_new_connection_is_applied_once(gather):
    ann, bob = gather(scenario(cubes={"blue": "Atlanta 3"}))
    move = {"revision": 0, "moves": ["treat blue"], "automatic": False}
    ann.send("play", **move).socket.close()
    bob.at(1)
    assert "moved on" in ann.sit(ann.id).send("play", **move).refusal()
    assert (ann.state["revision"], ann.state["scene"]["cubes"]) == (1, {"Atlanta": {"blue": 2}})


def test_a_batch_cannot_try_out_cards_that_it_has_not_seen(gather):
    ann, _ = gather(scenario("Medic in Lima: Forecast", "Scientist in Lima", infect="Paris"))
    hit, miss = (ann.play("forecast", f"next {card}").refusal() for card in ("Paris", "Tokyo"))
    assert hit == miss


def test_anothers_hold_stops_the_end_of_the_turn_until_they_go_on(gather):
    ann, bob, _ = gather(scenario(*TRIO))
    bob.send("hold", on=True).until(lambda state: state["hold"])
    state = ann.play("pass", "continue").awaits("Bob")
    assert (state["scene"]["phase"], state["proceed"]) == ("draw", None)
    bob.awaits("Bob")
    assert not bob.play("continue").at(2)["hold"]
    assert (ann.at(2)["scene"]["phase"], ann.state["driving"], bob.state["driving"]) == ("infect", True, False)


def test_a_key_moment_waits_for_the_events_holder_but_not_once_they_are_away(gather):
    ann, bob, cy = gather(scenario(*TRIO, draw="Epidemic, Paris"))
    ann.play("pass", "continue").awaits("Bob")
    assert "waits for: Bob" in ann.play("continue").refusal()
    bob.socket.close()
    ann.until(lambda state: state["driving"])
    cy.at(1)
    assert "waits for: Ann" in cy.play("continue").refusal()
    assert ann.play("continue", automatic=True).at(2)


def test_the_current_player_cannot_decline_another_seats_choice(gather):
    players = ("Scientist in Atlanta", "Medic in Lima: Emergency Conference", "Researcher in Cairo")
    game = play(scenario(*players, rules={"expansions": ["state-of-emergency"]}), "emergency-conference Scientist")
    assert game.awaited[0] != 0
    people = gather(game)
    assert "not for you to decide" in people[0].play("continue").refusal()
    assert people[game.awaited[0]].play("continue").at(1)


@pytest.mark.parametrize("move", ["drive Bogota, Medic", "take Lima, Medic", "join Paris, Medic"])
def test_with_consent_a_move_that_touches_another_seat_waits_for_its_holder(gather, move):
    ann, bob, cy = gather(scenario("Dispatcher in Lima", "Medic in Lima: Lima", "Scientist in Paris"))
    ann.send("arrange", consent=True, pace="normal").play(move).awaits("Bob")
    assert "not for you" in ann.send("answer", revision=0, text=ann.question(), agree=True).refusal()
    assert cy.awaits("Bob")["company"]["question"] is None
    assert (bob.answer(False)["revision"], bob.state["scene"]["actions"]) == (0, 4)
    ann.awaits("Ann")
    ann.play(move)
    assert bob.answer(True)["scene"]["actions"] == 3
    ann.at(1)
    assert ann.play("drive Santiago").at(2)


def test_a_question_waits_while_everyone_is_away(gather, shared_server):
    ann, bob = gather(scenario("Dispatcher in Lima", "Medic in Lima"))
    ann.send("arrange", consent=True, pace="normal").play("drive Bogota, Medic").question()
    shared_server.stop()
    shared_server.start()
    assert bob.sit(bob.id).answer(True)["scene"]["players"][1]["place"] == "Bogota"


def test_undo_takes_back_anothers_move_only_with_their_agreement(gather):
    ann, bob, _ = gather(scenario(*TRIO))
    ann.play("drive Bogota", "drive Miami").at(1)
    bob.at(1)
    bob.undo()
    assert ann.question() == "Bob asks to take back your last move."
    assert ann.answer(False)["revision"] == 1
    bob.undo()
    assert ann.answer(True)["scene"]["players"][0]["place"] == "Lima"


def test_with_closed_hands_a_card_is_offered_by_its_holder_and_cannot_be_probed_for(gather):
    ann, bob = gather(scenario("Medic in Lima", "Researcher in Lima: Paris, Essen", rules={"hands": "closed"}))
    assert not [move for move in ann.offers if move.startswith("take")]
    held, not_held = (ann.play(f"take {card}, Researcher").refusal() for card in ("Paris", "Tokyo"))
    assert held == not_held
    assert [offer["label"] for offer in bob.state["offers"]] == ["Offer Paris to the Medic", "Offer Essen to the Medic"]
    bob.play("take Paris, Researcher")
    assert ann.answer(True)["scene"]["players"][0]["hand"] == ["Paris"]
