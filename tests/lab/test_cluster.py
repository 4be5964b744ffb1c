"""A real scheduler, and two worker processes on loopback."""

import os
import socket

import psutil
import pytest
from distributed import Client, LocalCluster

from pandemic.cli import main
from pandemic.lab import BotError, cluster, compare, pacing, simulate
from pandemic.lab.deals import Deals
from pandemic.lab.simulation import run_plan
from pandemic.lab.workers import WorkersFailed


@pytest.fixture(scope="module")
def address():
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}, "silence_logs": 100}
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **quiet) as local:
        yield local.scheduler_address


def test_results_equal_the_local_ones(address):
    assert simulate("random", 60, scheduler=address, players=4) == simulate("random", 60, players=4)
    assert compare("random", "random", 10, scheduler=address) == compare("random", "random", 10)


def test_a_bots_files_are_sent_to_the_workers_and_its_error_comes_back(address, tmp_path):
    (tmp_path / "sent_helper.py").write_text("MOVE = 'pass'")
    (tmp_path / "sent_bot.py").write_text(
        "from sent_helper import MOVE\nclass Bot:\n    def choose(self, game): return MOVE"
    )
    with pytest.raises(BotError, match=r"deal 3: IllegalMove: 'pass' cannot be played") as caught:
        simulate(f"{tmp_path / 'sent_bot.py'}:Bot", 4, seed=3, scheduler=address)
    assert "seed: 3" in caught.value.record


def test_training_gives_the_weights_of_a_local_run(address, tmp_path):
    for folder, where in [("cluster", f"--scheduler={address}"), ("local", "--jobs=1")]:
        assert main(["train", str(tmp_path / folder), "--games=16", "--round-games=8", where]) == 0
    assert (tmp_path / "cluster/weights.bin").read_bytes() == (tmp_path / "local/weights.bin").read_bytes()


def test_a_worker_with_other_weights_is_refused(address, tmp_path, monkeypatch):
    (tmp_path / "weights.bin").write_text("newer")
    monkeypatch.setattr(cluster, "SHIPPED_WEIGHTS", tmp_path / "weights.bin")
    with pytest.raises(WorkersFailed, match="other weights"):
        simulate("random", 1, scheduler=address)


def test_a_killed_worker_loses_and_doubles_no_game(address, tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "MAX_BATCH", 4)  # However fast the engine, batches are in flight at the kill.
    with Client(address) as client:
        victims = list(client.run(os.getpid).values())[:1]

    def watch(games):
        if games > 20 and victims:
            psutil.Process(victims.pop()).kill()

    plan = [Deals.checked({}, 0, 200)]
    tallies = run_plan("random", plan, scheduler=address, out=tmp_path / "cluster.csv", watch=watch)
    assert not victims
    assert tallies == run_plan("random", plan, out=tmp_path / "local.csv")
    assert (tmp_path / "cluster.csv").read_bytes() == (tmp_path / "local.csv").read_bytes()


def test_a_scheduler_that_does_not_answer(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(WorkersFailed, match="No Dask scheduler answers"):
            simulate("random", 1, scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
