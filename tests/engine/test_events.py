"""When events may be played (EV, TW), and so where the game stops."""

import pytest

from tests.scenarios import cubes, end_turn, moves, play, refusal, reloaded, scenario

EVENTS = "Airlift, Forecast, Government Grant, One Quiet Night, Resilient Population"
VERBS = {"airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"}
SEVEN = "Paris, London, Essen, Tokyo, Cairo, Delhi, Osaka"


def events(game):
    return {move.verb for move in game.legal_moves()} & VERBS


def test_ev1_an_event_is_free_and_belongs_to_its_holder():
    game = scenario("Medic in Lima", "Scientist in Lima: Airlift")
    assert {move.verb for move in game.legal_moves(1)} == {"airlift"}
    assert refusal(game, "airlift Paris, Medic", seat=0) == "The Medic does not hold Airlift"
    game.play("airlift Paris, Medic", seat=1)
    assert (game.turn, game.position()["actions"]) == (0, 4)


def test_ev3_ev4_a_window_takes_any_events_in_any_order_and_closes_on_continue():
    players = ("Medic in Lima: Government Grant", "Scientist in Lima: Airlift", "Researcher in Lima: Forecast")
    game = play(scenario(*players), "pass; until infect; airlift Paris, Medic; government-grant Lima")
    assert (game.phase, game.position()["player_discard"]) == ("infect", ["Airlift", "Government Grant"])
    assert [str(move) for move in game.legal_moves(0)] == ["continue"]
    game.play("continue")
    assert len(game.position()["infection_discard"]) == 1


def test_ev5_an_event_with_no_target_cannot_be_played():
    game = scenario("Medic in Lima: Resilient Population, Forecast", "Scientist in Lima", infection_deck=[])
    assert events(game) == set()


@pytest.mark.parametrize(
    ("draw", "script", "phase", "allowed"),
    [
        pytest.param("", "drive Bogota", "actions", VERBS, id="tw1"),
        pytest.param("", "pass", "draw", VERBS, id="tw2"),
        pytest.param("", "pass; continue", "discard", VERBS, id="tw3_tw7"),
        pytest.param("Epidemic", "pass; continue", "intensify", {"resilient-population"}, id="ev2_tw4_tw5"),
        pytest.param(
            "Epidemic, Epidemic", "pass; continue; continue", "epidemic", VERBS - {"resilient-population"}, id="tw6"
        ),
        pytest.param("", "pass; continue; discard Paris; discard Essen", "infect", VERBS, id="tw8"),
        pytest.param("", "pass; continue; discard Paris; discard Essen; continue", "infect", VERBS, id="tw10"),
        pytest.param("", "pass; continue; discard Paris; discard Essen; until actions", "actions", VERBS, id="tw11"),
        pytest.param("", "forecast", "forecast", set(), id="tw12"),
    ],
)
def test_the_windows(draw, script, phase, allowed):
    game = scenario(f"Medic in Lima: {SEVEN}", f"Scientist in Lima: {EVENTS}", draw=draw, infection_discard=["Milan"])
    play(game, script)
    for same in (game, reloaded(game)):
        assert (same.phase, events(same)) == (phase, allowed)
    other_verbs = {"draw": "continue", "discard": "discard", "forecast": "next"}
    if phase != "actions":
        assert {move.verb for move in game.legal_moves()} - VERBS == {other_verbs.get(phase, "continue")}


def test_tw8_an_event_just_drawn_opens_the_window():
    game = play(scenario(draw="Lima, One Quiet Night"), "pass; continue")
    assert (game.phase, moves(game)) == ("infect", ["continue", "one-quiet-night"])


def test_tw9_q11_a_card_and_its_whole_chain_are_resolved_in_one_move():
    game = scenario("Medic in Lima: Airlift", "Scientist in Lima", cubes={"red": "Osaka 3, Tokyo 3"}, infect="Osaka")
    assert play(game, "pass; until infect; continue").position()["outbreaks"] == 2


def test_tw10_an_event_between_two_cards_counts_for_the_second():
    players = ("Medic in Atlanta", "Scientist in Atlanta: Airlift", "Quarantine Specialist in Atlanta")
    game = play(scenario(*players, cubes={"black": "Cairo 3"}, infect="Osaka, Cairo"), "pass; until infect; continue")
    game = play(reloaded(game), "airlift Cairo, Quarantine Specialist")
    assert (game.turn, cubes(game, "red"), game.position()["outbreaks"]) == (1, {"Osaka": 1}, 0)


@pytest.mark.parametrize(
    ("held", "draw", "stops"),
    [
        ("", "", "draw"),
        ("", "Epidemic, Epidemic", "draw"),
        ("Airlift", "", "draw infect infect"),
        ("Airlift", "Epidemic", "draw infect infect"),
        ("Airlift", "Epidemic, Epidemic", "draw epidemic infect infect"),
        ("Resilient Population", "", "draw infect"),
        ("Resilient Population", "Epidemic, Epidemic", "draw intensify intensify infect"),
    ],
)
def test_the_game_stops_once_before_the_draw_and_otherwise_only_for_a_choice(held, draw, stops):
    assert end_turn(scenario("Medic in Lima", f"Scientist in Lima: {held}", draw=draw)) == stops.split()


def test_a_skipped_step_has_no_window():
    game = play(scenario("Medic in Lima: One Quiet Night", "Scientist in Lima: Airlift"), "one-quiet-night")
    assert end_turn(game) == ["draw"]


@pytest.mark.parametrize("card", ["Airlift", "Resilient Population", "Sydney"])
def test_with_closed_hands_the_game_stops_for_an_event_that_might_be_held(card):
    deck = ", ".join(["Epidemic", "Lima", *({"Airlift", "Resilient Population", "Sydney"} - {card})])
    game = scenario("Medic in Lima", f"Scientist in Lima: {card}", deck=deck, rules={"hands": "closed"})
    assert end_turn(game) == ["draw", "intensify", "infect", "infect"]


def test_with_closed_hands_the_game_runs_on_once_every_event_is_accounted_for():
    game = scenario(player_discard=EVENTS.split(", "), draw="Epidemic", rules={"hands": "closed"})
    assert end_turn(game) == ["draw"]
