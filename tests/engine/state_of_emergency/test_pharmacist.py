from tests.engine.boxes import at, hand, held, play, table, told
from tests.scenarios import cubes, moves, refusal


def pharmacist(cards="", **facts):
    return table("superbug", f"Pharmacist in Atlanta: {cards}", "Scientist in Paris", **facts)


def test_ROLE_PH1_he_shows_a_card_and_keeps_it():
    game = play(
        pharmacist("Lima", cubes={"yellow": "Lima 3, Lagos 1"}), "remote-treat Lima, yellow; remote-treat Lima, yellow"
    )
    assert (held(game, "Lima"), hand(game, "Pharmacist"), at(game, "actions")) == ({"yellow": 1}, ["Lima"], 2)
    assert refusal(game, "remote-treat Lagos, yellow") == "The Pharmacist does not hold the Lagos card"
    assert "The Pharmacist shows Lima, and keeps it." in told(game)


def test_ROLE_PH2_it_is_an_ordinary_treatment():
    game = pharmacist("Lima", cubes={"red": "Lima 3", "purple": "Lima 1"}, cured=["red"])
    assert refusal(game, "remote-treat Lima, purple") == "Treating cannot remove purple cubes"
    assert held(play(game, "remote-treat Lima, red"), "Lima") == {"purple": 1}


def test_ROLE_PH3_one_cube_of_a_cured_disease_anywhere():
    game = pharmacist(cubes={"red": "Osaka 3", "yellow": "Lima 1"}, cured=["red"])
    assert refusal(game, "dispense Lima, yellow") == "The yellow disease is not cured"
    assert held(play(game, "dispense Osaka, red"), "Osaka") == {"red": 2}


def test_ROLE_PH4_he_vaccinates_from_afar():
    game = pharmacist("Lima, Lagos", cubes={"purple": "Lima 3, Lagos 1"}, cured=["purple"], doses=[1, 0])
    assert cubes(play(game, "remote-vaccinate Lima"), "purple") == {"Lagos": 1}
    assert refusal(game, "remote-vaccinate Lagos") == "The Pharmacist carries no vaccine"


def test_ROLE_PH5_cured_purple_needs_no_dose():
    assert moves(pharmacist(cubes={"purple": "Lima 3"}), "dispense") == []
    assert held(play(pharmacist(cubes={"purple": "Lima 3"}, cured=["purple"]), "dispense Lima, purple"), "Lima") == {
        "purple": 2
    }


def test_ROLE_PH6_a_sample_removes_one_cube_in_its_region():
    sample = "Red Isolated Disease Sample"
    game = play(pharmacist(sample, cubes={"red": "Osaka 3, Lima 1"}), "dispense Osaka, red")
    assert (held(game, "Osaka"), hand(game, "Pharmacist")) == ({"red": 2}, [sample])
    assert refusal(game, "dispense Lima, red") == "The sample works only in red cities"
