import pytest

from pandemic import Game
from tests.engine.boxes import BLUES, STANDARD, at, held, play, table, told, turned_over
from tests.scenarios import cubes, moves, names, refusal

CARD = "Superbug Mutation"
GONE = {"cured": ["purple"], "eradicated": ["purple"]}


def bug(*players, options="", purple="", cubes=None, **facts):
    return table("superbug " + options, *players, cubes={"purple": purple} | (cubes or {}), **facts)


def test_SB2_SB3_SB4_X4_the_set_up():
    game = Game.new(challenges=["superbug", "hinterlands"], roles=["Medic", "Scientist"], seed=3)
    discard = at(game, "infection_discard")
    colours = {place.name: place.disease for place in game.board.places}
    assert [held(game, name).get(colours[name], 0) for name in discard[:9]] == [2, 3, 3, 1, 2, 2, 0, 1, 1]
    assert cubes(game, "purple") == {discard[0]: 1, discard[3]: 1, discard[6]: 1}
    assert (discard[9:], at(game, "infection_deck")[0], len(at(game, "infection_deck"))) == ([CARD], CARD, 40)
    assert (game.roles[0], game.view(0)["infection_layers"]) == ("Superbug Medic", [[CARD]])


@pytest.mark.parametrize("cured", [[], ["purple"]])
def test_SB5_ROLE_MED2_ROLE_MED4_nobody_treats_purple(cured):
    game = play(bug("Medic in Atlanta", "Scientist in Paris", purple="Miami 2", cured=cured), "drive Miami")
    assert (refusal(game, "treat purple"), held(game, "Miami")) == (
        "Treating cannot remove purple cubes",
        {"purple": 2},
    )


def test_SB6_SB7_a_fourth_purple_cube_breaks_out():
    game = play(bug(purple="Santiago 3", infect="Santiago"), "end")
    assert (held(game, "Santiago"), held(game, "Lima"), at(game, "outbreaks")) == (
        {"yellow": 1, "purple": 3},
        {"purple": 1},
        1,
    )


def test_SB8_purple_grows_when_cured_and_where_the_city_s_colour_is_eradicated():
    assert held(play(bug(purple="Lima 1", infect="Lima", cured=["yellow", "purple"]), "end"), "Lima") == {"purple": 2}


@pytest.mark.parametrize(("purple", "after"), [("Lima 1", {"yellow": 3, "purple": 2}), ("", {"yellow": 3})])
def test_SB9_an_epidemic_adds_one_purple_where_there_is_some(purple, after):
    assert held(play(bug(purple=purple, draw="Epidemic", bottom="Lima", infections_to_skip=1), "end"), "Lima") == after


def test_SB10_an_outbreak_brings_no_purple():
    game = bug(purple="Lima 1", cubes={"yellow": "Santiago 3"}, infect="Santiago")
    assert held(play(game, "end"), "Lima") == {"yellow": 1, "purple": 1}


def test_SB11_example_3_the_card_converts_and_does_not_count():
    game = play(bug(infect=f"{CARD}, Paris, Lima"), "end")
    assert at(game, "cubes") == {"Paris": {"purple": 1}, "Lima": {"yellow": 1}}
    assert (at(game, "infection_discard"), told(game, "effect")) == (
        [CARD, "Paris", "Lima"],
        ["The Superbug strikes Paris instead of blue."],
    )


@pytest.mark.parametrize(
    ("purple", "cured", "after"),
    [("", ["blue"], {}), ("Paris 1", [], {"blue": 1, "purple": 2}), ("Paris 1", ["blue"], {"purple": 2})],
)
def test_SB11_the_other_rows(purple, cured, after):
    assert held(play(bug(purple=purple, cured=cured, infect=f"{CARD}, Paris"), "end"), "Paris") == after


def test_SB11_T13_no_event_comes_between_the_two_cards():
    game = play(
        bug("Scientist in Atlanta: Airlift", "Medic in Lima", infect=f"{CARD}, Paris"), "until infect; continue"
    )
    assert held(game, "Paris") == {"purple": 1}


def test_SB12_a_converted_infection_is_no_outbreak():
    game = play(bug(cubes={"blue": "Paris 3"}, infect=f"{CARD}, Paris"), "end")
    assert (held(game, "Paris"), at(game, "outbreaks")) == ({"blue": 3, "purple": 1}, 0)


def test_SB13_it_is_discarded_even_if_blocked_and_comes_back():
    game = bug(infect=f"{CARD}, Paris", quarantines={"Paris": 2}, draw="Lima, Lagos, Epidemic")
    assert CARD in at(play(game, "end"), "infection_discard")
    game = play(Game.from_position(game.position() | {"infections_to_skip": 1}), "end")
    assert CARD in at(game, "infection_deck")[:4]


def test_SB14_two_in_a_row_convert_once():
    game = play(bug(infect=f"{CARD}, {CARD}, Paris, Lima"), "end")
    assert at(game, "cubes") == {"Paris": {"purple": 1}, "Lima": {"yellow": 1}}


def test_SB15_it_works_after_the_cure_and_leaves_the_game_after_eradication():
    assert held(play(bug(purple="Cairo 1", cured=["purple"], infect=f"{CARD}, Paris"), "end"), "Paris") == {"purple": 1}
    game = play(bug(infect=f"{CARD}, Paris, Lima", **GONE), "end")
    assert (at(game, "cubes"), at(game, "infection_discard")) == (
        {"Paris": {"blue": 1}, "Lima": {"yellow": 1}},
        ["Paris", "Lima"],
    )


def test_SB16_it_is_one_of_the_cards_looked_at():
    game = play(bug("Scientist in Atlanta: Forecast", "Medic in Lima", infect=CARD), "forecast")
    assert (len(moves(game)), f"next {CARD}" in moves(game)) == (6, True)
    game = play(bug("Scientist in Atlanta", "Troubleshooter in Lima", infect=f"Paris, Lima, {CARD}, Cairo"), "end")
    assert told(game)[-1] == f"The Troubleshooter looks at the top of the deck: {CARD}, Cairo."


def test_SB17_resilient_population_cannot_remove_it():
    game = bug("Scientist in Atlanta: Resilient Population", "Medic in Lima", infection_discard=[CARD, "Paris"])
    assert moves(game, "resilient-population") == ["resilient-population Paris"]


def test_SB18_five_cards_of_which_two_have_purple():
    who = "Researcher in Atlanta: Paris, Lima, Cairo, Tokyo, Osaka"
    assert (
        refusal(bug(who, "Medic in Lima", purple="Paris 3"), "cure purple")
        == "At least 2 of the cards must be of cities with purple cubes"
    )
    assert at(play(bug(who, "Medic in Lima", purple="Paris 1, Lima 1"), "cure purple"), "cured") == ["purple"]


def test_SB19_the_scientist_needs_four_and_still_two():
    game = bug("Scientist in Atlanta: Paris, Lima, Cairo, Tokyo, Osaka", "Medic in Lima", purple="Paris 1, Lima 1")
    assert moves(game, "cure") == [
        "cure purple, Cairo, Lima, Osaka, Paris",
        "cure purple, Cairo, Lima, Paris, Tokyo",
        "cure purple, Lima, Osaka, Paris, Tokyo",
    ]


def test_SB32_clearing_it_before_the_cure_is_no_eradication():
    game = play(
        bug("Scientist in Atlanta: Remote Treatment", "Medic in Lima", purple="Paris 1", cured=STANDARD),
        "remote-treatment; remove Paris, purple",
    )
    assert ("purple" in at(game, "eradicated"), game.result) == (False, None)


def test_SB32_SB33_the_last_purple_cube_wins_wherever_it_is():
    game = bug(
        "Scientist in Chicago",
        "Medic in Lima",
        options="hinterlands",
        purple="Chicago 1, Blue Hinterlands 1",
        cubes={"red": "Osaka 3"},
        cured=[*STANDARD, "purple"],
        doses=[2, 0],
    )
    assert (play(game, "vaccinate").result, play(game, "drive Blue Hinterlands; vaccinate").result) == (None, "won")


@pytest.mark.parametrize(
    ("facts", "result"), [({"cured": [*STANDARD[1:], "purple"]}, "won"), ({"cured": STANDARD[1:]}, None)]
)
def test_SB33_the_last_standard_cure_wins_only_after_purple(facts, result):
    assert play(bug(f"Researcher in Atlanta: {BLUES}", "Medic in Lima", **facts), "cure blue").result == result


def test_SB34_running_out_of_purple_loses():
    purple = ", ".join(f"{name} 3" for name in names(f"{BLUES}, Cairo, Delhi, Tokyo"))
    assert play(bug(purple=purple, infect=f"{CARD}, Lima"), "end").result == "cubes"


def test_ROLE_MED1_he_is_the_medic_for_the_other_colours():
    game = bug(
        "Medic in Atlanta", "Scientist in Paris", cubes={"blue": "Atlanta 3", "yellow": "Miami 2"}, cured=["yellow"]
    )
    assert at(play(game, "treat blue; drive Miami"), "cubes") == {}


def test_ROLE_MED3_on_entering_on_anyone_s_turn_he_uses_a_dose():
    game = bug(
        "Scientist in Paris: Airlift", "Medic in Atlanta", purple="Lima 3, Cairo 1", cured=["purple"], doses=[0, 2]
    )
    assert (held(play(game, "airlift Lima, Medic"), "Lima"), at(game, "doses")) == ({}, [0, 1])


def test_ROLE_MED3_and_on_collecting():
    game = bug("Medic in Lima", "Scientist in Paris", purple="Lima 3, Cairo 1", cured=["purple"], factories={"Lima": 1})
    assert (held(play(game, "collect 1"), "Lima"), at(game, "doses"), at(game, "actions")) == ({}, [0, 0], 3)


@pytest.mark.parametrize(("cured", "outbreaks"), [(["purple"], 0), ([], 1)])
def test_ROLE_MED5_after_the_cure_he_keeps_purple_out(cured, outbreaks):
    assert (
        at(
            play(bug("Scientist in Paris", "Medic in Lima", purple="Lima 3", cured=cured, infect="Lima"), "end"),
            "outbreaks",
        )
        == outbreaks
    )


def virulent(card, *players, **facts):
    return bug(*players, options="virulent-strain", face_up=card, virulent_strain="purple", **facts)


def test_X11_it_can_be_the_strain():
    game = play(
        bug(options="virulent-strain", purple="Paris 3, Cairo 1", draw="Uncounted Populations", bottom="Lima"), "end"
    )
    assert (at(game, "virulent_strain"), held(game, "Cairo")) == ("purple", {"purple": 2})


def test_X11_chronic_effect_and_rate_effect_need_a_conversion():
    game = play(virulent("Chronic Effect, Rate Effect", purple="Lima 1", infect=f"Lima, Cairo, {CARD}, Paris"), "end")
    assert (len(turned_over(game)), cubes(game, "purple")) == (2, {"Lima": 2})
    assert (len(turned_over(play(game, "end"))), held(game, "Paris")) == (6, {"purple": 2})


@pytest.mark.parametrize(("purple", "ways"), [("Paris 1, Lima 1", 0), ("Paris 1, Lima 1, Cairo 1", 1)])
def test_X11_complex_molecular_structure_asks_a_third_city_with_purple(purple, ways):
    game = virulent(
        "Complex Molecular Structure",
        "Researcher in Atlanta: Paris, Lima, Cairo, Tokyo, Osaka, Delhi",
        "Medic in Lima",
        purple=purple,
    )
    assert len(moves(game, "cure")) == ways


def test_X11_hidden_pocket_does_nothing():
    game = play(virulent("", draw="Hidden Pocket", infection_discard=["Paris"], **GONE), "end")
    assert (cubes(game, "purple"), at(game, "eradicated")) == ({}, ["purple"])


@pytest.mark.parametrize("way_out", ["quarantine", "vaccinate"])
def test_X11_X7_government_interference_ends_with_a_marker_or_the_last_cube(way_out):
    game = virulent("Government Interference", purple="Atlanta 1, Lima 1", cured=["purple"], doses=[1, 0])
    assert (moves(game, "drive"), len(moves(play(game, way_out), "drive"))) == ([], 3)


def test_X12_it_cannot_be_sampled():
    assert (
        refusal(bug("Field Operative in Lima", "Medic in Paris", purple="Lima 1"), "sample purple")
        == "The purple disease cannot be sampled"
    )


@pytest.mark.parametrize(
    ("who", "script"),
    [
        ("Containment Specialist in Atlanta", "drive Miami"),
        ("Scientist in Atlanta: Mobile Hospital", "mobile-hospital; drive Miami"),
        ("Scientist in Atlanta: Remote Treatment", "remote-treatment; remove Miami, purple; remove Lima, purple"),
        (
            "Scientist in Atlanta: Rapid Vaccine Deployment, Miami, Lima, Paris, Cairo",
            "cure purple; rapid-vaccine-deployment; remove Miami, purple; done",
        ),
    ],
)
def test_X13_SB31_what_else_removes_purple(who, script):
    assert held(play(bug(who, "Researcher in Paris", purple="Miami 3, Lima 1"), script), "Miami") == {"purple": 2}
