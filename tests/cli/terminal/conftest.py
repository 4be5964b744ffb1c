import io
from contextlib import closing

import pytest
from rich.console import Console

from pandemic.cli.terminal.saving import StoredGame
from pandemic.cli.terminal.seats import Seats, read_wishes
from pandemic.cli.terminal.session import Session
from pandemic.store import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def sit(store):
    """Opens a session on a real store. What it prints is in `session.console.file`."""

    def sit(game, *bots, width=80, height=24):
        console = Console(file=io.StringIO(), width=width, height=height, markup=False, emoji=False, highlight=False)
        stored = StoredGame(store, store.create(game.record()))
        return Session(game, stored, None, Seats(game, read_wishes(game, bots, {}), seed=1), console)

    return sit


@pytest.fixture(autouse=True)
def rough_odds(monkeypatch):
    """Few samples, since every prompt works the odds out."""
    from pandemic import odds

    risks = odds.risks
    monkeypatch.setattr(odds, "risks", lambda game: risks(game, 20))
