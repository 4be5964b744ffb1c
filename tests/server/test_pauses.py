import pytest

from pandemic.server.tables.ledger import Ledger
from tests.scenarios import scenario

HOLDER = ("Medic in Lima", "Scientist in Lima: Airlift, Resilient Population")


def stops_in_one_turn(seat):
    """Ends the turn, and goes through its windows as a client does."""
    stops = []
    seat.play("pass", "continue")
    while not seat.state["proceed"]["ends_turn"]:
        automatic = seat.state["proceed"]["automatic"]
        stops += [] if automatic else [seat.state["scene"]["phase"]]
        seat.play("continue", automatic=automatic)
    return stops


@pytest.mark.parametrize(
    ("mode", "draw", "stops"),
    [
        ("key", "Paris, Milan", []),
        ("key", "Epidemic, Milan", ["intensify", "infect"]),
        ("key", "Epidemic, Epidemic", ["intensify", "epidemic", "intensify", "infect"]),
        ("always", "Paris, Milan", ["infect", "infect"]),
        ("never", "Epidemic, Epidemic", []),
    ],
)
def test_the_holder_chooses_where_the_game_waits(server, sit, mode, draw, stops):
    seat = sit(server.add(scenario(*HOLDER, draw=draw)))
    seat.ask("pauses", seat=1, mode=mode)
    assert stops_in_one_turn(seat) == stops


def test_a_wish_counts_only_for_a_player_with_an_event_and_is_remembered(server, sit):
    game_id = server.add(scenario(*HOLDER))
    seat = sit(game_id)
    seat.ask("pauses", seat=0, mode="always")
    assert stops_in_one_turn(seat) == []
    assert Ledger(server.store, game_id).pauses() == {0: "always"}


def test_hold_stops_at_one_window(server, sit):
    seat = sit(server.add(scenario(*HOLDER)))
    seat.ask("hold", on=True)
    assert stops_in_one_turn(seat) == ["infect"]
    assert not seat.state["hold"]


def test_a_hold_that_comes_first_wins_over_going_on_by_itself(server, sit):
    seat = sit(server.add(scenario(*HOLDER)))
    revision = seat.play("pass", "continue")["revision"]
    seat.ask("hold", on=True)
    assert seat.play("continue", automatic=True)["revision"] == revision


@pytest.mark.parametrize("hands", [("Airlift", "Paris"), ("Paris", "Airlift")])
def test_with_closed_hands_a_pause_does_not_tell_who_has_the_event(server, sit, hands):
    game = scenario(f"Medic in Lima: {hands[0]}", f"Scientist in Lima: {hands[1]}", rules={"hands": "closed"})
    seat = sit(server.add(game))
    seat.ask("pauses", seat=0, mode="always")
    assert stops_in_one_turn(seat) == ["infect", "infect"]
