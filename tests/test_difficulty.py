from statistics import mean

import pytest

from pandemic import boards, difficulty
from pandemic.difficulty import Model, chance_of, terms
from pandemic.options import declare, pool, read_setup


def chance(model=None, **options):
    return (model or difficulty.shipped()).chance(read_setup(options))


def test_every_choice_on_the_form_was_measured():
    everything = {"expansions": ["on-the-brink", "state-of-emergency"], "challenges": ["quarantines", "hinterlands"]}
    drafts = [everything | {"roles": [role, None]} for role in pool(everything)]
    for option in declare():
        if option.name not in ("roles", "pieces"):
            drafts += [{option.name: [c.value] if option.kind == "many" else c.value} for c in option.choices]
    assert [draft for draft in drafts if chance(**draft) is None] == []


def test_terms_add_up_in_log_odds():
    known = dict.fromkeys(pool({}), 0) | {"game": 1, "2 players": 0.5, "4 epidemics": 0.25, "exposure": -2}
    model = Model("quick", 1, known | {"Medic": 0.7})
    assert chance(model) == pytest.approx(chance_of(1.75))
    assert chance(model, house_rules=["exposure"]) == pytest.approx(chance_of(-0.25))
    assert chance(model, roles=["Medic", None]) == pytest.approx(chance_of(1.75 + 0.7 * 5 / 7))
    assert chance(model, roles=["Scientist", "Dispatcher"]) == pytest.approx(chance_of(1.75 - 0.7 * 2 / 7))
    assert chance(model, epidemics=5) is None


def test_a_seat_that_is_dealt_counts_as_the_mean_of_the_roles_left():
    setup = read_setup({})
    teams = [terms(setup, ["Medic", other]) for other in pool({}) if other != "Medic"]
    assert terms(setup, ["Medic"]) == pytest.approx({name: mean(team[name] for team in teams) for name in teams[0]})


def test_there_is_no_estimate_for_a_changed_board_or_setting():
    content = boards.write_board(boards.load("standard"))
    assert chance(board=content) == chance()
    assert chance(board=content | {"outbreak_limit": 2}) is None
    assert chance(house_rules=["exposure"], settings={"exposure": {"turns": 9}}) is None
