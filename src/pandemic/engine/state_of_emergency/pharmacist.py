"""The Pharmacist, who treats from afar."""

from mypy_extensions import i64

from pandemic.engine.codes import COLOUR, NONE, PLACE, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import can_treat, remove_cubes, treat, why_untreatable
from pandemic.engine.pieces import Role
from pandemic.engine.rules import Rules
from pandemic.engine.state import State, hand_of
from pandemic.engine.state_of_emergency.bonus_cards import IsolatedDiseaseSample
from pandemic.engine.state_of_emergency.vaccines import vaccines_of
from pandemic.engine.travel import why_no_city_card
from pandemic.engine.verbs import Verb


def _show(state: State, seat: i64, card: i64) -> None:
    state.show(card)
    state.tell("showed", "{seat} shows {card}, and keeps it.", seat, card=card)


class RemoteTreat(Verb):
    name = "remote-treat"
    title = "Treat from afar"
    text = "Show a City card to treat in that city, wherever you are."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    label = "Treat {1} in {0}"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(hand_of(seat))):
            card = state.at(hand_of(seat), index)
            for colour in range(state.rules.colour_count):
                if card < state.rules.city_count and can_treat(state, card, colour):
                    moves.add(self.move(seat, card, colour))

    def apply(self, state: State, move: i64) -> None:
        _show(state, seat_of(move), first_of(move))
        treat(state, seat_of(move), first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        unpaid = why_no_city_card(state, seat_of(move), first_of(move))
        return unpaid or why_untreatable(state, first_of(move), second_of(move))


class Dispense(Verb):
    name = "dispense"
    title = "Remove one cube anywhere"
    text = "Remove one cube of a cured disease anywhere, or show a Disease Sample to remove one in its own region."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    label = "Remove a {1} cube from {0}"

    def _sample(self, state: State, seat: i64, colour: i64) -> i64:
        for index in range(state.size(hand_of(seat))):
            card = state.rules.cards[state.at(hand_of(seat), index)]
            if card.colour == colour and isinstance(card, IsolatedDiseaseSample):
                return card.id
        return NONE

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        rules = state.rules
        for colour in range(rules.colour_count):
            cured = state.is_cured(colour)
            if cured or self._sample(state, seat, colour) != NONE:
                for place in range(rules.place_count):
                    if state.cubes_at(place, colour) and (cured or rules.colour_of[place] == colour):
                        moves.add(self.move(seat, place, colour))

    def apply(self, state: State, move: i64) -> None:
        if not state.is_cured(second_of(move)):
            _show(state, seat_of(move), self._sample(state, seat_of(move), second_of(move)))
        remove_cubes(state, first_of(move), second_of(move), 1, seat_of(move))

    def why_not(self, state: State, move: i64) -> str:
        colour = state.rules.colours[second_of(move)]
        if state.cubes_at(first_of(move), second_of(move)) == 0:
            return why_untreatable(state, first_of(move), second_of(move))
        if self._sample(state, seat_of(move), second_of(move)) != NONE:
            return f"The sample works only in {colour} cities"
        return f"The {colour} disease is not cured"


class RemoteVaccinate(Verb):
    name = "remote-vaccinate"
    title = "Vaccinate from afar"
    text = "Show a City card and spend a dose to clear that city of purple."
    arguments: tuple[str, ...] = (PLACE,)
    label = "Distribute vaccine in {0}"

    def install(self, rules: Rules) -> None:
        self.vaccines = vaccines_of(rules)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(hand_of(seat))):
            card = state.at(hand_of(seat), index)
            if card < state.rules.city_count and self.vaccines.can_vaccinate(state, seat, card):
                moves.add(self.move(seat, card))

    def apply(self, state: State, move: i64) -> None:
        _show(state, seat_of(move), first_of(move))
        self.vaccines.vaccinate(state, seat_of(move), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        unpaid = why_no_city_card(state, seat_of(move), first_of(move))
        return unpaid or self.vaccines.why_not_vaccinate(state, seat_of(move), first_of(move))


class Pharmacist(Role):
    name = "Pharmacist"
    text = (
        "As an action, show a City card to treat in that city, wherever you are. "
        "As an action, remove one cube of a cured disease from anywhere."
    )
    pawn_colour = "#f2a3b3"

    def __init__(self) -> None:
        super().__init__()
        self.has_vaccine = False

    def install(self, rules: Rules) -> None:
        self.has_vaccine = "superbug" in rules.options

    def actions(self) -> list[Verb]:
        verbs: list[Verb] = [RemoteTreat(), Dispense()]
        return [*verbs, RemoteVaccinate()] if self.has_vaccine else verbs
