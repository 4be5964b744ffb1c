import csv
import json
from random import Random

import pytest

from pandemic.cli import main
from pandemic.difficulty import Model, chance_of
from pandemic.lab import rows
from pandemic.lab.difficulty.fitting import Fit
from pandemic.lab.difficulty.sampling import sample
from pandemic.lab.difficulty.tables import tables
from pandemic.lab.statistics import Z
from pandemic.options import pool, read_setup

USUAL = {"bot": "quick", "players": 3, "epidemics": 5, "edition": 2, "board": "standard", "hands": "open"}


def write(path, games):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows.COLUMNS)
        writer.writeheader()
        writer.writerows(USUAL | game for game in games)
    return path


def test_a_fit_finds_the_effects_that_made_the_games(tmp_path):
    dice, roles = Random(1), pool({})

    def game():
        team, exposure = dice.sample(roles, 3), dice.random() < 0.5
        won = dice.random() < chance_of(0.5 - exposure + 0.8 * ("Medic" in team))
        return {"roles": ", ".join(team), "house_rules": "exposure" * exposure, "won": int(won)}

    fit = Fit([write(tmp_path / "games.csv", (game() for _ in range(3000)))])
    for present, truth in [({"exposure": 1}, -1), ({"Medic": 1, "Scientist": -1}, 0.8)]:
        value, low, high = fit.log_odds(present)
        assert 0.25 < high - low < 0.5
        assert value == pytest.approx(truth, abs=3 * (high - value) / Z)  # Three standard errors.
    team = read_setup({"epidemics": 5, "roles": ["Medic", "Scientist", "Dispatcher"]})
    assert fit.model.chance(team) == pytest.approx(chance_of(1.3), abs=0.06)
    printed = tables(fit)
    assert "| mutation | not measured | not measured | 0 |" in printed
    assert "| Role | Change in points | Games |\n|---|---|---|\n| Medic | +1" in printed


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"bot": "random"}, "one bot's games, and these have quick and random"),
        ({"board": "pyproject.toml"}, "row 3: board: unknown shipped board"),
        ({"roles": "Medic, Cook, Scientist"}, "row 3: roles: unknown role 'Cook'"),
        ({"won": "perhaps"}, "row 3: won"),
    ],
)
def test_rows_that_cannot_be_fitted_are_refused(tmp_path, change, reason):
    game = {"roles": "Medic, Dispatcher, Scientist", "won": 1}
    with pytest.raises(ValueError, match=reason):
        Fit([write(tmp_path / "games.csv", [game, game | change])])


def test_a_sample_goes_on_where_another_stopped():
    assert sample(10) + sample(12, seed=10) == sample(22)
    assert [seed for deals in sample(22) for seed in deals.seeds] == list(range(22))


def test_the_command_plays_and_fits_or_fits_rows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["difficulty", "--bot", "random", "--games", "20", "--jobs", "1"]) == 0
    printed = capsys.readouterr().out
    model = Model(**json.loads((tmp_path / "difficulty.json").read_text()))
    assert (model.bot, model.games) == ("random", 20)
    assert model.chance(sample(20)[0].setup) < 0.2
    assert main(["difficulty", "difficulty.csv", "--out", "again.json"]) == 0
    assert capsys.readouterr().out == printed
