import pytest

from pandemic import Game
from tests.engine.boxes import BLUES, STANDARD, at, city, play, table
from tests.scenarios import moves, refusal

SAMPLE = "Blue Isolated Disease Sample"
TEAM = "Blue Regional Response Team"


def bonus_cards(game):
    return [card.name for card in game.state.rules.cards if "Isolated" in card.name or "Regional" in card.name]


def test_SB_B1_one_of_each_title_in_each_colour():
    expected = [card.replace("Blue", colour.title()) for card in (SAMPLE, TEAM) for colour in STANDARD]
    assert bonus_cards(Game.new(challenges=["superbug"])) == expected


def test_SB_B1_settings_correct_the_mix_and_a_record_carries_it():
    mix = [["Isolated Disease Sample", "blue"]] * 2 + [["regional response team", colour] for colour in ("Blue", "red")]
    game = Game.new(challenges=["superbug"], settings={"superbug": {"bonus_cards": mix}})
    assert bonus_cards(Game.from_record(game.record())) == [SAMPLE, f"{SAMPLE} 2", TEAM, "Red Regional Response Team"]
    with pytest.raises(ValueError, match="only 4 bonus cards for 5 piles"):
        Game.new(challenges=["superbug"], epidemics=5, settings={"superbug": {"bonus_cards": mix}})
    with pytest.raises(ValueError, match=r"bonus_cards\[0\]\[1\]: unknown colour 'purple'"):
        Game.new(challenges=["superbug"], settings={"superbug": {"bonus_cards": [[mix[0][0], "purple"]]}})


def test_SB_B3_it_is_drawn_into_the_hand_and_counts_for_the_limit():
    game = play(
        table(
            "superbug", f"Scientist in Atlanta: {BLUES}, Lima", "Contingency Planner in Paris", draw=f"{SAMPLE}, {TEAM}"
        ),
        "until discard",
    )
    assert (at(play(game, f"discard {TEAM}"), "player_discard"), moves(game, "store")) == ([TEAM], [])


@pytest.mark.parametrize("role", ["Colonel", "Operations Expert", "Epidemiologist", "Archivist"])
def test_SB_B3_SB_B6_it_is_no_city_card(role):
    cards = f"{SAMPLE}, Sample Delivery, Re-examined Research"
    game = table(
        "superbug",
        f"{role} in Atlanta: {cards}",
        "Medic in Atlanta: Red Isolated Disease Sample",
        player_discard=["Black Isolated Disease Sample"],
    )
    assert {move.verb for move in game.legal_moves()} == {"drive", "give", "quarantine", "pass"}


@pytest.mark.parametrize(
    "who",
    [
        f"Researcher in Atlanta: Essen, London, Madrid, Milan, {SAMPLE}",
        f"Gene Splicer in Atlanta: Essen, Lima, Cairo, Tokyo, {SAMPLE}",
    ],
)
def test_SB_B4_a_sample_counts_in_a_cure(who):
    assert at(play(table("superbug", who, "Medic in Lima"), "cure blue"), "cured") == ["blue"]


@pytest.mark.parametrize(("purple", "ways"), [("Lima 1, Cairo 1", 1), ("Lima 1, Paris 1", 0)])
def test_SB_B4_in_the_purple_cure_it_is_no_city_with_purple(purple, ways):
    game = table(
        "superbug", f"Scientist in Atlanta: Lima, Cairo, Tokyo, {SAMPLE}", "Medic in Lima", cubes={"purple": purple}
    )
    assert len(moves(game, "cure")) == ways


@pytest.mark.parametrize(
    ("role", "place", "shared"),
    [
        ("Scientist", "Paris", True),
        ("Scientist", "Blue Hinterlands", True),
        ("Scientist", "Lima", False),
        ("Researcher", "Lima", True),
    ],
)
def test_SB_B5_SB_B7_a_sample_is_shared_in_its_region_and_a_team_never(role, place, shared):
    game = table("superbug hinterlands", f"{role} in {place}: {SAMPLE}, {TEAM}", f"Dispatcher in {place}")
    assert moves(game, "give") == [f"give {SAMPLE}, Dispatcher"] * shared


def test_SB_B7_a_team_takes_its_holder_anywhere_in_its_region():
    game = table("superbug", f"Dispatcher in Atlanta: {TEAM}", "Medic in Lima: Red Regional Response Team")
    assert len(moves(game, "regional-response")) == 11
    assert refusal(game, f"regional-response Lima, {TEAM}") == "Lima is not blue"
    play(game, f"regional-response Paris, {TEAM}")
    assert (city(game, "Dispatcher"), at(game, "player_discard"), at(game, "actions")) == ("Paris", [TEAM], 3)
