"""Random options, boards and games for the property tests."""

import random

from hypothesis import HealthCheck, Phase, reject, settings
from hypothesis import strategies as st

from pandemic import Game, options
from pandemic.boards.schema import SHAPES

DECLARED = {option.name: [choice.value for choice in option.choices] for option in options.declare()}
SYLLABLES = ["ka", "Zü", "lo", "東", "ри", "é n", "o'", "{0}", "[b]", "<i>", "-", ":"]


def seeded(examples):
    """Whole games are too slow to shrink."""
    phases = [Phase.generate]
    return settings(
        max_examples=examples, derandomize=True, deadline=None, phases=phases, suppress_health_check=list(HealthCheck)
    )


def random_board(luck):
    colours = [f"germ {letter}" for letter in "abcdefgh"[: luck.randint(2, 8)]]
    per_colour = luck.randint(3, min(16, 120 // len(colours)))
    names = [f"{''.join(luck.choices(SYLLABLES, k=2))} {number}" for number in range(per_colour * len(colours))]
    links = [[name, luck.choice(names[:number])] for number, name in enumerate(names) if number]
    links += [luck.sample(names, 2) for _ in names]

    def place(name, colour):
        return {"name": name, "disease": colour, "position": [luck.randint(-60, 70), luck.randint(-180, 180)]}

    return {
        "name": "random",
        "start": luck.choice(names),
        "diseases": [
            {"name": name, "colour": "#123456", "shape": shape, "cubes": luck.randint(16, 40)}
            for name, shape in zip(colours, SHAPES, strict=False)
        ],
        "cities": [place(name, colours[number % len(colours)]) for number, name in enumerate(names)],
        "links": links,
        "stations": luck.randint(2, 7),
        "outbreak_limit": luck.randint(4, 30),
        "rates": sorted(luck.choices([1, 2, 3, 4], k=luck.randint(1, 8))),
        "cards_to_cure": luck.randint(2, min(per_colour, 6)),
        "setup_infections": luck.choices([1, 2, 3], k=luck.randint(0, 5)),
        "hinterlands": [place(f"wild {colour}", colour) | {"links": luck.sample(names, 2)} for colour in colours[:4]],
    }


def random_options(luck):
    """Any mix of the declared options. Some are refused."""
    chosen = {name: luck.choice(DECLARED[name]) for name in ("players", "epidemics")}
    chosen |= {"edition": luck.choice([1, 2, 2, 2]), "hands": luck.choice([None, "closed"])}
    share = luck.choice([0, 0.3, 0.6, 0.6])
    for kind in ("expansions", "challenges", "house_rules"):
        chosen[kind] = [name for name in DECLARED[kind] if luck.random() < share]
    chosen["board"] = luck.choice(["standard", "standard", luck.choice(DECLARED["board"]), random_board(luck)])
    return chosen


def stacked(game, luck):
    """A new game with hands, stations and cures that random play would never reach."""
    position = game.position() | {"player_piles": []}
    deck, board = position["player_deck"], game.board
    dealt = {card for player in position["players"] for card in player["hand"]}
    events = [event.name for event in game.state.rules.event_cards if event.name not in dealt]
    luck.shuffle(events)
    for player in position["players"]:
        colour = luck.choice(board.diseases).name
        cities = [place.name for place in board.places if place.disease == colour and place.name in deck]
        cards = cities[: luck.choice([0, 3, 5, 6])] + [events.pop() for _ in events[: luck.randint(0, 3)]]
        position["player_discard"] += player["hand"]
        player["hand"] = cards[-7:]
        deck[:] = [card for card in deck if card not in cards]
    luck.shuffle(deck)
    del deck[: luck.choice([0, 0, len(deck) * 3 // 4])]
    others = [place.name for place in board.places if place.name != board.start]
    position["stations"] += luck.sample(others, luck.choice([0, min(board.stations - 1, len(others))]))
    position["cured"] = [disease.name for disease in luck.sample(board.diseases, luck.randrange(len(board.diseases)))]
    try:
        return Game.from_position(position)
    except ValueError as error:
        assert "the game is won" in str(error)
        return game


def random_game(luck):
    """A game at its first decision, or None if the options do not go together."""
    try:
        game = Game.new(seed=luck.getrandbits(luck.choice([8, 128])), **random_options(luck))
    except ValueError:
        return None
    return stacked(game, luck) if luck.random() < 0.6 else game


def random_move(game, luck):
    """The verb is chosen first, so that rare moves get played. Events are often kept, for the later windows."""
    moves = game.legal_moves()
    by_verb = {}
    keep = luck.random() < 0.8
    for move in moves:
        if not (keep and move.anytime):
            by_verb.setdefault(move.verb, []).append(move)
    return luck.choice(by_verb[luck.choice(sorted(by_verb))])


def moments(game, luck, share=1.0):
    """Plays the game to its end, and yields at so large a share of its decisions, and whenever the phase is new."""
    phases = set()
    while True:
        if luck.random() < share or game.phase not in phases:
            phases.add(game.phase)
            yield game
        if game.result:
            return
        game.play(random_move(game, luck))
        assert game.move_count < 5000


@st.composite
def games(draw):
    """A game at its start, and the luck with which to play it."""
    luck = random.Random(draw(st.integers(0, 2**32)))
    return random_game(luck) or reject(), luck
