import pytest

from pandemic import Game, odds
from tests.engine.boxes import at, held, play, rolling, shown, table, told
from tests.scenarios import cubes, refusal, scenario

FOUR = {"Lima": 1, "Paris": 2, "Cairo": 2, "Tokyo": 2}


def markers(game):
    return at(game, "quarantines")


def spare(game):
    return shown(game, "Quarantine markers left")[0].value


def test_C4_Q2_ROLE_COL1_four_markers_or_six_with_the_colonel():
    assert (spare(table("quarantines")), markers(Game.new(challenges=["quarantines"]))) == (4, {})
    game = table("quarantines", "Scientist in Atlanta", "Colonel in Atlanta", quarantines=FOUR)
    assert spare(play(game, "quarantine")) == 1


def test_Q3_imposing_costs_an_action_and_nothing_else():
    game = play(table("quarantines"), "quarantine; drive Miami; quarantine")
    assert (markers(game), at(game, "actions")) == ({"Atlanta": 2, "Miami": 2}, 1)
    assert "The Scientist puts Miami in quarantine." in told(game)


def test_Q4_one_marker_a_space():
    assert (
        refusal(table("quarantines", quarantines={"Atlanta": 1}), "quarantine")
        == "Atlanta already has a quarantine marker"
    )


def test_Q5_a_marker_is_moved_only_from_an_empty_supply():
    assert "only when none is left" in refusal(table("quarantines", quarantines={"Lima": 1}), "quarantine Lima")
    game = table("quarantines", quarantines=FOUR)
    assert "name the one to move" in refusal(game, "quarantine")
    assert refusal(game, "quarantine Osaka") == "Osaka has no quarantine marker"
    assert markers(play(game, "quarantine Lima")) == {"Atlanta": 2, "Paris": 2, "Cairo": 2, "Tokyo": 2}


def test_Q6_a_marker_wears_and_returns_to_the_supply():
    game = table("quarantines", quarantines={"Lima": 2, "Paris": 1}, infect="Lima, Paris")
    assert {(status.place, status.value) for status in shown(game, "Quarantine")} == {("Lima", 2), ("Paris", 1)}
    play(game, "end")
    assert (markers(game), at(game, "cubes"), spare(game)) == ({"Lima": 1}, {}, 3)
    assert told(game, "cubes-blocked") == [
        "The quarantine of Lima holds, and can do so once more.",
        "The quarantine of Paris holds for the last time.",
    ]


@pytest.mark.parametrize(
    ("options", "facts"),
    [
        ("", {"infect": "Santiago", "cubes": {"yellow": "Santiago 3"}}),
        ("emergency-events", {"draw": "Disease Hot Spot", "bottom": "Lima"}),
        ("emergency-events", {"face_up": "Patient Zero", "patient_zero": "Lima"}),
        ("superbug", {"infect": "Superbug Mutation, Lima"}),
        ("mutation", {"draw": "The Mutation Threatens", "bottom": "Lima"}),
        ("virulent-strain", {"draw": "Uncounted Populations", "cubes": {"red": "Lima 1"}, "bottom": "Osaka"}),
    ],
)
def test_Q7_P1_a_marker_blocks_every_cause(options, facts):
    game = table("quarantines " + options, quarantines={"Lima": 2}, **facts)
    before = held(game, "Lima")
    assert (held(play(game, "end"), "Lima"), markers(game)) == (before, {"Lima": 1})


def test_Q7_a_marker_blocks_the_die():
    game = play(table("quarantines hinterlands", quarantines={"Blue Hinterlands": 1}, seed=rolling("blue")), "end")
    assert (cubes(game, "blue"), markers(game)) == ({}, {})


def test_Q8_Q10_example_2_an_epidemic_with_purple_is_one_attempt():
    stock = {"black": "Cairo 2", "purple": "Cairo 1"}
    game = table(
        "superbug",
        "Scientist in Atlanta: Airlift",
        "Medic in Paris",
        cubes=stock,
        quarantines={"Cairo": 2},
        draw="Epidemic",
        bottom="Cairo",
    )
    play(game, "until infect")
    assert (held(game, "Cairo"), markers(game)) == ({"black": 2, "purple": 1}, {"Cairo": 1})
    assert (game.summary().rate_marker, at(game, "infection_deck")[0]) == (1, "Cairo")


def test_Q8_Q10_the_epidemic_and_the_card_after_it_are_two_attempts():
    game = table(
        "quarantines",
        "Scientist in Karachi",
        "Researcher in Atlanta",
        draw="Epidemic, Lima",
        bottom="Karachi",
        infect="Osaka",
    )
    assert (cubes(play(game, "quarantine; end"), "black"), markers(game)) == ({}, {})


def test_Q9_example_1_a_chain_is_one_attempt():
    game = table("quarantines", quarantines={"Khartoum": 1}, cubes={"yellow": "Kinshasa 3, Lagos 3"}, infect="Kinshasa")
    assert cubes(play(game, "end"), "yellow") == {"Kinshasa": 3, "Lagos": 3, "Johannesburg": 1, "Sao Paulo": 1}
    assert (at(game, "outbreaks"), markers(game)) == (2, {})


def test_Q10_chains_of_two_colours_from_one_card_are_one_attempt():
    game = table(
        "superbug", quarantines={"Lima": 1}, cubes={"yellow": "Santiago 3", "purple": "Santiago 3"}, infect="Santiago"
    )
    assert (held(play(game, "end"), "Lima"), at(game, "outbreaks")) == ({}, 2)


def test_Q11_a_full_city_in_quarantine_has_no_outbreak():
    game = play(table("quarantines", quarantines={"Lima": 2}, cubes={"yellow": "Lima 3"}, infect="Lima"), "end")
    assert (at(game, "outbreaks"), cubes(game, "yellow"), markers(game)) == (0, {"Lima": 3}, {"Lima": 1})


@pytest.mark.parametrize(
    ("other", "facts"),
    [
        ("Quarantine Specialist in Bogota", {}),
        ("Medic in Lima", {"cured": ["yellow"], "cubes": {"yellow": "Lagos 1"}}),
        ("Medic in Paris", {"cured": ["yellow"], "eradicated": ["yellow"]}),
    ],
)
def test_P2_Q12_Q13_Q14_what_is_prevented_anyway_wears_no_marker(other, facts):
    game = play(
        table("quarantines", "Scientist in Atlanta", other, quarantines={"Lima": 2}, infect="Lima", **facts), "end"
    )
    assert (held(game, "Lima"), markers(game)) == ({}, {"Lima": 2})


def test_Q13_a_colour_that_the_medic_lets_in_wears_the_marker():
    stock = {"yellow": "Lagos 1", "purple": "Lima 1"}
    game = table(
        "superbug",
        "Scientist in Atlanta",
        "Medic in Lima",
        quarantines={"Lima": 2},
        infect="Lima",
        cured=["yellow"],
        cubes=stock,
    )
    assert (held(play(game, "end"), "Lima"), markers(game)) == ({"purple": 1}, {"Lima": 1})


def test_Q15_a_marker_stays_and_guards_only_its_own_space():
    game = table("quarantines", cubes={"blue": "Atlanta 2"}, infect="Chicago")
    play(game, "quarantine; treat blue; drive Miami; end")
    assert (cubes(game, "blue"), markers(game)) == ({"Atlanta": 1, "Chicago": 1}, {"Atlanta": 2})


def test_P5_blocked_cubes_cannot_empty_the_supply():
    stock = {"purple": "Lima 3, Paris 3, Cairo 3, Osaka 3"}
    game = table(
        "quarantines mutation", cubes=stock, quarantines={"Lagos": 2}, draw="The Mutation Threatens", bottom="Lagos"
    )
    assert play(game, "end").result is None


def test_a_position_with_too_many_markers_is_refused():
    with pytest.raises(ValueError, match="quarantines: this game has only 4 markers"):
        scenario(rules={"challenges": ["quarantines"]}, quarantines=FOUR | {"Osaka": 1})


def test_the_odds_know_of_markers():
    game = table(
        "quarantines",
        cubes={"yellow": "Lima 3, Lagos 3"},
        quarantines={"Lima": 1},
        infect="Lima, Lagos",
        infection_layers=[["Lima", "Lagos"]],
    )
    risks = odds.risks(game, 10)
    assert (risks["Lima"], risks["Lagos"]) == ((1, 0), (1, 1))
