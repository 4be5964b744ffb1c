"""The list of a position's active rows."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots.tables import Table
from pandemic.engine.state import COLOUR_STRIDE


def positive(value: i64) -> i64:
    return value if value > 0 else i64(0)


def _below(value: i64, size: i64) -> i64:
    return value if value < size else size - 1


class Rows:
    """One group for each colour and then one for the game, each padded to a multiple of four."""

    def __init__(self, room: i64) -> None:
        self.active: Final = vec[i64]([0] * room)
        self.ends: Final = vec[i64]([0] * (COLOUR_STRIDE + 1))
        self.count: i64 = 0

    def end_group(self, group: i64) -> None:
        while self.count & 3:
            self.add(0)
        self.ends[group] = self.count

    def add(self, row: i64) -> None:
        self.active[self.count] = row
        self.count += 1

    def add2(self, table: Table, a: i64, b: i64) -> None:
        self.add(table.offset + _below(a, table.first) * table.second + _below(b, table.second))

    def add3(self, table: Table, a: i64, b: i64, c: i64) -> None:
        index = _below(a, table.first) * table.second + _below(b, table.second)
        self.add(table.offset + index * table.third + _below(c, table.third))

    def add4(self, table: Table, a: i64, b: i64, c: i64, d: i64) -> None:
        index = _below(a, table.first) * table.second + _below(b, table.second)
        index = index * table.third + _below(c, table.third)
        self.add(table.offset + index * table.fourth + _below(d, table.fourth))

    def add5(self, table: Table, a: i64, b: i64, c: i64, d: i64, e: i64) -> None:
        index = _below(a, table.first) * table.second + _below(b, table.second)
        index = (index * table.third + _below(c, table.third)) * table.fourth + _below(d, table.fourth)
        self.add(table.offset + index * table.fifth + _below(e, table.fifth))
