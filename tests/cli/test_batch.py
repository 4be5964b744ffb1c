"""`simulate`, `compare` and `report`."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from pandemic import Game
from pandemic.cli import main
from pandemic.lab import simulate
from tests.lab.sample_bots import WON, Clumsy, OneTrick, name


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PANDEMIC_DATA", str(tmp_path / "data"))


@pytest.fixture
def run(capsys):
    def run(line, *more):
        assert main([*line.split(), *more, "--jobs=1"]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return run


def test_simulate_prints_the_public_keys(run):
    figures = run("simulate --bot random --games 20 --seed 7 --players 4 --challenge mutation --json")
    tally = simulate("random", 20, seed=7, players=4, challenges=["mutation"])
    assert (figures["games"], figures["wins"], figures["decisions"]) == (20, 0, tally.decisions)
    assert figures["losses"] == tally.losses
    assert list(figures["losses"]) == ["outbreaks", "cubes", "cards"]
    assert figures["cpu_seconds"] > 0


def test_a_bots_prints_stay_out_of_the_json(run):
    assert run(f"simulate --json --games 2 --roles {','.join(WON.roles)} --bot {name(OneTrick)}")["wins"] == 1


def test_a_suite(run):
    figures = run("simulate --bot random --suite classic-v1 --games 2 --json")
    assert (figures["suite"], figures["games"], len(figures["setups"])) == ("classic-v1", 18, 9)
    assert "4 players, 6 epidemics" in run("simulate --bot random --suite classic-v1 --games 1")
    assert "5 epidemics, hinterlands" in run("compare random random --suite challenges-v1 --games 1")


def test_compare_reads_each_side(run):
    figures = run("compare --bot random --games 3 --players 3 --json", "epidemics=5", "random House_Rule=exposure")
    first, second = figures["first"]["options"], figures["second"]["options"]
    assert (first["players"], first["epidemics"], first["house_rules"]) == (3, 5, [])
    assert (second["players"], second["epidemics"], second["house_rules"]) == (3, 4, ["exposure"])
    figures = run("compare --bot champion --games 1 --json", "effort=0 epidemics=6", "quick epidemics=6")
    assert (figures["first"]["bot"], figures["first"]["decisions"]) == (
        "champion effort=0",
        figures["second"]["decisions"],
    )
    heading = run("compare --games 1 --suite challenges-v1", "random", "random epidemics=7")
    assert heading.startswith("A: random, challenges-v1\nB: random, challenges-v1, epidemics=7\n")
    assert "Outbreaks" in run("compare random random --games 30")
    assert "+50.0 (" in run(f"compare random {name(OneTrick)} --games 2 --roles {','.join(WON.roles)}")


def test_report_plays_a_survey_or_reads_rows(run, tmp_path):
    surveyed = run("report --bot random --games 1 --json")
    assert {"base game", "mutation", "wide-world"} < {group["name"] for group in surveyed["variants"]}
    assert run("report report-survey.csv --out again.html --json") == surveyed
    assert (tmp_path / "again.html").read_bytes() == (tmp_path / "report.html").read_bytes()


def test_a_bots_error_is_one_line_and_a_record(capsys, tmp_path):
    assert main(["simulate", "--bot", name(Clumsy), "--roles=Medic,Scientist", "--seed=12", "--jobs=1"]) == 1
    line = capsys.readouterr().err.splitlines()[-1]
    assert "deal 12: ZeroDivisionError" in line
    assert Game.from_record((tmp_path / line.split()[-1]).read_text()).seed == 12


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("simulate --games 0", "games: expected"),
        ("simulate --jobs 0", "jobs: expected"),
        ("simulate --seed -1", "seed: expected"),
        (f"simulate --seed {2**128 - 1} --games 2", "games: expected"),
        ("simulate --players 9", "players: expected"),
        ("simulate --out rows.xlsx", ".csv or a .parquet"),
        ("simulate --out nowhere/rows.csv", "no folder nowhere"),
        ("simulate --suite classic", "classic-v1"),
        ("simulate --suite classic-v1 --players 3", "leave out players"),
        ("compare random colour=red", "colour"),
        ("compare random epidemics=9", "epidemics: expected"),
        ("report", "Give either"),
        ("report absent.csv", "absent.csv: No such file"),
        ("report rows.csv --out rows.csv", ".html"),
    ],
)
def test_a_mistake_gets_one_line(line, reason, capsys, tmp_path):
    assert main(line.split()) != 0
    out, error = capsys.readouterr()
    assert reason in error
    assert (out, error.count("\n")) == ("", 1)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="it signals a process group")
def test_ctrl_c_saves_the_run_and_leaves_no_worker(tmp_path):
    command = "simulate --bot random --games 100000000 --jobs 2 --out rows.csv".split()  # noqa: SIM905
    process = psutil.Popen(
        [sys.executable, "-m", "pandemic.cli", *command], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    while not (tmp_path / "rows.csv.progress").exists():
        assert process.poll() is None
        time.sleep(0.05)
    workers = process.children()
    os.killpg(process.pid, signal.SIGINT)
    error = process.communicate()[1]  # It returns only when every worker has let go of the pipe.
    assert process.returncode == 130
    assert error.startswith("pandemic: Stopped after")
    assert error.endswith("Add --resume to the same command to go on.\n")
    assert len(workers) >= 2
