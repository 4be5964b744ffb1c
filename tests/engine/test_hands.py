"""Share Knowledge, and the hand limit (H)."""

from tests.scenarios import cubes, hand, moves, play, refusal, reloaded, scenario

SIX = "Paris, London, Essen, Tokyo, Cairo, Delhi"
SEVEN = f"{SIX}, Osaka"


def test_a7_a13_the_current_player_pays_to_give_or_take_this_citys_card():
    game = scenario("Medic in Lima: Lima, Paris", "Scientist in Lima", "Dispatcher in Miami")
    assert (moves(game, "give"), moves(game, "take")) == (["give Lima, Scientist"], [])
    game.play("give Lima, Scientist")
    assert (hand(game, "Medic"), hand(game, "Scientist")) == ({"Paris"}, {"Lima"})
    game.play("take Lima, Scientist")
    assert (hand(game, "Medic"), game.position()["actions"]) == ({"Paris", "Lima"}, 2)


def test_a7_a13_what_cannot_be_shared():
    game = scenario("Medic in Lima: Lima, Paris, Airlift", "Scientist in Lima", "Dispatcher in Miami")
    assert refusal(game, "give Lima, Dispatcher") == "The Dispatcher is not in Lima"
    assert refusal(game, "give Paris, Scientist") == "The Paris card cannot be shared in Lima, only in Paris"
    assert refusal(game, "give Airlift, Scientist") == "Airlift cannot be shared here: it is not a City card"
    assert refusal(game, "give Lima, Medic") == "That takes two players"


def test_h1_events_count_towards_the_limit_of_seven():
    assert play(scenario(f"Medic in Lima: {SIX}", "Scientist in Lima: Lima"), "take Lima, Scientist").phase == "actions"
    game = play(scenario(f"Medic in Lima: {SIX}, Airlift", "Scientist in Lima: Lima"), "take Lima, Scientist")
    assert game.phase == "discard"


def test_h2_a13_the_receiver_discards_before_the_turn_goes_on():
    game = reloaded(play(scenario("Medic in Lima: Lima", f"Scientist in Lima: {SEVEN}"), "give Lima, Scientist"))
    assert (game.phase, game.turn, game.awaited) == ("discard", 0, [1])
    assert {move.verb for move in game.legal_moves()} == {"discard"}
    game.play("discard Lima")
    assert (game.phase, game.turn, game.position()["actions"]) == ("actions", 0, 3)


def test_h2_a_discard_after_the_last_action_comes_before_the_draw():
    game = scenario("Medic in Lima: Lima", f"Scientist in Lima: {SEVEN}", actions=1)
    game = play(reloaded(play(game, "give Lima, Scientist")), "discard Paris")
    assert (game.phase, hand(game, "Medic")) == ("draw", set())


def test_h2_d3_q10_the_epidemic_comes_before_the_hand_limit():
    game = scenario(f"Medic in Lima: {SEVEN}", "Scientist in Lima", draw="Lima, Epidemic", bottom="Karachi")
    play(game, "pass; continue")
    assert (game.phase, cubes(game, "black"), len(moves(game))) == ("discard", {"Karachi": 3}, 8)
    assert game.position()["infection_deck"][0] == "Karachi"


def test_h3_cards_are_shed_one_at_a_time_by_discarding_or_playing():
    game = play(scenario(f"Medic in Lima: {SEVEN}", "Scientist in Lima", draw="Lima, Airlift"), "pass; continue")
    assert len(moves(game, "discard")) == 9
    game.play("discard Lima")
    assert (game.phase, moves(game, "continue")) == ("discard", [])
    game.play("airlift Paris, Scientist")
    assert (game.turn, hand(game, "Medic")) == (1, set(SEVEN.split(", ")))


def test_h4_an_event_may_be_discarded_unplayed():
    game = scenario(f"Medic in Lima: {SIX}", "Scientist in Lima", draw="Lima, One Quiet Night")
    position = play(game, "pass; continue; discard One Quiet Night").position()
    assert (position["player_discard"], len(position["infection_discard"])) == (["One Quiet Night"], 2)


def test_h5_nobody_cures_before_discarding():
    game = play(scenario(f"Scientist in Atlanta: {SEVEN}", "Medic in Atlanta: Atlanta"), "take Atlanta, Medic")
    assert refusal(game, "cure blue") == "This is no time for 'cure'. Too many cards: discard one, or play an event."


def test_h6_nobody_discards_voluntarily():
    game = scenario(f"Medic in Lima: {SEVEN}", "Scientist in Lima")
    assert refusal(game, "discard Paris") == "This is no time for 'discard'. Take an action."
