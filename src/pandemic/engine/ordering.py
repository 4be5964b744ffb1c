"""Putting the top cards of a deck in order, one small decision at a time."""

from mypy_extensions import i64

from pandemic.engine.codes import CARD, INFECTION_CARD, NUMBER, MoveList, first_of, seat_of, second_of
from pandemic.engine.decks import (
    infection_card_kind,
    look_at_infection_cards,
    look_at_player_cards,
    note_infection_order,
)
from pandemic.engine.rules import Rules
from pandemic.engine.state import INFECTION_DECK, State
from pandemic.engine.verbs import Step, Verb


def kind_at(state: State, deck: i64, depth: i64) -> i64:
    card = state.from_top(deck, depth)
    return infection_card_kind(state, card) if deck == INFECTION_DECK else card


def depth_of(state: State, deck: i64, kind: i64, start: i64) -> i64:
    """Where the first such card lies, from the depth `start` down. There must be one."""
    while kind_at(state, deck, start) != kind:
        start += 1
    return start


def list_top_cards(state: State, deck: i64, start: i64, end: i64, verb: Verb, seat: i64, moves: MoveList) -> None:
    """Adds a move for each different card between two depths."""
    for depth in range(start, end):
        kind = kind_at(state, deck, depth)
        if kind < state.rules.city_count or depth_of(state, deck, kind, start) == depth:
            moves.add(verb.move(seat, kind))


def show_top_cards(state: State, deck: i64, count: i64, seat: i64) -> None:
    if deck == INFECTION_DECK:
        look_at_infection_cards(state, count)
    else:
        look_at_player_cards(state, count)
    tell_top_cards(state, deck, count, seat, "{seat} looks at the top of the deck: {name}.")


def tell_top_cards(state: State, deck: i64, count: i64, seat: i64, sentence: str) -> None:
    if state.listener is not None and count:
        rules = state.rules
        cards = [state.from_top(deck, depth) for depth in range(count)]
        names = [rules.infection_cards[card] if deck == INFECTION_DECK else rules.card_name(card) for card in cards]
        state.tell("looked", sentence, seat, count=count, name=", ".join(names))


class Next(Verb):
    name = "next"
    title = "Order the cards"
    text = "Of the cards not yet placed, choose the one to be drawn soonest."
    label = "Put {0} next"
    cost: i64 = 0

    def __init__(self, deck: i64, phase: str) -> None:
        self.deck = deck
        self.phase = phase
        self.arguments = (INFECTION_CARD if deck == INFECTION_DECK else CARD,)

    def apply(self, state: State, move: i64) -> None:
        task = state.take_task()
        count = first_of(task)
        placed = second_of(task)
        top = state.size(self.deck) - 1
        card = state.remove_at(self.deck, top - depth_of(state, self.deck, first_of(move), placed))
        state.insert(self.deck, top - placed, card)
        if self.deck == INFECTION_DECK:
            note_infection_order(state, count)
        state.schedule(state.rules.step_of(task).task(seat_of(task), count, placed + 1))

    def why_not(self, state: State, move: i64) -> str:
        return "That is not one of the cards still to be placed"


class Ordering(Step):
    """Its arguments are the number of cards, and how many of them are placed."""

    prompt = "Choose the card to be drawn soonest of those not yet placed."
    arguments: tuple[str, ...] = (NUMBER, NUMBER)
    has_seat = True
    always_next = True

    def __init__(self, rules: Rules, deck: i64, name: str) -> None:
        self.name = name
        self.phase = name
        self.deck = deck
        self.verb = rules.add_verb(Next(deck, name))

    def begin(self, state: State, seat: i64, most: i64) -> None:
        count = min(most, state.size(self.deck))
        show_top_cards(state, self.deck, count, seat)
        state.schedule(self.task(seat, count, 0))

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        list_top_cards(state, self.deck, second_of(task), first_of(task), self.verb, seat_of(task), moves)
        if moves.size == 1:
            moves.clear()

    def run(self, state: State, task: i64) -> None:
        tell_top_cards(state, self.deck, first_of(task), seat_of(task), "{seat} puts the cards back: {name}.")

    def is_possible(self, state: State, task: i64) -> bool:
        known = state.size(self.deck) if self.deck == INFECTION_DECK else state.seen_on_top
        return second_of(task) <= first_of(task) and first_of(task) <= known
