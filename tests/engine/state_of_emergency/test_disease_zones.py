import pytest

from tests.engine.boxes import at, held, play, table
from tests.scenarios import cubes, refusal


def expand(stock, options="", **facts):
    game = table("emergency-events " + options, draw="Disease Zones Expand", cubes=stock, infections_to_skip=1, **facts)
    return play(game, "pass; continue")


def test_EE_DZ1_EE_DZ2_example_5_only_foreign_standard_colours_grow():
    game = expand({"black": "Istanbul 2", "blue": "Istanbul 1, Paris 1", "purple": "Istanbul 1"}, "superbug")
    assert at(game, "cubes") == {"Istanbul": {"black": 2, "blue": 2, "purple": 1}, "Paris": {"blue": 1}}


def test_EE_DZ2_X3_each_foreign_colour_and_in_the_hinterlands_too():
    game = expand({"blue": "Red Hinterlands 1", "black": "Red Hinterlands 2"}, "hinterlands")
    assert held(game, "Red Hinterlands") == {"blue": 2, "black": 3}


def test_EE_DZ3_EE_DZ4_additions_come_first_and_from_the_board_as_it_stood():
    game = expand({"blue": "Santiago 3, Lima 2"})
    assert (cubes(game, "blue"), at(game, "outbreaks")) == (
        {"Santiago": 3, "Lima": 3, "Bogota": 1, "Mexico City": 1},
        2,
    )


@pytest.mark.parametrize(("first", "lima", "tokyo"), [("Santiago", 2, 1), ("Osaka", 1, 2)])
def test_EE_DZ4_the_player_orders_the_outbreaks(first, lima, tokyo):
    game = expand({"blue": "Santiago 3, Osaka 3"}, face_up="Containment Failure")
    assert refusal(game, "break-out Paris") == "Paris is not waiting for an outbreak"
    play(game, f"break-out {first}")
    assert (held(game, "Lima"), held(game, "Tokyo")) == ({"blue": lima}, {"blue": tokyo})


def test_P1_Q10_the_whole_card_is_one_attempt():
    game = expand({"blue": "Santiago 3, Lima 1", "red": "Lima 1"}, "quarantines", quarantines={"Lima": 2})
    assert (held(game, "Lima"), at(game, "quarantines")) == ({"blue": 1, "red": 1}, {"Lima": 1})
