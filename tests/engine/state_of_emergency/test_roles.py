import pytest

from tests.engine.boxes import BLUES, at, hand, held, play, table, told
from tests.scenarios import moves, names, refusal

MIXED = "Essen, London, Lima, Cairo, Tokyo"


def test_ROLE_COL2_any_entry_renews_a_worn_marker():
    game = table(
        "quarantines", "Scientist in Atlanta: Airlift", "Colonel in Paris", quarantines={"Lima": 1, "Miami": 1}
    )
    play(game, "drive Miami; airlift Lima, Colonel")
    assert at(game, "quarantines") == {"Lima": 2, "Miami": 1}
    assert "The Colonel renews the quarantine of Lima." in told(game)


def test_ROLE_COL3_standing_still_renews_nothing():
    game = play(
        table("quarantines", "Scientist in Atlanta", "Colonel in Lima", quarantines={"Lima": 2}, infect="Lima"), "end"
    )
    assert at(game, "quarantines") == {"Lima": 1}
    assert at(play(game, "drive Bogota; drive Lima"), "quarantines") == {"Lima": 2}


def test_ROLE_COL4_ROLE_COL5_ROLE1_any_card_quarantines_any_space():
    game = table("quarantines", "Colonel in Atlanta: Paris, Tokyo, Airlift", "Medic in Paris")
    play(game, "remote-quarantine Lima, Paris")
    assert refusal(game, "remote-quarantine Lima, Tokyo") == "Lima already has a quarantine marker"
    assert refusal(game, "remote-quarantine Cairo, Airlift") == "Airlift is not a City card"
    play(game, "remote-quarantine Cairo, Tokyo; quarantine")
    assert at(game, "quarantines") == {"Atlanta": 2, "Lima": 2, "Cairo": 2}
    assert (hand(game, "Colonel"), at(game, "actions")) == (["Airlift"], 1)


def test_Q5_the_colonel_moves_a_marker_when_all_six_are_out():
    game = table(
        "quarantines",
        "Colonel in Atlanta: Paris",
        "Medic in Paris",
        quarantines=dict.fromkeys([*names(BLUES), "Lima"], 1),
    )
    assert "name the one to move" in refusal(game, "remote-quarantine Cairo, Paris")
    markers = at(play(game, "remote-quarantine Cairo, Paris, Lima"), "quarantines")
    assert (markers["Cairo"], "Lima" in markers) == (2, False)


def test_ROLE_GS1_two_cards_of_the_colour_and_one_of_each_other():
    game = table("", f"Gene Splicer in Atlanta: {MIXED}", "Medic in Paris")
    assert moves(game, "cure") == ["cure blue, Cairo, Essen, Lima, London, Tokyo"]
    assert at(play(game, "cure blue"), "cured") == ["blue"]


@pytest.mark.parametrize(
    "who",
    [
        f"Gene Splicer in Lima: {MIXED}",
        f"Gene Splicer in Paris: {MIXED}",
        f"Researcher in Atlanta: {MIXED}",
        "Gene Splicer in Atlanta: Essen, London, Lima, Lagos, Tokyo",
    ],
)
def test_ROLE_GS1_needs_her_a_station_of_the_colour_and_every_colour(who):
    other = "Medic in Paris" if who.startswith("Gene") else "Gene Splicer in Atlanta"
    assert moves(table("", who, other, stations=["Atlanta", "Lima"]), "cure") == []


@pytest.mark.parametrize(
    ("city", "cards", "reason"),
    [
        ("Lima", MIXED, "The mixed cure of blue needs a station in a blue city"),
        (
            "Atlanta",
            "Essen, London, Lima, Lagos, Tokyo",
            "The mixed cure takes exactly 2 blue and 1 of each other colour",
        ),
        ("Atlanta", "Essen, London", "This cure takes 5 blue City cards, and the Gene Splicer has 2"),
    ],
)
def test_ROLE_GS1_a_refusal_speaks_of_the_cure_that_was_tried(city, cards, reason):
    game = table("", f"Gene Splicer in {city}: {cards}", "Medic in Paris", stations=["Atlanta", "Lima"])
    assert refusal(game, f"cure blue, {cards}") == reason


def test_ROLE_GS2_she_cures_as_usual_anywhere():
    assert at(
        play(table("", f"Gene Splicer in Lima: {BLUES}", "Medic in Paris", stations=["Lima"]), "cure blue"), "cured"
    ) == ["blue"]


@pytest.mark.parametrize("challenge", ["superbug", "mutation"])
def test_ROLE_GS3_SB19_her_method_never_cures_purple(challenge):
    game = table(challenge, f"Gene Splicer in Atlanta: {MIXED}", "Scientist in Paris", cubes={"purple": "Atlanta 2"})
    assert [move.split(",")[0] for move in moves(game, "cure")] == ["cure blue"]


def test_ROLE_GS4_complex_molecular_structure_asks_a_third_card_of_the_colour():
    facts = {"face_up": "Complex Molecular Structure", "virulent_strain": "blue"}
    assert (
        moves(table("virulent-strain", f"Gene Splicer in Atlanta: {MIXED}, Osaka", "Medic in Paris", **facts), "cure")
        == []
    )
    game = table("virulent-strain", f"Gene Splicer in Atlanta: {MIXED}, Milan", "Medic in Paris", **facts)
    assert moves(game, "cure") == ["cure blue, Cairo, Essen, Lima, London, Milan, Tokyo"]


def test_ROLE_VET1_from_a_station_to_any_hinterlands_space():
    game = table("hinterlands", "Veterinarian in Atlanta", "Medic in Paris")
    assert len(moves(game, "field-trip")) == 4
    assert refusal(game, "field-trip Lima") == "Lima is not a Hinterlands space"
    play(game, "field-trip Red Hinterlands")
    assert refusal(game, "field-trip Blue Hinterlands") == "Red Hinterlands has no research station"


def test_ROLE_VET2_he_treats_two_cubes_there():
    stock = dict.fromkeys(["blue", "red", "purple"], "Red Hinterlands 3") | {"black": "Red Hinterlands 1"}
    game = table(
        "hinterlands superbug", "Veterinarian in Red Hinterlands", "Medic in Paris", cubes=stock, cured=["red"]
    )
    assert refusal(game, "treat purple") == "Treating cannot remove purple cubes"
    assert held(play(game, "treat blue; treat red; treat black"), "Red Hinterlands") == {"blue": 1, "purple": 3}


def test_ROLE_VET3_and_one_in_a_city():
    game = table("hinterlands", "Veterinarian in Lima", "Medic in Paris", cubes={"yellow": "Lima 3"})
    assert held(play(game, "treat yellow"), "Lima") == {"yellow": 2}


@pytest.mark.parametrize(
    ("role", "move"), [("Veterinarian", "field-trip Red Hinterlands"), ("First Responder", "deploy Lima")]
)
def test_ROLE2_special_moves_are_the_role_s_alone(role, move):
    game = table(
        "hinterlands", "Dispatcher in Paris: Special Orders", f"{role} in Atlanta", stations=["Atlanta", "Lima"]
    )
    assert refusal(play(game, f"special-orders {role}"), move) == f"Only the {role} can do that, on their own turn"
