import pytest

from tests.engine.boxes import BLUES, at, face_up, hand, held, play, shown, table, told, turned_over
from tests.scenarios import moves, names, player, refusal, reloaded

BAN = "Commercial Travel Ban"


def holding(event, first="Scientist in Atlanta", options="", **facts):
    return table(options, first, f"Contingency Planner in Paris: {event}", **facts)


def test_EV_CT1_the_rate_is_one_for_a_round():
    game = play(holding(BAN), "commercial-travel-ban")
    assert [len(turned_over(play(game, "end"))) for _ in range(3)] == [1, 2, 4]


def test_EV_CT2_face_up_it_is_in_no_pile_and_from_the_role_card_it_leaves_the_game():
    game = play(holding(BAN), "commercial-travel-ban; end")
    assert ([status.seat for status in shown(game, BAN)], moves(game, "store")) == ([0], [])
    play(game, f"end; end; store {BAN}; commercial-travel-ban; end; end")
    assert (face_up(game), at(game, "player_discard")) == ([], [])


def test_EV_CT3_epidemics_still_move_the_marker():
    game = play(holding(BAN, draw="Epidemic", epidemics_drawn=2), "commercial-travel-ban; end")
    assert (game.summary().infection_rate, play(game, "end").summary().infection_rate) == (1, 3)


def test_EV_CT4_it_does_not_shorten_a_step_under_way():
    game = play(holding(BAN, epidemics_drawn=3), "until infect; continue; commercial-travel-ban")
    assert [len(turned_over(game))] + [len(turned_over(play(game, "end"))) for _ in range(2)] == [3, 4, 7]


def test_EV_CT5_rate_effect_still_adds_a_card():
    game = table("virulent-strain", face_up=f"{BAN}, Rate Effect", virulent_strain="red")
    assert len(turned_over(play(game, "end"))) == 2


def test_X10_with_logistics_failure_each_step_stands_alone():
    assert len(turned_over(play(table("emergency-events", face_up=BAN, draw="Logistics Failure"), "end"))) == 2
    game = table(
        "emergency-events virulent-strain", face_up="Rate Effect", virulent_strain="red", draw="Logistics Failure"
    )
    assert len(turned_over(play(game, "end"))) == 6


def test_EV_NA1_any_unused_role_and_the_same_city_and_hand():
    game = holding("New Assignment", "Scientist in Lima: Cairo")
    assert (
        refusal(game, "new-assignment Scientist, Contingency Planner") == "Somebody already is the Contingency Planner"
    )
    play(game, "new-assignment Scientist, Archivist")
    assert player(game, "Archivist") == {"role": "Archivist", "city": "Lima", "hand": ["Cairo"]}
    assert told(game)[-1] == "The Scientist becomes the Archivist."


@pytest.mark.parametrize(("old", "new", "actions"), [("Scientist", "Generalist", 4), ("Generalist", "Scientist", 5)])
def test_EV_NA2_to_or_from_the_generalist_makes_five(old, new, actions):
    game = holding("New Assignment", f"{old} in Atlanta", actions=actions)
    assert at(play(game, f"drive Miami; new-assignment {old}, {new}"), "actions") == 4


@pytest.mark.parametrize(
    ("role", "left"), [("Medic", {}), ("Containment Specialist", {"blue": 2}), ("Troubleshooter", {"blue": 2})]
)
def test_EV_NA3_the_role_works_at_once_but_it_is_no_entry_or_turn_start(role, left):
    game = play(
        holding("New Assignment", cubes={"blue": "Atlanta 2"}, cured=["blue"]), f"new-assignment Scientist, {role}"
    )
    assert (held(game, "Atlanta"), told(game, "looked")) == (left, [])


def test_EV_NA3_a_former_archivist_meets_the_limit():
    game = holding("New Assignment", f"Archivist in Lima: {BLUES}, Lima, Lagos, Cairo")
    assert play(game, "new-assignment Archivist, Medic").phase == "discard"


def test_EV_NA4_what_the_role_held_goes_back():
    game = play(
        holding("New Assignment", "Field Operative in Lima", samples={"red": 2}),
        "new-assignment Field Operative, Medic",
    )
    assert (at(game, "samples"), game.summary().supply["red"]) == ({}, 24)
    game = play(
        holding("New Assignment", player_discard=["Airlift"]),
        "end; store Airlift; new-assignment Contingency Planner, Medic",
    )
    assert sorted(at(game, "player_discard")) == ["Airlift", "New Assignment"]


def test_EV_NA4_EV_NA5_the_old_role_is_free_and_each_ability_has_its_own_limit():
    game = holding("New Assignment", "Field Operative in Lima", cubes={"yellow": "Lima 2"}, player_discard=["Lima"])
    play(game, "sample yellow; new-assignment Field Operative, Archivist; retrieve; end; store New Assignment")
    assert "new-assignment Archivist, Field Operative" in moves(game)


def test_X14_only_roles_that_the_options_allow():
    offered = {
        move.targets[1].name
        for move in holding("New Assignment", options="superbug").legal_moves()
        if move.verb == "new-assignment"
    }
    assert offered & {"Colonel", "Superbug Medic", "Medic", "Veterinarian"} == {"Colonel", "Superbug Medic"}


def test_X14_doses_stay_and_the_colonel_brings_his_markers():
    game = play(
        holding("New Assignment", options="superbug", cured=["purple"], doses=[2, 0]),
        "new-assignment Scientist, Colonel",
    )
    assert (at(game, "doses"), shown(game, "Quarantine markers left")[0].value) == ([2, 0], 6)


def test_X14_without_him_the_surplus_leaves_as_it_comes_off_the_board():
    game = holding(
        "New Assignment",
        "Colonel in Atlanta",
        "quarantines",
        quarantines=dict.fromkeys(names(BLUES), 1),
        infect="Paris, Lima, Essen",
    )
    game = reloaded(play(game, "new-assignment Colonel, Medic"))
    assert [shown(play(game, "end"), "Quarantine markers left")[0].value for _ in range(2)] == [0, 1]


def test_EV_RR1_anyone_takes_a_city_card_and_meets_the_limit():
    game = holding("Re-examined Research", f"Scientist in Lima: {BLUES}, Lima, Lagos", player_discard=["Cairo"])
    assert ("Cairo" in hand(play(game, "re-examined-research Scientist, Cairo"), "Scientist"), game.phase) == (
        True,
        "discard",
    )


def test_EV_RR2_never_an_event():
    game = holding("Re-examined Research", player_discard=["Airlift", "Cairo"])
    assert refusal(game, "re-examined-research Scientist, Airlift") == "Airlift is not a City card in the discard pile"
