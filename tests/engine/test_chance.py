"""The generator and the deal, written a second time from "Chance" in docs/formats.md."""

import pytest

from pandemic import Game
from tests.scenarios import happenings, play, scenario

ROLES = "Contingency Planner, Dispatcher, Medic, Operations Expert, Quarantine Specialist, Researcher, Scientist"
EVENTS = ["Airlift", "Forecast", "Government Grant", "One Quiet Night", "Resilient Population"]
CITIES = [place.name for place in Game.new(seed=0).board.places]
SEEDS = [0, 1, 7, 2**63, 2**64 - 1, 2**64, 2**127 + 12345, 2**128 - 1]
GOLDEN = 0x9E3779B97F4A7C15


def mix(x):
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def stream(seed, purpose, count=0):
    def below(index, limit):
        position = (mix(seed % 2**64) + (purpose * 2**48 + count * 2**32 + index) * GOLDEN) % 2**64
        return (mix(mix(position) ^ seed // 2**64) >> 32) * limit >> 32

    return below


def shuffled(items, below):
    items = list(items)
    for i in range(1, len(items)):
        j = below(i, i + 1)
        items[i], items[j] = items[j], items[i]
    return items


def picked(items, count, below):
    items = list(items)
    for i in range(count):
        j = i + below(i, len(items) - i)
        items[i], items[j] = items[j], items[i]
    return items[:count]


def deal(seed, players, events, one_per_pile, after_hands=()):
    """The hands and the Player deck. `one_per_pile` has each such family's cards, by the family's number."""
    cards = shuffled(CITIES + events, stream(seed, 5))
    hands = [[cards.pop() for _ in range(max(2, 6 - players))] for _ in range(players)]
    if after_hands:
        cards = shuffled([*cards, *after_hands], stream(seed, 5, 1))
    count, undealt = len(one_per_pile[2]), len(cards)
    piles = [[cards.pop(0) for _ in range((undealt + pile) // count)] for pile in range(count)]
    for family, hidden in one_per_pile.items():
        for number, pile in enumerate(piles):
            pile.insert(stream(seed, 6, family)(number, len(pile) + 1), hidden[number])
    return hands, [card for pile in piles for card in pile][::-1]


def dealt(game):
    return [player["hand"] for player in game.position()["players"]], game.position()["player_deck"]


def test_mix_is_the_output_function_of_splitmix64():
    assert [mix(n * GOLDEN % 2**64) for n in (1, 2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("players", "epidemics"), [(2, 4), (3, 6), (4, 5), (6, 7)])
def test_the_base_deal(seed, players, epidemics):
    game = Game.new(players=players, epidemics=epidemics, seed=seed)
    position = game.position()
    assert game.roles == picked(ROLES.split(", "), players, stream(seed, 1))
    assert position["infection_discard"] + position["infection_deck"] == shuffled(CITIES, stream(seed, 3))[::-1]
    assert dealt(game) == deal(seed, players, EVENTS, {2: ["Epidemic"] * epidemics})
    assert Game.new(edition=1, players=4, seed=seed).turn == stream(seed, 2)(0, 4)


@pytest.mark.parametrize("seed", SEEDS)
def test_chosen_roles_leave_the_pool(seed):
    free = picked([role for role in ROLES.split(", ") if role != "Medic"], 2, stream(seed, 1))
    assert Game.new(roles=[None, "Medic", None], seed=seed).roles == [free[0], "Medic", free[1]]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_deal_with_expansions(seed):
    challenges = ["emergency-events", "virulent-strain", "mutation"]
    game = Game.new(players=3, expansions=["on-the-brink"], challenges=challenges, seed=seed)
    rules = game.state.rules
    families = [[rules.card_name(card) for card in family.cards] for family in rules.families]
    events = picked(families[1], 6, stream(seed, 4, 1))
    one_per_pile = {family: picked(families[family], 4, stream(seed, 4, family)) for family in (2, 3)}
    assert dealt(game) == deal(seed, 3, events, one_per_pile, after_hands=families[4])


@pytest.mark.parametrize("seed", SEEDS)
def test_intensify_sorts_by_lot(seed):
    discarded = ["Tokyo", "Lima", "Paris", "Cairo", "Essen"]
    players = ("Medic in Lima: Airlift", "Scientist in Lima")
    game = scenario(*players, seed=seed, shuffles=2, draw="Epidemic", bottom="Osaka", infection_discard=discarded)
    top = play(game, "pass; continue").position()["infection_deck"][:6]
    assert top[::-1] == sorted([*discarded, "Osaka"], key=lambda city: stream(seed, 7, 2)(CITIES.index(city), 2**32))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_die(seed):
    game = scenario(seed=seed, turns_played=5, rules={"challenges": ["hinterlands"]})
    rolls = [happening.colour for happening in happenings(play(game, "pass; until actions"), "die")]
    assert rolls == [["blue", "yellow", "black", "red", None, None][stream(seed, 8, 5)(0, 6)]]
