import queue
import socket
import subprocess
import sys

import httpx

from pandemic.cli import main
from pandemic.store import Store


def test_a_game_outlives_a_killed_server(tmp_path):
    command = [sys.executable, "-m", "pandemic.cli", "serve", "--port", "0", "--data", str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as http:
                assert http.get("/health").status_code == 200
                game_id = http.post("/api/games", json={"options": None}).json()["id"]
        finally:
            process.kill()
    assert "Medic" in Store(tmp_path).load(game_id).record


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
    address = opened.get(timeout=30)
    assert f"Pandemic is at {address}\n" in capsys.readouterr().out
    assert not address.endswith(f":{port}")


def test_a_port_that_was_asked_for_and_is_taken_is_an_error(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1]), "--data", str(tmp_path)]) == 1
    assert "already in use" in capsys.readouterr().err
