import random
from collections import Counter

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import u8

from pandemic import Game
from pandemic.engine.codes import NONE
from pandemic.engine.knowledge import TEAM, guess
from pandemic.env_core.choice import Choice
from pandemic.envs import TeamEnv
from pandemic.envs.encoding import Encoding
from pandemic.envs.episode import Episode
from tests.envs.option_sets import EVERY_OPTION, name_of


def moments(options, seed, every):
    """Some positions of a random game, which picks the verb first so that rare ones come up."""
    game = Game.new(seed=seed, **options)
    chance = random.Random(seed)
    while not game.result:
        if game.move_count % every == 0 or game.phase not in ("actions", "draw", "infect"):
            yield game
        moves = list(game.legal_moves())
        verb = chance.choice(sorted({move.verb for move in moves}))
        game.play(chance.choice([move for move in moves if move.verb == verb]))


def reachable(encoding, game, begun=()):
    """Every move that some series of unmasked actions plays."""
    choice = Choice(encoding.table)
    moves = game.legal_moves().codes
    for action in begun:
        if (code := choice.take(game.state, moves, action)) != NONE:
            return {code}
    mask = vec[u8]([0] * encoding.table.size)
    choice.write_mask(game.state, moves, mask, 0)
    actions = np.flatnonzero(memoryview(mask)).tolist()
    assert len(actions) > 1 or not begun, "a follow-up is asked only where there is a choice"
    return set().union(*(reachable(encoding, game, (*begun, action)) for action in actions))


@pytest.mark.parametrize("options", EVERY_OPTION, ids=name_of)
def test_the_masks_lead_to_every_legal_move_and_no_other(options):
    encoding = Encoding(options)
    assert len(set(encoding.action_names)) == encoding.table.size
    for game in moments(options, seed=1, every=3):
        assert reachable(encoding, game) == set(game.legal_moves().codes.to_list())


@pytest.mark.parametrize("options", EVERY_OPTION, ids=name_of)
def test_an_observation_fits_its_space_and_does_not_depend_on_what_is_hidden(options):
    encoding = Encoding(options)
    space = encoding.observation_space()
    for game in moments(options, seed=2, every=4):
        for viewer in (TEAM, game.move_count % len(game.roles)):
            seen = Episode(encoding, game).observe(viewer)
            other = Game(game.rules, guess(game.state, game.move_count, 1, viewer), None)
            assert seen in space
            assert np.array_equal(seen, Episode(encoding, other).observe(viewer))


def test_the_fields_say_what_the_view_says():
    options = {"players": 3, "hands": "closed", "challenges": ["quarantines"]}
    encoding = Encoding(options)
    places, cards, colours = (encoding.labels[kind] for kind in ("place", "card", "colour"))

    def named(row, names):
        return Counter({names[index]: int(row[index]) for index in np.flatnonzero(row)})

    for game in moments(options, seed=3, every=5):
        fields = encoding.unpack(Episode(encoding, game).observe(1))
        view = game.view(1)
        cubes = {place: named(row, colours) for place, row in zip(places, fields["cubes"], strict=True) if row.any()}
        assert cubes == view["cubes"]
        assert named(fields["stations"], places) == Counter(view["stations"])
        assert named(fields["slot_quarantines"], places) == view["quarantines"]
        assert named(fields["player_discard"], cards) == Counter(view["player_discard"])
        assert (fields["outbreaks"], fields["actions"]) == (view["outbreaks"], view["actions"])
        assert [size for size in fields["pile_sizes"] if size] == [pile["size"] for pile in view["player_piles"]]
        for seat, player in enumerate(view["players"]):
            assert named(fields["pawns"][seat], places) == {player["city"]: 1}
            assert named(fields["hands"][seat], cards) == Counter(player["hand"] if seat == 1 else player["shown"])
            assert fields["hand_sizes"][seat] == player["hand_size"]
        soonest = 1
        for layer in view["infection_layers"]:
            assert {fields["infection_deck"][places.index(city)] for city in layer} == {soonest}
            soonest += len(layer)


def test_a_cure_with_a_spare_card_asks_for_its_cards():
    options = {"roles": ["Scientist", "Medic"]}
    encoding = Encoding(options)
    hand = ["Paris", "Lima", "Essen", "Milan", "London", "Madrid"]
    players = [{"role": "Scientist", "city": "Atlanta", "hand": hand}, {"role": "Medic", "city": "Lima", "hand": []}]
    game = Game.from_position({"players": players, "player_deck": ["Tokyo"], "infection_deck": ["Lagos"]})
    assert reachable(encoding, game) == set(game.legal_moves().codes.to_list())

    episode = Episode(encoding, game)
    names = encoding.action_names
    for name in ("cure blue", "then card Milan", "then card Paris", "then card Madrid"):
        assert episode.take(episode.checked(names.index(name))) is None
    assert {names[action] for action in np.flatnonzero(episode.mask(TEAM))} == {"then card Essen", "then card London"}
    assert encoding.unpack(episode.observe(TEAM))["begun_second"].sum() == 3
    assert str(episode.take(names.index("then card Essen"))) == "cure blue, Essen, Madrid, Milan, Paris"


def test_the_spaces_of_the_base_game_are_the_documented_ones():
    env = TeamEnv(players=4)
    assert (env.action_space.n, env.observation_space.shape) == (919, (1256,))
