"""The components (C) and the set-up (S)."""

from collections import Counter
from itertools import accumulate, pairwise

import pytest

from pandemic import Game
from tests.scenarios import after_turn, cubes, end_turn, happenings, moves, play, scenario

EVENTS = {"Airlift", "Forecast", "Government Grant", "One Quiet Night", "Resilient Population"}
PLACES = {place.name: place for place in Game.new(seed=0).board.places}


def test_c1_there_are_12_cities_of_each_colour_and_93_links():
    assert Counter(place.disease for place in PLACES.values()) == {"blue": 12, "yellow": 12, "black": 12, "red": 12}
    assert len({frozenset(link) for link in Game.new().board.links}) == 93


def test_c2_c3_each_city_has_a_card_in_each_deck():
    position = Game.new(epidemics=6, seed=1).position()
    cards = position["player_deck"] + [card for player in position["players"] for card in player["hand"]]
    assert Counter(cards) == Counter([*PLACES, *EVENTS, *["Epidemic"] * 6])
    assert sorted(position["infection_deck"] + position["infection_discard"]) == sorted(PLACES)


def test_c4_c5_s1_the_supply_has_24_cubes_of_each_colour_and_5_more_stations():
    assert scenario().summary().supply == {"blue": 24, "yellow": 24, "black": 24, "red": 24}
    game = Game.new(seed=1)
    assert (game.position()["stations"], game.summary().stations_left) == (["Atlanta"], 5)


def test_c6_s4_the_seven_roles_are_dealt_without_duplicates():
    deals = [Game.new(players=4, seed=seed).position()["players"] for seed in range(40)]
    assert all(len({player["role"] for player in players}) == 4 for players in deals)
    assert {player["city"] for players in deals for player in players} == {"Atlanta"}
    assert sorted({players[0]["role"] for players in deals}) == [
        *("Contingency Planner", "Dispatcher", "Medic", "Operations Expert"),
        *("Quarantine Specialist", "Researcher", "Scientist"),
    ]


def test_c7_c8_s2_the_markers_start_at_the_beginning():
    game = Game.new(seed=1)
    position = game.position()
    assert [position[key] for key in ("outbreaks", "epidemics_drawn", "cured", "eradicated")] == [0, 0, [], []]
    assert (game.summary().rate_marker, game.board.outbreak_limit) == (0, 8)


@pytest.mark.parametrize(("epidemics", "rate"), list(enumerate([2, 2, 2, 3, 3, 4, 4, 4])))
def test_c9_the_rate_track(epidemics, rate):
    assert len(after_turn(epidemics_drawn=epidemics).position()["infection_discard"]) == rate


@pytest.mark.parametrize("link", [("San Francisco", "Tokyo"), ("San Francisco", "Manila"), ("Los Angeles", "Sydney")])
def test_c11_links_across_the_edge_of_the_map_go_both_ways(link):
    game = play(scenario(f"Medic in {link[0]}", "Scientist in Lima"), f"drive {link[1]}; drive {link[0]}")
    assert game.position()["actions"] == 2


def test_c13_an_outbreak_does_nothing_to_the_pawns_in_its_city():
    game = after_turn("Scientist in Lima", "Researcher in Lima", cubes={"yellow": "Lima 3"}, infect="Lima")
    assert (game.position()["outbreaks"], game.position()["actions"]) == (1, 4)
    assert [player["city"] for player in game.position()["players"]] == ["Lima", "Lima"]
    assert moves(game, "drive") == ["drive Bogota", "drive Mexico City", "drive Santiago"]


@pytest.mark.parametrize("seed", range(5))
def test_s3_nine_cities_are_infected_in_their_own_colour(seed):
    position = Game.new(seed=seed).position()
    counts = zip(position["infection_discard"], [3, 3, 3, 2, 2, 2, 1, 1, 1], strict=True)
    assert position["cubes"] == {city: {PLACES[city].disease: count} for city, count in counts}


def test_s4_qs3_roles_do_not_change_the_deal():
    protected = []
    for seed in range(10):
        one = Game.new(roles=["Quarantine Specialist", "Medic"], seed=seed)
        other = Game.new(roles=["Scientist", "Researcher"], seed=seed)
        assert one.position() | {"players": None} == other.position() | {"players": None}
        protected += {"Atlanta", "Chicago", "Washington"} & set(cubes(one, "blue"))
    assert protected


@pytest.mark.parametrize(("players", "size"), [(2, 4), (3, 3), (4, 2)])
def test_s5_starting_hands(players, size):
    hands = [seat["hand"] for seed in range(20) for seat in Game.new(players=players, seed=seed).position()["players"]]
    assert {len(hand) for hand in hands} == {size}
    assert {card for hand in hands for card in hand} - set(PLACES) <= EVENTS
    assert any(EVENTS.intersection(hand) for hand in hands)


@pytest.mark.parametrize(
    ("players", "piles", "drawing_turns"),
    [
        *((players, [13, 12, 12, 12], 24) for players in (2, 4)),
        *((players, [10, 10, 10, 10, 10], 25) for players in (2, 4)),
        *((players, [9, 9, 9, 8, 8, 8], 25) for players in (2, 4)),
        (3, [12, 12, 12, 12], 24),
        (3, [10, 10, 10, 10, 9], 24),
        (3, [9, 9, 8, 8, 8, 8], 25),
    ],
)
def test_s6_s7_inf8_each_pile_hides_one_epidemic_anywhere(players, piles, drawing_turns):
    depths = set()
    for seed in range(70):
        game = Game.new(players=players, epidemics=len(piles), seed=seed)
        deck = game.position()["player_deck"]
        cut = [deck[start:end] for start, end in pairwise([0, *accumulate(piles)])]
        assert (len(deck), [pile.count("Epidemic") for pile in cut]) == (sum(piles), [1] * len(piles))
        depths.add(cut[0].index("Epidemic"))
    assert depths == set(range(piles[0]))
    assert [pile["size"] for pile in game.view(0)["player_piles"]] == piles
    assert game.summary().turns_left == drawing_turns + 1


def test_s8_s9_the_most_populous_city_starts_and_a_tie_goes_to_the_earlier_seat():
    ties = cityless = 0
    for seed in [*range(150), 607]:  # The last deal ties Chicago with Lima.
        game = Game.new(players=4, seed=seed)
        hands = [player["hand"] for player in game.position()["players"]]
        best = [max((PLACES[card].population for card in hand if card in PLACES), default=0) for hand in hands]
        assert game.turn == best.index(max(best))
        ties += best.count(max(best)) > 1
        cityless += 0 in best
    assert ties and cityless


def test_s8_c16_play_passes_in_seat_order():
    game = scenario("Medic in Lima", "Scientist in Lima", "Researcher in Lima", turn=1)
    for seat in (1, 2, 0, 1):
        assert (game.turn, game.awaited) == (seat, [seat])
        end_turn(game)


def test_s10_the_first_decision_is_in_the_first_turn():
    game = Game.new(seed=7)
    assert (game.phase, game.position()["actions"], len(happenings(game, "turn"))) == ("actions", 4, 1)
