import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from pandemic import IllegalMove
from pandemic.env_core.actions import WAIT
from pandemic.envs import TeamEnv, aec_env
from tests.envs.option_sets import EVERY_OPTION, name_of


@pytest.mark.filterwarnings("ignore:Observation")  # PettingZoo excuses a dictionary with a mask only in its own games.
@pytest.mark.parametrize("options", EVERY_OPTION, ids=name_of)
def test_pettingzoo_accepts_it(options, capsys):
    api_test(aec_env(seed=1, **options), num_cycles=30)


def test_pettingzoo_accepts_its_seeding_and_rendering(capsys):
    seed_test(lambda: aec_env(players=3), num_cycles=50)
    render_test(aec_env)


def test_every_agent_is_rewarded_for_a_win(won_game):
    env = aec_env(roles=won_game.roles)
    env.reset(seed=won_game.seed)
    moves = won_game.history()
    earned = {}
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last()
        if over:
            earned[agent] = reward, info["result"]
            env.step(None)
        else:
            move = moves[env.game.move_count]
            env.step(env.action_for(move) if agent == f"player_{move.seat}" else WAIT)
    assert earned == {"player_0": (1, "won"), "player_1": (1, "won")}


def test_the_state_is_what_the_team_sees():
    env = aec_env(players=3, hands="closed")
    env.reset(seed=2)
    assert env.state() in env.state_space
    assert np.array_equal(env.state(), TeamEnv(players=3, hands="closed").reset(seed=2)[0])


def asked_first(env):
    """The seats that are asked before the first decision, each with its number of legal actions."""
    asked = []
    while (mask := env.last()[0]["action_mask"])[WAIT]:
        asked.append((env.agent_selection, int(mask.sum())))
        env.step(WAIT)
    return asked


def test_another_seat_is_asked_if_it_can_play_an_event():
    env = aec_env(players=3, first_player=0)
    asked = set()
    for seed in range(12):
        env.reset(seed=seed)
        holders = [f"player_{seat}" for seat in (1, 2) if env.game.legal_moves(seat)]
        assert [agent for agent, _ in asked_first(env)] == holders
        assert env.agent_selection == "player_0"
        assert not env.observe("player_1")["action_mask"].any()
        asked.update(holders)
    assert asked == {"player_1", "player_2"}


def test_with_closed_hands_being_asked_tells_nothing():
    env = aec_env(players=3, first_player=0, hands="closed")
    choices = set()
    for seed in range(12):
        env.reset(seed=seed)
        asked = asked_first(env)
        assert [agent for agent, _ in asked] == ["player_1", "player_2"]
        choices.update(count > 1 for _, count in asked)
    assert choices == {True, False}


def test_a_masked_action_is_refused_and_changes_nothing():
    env = aec_env()
    env.reset(seed=1)
    agent, before = env.agent_selection, env.last()[0]
    with pytest.raises(IllegalMove, match="masked out"):
        env.step(int(np.argmin(before["action_mask"])))
    assert env.agent_selection == agent
    assert all(np.array_equal(before[key], value) for key, value in env.last()[0].items())
