"""The action space: fixed for a set of rules, and made from its verbs.

An action names a verb and its first argument. Where several legal moves begin so, follow-up actions name the rest.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from pandemic.engine.codes import CARD, CARDS, NONE, NUMBER, SEAT, WORD, first_of, head_of
from pandemic.engine.rules import Rules
from pandemic.engine.verbs import Verb
from pandemic.notation import fixed_names

WAIT: Final = 0  # Let the moment pass without playing an event.
NOTHING_MORE: Final = 1  # The follow-up that leaves an optional argument out.
NUMBERS: Final = 32  # An argument that is a number has an action for each value below this.


class ActionTable:
    def __init__(self, rules: Rules, players: i64) -> None:
        self.rules = rules
        self.players = players
        self.names = ["wait", "then nothing"]
        self.verb_of = vec[i64]([NONE, NONE])  # For each action; NONE unless it begins a move.
        self.openings = vec[i64]()  # For each verb, the action that has 0 as its first argument.
        self.ends = vec[i64]()
        self.follow_ups = vec[i64]()  # The same for each verb's second and third argument.
        self.widest: i64 = 1  # The most values that any argument has.
        for verb in rules.verbs:
            self._add_openings(verb)
        shared: dict[tuple[str, ...], int] = {}
        for verb in rules.verbs:
            for position in (1, 2):
                self.follow_ups = append(self.follow_ups, self._add_follow_ups(verb, position, shared))
        self.size: i64 = len(self.names)

    def _add_openings(self, verb: Verb) -> None:
        taken = any(other.name == verb.name for other in self.rules.verbs[: verb.id])
        suffix = f" ({verb.phase})" if taken else ""
        if verb.optional_arguments == len(verb.arguments):
            self._add(verb.name + suffix, verb.id)
        self.openings = append(self.openings, len(self.names))
        if verb.arguments:
            for value in self._values(verb, 0):
                self._add(f"{verb.name} {value}{suffix}", verb.id)
        self.ends = append(self.ends, len(self.names))

    def _add_follow_ups(self, verb: Verb, position: int, shared: dict[tuple[str, ...], int]) -> i64:
        if position >= len(verb.arguments):
            return NONE
        kind = CARD if verb.arguments[position] == CARDS else verb.arguments[position]
        values = self._values(verb, position)
        key = (kind, *values)
        if key not in shared:
            shared[key] = len(self.names)
            for value in values:
                self._add(f"then {value}" if kind == SEAT else f"then {kind} {value}", NONE)
        return shared[key]

    def _add(self, name: str, verb: i64) -> None:
        self.names.append(name)
        self.verb_of = append(self.verb_of, verb)

    def _values(self, verb: Verb, position: int) -> list[str]:
        kind = verb.arguments[position]
        if kind == SEAT:
            values = [f"seat {seat}" for seat in range(self.players)]
        elif kind == NUMBER:
            values = [str(number) for number in range(NUMBERS)]
        else:
            values = list(verb.words) if kind == WORD else fixed_names(self.rules)[kind]
        self.widest = max(self.widest, i64(len(values)))
        # Moves always name the first of several identical cards.
        return [name if values.index(name) == n else f"{name} (unused {n})" for n, name in enumerate(values)]

    def opening(self, move: i64) -> i64:
        """The action that begins this move."""
        action = self.openings[head_of(move)] + first_of(move)
        if action >= self.ends[head_of(move)]:
            raise ValueError(f"{self.rules.verb_of(move).name}: the action space has only the numbers below {NUMBERS}")
        return action

    def follow_up(self, move: i64, position: i64, value: i64) -> i64:
        """The action that gives this value to the argument at position 1 or 2."""
        if value == NONE:
            return NOTHING_MORE
        return self.follow_ups[2 * head_of(move) + position - 1] + value
