import pytest

from pandemic.server.tables.trips import Planner
from tests.scenarios import play, scenario


def test_a_free_walk_is_preferred_and_each_card_is_offered_beyond_it():
    ways = Planner(scenario("Medic in Atlanta: Atlanta, Paris, Chicago", "Scientist in Lima", actions=2), 0).ways()
    assert [way.moves for way in ways["Chicago"]] == [["drive Chicago"]]
    assert [(way.cost, way.cards) for way in ways["San Francisco"]] == [(2, [])]
    assert ["; ".join(way.moves) for way in ways["Essen"]] == [
        "charter Essen",
        "drive Chicago; charter Essen",
        "direct Paris; drive Essen",
    ]
    assert "Atlanta" not in ways


def test_a_long_walk_comes_with_the_flights_that_are_faster():
    ways = Planner(scenario("Medic in Atlanta: Madrid, Paris", "Scientist in Lima"), 0).ways()
    assert [(way.cost, way.cards) for way in ways["Madrid"]] == [(3, []), (1, ["Madrid"]), (2, ["Paris"])]


def prices_by_brute_force(game, pawn, spent=(), cost=0):
    for move in game.legal_moves():
        if move.travel and move.pawn == pawn and not (spent and move.spends):
            cards = spent or tuple(move.spends)
            yield move.targets[0].name, cards, cost + move.cost
            yield from prices_by_brute_force(play(game.copy(), str(move)), pawn, cards, cost + move.cost)


@pytest.mark.parametrize(
    ("first", "pawn"),
    [
        ("Medic in Lima: Bogota, Tokyo", 0),
        ("Dispatcher in Lima: Cairo, Riyadh", 1),
        ("Operations Expert in Miami: Essen", 0),
    ],
)
def test_the_ways_are_legal_and_the_cheapest(first, pawn):
    game = scenario(first, "Scientist in Cairo", stations=["Atlanta", "Algiers"], actions=3)
    cheapest = {}
    for place, cards, cost in prices_by_brute_force(game, pawn):
        cheapest[place, cards] = min(cost, cheapest.get((place, cards), cost))
    start = game.position()["players"][pawn]["city"]
    walks = {place: cost for (place, cards), cost in cheapest.items() if not cards} | {start: 0}
    expected = {(p, c): n for (p, c), n in cheapest.items() if p != start and (not c or walks.get(p, 9) > max(n, 2))}

    ways = Planner(game, pawn).ways()
    assert {(place, tuple(way.cards)): way.cost for place in ways for way in ways[place]} == expected
    for place in ways:
        for way in ways[place]:
            assert play(game.copy(), ";".join(way.moves)).position()["players"][pawn]["city"] == place
