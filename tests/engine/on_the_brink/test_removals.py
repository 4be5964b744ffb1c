import pytest

from tests.engine.boxes import BLUES, at, held, play, table
from tests.scenarios import cubes, moves, refusal, reloaded


def curing(blue, **facts):
    return table(
        "",
        f"Researcher in Atlanta: {BLUES}",
        "Scientist in Lima: Rapid Vaccine Deployment, Airlift",
        cubes={"blue": blue, "red": "Osaka 1"},
        **facts,
    )


def deployed(blue):
    return play(curing(blue), "cure blue; rapid-vaccine-deployment")


def test_EV_RV1_one_to_five_cubes_of_the_cured_disease():
    game = deployed("Paris 3, Essen 3")
    assert (game.awaited, moves(game)) == ([1], ["remove Essen, blue", "remove Paris, blue"])
    assert refusal(game, "remove Osaka, red") == "The vaccine removes only blue cubes"
    play(game, "; ".join(["remove Paris, blue"] * 3 + ["remove Essen, blue"] * 2))
    assert (game.phase, cubes(game, "blue")) == ("actions", {"Essen": 1})


def test_EV_RV2_each_of_several_cities_needs_a_neighbour():
    game = play(deployed("Paris 2, Essen 1, Chicago 1"), "remove Paris, blue")
    assert "needs a chosen neighbour" in refusal(game, "remove Chicago, blue")
    assert play(game, "done").phase == "actions"


def test_EV_RV3_two_separate_pairs():
    game = play(
        deployed("Paris 1, Essen 1, Chicago 2, Montreal 1, Tokyo 1"),
        "remove Paris, blue; remove Essen, blue; remove Chicago, blue",
    )
    assert moves(game) == ["remove Montreal, blue"]
    assert moves(play(game, "remove Montreal, blue")) == ["continue", "done", "remove Chicago, blue"]


@pytest.mark.parametrize("between", ["drive Miami", "airlift Cairo, Scientist"])
def test_EV_RV4_only_straight_after_the_cure(between):
    game = curing("Paris 1")
    assert "only straight after the cure" in refusal(game, "rapid-vaccine-deployment")
    assert moves(play(game, f"cure blue; {between}"), "rapid-vaccine-deployment") == []


def test_EV_RV4_after_the_last_action_too():
    game = reloaded(play(curing("Paris 1", actions=1), "cure blue"))
    assert at(play(game, "rapid-vaccine-deployment; remove Paris, blue"), "eradicated") == ["blue"]


def treating(**stock):
    return table("", "Medic in Atlanta", "Scientist in Lima: Remote Treatment", cubes=stock)


def test_EV_RT1_any_two_cubes():
    game = play(treating(blue="Paris 3", red="Osaka 1"), "remote-treatment; remove Paris, blue")
    assert (moves(game), refusal(game, "remove Lima, red")) == (
        ["remove Osaka, red", "remove Paris, blue"],
        "Lima has no red cubes",
    )
    assert (play(game, "remove Paris, blue").phase, held(game, "Paris")) == ("actions", {"blue": 1})


def test_EV_RT2_or_the_only_one():
    assert play(treating(blue="Paris 1"), "remote-treatment; remove Paris, blue").phase == "actions"
    assert refusal(treating(), "remote-treatment") == "There is no cube on the board"
