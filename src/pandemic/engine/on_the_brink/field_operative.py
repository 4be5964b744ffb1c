"""The Field Operative, whose samples pay for part of a cure."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import COLOUR, FLAG, NONE, NUMBER, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import can_treat, remove_cubes, why_untreatable
from pandemic.engine.cures import Cure, cards_to_cure
from pandemic.engine.pieces import Role, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.engine.verbs import Verb

SAMPLES_IN_A_CURE: Final = 3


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
        if state.cubes_at(state.pawn(seat_of(move)), first_of(move)):
            return f"The {state.rules.colours[first_of(move)]} disease cannot be sampled"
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
        sentence = "{seat} uses three {colour} samples."
        state.tell("samples-returned", sentence, seat_of(move), colour=first_of(move), count=SAMPLES_IN_A_CURE)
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

    def __init__(self, role: Role, samples: Slot) -> None:
        self.role = role
        self.samples = samples

    def apply(self, state: State, move: i64) -> None:
        _hold_samples(state, self.samples, second_of(move), -first_of(move))
        sentence = "{seat} returns {cubes} to the supply."
        state.tell("samples-returned", sentence, seat_of(move), colour=second_of(move), count=first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        held = self.samples.get(state, second_of(move))
        colour = state.rules.colours[second_of(move)]
        if held == 0:
            return f"Nobody has a {colour} sample"
        if not state.in_force(self.role):
            return "The Field Operative has no role ability at present"
        if first_of(move) > held:
            return f"The Field Operative has only {held} of the {colour} samples"
        return "Return at least one sample" if first_of(move) == 0 else "Samples cannot be returned at this moment"


class FieldOperative(Role):
    name = "Field Operative"
    text = (
        "Once a turn, as an action, take a cube from your city as a sample. "
        "In a cure, three samples of its colour can replace two cards."
    )
    pawn_colour = "#f0d23c"

    def install(self, rules: Rules) -> None:
        self.samples = rules.add_slot(Slot("samples", per=COLOUR, most=200))
        self.give_back = rules.add_verb(ReturnSamples(self, self.samples))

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
