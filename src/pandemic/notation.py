"""Moves as text: a verb, then its arguments with commas between."""

from functools import lru_cache

from pandemic.engine import codes
from pandemic.engine.codes import NONE, MoveList, first_of, seat_of, second_of, third_of
from pandemic.engine.rules import Rules
from pandemic.engine.state import ONGOING, State, hand_of
from pandemic.engine.verbs import Verb
from pandemic.errors import IllegalMove
from pandemic.fields import fold, quote, suggestion
from pandemic.refusals import explain, refuse_if_not_awaited

MAX_LENGTH = 500
NOUNS = {codes.PLACE: "city", codes.CARDS: "card", codes.INFECTION_CARD: "Infection card", codes.SEAT: "player"}


def arguments_of(code: int) -> tuple[int, int, int]:
    return first_of(code), second_of(code), third_of(code)


def names_of(state: State, kind: str, words: tuple[str, ...] = ()) -> list[str]:
    """The name of each value of a kind of argument."""
    if kind == codes.SEAT:
        return [state.role(seat).name for seat in range(state.players)]
    return list(words) if kind == codes.WORD else fixed_names(state.rules)[kind]


@lru_cache(maxsize=256)
def fixed_names(rules: Rules) -> dict[str, list[str]]:
    cards = [card.name for card in rules.cards]
    return {
        codes.PLACE: rules.places,
        codes.CARD: cards,
        codes.CARDS: cards,
        codes.INFECTION_CARD: rules.infection_cards,
        codes.COLOUR: rules.colours,
        codes.ROLE: [role.name for role in rules.roles],
    }


def named_arguments(state: State, move: int) -> list[tuple[str, str]]:
    """The kind and the name of each argument. The cards of a cure come one by one."""
    verb = state.rules.verb_of(move)
    named = []
    for kind, value in zip(verb.arguments, arguments_of(move), strict=False):
        if value == NONE:
            continue
        if kind == codes.CARDS:
            hand = state.entries(hand_of(seat_of(move)))
            cards = [state.rules.card_name(card) for index, card in enumerate(hand) if value >> index & 1]
            named += [(codes.CARD, name) for name in sorted(cards, key=fold)]
        else:
            named.append((kind, str(value) if kind == codes.NUMBER else names_of(state, kind, verb.words)[value]))
    return named


def write(state: State, move: int) -> str:
    arguments = ", ".join([name for _, name in named_arguments(state, move)])
    return f"{state.rules.verb_of(move).name} {arguments}".rstrip()


def label(state: State, move: int) -> str:
    verb = state.rules.verb_of(move)
    names = [name for _, name in named_arguments(state, move)]
    if codes.CARDS in verb.arguments:
        names[1:] = [", ".join(names[1:])]
    template = verb.long_label if verb.long_label and len(names) == len(verb.arguments) else verb.label
    return template.format(*names) if template else write(state, move)


def read(state: State, legal: MoveList, text: str, seat: int = NONE, abbreviated: bool = False) -> int:
    """The legal move that the text names. Raises IllegalMove with the reason if there is none."""
    if state.result != ONGOING:
        raise IllegalMove("The game is over")
    if len(text) > MAX_LENGTH:
        raise IllegalMove(f"A move is at most {MAX_LENGTH} characters long")
    if not text.split():
        raise IllegalMove("No move was given")
    # Only the seat's own moves are looked at: those of the others would tell of their hands.
    own = legal if seat == NONE else legal.of_seat(seat)
    verbs, rest = _read_verb(state, own, text, abbreviated)
    parts = [part.strip() for part in rest.split(",")] if rest.strip() else []
    if parts and not parts[-1]:
        raise IllegalMove("Something is missing after the last comma")
    listed = [verb for verb in verbs if own.owners(verb.id)]
    if not listed and not verbs[0].anytime and seat != NONE:
        refuse_if_not_awaited(state, legal, seat)
    refusals = []
    for verb in listed or verbs:
        try:
            return _Reading(state, own, verb, seat, abbreviated).move(parts)
        except IllegalMove as refusal:
            refusals.append(refusal)
    raise refusals[0]


@lru_cache(maxsize=256)
def _verbs_by_name(rules: Rules) -> dict[str, list[Verb]]:
    verbs: dict[str, list[Verb]] = {}
    for verb in rules.verbs:
        verbs.setdefault(fold(verb.name), []).append(verb)
    return verbs


def _read_verb(state: State, legal: MoveList, text: str, abbreviated: bool) -> tuple[list[Verb], str]:
    verbs = _verbs_by_name(state.rules)
    words = text.split()
    for count in range(1, min(len(words), 4) + 1):  # An event's name may be typed with spaces.
        if found := verbs.get(fold("".join(words[:count]))):
            return found, " ".join(words[count:])
    if abbreviated and fold(words[0]):
        starting = [found for name, found in verbs.items() if name.startswith(fold(words[0]))]
        starting = [found for found in starting if any(legal.owners(verb.id) for verb in found)] or starting
        if len(starting) == 1:
            return starting[0], " ".join(words[1:])
        if starting:
            raise IllegalMove(f"{quote(words[0])} could be {_either([found[0].name for found in starting])}")
    hint = suggestion(words[0], [verb.name for verb in state.rules.verbs])
    raise IllegalMove(f"This game has no move called {quote(words[0])}{hint}")


def _either(names: list[str]) -> str:
    shown = names[:6]
    return ", ".join(shown) + " and more" if len(names) > 6 else " or ".join([", ".join(shown[:-1]), shown[-1]])


@lru_cache(maxsize=1024)
def _by_fold(rules: Rules, kind: str) -> dict[str, int]:
    """Of cards with one name, the first stands for all."""
    return {fold(name): value for value, name in reversed(list(enumerate(fixed_names(rules)[kind])))}


class _Reading:
    """Reads the arguments of one verb."""

    def __init__(self, state: State, legal: MoveList, verb: Verb, seat: int, abbreviated: bool) -> None:
        self.state = state
        self.legal = legal
        self.verb = verb
        self.seat = seat
        self.abbreviated = abbreviated

    def move(self, parts: list[str]) -> int:
        verb = self.verb
        takes_cards = codes.CARDS in verb.arguments
        if len(parts) > len(verb.arguments) and not takes_cards:
            raise IllegalMove(f"Too many arguments: write {self._usage(len(verb.arguments))}")
        values = [self._value(kind, part, n) for n, (kind, part) in enumerate(zip(verb.arguments, parts, strict=False))]
        owners = self.legal.owners(verb.id)
        if takes_cards and len(parts) > 1 and owners:
            values[1] = self._hand_bits(owners[0], parts[1:])
        if len(values) < len(verb.arguments) - verb.optional_arguments:
            if completed := self._complete(values, takes_cards and len(values) == 1):
                return completed
        else:
            for owner in owners:
                move = verb.tidy(verb.move(owner, *values))
                if self.legal.has(move):
                    return move
        if takes_cards and not owners:
            del values[1:]
        raise IllegalMove(explain(self.state, verb, values, self.seat, owners))

    def _listed(self) -> list[int]:
        return [move for move in self.legal.to_list() if codes.head_of(move) == self.verb.id]

    def _complete(self, values: list[int], may_omit: bool) -> int | None:
        """The only legal move that begins with these arguments, or None if none does."""
        fitting = [move for move in self._listed() if list(arguments_of(move)[: len(values)]) == values]
        if len(fitting) == 1 and (may_omit or self.abbreviated):
            return fitting[0]
        if fitting and may_omit:
            raise IllegalMove(f"There is a choice of cards: name them, as in {write(self.state, fitting[0])}")
        if not may_omit and self._listed():
            required = len(self.verb.arguments) - self.verb.optional_arguments
            raise IllegalMove(f"Something is missing: write {self._usage(required)}")
        return None

    def _usage(self, count: int) -> str:
        words = "|".join(self.verb.words)
        nouns = [words if kind == codes.WORD else NOUNS.get(kind, kind).upper() for kind in self.verb.arguments[:count]]
        return f"{self.verb.name} {', '.join(nouns)}".rstrip()

    def _hand_bits(self, owner: int, parts: list[str]) -> int:
        hand = self.state.entries(hand_of(owner))
        bits = 0
        for part in parts:
            card = self._value(codes.CARDS, part, 1)
            name = self.state.rules.card_name(card)
            if card not in hand:
                raise IllegalMove(f"The {self.state.role(owner).name} does not hold the {name} card")
            if bits >> hand.index(card) & 1:
                raise IllegalMove(f"{name} is named twice")
            bits |= 1 << hand.index(card)
        return bits

    def _value(self, kind: str, typed: str, position: int) -> int:
        if kind == codes.NUMBER:
            if not (typed.isdecimal() and int(typed) <= codes.MAX_NUMBER):
                raise IllegalMove(f"{quote(typed)} is not a number from 0 to {codes.MAX_NUMBER}")
            return int(typed)
        values = self._values(kind)
        if (value := values.get(fold(typed))) is not None:
            return value
        names = names_of(self.state, kind, self.verb.words)
        if self.abbreviated and fold(typed):
            starting = {value for name, value in values.items() if name.startswith(fold(typed))}
            starting = starting & self._legal_values(kind, position) or starting
            if len(starting) == 1:
                return starting.pop()
            if starting:
                raise IllegalMove(f"{quote(typed)} could be {_either(sorted(names[value] for value in starting))}")
        if kind == codes.WORD:
            raise IllegalMove(f"{quote(typed)} is not one of {', '.join(names)}")
        raise IllegalMove(f"This game has no {NOUNS.get(kind, kind)} called {quote(typed)}{suggestion(typed, names)}")

    def _values(self, kind: str) -> dict[str, int]:
        state = self.state
        if kind == codes.SEAT:
            roles = [state.role(seat) for seat in range(state.players)]
            return {fold(name): seat for seat, role in enumerate(roles) for name in (role.name, *role.aliases)}
        if kind == codes.WORD:
            return {fold(word): value for value, word in enumerate(self.verb.words)}
        return _by_fold(state.rules, kind)

    def _legal_values(self, kind: str, position: int) -> set[int]:
        if kind == codes.CARDS:
            return set(self.state.entries(hand_of(self.state.turn))) if self._listed() else set()
        return {arguments_of(move)[position] for move in self._listed()}
