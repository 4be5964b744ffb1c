"""The infection step."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.cubes import BY_INFECTION_CARD, infect
from pandemic.engine.decks import take_infection_card
from pandemic.engine.events import Window
from pandemic.engine.state import INFECTION_DISCARD, State
from pandemic.engine.verbs import Step


def infection_rate(state: State) -> i64:
    rate = state.rules.rates[state.rate_marker]
    for piece in state.rules.hooks.infection_rate:
        if state.in_force(piece):
            rate = piece.infection_rate(state, rate)
    return rate


def turn_over(state: State, card: i64) -> None:
    """Shows and discards an Infection card, before it takes effect."""
    state.push(INFECTION_DISCARD, card)
    if state.listener is not None:
        place: i64 = card if card < state.rules.city_count else i64(NONE)
        state.tell("infection-card", "Infection card: {name}.", place=place, name=state.rules.infection_cards[card])


def resolve_infection_card(state: State, card: i64) -> None:
    rules = state.rules
    if card >= rules.city_count:
        rules.special_infection_cards[card - rules.city_count].resolve(state)
    elif card != NONE:
        turn_over(state, card)
        infect(state, card, rules.colour_of[card], 1, BY_INFECTION_CARD)


def _next_card(state: State) -> None:
    state.infections_left -= 1
    resolve_infection_card(state, take_infection_card(state))
    for piece in state.rules.hooks.after_infection_card:
        if state.in_force(piece):
            piece.after_infection_card(state)
    if state.infections_left:
        state.schedule(NEXT_INFECTION.task())


class Infections(Window):
    name = "infections"
    phase = "infect"
    prompt = "The infection step is next. Events may be played first."

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        if state.infections_to_skip == 0:
            super().list_moves(state, task, moves)

    def run(self, state: State, task: i64) -> None:
        if state.infections_to_skip:
            state.infections_to_skip -= 1
            state.tell("infections-skipped", "The infection step is skipped.")
            for piece in state.rules.hooks.on_infections_skipped:
                if state.in_force(piece):
                    piece.on_infections_skipped(state)
            return
        state.schedule(FIRST_INFECTION.task())
        for piece in state.rules.hooks.on_infections:
            if state.in_force(piece):
                piece.on_infections(state)


class FirstInfection(Step):
    name = "first-infection"

    def run(self, state: State, task: i64) -> None:
        state.infections_left = infection_rate(state)
        for piece in state.rules.hooks.infection_cards:
            if state.in_force(piece):
                state.infections_left = piece.infection_cards(state, state.infections_left)
        if state.infections_left:
            _next_card(state)


class NextInfection(Window):
    name = "next-infection"
    phase = "infect"
    prompt = "Another Infection card is next. Events may be played first."

    def run(self, state: State, task: i64) -> None:
        if state.infections_left:
            _next_card(state)


INFECTIONS: Final = Infections()
FIRST_INFECTION: Final = FirstInfection()
NEXT_INFECTION: Final = NextInfection()
