"""The seven roles."""

import pytest

from tests.scenarios import after_turn, cubes, end_turn, hand, moves, play, player, refusal, reloaded, scenario

SEVEN = "Paris, London, Essen, Tokyo, Cairo, Delhi, Osaka"
SIX_STATIONS = ["Atlanta", "Paris", "Lima", "Cairo", "Delhi", "Tokyo"]


def planner(cards="", **facts):
    discarded = ["Airlift", "Lima", "One Quiet Night"]
    return scenario(f"Contingency Planner in Sydney: {cards}", "Medic in Lima", player_discard=discarded, **facts)


def test_cp1_any_discarded_event_is_stored_for_an_action():
    game = planner()
    assert moves(game, "store") == ["store Airlift", "store One Quiet Night"]
    assert refusal(game, "store Lima") == "Lima is not an event in the discard pile"
    position = play(game, "store Airlift").position()
    assert (position["players"][0]["stored"], position["actions"]) == ("Airlift", 3)
    assert position["player_discard"] == ["Lima", "One Quiet Night"]


def test_cp1_q15_an_event_discarded_at_the_limit_can_be_stored():
    game = scenario("Contingency Planner in Lima: Lima", f"Medic in Lima: Forecast, {SEVEN.removesuffix(', Osaka')}")
    play(game, "give Lima, Medic; discard Forecast; store Forecast")
    assert player(game, "Contingency Planner")["stored"] == "Forecast"


def test_cp2_only_one_event_is_stored():
    game = play(planner(), "store Airlift")
    assert refusal(game, "store One Quiet Night") == "Airlift is already stored, and only one event can be"


def test_cp2_cp3_h1_a_stored_event_is_public_and_outside_the_hand():
    game = play(planner(SEVEN, rules={"hands": "closed"}), "store Airlift")
    assert (game.phase, game.view(1)["players"][0]["stored"]) == ("actions", "Airlift")
    play(game, "pass; continue")
    assert "discard Airlift" not in moves(game)
    play(game, "discard Paris; airlift Paris, Medic")
    assert (game.phase, len(hand(game, "Contingency Planner"))) == ("discard", 8)


def test_cp3_a_stored_event_is_played_on_anyones_turn():
    game = play(planner(), "store Airlift; pass; until actions; airlift Paris, Medic")
    assert (game.turn, player(game, "Medic")["city"]) == (1, "Paris")


def test_cp3_a_stored_resilient_population_fits_inside_an_epidemic():
    players = ("Contingency Planner in Lima", "Medic in Lima")
    game = scenario(*players, player_discard=["Resilient Population"], draw="Epidemic", bottom="Osaka")
    assert play(game, "store Resilient Population; pass; continue").phase == "intensify"


def test_cp4_cp5_an_event_is_used_twice_at_most_and_the_next_can_be_stored():
    game = play(planner("Government Grant"), "government-grant Lima; store Government Grant")
    game = play(reloaded(game), "government-grant Paris; store Airlift; airlift Paris, Medic")
    assert game.position()["player_discard"] == ["Lima", "One Quiet Night"]
    assert {"Airlift", "Government Grant"} <= set(game.view(1)["removed"])
    assert moves(game, "store") == ["store One Quiet Night"]


def test_dis1_any_pawn_joins_any_other():
    game = scenario("Dispatcher in Atlanta", "Medic in Tokyo", "Scientist in Lima")
    assert len(moves(game, "join")) == 6
    assert refusal(game, "join Paris, Medic") == "No pawn stands in Paris"
    game.play("join Lima, Medic")
    assert moves(game, "join") == ["join Atlanta, Medic", "join Atlanta, Scientist", "join Lima, Dispatcher"]
    game.play("join Lima, Dispatcher")
    assert (moves(game, "join"), game.position()["actions"]) == ([], 2)


def test_dis2_dis4_dis6_other_pawns_travel_on_the_dispatchers_cards():
    players = ("Dispatcher in Lima: Osaka, Paris, Lima", "Medic in Osaka: Tokyo", "Scientist in Atlanta")
    game = scenario(*players, stations=["Atlanta", "Cairo"])
    assert refusal(game, "direct Tokyo, Medic") == "The Dispatcher does not hold the Tokyo card"
    assert refusal(game, "charter Tokyo, Scientist") == "The Dispatcher does not hold the Atlanta card"
    assert refusal(game, "drive Bogota, Medic") == "Bogota is not linked to Osaka"
    assert moves(game, "shuttle") == ["shuttle Cairo, Scientist"]
    play(game, "charter Sydney, Medic; shuttle Cairo, Scientist; direct Paris, Medic; drive Algiers, Scientist")
    assert [seat["city"] for seat in game.position()["players"]] == ["Lima", "Paris", "Algiers"]
    assert (hand(game, "Dispatcher"), hand(game, "Medic"), game.phase) == ({"Lima"}, {"Tokyo"}, "draw")


def test_dis2_dis3_only_the_dispatcher_moves_others_and_the_move_says_whose_pawn():
    game = scenario("Dispatcher in Atlanta", "Medic in Atlanta")
    assert (game.parse("drive Miami, Medic").seat, game.parse("drive Miami, Medic").pawn) == (0, 1)
    end_turn(game)
    assert refusal(game, "drive Miami, Dispatcher") == "The Medic cannot move the Dispatcher's pawn"


def test_dis5_the_dispatcher_does_not_act_through_other_pawns():
    game = scenario("Dispatcher in Lima: Paris", "Operations Expert in Atlanta: Tokyo", cubes={"blue": "Atlanta 1"})
    assert {move.verb for move in game.legal_moves()} == {"drive", "direct", "join", "pass"}


def test_med1_the_medic_treats_all_of_one_colour():
    game = scenario("Medic in Istanbul", "Researcher in Atlanta", cubes={"black": "Istanbul 3", "blue": "Istanbul 2"})
    position = play(game, "treat black").position()
    assert (position["cubes"], position["actions"], position["eradicated"]) == ({"Istanbul": {"blue": 2}}, 3, [])


@pytest.mark.parametrize(
    "move", [f"{way} Tokyo, Medic" for way in ("drive", "direct", "charter", "shuttle", "join", "airlift")]
)
def test_med2_dis6_ev_al2_the_medic_clears_cured_cubes_on_entering_by_any_means(move):
    players = ("Dispatcher in Tokyo: Tokyo, Osaka, Airlift", "Medic in Osaka")
    game = scenario(*players, stations=["Tokyo", "Osaka"], cured=["red"], cubes={"red": "Tokyo 3", "blue": "Tokyo 1"})
    position = play(game, move).position()
    assert (position["cubes"], position["eradicated"]) == ({"Tokyo": {"blue": 1}}, ["red"])


def test_med3_the_medic_guards_one_city_against_cured_diseases():
    game = after_turn(
        *("Medic in Tokyo", "Scientist in Lima"),
        cured=["red"],
        cubes={"red": "Osaka 3", "blue": "San Francisco 3"},
        infect="Osaka, Tokyo, San Francisco",
        epidemics_drawn=3,
    )
    assert (cubes(game, "red"), cubes(game, "blue")["Tokyo"]) == ({"Osaka": 3, "Taipei": 1}, 1)


def test_med4_the_medic_clears_every_cured_colour_all_along_the_way():
    placed = {"red": "Tokyo 2, Seoul 1", "black": "Tokyo 1, Cairo 1"}
    game = scenario("Medic in Osaka", "Scientist in Lima", cured=["black", "red"], cubes=placed)
    position = play(game, "drive Tokyo; drive Seoul").position()
    assert (position["cubes"], position["eradicated"], position["actions"]) == ({"Cairo": {"black": 1}}, ["red"], 2)


def test_oe1_the_operations_expert_builds_without_a_card():
    game = play(scenario("Operations Expert in Lima: Lima", "Medic in Paris"), "build; drive Bogota; build")
    assert (game.position()["stations"], hand(game, "Operations Expert")) == (["Atlanta", "Bogota", "Lima"], {"Lima"})
    assert refusal(game, "build") == "Bogota already has a research station"
    assert len(moves(scenario("Operations Expert in Osaka", "Medic in Paris", stations=SIX_STATIONS), "build")) == 6


def test_oe2_any_city_card_flies_from_a_station_to_anywhere():
    game = scenario("Operations Expert in Atlanta: Lima, Paris, Airlift", "Medic in Paris")
    assert len(moves(game, "operations-flight")) == 2 * 47
    assert refusal(game, "operations-flight Tokyo, Airlift") == "Airlift is not a City card"
    away = play(game.copy(), "drive Miami")
    assert refusal(away, "operations-flight Tokyo, Lima") == "Miami has no research station"
    position = play(game, "operations-flight Tokyo, Lima").position()
    assert (position["players"][0]["city"], position["player_discard"], position["actions"]) == ("Tokyo", ["Lima"], 3)


def test_oe2_oe3_the_flight_is_once_a_turn_and_leaves_the_others_free():
    game = scenario("Operations Expert in Osaka: Lima, Paris", "Medic in Paris")
    game = reloaded(play(game, "build; operations-flight Atlanta, Lima"))
    assert refusal(game, "operations-flight Cairo, Paris") == "The operations flight can be used only once a turn"
    assert {"direct Paris", "shuttle Osaka"} <= set(moves(game))
    end_turn(game)
    assert moves(game, "operations-flight") == []
    end_turn(game)
    assert "operations-flight Cairo, Paris" in moves(game)


def test_qs1_qs2_qs3_the_specialist_protects_on_anyones_turn_and_removes_nothing():
    placed = {"red": "Tokyo 3", "blue": "San Francisco 3"}
    players = ("Scientist in Lima", "Quarantine Specialist in Osaka")
    game = after_turn(*players, cubes=placed, infect="Osaka, Tokyo, Taipei, San Francisco", epidemics_drawn=5)
    assert (game.position()["outbreaks"], cubes(game, "red")) == (1, {"Tokyo": 3})
    assert set(cubes(game, "blue")) == {"San Francisco", "Chicago", "Los Angeles", "Manila"}


def test_qs4_protection_follows_the_pawn():
    game = scenario("Quarantine Specialist in Santiago", "Scientist in Paris", infect="Santiago, Miami")
    play(game, "drive Lima; drive Bogota; pass; continue")
    assert game.position()["cubes"] == {"Santiago": {"yellow": 1}}


def test_res1_res2_the_researcher_gives_any_city_card_to_a_player_in_her_city():
    game = scenario("Researcher in Paris: Tokyo, Lima, Airlift", "Medic in Paris", "Scientist in Essen")
    assert moves(game, "give") == ["give Lima, Medic", "give Tokyo, Medic"]
    play(game, "give Lima, Medic; give Tokyo, Medic")
    assert (hand(game, "Medic"), game.position()["actions"]) == ({"Lima", "Tokyo"}, 2)


def test_res2_res3_q12_only_cards_from_the_researcher_are_freed():
    game = scenario("Scientist in Paris: Paris, Lima", "Researcher in Paris: Tokyo, Airlift", "Medic in Paris: Cairo")
    assert moves(game, "give") == ["give Paris, Medic", "give Paris, Researcher"]
    assert moves(game, "take") == ["take Tokyo, Researcher"]
    end_turn(game)
    assert moves(game, "take") == ["take Paris, Scientist"]


def test_sci1_the_scientist_cures_with_exactly_four_cards_at_a_station():
    game = scenario("Scientist in Miami: Tokyo, Osaka, Seoul, Manila, Taipei", "Medic in Atlanta")
    assert moves(game, "cure") == []
    game.play("drive Atlanta")
    assert [len(move.spends) for move in game.legal_moves() if move.verb == "cure"] == [4] * 5
