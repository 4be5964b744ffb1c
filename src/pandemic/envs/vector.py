"""The vector environment: many of the team's games, stepped in compiled code."""

import operator
from typing import Any, Unpack

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from librt.vecs import vec
from mypy_extensions import i64
from numpy.typing import ArrayLike, NDArray

from pandemic.engine.state import ONGOING, WON
from pandemic.env_core.batch import Batch
from pandemic.envs.encoding import (
    Encoding,
    Mask,
    Observation,
    as_mask,
    as_observation,
    checked_render_mode,
    refuse_game_options,
)
from pandemic.fields import Field
from pandemic.game import Game
from pandemic.options import MAX_SEED, Options, read_seed

MAX_GAMES = 65_536


class TeamVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` games of `TeamEnv`. Game i plays the deals seed + i, seed + i + num_envs and so on.

    The step after a game's end ignores its action and deals the next. A masked action raises IllegalMove.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"]}  # noqa: RUF012

    def __init__(
        self, num_envs: int, *, seed: int | None = None, render_mode: str | None = None, **options: Unpack[Options]
    ) -> None:
        self.num_envs = Field(num_envs, "num_envs").integer(1, MAX_GAMES)
        self.encoding = Encoding(options)
        self.render_mode = checked_render_mode(render_mode, self.metadata["render_modes"])
        self.single_observation_space = self.encoding.observation_space()
        self.single_action_space = self.encoding.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._first_seed = seed
        self._batch: Batch | None = None

    @property
    def batch(self) -> Batch:
        if self._batch is None:
            raise RuntimeError("There are no games yet: call reset()")
        return self._batch

    @property
    def decisions(self) -> int:
        """The whole moves played since `reset`."""
        return self.batch.decisions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        refuse_game_options(options)
        if seed is None:
            seed = max(lane.seed for lane in self._batch.lanes) + 1 & MAX_SEED if self._batch else self._first_seed
        encoding = self.encoding
        self._batch = Batch(encoding.setup.dealer, encoding.table, encoding.observer, self.num_envs, read_seed(seed))
        super().reset(seed=None if seed is None else operator.index(seed))
        return self._show()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"actions: expected {self.num_envs} whole numbers, found {given.dtype} of {given.shape}")
        self.batch.step(vec[i64](given.tolist()))
        observations, info = self._show()
        results = info["result"]
        return observations, (results == WON).astype(np.float32), results != ONGOING, np.zeros_like(results, bool), info

    def action_masks(self) -> Mask:
        return as_mask(self.batch.masks).reshape(self.num_envs, -1)

    def random_actions(self) -> NDArray[np.int64]:
        """The `random` bot's actions, as a baseline. They follow from the seed."""
        return np.array(memoryview(self.batch.random_actions()))

    def game(self, index: int) -> Game:
        """A copy of one true game from its present position, hidden cards and all."""
        return Game(self.encoding.setup.rules, self.batch.lanes[index].state.copy(), None)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(str(self.game(index)) for index in range(self.num_envs)) if self.render_mode else None

    def _show(self) -> tuple[Observation, dict[str, Any]]:
        batch = self.batch
        everyone = np.ones(self.num_envs, bool)  # Gymnasium's way to say which games have a key of `info`.
        info = {"action_mask": self.action_masks(), "result": as_observation(batch.results)}
        observations = as_observation(batch.observations).reshape(self.num_envs, -1)
        return observations, info | {"_action_mask": everyone, "_result": everyone}
