"""The draw step (D) and epidemics (EP)."""

import pytest

from tests.scenarios import after_turn, cubes, end_turn, hand, happenings, moves, play, reloaded, scenario

WAITING = ("Scientist in Atlanta: Airlift", "Researcher in Atlanta")  # An event makes the game stop in every window.


def after_draw(*players, **facts):
    return play(scenario(*players or WAITING, **facts), "pass; until infect")


def test_d1_d3_both_cards_are_drawn_before_either_takes_effect():
    game = play(scenario(draw="Epidemic, Resilient Population"), "pass; continue")
    assert (game.phase, hand(game, "Scientist")) == ("intensify", {"Resilient Population"})


def test_d4_ep6_an_epidemic_is_not_replaced_and_leaves_the_game():
    position = after_turn(deck="Epidemic, Lima, Paris").position()
    assert position["players"][0]["hand"] == ["Lima"]
    assert (position["player_deck"], position["player_discard"]) == (["Paris"], [])


def test_ep1_ep10_the_third_epidemic_raises_this_turns_rate():
    position = after_turn(epidemics_drawn=2, draw="Epidemic", bottom="Milan", infect="Osaka, Cairo, Lagos").position()
    assert (position["epidemics_drawn"], position["infection_discard"]) == (3, ["Milan", "Osaka", "Cairo"])


@pytest.mark.parametrize("before", ["", "Osaka 1", "Osaka 2", "Osaka 3"])
def test_ep2_ob_x4_q4_the_bottom_city_is_filled_with_one_outbreak_at_most(before):
    game = after_draw(cubes={"red": before}, draw="Epidemic", bottom="Lima, Osaka")
    expected = {"Osaka": 3, "Tokyo": 1, "Taipei": 1} if before else {"Osaka": 3}
    assert (cubes(game, "red"), game.position()["outbreaks"]) == (expected, int(bool(before)))
    assert game.summary().supply["red"] == 24 - sum(expected.values())


@pytest.mark.parametrize(
    ("players", "facts"),
    [
        (WAITING, {"cured": ["red"], "eradicated": ["red"]}),
        (("Quarantine Specialist in Tokyo: Airlift", "Medic in Lima"), {"cubes": {"red": "Osaka 2"}}),
        (("Medic in Osaka: Airlift", "Scientist in Lima"), {"cured": ["red"], "cubes": {"red": "Seoul 1"}}),
    ],
)
def test_ep2_ep7_a_spared_city_still_brings_increase_and_intensify(players, facts):
    after = after_draw(*players, draw="Epidemic", bottom="Osaka", **facts).position()
    assert after["cubes"] == scenario(*players, **facts).position()["cubes"]
    assert (after["outbreaks"], after["epidemics_drawn"], after["infection_deck"][0]) == (0, 1, "Osaka")


def test_ep3_other_colours_play_no_part():
    position = after_draw(cubes={"blue": "Osaka 3"}, draw="Epidemic", bottom="Osaka").position()
    assert (position["cubes"], position["outbreaks"]) == ({"Osaka": {"blue": 3, "red": 3}}, 0)


def test_ep4_tw4_tw5_q9_only_resilient_population_fits_inside_an_epidemic():
    players = ("Scientist in Atlanta: Airlift, One Quiet Night", "Medic in Atlanta: Resilient Population")
    game = play(scenario(*players, draw="Forecast, Epidemic", bottom="Karachi"), "pass; continue")
    assert (game.phase, cubes(game, "black")) == ("intensify", {"Karachi": 3})
    assert moves(game) == ["continue", "resilient-population Karachi"]


def test_ep5_only_the_discard_pile_is_shuffled_and_it_goes_on_top():
    orders = set()
    for seed in range(30):
        facts = {"draw": "Epidemic", "bottom": "Osaka", "infection_discard": ["Lima", "Paris"], "seed": seed}
        position = after_draw(**facts).position()
        assert position["infection_deck"][3:] == scenario(**facts).position()["infection_deck"][:-1]
        assert position["infection_discard"] == []
        orders.add(tuple(position["infection_deck"][:3]))
    assert len(orders) == 6
    assert {frozenset(order) for order in orders} == {frozenset(["Lima", "Paris", "Osaka"])}


def test_ep8_ep9_two_epidemics_are_resolved_one_after_the_other():
    game = after_turn(draw="Epidemic, Epidemic", bottom="Santiago, Lagos")
    assert [happening.place for happening in happenings(game, "epidemic")] == ["Lagos", "Santiago"]
    assert [happening.place for happening in happenings(game, "outbreak")] == ["Santiago", "Lagos"]
    assert cubes(game, "yellow") == {"Santiago": 3, "Lima": 1, "Lagos": 3, "Sao Paulo": 1, "Kinshasa": 1, "Khartoum": 1}
    assert (game.position()["epidemics_drawn"], hand(game, "Scientist")) == (2, set())


def test_ep8_tw6_any_event_fits_between_two_epidemics():
    players = ("Scientist in Atlanta", "Quarantine Specialist in Atlanta: Airlift")
    game = reloaded(play(scenario(*players, draw="Epidemic, Epidemic", bottom="Santiago, Osaka"), "pass; continue"))
    assert (game.phase, game.position()["infection_deck"][0]) == ("epidemic", "Osaka")
    game.play("airlift Lima, Quarantine Specialist")
    assert (game.turn, cubes(game, "yellow"), game.position()["infection_discard"]) == (1, {}, ["Santiago", "Osaka"])


def test_a_loss_in_the_first_of_two_epidemics_ends_the_game_there():
    game = scenario(outbreaks=7, cubes={"red": "Osaka 1"}, draw="Epidemic, Epidemic", bottom="Lima, Osaka")
    end_turn(game)
    assert (game.result, game.position()["epidemics_drawn"], cubes(game, "yellow")) == ("outbreaks", 1, {})
    assert reloaded(game).position() == game.position()
