import queue
import socket
import subprocess
import sys

import httpx
import pytest

from pandemic.cli import main
from pandemic.store import Store
from tests.serving import server_process


def test_lan_prints_the_link_and_shows_each_browser_its_own_games_only(tmp_path):
    private = Store(tmp_path).create("pandemic-record 1\nseed: 1\n").id
    with server_process(tmp_path, "--lan") as (process, address):
        assert address.startswith("http://127.0.0.1:")
        link = process.stdout.readline().removeprefix("The link to share is ").strip()
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
            assert http.get("/health").status_code == 200
            game_id = http.post("/api/games", json={"options": None}).json()["id"]
            assert [game["id"] for game in http.get("/api/lobby").json()["games"]] == [game_id]
            assert http.delete(f"/api/games/{private}").status_code == 404
            assert http.post(f"/api/games/{game_id}/links").json()["players"].startswith(f"{link}/join#")


@pytest.mark.parametrize("url", ["games.example.org", "https://example.org/pandemic", "ftp://example.org", "http://["])
def test_a_public_address_that_cannot_work_is_refused(tmp_path, capsys, url):
    assert main(["serve", "--port", "0", "--data", str(tmp_path), "--url", url]) == 1
    assert "url" in capsys.readouterr().err.lower()


def test_a_backup_of_an_open_store_restores_and_never_overwrites(tmp_path, capsys):
    live = Store(tmp_path / "live")
    saved = live.create("a game that is still only in the write-ahead log")
    (tmp_path / "restored").mkdir()
    backup = ["backup", str(tmp_path / "restored" / "games.sqlite3"), "--data", str(tmp_path / "live")]
    assert main(backup) == 0
    live.delete(saved.id)
    assert main(backup) == 1
    assert "exists" in capsys.readouterr().err
    assert Store(tmp_path / "restored").load(saved.id) == saved


def test_plain_pandemic_opens_the_browser_at_its_address(tmp_path, monkeypatch, capsys):
    opened = queue.Queue()
    monkeypatch.setenv("PANDEMIC_DATA", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("pandemic.server.running.run", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr("pandemic.cli.serve.PORT", port)
        assert main([]) == 0
    link, printed = opened.get(timeout=30), capsys.readouterr().out
    address = link.rpartition("/owner/")[0]
    assert f"Pandemic is at {address}\n" in printed
    assert link in printed.split()
    assert not address.endswith(f":{port}")


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1]), "--data", str(tmp_path)]) == 1
    assert "already in use" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_the_printed_link_opens_the_saved_games_and_sigterm_stops_the_server_quietly(tmp_path):
    game_id = Store(tmp_path).create("pandemic-record 1\nseed: 1\n").id
    with server_process(tmp_path, stderr=subprocess.PIPE) as (process, address):
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
            http.get(process.stdout.readline().split()[-1])
            assert http.get(f"/api/games/{game_id}/risks").is_success  # It starts a worker.
        process.terminate()
        assert (process.stderr.read(), process.wait()) == ("", 0)
