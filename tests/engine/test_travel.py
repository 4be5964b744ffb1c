"""The four ways to travel."""

from tests.scenarios import hand, moves, play, player, refusal, scenario


def test_a1_drive_reaches_the_neighbours():
    game = scenario()
    assert moves(game, "drive") == ["drive Chicago", "drive Miami", "drive Washington"]
    assert refusal(game, "drive Paris") == "Paris is not linked to Atlanta"
    game.play("drive Miami")
    assert (player(game, "Scientist")["city"], game.position()["actions"]) == ("Miami", 3)


def test_a2_c15_a_direct_flight_discards_the_destination():
    game = scenario("Medic in Lima: Tokyo, Lima, Airlift", "Scientist in Lima: Cairo")
    assert moves(game, "direct") == ["direct Tokyo"]
    assert refusal(game, "direct Cairo") == "The Medic does not hold the Cairo card"
    game.play("direct Tokyo")
    assert player(game, "Medic") == {"role": "Medic", "city": "Tokyo", "hand": ["Lima", "Airlift"]}
    assert (game.position()["player_discard"], game.position()["actions"]) == (["Tokyo"], 3)


def test_a3_a_charter_flight_discards_the_city_that_is_left():
    game = scenario("Medic in Lima: Tokyo, Lima", "Scientist in Lima")
    assert len(moves(game, "charter")) == 47
    game.play("charter Paris")
    assert (player(game, "Medic")["city"], hand(game, "Medic"), game.position()["actions"]) == ("Paris", {"Tokyo"}, 3)
    assert refusal(game, "charter Tokyo") == "The Medic does not hold the Paris card"


def test_a4_a_shuttle_needs_a_station_at_both_ends():
    game = scenario(stations=["Atlanta", "Paris", "Tokyo"])
    assert moves(game, "shuttle") == ["shuttle Paris", "shuttle Tokyo"]
    assert refusal(game, "shuttle Lima") == "Lima has no research station"
    play(game, "shuttle Paris; drive Essen")
    assert game.position()["actions"] == 2
    assert refusal(game, "shuttle Tokyo") == "Essen has no research station"


def test_a9_no_move_ends_where_it_began():
    game = scenario("Operations Expert in Atlanta: Atlanta, Airlift", "Medic in Lima")
    ways = ["drive", "direct", "charter", "shuttle"]
    others = ["operations-flight Atlanta, Atlanta", "airlift Atlanta, Operations Expert"]
    for move in [f"{way} Atlanta" for way in ways] + others:
        assert refusal(game, move) == "The Operations Expert is already in Atlanta"
