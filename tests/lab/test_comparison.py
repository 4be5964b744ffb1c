import csv
import random
from statistics import mean, stdev

import pytest

from pandemic.lab import Side, compare, pacing, simulate
from pandemic.lab.comparison import compare_on
from pandemic.lab.deals import Deals
from pandemic.lab.statistics import Z, paired_difference, rate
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


def test_the_means_are_those_of_the_rows(tmp_path):
    result = compare("random", Side("random", {"epidemics": 6}), 40, out=tmp_path / "rows.csv")
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    assert [(row["seed"], row["epidemics"]) for row in rows[:3]] == [("0", "4"), ("0", "6"), ("1", "4")]
    first, second = ([int(row["turns"]) for row in rows[side::2]] for side in (0, 1))
    gains = [other - one for one, other in zip(first, second, strict=True)]
    margin = Z * stdev(gains) / 40**0.5
    assert result.means["turns"][:2] == pytest.approx((mean(first), mean(second)))
    assert result.means["turns"].difference == pytest.approx((mean(gains), mean(gains) - margin, mean(gains) + margin))
    assert compare("random", "random", 5).means == {}


def test_an_interrupted_comparison_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "MAX_BATCH", 10)
    plan = [Deals.checked({"roles": WON.roles}, 0, 4), Deals.checked({}, 10, 40)]
    sides = Side("random"), Side(name(OneTrick))

    def stop(games):
        if games > 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        compare_on(plan, *sides, out=tmp_path / "rows.csv", watch=stop)
    with pytest.raises(ValueError, match="another bot"):
        compare_on(plan, sides[0], Side(name(OneTrick), {"epidemics": 5}), out=tmp_path / "rows.csv", resume=True)
    seen = []
    resumed = compare_on(plan, *sides, out=tmp_path / "rows.csv", resume=True, watch=seen.append)
    assert 4 < seen[0] < 44
    assert resumed == compare_on(plan, *sides, out=tmp_path / "whole.csv")
    assert resumed[0].only_second == 1
    assert (tmp_path / "rows.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()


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
