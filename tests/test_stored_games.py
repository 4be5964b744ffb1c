"""Games that were played once and must replay alike for good, compiled or not. Never write these files again."""

import json
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import pandemic
from pandemic import Game

STORED = Path(__file__).with_name("stored_games")
PLAY = """
import json, random
from pandemic import Game, bots, game as module
from tests.random_games import moments, random_game
played = []
for luck in map(random.Random, range(40)):
    if game := random_game(luck):
        guesses = [Game.from_view(game.view(0), 2**128 - 1).position() for _ in moments(game, luck, 0)]
        played.append([game.record(), game.position(), guesses, [happening.text for happening in game.log]])
game, bot = Game.new(seed=2**128 - 1), bots.load("random", seed=2**64 - 1)
while not game.result:
    game.play(bot.choose(game))
print(json.dumps([module.__file__.endswith(".py"), played, game.record()]))
"""


@pytest.mark.parametrize("path", sorted(STORED.glob("*.txt")), ids=lambda path: path.stem)
def test_a_stored_game_replays_to_the_same_end(path):
    position = Game.from_record(path.read_text(encoding="utf-8")).position()
    end = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    assert end["result"] and {key: position[key] for key in end} == end


@pytest.mark.skipif(pandemic.game.__file__.endswith(".py"), reason="the engine is not compiled")
def test_the_compiled_engine_and_its_sources_play_the_same_games(tmp_path):
    compiled = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
    shutil.copytree(Path(pandemic.__file__).parent, tmp_path / "pandemic", ignore=compiled)

    def games(prefix):
        root = Path(__file__).parents[1]
        return json.loads(subprocess.check_output([sys.executable, "-c", prefix + PLAY], cwd=root))

    fast, plain = games(""), games(f"import sys; sys.path.insert(0, {str(tmp_path)!r})")
    assert (fast[0], plain[0]) == (False, True)
    assert len(fast[1]) > 20 and fast[1:] == plain[1:]
