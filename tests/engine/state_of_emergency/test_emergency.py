import pytest

from tests.engine.boxes import (
    BLUES,
    at,
    face_up,
    hand,
    held,
    play,
    shown,
    table,
    told,
)
from tests.scenarios import cubes, moves


def test_EE2_EE4_EE5_it_replaces_a_card_and_is_no_event():
    game = table(
        "emergency-events", "Scientist in Atlanta", "Contingency Planner in Paris", draw="Sanitation Breakdown, Lima"
    )
    assert (hand(play(game, "end"), "Scientist"), at(game, "player_discard")) == (["Lima"], ["Sanitation Breakdown"])
    assert moves(game, "store") == []
    assert "Sanitation Breakdown: The infection rate marker moves one space on." in told(game)


def test_EE3_T4_before_an_epidemic_drawn_with_it():
    game = table(
        "emergency-events",
        "Scientist in Atlanta: Airlift",
        "Researcher in Atlanta",
        draw="Epidemic, Disease Hot Spot",
        bottom="Osaka, Karachi",
    )
    play(game, "until infect")
    assert at(game, "cubes") == {"Karachi": {"black": 3}, "Osaka": {"red": 3}}
    assert set(at(game, "infection_deck")[:2]) == {"Osaka", "Karachi"}


def test_EE3_X16_before_a_mutation_event():
    game = table("emergency-events mutation", draw="The Mutation Threatens, Disease Hot Spot", bottom="Osaka, Karachi")
    assert (held(play(game, "end"), "Karachi"), held(game, "Osaka")) == ({"black": 3}, {"purple": 3})


@pytest.mark.parametrize(
    ("first", "left"), [("CDC Planes Grounded", []), ("Sanitation Breakdown", ["CDC Planes Grounded"])]
)
def test_EE3_the_player_orders_two(first, left):
    game = play(table("emergency-events", draw="CDC Planes Grounded, Sanitation Breakdown"), "until order")
    assert face_up(play(game, f"resolve {first}")) == left


def test_EE6_a_continuing_card_outlasts_epidemics_and_ends_with_the_next_emergency():
    game = table(
        "emergency-events",
        draw="CDC Planes Grounded, Paris, Epidemic, Cairo, Widespread Panic, Lima",
        bottom="Osaka",
        cured=["red"],
    )
    assert [status.lasts for status in shown(play(game, "end; end"), "CDC Planes Grounded")] == [
        "until the next Emergency Event"
    ]
    assert (face_up(play(game, "end")), at(game, "player_discard")) == (["Widespread Panic"], ["CDC Planes Grounded"])


def test_EE6_it_holds_until_the_next_emergency_is_resolved_to_its_end():
    game = table(
        "emergency-events",
        "Scientist in Atlanta",
        f"Medic in Paris: {BLUES}, Lima, Airlift",
        face_up="CDC Planes Grounded",
        draw="Limited Options",
    )
    assert moves(play(game, "until discard"), "airlift") == []
    assert face_up(play(game, "discard Lima")) == ["Limited Options"]


def test_EE7_EE_CF2_EE_WP1_example_4_both_delayed_cards_meet_one_outbreak():
    game = table(
        "emergency-events",
        face_up="Containment Failure, Widespread Panic",
        draw="Sanitation Breakdown",
        cubes={"yellow": "Santiago 3, Lima 2"},
        infect="Santiago",
    )
    assert [status.lasts for status in shown(game, "Widespread Panic")] == ["until the next outbreak"]
    assert cubes(play(game, "end"), "yellow") == {"Santiago": 3, "Lima": 3, "Bogota": 1, "Mexico City": 1}
    assert (at(game, "outbreaks"), face_up(game)) == (3, [])
    assert told(game, "effect") == [
        "Widespread Panic makes this outbreak count one more.",
        "Containment Failure doubles the spread of this outbreak.",
    ]
