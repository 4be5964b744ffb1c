import csv
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from pandemic import Game, bots
from pandemic.bots.judge import Judge
from pandemic.bots.network import SCORE_UNIT, Network
from pandemic.bots.selfplay import GROUP_BITS
from pandemic.bots.training import curriculum, model
from pandemic.bots.training.trainer import Course, Trainer
from pandemic.cli import main
from pandemic.lab.workers import InThisProcess


def test_the_integer_network_agrees_with_the_one_that_learns():
    weights = model.new_model(0).weights
    weights["rows"] = weights["rows"] * 40
    game = Game.new(players=3, challenges=["superbug"], seed=1)
    judge = Judge(Network(model.export(weights, curriculum.learn_names({}))), game.state.rules)
    score = judge.score(game.state) / SCORE_UNIT
    ends = list(judge.features.rows.ends)[:6]
    groups = np.repeat([1, 2, 3, 4, 5, 0], np.diff([0, *ends]))
    rows = np.array(judge.features.rows.active, np.int32)[: ends[-1]]
    noted = (rows << GROUP_BITS | groups)[rows > 0].astype(np.int32)
    batch = model.make_batch([noted], np.array([[len(noted), 0, 0]]), np.zeros((1, 3), np.float32))
    assert abs(score) > 0.2
    assert score == pytest.approx(float(model.log_odds(weights, batch)[0, 0]), abs=0.03)


def test_learning_brings_the_network_nearer_to_its_lessons():
    learner = model.new_model(0)
    task = curriculum.Task(model.export(learner.weights, curriculum.learn_names({})), range(6), 1.0, 0.5)
    played = curriculum.play(task)
    batch = model.make_batch(played.groups, played.sizes[: model.GROUPS], played.targets[: model.GROUPS])
    errors = []
    for _ in range(80):
        learner, error = model.learn(learner, batch, 0.001, 0.02)
        errors.append(float(error))
    assert errors[-1] < 0.8 * errors[0]


def test_the_weights_depend_on_the_seed_and_not_on_the_workers(tmp_path):
    def weights(name, seed, executor):
        list(Trainer(tmp_path / name, Course(16, seed, round_games=8)).run(executor))
        return (tmp_path / name / "weights.bin").read_bytes()

    with ThreadPoolExecutor(2) as threads:
        assert weights("a", 1, InThisProcess()) == weights("b", 1, threads) != weights("c", 2, threads)


def test_the_command_trains_goes_on_and_gives_weights_that_play(tmp_path, capsys):
    assert main(["train", str(tmp_path), "--games", "4", "--jobs", "1"]) == 0
    assert main(["train", str(tmp_path), "--games", "10", "--jobs", "1"]) == 0
    assert "The weights of 10 games" in capsys.readouterr().out
    assert [point["games"] for point in csv.DictReader((tmp_path / "curve.csv").read_text().split("\n"))] == ["4", "10"]
    game = Game.new(seed=1)
    assert bots.load("quick", 1, weights=tmp_path / "weights.bin").choose(game) in game.legal_moves()


def test_a_broken_checkpoint_is_refused_and_kept(tmp_path, capsys):
    (tmp_path / "checkpoint.npz").write_text("not this")
    assert main(["train", str(tmp_path), "--games", "4", "--jobs", "1"]) == 1
    assert "is not a checkpoint" in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_text() == "not this"
