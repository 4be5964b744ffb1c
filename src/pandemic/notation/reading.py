"""Text as a legal move, however it is spelled."""

from contextlib import suppress
from typing import Final

from mypy_extensions import i64, mypyc_attr

from pandemic.engine.codes import CARDS, MAX_NUMBER, NONE, NUMBER, SEAT, WORD, MoveList, head_of
from pandemic.engine.state import ONGOING, State, hand_of
from pandemic.engine.verbs import Verb
from pandemic.errors import IllegalMove
from pandemic.fields import fold, quote, suggestion
from pandemic.notation.names import NOUNS, arguments_of, names_of, vocabulary
from pandemic.notation.writing import write
from pandemic.refusals import explain, refuse_if_not_awaited

MAX_LENGTH: Final = 500


def read(state: State, legal: MoveList, text: str, seat: i64 = NONE, abbreviated: bool = False) -> i64:
    """The legal move that the text names. Raises IllegalMove with the reason if there is none."""
    if state.result != ONGOING:
        raise IllegalMove("The game is over")
    if len(text) > MAX_LENGTH:
        raise IllegalMove(f"A move is at most {MAX_LENGTH} characters long")
    words = text.split()
    if not words:
        raise IllegalMove("No move was given")
    # Only the seat's own moves are looked at: those of the others would tell of their hands.
    reader = _Reader(state, legal if seat == NONE else legal.of_seat(seat), seat, abbreviated)
    verbs = reader.take_verb(words)
    parts = [part.strip() for part in " ".join(words).split(",")] if words else []
    if parts and not parts[-1]:
        raise IllegalMove("Something is missing after the last comma")
    listed = [verb for verb in verbs if reader.legal.has_verb(verb.id)]
    if not listed and not verbs[0].anytime and seat != NONE:
        refuse_if_not_awaited(state, legal, seat)
    refusals = []
    for verb in listed or verbs:
        try:
            return reader.move(verb, parts)
        except IllegalMove as refusal:
            refusals.append(refusal)
    raise refusals[0]


@mypyc_attr(acyclic=True)
class _Reader:
    def __init__(self, state: State, legal: MoveList, seat: i64, abbreviated: bool) -> None:
        self.state = state
        self.vocabulary = vocabulary(state.rules)
        self.legal = legal
        self.seat = seat
        self.abbreviated = abbreviated

    def take_verb(self, words: list[str]) -> list[Verb]:
        """Takes the verb's name off the front of the words, and returns the verbs that have it."""
        verbs = self.vocabulary.verbs
        first = words[0]
        typed = ""
        for index in range(min(len(words), 4)):  # An event's name may be typed with spaces.
            typed += words[index]
            if found := verbs.get(fold(typed)):
                del words[: index + 1]
                return found
        if self.abbreviated and fold(first):
            starting = [found for name, found in verbs.items() if name.startswith(fold(first))]
            starting = [found for found in starting if any(self.legal.has_verb(v.id) for v in found)] or starting
            if len(starting) == 1:
                del words[0]
                return starting[0]
            if starting:
                raise IllegalMove(f"{quote(first)} could be {_either([found[0].name for found in starting])}")
        hint = suggestion(first, [verb.name for verb in self.state.rules.verbs])
        raise IllegalMove(f"This game has no move called {quote(first)}{hint}")

    def move(self, verb: Verb, parts: list[str]) -> i64:
        kinds = verb.arguments
        takes_cards = len(kinds) > 1 and kinds[1] == CARDS
        if len(parts) > len(kinds) and not takes_cards:
            raise IllegalMove(f"Too many arguments: write {_usage(verb, len(kinds))}")
        values = [self._value(verb, index, parts[index]) for index in range(min(len(kinds), len(parts)))]
        owners = self.legal.owners(verb.id)
        if takes_cards and len(parts) > 1 and owners:
            values[1] = self._hand_bits(verb, owners[0], parts[1:])
        if len(values) < len(kinds) - verb.optional_arguments:
            if completed := self._complete(verb, values, takes_cards and len(values) == 1):
                return completed
        else:
            for owner in owners:
                move = verb.tidy(verb.move(owner, _given(values, 0), _given(values, 1), _given(values, 2)))
                if self.legal.has(move):
                    return move
        if takes_cards and not owners:
            del values[1:]
            if len(parts) > 1 and self.seat in (NONE, self.state.turn):
                with suppress(IllegalMove):  # That there is no cure at all matters more than a card that is not held.
                    values.append(self._hand_bits(verb, self.state.turn, parts[1:]))
        raise IllegalMove(explain(self.state, verb, values, self.seat, owners))

    def _listed(self, verb: Verb) -> list[int]:
        return [move for move in self.legal.to_list() if head_of(move) == verb.id]

    def _complete(self, verb: Verb, values: list[int], may_omit: bool) -> int | None:
        """The only legal move that begins with these arguments, or None if none does."""
        fitting = [move for move in self._listed(verb) if arguments_of(move)[: len(values)] == values]
        if len(fitting) == 1 and (may_omit or self.abbreviated):
            return fitting[0]
        if fitting and may_omit:
            raise IllegalMove(f"There is a choice of cards: name them, as in {write(self.state, fitting[0])}")
        if not may_omit and self.legal.has_verb(verb.id):
            required = len(verb.arguments) - verb.optional_arguments
            raise IllegalMove(f"Something is missing: write {_usage(verb, required)}")
        return None

    def _hand_bits(self, verb: Verb, owner: int, parts: list[str]) -> int:
        hand = self.state.entries(hand_of(owner))
        bits = 0
        for part in parts:
            card = self._value(verb, 1, part)
            name = self.state.rules.card_name(card)
            if card not in hand:
                raise IllegalMove(f"The {self.state.role(owner).name} does not hold the {name} card")
            if bits >> hand.index(card) & 1:
                raise IllegalMove(f"{name} is named twice")
            bits |= 1 << hand.index(card)
        return bits

    def _value(self, verb: Verb, position: int, typed: str) -> int:
        kind = verb.arguments[position]
        if kind == NUMBER:
            if not (typed.isdecimal() and int(typed) <= MAX_NUMBER):
                raise IllegalMove(f"{quote(typed)} is not a number from 0 to {MAX_NUMBER}")
            return int(typed)
        values = self._values(verb, kind)
        if (value := values.get(fold(typed))) is not None:
            return value
        names = names_of(self.state, kind, verb.words)
        if self.abbreviated and fold(typed):
            starting = {value for name, value in values.items() if name.startswith(fold(typed))}
            starting = starting & self._legal_values(verb, position) or starting
            if len(starting) == 1:
                return starting.pop()
            if starting:
                raise IllegalMove(f"{quote(typed)} could be {_either(sorted([names[value] for value in starting]))}")
        if kind == WORD:
            raise IllegalMove(f"{quote(typed)} is not one of {', '.join(names)}")
        raise IllegalMove(f"This game has no {NOUNS.get(kind, kind)} called {quote(typed)}{suggestion(typed, names)}")

    def _values(self, verb: Verb, kind: str) -> dict[str, int]:
        """By folded name."""
        if kind == SEAT:
            roles = [self.state.role(seat) for seat in range(self.state.players)]
            seats = {fold(role.name): seat for seat, role in enumerate(roles)}
            return seats | {fold(alias): seat for seat, role in enumerate(roles) for alias in role.aliases}
        if kind == WORD:
            return {fold(word): value for value, word in enumerate(verb.words)}
        return self.vocabulary.folded[kind]

    def _legal_values(self, verb: Verb, position: int) -> set[int]:
        if verb.arguments[position] == CARDS:
            return set(self.state.entries(hand_of(self.state.turn))) if self.legal.has_verb(verb.id) else set()
        return {arguments_of(move)[position] for move in self._listed(verb)}


def _given(values: list[int], index: int) -> int:
    return values[index] if index < len(values) else NONE


def _usage(verb: Verb, count: int) -> str:
    nouns = ["|".join(verb.words) if kind == WORD else NOUNS.get(kind, kind).upper() for kind in verb.arguments[:count]]
    return f"{verb.name} {', '.join(nouns)}".rstrip()


def _either(names: list[str]) -> str:
    shown = names[:6]
    return ", ".join(shown) + " and more" if len(names) > 6 else " or ".join([", ".join(shown[:-1]), shown[-1]])
