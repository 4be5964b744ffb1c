import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from pandemic import Game, records
from pandemic.server.tables.ledger import Ledger
from pandemic.server.tables.party import Party
from pandemic.store import Store

RECORDS = Path(__file__).parents[1] / "records"
COMMAND = [sys.executable, "-m", "pandemic.cli"]
pytestmark = pytest.mark.usefixtures("own_folder")


def saved_id(output):
    return re.search(r"pandemic (?:play|replay) (\w+)", output)[1]


@pytest.mark.parametrize(
    ("name", "result", "ending"), [("won", "won", "You have won!"), ("lost", "cubes", "The game is lost.")]
)
def test_a_whole_game_through_the_terminal(run, name, result, ending):
    record = (RECORDS / f"{name}.txt").read_text()
    moves = "\n".join(move for _, move in records.read(record).moves)
    status, out, err = run("play --roles Medic,Scientist --seed 1 --save game.txt", moves.encode())
    assert (status, err) == (0, "")
    assert ending in out
    assert Path("game.txt").read_text() == record
    assert ending in run(f"replay {saved_id(out)}")[1]
    assert json.loads(run("replay game.txt --json")[1])["result"] == result


def test_a_refused_line_is_reported_and_the_game_resumes_where_the_input_ended(run):
    typed = "\ufeffDRIVE  chicago # west\r\n\r\ndrive Paris\r\n\x1b[2J\r\ndr montréal".encode() + b"\n\xff"
    status, out, err = run("play --seed 1", typed)
    assert status == 1
    assert err.splitlines()[0] == "pandemic: line 3: Paris is not linked to Chicago"
    assert len(err.splitlines()) == 3
    assert "\x1b" not in out + err
    assert "drives to New York" in run("play --resume", b"drive New York")[1]
    assert "drives to London" in run(f"play {saved_id(out).upper()}", b"drive London")[1]
    assert re.search(rf"{saved_id(out)} .* Turn 1", run("games")[1])


def test_every_option_of_the_library_has_a_flag(run):
    flags = "--roles Medic,?,Colonel --epidemics 5 --expansion on-the-brink,state-of-emergency --challenge mutation"
    flags += " --challenge quarantines --house-rule exposure --board wide-world --hands closed --first-player 2"
    assert run(f"play {flags} --edition 2 --players 3 --seed 5 --save game.txt")[0] == 0
    game = Game.new(
        roles=["Medic", None, "Colonel"],
        epidemics=5,
        expansions=["on-the-brink", "state-of-emergency"],
        challenges=["mutation", "quarantines"],
        house_rules=["exposure"],
        board="wide-world",
        hands="closed",
        first_player=2,
        seed=5,
    )
    assert Path("game.txt").read_text() == game.record()


def test_a_record_file_is_changed_only_when_asked(run):
    record = Game.new(seed=1).record()
    Path("game.txt").write_text(record)
    run("play game.txt", b"drive Miami")
    assert "game.txt already exists" in run("play --save game.txt")[2]
    assert Path("game.txt").read_text() == record
    run("play game.txt --save ./game.txt", b"drive Chicago")
    assert Path("game.txt").read_text().endswith("drive Chicago\n")
    assert sorted(path.name for path in Path().iterdir()) == ["data", "game.txt"]


def test_bots_play_a_whole_game(run):
    status, out, _ = run("play --bot random --seed 3 --pace 60")
    assert status == 0
    assert "The seed was 3." in out


def test_a_saved_game_keeps_its_bots_for_the_terminal_and_the_browser(run):
    game_id = saved_id(run("play --roles Medic,Scientist --first-player 0 --bot scientist=RANDOM --seed 1")[1])
    assert "Scientist (bot)" in run("play --resume")[1]
    with closing(Store()) as store:
        ledger = Ledger(store, game_id)
        assert ledger.party() == Party(holders=[0, "random"])
        assert "(bot)" not in run("play --resume --bot 1=none")[1]
        assert ledger.party().bots == {}
        online = Party(holders=[1, "random"], names={0: "Host", 1: "Guest"})
        ledger.save_party(online)
        assert "(bot)" not in run("play --resume --bot none")[1]
        assert ledger.party() == online


def test_only_a_first_try_at_a_challenge_gets_advice(run):
    first = " ".join(run("play --challenge hinterlands --epidemics 5")[1].split())
    assert "On a first try at Hinterlands, play with one epidemic fewer than usual" in first
    assert "--epidemics 4" in first
    run("play --challenge hinterlands", b"pass")
    assert "first try" not in run("play --challenge hinterlands")[1]


def test_replay_stops_after_so_many_moves(run):
    _, out, _ = run(["replay", str(RECORDS / "won.txt"), "--json", "--moves", "9"])
    assert json.loads(out) == Game.from_record((RECORDS / "won.txt").read_text()).after(9).position()


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("play --players 9", "players: expected a whole number from 2 to 6"),
        ("play --players two", "--players"),
        ("play --playrs 2", "No such option: --playrs"),
        ("play --roles Medic,Wizard", "unknown role 'Wizard'"),
        ("play --board nowhere.toml", "nowhere.toml"),
        ("play --bot 5=random", "seats 0 to 1"),
        ("play --bot oracle", "unknown bot 'oracle'"),
        ("play --pace nan", "--pace"),
        ("play --resume", "no unfinished game"),
        ("play abcdefgh", "no saved game 'abcdefgh'"),
        ("play broken.txt --players 3", "keeps its options"),
        ("play --save nowhere/game.txt", "nowhere/game.txt: No such file"),
        ("play --data broken.txt", "Cannot use the saved games"),
        ("replay", "Missing argument"),
        ("replay missing\x1b[2J.txt", "missing\\x1b[2J.txt: No such file"),
        ("replay broken.txt", "broken.txt: line 3: 'drive Paris' cannot be played: Paris is not linked"),
        ("replay large.txt", "larger than 1 MB"),
        ("dance", "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_no_game(run, command, reason):
    Path("broken.txt").write_text("pandemic-record 1\nseed: 1\ndrive Paris\n")
    Path("large.txt").write_bytes(b"#" * 1_000_001 * ("large" in command))
    status, out, err = run(command)
    assert status != 0
    assert out == ""
    assert reason in err
    assert len(err.splitlines()) == 1
    assert "no saved games" in run("games")[1]


@pytest.mark.skipif(os.name == "nt", reason="signals")
def test_ctrl_c_loses_nothing(run):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play"], text=True, **pipes) as process:
        print("drive Miami", file=process.stdin, flush=True)
        next(line for line in process.stdout if "drives to Miami" in line)
        process.send_signal(signal.SIGINT)
        out, err = process.stdout.read(), process.stderr.read()
    assert (process.returncode, err) == (130, "")
    assert "drives to Miami" in run(f"replay {saved_id(out)}")[1]


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_the_command_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "replay", RECORDS / "won.txt", *flags], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_redirected_output_is_utf_8_whatever_the_system_prefers():
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "●" in subprocess.check_output([*COMMAND, "replay", RECORDS / "won.txt"], env=windows).decode()


def test_help_imports_no_heavy_library():
    script = "import sys; from pandemic.cli import main; main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "pandemic.cli.play" in loaded
    assert not {"rich", "prompt_toolkit", "fastapi", "uvicorn", "numpy", "dask", "jax"} & set(loaded)


def test_a_role_of_one_s_own_is_played_and_explained(run, tmp_path, monkeypatch):
    source = """
from pandemic.engine.pieces import Role

class Sprinter(Role):
    name = "Night Sprinter"
    text = "You have [bold]six[/] actions."
    actions_per_turn = 6
"""
    (tmp_path / "night_sprinter.py").write_text(source)
    package = tmp_path / "night_sprinter-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: night-sprinter\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[pandemic.pieces]\nNight Sprinter = night_sprinter:Sprinter\n")
    monkeypatch.syspath_prepend(tmp_path)
    flags = ["--piece", "night sprinter", "--roles", "Night Sprinter,Medic", "--first-player", "0"]
    status, out, _ = run(["play", *flags], b"go tokyo\nhelp night")
    assert status == 0
    assert "Night Sprinter  You have [bold]six[/] actions." in out
    assert "Turn 1: Night Sprinter · 3 actions left" in out
