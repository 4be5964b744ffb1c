"""The Mutation challenge: a fifth disease that turns up anywhere."""

from mypy_extensions import i64

from pandemic.board import Board
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import BY_BOTTOM_CARD, BY_DIE, BY_INFECTION_CARD, BY_OTHER, FULL, infect
from pandemic.engine.decks import discard, take_bottom_city
from pandemic.engine.infections import turn_over
from pandemic.engine.pieces import AFTER_HANDS, Card, Family, InfectionCard, Module
from pandemic.engine.purple import add_purple_where_present, purple_of, with_purple
from pandemic.engine.rules import Rules
from pandemic.engine.state import DRAWN, INFECTION_DISCARD, ONGOING, State
from pandemic.fields import Field


class Mutation(Module):
    name = "mutation"
    title = "Mutation"
    text = (
        "A purple disease with only 12 cubes turns up anywhere. Cure it with five cards, one of them a city that has "
        "it. To win, cure the others, and either cure purple or clear it off the board."
    )

    def configure(self, board: Board, settings: Field) -> Board:
        return with_purple(board, self.name, 12)

    def install(self, rules: Rules) -> None:
        rules.add_infection_card(MutationCard())
        rules.add_infection_card(MutationCard())
        family = rules.add_family(Family("mutation event", AFTER_HANDS, held=False))
        family.rank = 2
        cards: list[Card] = [MutationThreatens(), MutationSpreads(), MutationIntensifies()]
        for card in cards:
            rules.add_card(card, family)

    def on_deal(self, state: State) -> None:
        for card in state.rules.special_infection_cards:
            state.push(INFECTION_DISCARD, card.id)

    def on_infect(self, state: State, place: i64, colour: i64) -> None:
        if state.cause in (BY_INFECTION_CARD, BY_DIE):
            add_purple_where_present(state, place, colour)

    def cards_showing_cubes(self, state: State, colour: i64, count: i64) -> i64:
        return count + 1 if colour == purple_of(state) else count

    def wins(self, state: State, won: bool) -> bool:
        purple = purple_of(state)
        return won or (state.cured == (1 << purple) - 1 and state.on_board(purple) == 0)


def _mutate(state: State, cubes: i64) -> None:
    """Puts purple on the city at the bottom of the Infection deck."""
    if state.result == ONGOING and not state.is_eradicated(purple_of(state)):
        city = take_bottom_city(state)
        if city != NONE:
            turn_over(state, city)
            infect(state, city, purple_of(state), cubes, BY_BOTTOM_CARD)


class MutationCard(InfectionCard):
    name = "Mutation"
    text = "The city at the bottom of the Infection deck gets a purple cube."

    def resolve(self, state: State) -> None:
        turn_over(state, self.id)
        _mutate(state, 1)


class MutationEvent(Card):
    def resolve(self, state: State) -> None:
        state.remove(DRAWN, self.id)
        discard(state, self.id)
        state.tell("emergency", "{card}: {name}", card=self.id, name=self.text)
        self.strike(state)

    def strike(self, state: State) -> None:
        pass


class MutationThreatens(MutationEvent):
    name = "The Mutation Threatens"
    text = "The city at the bottom of the Infection deck gets three purple cubes."

    def strike(self, state: State) -> None:
        _mutate(state, FULL)


class MutationSpreads(MutationEvent):
    name = "The Mutation Spreads"
    text = "The three cities at the bottom of the Infection deck each get a purple cube."

    def strike(self, state: State) -> None:
        for _ in range(3):
            _mutate(state, 1)


class MutationIntensifies(MutationEvent):
    name = "The Mutation Intensifies"
    text = "Every city with exactly two purple cubes gets a third."

    def strike(self, state: State) -> None:
        for place in range(state.rules.place_count):
            if state.cubes_at(place, purple_of(state)) == 2:
                infect(state, place, purple_of(state), 1, BY_OTHER)
