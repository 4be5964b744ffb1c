"""The five event cards."""

from tests.scenarios import after_turn, cubes, end_turn, hand, moves, names, play, player, refusal, reloaded, scenario

TOP = "Paris, Lima, Cairo, Tokyo, Essen, Delhi, Osaka, Milan"
SIX_STATIONS = ["Atlanta", "Paris", "Lima", "Cairo", "Delhi", "Tokyo"]


def holding(cards, **facts):
    return scenario("Medic in Atlanta", f"Scientist in Atlanta: {cards}", **facts)


def test_ev_al1_airlift_takes_any_pawn_to_any_other_city():
    game = holding("Airlift")
    assert len(moves(game, "airlift")) == 2 * 47
    game.play("airlift Sydney, Medic")
    assert (player(game, "Medic")["city"], game.position()["player_discard"]) == ("Sydney", ["Airlift"])


def test_ev_al2_an_airlifted_specialist_does_not_undo_a_card():
    game = scenario("Medic in Lima: Airlift", "Quarantine Specialist in Lima", infect="Osaka, Tokyo")
    play(game, "pass; until infect; continue; airlift Osaka, Quarantine Specialist")
    assert (game.turn, cubes(game, "red")) == (1, {"Osaka": 1})


def test_ev_fc1_forecast_orders_the_top_six_and_the_last_places_itself():
    game = holding("Forecast", infect=TOP)
    rest = game.position()["infection_deck"][6:]
    game.play("forecast")
    assert moves(game) == sorted(f"next {city}" for city in names(TOP)[:6])
    assert (hand(game, "Scientist"), game.position()["player_discard"]) == (set(), ["Forecast"])
    game = reloaded(play(game, "next Delhi; next Essen"))
    for city in ("Osaka", "Delhi"):
        assert refusal(game, f"next {city}") == "That is not one of the cards still to be placed"
    play(game, "next Tokyo; next Cairo; next Lima")
    assert (game.phase, game.position()["actions"]) == ("actions", 4)
    assert game.position()["infection_deck"] == names("Delhi, Essen, Tokyo, Cairo, Lima, Paris") + rest


def test_ev_fc2_forecast_after_intensify_sees_the_shuffled_cards():
    game = play(holding("Forecast", infect=TOP, draw="Epidemic", bottom="Seoul"), "pass; continue; forecast")
    assert moves(game) == sorted(f"next {city}" for city in ["Seoul", *names(TOP)[:5]])


def test_ev_fc2_forecast_between_two_cards_sees_the_next_six():
    game = play(holding("Forecast", infect=TOP), "pass; until infect; continue; forecast")
    play(game, "next Osaka; next Lima; next Cairo; next Tokyo; next Essen")
    assert (game.turn, game.position()["infection_discard"]) == (1, ["Paris", "Osaka"])


def test_ev_fc3_forecast_uses_the_cards_that_are_there():
    game = play(holding("Forecast", infection_deck=["Paris", "Lima"]), "forecast; next Lima")
    assert (game.phase, game.position()["infection_deck"]) == ("actions", ["Lima", "Paris"])
    assert play(holding("Forecast", infection_deck=["Paris"]), "forecast").phase == "actions"


def test_ev_fc4_the_holder_orders_and_everyone_sees():
    game = play(holding("Forecast", infect=TOP, rules={"hands": "closed"}), "forecast")
    assert (game.turn, game.awaited) == (0, [1])
    assert refusal(game, "next Lima", seat=0) == "That is for the Scientist to decide"
    game.play("next Lima")
    assert game.view(0)["infection_layers"] == [[city] for city in names("Lima, Paris, Cairo, Tokyo, Essen, Delhi")]


def test_ev_gg1_government_grant_builds_in_any_city_without_a_station():
    game = holding("Government Grant")
    assert len(moves(game, "government-grant")) == 47
    assert refusal(game, "government-grant Atlanta") == "Atlanta already has a research station"
    assert play(game, "government-grant Sydney").position()["stations"] == ["Atlanta", "Sydney"]


def test_ev_gg2_government_grant_moves_one_of_six_stations():
    game = holding("Government Grant", stations=SIX_STATIONS)
    assert len(moves(game, "government-grant")) == 42 * 6
    assert refusal(game, "government-grant Sydney") == "Every station is on the board: name the one to move"
    game.play("government-grant Sydney, Lima")
    assert set(game.position()["stations"]) == {*SIX_STATIONS, "Sydney"} - {"Lima"}


def test_ev_qn1_one_quiet_night_skips_one_step_whoever_holds_it():
    game = reloaded(play(holding("One Quiet Night"), "one-quiet-night"))
    end_turn(game)
    assert game.position()["infection_discard"] == []
    end_turn(game)
    assert len(game.position()["infection_discard"]) == 2


def test_ev_qn2_played_before_the_first_card_it_ends_the_turn_at_once():
    game = play(holding("One Quiet Night, Airlift"), "pass; until infect; one-quiet-night")
    assert (game.turn, game.phase, game.position()["infection_discard"]) == (1, "actions", [])


def test_ev_qn3_played_after_the_first_card_it_skips_the_next_turns_step():
    game = reloaded(play(holding("One Quiet Night, Airlift"), "pass; until infect; continue; one-quiet-night"))
    assert end_turn(game) == ["infect"]
    assert end_turn(game) == ["draw"]
    assert len(game.position()["infection_discard"]) == 2


def test_ev_qn4_the_draw_and_its_epidemic_still_happen():
    game = play(holding("One Quiet Night", draw="Epidemic, Lima", bottom="Osaka"), "one-quiet-night; pass; continue")
    assert (game.turn, hand(game, "Medic"), game.position()["cubes"]) == (1, {"Lima"}, {"Osaka": {"red": 3}})


def test_ev_qn5_it_cannot_be_played_again_while_a_skip_is_pending():
    game = scenario("Contingency Planner in Lima: One Quiet Night", "Medic in Lima")
    play(game, "one-quiet-night; store One Quiet Night")
    assert refusal(game, "one-quiet-night") == "The next infection step is already skipped"
    end_turn(game)
    assert moves(game, "one-quiet-night") == ["one-quiet-night"]


def test_ev_rp1_c15_a_discarded_infection_card_leaves_for_good():
    game = holding("Resilient Population", infection_discard=["Paris", "Lima"], draw="Epidemic")
    assert refusal(game, "resilient-population Tokyo") == "Tokyo is not a city in the Infection discard pile"
    position = play(game, "resilient-population Paris; pass; continue").position()
    assert len(position["infection_deck"] + position["infection_discard"]) == 47
    assert game.view(0)["infection_removed"] == ["Paris"]


def test_ev_rp2_ev_rp3_drawn_with_the_epidemic_it_may_remove_that_city():
    game = scenario(draw="Epidemic, Resilient Population", bottom="Karachi", infection_discard=["Paris", "Tokyo"])
    game = reloaded(play(game, "pass; continue"))
    assert len(moves(game, "resilient-population")) == 3
    game.play("resilient-population Karachi")
    assert (cubes(game, "black"), set(game.position()["infection_discard"])) == ({"Karachi": 3}, {"Paris", "Tokyo"})


def test_ev_rp2_q16_it_stops_the_outbreak_of_a_second_epidemic():
    facts = {"draw": "Epidemic, Epidemic", "bottom": "Santiago, Osaka"}
    game = play(holding("Resilient Population", **facts), "pass; continue; continue; resilient-population Santiago")
    assert (game.position()["outbreaks"], after_turn(**facts).position()["outbreaks"]) == (1, 2)


def test_ev_rp4_the_city_can_still_be_hit_through_its_neighbours():
    game = holding("Resilient Population", infection_discard=["Lima"], cubes={"yellow": "Lima 3, Santiago 3"})
    game = game.from_position(game.position() | {"infection_deck": ["Santiago", "Osaka"]})
    assert play(game, "resilient-population Lima; pass; continue").position()["outbreaks"] == 2


def test_ev_rp5_after_intensify_only_this_turns_cards_are_targets():
    game = holding("Resilient Population, Airlift", draw="Epidemic", bottom="Osaka")
    assert moves(play(game, "pass; until infect"), "resilient-population") == []
    assert moves(play(game, "continue"), "resilient-population") == ["resilient-population Osaka"]
