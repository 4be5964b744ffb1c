import hashlib

import pytest

from pandemic import Game
from pandemic.lab.suites import SUITES, suite, survey
from pandemic.options import declare, pool
from pandemic.ruleset import KINDS

DIGESTS = {"classic-v1": "c4ea194c45efce16", "challenges-v1": "4405035ef15903d3"}


@pytest.mark.parametrize("name", SUITES)
def test_a_suite_never_changes(name):
    dealt = []
    for deals in suite(name):
        for seed in (deals.seeds[0], deals.seeds[-1]):
            game = Game.new(seed=seed, **deals.options)
            position = game.position()
            hands = [player["hand"] for player in position["players"]]
            dealt.append((seed, game.roles, game.turn, hands, position["player_deck"], position["infection_deck"]))
    assert hashlib.sha256(repr(dealt).encode()).hexdigest()[:16] == DIGESTS[name]


def test_the_survey_has_every_option_and_no_deal_twice():
    plan = survey(2)
    for kind, modules in KINDS.items():
        assert {name for deals in plan for name in deals.describe()[kind]} == {module.name for module in modules()}
    roles = {choice.value for option in declare() if option.name == "roles" for choice in option.choices}
    assert {role for deals in plan for role in pool(deals.options)} == roles
    assert [seed for deals in plan for seed in deals.seeds] == list(range(2 * len(plan)))
