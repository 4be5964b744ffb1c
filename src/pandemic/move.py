"""Moves as users see them. Objects and text are made only when asked for."""

from __future__ import annotations

import operator
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, SupportsIndex, overload

from mypy_extensions import i64, mypyc_attr

from pandemic.engine.codes import NONE, MoveList, seat_of
from pandemic.engine.state import State, hand_of
from pandemic.engine.turn import apply, play
from pandemic.errors import FaultyPiece, IllegalMove
from pandemic.notation.reading import read
from pandemic.notation.writing import label, named_arguments, write


class Target(NamedTuple):
    """One argument. `kind` is place, card, infection-card, seat (named by its role), colour, role, number or word."""

    kind: str
    name: str


@mypyc_attr(acyclic=True)
class Move:
    """A legal move. `str(move)` is its notation, and moves with the same notation are equal."""

    def __init__(self, state: State, code: i64) -> None:
        self.state = state  # Where it was listed. A game never changes a state that it has shown.
        self.code = code

    def __str__(self) -> str:
        return write(self.state, self.code)

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    @property
    def seat(self) -> int:
        """The seat that owns the move."""
        return seat_of(self.code)

    @property
    def verb(self) -> str:
        return self.state.rules.verb_of(self.code).name

    @property
    def title(self) -> str:
        """The verb's name for a button, such as "Direct Flight"."""
        return self.state.rules.verb_of(self.code).title

    @property
    def text(self) -> str:
        """What the verb does."""
        return self.state.rules.verb_of(self.code).text

    @property
    def label(self) -> str:
        """The move in plain words, such as "Fly direct to Tokyo"."""
        return label(self.state, self.code)

    @property
    def targets(self) -> list[Target]:
        """The arguments, in the order of the notation."""
        return [Target(kind, name) for kind, name in named_arguments(self.state, self.code)]

    @property
    def cost(self) -> int:
        """In actions."""
        return self.state.rules.verb_of(self.code).cost

    @property
    def travel(self) -> bool:
        """Whether it is an action that only takes a pawn to its first target."""
        return self.state.rules.verb_of(self.code).travel

    @property
    def anytime(self) -> bool:
        """Whether it is an event, or another free move that the game does not wait for."""
        return self.state.rules.verb_of(self.code).anytime

    @property
    def pawn(self) -> int | None:
        """The seat whose pawn it moves, if any."""
        pawn = self.state.rules.verb_of(self.code).pawn(self.code)
        return None if pawn == NONE else pawn

    @property
    def spends(self) -> list[str]:
        """The cards that its owner gives up, other than to another player."""
        seat = seat_of(self.code)
        after = self.state.copy()
        with suppress(FaultyPiece):  # It is reported when the move is played.
            apply(after, self.code)
        held = [*self.state.entries(hand_of(seat)), self.state.stored(seat)]
        return [after.rules.card_name(card) for card in held if card != NONE and after.holder(card) == NONE]

    @property
    def reveals(self) -> bool:
        """Whether it shows a hidden card, rolls or shuffles, so that it cannot be undone."""
        after = self.state.copy()
        with suppress(FaultyPiece):
            play(after, self.code, MoveList())
        return after.revealed


@mypyc_attr(acyclic=True)
class Moves:
    """The legal moves of one moment, as a lazy sequence."""

    def __init__(self, state: State, codes: MoveList) -> None:
        self.state = state
        self.codes = codes

    def __len__(self) -> int:
        return self.codes.size

    @overload
    def __getitem__(self, index: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        number = index if isinstance(index, int) else operator.index(index)
        if not -self.codes.size <= number < self.codes.size:
            raise IndexError("there is no such move")
        return Move(self.state, self.codes.at(number + self.codes.size if number < 0 else number))

    def __iter__(self) -> Iterator[Move]:
        return iter([Move(self.state, code) for code in self.codes.to_list()])

    def __contains__(self, move: object) -> bool:
        try:
            read(self.state, self.codes, str(move))
        except IllegalMove:
            return False
        return True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Moves | list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def index(self, move: Move) -> int:
        return list(self).index(move)

    def count(self, move: Move) -> int:
        return int(move in self)


Sequence.register(Moves)
