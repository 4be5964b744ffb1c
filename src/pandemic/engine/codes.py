"""A move is one integer: a verb, the seat that owns it and up to three arguments. So is a step on the agenda."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

NONE: Final = -1

# What an argument, or a value that a piece remembers, stands for.
PLACE: Final = "place"
CARD: Final = "card"
CARDS: Final = "cards"  # Several cards of the owner's hand, one bit each. Always the second argument.
INFECTION_CARD: Final = "infection-card"
SEAT: Final = "seat"
COLOUR: Final = "colour"
ROLE: Final = "role"
NUMBER: Final = "number"
WORD: Final = "word"  # One of the verb's `words`.
FLAG: Final = "flag"

MAX_NUMBER: Final = 1000

# The first argument has the lowest bits, so that the same move to each of many places is a run of integers.
_SECOND: Final = 10
_THIRD: Final = 30
_SEAT: Final = 40
_HEAD: Final = 44
_RUN: Final = 52


def encode(head: i64, seat: i64, first: i64, second: i64, third: i64) -> i64:
    return head << _HEAD | (seat + 1) << _SEAT | (third + 1) << _THIRD | (second + 1) << _SECOND | (first + 1)


def head_of(code: i64) -> i64:
    """The number of the verb or the step."""
    return code >> _HEAD


def seat_of(code: i64) -> i64:
    return (code >> _SEAT & 0xF) - 1


def first_of(code: i64) -> i64:
    return (code & 0x3FF) - 1


def second_of(code: i64) -> i64:
    return (code >> _SECOND & 0xFFFFF) - 1


def third_of(code: i64) -> i64:
    return (code >> _THIRD & 0x3FF) - 1


@mypyc_attr(acyclic=True)
class MoveList:
    """Moves, held as runs: an Airlift's hundreds of moves take a few entries."""

    def __init__(self) -> None:
        self.runs = vec[i64]([0] * 32)
        self.run_count: i64 = 0
        self.size: i64 = 0

    def clear(self) -> None:
        self.run_count = 0
        self.size = 0

    def add(self, move: i64) -> None:
        self.add_run(move, 1)

    def add_if(self, move: i64, legal: bool) -> None:
        """Quicker than an `if` where the answer is hard for the processor to guess."""
        if self.run_count == len(self.runs):
            self._grow()
        self.runs[self.run_count] = move | 1 << _RUN
        self.run_count += i64(legal)
        self.size += i64(legal)

    def add_run(self, move: i64, count: i64) -> None:
        """Adds `count` moves, whose first argument counts up from that of `move`."""
        if count == 0:
            return
        if self.run_count == len(self.runs):
            self._grow()
        self.runs[self.run_count] = move | count << _RUN
        self.run_count += 1
        self.size += count

    def add_each(self, move: i64, firsts: vec[i64]) -> None:
        """Adds `move`, whose first argument is 0, with each of these first arguments."""
        start = self.run_count
        while start + len(firsts) > len(self.runs):
            self._grow()
        runs = self.runs
        for index in range(len(firsts)):
            runs[start + index] = (move | 1 << _RUN) + firsts[index]
        self.run_count += len(firsts)
        self.size += len(firsts)

    def add_all_but(self, move: i64, count: i64, left_out: i64) -> None:
        """Adds `move`, whose first argument is 0, with every first argument below `count` but one."""
        self.add_run(move, left_out)
        self.add_run(move + left_out + 1, count - left_out - 1)

    def run_start(self, run: i64) -> i64:
        return self.runs[run] & ((1 << _RUN) - 1)

    def run_length(self, run: i64) -> i64:
        return self.runs[run] >> _RUN

    def at(self, index: i64) -> i64:
        if self.size == self.run_count and index < self.size and index >= 0:  # No run is longer than one move.
            return self.run_start(index)
        for run in range(self.run_count):
            length = self.run_length(run)
            if index < length:
                return self.run_start(run) + index
            index -= length
        raise IndexError("there is no such move")

    def has(self, move: i64) -> bool:
        for run in range(self.run_count):
            offset = move - self.run_start(run)
            if offset >= 0 and offset < self.run_length(run):
                return True
        return False

    def has_verb(self, head: i64) -> bool:
        for run in range(self.run_count):  # noqa: SIM110 (a plain loop compiles to plain C)
            if head_of(self.run_start(run)) == head:
                return True
        return False

    def owners(self, head: i64) -> list[int]:
        """The seats that have a move with this verb."""
        seats: list[int] = []
        for run in range(self.run_count):
            move = self.run_start(run)
            if head_of(move) == head and seat_of(move) not in seats:
                seats.append(seat_of(move))
        return seats

    def of_seat(self, seat: i64) -> "MoveList":
        own = MoveList()
        for run in range(self.run_count):
            if seat_of(self.run_start(run)) == seat:
                own.add_run(self.run_start(run), self.run_length(run))
        return own

    def to_list(self) -> list[int]:
        return [self.run_start(run) + n for run in range(self.run_count) for n in range(self.run_length(run))]

    def _grow(self) -> None:
        self.runs = extend(self.runs, self.runs[:])
