from importlib.resources import files

import pytest

from pandemic import Game, odds
from tests.engine.boxes import BLUES, STANDARD, at, held, play, rolling, table, told, turned_over
from tests.scenarios import cubes, moves, refusal, reloaded

BLUE = "Blue Hinterlands"


def rural(*players, options="", roll="blank", **facts):
    return table("hinterlands " + options, *players, seed=rolling(roll), **facts)


def links(game, space=BLUE):
    return sorted(other for link in game.board.links if space in link for other in link if other != space)


def test_C6_C7_H1_H2_four_spaces_with_18_links_and_no_cards():
    game = Game.new(challenges=["hinterlands"], seed=1)
    colours = {place.name: place.disease for place in game.board.places}
    spaces = [place.name for place in game.board.places if not place.is_city]
    assert [colours[space] for space in spaces] == STANDARD
    assert [[colours[other] for other in links(game, space)] for space in spaces] == [
        [colour] * n for colour, n in zip(STANDARD, (4, 4, 5, 5), strict=True)
    ]
    assert not set(spaces) & {*at(game, "player_deck"), *at(game, "infection_deck")}


def test_H3_the_stand_in_links():
    game = Game.new(challenges=["hinterlands"])
    assert [", ".join(links(game, f"{colour.title()} Hinterlands")) for colour in STANDARD] == [
        "Chicago, Montreal, San Francisco, Washington",
        "Johannesburg, Khartoum, Kinshasa, Lagos",
        "Chennai, Delhi, Karachi, Kolkata, Mumbai",
        "Bangkok, Beijing, Ho Chi Minh City, Hong Kong, Shanghai",
    ]


def test_H3_settings_correct_the_links_and_a_record_carries_them():
    settings = at(Game.new(challenges=["hinterlands"]), "rules")["settings"]
    settings["hinterlands"]["spaces"][0]["links"] = ["Atlanta", "Paris"]
    game = play(Game.new(challenges=["hinterlands"], settings=settings, seed=1), f"drive {BLUE}")
    assert links(Game.from_record(game.record())) == links(reloaded(game)) == ["Atlanta", "Paris"]
    settings["hinterlands"]["spaces"][0]["links"] = ["Atlantis"]
    with pytest.raises(ValueError, match=r"settings.hinterlands.spaces\[0\].links\[0\]: unknown city 'Atlantis'"):
        Game.new(challenges=["hinterlands"], settings=settings)


def test_H3_a_board_file_corrects_them_too(tmp_path):
    text = files("pandemic.boards").joinpath("standard.toml").read_text(encoding="utf-8")
    path = tmp_path / "mine.toml"
    path.write_text(text.replace('"Chicago", "Montreal", "San Francisco", "Washington"', '"Essen"'), encoding="utf-8")
    record = Game.new(challenges=["hinterlands"], board=path).record()
    path.unlink()
    assert links(Game.from_record(record)) == ["Essen"]


def test_H3_a_record_holds_the_stand_ins_in_full():
    record = Game.new(challenges=["hinterlands", "superbug"]).record()
    assert '"Johannesburg"' in record and '["Regional Response Team", "red"]' in record


def test_H4_each_space_starts_with_a_cube():
    game = Game.new(challenges=["hinterlands"], seed=1)
    assert [held(game, f"{colour.title()} Hinterlands") for colour in STANDARD] == [{colour: 1} for colour in STANDARD]
    assert sum(game.summary().supply.values()) == 96 - 22


@pytest.mark.parametrize(
    ("who", "move"),
    [
        ("Scientist in Chicago", f"drive {BLUE}"),
        ("Scientist in Lima: Lima", f"charter {BLUE}"),
        ("Scientist in Atlanta", f"shuttle {BLUE}"),
        ("Scientist in Lima: Airlift", f"airlift {BLUE}, Scientist"),
        ("Dispatcher in Lima", f"join {BLUE}, Dispatcher"),
        ("Operations Expert in Atlanta: Lima", f"operations-flight {BLUE}, Lima"),
        ("First Responder in Lima", f"deploy {BLUE}"),
        ("Scientist in Lima: Blue Regional Response Team", f"regional-response {BLUE}, Blue Regional Response Team"),
    ],
)
def test_H5_SB_B8_ways_in(who, move):
    game = rural(who, f"Researcher in {BLUE}", options="superbug", stations=["Atlanta", BLUE])
    assert at(play(game, move), "players")[0]["city"] == BLUE


def test_H5_ways_out():
    game = rural(f"Operations Expert in {BLUE}: Lima, Airlift", "Medic in Paris")
    assert {move.verb for move in game.legal_moves() if move.pawn == 0} == {"drive", "direct", "airlift"}
    assert (
        refusal(game, "charter Lima")
        == refusal(game, "direct Red Hinterlands").replace("Red", "Blue")
        == f"{BLUE} has no City card"
    )
    assert {move.verb for move in play(game, "build").legal_moves() if move.pawn == 0} >= {
        "shuttle",
        "operations-flight",
    }


def test_H6_treating_quarantine_and_vaccine_work_there():
    game = rural(
        f"Scientist in {BLUE}",
        "Medic in Paris",
        options="superbug",
        cubes={"blue": f"{BLUE} 2", "purple": f"{BLUE} 2"},
        cured=["purple"],
        doses=[1, 0],
    )
    assert (held(play(game, "treat blue; quarantine; vaccinate"), BLUE), at(game, "quarantines")) == (
        {"blue": 1},
        {BLUE: 2},
    )


def test_H7_H9_a_station_only_without_a_card():
    game = rural(f"Gene Splicer in {BLUE}: Government Grant, Essen, London, Lima, Cairo, Tokyo", "Medic in Paris")
    assert refusal(game, "build") == f"{BLUE} has no City card"
    assert at(play(game, f"government-grant {BLUE}; cure blue"), "cured") == ["blue"]


def test_H8_any_card_of_its_colour_is_shared():
    game = rural("Scientist in Chicago: Paris, Lima", f"Medic in {BLUE}: Essen, Cairo", f"Researcher in {BLUE}: Tokyo")
    play(game, f"drive {BLUE}")
    assert moves(game, "give") + moves(game, "take") == [
        "give Paris, Medic",
        "give Paris, Researcher",
        "take Essen, Medic",
        "take Tokyo, Researcher",
    ]
    assert at(play(game, "give Paris, Medic; direct Lima"), "actions") == 1


def test_H9_what_needs_the_space_s_card_cannot_aim_at_it():
    game = rural(
        "Pharmacist in Lima: Local Initiative",
        "Medic in Paris",
        options="quarantines",
        cubes={"blue": f"{BLUE} 2"},
        cured=["blue"],
    )
    assert refusal(game, f"remote-treat {BLUE}, blue") == f"{BLUE} has no City card"
    assert held(play(game, f"dispense {BLUE}, blue; local-initiative {BLUE}"), BLUE) == {"blue": 1}


@pytest.mark.parametrize("other", ["Quarantine Specialist in Chicago", f"Medic in {BLUE}"])
def test_H10_roles_protect_the_space(other):
    game = rural("Scientist in Lima", other, roll="blue", cured=["blue"], cubes={"blue": "Paris 1"})
    assert held(play(game, "end"), BLUE) == {}


def test_H10_and_from_it():
    assert (
        held(play(rural("Scientist in Lima", f"Quarantine Specialist in {BLUE}", infect="Chicago"), "end"), "Chicago")
        == {}
    )


def test_H11_H12_outbreaks_chain_through_it():
    game = play(rural(cubes={"yellow": "Kinshasa 3, Yellow Hinterlands 3"}, infect="Kinshasa"), "end")
    assert cubes(game, "yellow") == {
        "Kinshasa": 3,
        "Yellow Hinterlands": 3,
        "Lagos": 2,
        "Khartoum": 2,
        "Johannesburg": 2,
    }
    assert at(game, "outbreaks") == 2


def test_H11_X4_it_catches_any_colour():
    game = rural(options="superbug", cubes={"purple": "Chicago 3"}, infect="Chicago")
    assert held(play(game, "end"), BLUE) == {"purple": 1}


def test_H13_H15_T9_T10_T13_the_die_comes_first_and_events_may_follow_it():
    game = play(rural("Scientist in Lima: Airlift", "Medic in Paris", roll="blue"), "until infect; continue")
    assert told(game)[-2:] == ["The Hinterlands die shows blue.", f"{BLUE} gets 1 blue cube."]
    assert (len(moves(game, "airlift")) > 0, len(turned_over(play(reloaded(game), "end")))) == (True, 2)


def test_C8_H14_each_colour_comes_one_time_in_six():
    risks = odds.risks(rural(cubes={"blue": f"{BLUE} 3"}), 600)
    for colour in STANDARD:
        assert risks[f"{colour.title()} Hinterlands"].drawn == pytest.approx(1 / 6, abs=0.045)
    assert risks[BLUE].outbreak == risks[BLUE].drawn


@pytest.mark.parametrize("facts", [{"roll": "blank"}, {"roll": "blue", "cured": ["blue"]}])
def test_H15_a_blank_or_an_eradicated_colour_does_nothing(facts):
    game = play(rural(**facts), "end")
    assert (list(at(game, "cubes")), len(told(game, "die"))) == (["Manila", "Sydney"], 1)


@pytest.mark.parametrize(
    ("facts", "rolls"), [({"infections_to_skip": 1}, 0), ({"face_up": "Commercial Travel Ban"}, 1)]
)
def test_H16_only_a_skipped_step_has_no_roll(facts, rolls):
    assert len(told(play(rural(**facts), "end"), "die")) == rolls


def test_H17_a_cube_there_prevents_eradication():
    game = play(
        rural("Scientist in Chicago", "Medic in Lima", cubes={"blue": f"Chicago 1, {BLUE} 1"}, cured=["blue"]),
        "treat blue",
    )
    assert (at(game, "eradicated"), at(play(game, f"drive {BLUE}; treat blue"), "eradicated")) == ([], ["blue"])


def test_H18_four_cures_win():
    game = rural(f"Scientist in Atlanta: {BLUES}", "Medic in Lima", cubes={"blue": f"{BLUE} 3"}, cured=STANDARD[1:])
    assert play(game, moves(game, "cure")[0]).result == "won"


@pytest.mark.parametrize("challenge", ["superbug", "mutation"])
def test_X4_X9_the_die_brings_purple_where_it_is(challenge):
    game = rural(options=challenge, roll="blue", cubes={"purple": f"{BLUE} 1"})
    assert held(play(game, "end"), BLUE) == {"blue": 1, "purple": 2}


def test_X4_a_superbug_card_never_converts_a_roll():
    assert held(play(rural(options="superbug", roll="blue", infect="Superbug Mutation"), "end"), BLUE) == {"blue": 1}


def test_X8_chronic_effect_applies_to_the_die_and_rate_effect_does_not():
    game = play(
        rural(options="virulent-strain", roll="blue", face_up="Chronic Effect, Rate Effect", virulent_strain="blue"),
        "end",
    )
    assert (held(game, BLUE), len(turned_over(game))) == ({"blue": 2}, 2)


def test_X8_its_cubes_count_for_the_strain():
    game = rural(options="virulent-strain", draw="Slippery Slope", bottom="Lima", cubes={"blue": f"{BLUE} 3, Paris 1"})
    assert at(play(game, "end"), "virulent_strain") == "blue"
