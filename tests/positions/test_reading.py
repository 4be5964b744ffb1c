"""Positions as people write them."""

import copy

import pytest

from pandemic import Game
from tests.scenarios import end_turn, play, scenario

SMALLEST = {
    "players": [{"role": "Medic", "city": "Atlanta", "hand": ["Paris"]}, {"role": "Scientist", "city": "Lima"}],
    "player_deck": ["Tokyo", "Epidemic", "Cairo"],
    "infection_deck": ["Lagos", "Essen", "Delhi"],
}
NINE = ["Paris", "Lima", "Cairo", "Delhi", "Tokyo", "Osaka", "Milan", "Essen", "Lagos"]


def with_player(**keys):
    return {"players": [SMALLEST["players"][0], SMALLEST["players"][1] | keys]}


def test_players_and_two_decks_are_enough():
    written = copy.deepcopy(SMALLEST)
    position = Game.from_position(written).position()
    assert written == SMALLEST
    expected = {
        "rules": {"edition": 2, "expansions": [], "challenges": [], "house_rules": [], "hands": "open"},
        **{"seed": 0, "turn": 0, "phase": "actions", "actions": 4, "cubes": {}, "stations": ["Atlanta"]},
        **{"cured": [], "eradicated": [], "outbreaks": 0, "epidemics_drawn": 0, "quarantines": {}, "result": None},
        **{"player_deck": SMALLEST["player_deck"], "infection_deck": SMALLEST["infection_deck"]},
        **{"player_discard": [], "infection_discard": [], "player_piles": [], "infection_layers": []},
    }
    assert {key: position[key] for key in expected} == expected


def test_names_may_be_spelled_loosely():
    loose = SMALLEST | with_player(role="scientist", city="LIMA") | {"cubes": {"são paulo": {"Yellow": 1, "red": 0}}}
    exact = SMALLEST | {"cubes": {"Sao Paulo": {"yellow": 1}}}
    assert Game.from_position(loose).position() == Game.from_position(exact).position()


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ({"players": None}, "players: is missing"),
        ({"player_deck": None}, "player_deck: is missing"),
        ({"infection_deck": "Lima"}, "infection_deck: expected a list, found 'Lima'"),
        ({"players": SMALLEST["players"][:1]}, "players: expected 2 to 6 entries, found 1"),
        (with_player(role="Medic"), "players[1].role: only one player can be the Medic"),
        (with_player(role="Colonel"), "players[1].role: Colonel is not in this game: it comes with state-of-emergency"),
        (with_player(city="Limma"), "players[1].city: unknown city 'Limma' (did you mean Lima?)"),
        (with_player(hand=["Paris"]), "players[1].hand[0]: Paris is there twice: it is also at players[0].hand[0]"),
        (with_player(hand=["Epidemic"]), "players[1].hand[0]: Epidemic is never in a hand"),
        (with_player(stored="Airlift"), "players[1].stored: the Scientist cannot store a card"),
        (with_player(role="Contingency Planner", stored="Lima"), "players[1].stored: Lima is not an event"),
        ({"player_discard": ["Tokyo"]}, "player_deck[0]: Tokyo is there twice: it is also at player_discard[0]"),
        ({"infection_discard": ["Delhi"]}, "infection_deck[2]: Delhi is there once too often"),
        ({"infection_discard": ["Airlift"]}, "infection_discard[0]: unknown Infection card 'Airlift'"),
        ({"cubes": {"Paris": {"blue": 4}}}, "cubes['Paris']['blue']: expected a whole number from 0 to 3, found 4"),
        ({"cubes": {"Paris": {"purple": 1}}}, "cubes['Paris']: unknown colour 'purple'"),
        ({"cubes": {"Atlantis": {"blue": 1}}}, "cubes: unknown city 'Atlantis'"),
        ({"cubes": {city: {"red": 3} for city in NINE}}, "cubes: 27 red cubes are placed, but there are only 24"),
        ({"stations": NINE[:7]}, "stations: expected 0 to 6 entries, found 7"),
        ({"stations": ["Lima", "Lima"]}, "stations[1]: Lima is there twice"),
        ({"eradicated": ["red"]}, "eradicated[0]: red must be in cured too"),
        ({"cured": ["red"], "eradicated": ["red"], "cubes": {"Lima": {"red": 1}}}, "eradicated[0]: red still has"),
        ({"cured": ["blue", "yellow", "black", "red"]}, "result: with these cures the game is won"),
        ({"outbreaks": 8}, "outbreaks: expected a whole number from 0 to 7, found 8"),
        ({"turn": 2}, "turn: expected a whole number from 0 to 1, found 2"),
        ({"actions": -1}, "actions: expected a whole number"),
        ({"actions": 5}, "actions: expected a whole number from 0 to 4, found 5"),
        ({"phase": "lunch"}, "phase: unknown phase 'lunch'"),
        ({"phase": "over"}, "phase: it is 'over' when there is a result, and only then"),
        ({"phase": "forecast"}, "agenda: is needed in the phase forecast"),
        ({"agenda": [{"step": "actions"}]}, "agenda: its last step must be end-turn"),
        ({"result": "draw"}, "result: unknown result 'draw'"),
        ({"result": "won"}, "result: these cures do not win the game"),
        ({"seed": "7"}, "seed: expected a whole number"),
        ({"quarantines": {"Lima": 2}}, "quarantines: this game is played without the challenge quarantines"),
        ({"rules": {"edition": 3}}, "rules.edition: expected a whole number from 1 to 2, found 3"),
        ({"rules": {"board": "../standard.toml"}}, "rules.board: unknown board"),
        ({"outbreak": 1}, "unknown key 'outbreak' (did you mean outbreaks?)"),
    ],
)
def test_an_impossible_position_is_refused_with_its_key(keys, error):
    with pytest.raises(ValueError) as refused:
        Game.from_position(SMALLEST | keys)
    assert str(refused.value).startswith(error)


@pytest.mark.parametrize("value", [None, "{}", [SMALLEST]])
def test_a_position_is_a_table(value):
    with pytest.raises(ValueError, match=r"^position: expected a table"):
        Game.from_position(value)


def test_the_deck_may_hold_any_number_of_epidemics():
    game = Game.from_position(SMALLEST | {"player_deck": ["Epidemic"] * 20, "cured": ["blue", "yellow", "black"]})
    while not game.result:
        end_turn(game)
    assert (game.result, game.position()["epidemics_drawn"], game.summary().infection_rate) == ("cards", 20, 4)


def test_the_decks_are_taken_as_given_whatever_the_players_are_said_to_know():
    position = Game.new(roles=["Medic", "Scientist"], seed=7).position()
    position["player_deck"].sort(key=lambda card: card != "Epidemic")
    position["infection_layers"] = [[position["infection_deck"][-1]]]
    game = Game.from_position(position)
    assert [game.position()[deck] for deck in ("player_deck", "infection_deck")] == [
        position["player_deck"],
        position["infection_deck"],
    ]
    assert play(game, "pass; until infect").position()["epidemics_drawn"] == 2


def test_a_hand_over_the_limit_is_shed_first():
    game = scenario("Medic in Lima", f"Scientist in Lima: {', '.join(NINE[:8])}")
    assert (game.phase, game.awaited) == ("discard", [1])
    assert play(game, "discard Lima").position()["actions"] == 4


def test_a_cured_disease_with_no_cubes_is_eradicated():
    assert scenario(cured=["red"]).position()["eradicated"] == ["red"]
