import pytest

from pandemic import Game
from tests.engine.boxes import BLUES, STANDARD, at, face_up, held, play, shown, table, told, turned_over
from tests.scenarios import cubes, moves, names, refusal, reloaded

CARDS = names(
    "Chronic Effect, Complex Molecular Structure, Government Interference, Hidden Pocket, "
    "Rate Effect, Slippery Slope, Unacceptable Loss, Uncounted Populations"
)


def under(card, *players, options="", **facts):
    return table("virulent-strain " + options, *players, face_up=card, virulent_strain="yellow", **facts)


def struck(card, *players, options="", **facts):
    """The turn on which the card is drawn, with no infection step."""
    facts = {"virulent_strain": "yellow", "bottom": "Osaka", "infections_to_skip": 1} | facts
    return play(table("virulent-strain " + options, *players, draw=card, **facts), "end")


@pytest.mark.parametrize("epidemics", [4, 7])
def test_VS1_its_cards_replace_the_epidemics_unseen(epidemics):
    game = Game.new(challenges=["virulent-strain"], epidemics=epidemics, seed=2)
    deck = at(game, "player_deck")
    assert (len(set(deck) & set(CARDS)), "Epidemic" in deck, game.view(0)["removed"]) == (epidemics, False, [])
    assert (game.summary().epidemics_left, game.summary().epidemic_chance) == (
        epidemics,
        pytest.approx(2 / at(game, "player_piles")[0]["size"]),
    )


def test_VS2_the_commonest_disease_after_the_first_infect_step_and_never_purple():
    stock = {"blue": "Paris 3, Essen 1", "red": "Osaka 1", "purple": "Lima 3, Cairo 3"}
    game = struck("Rate Effect", options="mutation", virulent_strain=None, cubes=stock)
    assert [status.colour for status in shown(game, "Virulent Strain")] == ["red"]
    assert "The red disease becomes the Virulent Strain." in told(game)


def test_VS2_a_tie_is_broken_at_random():
    games = [struck("Rate Effect", virulent_strain=None, cubes={"blue": "Paris 3"}, seed=seed) for seed in range(8)]
    assert {at(game, "virulent_strain") for game in games} == {"blue", "red"}


def test_VS3_VS4_a_full_epidemic_with_the_effect_before_intensify():
    game = struck("Uncounted Populations", cubes={"yellow": "Lima 1"})
    steps = [
        happening.kind
        for happening in game.log
        if happening.kind in ("rate", "cubes-placed", "emergency", "intensified")
    ]
    assert steps == ["rate", "cubes-placed", "emergency", "cubes-placed", "intensified"]
    assert (at(game, "virulent_strain"), at(game, "cubes")) == ("yellow", {"Lima": {"yellow": 2}, "Osaka": {"red": 3}})


def test_VS5_resilient_population_comes_before_the_effect():
    game = under(
        "",
        "Scientist in Atlanta: Resilient Population",
        "Medic in Paris",
        draw="Hidden Pocket",
        bottom="Lima",
        cured=["yellow"],
    )
    assert at(play(game, "until intensify; resilient-population Lima"), "eradicated") == ["yellow"]


def test_VS6_VS7_VS_SS2_effects_begin_after_their_epidemic_in_deck_order_and_add_up():
    game = struck(
        "Slippery Slope, Chronic Effect",
        bottom="Buenos Aires, Santiago",
        cubes={"yellow": "Santiago 1, Buenos Aires 1"},
        cured=["yellow"],
    )
    assert (at(game, "outbreaks"), face_up(game)) == (3, ["Slippery Slope", "Chronic Effect"])
    assert shown(game, "Chronic Effect")[0].lasts == "for the rest of the game"


def test_VS8_four_cures_win():
    assert (
        play(
            under("Chronic Effect", f"Medic in Atlanta: {BLUES}", "Scientist in Lima", cured=STANDARD[1:]), "cure blue"
        ).result
        == "won"
    )


def test_VS_CE1_a_clear_strain_city_gets_two():
    game = play(
        under("Chronic Effect", infect="Lima, Lagos, Paris", cubes={"yellow": "Lagos 1"}, epidemics_drawn=3), "end"
    )
    assert at(game, "cubes") == {"Lima": {"yellow": 2}, "Lagos": {"yellow": 2}, "Paris": {"blue": 1}}
    assert told(game, "effect") == ["Chronic Effect doubles the infection of Lima."]


def test_VS_CE2_not_outbreaks_nor_an_eradicated_strain():
    assert held(play(under("Chronic Effect", infect="Santiago", cubes={"yellow": "Santiago 3"}), "end"), "Lima") == {
        "yellow": 1
    }
    assert held(play(under("Chronic Effect", infect="Lima", cured=["yellow"]), "end"), "Lima") == {}


def test_VS_CM1_VS_CM2_one_more_card():
    cards = "Lima, Lagos, Miami, Bogota"
    game = under(
        "Complex Molecular Structure",
        f"Field Operative in Atlanta: {cards}",
        "Scientist in Lima",
        samples={"yellow": 3},
    )
    assert [(price["yellow"], price["blue"]) for price in game.summary().cards_to_cure] == [(6, 5), (5, 4)]
    assert moves(game, "sample-cure") == ["sample-cure yellow, Bogota, Lagos, Lima, Miami"]


def held_up(who="Scientist in Miami", other="Researcher in Paris", yellow="Miami 3", **facts):
    return under("Government Interference", who, other, cubes={"yellow": yellow, "red": "Miami 1"}, **facts)


def test_VS_GI1_a_pawn_leaves_only_after_treating_the_strain_this_turn():
    game = play(held_up(), "treat red")
    assert refusal(game, "drive Atlanta").startswith("Government Interference forbids it: A pawn cannot leave")
    assert len(moves(play(game, "treat yellow"), "drive")) == 4
    assert moves(play(game, "end; end"), "drive") == []


@pytest.mark.parametrize(
    ("who", "script"),
    [
        ("Containment Specialist in Atlanta", "drive Miami"),
        ("Field Operative in Miami", "sample yellow"),
        ("Scientist in Miami: Remote Treatment", "remote-treatment; remove Miami, yellow; remove Miami, yellow"),
        (
            "Scientist in Miami: Rapid Vaccine Deployment, Lima, Lagos, Miami, Bogota",
            "cure yellow; rapid-vaccine-deployment; remove Miami, yellow; done",
        ),
    ],
)
def test_VS_GI2_removing_is_not_enough(who, script):
    assert moves(play(held_up(who, stations=["Miami"]), script), "drive") == []


def test_VS_GI3_but_the_mobile_hospital_is():
    assert (
        moves(
            play(held_up("Scientist in Atlanta: Mobile Hospital"), "mobile-hospital; drive Miami; hospital yellow"),
            "drive",
        )
        != []
    )


def test_VS_GI4_VS_GI5_the_current_player_s_treatment_frees_every_pawn_all_turn():
    game = play(held_up("Dispatcher in Atlanta: Airlift, Special Orders", "Medic in Miami"), "special-orders Medic")
    assert [move for move in game.legal_moves() if move.pawn == 1] == []
    game = reloaded(play(game, "drive Miami; treat yellow; drive Atlanta; airlift Miami, Dispatcher"))
    assert {"drive Atlanta", "drive Atlanta, Medic"} <= set(moves(game))


def test_VS_GI5_a_treatment_counts_from_before_the_strain_was_known():
    game = table(
        "virulent-strain",
        "Scientist in Miami: Airlift",
        "Medic in Lima",
        cubes={"yellow": "Miami 3, Lima 3"},
        draw="Government Interference",
        bottom="Osaka",
    )
    assert {move.pawn for move in play(game, "treat yellow; until infect").legal_moves()} == {0, None}


def test_VS_GI6_in_a_city_of_any_colour():
    assert moves(held_up("Scientist in Cairo", yellow="Cairo 1"), "drive") == []


def test_X7_it_stops_responses_unless_there_is_a_marker():
    for markers, pawns in [({}, {None}), ({"Miami": 1}, {0, 1, None})]:
        game = held_up(
            "Scientist in Miami: Emergency Response, Forecast",
            "First Responder in Miami",
            options="quarantines",
            draw="Rate Effect",
            bottom="Osaka",
            quarantines=markers,
        )
        assert {move.pawn for move in play(game, "pass; continue").legal_moves()} == pawns


def test_VS_HP1_VS_HP2_an_eradicated_strain_returns_to_the_discarded_cities():
    game = struck("Hidden Pocket", cured=["yellow"], infection_discard=["Lagos", "Paris"], bottom="Lima")
    assert (at(game, "cubes"), at(game, "cured"), at(game, "eradicated")) == (
        {"Lagos": {"yellow": 1}, "Lima": {"yellow": 1}},
        ["yellow"],
        [],
    )


@pytest.mark.parametrize(
    ("facts", "eradicated"), [({"infection_discard": ["Lagos"]}, []), ({"cured": ["yellow"]}, ["yellow"])]
)
def test_VS_HP1_otherwise_nothing(facts, eradicated):
    game = struck("Hidden Pocket", **facts)
    assert (cubes(game, "yellow"), at(game, "eradicated")) == ({}, eradicated)


def test_VS_HP3_it_stays_eradicated_if_protected_or_is_eradicated_again():
    facts = {"cured": ["yellow"], "bottom": "Lima"}
    assert at(struck("Hidden Pocket", "Scientist in Paris", "Medic in Lima", **facts), "eradicated") == ["yellow"]
    assert at(
        play(struck("Hidden Pocket", "Medic in Paris", "Scientist in Lima", **facts), "treat yellow"), "eradicated"
    ) == ["yellow"]


@pytest.mark.parametrize(
    ("facts", "count"), [({"infect": "Lima"}, 3), ({}, 2), ({"infect": "Lima", "cured": ["yellow"]}, 2)]
)
def test_VS_RE1_one_more_card_after_a_strain_city(facts, count):
    assert len(turned_over(play(under("Rate Effect", **facts), "end"))) == count


def test_VS_RE2_at_most_one_after_a_window_and_even_for_a_protected_city():
    game = under(
        "Rate Effect",
        "Quarantine Specialist in Lima: Airlift",
        "Medic in Paris",
        infect="Lima, Bogota, Lagos, Kinshasa",
    )
    assert (play(game, "until infect; continue; continue").phase, told(game)[-1]) == (
        "infect",
        "Rate Effect turns over one more card.",
    )
    assert turned_over(play(reloaded(game), "end")) == ["Lagos"]


def test_VS_RE3_a_bottom_card_does_not_trigger_it():
    game = under("Rate Effect", options="mutation", infect="Mutation", bottom="Lima")
    assert turned_over(play(game, "end")) == ["Mutation", "Lima", "Sydney"]


def test_VS_SS1_VS_SS2_each_outbreak_of_the_strain_counts_two():
    facts = {"cubes": {"yellow": "Santiago 3, Lima 3", "red": "Osaka 3"}, "infect": "Osaka, Santiago"}
    assert at(play(under("Slippery Slope", **facts), "end"), "outbreaks") == 5
    assert play(under("Slippery Slope", outbreaks=4, **facts), "end").result == "outbreaks"


def test_VS_UL1_four_cubes_leave_for_good():
    game = struck("Unacceptable Loss")
    assert (reloaded(game).summary().supply["yellow"], shown(game, "Unacceptable Loss")[0].value) == (20, 4)
    assert "The supply loses 4 yellow cubes for good." in told(game)


def test_VS_UL2_an_empty_supply_is_no_loss():
    yellow = ", ".join(f"{name} 3" for name in names(f"{BLUES}, Atlanta, Cairo"))
    game = struck("Unacceptable Loss", cubes={"yellow": yellow})
    assert (game.result, game.summary().supply["yellow"], play(game, "treat yellow").summary().supply["yellow"]) == (
        None,
        0,
        1,
    )


def test_VS_UP1_VS_UP2_every_single_cube_gets_a_second():
    game = struck(
        "Uncounted Populations", cubes={"yellow": "Lima 1, Paris 1, Lagos 2, Miami 3", "blue": "Paris 3, Essen 1"}
    )
    assert cubes(game, "yellow") == {"Lima": 2, "Paris": 2, "Lagos": 2, "Miami": 3}
    assert (held(game, "Essen"), at(game, "outbreaks")) == ({"blue": 1}, 0)
