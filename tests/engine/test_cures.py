"""Treating, curing and eradicating."""

from tests.scenarios import after_turn, cubes, hand, moves, play, refusal, scenario

FIVE_RED = "Tokyo, Osaka, Seoul, Manila, Taipei"


def test_a6_treating_removes_one_cube_or_all_of_a_cured_colour():
    game = scenario(cubes={"blue": "Atlanta 3", "red": "Atlanta 3, Tokyo 1"}, cured=["red"])
    play(game, "treat blue; treat red")
    assert (cubes(game, "blue"), cubes(game, "red"), game.position()["actions"]) == ({"Atlanta": 2}, {"Tokyo": 1}, 2)
    assert game.summary().supply == {"blue": 22, "yellow": 24, "black": 24, "red": 23}
    assert refusal(game, "treat red") == "Atlanta has no red cubes"


def test_a12_one_action_treats_one_colour_even_of_several_cured_ones():
    game = scenario(cubes={"black": "Atlanta 2", "red": "Atlanta 2"}, cured=["black", "red"])
    assert moves(game, "treat") == ["treat black", "treat red"]
    game.play("treat black")
    assert game.position()["cubes"] == {"Atlanta": {"red": 2}}


def test_a8_a14_five_cards_cure_at_a_station_of_any_colour():
    game = scenario(f"Dispatcher in Miami: {FIVE_RED}", "Medic in Lima", cubes={"red": "Tokyo 1"})
    assert refusal(game, "cure red") == "Miami has no research station"
    play(game, "drive Atlanta; cure red")
    position = game.position()
    assert (position["cured"], position["eradicated"], position["actions"]) == (["red"], [], 2)
    assert sorted(position["player_discard"]) == sorted(FIVE_RED.split(", "))


def test_a8_a14_q13_other_colours_events_and_other_hands_do_not_count():
    game = scenario("Medic in Atlanta: Tokyo, Osaka, Seoul, Manila, Paris, Airlift", "Researcher in Atlanta: Taipei")
    assert moves(game, "cure") == []
    for last in ("", ", Paris", ", Airlift", ", Taipei"):
        reason = refusal(game, f"cure red, Tokyo, Osaka, Seoul, Manila{last}")
        assert reason == "This cure takes 5 red City cards, and the Medic has 4"


def test_a14_the_player_chooses_exactly_five_cards():
    game = scenario(f"Medic in Atlanta: {FIVE_RED}, Sydney, Paris", "Researcher in Atlanta")
    assert len(moves(game, "cure")) == 6
    for cards in (f"{FIVE_RED}, Sydney", "Tokyo, Osaka, Seoul, Manila", "Tokyo, Osaka, Seoul, Manila, Paris"):
        assert refusal(game, f"cure red, {cards}") == "This cure takes exactly 5 red City cards"
    game.play("cure red, Sydney, Osaka, Seoul, Manila, Taipei")
    assert hand(game, "Medic") == {"Tokyo", "Paris"}


def test_a15_c14_a_cured_or_eradicated_disease_cannot_be_cured_again():
    for red in ("Tokyo 1", ""):
        game = scenario(f"Medic in Atlanta: {FIVE_RED}", "Scientist in Lima", cured=["red"], cubes={"red": red})
        assert refusal(game, "cure red") == "The red disease is already cured"


def test_a16_the_win_comes_before_the_medic_clears():
    players = (f"Dispatcher in Atlanta: {FIVE_RED}", "Medic in Tokyo")
    game = play(scenario(*players, cured=["blue", "yellow", "black"], cubes={"red": "Tokyo 2"}), "cure red")
    assert (game.result, cubes(game, "red")) == ("won", {"Tokyo": 2})


def test_a16_q8_the_medic_clears_before_eradication_is_checked():
    game = play(scenario(f"Dispatcher in Atlanta: {FIVE_RED}", "Medic in Tokyo", cubes={"red": "Tokyo 2"}), "cure red")
    assert (cubes(game, "red"), game.position()["eradicated"]) == ({}, ["red"])


def test_er1_q14_a_cure_with_no_cubes_eradicates():
    position = play(scenario(f"Dispatcher in Atlanta: {FIVE_RED}", "Medic in Lima"), "cure red").position()
    assert (position["cured"], position["eradicated"]) == (["red"], ["red"])


def test_er1_treating_the_last_cube_of_a_cured_disease_eradicates():
    assert play(scenario(cured=["red"], cubes={"red": "Atlanta 2"}), "treat red").position()["eradicated"] == ["red"]


def test_er2_an_uncured_disease_comes_back():
    game = play(scenario(cubes={"red": "Atlanta 1"}, infect="Tokyo"), "treat red; pass; until actions")
    assert (game.position()["eradicated"], cubes(game, "red")) == ([], {"Tokyo": 1})


def test_er3_a_cured_disease_still_has_epidemics_and_outbreaks():
    game = after_turn(cured=["red"], cubes={"red": "Seoul 1"}, draw="Epidemic", bottom="Osaka")
    assert (game.position()["outbreaks"], cubes(game, "red")) == (1, {"Osaka": 3, "Seoul": 1, "Taipei": 1, "Tokyo": 1})


def test_er4_i3_cards_of_an_eradicated_disease_are_drawn_to_no_effect():
    position = after_turn(cured=["red"], eradicated=["red"], infect="Tokyo, Osaka").position()
    assert (position["cubes"], position["infection_discard"]) == ({}, ["Tokyo", "Osaka"])


def test_er5_cards_of_an_eradicated_colour_keep_their_other_uses():
    game = scenario("Medic in Tokyo: Tokyo, Osaka", "Scientist in Tokyo", cured=["red"], eradicated=["red"])
    assert {"direct Osaka", "charter Lima", "build", "give Tokyo, Scientist"} <= set(moves(game))
