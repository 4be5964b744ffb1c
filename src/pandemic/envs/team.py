"""The Gymnasium environment: one agent plays for the whole team."""

import operator
from typing import Any, Unpack

import gymnasium
import numpy as np

from pandemic.engine.knowledge import TEAM
from pandemic.envs.encoding import RENDER_MODES, Encoding, Mask, Observation, checked_render_mode
from pandemic.envs.episode import OneGame
from pandemic.errors import IllegalMove
from pandemic.options import Options

MAX_REFUSALS = 1000  # In a row. A policy that ignores the mask must not be able to stall for ever.


class TeamEnv(OneGame, gymnasium.Env[Observation, np.int64]):
    """Takes the options of `Game.new`. The reward is 1 for a win, and otherwise 0.

    A masked action changes nothing, and `info["illegal"]` says why; with `strict` it raises IllegalMove.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self,
        *,
        seed: int | None = None,
        render_mode: str | None = None,
        strict: bool = False,
        **options: Unpack[Options],
    ) -> None:
        self.encoding = Encoding(options)
        self.observation_space = self.encoding.observation_space()
        self.action_space = self.encoding.action_space()
        self.render_mode = checked_render_mode(render_mode)
        self.strict = strict
        self._first_seed = seed
        self._refusals = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        seed = self._deal(seed, options)
        super().reset(seed=None if seed is None else operator.index(seed))
        self._refusals = 0
        return self._show({})

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self.episode
        try:
            move = episode.take(episode.checked(action))
        except IllegalMove as refusal:
            if self.strict:
                raise
            self._refusals += 1
            observation, info = self._show({"illegal": str(refusal)})
            return observation, 0.0, episode.game.result is not None, self._refusals >= MAX_REFUSALS, info
        self._refusals = 0
        observation, info = self._show({} if move is None else {"move": str(move)})
        return observation, episode.reward, episode.game.result is not None, False, info

    def action_masks(self) -> Mask:
        """Under the name that sb3-contrib's MaskablePPO looks for."""
        return self.episode.mask(TEAM)

    def _show(self, info: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        ending = {"result": self.episode.game.result} if self.episode.game.result else {}
        return self.episode.observe(TEAM), {"action_mask": self.action_masks(), **info, **ending}
