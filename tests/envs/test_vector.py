import gymnasium
import numpy as np
import pytest

from pandemic import IllegalMove
from pandemic.envs import TeamEnv, TeamVectorEnv
from tests.envs.option_sets import EVERY_OPTION, name_of


@pytest.mark.parametrize("options", EVERY_OPTION[:4], ids=name_of)
def test_each_game_is_the_single_environments(options):
    vector = gymnasium.make_vec("Pandemic-v0", 2, **options)
    observations, info = vector.reset(seed=10)
    single = TeamEnv(strict=True, **options)
    for seed in (11, 13):
        observation, told = single.reset(seed=seed)
        over = False
        while not over:
            assert np.array_equal(observations[1], observation)
            assert np.array_equal(info["action_mask"][1], told["action_mask"])
            actions = vector.random_actions()
            observations, rewards, ended, _, info = vector.step(actions)
            observation, reward, over, _, told = single.step(actions[1])
            assert (ended[1], rewards[1]) == (over, reward)
        assert observations in vector.observation_space
        assert np.array_equal(observations[1], observation)
        assert vector.game(1).result == told["result"]
        observations, *_, info = vector.step(vector.random_actions())


def test_a_win_earns_1(won_game):
    vector = TeamVectorEnv(1, roles=won_game.roles)
    single = TeamEnv(roles=won_game.roles)
    vector.reset(seed=won_game.seed)
    single.reset(seed=won_game.seed)
    moves = won_game.history()
    while vector.decisions < len(moves):
        action = single.action_for(moves[vector.decisions])
        single.step(action)
        _, rewards, ended, _, _ = vector.step([action])
    assert (rewards.tolist(), ended.tolist()) == ([1], [True])


def test_one_bad_action_changes_no_game():
    env = TeamVectorEnv(3)
    env.reset(seed=0)
    before = [env.game(index).position() for index in range(3)]
    good = env.random_actions()
    for bad, reason in [(0, "game 2: action 0 .wait. is masked out"), (-1, "game 2"), (10**6, "game 2")]:
        with pytest.raises(IllegalMove, match=reason):
            env.step([*good[:2], bad])
    for bad in (good[:2], good.astype(float)):
        with pytest.raises(ValueError, match="3 whole numbers"):
            env.step(bad)
    assert [env.game(index).position() for index in range(3)] == before


def test_arrays_that_were_returned_stay_as_they_are():
    env = TeamVectorEnv(2, seed=5)
    first, _ = env.reset()
    kept = first.copy()
    assert not np.array_equal(env.step(env.random_actions())[0], kept)
    assert np.array_equal(first, kept)
    env.reset()
    assert [env.game(index).seed for index in range(2)] == [7, 8]


def test_the_games_do_not_depend_on_how_they_are_batched(monkeypatch):
    def played(batch_games):
        monkeypatch.setattr("pandemic.envs.vector.BATCH_GAMES", batch_games)
        env = TeamVectorEnv(5, epidemics=7)
        env.reset(seed=0)
        steps = [env.step(env.random_actions()) for _ in range(100)]
        assert np.array_equal(env.action_masks(), steps[-1][-1]["action_mask"])
        with pytest.raises(IllegalMove, match="game 4: "):
            env.step([*env.random_actions()[:4], -1])
        shown = [(seen.tolist(), info["action_mask"].tolist(), info["result"].tolist()) for seen, *_, info in steps]
        return shown, env.decisions, [env.game(index).position() for index in range(5)]

    whole = played(5)
    assert played(2) == whole
    assert all(game["seed"] > 4 for game in whole[-1])


def test_a_game_is_the_same_among_many():
    one, many = TeamVectorEnv(1, seed=299), TeamVectorEnv(300, seed=0)
    one.reset()
    many.reset()
    for _ in range(10):
        assert np.array_equal(one.step(one.random_actions())[0][0], many.step(many.random_actions())[0][-1])
