"""Treating a disease, and discovering its cure."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import CARDS, COLOUR, NONE, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import can_treat, check_eradication, check_win, treat, why_untreatable
from pandemic.engine.decks import count_bits, spend
from pandemic.engine.state import ONGOING, State, hand_of
from pandemic.engine.stations import why_no_station
from pandemic.engine.verbs import Verb


class Treat(Verb):
    name = "treat"
    title = "Treat"
    text = "Remove one cube from the city you are in, or all of that colour if it is cured."
    arguments: tuple[str, ...] = (COLOUR,)
    label = "Treat {0}"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        here = state.pawn(seat)
        for colour in range(state.rules.colour_count):
            if can_treat(state, here, colour):
                moves.add(self.move(seat, colour))

    def apply(self, state: State, move: i64) -> None:
        treat(state, seat_of(move), state.pawn(seat_of(move)), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return why_untreatable(state, state.pawn(seat_of(move)), first_of(move))


def cards_to_cure(state: State, seat: i64, colour: i64) -> i64:
    count = state.rules.cards_to_cure
    for piece in state.rules.hooks.cards_to_cure:
        if state.in_force(piece):
            count = piece.cards_to_cure(state, seat, colour, count)
    return count


def cards_showing_cubes(state: State, colour: i64) -> i64:
    count: i64 = 0
    for piece in state.rules.hooks.cards_showing_cubes:
        if state.in_force(piece):
            count = piece.cards_showing_cubes(state, colour, count)
    return count


def cure_cards(state: State, seat: i64, colour: i64) -> i64:
    """The cards of the hand that count towards this cure, a bit for each."""
    hand = hand_of(seat)
    any_colour = colour >= state.rules.city_colours
    cards: i64 = 0
    for index in range(state.size(hand)):
        counts_as = state.rules.cure_colour[state.at(hand, index)]
        if counts_as == colour or (any_colour and counts_as != NONE):
            cards |= 1 << index
    return cards


def infected_cards(state: State, seat: i64, colour: i64) -> i64:
    """The City cards of the hand whose cities have cubes of this colour, a bit for each."""
    hand = hand_of(seat)
    cards: i64 = 0
    for index in range(state.size(hand)):
        card = state.at(hand, index)
        if card < state.rules.city_count and state.cubes_at(card, colour):
            cards |= 1 << index
    return cards


class Cure(Verb):
    name = "cure"
    title = "Discover a cure"
    text = "At a research station, spend five City cards of one colour to cure that disease."
    arguments: tuple[str, ...] = (COLOUR, CARDS)
    label = "Cure {0} with {1}"

    def price(self, state: State, seat: i64, colour: i64) -> i64:
        return cards_to_cure(state, seat, colour)

    def is_open(self, state: State, seat: i64, colour: i64) -> bool:
        return not state.is_cured(colour)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if not state.has_station(state.pawn(seat)):
            return
        for piece in state.rules.hooks.list_cures:
            if self is CURE and state.in_force(piece):
                piece.list_cures(state, seat, moves)
        for colour in range(state.rules.colour_count):
            price = self.price(state, seat, colour)
            if state.size(hand_of(seat)) >= price and self.is_open(state, seat, colour):
                self._list_choices(state, seat, colour, price, moves)

    def _list_choices(self, state: State, seat: i64, colour: i64, price: i64, moves: MoveList) -> None:
        cards = cure_cards(state, seat, colour)
        if count_bits(cards) < price:
            return
        infected = infected_cards(state, seat, colour)
        showing = cards_showing_cubes(state, colour)
        choice = cards
        while choice:
            if count_bits(choice) == price and count_bits(choice & infected) >= showing:
                moves.add(self.move(seat, colour, choice))
            choice = (choice - 1) & cards  # The next smaller subset.

    def apply(self, state: State, move: i64) -> None:
        seat = seat_of(move)
        colour = first_of(move)
        state.cured |= 1 << colour
        state.tell("cured", "{seat} discovers the cure for {colour}!", seat, place=state.pawn(seat), colour=colour)
        hand = hand_of(seat)
        for index in range(state.size(hand) - 1, -1, -1):
            if second_of(move) >> index & 1:
                spend(state, seat, state.at(hand, index))
        check_win(state)
        for piece in state.rules.hooks.on_cure:
            if state.in_force(piece) and state.result == ONGOING:
                piece.on_cure(state, seat, colour)
        if state.result == ONGOING:
            check_eradication(state, colour)

    def why_not(self, state: State, move: i64) -> str:
        seat = seat_of(move)
        colour = first_of(move)
        name = state.rules.colours[colour]
        if state.is_cured(colour):
            return f"The {name} disease is already cured"
        if not state.has_station(state.pawn(seat)):
            return why_no_station(state, state.pawn(seat))
        for piece in state.rules.hooks.list_cures:
            if self is CURE and state.in_force(piece) and (reason := piece.why_no_cure(state, move)):
                return reason
        price = self.price(state, seat, colour)
        usable = cure_cards(state, seat, colour)
        kind = f"{name} City cards" if colour < state.rules.city_colours else "City cards"
        if count_bits(usable) < price:
            return f"This cure takes {price} {kind}, and {state.who(seat)} has {count_bits(usable)}"
        if second_of(move) != NONE and (second_of(move) & ~usable or count_bits(second_of(move)) != price):
            return f"This cure takes exactly {price} {kind}"
        return f"At least {cards_showing_cubes(state, colour)} of the cards must be of cities with {name} cubes"


TREAT: Final = Treat()
CURE: Final[Cure] = Cure()
