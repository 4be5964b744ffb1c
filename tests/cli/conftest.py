import io
import sys

import pytest

from pandemic.cli import main


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PANDEMIC_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        status = main(command.split() if isinstance(command, str) else command)
        return status, *capsys.readouterr()

    return run
