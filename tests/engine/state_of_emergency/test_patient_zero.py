import pytest

from pandemic import odds
from tests.engine.boxes import (
    at,
    held,
    play,
    shown,
    table,
    turned_over,
)
from tests.scenarios import cubes


def patient(*players, options="", **facts):
    return table("emergency-events " + options, *players, face_up="Patient Zero", patient_zero="Lima", **facts)


def test_EE_PZ1_the_card_is_in_no_pile():
    game = table(
        "emergency-events",
        "Scientist in Atlanta: Airlift",
        "Medic in Paris",
        draw="Patient Zero, Epidemic",
        bottom="Osaka, Lima",
    )
    play(game, "until patient-zero")
    assert "Lima" not in at(game, "infection_deck") + at(game, "infection_discard")
    assert (held(game, "Lima"), [status.place for status in shown(game, "Patient Zero")]) == ({}, [None, "Lima"])


def test_EE_PZ2_T7_a_cube_every_turn_until_it_breaks_out():
    game = table("emergency-events", draw="Patient Zero", bottom="Lima", cubes={"yellow": "Lima 2"})
    assert (held(play(game, "end"), "Lima"), odds.risks(game, 5)["Lima"].outbreak) == ({"yellow": 3}, 1)
    assert at(play(game, "end"), "outbreaks") == 1


def test_EE_PZ2_roles_protect():
    assert held(play(patient("Scientist in Atlanta", "Quarantine Specialist in Bogota"), "end"), "Lima") == {}


@pytest.mark.parametrize("facts", [{"infections_to_skip": 1}, {"draw": "Logistics Failure, Patient Zero"}])
def test_EE_PZ3_T12_exactly_one_cube_however_many_infection_steps(facts):
    game = table("emergency-events", **{"draw": "Patient Zero", "bottom": "Lima"} | facts)
    assert held(play(game, "end"), "Lima") == {"yellow": 1}


def test_EE_PZ4_EE_PZ5_it_brings_back_an_eradicated_disease():
    game = play(patient("Scientist in Atlanta", "Researcher in Lima", cured=["yellow"], infect="Santiago"), "end")
    assert (cubes(game, "yellow"), at(game, "eradicated")) == ({"Lima": 1, "Santiago": 1}, [])
    assert at(play(game, "treat yellow; drive Santiago; treat yellow"), "eradicated") == ["yellow"]


def test_EE_PZ5_P2_a_blocked_cube_leaves_it_eradicated():
    game = play(patient(options="quarantines", cured=["yellow"], quarantines={"Lima": 2}), "end")
    assert (at(game, "eradicated"), at(game, "quarantines")) == (["yellow"], {"Lima": 1})


def test_EE_PZ6_its_card_is_discarded_in_time_for_an_epidemic():
    game = play(patient(draw="Epidemic, Sanitation Breakdown", bottom="Osaka"), "end")
    assert (set(turned_over(game)), at(game, "patient_zero"), held(game, "Lima")) == (
        {"Lima", "Osaka"},
        None,
        {"yellow": 1},
    )


def test_EE_PZ7_purple_comes_once():
    game = table("emergency-events superbug", draw="Patient Zero", bottom="Lima", cubes={"purple": "Lima 1"})
    assert held(play(game, "end; end"), "Lima") == {"yellow": 2, "purple": 2}
