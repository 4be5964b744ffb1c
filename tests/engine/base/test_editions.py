"""The first edition (FE)."""

import pytest

from pandemic import Game, options
from tests.scenarios import after_turn, cubes, end_turn, hand, moves, play, refusal, scenario

FIRST = {"edition": 1}


def test_fe1_there_are_five_roles():
    assert options.pool(FIRST) == ["Dispatcher", "Medic", "Operations Expert", "Researcher", "Scientist"]
    with pytest.raises(ValueError, match=r"roles\[0\]: Quarantine Specialist is not in this game"):
        Game.new(edition=1, roles=["Quarantine Specialist", "Medic"])


def test_fe2_the_operations_expert_only_builds():
    game = play(scenario("Operations Expert in Lima: Paris", "Medic in Lima", rules=FIRST), "build")
    assert (hand(game, "Operations Expert"), moves(game, "operations-flight")) == ({"Paris"}, [])


def test_fe4_the_first_player_is_chosen_or_drawn_by_lot():
    assert {Game.new(edition=1, players=3, seed=seed).turn for seed in range(20)} == {0, 1, 2}
    assert {Game.new(edition=1, players=3, first_player=2, seed=seed).turn for seed in range(5)} == {2}
    assert Game.new(edition=1, roles=["Medic", "Scientist"], first_player="scientist").turn == 1


def test_fe5_pass_gives_up_the_rest_of_the_actions():
    assert play(scenario(rules=FIRST), "pass").phase == "draw"


@pytest.mark.parametrize(("epidemics", "hands"), [(4, "open"), (5, "closed"), (6, "closed")])
def test_fe7_fe8_hands_are_closed_above_introductory(epidemics, hands):
    assert Game.new(edition=1, epidemics=epidemics).position()["rules"]["hands"] == hands
    assert Game.new(edition=2, epidemics=epidemics).position()["rules"]["hands"] == "open"


def test_fe8_there_is_no_option_of_open_hands():
    with pytest.raises(ValueError, match="hands: the first edition has open hands only with 4 epidemics"):
        Game.new(edition=1, epidemics=5, hands="open")


def test_fe9_fe10_sharing_goes_both_ways_and_never_takes_an_event():
    game = scenario("Medic in Lima: Lima", "Researcher in Lima: Paris, Airlift", rules=FIRST)
    assert moves(game, "give") + moves(game, "take") == ["give Lima, Researcher", "take Paris, Researcher"]


def test_fe11_fe18_the_medic_clears_and_eradicates_as_in_the_second_edition():
    players = ("Medic in Tokyo", "Scientist in Lima")
    game = scenario(*players, cured=["red"], cubes={"red": "Osaka 2"}, infect="Osaka, Seoul", rules=FIRST)
    position = play(game, "drive Osaka; pass; continue").position()
    assert (position["cubes"], position["eradicated"]) == ({}, ["red"])


def test_fe12_fe17_fe20_fe21_the_windows_are_those_of_the_second_edition():
    game = scenario(draw="Epidemic, Resilient Population", rules=FIRST)
    assert end_turn(game) == ["draw", "intensify", "infect"]


def test_fe13_one_quiet_night_always_skips():
    game = scenario("Medic in Lima: One Quiet Night", "Scientist in Lima", rules=FIRST)
    assert play(game, "one-quiet-night; pass; continue").position()["cubes"] == {}


def test_fe14_an_epidemic_card_is_discarded():
    assert after_turn(draw="Epidemic, Epidemic", rules=FIRST).position()["player_discard"] == ["Epidemic", "Epidemic"]


def test_fe19_toronto_stands_where_montreal_is():
    game = scenario("Medic in Toronto", "Scientist in Lima", infect="Toronto, Lima", rules=FIRST)
    assert moves(game, "drive") == ["drive Chicago", "drive New York", "drive Washington"]
    assert refusal(game, "drive Montreal").startswith("This game has no city called 'Montreal'")
    end_turn(game)
    assert cubes(game, "blue") == {"Toronto": 1}


def test_fe22_the_set_up_has_the_same_result():
    first, second = (str(Game.new(edition=edition, seed=3).position()["cubes"]) for edition in (1, 2))
    assert first == second.replace("Montreal", "Toronto")
