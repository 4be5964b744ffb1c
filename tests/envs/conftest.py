from pathlib import Path

import pytest

from pandemic import Game


@pytest.fixture(scope="session")
def won_game():
    return Game.from_record((Path(__file__).parents[1] / "records/won.txt").read_text())
