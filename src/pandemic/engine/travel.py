"""Moving pawns: the four ordinary ways, and what every other way shares with them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from pandemic.engine.codes import NONE, PLACE, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.decks import spend
from pandemic.engine.state import HUBS, STATIONS, State, hand_of
from pandemic.engine.verbs import Verb


def can_move(state: State, pawn: i64, verb: Verb) -> bool:
    return len(state.rules.hooks.grounds) == 0 or _is_free_to_move(state, pawn, verb)


def _is_free_to_move(state: State, pawn: i64, verb: Verb) -> bool:
    for piece in state.rules.hooks.grounds:  # noqa: SIM110 (a plain loop compiles to plain C)
        if state.in_force(piece) and piece.grounds(state, pawn, verb):
            return False
    return True


def why_stuck(state: State, pawn: i64, place: i64, verb: Verb) -> str:
    if state.pawn(pawn) == place:
        return f"{state.who(pawn)} is already in {state.rules.places[place]}"
    for piece in state.rules.hooks.grounds:
        if state.in_force(piece) and piece.grounds(state, pawn, verb):
            return f"{piece.name} forbids it: {piece.text}"
    return ""


def why_no_hub(state: State, place: i64) -> str:
    return "" if state.is_hub(place) else f"{state.rules.places[place]} has no research station"


def why_not_held(state: State, seat: i64, card: i64) -> str:
    """Why this seat cannot pay with this City card."""
    name = state.rules.card_name(card)
    if card >= state.rules.city_count:
        return f"{name} is not a City card"
    return "" if state.holder(card) == seat else f"{state.who(seat)} does not hold the {name} card"


def why_no_city_card(state: State, seat: i64, place: i64) -> str:
    if place >= state.rules.city_count:
        return f"{state.rules.places[place]} has no City card"
    return why_not_held(state, seat, place)


def commanded_pawns(state: State, seat: i64) -> i64:
    pawns: i64 = 1 << seat
    for piece in state.rules.hooks.commanded:
        if state.in_force(piece):
            pawns = piece.commanded(state, seat, pawns)
    return pawns


def why_not_commanded(state: State, seat: i64, pawn: i64) -> str:
    if commanded_pawns(state, seat) >> pawn & 1:
        return ""
    return f"{state.who(seat)} cannot move {state.who(pawn)}'s pawn"


def move_pawn(state: State, seat: i64, pawn: i64, place: i64, verb: Verb) -> None:
    """`seat` is the player who does it."""
    origin = state.pawn(pawn)
    state.set_pawn(pawn, place)
    if state.listener is not None:
        sentence = verb.story or "{seat} goes to {place}." if seat == pawn else "{other} moves {seat} to {place}."
        state.tell("moved", sentence, pawn, seat, place, origin, name=verb.title)
    for piece in state.rules.hooks.on_enter:
        if state.in_force(piece):
            piece.on_enter(state, pawn, verb)


def list_hubs(state: State, verb: Verb, seat: i64, named: i64, here: i64, moves: MoveList) -> None:
    """Adds a move to each station or other hub but `here`."""
    for index in range(state.size(STATIONS)):
        place = state.at(STATIONS, index)
        moves.add_if(verb.move(seat, place, named), place != here)
    for index in range(state.size(HUBS)):
        place = state.at(HUBS, index)
        if place != here and not state.has_station(place):
            moves.add(verb.move(seat, place, named))


@mypyc_attr(allow_interpreted_subclasses=True)
class Travel(Verb):
    """An action that takes the player's own pawn to its first argument."""

    arguments: tuple[str, ...] = (PLACE,)
    travel = True

    def pawn(self, move: i64) -> i64:
        return seat_of(move)

    def apply(self, state: State, move: i64) -> None:
        move_pawn(state, seat_of(move), self.pawn(move), first_of(move), self)
        self.pay(state, move)

    def pay(self, state: State, move: i64) -> None:
        """Spends whatever the trip costs beside the action."""

    def why_not(self, state: State, move: i64) -> str:
        return why_stuck(state, self.pawn(move), first_of(move), self) or self.why_no_way(state, move)

    def why_no_way(self, state: State, move: i64) -> str:
        return ""


class OrdinaryTravel(Travel):
    """The second argument is another player's pawn, for those who may move one."""

    arguments: tuple[str, ...] = (PLACE, SEAT)
    optional_arguments = 1

    def pawn(self, move: i64) -> i64:
        return seat_of(move) if second_of(move) == NONE else second_of(move)

    def tidy(self, move: i64) -> i64:
        return self.move(seat_of(move), first_of(move)) if second_of(move) == seat_of(move) else move

    def why_not(self, state: State, move: i64) -> str:
        return why_not_commanded(state, seat_of(move), self.pawn(move)) or super().why_not(state, move)


class Drive(OrdinaryTravel):
    name = "drive"
    title = "Drive / Ferry"
    text = "Move along one link."
    label = "Drive to {0}"
    long_label = "Drive the {1} to {0}"
    story = "{seat} drives to {place}."

    def why_no_way(self, state: State, move: i64) -> str:
        places = state.rules.places
        return f"{places[first_of(move)]} is not linked to {places[state.pawn(self.pawn(move))]}"


class Direct(OrdinaryTravel):
    name = "direct"
    title = "Direct Flight"
    text = "Spend a City card to fly to that city."
    label = "Fly direct to {0}"
    long_label = "Fly the {1} direct to {0}"
    story = "{seat} takes a direct flight to {place}."
    flight = True

    def pay(self, state: State, move: i64) -> None:
        for piece in state.rules.hooks.keeps_flight_card:
            if state.in_force(piece) and piece.keeps_flight_card(state, seat_of(move)):
                state.show(first_of(move))
                return
        spend(state, seat_of(move), first_of(move))

    def why_no_way(self, state: State, move: i64) -> str:
        return why_no_city_card(state, seat_of(move), first_of(move))


class Charter(OrdinaryTravel):
    name = "charter"
    title = "Charter Flight"
    text = "Spend the card of the city you are in to fly anywhere."
    label = "Charter a flight to {0}"
    long_label = "Charter a flight to {0} for the {1}"
    story = "{seat} charters a flight to {place}."
    flight = True

    def apply(self, state: State, move: i64) -> None:
        origin = state.pawn(self.pawn(move))
        super().apply(state, move)
        spend(state, seat_of(move), origin)

    def why_no_way(self, state: State, move: i64) -> str:
        return why_no_city_card(state, seat_of(move), state.pawn(self.pawn(move)))


class Shuttle(OrdinaryTravel):
    name = "shuttle"
    title = "Shuttle Flight"
    text = "Fly from one research station to another."
    label = "Shuttle to {0}"
    long_label = "Shuttle the {1} to {0}"
    story = "{seat} takes the shuttle to {place}."
    flight = True

    def why_no_way(self, state: State, move: i64) -> str:
        return why_no_hub(state, state.pawn(self.pawn(move))) or why_no_hub(state, first_of(move))


DRIVE: Final = Drive()
DIRECT: Final = Direct()
CHARTER: Final = Charter()
SHUTTLE: Final = Shuttle()


def list_travel(state: State, seat: i64, moves: MoveList) -> None:
    pawns = commanded_pawns(state, seat)
    _list_ways(state, seat, seat, NONE, moves)
    if pawns != 1 << seat:
        for pawn in range(state.players):
            if pawn != seat and pawns >> pawn & 1:
                _list_ways(state, seat, pawn, pawn, moves)


def _list_ways(state: State, seat: i64, pawn: i64, named: i64, moves: MoveList) -> None:
    rules = state.rules
    here = state.pawn(pawn)
    if can_move(state, pawn, DRIVE):
        moves.add_each(DRIVE.move(seat, 0, named), rules.neighbours[here])
    if can_move(state, pawn, DIRECT):
        hand = hand_of(seat)
        flight = DIRECT.move(seat, 0, named)
        for index in range(state.size(hand)):
            card = state.at(hand, index)
            moves.add_if(flight + card, (card < rules.city_count) & (card != here))
    if state.holds_city(seat, here) and can_move(state, pawn, CHARTER):
        moves.add_all_but(CHARTER.move(seat, 0, named), rules.place_count, here)
    if state.is_hub(here) and can_move(state, pawn, SHUTTLE):
        list_hubs(state, SHUTTLE, seat, named, here, moves)
