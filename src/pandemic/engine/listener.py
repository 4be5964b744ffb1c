"""How the engine tells what happened. The log, the animations and the odds all come from this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from pandemic.engine.state import State


class Fact:
    """One thing that happened, in the engine's numbers.

    The sentence may name any field in braces, and `{cubes}` for the count and colour together.
    """

    def __init__(
        self,
        kind: str,
        sentence: str,
        seat: i64,
        other: i64,
        place: i64,
        origin: i64,
        colour: i64,
        count: i64,
        card: i64,
        name: str,
    ) -> None:
        self.kind = kind
        self.sentence = sentence
        self.seat = seat
        self.other = other
        self.place = place
        self.origin = origin
        self.colour = colour
        self.count = count
        self.card = card
        self.name = name


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener:
    def hear(self, state: State, fact: Fact) -> None:
        raise NotImplementedError
