"""The roles of the base game."""

from mypy_extensions import i64

from pandemic.engine.codes import CARD, FLAG, NONE, PLACE, SEAT, MoveList, first_of, seat_of, second_of, third_of
from pandemic.engine.cubes import FULL, remove_cubes
from pandemic.engine.decks import spend
from pandemic.engine.pieces import Role
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import PLAYER_DISCARD, State, hand_of
from pandemic.engine.travel import Travel, can_move, commanded_pawns, why_no_hub, why_not_commanded, why_not_held
from pandemic.engine.verbs import Verb


class Store(Verb):
    name = "store"
    title = "Store an event"
    text = "Take an event from the discard pile onto your role card."
    arguments: tuple[str, ...] = (CARD,)
    label = "Store {0}"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.stored(seat) == NONE:
            for index in range(state.size(PLAYER_DISCARD)):
                card = state.at(PLAYER_DISCARD, index)
                if card >= state.rules.city_count and card in state.rules.event_ids:
                    moves.add(self.move(seat, card))

    def apply(self, state: State, move: i64) -> None:
        state.remove(PLAYER_DISCARD, first_of(move))
        state.store(seat_of(move), first_of(move))
        state.tell("stored", "{seat} takes {card} from the discard pile.", seat_of(move), card=first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        stored = state.stored(seat_of(move))
        if stored != NONE:
            return f"{state.rules.card_name(stored)} is already stored, and only one event can be"
        return f"{state.rules.card_name(first_of(move))} is not an event in the discard pile"


class ContingencyPlanner(Role):
    name = "Contingency Planner"
    text = (
        "As an action, take an event from the discard pile and keep it on this card, outside your hand and one at a "
        "time. Once played from here, it leaves the game."
    )
    pawn_colour = "#2fb8c4"
    stores_card = True

    def actions(self) -> list[Verb]:
        return [Store()]

    def on_leaving(self, state: State, seat: i64) -> None:
        if state.stored(seat) != NONE:
            state.push(PLAYER_DISCARD, state.take_stored(seat))


class Join(Travel):
    name = "join"
    title = "Join another pawn"
    text = "Send any pawn to a city where another pawn stands."
    arguments: tuple[str, ...] = (PLACE, SEAT)
    label = "Send the {1} to the pawn in {0}"
    story = "{seat} joins a colleague in {place}."

    def pawn(self, move: i64) -> i64:
        return second_of(move)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for host in range(state.players):
            place = state.pawn(host)
            there = state.pawns_at(place)
            if there & ((1 << host) - 1) == 0:  # Each city once.
                for pawn in range(state.players):
                    if can_move(state, pawn, self):
                        moves.add_if(self.move(seat, place, pawn), there >> pawn & 1 == 0)

    def why_no_way(self, state: State, move: i64) -> str:
        return f"No pawn stands in {state.rules.places[first_of(move)]}"


class Dispatcher(Role):
    name = "Dispatcher"
    text = (
        "Spend your actions and cards to move other players' pawns as if they were yours. "
        "As an action, send any pawn to a city where another stands."
    )
    pawn_colour = "#d957c0"

    def actions(self) -> list[Verb]:
        return [Join()]

    def commanded(self, state: State, seat: i64, pawns: i64) -> i64:
        return (1 << state.players) - 1 if seat == state.seat_of(self) else pawns


class Medic(Role):
    name = "Medic"
    text = (
        "When you treat, remove every cube of that colour. "
        "Cured diseases leave your city for free, and cannot come back while you are there."
    )
    pawn_colour = "#f28a30"
    priority = -1

    def cubes_treated(self, state: State, seat: i64, place: i64, colour: i64, count: i64) -> i64:
        return i64(FULL) if seat == state.seat_of(self) else count

    def protects(self, state: State, place: i64, colour: i64) -> bool:
        return state.is_cured(colour) and state.pawn(state.seat_of(self)) == place

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        if state.cured and pawn == state.seat_of(self):
            self.clear_city(state, pawn)

    def on_cure(self, state: State, seat: i64, colour: i64) -> None:
        self.clear_city(state, state.seat_of(self))

    def on_arrival(self, state: State, seat: i64) -> None:
        self.clear_city(state, seat)

    def clear_city(self, state: State, seat: i64) -> None:
        colours = state.cured & ~state.rules.untreatable
        for colour in range(state.rules.colour_count):
            if colours >> colour & 1:
                remove_cubes(state, state.pawn(seat), colour, FULL, seat)


class OperationsFlight(Travel):
    name = "operations-flight"
    title = "Operations flight"
    text = "Once a turn, from a research station, spend any City card to fly anywhere."
    arguments: tuple[str, ...] = (PLACE, CARD, SEAT)
    optional_arguments = 1
    label = "Fly to {0}, spending {1}"
    long_label = "Fly the {2} to {0}, spending {1}"
    story = "{seat} flies to {place}."

    def __init__(self) -> None:
        self.used = Slot("operations_flight_used", FLAG, each_turn=True)

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.used)

    def pawn(self, move: i64) -> i64:
        return seat_of(move) if third_of(move) == NONE else third_of(move)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if self.used.get(state):
            return
        pawns = commanded_pawns(state, seat)
        for pawn in range(state.players):
            here = state.pawn(pawn)
            if pawns >> pawn & 1 and state.is_hub(here) and can_move(state, pawn, self):
                named = i64(NONE) if pawn == seat else pawn
                for index in range(state.size(hand_of(seat))):
                    card = state.at(hand_of(seat), index)
                    if card < state.rules.city_count:
                        moves.add_all_but(self.move(seat, 0, card, named), state.rules.place_count, here)

    def pay(self, state: State, move: i64) -> None:
        self.used.set(state, 1)
        spend(state, seat_of(move), second_of(move))

    def why_no_way(self, state: State, move: i64) -> str:
        if self.used.get(state):
            return "The operations flight can be used only once a turn"
        return (
            why_not_commanded(state, seat_of(move), self.pawn(move))
            or why_no_hub(state, state.pawn(self.pawn(move)))
            or why_not_held(state, seat_of(move), second_of(move))
        )


class FirstOperationsExpert(Role):
    name = "Operations Expert"
    text = "Build a research station without spending a card."
    pawn_colour = "#8fd14f"

    def builds_free(self, state: State, seat: i64) -> bool:
        return seat == state.seat_of(self)


class OperationsExpert(FirstOperationsExpert):
    text = (
        "Build a research station without spending a card. "
        "Once a turn, as an action, spend any City card to fly from a station to anywhere."
    )

    def actions(self) -> list[Verb]:
        return [OperationsFlight()]


class QuarantineSpecialist(Role):
    name = "Quarantine Specialist"
    text = "Your city and the cities linked to it get no cubes and have no outbreaks."
    pawn_colour = "#2e8b57"

    def protects(self, state: State, place: i64, colour: i64) -> bool:
        here = state.pawn(state.seat_of(self))
        return state.rules.are_linked(here, place) or place == here


class Researcher(Role):
    name = "Researcher"
    text = "Any City card of yours can be shared with a player in your city, on your turn or on theirs."
    pawn_colour = "#b07a4a"

    def may_share(self, state: State, giver: i64, card: i64) -> bool:
        return giver == state.seat_of(self) and state.rules.cure_colour[card] != NONE


class Scientist(Role):
    name = "Scientist"
    text = "A cure takes you one card fewer."
    pawn_colour = "#eef1f5"

    def cards_to_cure(self, state: State, seat: i64, colour: i64, count: i64) -> i64:
        return count - 1 if seat == state.seat_of(self) else count
