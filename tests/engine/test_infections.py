"""The infection step (I), protection (P) and outbreaks (OB)."""

import pytest

from tests.scenarios import after_turn, cubes, happenings, names, play, reloaded, scenario

EVERY_BLUE_CUBE = "Atlanta 3, London 3, Paris 3, Essen 3, Milan 3, Madrid 3, St. Petersburg 3, Montreal 3"


def outbreaks(game):
    return [happening.place for happening in happenings(game, "outbreak")]


def test_i1_i2_cards_are_resolved_and_discarded_one_at_a_time():
    game = scenario("Medic in Lima: Airlift", "Scientist in Lima", cubes={"red": "Osaka 2"}, infect="Osaka, Cairo")
    position = play(game, "pass; until infect; continue").position()
    assert (position["cubes"], position["outbreaks"]) == ({"Osaka": {"red": 3}}, 0)
    assert (position["infection_discard"], position["infection_deck"][0]) == (["Osaka"], "Cairo")


def test_i4_the_number_of_cards_is_fixed_by_the_first():
    game = play(scenario("Medic in Lima: Airlift", "Scientist in Lima"), "pass; until infect; continue")
    game = game.from_position(game.position() | {"epidemics_drawn": 6})
    assert len(play(reloaded(game), "until actions").position()["infection_discard"]) == 2


def test_i5_an_empty_deck_is_refilled_from_the_discard_pile():
    position = after_turn(infection_deck=["Lima"], infection_discard=["Paris", "Tokyo"]).position()
    assert (len(position["infection_discard"]), len(position["infection_deck"])) == (1, 2)
    assert sum(sum(held.values()) for held in position["cubes"].values()) == 2


def test_p1_i3_q6_a_protected_city_has_no_outbreak_and_its_card_counts():
    players = ("Quarantine Specialist in Mexico City", "Researcher in Atlanta")
    game = after_turn(*players, cubes={"yellow": "Los Angeles 3"}, infect="Los Angeles, San Francisco")
    assert game.position()["cubes"] == {"Los Angeles": {"yellow": 3}, "San Francisco": {"blue": 1}}
    assert game.position()["outbreaks"] == 0


def test_p2_a_prevented_cube_is_not_needed():
    players = ("Quarantine Specialist in Chicago", "Researcher in Atlanta")
    assert after_turn(*players, cubes={"blue": EVERY_BLUE_CUBE}, infect="Chicago, San Francisco").result is None


def test_p2_fe15_a_fourth_cube_is_not_needed():
    players = ("Quarantine Specialist in Mexico City: Airlift", "Researcher in Atlanta")
    full = "Santiago 2, Lagos 3, Kinshasa 3, Khartoum 3, Johannesburg 3, Sao Paulo 3, Bogota 3, Miami 3"
    game = play(scenario(*players, cubes={"yellow": full}, draw="Epidemic", bottom="Santiago"), "pass; until infect")
    assert (game.result, outbreaks(game), game.summary().supply["yellow"]) == (None, ["Santiago"], 0)


def test_ob1_ob3_c12_q5_colours_are_counted_apart():
    game = after_turn(cubes={"black": "Algiers 3, Paris 2", "blue": "Paris 3"}, infect="Algiers, Osaka")
    assert (outbreaks(game), cubes(game, "blue")) == (["Algiers"], {"Paris": 3})
    assert cubes(game, "black") == {"Algiers": 3, "Paris": 3, "Madrid": 1, "Istanbul": 1, "Cairo": 1}


def test_ob3_q7_an_outbreak_skips_protected_neighbours():
    players = ("Quarantine Specialist in Seoul", "Researcher in Atlanta")
    game = after_turn(*players, cubes={"red": "Osaka 3, Tokyo 3"}, infect="Osaka, Lima")
    assert (outbreaks(game), cubes(game, "red")) == (["Osaka"], {"Osaka": 3, "Tokyo": 3, "Taipei": 1})


@pytest.mark.parametrize(
    ("colour", "before", "cards", "chain", "added"),
    [
        pytest.param(
            *("black", "Algiers 3, Cairo 3", "Algiers, Osaka", "Algiers, Cairo"),
            "Istanbul 2, Madrid 1, Paris 1, Baghdad 1, Riyadh 1, Khartoum 1",
            id="ob_x1",
        ),
        pytest.param(
            *("black", "Algiers 3, Cairo 3, Istanbul 2", "Algiers, Osaka", "Algiers, Cairo, Istanbul"),
            "Istanbul 3, Baghdad 2, Madrid 1, Paris 1, Riyadh 1, Khartoum 1, Milan 1, Moscow 1, St. Petersburg 1",
            id="ob_x2_ob7",
        ),
        pytest.param(
            *("yellow", "Santiago 3, Lima 3", "Santiago, Lima", "Santiago, Lima, Lima, Santiago"),
            "Bogota 2, Mexico City 2",
            id="ob_x3_ob6",
        ),
        pytest.param(
            *("yellow", "Kinshasa 3, Johannesburg 3, Khartoum 3", "Johannesburg, Osaka"),
            *("Johannesburg, Khartoum, Kinshasa", "Lagos 2, Cairo 1"),
            id="ob5_fe16_a_ring",
        ),
        pytest.param(
            *("red", "Beijing 3, Seoul 3", "Beijing, Seoul", "Beijing, Seoul, Seoul, Beijing, Shanghai"),
            "Shanghai 3, Tokyo 3, Taipei 1, Hong Kong 1",
            id="ob6_ob7_on_the_next_card",
        ),
        pytest.param(
            *("red", "Osaka 3, Tokyo 3, Taipei 3, Manila 3", "Osaka, Lima", "Osaka, Taipei, Tokyo, Manila"),
            "Hong Kong 2, Shanghai 2, San Francisco 2, Seoul 1, Ho Chi Minh City 1, Sydney 1",
            id="ob8_first_in_first_out",
        ),
    ],
)
def test_ob4_chains(colour, before, cards, chain, added):
    game = after_turn(cubes={colour: before}, infect=cards)
    assert (outbreaks(game), game.position()["outbreaks"]) == (names(chain), len(names(chain)))
    assert cubes(game, colour) == {entry[:-2]: int(entry[-1]) for entry in names(f"{before}, {added}")}


def test_ob8_a_missing_cube_loses_before_a_queued_outbreak():
    assert after_turn(outbreaks=6, cubes={"blue": EVERY_BLUE_CUBE}, infect="London").result == "cubes"
    assert after_turn(outbreaks=6, cubes={"blue": EVERY_BLUE_CUBE}, infect="Essen").result == "outbreaks"
