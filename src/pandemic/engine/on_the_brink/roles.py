"""The roles of On the Brink, but for the Field Operative."""

from mypy_extensions import i64

from pandemic.engine.codes import CARD, FLAG, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import remove_cubes
from pandemic.engine.hands import hand_over, is_anyone_over_limit, may_hold_city_card, recover, why_apart
from pandemic.engine.infections import infection_rate
from pandemic.engine.ordering import show_top_cards
from pandemic.engine.pieces import Role
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import INFECTION_DECK, PLAYER_DISCARD, State, hand_of
from pandemic.engine.travel import why_not_held
from pandemic.engine.verbs import Verb


class Retrieve(Verb):
    name = "retrieve"
    title = "Retrieve this city's card"
    text = "Once a turn, take the card of the city you are in from the discard pile."
    label = "Retrieve this city's card"

    def install(self, rules: Rules) -> None:
        self.used = rules.add_slot(Slot("retrieve_used", FLAG, each_turn=True))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        here = state.pawn(seat)
        if not self.used.get(state) and here < state.rules.city_count and state.has(PLAYER_DISCARD, here):
            moves.add(self.move(seat))

    def apply(self, state: State, move: i64) -> None:
        self.used.set(state, 1)
        recover(state, seat_of(move), state.pawn(seat_of(move)))

    def why_not(self, state: State, move: i64) -> str:
        if self.used.get(state):
            return "A card can be retrieved only once a turn"
        return f"The card of {state.rules.places[state.pawn(seat_of(move))]} is not in the discard pile"


class Archivist(Role):
    name = "Archivist"
    text = "You may hold eight cards. Once a turn, as an action, take your city's card from the discard pile."
    pawn_colour = "#4a7fe8"
    cards_in_hand: i64 = 8

    def actions(self) -> list[Verb]:
        return [Retrieve()]


class ContainmentSpecialist(Role):
    name = "Containment Specialist"
    text = "When you enter a city, remove one cube of each colour that has two or more there."
    pawn_colour = "#efe3b8"

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        if pawn == state.seat_of(self):
            for colour in range(state.rules.colour_count):
                if state.cubes_at(state.pawn(pawn), colour) >= 2:
                    remove_cubes(state, state.pawn(pawn), colour, 1, pawn)


class Consult(Verb):
    name = "consult"
    title = "Take any City card"
    text = "Once in your turn, for no action, take any City card from a player in your city."
    arguments: tuple[str, ...] = (CARD, SEAT)
    label = "Take {0} from the {1}, for free"
    phase = ""
    cost: i64 = 0
    anytime = True

    def __init__(self, role: Role) -> None:
        self.role = role

    def install(self, rules: Rules) -> None:
        self.used = rules.add_slot(Slot("consult_used", FLAG, each_turn=True))

    def is_open(self, state: State, seat: i64, other: i64) -> bool:
        together = other != seat and state.pawn(other) == state.pawn(seat)
        return together and seat == state.turn and not self.used.get(state) and not is_anyone_over_limit(state)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for other in range(state.players):
            if self.is_open(state, seat, other):
                for index in range(state.size(hand_of(other))):
                    if state.at(hand_of(other), index) < state.rules.city_count:
                        moves.add(self.move(seat, state.at(hand_of(other), index), other))

    def apply(self, state: State, move: i64) -> None:
        self.used.set(state, 1)
        hand_over(state, second_of(move), seat_of(move), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        if state.role(state.turn) is not self.role:
            return "Only the Epidemiologist can do that, on their own turn"
        if not state.in_force(self.role):
            return "The Epidemiologist has no role ability at present"
        if self.used.get(state):
            return "The Epidemiologist can do that only once a turn"
        if is_anyone_over_limit(state):
            return "The hand limit must be met first"
        apart = why_apart(state, seat_of(move), second_of(move))
        return apart or why_not_held(state, second_of(move), first_of(move))


class Epidemiologist(Role):
    name = "Epidemiologist"
    text = "Once in your turn, for no action, take any City card from a player in your city."
    pawn_colour = "#f7c8d8"

    def install(self, rules: Rules) -> None:
        self.consult = rules.add_verb(Consult(self))

    def list_free_moves(self, state: State, moves: MoveList) -> None:
        self.consult.list_moves(state, state.seat_of(self), moves)

    def seems_to_have_free_move(self, state: State) -> bool:
        for other in range(state.players):
            if self.consult.is_open(state, state.seat_of(self), other) and may_hold_city_card(state, other):
                return True
        return False


class Generalist(Role):
    name = "Generalist"
    text = "You have five actions a turn."
    pawn_colour = "#a3a9b3"
    actions_per_turn: i64 = 5


class Troubleshooter(Role):
    name = "Troubleshooter"
    text = (
        "As your turn begins, look at the Infection cards that the rate would turn over. "
        "For a direct flight you only show the card, and keep it."
    )
    pawn_colour = "#b8323a"
    priority = 1  # A travel ban that ends as this turn begins is over first.

    def on_turn_start(self, state: State) -> None:
        if state.turn == state.seat_of(self):
            show_top_cards(state, INFECTION_DECK, min(infection_rate(state), state.size(INFECTION_DECK)), state.turn)

    def keeps_flight_card(self, state: State, seat: i64) -> bool:
        return seat == state.seat_of(self)
