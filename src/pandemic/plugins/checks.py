"""The mistakes in a user's class that would otherwise pass in silence, or surface far from their cause."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pandemic.engine import codes
from pandemic.engine.events import Event, PlayEvent
from pandemic.engine.pieces import Piece, Role
from pandemic.engine.rules import Rules
from pandemic.engine.slots import ONCE, Slot
from pandemic.engine.verbs import Step, Verb

Part = Piece | Verb | Step

_VALUES = (codes.PLACE, codes.CARD, codes.INFECTION_CARD, codes.SEAT, codes.COLOUR, codes.ROLE, codes.NUMBER)
_RANGES = {"cards_in_hand": (1, 10), "actions_per_turn": (1, 8), "cost": (0, 1), "optional_arguments": (0, 3)}
_ENGINES_OWN = ("id", "index", "verb_id", "verbs")


def own_classes(part: Part) -> list[type]:
    """The classes of the part that the user wrote."""
    return [owner for owner in type(part).__mro__[:-1] if owner.__module__.partition(".")[0] != "pandemic"]


def base_of(part: Part) -> type:
    return next(owner for owner in type(part).__mro__ if issubclass(owner, Part) and owner not in own_classes(part))


def faults_of_class(part: Part) -> Iterator[str]:
    plain = base_of(part)()
    known = [name for name in dir(plain) if not name.startswith("_")]
    for name in (name for owner in own_classes(part) for name in vars(owner) if not name.startswith("_")):
        if name in _ENGINES_OWN and name in known:
            yield f"{name} is set by the engine: choose another name"
        elif isinstance(getattr(type(part), name), Slot):
            yield f"the slot {name} would be shared by different games: make it in install"
        elif name not in known and (close := difflib.get_close_matches(name, known, n=1, cutoff=0.88)):
            yield f"{name} means nothing to the engine (did you mean {close[0]}? If not, begin it with _)"
    for name in known:
        default = getattr(plain, name)
        if isinstance(default, str | int | tuple) and not isinstance(getattr(part, name), type(default)):
            yield f"{name} must be of type {type(default).__name__}, not {type(getattr(part, name)).__name__}"
        elif name in _RANGES and not _RANGES[name][0] <= getattr(part, name) <= _RANGES[name][1]:
            yield f"{name} must be from {_RANGES[name][0]} to {_RANGES[name][1]}"
    yield from _faults_of_name(part)
    if isinstance(part, Role):
        if not hasattr(part, "verbs"):
            yield "its __init__ must call super().__init__()"
        if not re.fullmatch("#[0-9a-fA-F]{6}", part.pawn_colour):
            yield "pawn_colour must be like #1a2b3c"
    if isinstance(part, Verb | Event | Step):
        yield from _faults_of_arguments(part)


def _faults_of_name(part: Part) -> Iterator[str]:
    if isinstance(part, Verb | Step) and not re.fullmatch(r"\w[\w-]{0,39}", part.name):
        yield "name must be one word of at most 40 letters, digits and hyphens"
    # The notation looks for an event's name in the first four words of a move.
    if isinstance(part, Role | Event) and not re.fullmatch(r"(?=.{1,40}$)\w[\w'.-]*( [\w'.-]+){0,3}", part.name):
        yield "name must be one to four words, of at most 40 letters, digits and hyphens together"


def _faults_of_arguments(part: Verb | Event | Step) -> Iterator[str]:
    kinds = (*_VALUES, codes.WORD) if isinstance(part, Verb) else _VALUES
    if len(part.arguments) > 3 or any(kind not in kinds for kind in part.arguments):
        yield f"arguments must be at most three of: {', '.join(kinds)}"
    if isinstance(part, Step):
        return
    required = len(part.arguments) - part.optional_arguments
    for name, count in (("label", required), ("long_label", len(part.arguments))):
        try:
            getattr(part, name).format(*[""] * count)
        except (LookupError, ValueError, AttributeError):
            yield f"{name} can name only its {count} arguments, as {{0}}, {{1}} or {{2}}"


def faults_in_rules(part: Part, rules: Rules) -> Iterator[str]:
    """Once the part is installed."""
    for name, value in vars(part).items():
        if isinstance(value, Slot) and value not in rules.slots:
            yield f"the slot {name} must be given to rules.add_slot"
    for slot in rules.slots:
        if slot.per not in (ONCE, codes.PLACE, codes.SEAT, codes.COLOUR) or slot.holds not in (*_VALUES, codes.FLAG):
            yield f"the slot {slot.key} must hold a kind of value, once or per place, seat or colour"
    from pandemic.positions.reading import KEYS  # Positions are built on the options, and those on this package.

    keys = [slot.key for slot in rules.slots if slot.key]
    yield from _twins("key of a position", [*keys, *(key for key in KEYS if key != "quarantines")])
    yield from _twins("step", [step.name for step in rules.steps])
    yield from faults_of_verbs(list(rules.verbs))


def faults_of_verbs(verbs: list[Verb]) -> Iterator[str]:
    names = Counter(verb.name for verb in verbs)
    for verb in verbs:
        if names[verb.name] > 1 and own_classes(verb.event if isinstance(verb, PlayEvent) else verb):
            yield f"this game already has a verb called {verb.name}"


def _twins(what: str, names: list[Any]) -> Iterator[str]:
    return (f"this game already has a {what} called {name}" for name, count in Counter(names).items() if count > 1)
