from collections import Counter
from itertools import combinations

import pytest

from pandemic import Game
from pandemic.options import declare, pool
from tests.engine.boxes import (
    BLUES,
    BOXES,
    at,
    held,
    play,
    table,
)
from tests.scenarios import cubes, moves, position

BOX = ["state-of-emergency"]
CHALLENGES = ["quarantines", "emergency-events", "hinterlands", "superbug", "virulent-strain", "mutation"]
MIXES = [list(mix) for size in range(7) for mix in combinations(CHALLENGES, size)]


def family(game, name):
    rules = game.state.rules
    return [card.name for card in rules.cards if rules.family_of[card.id].name == name]


def dealt(game):
    return at(game, "player_deck") + [card for seat in at(game, "players") for card in seat["hand"]]


def test_C1_C2_S3_roles_join_the_pool_with_their_challenges():
    base = set(pool({}))
    assert set(pool({"expansions": BOX})) - base == {"First Responder", "Gene Splicer", "Pharmacist"}
    everything = set(pool({"expansions": BOX, "challenges": ["superbug", "hinterlands"]}))
    assert everything - base == {
        "First Responder",
        "Gene Splicer",
        "Pharmacist",
        "Colonel",
        "Veterinarian",
        "Superbug Medic",
    }
    assert base - everything == {"Medic"}


@pytest.mark.parametrize(("role", "need"), [("Colonel", "quarantines"), ("Veterinarian", "hinterlands")])
def test_S3_a_role_without_its_challenge_is_refused(role, need):
    with pytest.raises(ValueError, match=f"{role} needs {need}"):
        Game.new(expansions=BOX, roles=[role, "Medic"])


def test_C3_S4_local_initiative_needs_quarantines():
    assert len(family(Game.new(expansions=BOX), "event")) == 11
    assert len(family(Game.new(expansions=BOX, challenges=["quarantines"]), "event")) == 12


@pytest.mark.parametrize(("players", "cards"), [(2, 4), (3, 3), (4, 2)])
def test_S2_S5_two_events_a_player_and_the_usual_hands(players, cards):
    games = [Game.new(expansions=BOX, players=players, seed=seed) for seed in range(3)]
    picks = [frozenset(dealt(game)) & frozenset(family(game, "event")) for game in games]
    assert {len(pick) for pick in picks} == {2 * players}
    assert len(set(picks)) > 1
    assert {len(seat["hand"]) for seat in at(games[0], "players")} == {cards}
    assert games[0].view(0)["removed"] == []


def test_S2_the_set_up_advises_one_epidemic_fewer():
    assert "one epidemic fewer" in next(option.text for option in declare() if option.name == "challenges")


@pytest.mark.parametrize("seed", range(3))
def test_S6_X2_EE1_SB_B2_example_6_each_pile_has_one_card_of_each_kind(seed):
    game = Game.new(expansions=BOX, challenges=["emergency-events", "superbug"], epidemics=5, seed=seed)
    deck = at(game, "player_deck")
    assert len(deck) == 59
    for pile in (deck[start : start + 12] for start in range(0, 59, 12)):
        for kind in ("epidemic", "emergency", "bonus"):
            assert len([card for card in pile if card in family(game, kind)]) == 1
    special = family(game, "emergency") + family(game, "bonus")
    assert not any(card in special for seat in at(game, "players") for card in seat["hand"])


def test_C5_C9_C10_C11_C12_the_components():
    game = Game.new(challenges=["emergency-events", "superbug"], seed=1)
    assert len(set(family(game, "emergency"))) == 10
    assert len(family(game, "bonus")) == 8
    assert (game.board.diseases[-1].name, game.board.diseases[-1].cubes) == ("purple", 24)
    assert Counter(at(game, "infection_deck") + at(game, "infection_discard"))["Superbug Mutation"] == 2


def test_X6_the_pools_are_shared_and_legendary_takes_seven_of_each():
    game = Game.new(expansions=BOXES, challenges=["emergency-events", "superbug"], players=5, epidemics=7, seed=1)
    assert len(family(game, "event")) == 20
    counts = [sum(card in family(game, kind) for card in dealt(game)) for kind in ("event", "emergency", "bonus")]
    assert counts == [10, 7, 7]


@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_S1_S7_X1_Q1_SB1_OTB6_every_mix_starts_or_is_refused_with_its_reason(mix):
    options = {"challenges": mix, "expansions": BOXES[: len(mix) % 3], "seed": 1}
    if "superbug" in mix and "mutation" in mix:
        with pytest.raises(ValueError, match="superbug cannot be combined with mutation: each has a purple disease"):
            Game.new(**options)
    else:
        game = Game.new(**options)
        assert set(game.rules.challenges) == set(mix) | ({"quarantines"} if "superbug" in mix else set())
        assert len(play(game, "pass; continue").log) > 0


def test_T1_to_T12_the_turn_with_every_option_on():
    game = table(
        "emergency-events hinterlands superbug",
        draw="Epidemic, Patient Zero",
        bottom="Lima, Cairo",
        cubes={"purple": "Essen 1"},
        cured=["purple"],
        factories={"Paris": 0},
    )
    steps = ["passed", "turned-up", "emergency", "epidemic", "intensified", "patient-zero", "die", "dose-made", "turn"]
    kinds = [happening.kind for happening in play(game, "end").log]
    assert [kind for kind in dict.fromkeys(kinds) if kind in steps] == steps
    assert kinds[kinds.index("die") : kinds.index("dose-made")].count("infection-card") == 2


def test_T13_no_event_answers_an_emergency_but_one_may_follow_it():
    game = table(
        "emergency-events",
        "Scientist in Atlanta: Airlift",
        "Medic in Paris",
        draw="Epidemic, Disease Hot Spot",
        bottom="Osaka, Lima",
    )
    play(game, "pass; continue")
    assert (game.phase, held(game, "Lima"), at(game, "epidemics_drawn")) == ("drawn", {"yellow": 3}, 0)
    assert moves(game, "airlift")


def test_T14_an_empty_infection_deck_is_made_anew():
    facts = position(rules={"challenges": ["superbug"]}) | {
        "infection_deck": [],
        "infection_discard": ["Lima", "Lagos"],
    }
    assert cubes(play(Game.from_position(facts), "end"), "yellow") == {"Lima": 1, "Lagos": 1}


def test_T14_a_draw_from_the_bottom_passes_over_a_superbug_card():
    game = play(table("superbug emergency-events", draw="Disease Hot Spot", bottom="Lima, Superbug Mutation"), "end")
    assert held(game, "Lima") == {"yellow": 3}
    assert at(game, "infection_discard")[:2] == ["Superbug Mutation", "Lima"]


def test_P3_P4_each_colour_breaks_out_once_and_purple_last():
    full = "Santiago 3, Lima 3"
    game = play(table("superbug", cubes={"yellow": full, "purple": full}, infect="Santiago"), "end")
    outbreaks = [(happening.colour, happening.place) for happening in game.log if happening.kind == "outbreak"]
    assert outbreaks == [("yellow", "Santiago"), ("yellow", "Lima"), ("purple", "Santiago"), ("purple", "Lima")]
    assert (at(game, "outbreaks"), held(game, "Bogota")) == (4, {"yellow": 1, "purple": 1})


def test_T2_T6_four_actions_and_the_hand_limit_before_patient_zero():
    who = f"Scientist in Atlanta: {BLUES}, Airlift"
    game = table("emergency-events", who, "Medic in Paris", face_up="Patient Zero", patient_zero="Lima")
    script = ["drive Miami; drive Atlanta; drive Miami; drive Atlanta", "continue", "discard Paris", "continue"]
    assert [play(game, part).phase for part in script] == ["draw", "discard", "patient-zero", "infect"]
