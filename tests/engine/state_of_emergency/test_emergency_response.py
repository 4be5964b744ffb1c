import pytest

from tests.engine.boxes import city, held, play, table, told
from tests.scenarios import cubes, moves, refusal


def struck(other="Medic in Paris", options="", cards="", **facts):
    return table(
        options,
        f"Scientist in Atlanta: Emergency Response, {cards}",
        other,
        **{"draw": "Epidemic", "bottom": "Lima"} | facts,
    )


def test_EV_ER1_only_between_an_epidemic_and_the_infection_step():
    game = struck(cards="Resilient Population")
    assert "only after an epidemic" in refusal(game, "emergency-response Lima, Medic, yellow")
    assert moves(play(game, "until intensify"), "emergency-response") == []
    assert moves(play(game, "continue"), "emergency-response") != []
    assert (play(game, "continue").phase, moves(game, "emergency-response")) == ("infect", [])


def test_EV_ER1_it_can_be_played_when_the_infection_step_is_skipped():
    game = play(
        struck(cards="One Quiet Night"), "one-quiet-night; until response; emergency-response Lima, Medic, yellow"
    )
    assert (game.turn, cubes(game, "yellow")) == (1, {})


def test_EV_ER2_EV_ER3_the_chosen_player_goes_and_treats_as_their_role_does():
    game = play(struck(options="superbug", cubes={"purple": "Lima 1"}), "until infect")
    assert refusal(game, "emergency-response Lima, Medic, purple") == "Treating cannot remove purple cubes"
    assert refusal(game, "emergency-response Lima, Medic") == "Name the colour to treat in Lima"
    assert refusal(game, "emergency-response Cairo, Medic") == "Cairo had no epidemic this turn"
    play(game, "emergency-response Lima, Medic, yellow")
    assert (city(game, "Superbug Medic"), "The Superbug Medic removes 3 yellow cubes from Lima." in told(game)) == (
        "Lima",
        True,
    )


def test_EV_ER4_either_city_of_two_epidemics_and_a_pawn_that_is_there():
    game = play(
        struck("Medic in Lima", draw="Epidemic, Epidemic", bottom="Cairo, Lima", cured=["black"]), "until infect"
    )
    assert [move.removeprefix("emergency-response ") for move in moves(game, "emergency-response")] == [
        "Cairo, Medic",
        "Cairo, Scientist",
        "Lima, Medic, yellow",
        "Lima, Scientist, yellow",
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_EV_ER4_with_the_first_responder_in_either_order(order):
    game = play(struck("First Responder in Paris", cards="Airlift"), "until response")
    play(game, ";".join(["respond Lima, yellow", "emergency-response Lima, Scientist, yellow"][::order]))
    assert held(game, "Lima") == {"yellow": 1}
