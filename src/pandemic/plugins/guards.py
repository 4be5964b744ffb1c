"""Stands between the engine and a user's methods, so that a fault names its class, its method and its line.

It also makes what they return mean the same to the compiled engine, which is strict about types, as to the plain one.
"""

import operator
import traceback
from collections.abc import Callable, Iterable
from inspect import isfunction
from pathlib import Path
from typing import Any

from pandemic.engine.adoption import adopt
from pandemic.engine.pieces import Status
from pandemic.engine.rules import Rules
from pandemic.engine.verbs import Verb
from pandemic.errors import FaultyPiece
from pandemic.plugins.checks import Part, base_of, faults_in_rules, faults_of_class, own_classes

NUMBERS = (
    *("commanded", "hand_limit", "cards_to_draw", "cards_to_cure", "cards_showing_cubes", "cubes_treated"),
    *("cubes_to_add", "outbreak_steps", "outbreak_spread", "infection_rate", "infection_cards"),
    *("move", "task", "pawn", "tidy"),
)
ANSWERS = (
    *("seems_to_have_free_move", "wins", "grounds", "keeps_flight_card", "builds_free", "may_share", "protects"),
    *("absorbs", "cancels_outbreak", "seems_playable", "is_possible"),
)
TEXTS = ("why_unusable", "why_not", "why_no_way", "why_no_cure", "phase_now", "prompt_now")
LISTS: dict[str, type] = {"actions": Verb, "statuses": Status}


def guard(part: Part) -> None:
    """Raises FaultyPiece if the part's class is wrongly written. The engine's own parts are left as they are."""
    if not own_classes(part) or hasattr(part, "_guarded"):
        return
    _refuse(part, faults_of_class(part))
    adopt(part)
    written = {name for owner in own_classes(part) for name, member in vars(owner).items() if isfunction(member)}
    for name in written | ({"install"} if hasattr(part, "install") else set()):
        if not name.startswith("_") and name != "verb" and hasattr(base_of(part), name):
            setattr(part, name, _guarded(part, name))
    vars(part)["_guarded"] = True


def describe(error: Exception) -> str:
    """The error, and the last line of a user's file that led to it."""
    ours = Path(__file__).parents[1]
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_absolute() and not Path(frame.filename).is_relative_to(ours)
        if "importlib" not in Path(frame.filename).parts
    ]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"


def _refuse(part: Part, faults: Iterable[str]) -> None:
    for fault in faults:
        raise FaultyPiece(f"pieces: {type(part).__name__}: {fault}")


def _guarded(part: Part, name: str) -> Callable[..., Any]:
    method = getattr(part, name)

    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            result = _checked(name, method(*arguments, **keywords))
        except Exception as error:
            if isinstance(error, FaultyPiece) or (name == "on_load" and isinstance(error, ValueError)):
                raise
            raise FaultyPiece(f"pieces: {type(part).__name__}.{name} failed: {describe(error)}") from error
        if name == "install":
            _installed(part, *arguments)
        elif name == "actions":
            for verb in result:
                guard(verb)
        return result

    return call


def _installed(part: Part, rules: Rules) -> None:
    added: list[Part] = [*rules.verbs, *rules.steps, *rules.pieces]
    for other in added:
        guard(other)
    _refuse(part, faults_in_rules(part, rules))


def _checked(name: str, result: Any) -> Any:
    if name in NUMBERS:
        if not hasattr(result, "__index__"):
            raise TypeError(f"it must return a whole number, not {result!r}")
        if name not in ("pawn", "commanded", "move", "task", "tidy") and not 0 <= result <= 12:
            raise ValueError(f"it must return a number from 0 to 12, not {result}")
        return operator.index(result)
    if name in ANSWERS:
        return bool(result)
    if name in TEXTS:
        return str(result or "")
    if name in LISTS:
        if not isinstance(result, list) or not all(isinstance(entry, LISTS[name]) for entry in result):
            raise TypeError(f"it must return a list of {LISTS[name].__name__} objects")
        return result
    return None
