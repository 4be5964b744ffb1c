"""A move as its notation, and in plain words."""

from mypy_extensions import i64

from pandemic.engine.codes import CARD, CARDS, NONE, NUMBER, seat_of
from pandemic.engine.state import State, hand_of
from pandemic.fields import fold
from pandemic.notation.names import arguments_of, names_of


def named_arguments(state: State, move: i64) -> list[tuple[str, str]]:
    """The kind and the name of each argument. The cards of a cure come one by one."""
    verb = state.rules.verb_of(move)
    named: list[tuple[str, str]] = []
    for kind, value in zip(verb.arguments, arguments_of(move)):  # noqa: B905 (a keyword keeps zip from compiling)
        if value == NONE:
            continue
        if kind == CARDS:
            hand = state.entries(hand_of(seat_of(move)))
            cards = [state.rules.card_name(card) for index, card in enumerate(hand) if value >> index & 1]
            named += [(CARD, name) for name in sorted(cards, key=fold)]
        else:
            named.append((kind, str(value) if kind == NUMBER else names_of(state, kind, verb.words)[value]))
    return named


def write(state: State, move: i64) -> str:
    verb = state.rules.verb_of(move).name
    names = [name for _, name in named_arguments(state, move)]
    return f"{verb} {', '.join(names)}" if names else verb


def label(state: State, move: i64) -> str:
    verb = state.rules.verb_of(move)
    names = [name for _, name in named_arguments(state, move)]
    if CARDS in verb.arguments:
        names[1:] = [", ".join(names[1:])]
    template = verb.long_label if verb.long_label and len(names) == len(verb.arguments) else verb.label
    return template.format(*names) if template else write(state, move)
