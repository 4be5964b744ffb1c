"""The roles of On the Brink."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import CARD, COLOUR, FLAG, NONE, NUMBER, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import can_treat, remove_cubes, why_untreatable
from pandemic.engine.cures import Cure, cards_to_cure
from pandemic.engine.hands import hand_over, is_anyone_over_limit, may_hold_city_card, recover, why_apart
from pandemic.engine.infections import infection_rate
from pandemic.engine.ordering import show_top_cards
from pandemic.engine.pieces import Role, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import INFECTION_DECK, PLAYER_DISCARD, State, hand_of
from pandemic.engine.travel import why_not_held
from pandemic.engine.verbs import Verb

SAMPLES_IN_A_CURE: Final = 3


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
        if self.used.get(state):
            return "The Epidemiologist can do that only once a turn"
        apart = why_apart(state, seat_of(move), second_of(move))
        return apart or why_not_held(state, second_of(move), first_of(move))


class Epidemiologist(Role):
    name = "Epidemiologist"
    text = "Once in your turn, for no action, take any City card from a player in your city."
    pawn_colour = "#f7c8d8"

    def install(self, rules: Rules) -> None:
        self.consult = rules.add_verb(Consult())

    def list_free_moves(self, state: State, moves: MoveList) -> None:
        self.consult.list_moves(state, state.seat_of(self), moves)

    def seems_to_have_free_move(self, state: State) -> bool:
        for other in range(state.players):
            if self.consult.is_open(state, state.seat_of(self), other) and may_hold_city_card(state, other):
                return True
        return False


class TakeSample(Verb):
    name = "sample"
    title = "Take a sample"
    text = "Once a turn, move a cube from the city you are in to your role card."
    arguments: tuple[str, ...] = (COLOUR,)
    label = "Take a {0} sample"

    def __init__(self, samples: Slot) -> None:
        self.samples = samples
        self.used = Slot("sample_taken", FLAG, each_turn=True)

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.used)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for colour in range(state.rules.colour_count):
            if not self.used.get(state) and can_treat(state, state.pawn(seat), colour):
                moves.add(self.move(seat, colour))

    def apply(self, state: State, move: i64) -> None:
        seat = seat_of(move)
        self.used.set(state, 1)
        state.tell("sampled", "{seat} takes a {colour} sample.", seat, colour=first_of(move))
        remove_cubes(state, state.pawn(seat), first_of(move), 1, seat)
        _hold_samples(state, self.samples, first_of(move), 1)

    def why_not(self, state: State, move: i64) -> str:
        if self.used.get(state):
            return "Only one sample can be taken in a turn"
        return why_untreatable(state, state.pawn(seat_of(move)), first_of(move))


def _hold_samples(state: State, samples: Slot, colour: i64, change: i64) -> None:
    samples.add(state, change, colour)
    state.change_supply(colour, -change)


class SampleCure(Cure):
    name = "sample-cure"
    title = "Cure with samples"
    text = "Discover a cure with three samples of its colour in place of two of the cards."
    label = "Cure {0} with three samples and {1}"

    def __init__(self, samples: Slot) -> None:
        self.samples = samples

    def price(self, state: State, seat: i64, colour: i64) -> i64:
        return max(cards_to_cure(state, seat, colour) - 2, i64(1))

    def is_open(self, state: State, seat: i64, colour: i64) -> bool:
        return not state.is_cured(colour) and self.samples.get(state, colour) >= SAMPLES_IN_A_CURE

    def apply(self, state: State, move: i64) -> None:
        _hold_samples(state, self.samples, first_of(move), -SAMPLES_IN_A_CURE)
        super().apply(state, move)

    def why_not(self, state: State, move: i64) -> str:
        if self.samples.get(state, first_of(move)) < SAMPLES_IN_A_CURE:
            return f"That takes three {state.rules.colours[first_of(move)]} samples"
        return super().why_not(state, move)


class ReturnSamples(Verb):
    name = "return-samples"
    title = "Return samples"
    text = "Put samples back in the supply, for free."
    arguments: tuple[str, ...] = (NUMBER, COLOUR)
    label = "Return {0} of the {1} samples to the supply"
    phase = ""
    cost: i64 = 0
    anytime = True

    def __init__(self, samples: Slot) -> None:
        self.samples = samples

    def apply(self, state: State, move: i64) -> None:
        _hold_samples(state, self.samples, second_of(move), -first_of(move))
        sentence = "{seat} returns {cubes} to the supply."
        state.tell("samples-returned", sentence, seat_of(move), colour=second_of(move), count=first_of(move))


class FieldOperative(Role):
    name = "Field Operative"
    text = (
        "Once a turn, as an action, take a cube from your city as a sample. "
        "In a cure, three samples of its colour can replace two cards."
    )
    pawn_colour = "#f0d23c"

    def install(self, rules: Rules) -> None:
        self.samples = rules.add_slot(Slot("samples", per=COLOUR, most=200))
        self.give_back = rules.add_verb(ReturnSamples(self.samples))

    def actions(self) -> list[Verb]:
        return [TakeSample(self.samples), SampleCure(self.samples)]

    def on_load(self, state: State) -> None:
        if self.samples.total(state) and state.seat_with(self) == NONE:
            raise ValueError("samples: nobody is the Field Operative")
        for colour in range(state.rules.colour_count):
            state.change_supply(colour, -self.samples.get(state, colour))
            if state.supply(colour) < 0:
                raise ValueError(f"samples: there are not so many {state.rules.colours[colour]} cubes")

    def list_free_moves(self, state: State, moves: MoveList) -> None:
        for colour in range(state.rules.colour_count):
            if count := self.samples.get(state, colour):
                moves.add_run(self.give_back.move(state.seat_of(self), 1, colour), count)

    def on_leaving(self, state: State, seat: i64) -> None:
        for colour in range(state.rules.colour_count):
            _hold_samples(state, self.samples, colour, -self.samples.get(state, colour))

    def statuses(self, state: State) -> list[Status]:
        text = "Three of a colour replace two cards of its cure."
        return [
            Status("samples", "Samples", text, self.samples.get(state, colour), NONE, state.seat_with(self), colour)
            for colour in range(state.rules.colour_count)
            if self.samples.get(state, colour)
        ]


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
