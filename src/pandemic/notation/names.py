"""The names for the engine's numbers, and the numbers for those names."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import (
    CARD,
    CARDS,
    COLOUR,
    INFECTION_CARD,
    PLACE,
    ROLE,
    SEAT,
    WORD,
    first_of,
    second_of,
    third_of,
)
from pandemic.engine.rules import Rules
from pandemic.engine.state import State
from pandemic.engine.verbs import Verb
from pandemic.fields import fold

NOUNS: Final = {PLACE: "city", CARDS: "card", INFECTION_CARD: "Infection card", SEAT: "player"}


class Vocabulary:
    """The names that stay the same for a whole game. Of cards with one name, the first stands for all."""

    def __init__(self, rules: Rules) -> None:
        cards = [card.name for card in rules.cards]
        self.names = {
            PLACE: rules.places,
            CARD: cards,
            CARDS: cards,
            INFECTION_CARD: rules.infection_cards,
            COLOUR: rules.colours,
            ROLE: [role.name for role in rules.roles],
        }
        self.numbers: dict[str, dict[str, int]] = {}
        self.folded: dict[str, dict[str, int]] = {}
        for kind, names in self.names.items():
            self.numbers[kind] = {name: names.index(name) for name in names}
            self.folded[kind] = {fold(name): number for name, number in self.numbers[kind].items()}
        self.verbs: dict[str, list[Verb]] = {}  # By folded name.
        for verb in rules.verbs:
            self.verbs.setdefault(fold(verb.name), []).append(verb)


@lru_cache(maxsize=256)
def vocabulary(rules: Rules) -> Vocabulary:
    return Vocabulary(rules)


def fixed_names(rules: Rules) -> dict[str, list[str]]:
    return vocabulary(rules).names


def names_of(state: State, kind: str, words: tuple[str, ...] = ()) -> list[str]:
    """The name of each value of a kind of argument."""
    if kind == SEAT:
        return [state.role(seat).name for seat in range(state.players)]
    return list(words) if kind == WORD else fixed_names(state.rules)[kind]


def arguments_of(code: i64) -> list[int]:
    return [first_of(code), second_of(code), third_of(code)]
