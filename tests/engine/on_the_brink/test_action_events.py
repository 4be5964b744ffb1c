import pytest

from tests.engine.boxes import at, city, hand, held, play, table, told
from tests.scenarios import cubes, moves, refusal


def helped(event, who="Scientist in Atlanta", options="", **facts):
    return table(options, who, f"Researcher in Paris: {event}", "Dispatcher in Lima: Cairo", **facts)


@pytest.mark.parametrize("move", ["borrowed-time", "mobile-hospital", "special-orders Researcher"])
def test_EV_X1_EV_BT2_only_in_the_action_step(move):
    game = helped("Borrowed Time, Mobile Hospital, Special Orders, Airlift")
    assert move in moves(play(game, "pass"))
    assert refusal(play(game, "continue"), move) == "It can be played only before this turn's cards are drawn"


def test_EV_X1_in_a_discard_within_the_action_step():
    game = helped("Paris, Borrowed Time", "Scientist in Paris: Essen, London, Madrid, Milan, Tokyo, Osaka, Lagos")
    assert at(play(game, "take Paris, Researcher; borrowed-time; discard Paris"), "actions") == 5


def test_EV_X1_they_lapse():
    game = play(
        helped("Mobile Hospital, Special Orders", cubes={"blue": "Essen 1"}),
        "mobile-hospital; special-orders Dispatcher",
    )
    assert [(status.title, status.seat, status.lasts) for status in game.summary().statuses] == [
        ("Mobile Hospital", 0, "until this turn's cards are drawn"),
        ("Special Orders", 2, "until this turn's cards are drawn"),
    ]
    play(game, "end; drive Essen")
    assert (held(game, "Essen"), game.summary().statuses, {move.pawn for move in game.legal_moves()}) == (
        {"blue": 1},
        [],
        {1, None},
    )


def test_EV_BT1_two_more_actions_even_after_the_last():
    game = play(helped("Borrowed Time", actions=1), "drive Miami; borrowed-time")
    assert (game.phase, at(game, "actions"), told(game)[-1]) == ("actions", 2, "The Scientist gets two more actions.")


def test_EV_BT3_once_a_turn_stays_once():
    game = play(
        helped("Borrowed Time", "Field Operative in Atlanta", cubes={"blue": "Atlanta 2"}), "sample blue; borrowed-time"
    )
    assert moves(game, "sample") == []


def test_EV_MH1_driving_removes_a_cube_and_flying_does_not():
    game = helped("Mobile Hospital", "Scientist in Atlanta: Lagos", cubes={"yellow": "Miami 2, Lagos 1"})
    assert cubes(play(game, "mobile-hospital; drive Miami; drive Bogota; direct Lagos"), "yellow") == {
        "Miami": 1,
        "Lagos": 1,
    }


def test_EV_MH2_after_the_containment_specialist():
    game = helped("Mobile Hospital", "Containment Specialist in Atlanta", cubes={"yellow": "Miami 2"})
    assert held(play(game, "mobile-hospital; drive Miami"), "Miami") == {}


def test_EV_MH3_the_player_picks_one_cube_after_the_medic_s_own_removal():
    game = helped(
        "Mobile Hospital", "Medic in Atlanta", cubes=dict.fromkeys(["yellow", "blue", "red"], "Miami 2"), cured=["red"]
    )
    assert moves(play(game, "mobile-hospital; drive Miami")) == ["hospital blue", "hospital yellow"]
    assert refusal(game, "hospital red") == "Miami has no red cubes"
    assert held(play(game, "hospital blue"), "Miami") == {"blue": 1, "yellow": 2}


def test_EV_MH3_only_the_player_s_own_pawn():
    game = helped("Mobile Hospital, Special Orders", cubes={"blue": "Essen 1, Atlanta 1"})
    assert cubes(play(game, "mobile-hospital; special-orders Researcher; drive Essen, Researcher"), "blue") == {
        "Essen": 1,
        "Atlanta": 1,
    }


def test_EV_SO1_EV_SO2_one_other_pawn_at_the_current_player_s_cost():
    game = helped("Special Orders", "Scientist in Atlanta: Paris")
    assert refusal(game, "special-orders Scientist") == "Name a pawn other than the current player's"
    play(game, "special-orders Researcher; charter Tokyo, Researcher")
    assert (city(game, "Researcher"), hand(game, "Scientist"), at(game, "actions")) == ("Tokyo", [], 3)
    assert refusal(game, "drive Bogota, Dispatcher") == "The Scientist cannot move the Dispatcher's pawn"


def test_EV_SO3_the_mover_s_operations_flight_and_not_the_moved_player_s():
    game = helped("Special Orders", "Operations Expert in Atlanta: Tokyo, Osaka", stations=["Atlanta", "Lima"])
    play(game, "special-orders Dispatcher; operations-flight Delhi, Tokyo, Dispatcher")
    assert (city(game, "Dispatcher"), moves(game, "operations-flight"), moves(game, "join")) == ("Delhi", [], [])
    game = table("", "Medic in Lima: Special Orders, Tokyo", "Operations Expert in Atlanta")
    assert moves(play(game, "special-orders Operations Expert"), "operations-flight") == []
