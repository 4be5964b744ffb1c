import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from pandemic import Game, IllegalMove
from pandemic.envs import TeamEnv
from pandemic.envs.team import MAX_REFUSALS
from tests.envs.option_sets import EVERY_OPTION, name_of


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", EVERY_OPTION[:4], ids=name_of)
def test_gymnasium_accepts_it(options, capsys):
    check_env(gymnasium.make("Pandemic-v0", **options).unwrapped)


def test_a_won_game_played_as_actions_earns_1(won_game):
    env = TeamEnv(roles=won_game.roles, strict=True)
    env.reset(seed=won_game.seed)
    rewards = []
    for move in won_game.history():
        info = {}
        while "move" not in info:
            _, reward, over, _, info = env.step(env.action_for(move))
            rewards.append(reward)
        assert info["move"] == str(move)
    assert (over, info["result"], rewards[-1], sum(rewards)) == (True, "won", 1, 1)
    assert env.game.record() == won_game.record()


def test_seeds_name_the_same_deals_as_everywhere_else():
    env = TeamEnv(players=3, seed=7)
    env.reset()
    assert env.game.position() == Game.new(players=3, seed=7).position()
    env.reset(seed=np.int64(3))
    assert env.game.seed == 3


def test_copies_with_consecutive_seeds_share_no_deal():
    def deals():
        copies = gymnasium.make_vec("Pandemic-v0", 3, vectorization_mode="sync")
        for seed in (0, None, None):
            copies.reset(seed=seed)
            yield from (game.seed for game in copies.get_attr("game"))

    assert len(set(deals())) == 9
    assert list(deals()) == list(deals())


def test_the_games_options_are_not_ignored_at_reset():
    with pytest.raises(ValueError, match=r"epidemics: .* when the environment is made"):
        TeamEnv().reset(options={"epidemics": 6})


def test_a_masked_action_changes_nothing():
    env = TeamEnv()
    before, _ = env.reset(seed=1)
    action = env.encoding.action_names.index("drive Tokyo")
    after, reward, over, cut_short, info = env.step(action)
    assert np.array_equal(before, after)
    assert (reward, over, cut_short) == (0, False, False)
    assert "drive Tokyo" in info["illegal"]
    assert [env.step(action)[3] for _ in range(MAX_REFUSALS - 1)][-2:] == [False, True]


@pytest.mark.parametrize("action", [0, -1, 10**9, 2.0, None, "pass"])
def test_strict_refuses(action):
    env = TeamEnv(strict=True)
    env.reset(seed=1)
    with pytest.raises(IllegalMove, match=r"masked out|whole number"):
        env.step(action)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_it_can_be_copied_in_the_middle_of_a_move(duplicate):
    env = TeamEnv(roles=["Dispatcher", "Medic"], first_player=0)
    env.reset(seed=1)
    env.step(env.encoding.action_names.index("drive Chicago"))
    twin = duplicate(env)
    assert twin.step(twin.encoding.action_names.index("then seat 1"))[4]["move"] == "drive Chicago, Medic"
    assert env.step(env.encoding.action_names.index("then nothing"))[4]["move"] == "drive Chicago"


def test_rendering_and_mistakes():
    env = TeamEnv(render_mode="ansi")
    with pytest.raises(RuntimeError, match="reset"):
        env.step(1)
    env.reset(seed=1)
    assert env.render() == str(Game.new(seed=1))
    with pytest.raises(ValueError, match="render_mode"):
        TeamEnv(render_mode="film")
    with pytest.raises(ValueError, match="players"):
        TeamEnv(players=9)
