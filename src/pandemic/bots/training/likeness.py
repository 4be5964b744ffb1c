"""Lets each row of a table learn from the rows that are like it.

Most rows are rare, but seven turns left is much like eight, and one role is somewhat like another. So a gradient is
blurred along each of a table's facts before the optimiser sees it, and so is the step. Play pays nothing for this.
"""

from functools import cache
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from pandemic.bots.tables import TABLES, Table

# Facts whose values have no order.
NAMES = {"role", "moment", "card held", "card's whereabouts", "slot", "seat's slot", "colour's slot"}
NAMES |= {"station's place", "pawn's place", "piece in force", "piece in force on this colour"}
# Facts that are two in one: so many unordered values, each with so many ordered ones.
PAIRS = {"kind": (4, 3), "colour's standing": (2, 3)}

OWN_SHARE = 0.5


@cache
def _blur(size: int, ordered: bool) -> NDArray[np.float32]:
    apart = np.subtract.outer(np.arange(size), np.arange(size))
    near = np.exp(-np.abs(apart) / max(size / 6, 1)) if ordered else np.ones((size, size))
    np.fill_diagonal(near, 0)
    others = near / near.sum(axis=1, keepdims=True).max()
    own = OWN_SHARE if ordered and size > 3 else (1 + OWN_SHARE) / 2
    return np.asarray(own * np.eye(size) + (1 - own) * others, np.float32)


def _blurs(table: Table) -> list[NDArray[np.float32]]:
    sizes = (table.first, table.second, table.third, table.fourth, table.fifth)
    return [
        np.kron(_blur(PAIRS[fact][0], False), _blur(PAIRS[fact][1], True))
        if fact in PAIRS
        else _blur(size, fact not in NAMES)
        for fact, size in zip(table.name.split(", "), sizes, strict=False)
        if size > 1
    ]


def blurred(rows: Any) -> jax.Array:
    parts = []
    for table in TABLES:
        part = rows[table.offset : table.offset + table.size]
        before = 1
        for blur in _blurs(table):
            part = blur @ part.reshape(before, len(blur), -1)
            before *= len(blur)
        parts.append(part.reshape(table.size, -1))
    return jnp.concatenate(parts)
