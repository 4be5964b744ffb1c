import random

import pytest

from pandemic.lab import Side, compare, simulate
from pandemic.lab.statistics import paired_difference, rate
from tests.lab.sample_bots import WON, OneTrick, name


def test_two_bots_meet_the_same_deals():
    result = compare("random", name(OneTrick), 4, roles=WON.roles)
    assert (result.only_first, result.only_second, result.difference.value) == (0, 1, 0.25)
    assert result.first == simulate("random", 4, roles=WON.roles)
    tie = compare(name(OneTrick), name(OneTrick), 2, roles=WON.roles)
    assert (tie.first.wins, tie.only_first, tie.only_second) == (1, 0, 0)


def test_a_sides_options_go_over_the_shared_ones():
    result = compare("random", Side("random", {"epidemics": 6}), 10, seed=3, players=3, epidemics=5)
    assert result.first == simulate("random", 10, seed=3, players=3, epidemics=5)
    assert result.second == simulate("random", 10, seed=3, players=3, epidemics=6)


def test_wilsons_interval():
    assert rate(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert rate(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert rate(20, 20).high == 1


@pytest.mark.parametrize(("gain", "loss", "games"), [(0.2, 0.1, 100), (0.06, 0.05, 300), (0.5, 0.1, 30)])
def test_the_paired_interval_holds_the_truth_19_times_in_20(gain, loss, games):
    chance = random.Random(0)
    held = 0
    for _ in range(2000):
        deals = chance.choices("gl=", [gain, loss, 1 - gain - loss], k=games)
        _, low, high = paired_difference(deals.count("g"), deals.count("l"), games)
        held += low <= gain - loss <= high
    assert 0.935 < held / 2000 < 0.975
