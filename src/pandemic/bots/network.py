"""The value network, on 16-bit integers.

The active rows of the whole game are summed, and so are those of each colour. The game's sum and the total over the
colours, each clipped, feed one small hidden layer, which gives the log-odds of a win.
"""

import json
import zlib
from functools import cache
from struct import unpack_from
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64

from pandemic.bots.tables import ROWS, TABLES

WIDTH: Final = 48
JOINED: Final = 2 * WIDTH
HIDDEN: Final = 16

# What stands for 1 in the rows, in the other weights, and in a score.
ROW_UNIT: Final = 512
WEIGHT_UNIT: Final = 1024
SCORE_UNIT: Final = 65536
CEILING: Final = 8 * ROW_UNIT - 1  # So the total over eight colours still fits.

Names = dict[str, list[str]]


def layout() -> dict[str, int]:
    return {table.name: table.size for table in TABLES}


def pack(names: Names, weights: bytes) -> bytes:
    """`weights` are little-endian: the rows, the hidden layer unit by unit, its biases, and the output's weights."""
    return zlib.compress(json.dumps({"tables": layout(), "names": names}).encode() + b"\n" + weights, 1)


class Network:
    def __init__(self, packed: bytes) -> None:
        """Raises ValueError unless `packed` comes from `pack`, with the same tables."""
        try:
            line, _, weights = zlib.decompress(packed).partition(b"\n")
            header = json.loads(line)
            fits = header["tables"] == layout() and len(weights) == 2 * (ROWS * WIDTH + HIDDEN * (JOINED + 2))
        except (zlib.error, ValueError, KeyError, TypeError):
            raise ValueError("these are not weights from `pandemic train`") from None
        if not fits:
            raise ValueError("these weights were trained for other features")
        self.names: Names = header["names"]
        self.rows: Final = _read_rows(weights, 0, ROWS, WIDTH)
        self.hidden: Final = _read_rows(weights, ROWS * WIDTH, HIDDEN, JOINED)
        last = _read_rows(weights, ROWS * WIDTH + HIDDEN * JOINED, 2, HIDDEN)
        self.biases: Final = last[0]
        self.output: Final = last[1]


def _read_rows(weights: bytes, start: int, count: int, width: int) -> vec[vec[i16]]:
    form = f"<{width}h"
    return vec[vec[i16]]([vec[i16](unpack_from(form, weights, 2 * (start + row * width))) for row in range(count)])


@cache
def shipped() -> Network:
    from importlib.resources import files  # Slow to import, and most games have no bot.

    return Network(files("pandemic.bots").joinpath("weights.bin").read_bytes())


class Scorer:
    """Room to run a network in. gcc vectorises a loop only if it runs to a constant that equals the lengths."""

    def __init__(self, network: Network) -> None:
        self.network: Final = network
        self._sum: Final = vec[i16]([0] * WIDTH)
        self._joined: Final = vec[i16]([0] * JOINED)

    def score(self, active: vec[i64], ends: vec[i64], colours: i64) -> i64:
        """`active` has the rows of each colour and then of the game, in fours. `ends` is where each group ends."""
        total = self._sum
        joined = self._joined
        if len(total) != WIDTH or len(joined) != JOINED:
            raise ValueError("a sum has the wrong width")
        unit: i64
        for unit in range(i64(JOINED)):
            joined[unit] = 0
        start: i64 = 0
        for colour in range(colours):
            self._add_up(active, start, ends[colour])
            start = ends[colour]
            for unit in range(i64(WIDTH)):
                joined[WIDTH + unit] += total[unit]
        self._add_up(active, start, ends[colours])
        for unit in range(i64(WIDTH)):
            joined[unit] = total[unit]
        return self._finish(joined)

    def _add_up(self, active: vec[i64], start: i64, end: i64) -> None:
        total = self._sum
        rows = self.network.rows
        if len(total) != WIDTH:
            raise ValueError("a sum has the wrong width")
        unit: i64
        for unit in range(i64(WIDTH)):
            total[unit] = 0
        while start < end:
            one = rows[active[start]]
            two = rows[active[start + 1]]
            three = rows[active[start + 2]]
            four = rows[active[start + 3]]
            if len(one) != WIDTH or len(two) != WIDTH or len(three) != WIDTH or len(four) != WIDTH:
                raise ValueError("a row has the wrong width")
            for unit in range(i64(WIDTH)):
                total[unit] += one[unit] + two[unit] + three[unit] + four[unit]
            start += 4
        for unit in range(i64(WIDTH)):
            value = total[unit]
            value = value if value > 0 else i16(0)
            total[unit] = value if value < CEILING else i16(CEILING)

    def _finish(self, joined: vec[i16]) -> i64:
        network = self.network
        score: i64 = 0
        for index in range(i64(HIDDEN)):
            weights = network.hidden[index]
            if len(weights) != JOINED or len(joined) != JOINED:
                raise ValueError("a row has the wrong width")
            product: i32 = 0
            for unit in range(i64(JOINED)):
                product += i32(weights[unit]) * i32(joined[unit])
            level = i64(product) + i64(network.biases[index]) * ROW_UNIT
            if level > 0:
                score += level * i64(network.output[index])
        return score // (ROW_UNIT * WEIGHT_UNIT * WEIGHT_UNIT // SCORE_UNIT)
