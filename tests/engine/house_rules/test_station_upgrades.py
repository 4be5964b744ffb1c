import pytest

from pandemic.boards import load
from pandemic.boards.schema import write_board
from tests.engine.boxes import BLUES, at, hand, held, play, shown, table, told
from tests.scenarios import moves, names, refusal, scenario


def upgraded(who="Researcher in Atlanta: Lima, Cairo", other="Medic in Paris", options="", **facts):
    return table("station-upgrades " + options, who, other, **facts)


def test_SU1_any_city_card_buys_each_upgrade_once():
    game = play(upgraded(stations=["Atlanta", "Tokyo"]), "upgrade clinic, Lima")
    assert (shown(game, "Clinic")[0].place, at(game, "player_discard"), at(game, "actions")) == ("Atlanta", ["Lima"], 3)
    assert refusal(game, "upgrade airport, Cairo") == "This station already has an upgrade"
    assert refusal(play(game, "shuttle Tokyo"), "upgrade clinic, Cairo") == "The clinic is already in Atlanta"
    assert refusal(play(game, "drive Osaka"), "upgrade airport, Cairo") == "Osaka has no research station"


def test_SU2_the_clinic_works_after_the_actions_of_every_turn():
    game = upgraded(clinic="Atlanta", cubes={"blue": "Atlanta 3", "yellow": "Atlanta 1"}, infect="Atlanta")
    assert (held(play(game, "end"), "Atlanta"), at(game, "outbreaks")) == ({"blue": 3, "yellow": 1}, 0)
    assert held(play(game, "end"), "Atlanta") == {"blue": 2, "yellow": 1}
    assert "The clinic in Atlanta treats its patients." in told(game)


def test_SU3_the_laboratory_saves_a_card_of_its_colour_here():
    game = upgraded(
        "Researcher in Atlanta: Essen, London, Madrid, Milan", laboratory="Atlanta", stations=["Atlanta", "Paris"]
    )
    assert [(price["blue"], price["red"]) for price in game.summary().cards_to_cure] == [(4, 5), (5, 5)]
    assert at(play(game, "cure blue"), "cured") == ["blue"]


def test_SU3_but_a_cure_takes_at_least_three():
    assert upgraded("Scientist in Atlanta", laboratory="Atlanta").summary().cards_to_cure[0]["blue"] == 3
    board = write_board(load()) | {"cards_to_cure": 4}
    game = scenario(rules={"house_rules": ["station-upgrades"], "board": board}, laboratory="Atlanta")
    assert [price["blue"] for price in game.summary().cards_to_cure] == [3, 3]


def test_SU4_the_airport_flies_anywhere_once_a_turn():
    game = upgraded(airport="Atlanta")
    assert (len(moves(game, "airport")), hand(play(game, "airport Miami"), "Researcher")) == (47, ["Lima", "Cairo"])
    assert refusal(play(game, "drive Atlanta"), "airport Tokyo") == "The airport can be used only once a turn"
    assert refusal(play(game, "end"), "airport Tokyo") == "There is no airport here"


def test_SU5_the_archive_shares_any_card_of_its_colour():
    game = upgraded("Scientist in Atlanta: Paris, Lima", "Medic in Atlanta: Essen, Cairo", archive="Atlanta")
    assert moves(game, "give") + moves(game, "take") == ["give Paris, Medic", "take Essen, Medic"]


@pytest.mark.parametrize("move", ["government-grant Osaka, Atlanta", "factory"])
def test_SU6_a_moved_or_converted_station_loses_its_upgrade(move):
    game = upgraded(
        "Researcher in Atlanta: Government Grant",
        "Medic in Paris: Paris",
        options="superbug",
        clinic="Atlanta",
        stations=["Atlanta", *names(BLUES)],
        cured=["purple"],
    )
    assert (at(play(game, move), "clinic"), "Atlanta loses its clinic." in told(game)) == (None, True)
    assert "upgrade clinic, Paris" in moves(play(game, "end"))


def test_an_upgrade_needs_a_station_in_a_position():
    with pytest.raises(ValueError, match="clinic: Lima needs a station"):
        upgraded(clinic="Lima")
