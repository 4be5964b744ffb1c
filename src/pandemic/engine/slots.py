"""What a piece remembers. A slot is part of the state, so it is copied, saved and restored with no further code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i16, i64

from pandemic.engine.codes import FLAG, MAX_NUMBER, NONE, NUMBER

if TYPE_CHECKING:
    from pandemic.engine.state import State

ONCE: Final = "once"


class Slot:
    """One value of the kind `holds`, or one for each place, seat or colour. `key` is its key in a position.

    A slot with an empty key is not saved: its piece works it out again in `on_load`.
    """

    def __init__(
        self,
        key: str,
        holds: str = NUMBER,
        per: str = ONCE,
        most: int = MAX_NUMBER,
        each_turn: bool = False,
        zero_counts: bool = False,
    ) -> None:
        self.key = key
        self.holds = holds
        self.per = per
        self.most = most
        self.each_turn = each_turn  # Emptied as each turn begins.
        self.empty: i64 = 0 if holds in (NUMBER, FLAG) and not zero_counts else NONE
        self.offset: i64 = 0
        self.length: i64 = 1

    def get(self, state: State, index: i64 = 0) -> i64:
        return i64(state.memory[self.offset + index])

    def set(self, state: State, value: i64, index: i64 = 0) -> None:
        state.memory[self.offset + index] = i16(value)

    def add(self, state: State, change: i64, index: i64 = 0) -> None:
        state.memory[self.offset + index] += i16(change)

    def total(self, state: State) -> i64:
        total: i64 = 0
        for index in range(self.length):
            if self.get(state, index) > 0:
                total += self.get(state, index)
        return total

    def clear(self, state: State) -> None:
        memory = state.memory
        empty = i16(self.empty)
        for cell in range(self.offset, self.offset + self.length):
            memory[cell] = empty

    def next_filled(self, state: State, start: i64) -> i64:
        """The first index from `start` on whose value is not empty, or NONE."""
        memory = state.memory
        empty = i16(self.empty)
        for cell in range(self.offset + start, self.offset + self.length):
            if memory[cell] != empty:
                return cell - self.offset
        return NONE
