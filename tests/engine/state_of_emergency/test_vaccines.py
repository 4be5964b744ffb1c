import pytest

from tests.engine.boxes import BLUES, at, held, play, shown, table, told
from tests.scenarios import moves, names, refusal, reloaded


def cured(who="Scientist in Atlanta", **facts):
    return table(
        "superbug", who, "Researcher in Paris", **{"cured": ["purple"], "cubes": {"purple": "Lima 3, Cairo 1"}} | facts
    )


def supply(game):
    return shown(game, "Doses in the supply")[0].value


def test_SB20_C14_the_cure_turns_its_station_into_a_factory():
    game = play(cured("Scientist in Atlanta: Lima, Cairo, Paris, Tokyo", cured=[]), "cure purple")
    assert (at(game, "stations"), game.summary().stations_left, supply(game)) == ([], 5, 23)
    assert [(status.place, status.value) for status in shown(game, "Vaccine factory")] == [("Atlanta", 1)]


def test_SB21_building_takes_the_cure_and_a_station():
    assert refusal(cured(cured=[]), "factory") == "Factories can be built only once purple is cured"
    assert refusal(cured("Scientist in Lima"), "factory") == "Lima has no research station"
    game = play(cured(), "factory")
    assert (at(game, "factories"), at(game, "stations"), at(game, "actions")) == ({"Atlanta": 1}, [], 3)


def test_SB22_C13_four_factories_and_one_a_space():
    assert (
        refusal(cured(factories=dict.fromkeys(["Lima", "Paris", "Cairo", "Tokyo"], 0)), "factory")
        == "Every factory is already built"
    )
    assert refusal(cured(factories={"Atlanta": 0}), "factory") == "There is already a factory here"


def test_SB23_each_factory_costs_a_station_for_good():
    game = cured("Operations Expert in Atlanta", stations=["Atlanta", *names(BLUES)])
    game = reloaded(play(game, "factory; drive Miami"))
    assert "name the one to move" in refusal(game, "build")
    assert len(at(play(game, "build Paris"), "stations")) == 5


def test_SB24_X5_a_factory_is_no_station_but_may_get_one():
    game = cured(f"Medic in Lima: {BLUES}, Government Grant", factories={"Lima": 1})
    assert refusal(game, "cure blue") == "Lima has no research station"
    assert at(play(game, "government-grant Lima; cure blue; collect 1"), "cured") == ["blue", "purple"]


@pytest.mark.parametrize(
    ("who", "move"),
    [
        ("Scientist in Lima", "shuttle Atlanta"),
        ("Scientist in Atlanta", "shuttle Lima"),
        ("Operations Expert in Lima: Paris", "operations-flight Osaka, Paris"),
        ("Veterinarian in Lima", "field-trip Red Hinterlands"),
    ],
)
def test_SB25_it_is_a_station_for_travel(who, move):
    assert move in moves(table("superbug hinterlands", who, "Medic in Paris", cured=["purple"], factories={"Lima": 0}))


@pytest.mark.parametrize("skipped", [0, 1])
def test_SB26_T11_every_factory_makes_a_dose_every_turn(skipped):
    game = play(cured(factories={"Paris": 5}, infections_to_skip=skipped), "factory; end")
    assert at(game, "factories") == {"Atlanta": 2, "Paris": 6}


def test_SB27_the_player_shares_out_the_last_doses():
    game = play(cured(factories={"Paris": 22, "Lima": 0, "Tokyo": 0}), "until production; produce Lima")
    assert refusal(game, "produce Lima") == "Lima has had its dose"
    assert refusal(game, "produce Osaka") == "Osaka has no vaccine factory"
    assert at(play(game, "produce Tokyo"), "factories") == {"Paris": 22, "Lima": 1, "Tokyo": 1}
    assert play(game, "end").result is None


def test_SB27_a_factory_may_start_empty():
    assert at(play(cured(factories={"Paris": 24}), "factory"), "factories")["Atlanta"] == 0


def test_SB28_any_number_for_one_action():
    game = cured(factories={"Atlanta": 9})
    assert refusal(game, "collect 10") == "This factory has only 9 doses"
    play(game, "collect 8")
    assert ([(status.seat, status.value) for status in shown(game, "Doses")], game.phase, at(game, "actions")) == (
        [(0, 8)],
        "actions",
        3,
    )
    assert told(game) == ["The Scientist collects 8 doses in Atlanta."]


def test_SB29_a_carried_dose_clears_the_space_and_gives_no_immunity():
    game = cured("Scientist in Lima", factories={"Lima": 1}, infect="Superbug Mutation, Lima")
    assert refusal(game, "vaccinate") == "The Scientist carries no vaccine"
    assert (held(play(game, "collect 1; vaccinate"), "Lima"), supply(game)) == ({}, 24)
    assert held(play(game, "end"), "Lima") == {"purple": 1}


def test_SB30_doses_are_returned_for_free_on_anyone_s_turn():
    game = cured(doses=[0, 3])
    assert refusal(game, "return-doses 4, Researcher") == "The Researcher carries only 3 doses"
    assert refusal(game, "return-doses 1, Scientist") == "The Scientist carries no vaccine"
    assert (supply(play(game, "return-doses 2, Researcher")), at(game, "actions")) == (23, 4)


def test_SB30_and_when_production_is_short():
    game = play(cured(doses=[0, 23], factories={"Paris": 0, "Lima": 0}), "until production; return-doses 1, Researcher")
    assert (game.turn, at(game, "factories")) == (1, {"Paris": 1, "Lima": 1})


def test_a_position_with_too_many_doses_is_refused():
    with pytest.raises(ValueError, match=r"doses: .* more than 24"):
        cured(doses=[20, 0], factories={"Paris": 5})
