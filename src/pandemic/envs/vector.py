"""The vector environment: many of the team's games, stepped in compiled code."""

import operator
from collections.abc import Iterable, Iterator
from functools import partial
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
    checked_render_mode,
    refuse_game_options,
)
from pandemic.fields import Field
from pandemic.game import Game
from pandemic.options import MAX_SEED, Options, read_seed

MAX_GAMES = 65_536
BATCH_GAMES = 256  # Their rows are still in the processor's cache when they are copied out.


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
        self._batches: list[Batch] = []

    @property
    def batches(self) -> list[Batch]:
        if not self._batches:
            raise RuntimeError("There are no games yet: call reset()")
        return self._batches

    @property
    def decisions(self) -> int:
        """The whole moves played since `reset`."""
        return sum(batch.decisions for batch in self.batches)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        refuse_game_options(options)
        if seed is None:
            played = [lane.seed for batch in self._batches for lane in batch.lanes]
            seed = max(played) + 1 & MAX_SEED if played else self._first_seed
        encoding, total = self.encoding, self.num_envs
        new_batch = partial(Batch, encoding.setup.dealer, encoding.table, encoding.observer, read_seed(seed))
        self._batches = [
            new_batch(first, min(BATCH_GAMES, total - first), total) for first in range(0, total, BATCH_GAMES)
        ]
        super().reset(seed=None if seed is None else operator.index(seed))
        return self._show(self.batches)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise ValueError(f"actions: expected {self.num_envs} whole numbers, found {given.dtype} of {given.shape}")
        chosen = vec[i64](given.tolist())
        for batch in self.batches:
            batch.check(chosen)
        observations, info = self._show(self._stepped(chosen))
        results = info["result"]
        return observations, (results == WON).astype(np.float32), results != ONGOING, np.zeros_like(results, bool), info

    def action_masks(self) -> Mask:
        return np.concatenate([as_mask(batch.masks) for batch in self.batches]).reshape(self.num_envs, -1)

    def random_actions(self) -> NDArray[np.int64]:
        """The `random` bot's actions, as a baseline. They follow from the seed."""
        return np.concatenate([np.asarray(memoryview(batch.random_actions())) for batch in self.batches])

    def game(self, index: int) -> Game:
        """A copy of one true game from its present position, hidden cards and all."""
        batch, lane = divmod(range(self.num_envs)[index], BATCH_GAMES)
        return Game(self.encoding.setup.rules, self.batches[batch].lanes[lane].state.copy(), None)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(str(self.game(index)) for index in range(self.num_envs)) if self.render_mode else None

    def _stepped(self, actions: vec[i64]) -> Iterator[Batch]:
        """Each batch is stepped only when its rows are about to be copied."""
        for batch in self.batches:
            batch.step(actions)
            yield batch

    def _show(self, batches: Iterable[Batch]) -> tuple[Observation, dict[str, Any]]:
        observations = np.empty((self.num_envs, self.encoding.observer.size), np.uint8)
        masks = np.empty((self.num_envs, self.encoding.table.size), np.uint8)
        results = np.empty(self.num_envs, np.uint8)
        for batch in batches:
            games = slice(batch.first, batch.first + batch.count)
            observations[games].ravel()[:] = memoryview(batch.take_observations())
            masks[games].ravel()[:] = memoryview(batch.masks)
            results[games] = memoryview(batch.results)
        everyone = np.ones(self.num_envs, bool)  # Gymnasium's way to say which games have a key of `info`.
        info = {"action_mask": masks.view(np.int8), "result": results}
        return observations, info | {"_action_mask": everyone, "_result": everyone}
