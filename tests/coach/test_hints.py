from random import Random

import pytest

from pandemic import Game, IllegalMove
from pandemic.coach.hints import advise, hint
from pandemic.coach.plans import Route, Stop, describe
from tests.coach.positions import on_the_brink, one_cure_from_winning, with_other_secrets
from tests.random_games import random_move
from tests.scenarios import play, scenario

EVERYTHING = {
    "expansions": ["state-of-emergency", "on-the-brink"],
    "challenges": ["emergency-events", "hinterlands", "superbug"],
}


def played(game, plan):
    return play(game.copy(), ";".join(plan.moves))


def test_three_distinct_plans_best_first_which_undo_takes_back():
    game = on_the_brink()
    plans = hint(game, effort=0.05).plans
    assert len({str(played(game, plan).position()["cubes"]) for plan in plans}) == 3
    assert [plan.chance for plan in plans] == sorted((plan.chance for plan in plans), reverse=True)
    for plan in plans:
        after = played(game, plan)
        assert after.phase == "draw"
        for _ in plan.moves:
            after.undo()
        assert after.position() == game.position()


def test_a_win_comes_first():
    game = one_cure_from_winning()
    best = hint(game, effort=0).plans[0]
    assert (best.chance, best.reasons, played(game, best).result) == (1, ["It wins the game."], "won")


def test_a_plan_is_drawn_and_explained_by_facts():
    game = on_the_brink()
    treating = describe(game, ["drive Cairo", "pass"], 1, "")
    assert treating.routes == [Route(0, ["Algiers", "Cairo"])]
    assert treating.stops == [Stop("Cairo", "Treat")]
    assert "Cairo has 3 cubes and a 100% chance of being drawn." in treating.reasons
    assert treating.warning == ""
    assert "Cairo with a 100% chance of an outbreak" in describe(game, ["pass"], 0, "").warning
    assert "Cairo" in hint(game, effort=0).plans[0].aim


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("give Paris, Scientist", "The Scientist then holds 2 of the 4 cards for the blue cure."),
        ("build", "Until now the station nearest to Paris is 4 steps away."),
        ("drive Milan", "The Quarantine Specialist ends in Milan, whose card the Scientist holds."),
        ("drive Algiers", "The chance of an outbreak in Cairo this turn falls from 100% to 0%."),
        ("drive Algiers", "The Quarantine Specialist ends next to Cairo, which has 3 cubes."),
    ],
)
def test_reasons(moves, reason):
    players = ("Quarantine Specialist in Paris: Paris", "Scientist in Paris: Milan")
    game = scenario(*players, cubes={"black": "Cairo 3"}, infect="Cairo", infection_layers=[["Cairo"]])
    assert reason in describe(game, moves.split(";"), 0, "").reasons


def test_the_gravest_danger_that_a_plan_averts_is_its_first_reason():
    players = ("Quarantine Specialist in Paris", "Scientist in Lima")
    game = scenario(
        *players, cubes={"black": "Cairo 3", "blue": "Paris 1"}, infect="Cairo", infection_layers=[["Cairo"]]
    )
    assert "Cairo this turn falls" in describe(game, ["treat blue", "drive Algiers"], 0, "").reasons[0]


def test_a_card_that_is_near_the_top_and_unused_actions_are_told():
    known = {"infect": "Lagos, Tokyo, Osaka, Paris", "infection_layers": [["Lagos", "Tokyo", "Osaka"], ["Paris"]]}
    game = scenario("Medic in Paris", "Scientist in Lima", cubes={"blue": "Paris 3"}, **known)
    assert describe(game, ["treat blue", "pass"], 0, "").reasons == [
        "Paris has 3 cubes, and its card is among the top 4 of the Infection deck.",
        "It leaves 3 actions unused.",
    ]


def test_a_card_is_removed_for_the_cubes_on_its_city():
    players = ("Medic in Paris: Resilient Population", "Scientist in Lima")
    game = scenario(*players, cubes={"black": "Cairo 3"}, infection_discard=["Cairo"])
    reasons = describe(game, ["resilient-population Cairo"], 0, "").reasons
    assert reasons == ["Cairo has 3 cubes, and its Infection card leaves the game."]


def test_a_fact_that_no_longer_matters_is_not_given():
    players = ("Medic in Paris", "Scientist in Paris: Paris")
    game = scenario(*players, cubes={"black": "Cairo 3"}, infection_discard=["Cairo"])
    assert describe(game, ["take Paris, Scientist", "charter Cairo", "treat black"], 0, "").reasons == [
        "Cairo has 3 cubes."  # No Epidemic is left to bring its card back, and Paris is spent.
    ]


@pytest.mark.parametrize("hands", ["open", "closed"])
def test_no_hidden_card_changes_a_hint(hands):
    game = Game.new(roles=["Medic", "Researcher", "Scientist"], seed=5, hands=hands, first_player=0)
    twins = [with_other_secrets(game, 0, seed) for seed in (1, 2)]
    assert twins[0].position()["player_deck"] != twins[1].position()["player_deck"]
    assert (twins[0].position()["players"] != twins[1].position()["players"]) == (hands == "closed")
    assert hint(game, effort=0.02) == hint(twins[0], effort=0.02) == hint(twins[1], effort=0.02)


def test_a_card_in_a_closed_hand_is_not_named_even_if_it_would_win():
    players = ("Scientist in Atlanta: Paris, Milan, Essen", "Researcher in Atlanta: London")
    cured = ["red", "black", "yellow"]
    assert hint(scenario(*players, cured=cured), effort=0).plans[0].moves[0] == "take London, Researcher"
    closed = hint(scenario(*players, cured=cured, rules={"hands": "closed"}), effort=0)
    assert not any(move.startswith("take") for plan in closed.plans for move in plan.moves)


def test_a_plan_tells_nothing_of_what_its_last_move_would_reveal():
    first, second = (scenario("Medic in Lima: Forecast", "Scientist in Lima", infect=top) for top in ("Lagos", "Osaka"))
    assert describe(first, ["forecast"], 0, "") == describe(second, ["forecast"], 0, "")
    assert describe(first, ["forecast"], 0, "").reveals


def test_a_seat_is_advised_only_on_its_own_moves():
    game = scenario("Scientist in Lima: Paris, Milan, Essen, London", "Medic in Lima: Airlift", "Researcher in Lima")
    assert not any("airlift" in move for plan in hint(game, 0, effort=0).plans for move in plan.moves)
    with pytest.raises(IllegalMove, match="waits for the Scientist"):
        hint(game, 2)


@pytest.mark.parametrize("hands", ["open", "closed"])
def test_a_seat_that_could_only_play_an_event_may_be_told_to_keep_it(hands):
    game = scenario("Medic in Lima", "Scientist in Lima: Airlift", rules={"hands": hands})
    with pytest.raises(IllegalMove, match="waits for the Medic"):
        hint(game, 1)
    plans = hint(play(game, "pass; continue"), 1, effort=0).plans
    assert ([], "Keep your events for now.") in [(plan.moves, plan.aim) for plan in plans]


def test_advice_needs_only_a_view_and_a_game_that_goes_on():
    game = one_cure_from_winning()
    best = advise(game.view(), effort=0).plans[0]
    with pytest.raises(IllegalMove, match="over"):
        hint(played(game, best))


@pytest.mark.parametrize(
    "options", [{"hands": "closed", "players": 3}, EVERYTHING, EVERYTHING | {"hands": "closed"}], ids=str
)
def test_at_any_moment_the_plans_can_be_played(options):
    random = Random(1)
    game = Game.new(seed=1, **options)
    while not game.result:
        if random.random() < (0.15 if game.phase == "actions" else 0.5):
            plans = hint(game, effort=0).plans
            assert plans
            assert all(plan.reasons and played(game, plan).move_count > game.move_count for plan in plans)
        game.play(random_move(game, random))
