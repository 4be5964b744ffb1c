from tests.engine.boxes import at, city, held, play, table, told, turned_over
from tests.scenarios import moves, refusal


def struck(where="Paris", options="", **facts):
    game = table(
        options, "Scientist in Atlanta", f"First Responder in {where}", **{"draw": "Epidemic", "bottom": "Lima"} | facts
    )
    return play(game, "pass; continue")


def test_ROLE_FR1_she_moves_to_any_station():
    game = table("", "First Responder in Cairo", "Medic in Paris", stations=["Atlanta", "Lima"])
    assert refusal(game, "deploy Paris") == "Paris has no research station"
    assert at(play(game, "deploy Lima; deploy Atlanta"), "actions") == 2


def test_ROLE_FR2_T5_she_responds_on_anyone_s_turn_once_the_epidemic_is_over():
    game = struck()
    assert (game.phase, at(game, "infection_deck")[0], turned_over(game)) == ("response", "Lima", [])
    assert refusal(game, "respond Paris") == "The epidemic is in Lima"
    assert refusal(game, "respond Lima, red") == "Lima has no red cubes"
    play(game, "respond Lima, yellow")
    assert (city(game, "First Responder"), held(game, "Lima"), at(game, "outbreaks")) == ("Lima", {"yellow": 3}, 0)
    assert "The First Responder rushes to Lima." in told(game)


def test_ROLE_FR2_she_need_not():
    assert city(play(struck(), "continue"), "First Responder") == "Paris"


def test_ROLE_FR3_it_is_an_ordinary_treatment():
    game = struck(options="superbug", cubes={"purple": "Lima 1", "red": "Lima 2"}, cured=["red"])
    assert moves(game, "respond") == ["respond Lima", "respond Lima, red", "respond Lima, yellow"]
    assert "red" not in held(play(game, "respond Lima, red"), "Lima")


def test_ROLE_FR4_once_for_each_epidemic():
    game = play(struck(draw="Epidemic, Epidemic", bottom="Cairo, Lima"), "respond Lima, yellow")
    assert moves(game, "respond") == ["respond Cairo", "respond Cairo, black"]


def test_ROLE_FR4_she_treats_where_she_stands_and_goes_with_nothing_to_treat():
    assert moves(struck("Lima"), "respond") == ["respond Lima, yellow"]
    assert moves(struck(cured=["yellow"]), "respond") == ["respond Lima"]


def test_ROLE_FR4_she_cannot_vaccinate_instead():
    game = struck("Lima", "superbug", cubes={"purple": "Lima 1"}, cured=["purple"], doses=[0, 1])
    assert (game.phase, moves(game, "vaccinate")) == ("response", [])


def test_ROLE_FR5_a_factory_is_a_destination():
    game = table("superbug", "First Responder in Cairo", "Medic in Paris", cured=["purple"], factories={"Lima": 0})
    assert moves(game, "deploy") == ["deploy Atlanta", "deploy Lima"]
