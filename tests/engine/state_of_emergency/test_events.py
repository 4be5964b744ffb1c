from tests.engine.boxes import at, face_up, hand, held, play, shown, table, told
from tests.scenarios import cubes, moves, names, refusal, reloaded


def holding(cards, options="", **facts):
    return table(options, "Scientist in Atlanta", f"Contingency Planner in Paris: {cards}", **facts)


def test_EV1_an_event_is_free_and_the_planner_can_have_it_again():
    game = play(holding("Local Initiative", "quarantines"), "local-initiative Lima")
    assert (at(game, "actions"), at(game, "player_discard")) == (4, ["Local Initiative"])
    play(game, "end; store Local Initiative; local-initiative Cairo")
    assert at(game, "quarantines") == {"Lima": 2, "Cairo": 2}


def test_EV_AT1_it_lies_before_the_current_player():
    game = play(holding("Advance Team"), "advance-team")
    assert [(status.seat, status.lasts) for status in shown(game, "Advance Team")] == [
        (0, "until this player's next turn")
    ]
    assert (hand(game, "Contingency Planner"), at(game, "player_discard")) == ([], [])


def test_EV_AT2_it_cancels_the_next_outbreak_only():
    game = play(
        holding("Advance Team", cubes={"yellow": "Santiago 3", "red": "Osaka 3"}, infect="Santiago, Osaka"),
        "advance-team; end",
    )
    assert (at(game, "outbreaks"), cubes(game, "yellow"), at(game, "player_discard")) == (
        1,
        {"Santiago": 3},
        ["Advance Team"],
    )
    assert "The Advance Team stops an outbreak in Santiago." in told(game)


def test_EV_AT3_T1_it_lapses_as_that_player_s_next_turn_begins():
    game = play(holding("Advance Team"), "advance-team; end")
    assert face_up(game) == ["Advance Team"]
    assert (face_up(play(game, "end")), at(game, "player_discard")) == ([], ["Advance Team"])


def test_EV_AT4_the_city_is_still_filled():
    game = holding("Advance Team, Airlift", cubes={"yellow": "Santiago 1"}, draw="Epidemic", bottom="Santiago")
    assert (cubes(play(game, "advance-team; until infect"), "yellow"), at(game, "outbreaks")) == ({"Santiago": 3}, 0)


def test_EV_AT5_it_cannot_answer_a_drawn_card():
    game = holding(
        "Advance Team, Resilient Population", cubes={"yellow": "Santiago 1"}, draw="Epidemic", bottom="Santiago"
    )
    assert at(play(game, "until intensify"), "outbreaks") == 1
    assert "cannot be played at this moment" in refusal(game, "advance-team")


def test_EV_AT6_a_marker_does_not_use_it_up_nor_it_the_delayed_cards():
    lying = "Advance Team, Containment Failure, Widespread Panic"
    facts = {"cubes": {"yellow": "Santiago 3"}, "infect": "Santiago", "face_up": lying}
    assert face_up(play(table("quarantines emergency-events", quarantines={"Santiago": 2}, **facts), "end")) == names(
        lying
    )
    assert face_up(play(table("emergency-events", **facts), "end")) == names(lying)[1:]


def test_EV_AT6_the_city_counts_as_having_had_its_outbreak():
    game = table(
        "emergency-events", cubes={"blue": "Lima 3, Santiago 3"}, draw="Disease Zones Expand", face_up="Advance Team"
    )
    assert (at(play(game, "until outbreak-order; break-out Lima; end"), "outbreaks"), held(game, "Bogota")) == (1, {})


def test_EV_AT7_face_up_it_cannot_be_stored_and_from_the_role_card_it_leaves_the_game():
    game = table("", "Contingency Planner in Paris", "Medic in Lima", player_discard=["Advance Team"])
    play(game, "store Advance Team; advance-team")
    assert moves(game, "store") == []
    game = play(reloaded(game), "end; end")
    assert (face_up(game), at(game, "player_discard")) == ([], [])


def test_EV_LI1_Q5_a_marker_anywhere():
    game = holding("Local Initiative", "quarantines", quarantines=dict.fromkeys(["Lima", "Paris", "Cairo", "Tokyo"], 1))
    assert refusal(game, "local-initiative Lima, Paris") == "Lima already has a quarantine marker"
    assert at(play(game, "local-initiative Osaka, Lima"), "quarantines") == {
        "Paris": 1,
        "Cairo": 1,
        "Tokyo": 1,
        "Osaka": 2,
    }


def test_EV_RP1_EV_RP2_four_cards_are_reordered_and_none_takes_effect():
    game = holding("Resource Planning", "emergency-events", draw="Epidemic, Lima, Patient Zero, Cairo, Tokyo")
    play(game, "resource-planning")
    assert (game.phase, game.awaited) == ("planning", [1])
    assert refusal(game, "next Tokyo") == "That is not one of the cards still to be placed"
    play(game, "next Cairo; next Lima; next Epidemic")
    assert at(game, "player_deck")[:5] == ["Cairo", "Lima", "Epidemic", "Patient Zero", "Tokyo"]
    assert (at(game, "epidemics_drawn"), face_up(game), game.summary().epidemic_chance) == (0, [], 0)
    assert play(game, "end").summary().epidemic_chance == 1


def test_EV_RP3_with_fewer_cards_it_takes_those_there_are():
    game = play(holding("Resource Planning", deck="Lima, Cairo"), "resource-planning; next Cairo")
    assert (game.result, game.view(0)["player_deck_top"]) == (None, ["Cairo", "Lima"])
