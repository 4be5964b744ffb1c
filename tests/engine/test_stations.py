"""Building research stations."""

from tests.scenarios import hand, moves, refusal, scenario

SIX = ["Atlanta", "Paris", "Lima", "Cairo", "Delhi", "Tokyo"]


def test_a5_building_discards_the_card_of_this_city():
    game = scenario("Medic in Paris: Paris, Essen", "Scientist in Paris")
    game.play("build")
    position = game.position()
    assert (position["stations"], position["player_discard"]) == (["Atlanta", "Paris"], ["Paris"])
    assert position["actions"] == 3
    game.play("drive London")
    assert refusal(game, "build") == "The Medic does not hold the London card"


def test_a10_a_city_has_one_station_at_most():
    game = scenario("Medic in Atlanta: Atlanta", "Scientist in Paris")
    assert refusal(game, "build") == "Atlanta already has a research station"


def test_a11_the_seventh_station_is_any_of_the_six():
    game = scenario("Medic in Osaka: Osaka", "Scientist in Paris", stations=SIX)
    assert moves(game, "build") == sorted(f"build {city}" for city in SIX)
    assert refusal(game, "build") == "Every station is on the board: name the one to move"
    assert refusal(game, "build Essen") == "Essen has no research station"
    game.play("build Atlanta")
    assert (game.position()["stations"], hand(game, "Medic")) == ([*SIX[1:5], "Osaka", "Tokyo"], set())


def test_a11_no_station_moves_while_the_supply_has_one():
    game = scenario("Medic in Osaka: Osaka", "Scientist in Paris", stations=SIX[:5])
    assert moves(game, "build") == ["build"]
    assert refusal(game, "build Lima") == "A station can be moved only when none is left in the supply"
