"""Recorded games, played again from the deal by clicking alone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pandemic import Game
from tests.browser.clicking import click_through

RECORDS = Path(__file__).parent.parent / "records"


@pytest.mark.parametrize(("name", "title"), [("won", "The world is saved"), ("lost", "The world is lost")])
def test_a_whole_game(screen, name, title):
    recorded = Game.from_record((RECORDS / f"{name}.txt").read_text())
    click_through(screen, recorded.after(0), recorded.history())
    expect(screen.dialog.get_by_role("heading", name=title)).to_be_visible()
    assert screen.game.position() == recorded.position()
