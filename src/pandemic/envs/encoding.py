"""What the numbers of an environment mean."""

from collections.abc import Mapping
from math import prod
from typing import Any

import numpy as np
from gymnasium import spaces
from librt.vecs import vec
from mypy_extensions import u8
from numpy.typing import NDArray

from pandemic.env_core.actions import ActionTable
from pandemic.env_core.observations import Observer
from pandemic.notation import fixed_names
from pandemic.options import Options, read_setup

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]

RENDER_MODES = ["ansi", "human"]


class Encoding:
    """The same options always give the same encoding, whichever roles and cards are dealt."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options = dict(options)
        self.setup = read_setup(options)
        self.table = ActionTable(self.setup.rules.engine, self.setup.players)
        self.observer = Observer(self.table, self.setup.epidemics)
        self.blank_row = vec[u8]([0] * self.observer.size)  # Copying these is far quicker than making new ones.
        self.blank_mask = vec[u8]([0] * self.table.size)

    @property
    def action_names(self) -> list[str]:
        return list(self.table.names)

    @property
    def labels(self) -> dict[str, list[str]]:
        """The names along the axes of the fields: of each place, card, colour and so on, in order."""
        rules = self.table.rules
        return {kind: list(names) for kind, names in fixed_names(rules).items()} | {
            "verb": [verb.name for verb in rules.verbs],
            "step": [step.name for step in rules.steps],
        }

    def unpack(self, observation: Any) -> dict[str, Any]:
        """The fields of an observation, or of a batch of them, each in its own shape. Any array library will do."""
        batch = tuple(observation.shape[:-1])
        return {
            name: observation[..., start : start + prod(shape)].reshape(batch + shape)
            for name, (start, shape) in self.observer.fields.items()
        }

    def observation_space(self) -> spaces.Box[np.uint8]:
        return spaces.Box(0, np.array(self.observer.highs, np.uint8), dtype=np.uint8)

    def action_space(self) -> spaces.Discrete[np.int64]:
        return spaces.Discrete(self.table.size)

    def __reduce__(self) -> tuple[type["Encoding"], tuple[dict[str, Any]]]:
        return Encoding, (self.options,)


def as_observation(row: vec[u8]) -> Observation:
    return np.array(memoryview(row))


def as_mask(row: vec[u8]) -> Mask:
    return as_observation(row).view(np.int8)


def checked_render_mode(mode: str | None, known: list[str] = RENDER_MODES) -> str | None:
    if mode is not None and mode not in known:
        raise ValueError(f"render_mode: expected one of {', '.join(known)} or None, found {mode!r}")
    return mode


def refuse_game_options(options: Mapping[str, Any] | None) -> None:
    """`reset` must accept any other options, as PettingZoo's own test passes some."""
    if given := sorted(Options.__optional_keys__.intersection(options or {})):
        raise ValueError(f"{given[0]}: the game's options fix the spaces, so give them when the environment is made")
