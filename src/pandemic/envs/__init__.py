"""Environments for reinforcement learning, under every option of `Game.new`. See docs/environments.md."""

from pandemic.extras import needing

with needing("envs", "pandemic.envs"):
    import gymnasium

    from pandemic.envs.seats import SeatsEnv
    from pandemic.envs.team import TeamEnv
    from pandemic.envs.vector import TeamVectorEnv

__all__ = ["SeatsEnv", "TeamEnv", "TeamVectorEnv", "aec_env"]

aec_env = SeatsEnv

gymnasium.register("Pandemic-v0", "pandemic.envs:TeamEnv", vector_entry_point="pandemic.envs:TeamVectorEnv")
