import pytest

from pandemic import Game
from tests.engine.boxes import BLUES, STANDARD, at, hand, held, play, table
from tests.scenarios import cubes, moves, refusal

THREATENS, SPREADS, INTENSIFIES = (f"The Mutation {verb}" for verb in ("Threatens", "Spreads", "Intensifies"))
MIXED = "Paris, Lima, Cairo, Tokyo"


def mutation(*players, purple="", cubes=None, **facts):
    return table("mutation", *players, cubes={"purple": purple} | (cubes or {}), **facts)


def test_PU1_MU1_MU2_MU3_the_set_up():
    for seed in range(5):
        game = Game.new(challenges=["mutation"], players=4, seed=seed)
        assert (game.summary().supply["purple"], at(game, "cured"), at(game, "infection_discard")[9:]) == (
            12,
            [],
            ["Mutation"] * 2,
        )
        assert {THREATENS, SPREADS, INTENSIFIES} <= set(at(game, "player_deck"))


def test_PU1_it_is_treated_like_any_disease_and_can_run_out():
    assert held(play(mutation(purple="Atlanta 2"), "treat purple"), "Atlanta") == {"purple": 1}
    assert (
        play(mutation(purple="Paris 3, Cairo 3, Tokyo 3, Lagos 3", infect="Mutation", bottom="Lima"), "end").result
        == "cubes"
    )


def test_PU2_any_five_cards_with_one_city_that_has_it():
    who = f"Medic in Atlanta: {MIXED}, Osaka"
    assert (
        refusal(mutation(who, "Scientist in Lima", purple="Lagos 1"), "cure purple")
        == "At least 1 of the cards must be of cities with purple cubes"
    )
    assert at(play(mutation(who, "Scientist in Lima", purple="Lima 1"), "cure purple"), "cured") == ["purple"]


def test_PU3_the_scientist_and_the_field_operative():
    assert len(moves(mutation(f"Scientist in Atlanta: {MIXED}", "Medic in Lagos", purple="Lima 1"), "cure")) == 1
    game = mutation(f"Field Operative in Atlanta: {MIXED}", "Medic in Lagos", purple="Lima 1", samples={"purple": 3})
    assert ["Lima" in move for move in moves(game, "sample-cure")] == [True] * 3


@pytest.mark.parametrize(
    ("purple", "cured", "result"), [("", [], "won"), ("Lima 1", ["purple"], "won"), ("Lima 1", [], None)]
)
def test_PU4_PU5_the_fourth_cure(purple, cured, result):
    game = mutation(f"Medic in Atlanta: {BLUES}", "Scientist in Lima", purple=purple, cured=STANDARD[1:] + cured)
    assert play(game, "cure blue").result == result


def test_PU4_the_last_purple_cube():
    assert play(mutation(purple="Atlanta 1", cured=STANDARD), "treat purple").result == "won"


@pytest.mark.parametrize(("cured", "after"), [([], {"yellow": 1, "purple": 2}), (["yellow"], {"purple": 2})])
def test_PU6_a_city_with_purple_gets_both(cured, after):
    assert held(play(mutation(purple="Lima 1", infect="Lima", cured=cured), "end"), "Lima") == after


def test_PU7_its_own_colour_breaks_out_first():
    game = play(mutation(purple="Santiago 3", cubes={"yellow": "Santiago 3"}, infect="Santiago"), "end")
    assert [happening.colour for happening in game.log if happening.kind == "outbreak"] == ["yellow", "purple"]


def test_PU8_epidemics_and_outbreaks_place_one_colour():
    game = mutation(
        purple="Santiago 1, Lima 1",
        cubes={"yellow": "Santiago 1"},
        draw="Epidemic",
        bottom="Santiago",
        infections_to_skip=1,
    )
    assert cubes(play(game, "end"), "purple") == {"Santiago": 1, "Lima": 1}


def test_MU4_MU6_the_bottom_city_gets_purple_and_the_card_counts():
    game = play(mutation(infect="Mutation, Paris", bottom="Lima"), "end")
    assert (at(game, "cubes"), at(game, "infection_discard")) == (
        {"Paris": {"blue": 1}, "Lima": {"purple": 1}},
        ["Mutation", "Lima", "Paris"],
    )


def test_MU5_MU6_once_eradicated_it_is_only_discarded():
    assert at(play(mutation(infect="Mutation, Paris", cured=["purple"]), "end"), "infection_discard") == [
        "Mutation",
        "Paris",
    ]


def test_MU7_MU8_resilient_population_and_forecast():
    game = mutation(
        "Medic in Lima: Resilient Population, Forecast",
        "Scientist in Paris",
        infect="Mutation",
        infection_discard=["Mutation"],
    )
    assert (moves(game, "resilient-population"), len(moves(play(game, "forecast")))) == ([], 6)


@pytest.mark.parametrize(("card", "after"), [(THREATENS, {"Lima": 3}), (SPREADS, {"Paris": 1, "Cairo": 1, "Lima": 1})])
def test_MU_T1_MU_S1_MU10_only_purple_and_no_epidemic(card, after):
    game = play(mutation(draw=card, bottom="Paris, Cairo, Lima", cured=["yellow"], infections_to_skip=1), "end")
    assert at(game, "cubes") == {name: {"purple": count} for name, count in after.items()}
    assert (set(at(game, "infection_discard")), game.summary().rate_marker) == (set(after), 0)
    assert at(play(mutation(draw=card, cured=["purple"], infections_to_skip=1), "end"), "infection_discard") == []


def test_MU_I1_two_become_three():
    game = play(mutation(purple="Paris 1, Cairo 2, Lima 3", draw=INTENSIFIES), "end")
    assert (cubes(game, "purple"), at(game, "outbreaks")) == ({"Paris": 1, "Cairo": 3, "Lima": 3}, 0)


def test_MU9_MU13_it_is_discarded_and_is_no_event():
    game = play(mutation("Medic in Lima", "Contingency Planner in Paris", draw=f"{INTENSIFIES}, Cairo"), "end")
    assert (hand(game, "Medic"), at(game, "player_discard"), moves(game, "store")) == (["Cairo"], [INTENSIFIES], [])


def test_MU11_MU12_before_an_epidemic_with_events_between_and_the_limit_last():
    game = mutation(
        f"Medic in Atlanta: {BLUES}, Tokyo, Airlift",
        "Scientist in Paris",
        draw=f"Epidemic, {THREATENS}",
        bottom="Cairo, Lima",
    )
    assert (play(game, "pass; continue").phase, at(game, "cubes"), len(moves(game, "airlift")) > 0) == (
        "drawn",
        {"Lima": {"purple": 3}},
        True,
    )
    game = mutation(
        f"Medic in Atlanta: {BLUES}, Tokyo, Osaka", "Scientist in Paris", draw=f"Lagos, {THREATENS}", bottom="Lima"
    )
    assert held(play(game, "until discard"), "Lima") == {"purple": 3}


def test_MU11_the_player_orders_two():
    game = play(
        mutation(draw=f"{THREATENS}, {SPREADS}", bottom="Essen, Paris, Cairo, Lima"), f"until order; resolve {SPREADS}"
    )
    assert held(game, "Essen") == {"purple": 3}


def test_MU14_MU16_an_ordinary_outbreak():
    game = play(mutation(purple="Santiago 1", draw=THREATENS, bottom="Santiago"), "end")
    assert (cubes(game, "purple"), at(game, "outbreaks")) == ({"Santiago": 3, "Lima": 1}, 1)


def test_MU15_each_of_the_three_is_a_card_of_its_own():
    assert (
        at(
            play(mutation(purple="Santiago 3, Lima 3", draw=SPREADS, bottom="Paris, Lima, Santiago"), "end"),
            "outbreaks",
        )
        == 4
    )


def test_MU17_a_mutation_card_at_the_bottom_is_passed_over():
    game = play(mutation(draw=THREATENS, bottom="Lima, Mutation"), "end")
    assert (cubes(game, "purple"), at(game, "infection_discard")[:2]) == ({"Lima": 3}, ["Mutation", "Lima"])
