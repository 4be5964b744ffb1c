"""What happened, in names and in plain sentences."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pandemic.engine.codes import NONE
from pandemic.engine.listener import Fact, Listener
from pandemic.engine.state import State


@dataclass(frozen=True, slots=True)
class Happening:
    """One thing that happened. docs/library.md lists the kinds and their fields."""

    kind: str
    text: str
    move: int  # How many moves had been played, counting the one that caused it. The set-up is 0.
    seat: int | None = None
    other: int | None = None
    place: str | None = None
    origin: str | None = None
    colour: str | None = None
    count: int = 0
    card: str | None = None
    name: str | None = None
    public_text: str | None = None  # Set where only `seat` may see the card.

    def seen_by(self, seat: int | None) -> "Happening":
        """As this seat, or with None a spectator, may know it."""
        if self.public_text is None or seat == self.seat:
            return self
        return replace(self, text=self.public_text, card=None)


class Narrator(Listener):
    def __init__(self, tell: Callable[[Happening], object], move: int = 0) -> None:
        self.tell = tell
        self.move = move

    def hear(self, state: State, fact: Fact) -> None:
        rules = state.rules
        place = None if fact.place == NONE else rules.places[fact.place]
        origin = None if fact.origin == NONE else rules.places[fact.origin]
        colour = None if fact.colour == NONE else rules.colours[fact.colour]
        card = None if fact.card == NONE else rules.card_name(fact.card)
        seat, other = (None if value == NONE else value for value in (fact.seat, fact.other))
        words = {
            "seat": "" if seat is None else state.who(seat),
            "other": "" if other is None else state.who(other),
            "place": place,
            "origin": origin,
            "colour": colour,
            "count": fact.count,
            "cubes": f"{fact.count} {colour} cube{'' if fact.count == 1 else 's'}",
            "card": card,
            "name": fact.name,
        }
        secret = fact.kind == "drew" and rules.closed_hands
        public = _sentence(fact.sentence, words | {"card": "a card"}) if secret else None
        text = _sentence(fact.sentence, words)
        name = fact.name or None
        self.tell(
            Happening(fact.kind, text, self.move, seat, other, place, origin, colour, fact.count, card, name, public)
        )


def _sentence(template: str, words: dict[str, str | int | None]) -> str:
    text = template.format_map(words)
    return "T" + text[1:] if template.startswith(("{seat}", "{other}")) else text
