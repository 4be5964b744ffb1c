"""The options of `Game.new`."""

from itertools import combinations

import pytest

from pandemic import Game, options
from tests.random_games import DECLARED


@pytest.mark.parametrize(
    ("chosen", "error"),
    [
        ({"players": 1}, "players: expected a whole number from 2 to 6, found 1"),
        ({"players": "2"}, "players: expected a whole number from 2 to 6, found '2'"),
        ({"players": 6, "edition": 1}, "players: this game has only 5 roles for 6 players"),
        ({"players": 3, "roles": ["Medic", "Scientist"]}, "roles: 2 roles are named for 3 players"),
        ({"roles": ["Medic"]}, "roles: name a role for each of at least 2 players"),
        ({"roles": "Medic, Scientist"}, "roles: expected a list"),
        ({"roles": ["Medic", ["Scientist"]]}, "roles[1]: expected a name, found a list"),
        ({"roles": ["Medic", "medic"]}, "roles[0]: only one player can be the Medic"),
        ({"roles": ["Medic", "Sientist"]}, "roles[1]: unknown role 'Sientist'"),
        ({"roles": ["Medic", "Archivist"]}, "roles[1]: Archivist is not in this game: it comes with on-the-brink"),
        ({"epidemics": 3}, "epidemics: expected a whole number from 4 to 7, found 3"),
        ({"edition": True}, "edition: expected a whole number from 1 to 2, found True"),
        ({"hands": "ajar"}, "hands: unknown kind of hands 'ajar' (choose from open, closed)"),
        ({"expansions": ["in-the-lab"]}, "expansions[0]: unknown expansion 'in-the-lab'"),
        ({"challenges": ["superbug", "mutation"]}, "challenges: superbug cannot be combined with mutation: each has"),
        ({"house_rules": ["mutation"]}, "house_rules[0]: unknown house rule 'mutation'"),
        ({"first_player": 2}, "first_player: expected a whole number from 0 to 1, found 2"),
        ({"first_player": "Medic"}, "first_player: the Medic is not among the chosen roles"),
        ({"seed": -1}, "seed: expected a whole number from 0 to 2**128 - 1, found -1"),
        ({"seed": 2**128}, "seed: expected a whole number"),
        ({"seed": "7"}, "seed: expected a whole number"),
        ({"board": 5}, "board: expected a name or a path, found 5"),
        ({"board": "atlantis"}, "board: 'atlantis' is not one of standard, quick-world, wide-world, nor a file"),
        ({"pieces": ["Wizard"]}, "pieces[0]: unknown piece 'Wizard'"),
        ({"settings": {"superbug": {}}}, "settings: unknown key 'superbug'"),
        ({"epidemic": 5}, "unknown key 'epidemic' (did you mean epidemics?)"),
    ],
)
def test_a_wrong_option_is_named(chosen, error):
    with pytest.raises(ValueError) as refused:
        Game.new(**chosen)
    assert str(refused.value).startswith(error)


def test_the_defaults():
    game = Game.new()
    position = game.position()
    assert position["rules"] == {"edition": 2, "expansions": [], "challenges": [], "house_rules": [], "hands": "open"}
    assert (len(game.roles), position["player_deck"].count("Epidemic")) == (2, 4)
    assert game.seed != Game.new().seed and max(Game.new().seed for _ in range(8)) > 2**120


def test_spelling_and_order_do_not_change_the_game():
    one = Game.new(roles=("operations-expert", "MEDIC"), challenges=["Hinterlands", "emergency events"], seed=1)
    other = Game.new(roles=["Operations Expert", "Medic"], challenges=["emergency-events", "hinterlands"], seed=1)
    assert one.position() == other.position()


def test_a_challenge_brings_what_it_needs():
    assert Game.new(challenges=["superbug"]).position()["rules"]["challenges"] == ["quarantines", "superbug"]


def test_every_declared_choice_makes_a_game():
    for option in options.declare():
        for choice in option.choices:
            if option.kind == "one":
                assert Game.new(**{option.name: choice.value}).phase == "actions"
            elif option.kind == "many":
                assert choice.value in Game.new(**{option.name: [choice.value]}).position()["rules"][option.name]


def test_every_role_of_a_pool_can_be_chosen():
    chosen = {"expansions": DECLARED["expansions"], "challenges": ["hinterlands", "superbug"]}
    pool = options.pool(chosen)
    assert set(DECLARED["roles"]) - set(pool) == {"Medic"}
    for role in pool:
        assert Game.new(roles=[role, None], **chosen).roles[0] == role


def test_only_one_pair_of_challenges_is_refused():
    refused = []
    for pair in combinations(DECLARED["challenges"], 2):
        try:
            Game.new(challenges=pair)
        except ValueError:
            refused.append(pair)
    assert refused == [("superbug", "mutation")]
