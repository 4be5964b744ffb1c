"""The network of `pandemic.bots.network` in floating point, and one step of learning."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from pandemic.bots import network
from pandemic.bots.network import CEILING, HIDDEN, JOINED, ROW_UNIT, WEIGHT_UNIT, WIDTH, Names
from pandemic.bots.selfplay import GROUP_BITS, SIBLINGS
from pandemic.bots.tables import ROWS
from pandemic.bots.training.likeness import blurred

GROUPS = 256  # Of siblings, in a batch.
ROOM = GROUPS * SIBLINGS * 152  # For their rows.
SUMS = 7  # One for the game, and one for each colour of the boards that are trained on.
SIBLING_WEIGHT = 14.0  # An error in the difference between siblings picks a wrong move; one in their mean does not.

Weights = dict[str, jax.Array]
ADAM = optax.scale_by_adam(b2=0.999, eps=3e-5)


class Model(NamedTuple):
    weights: Weights
    average: Weights
    adam: Any


class Batch(NamedTuple):
    rows: NDArray[np.int32]
    sums: NDArray[np.int32]  # The sum that each row goes into.
    targets: NDArray[np.float32]
    present: NDArray[np.bool_]


def new_model(seed: int) -> Model:
    dice = np.random.default_rng(seed)
    start = {
        "rows": blurred(dice.normal(0.002, 0.02, (ROWS, WIDTH)).astype(np.float32)),
        "hidden": dice.normal(0, 0.12, (HIDDEN, JOINED)),
        "biases": np.full(HIDDEN, 0.2),
        "output": np.resize([0.3, -0.3], HIDDEN),
    }
    weights, average = ({name: jnp.array(values, jnp.float32) for name, values in start.items()} for _ in range(2))
    return Model(weights, average, ADAM.init(weights))


def make_batch(groups: list[NDArray[np.int32]], sizes: NDArray[np.int32], targets: NDArray[np.float32]) -> Batch:
    """From up to GROUPS groups, as many as there is room for."""
    fitting = int(np.searchsorted(sizes.sum(axis=1).cumsum(), ROOM, "right"))
    noted = np.concatenate(groups[:fitting])
    positions = np.repeat(np.arange(fitting * SIBLINGS, dtype=np.int32), sizes[:fitting].ravel())
    sums = positions * SUMS + (noted & (1 << GROUP_BITS) - 1)
    spare = (0, ROOM - len(noted))
    empty = ((0, GROUPS - fitting), (0, 0))
    return Batch(
        np.pad(noted >> GROUP_BITS, spare),
        np.pad(sums, spare, constant_values=GROUPS * SIBLINGS * SUMS),  # Beyond the last sum, and so dropped.
        np.pad(targets[:fitting], empty),
        np.pad(sizes[:fitting] > 0, empty),
    )


def log_odds(weights: Weights, batch: Batch) -> jax.Array:
    rows = weights["rows"].at[batch.rows].get(mode="promise_in_bounds")
    sums = jax.ops.segment_sum(rows, batch.sums, GROUPS * SIBLINGS * SUMS).reshape(GROUPS, SIBLINGS, SUMS, WIDTH)
    sums = jnp.minimum(jax.nn.relu(sums), CEILING / ROW_UNIT)
    joined = jnp.concatenate([sums[:, :, 0], sums[:, :, 1:].sum(axis=2)], axis=-1)
    return jnp.dot(jax.nn.relu(joined @ weights["hidden"].T + weights["biases"]), weights["output"])


def _mean(values: Any, batch: Batch) -> jax.Array:
    siblings = jnp.maximum(batch.present.sum(axis=1, keepdims=True), 1)
    return jnp.sum(values * batch.present, axis=1, keepdims=True) / siblings


@partial(jax.jit, donate_argnums=0)
def learn(model: Model, batch: Batch, rate: float, averaging: float) -> tuple[Model, jax.Array]:
    """Returns the better model, and the mean squared error in the differences between siblings."""
    scores, backwards = jax.vjp(lambda weights: log_odds(weights, batch), model.weights)
    # The error in the chance is the gradient of the cross-entropy.
    chances = jax.nn.sigmoid(scores)
    chance, target = _mean(chances, batch), _mean(batch.targets, batch)
    apart = (chances - chance - batch.targets + target) * batch.present
    # Corrections can take a target beyond 0 or 1, and the weights would grow for ever to reach it.
    together = (chance - target.clip(0.001, 0.999)) * batch.present
    (gradient,) = backwards((together + SIBLING_WEIGHT * apart) / GROUPS)
    steps, adam = ADAM.update(gradient | {"rows": blurred(gradient["rows"])}, model.adam)
    steps["rows"] = blurred(steps["rows"])
    weights = {name: model.weights[name] - rate * steps[name] for name in steps}
    average = optax.incremental_update(weights, model.average, averaging)
    return Model(weights, average, adam), (apart**2).mean()


def export(weights: Weights, names: Names) -> bytes:
    rows = np.array(weights["rows"]) * ROW_UNIT
    rows[0] = 0
    parts = [rows, *(np.array(weights[name]) * WEIGHT_UNIT for name in ("hidden", "biases", "output"))]
    return network.pack(names, b"".join(part.round().clip(-32767, 32767).astype("<i2").tobytes() for part in parts))
