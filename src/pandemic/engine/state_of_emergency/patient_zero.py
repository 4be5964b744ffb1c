"""Patient Zero: one city gets a cube every turn."""

from mypy_extensions import i64

from pandemic.engine.codes import INFECTION_CARD, NONE, MoveList
from pandemic.engine.cubes import BY_BOTTOM_CARD, BY_OTHER, infect, revive, settle_revival
from pandemic.engine.decks import take_bottom_city
from pandemic.engine.events import Window
from pandemic.engine.infections import INFECTIONS
from pandemic.engine.pieces import Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import INFECTION_DECK, INFECTION_DISCARD, State
from pandemic.engine.state_of_emergency.emergency import Continuing


class PatientZero(Continuing):
    name = "Patient Zero"
    text = "The city at the bottom of the Infection deck gets a cube every turn, even of an eradicated disease."

    def __init__(self) -> None:
        self.city = Slot("patient_zero", INFECTION_CARD)

    def install(self, rules: Rules) -> None:
        super().install(rules)
        rules.add_slot(self.city)
        rules.add_to_turn(PatientZeroCube(self), before=INFECTIONS)

    def on_load(self, state: State) -> None:
        city = self.city.get(state)
        if city == NONE:
            return
        if not state.in_force(self):
            raise ValueError("patient_zero: that card is not face up")
        if city >= state.rules.city_count or state.has(INFECTION_DECK, city) or state.has(INFECTION_DISCARD, city):
            raise ValueError("patient_zero: it must be a city whose Infection card is in no pile")

    def strike(self, state: State) -> None:
        city = take_bottom_city(state)
        self.city.set(state, city)
        if city != NONE:
            state.tell("infection-card", "Patient Zero is in {place}.", place=city, name=state.rules.places[city])
            infect(state, city, state.rules.colour_of[city], 0, BY_BOTTOM_CARD)  # Drawing the card may bring others.

    def end(self, state: State) -> None:
        if self.city.get(state) != NONE:
            state.push(INFECTION_DISCARD, self.city.get(state))
        self.city.clear(state)
        super().end(state)

    def statuses(self, state: State) -> list[Status]:
        if self.city.get(state) == NONE:
            return []
        text = "This city gets a cube every turn."
        return [Status("patient-zero", self.name, text, place=self.city.get(state), lasts=self.lasts)]


class PatientZeroCube(Window):
    name = "patient-zero"
    phase = "patient-zero"
    prompt = "Patient Zero is about to add a cube. Events may be played first."

    def __init__(self, card: PatientZero) -> None:
        self.city = card.city

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        if self.city.get(state) != NONE:
            super().list_moves(state, task, moves)

    def run(self, state: State, task: i64) -> None:
        city = self.city.get(state)
        if city == NONE:
            return
        colour = state.rules.colour_of[city]
        state.tell("patient-zero", "Patient Zero spreads the disease in {place}.", place=city, colour=colour)
        was_eradicated = state.is_eradicated(colour)
        revive(state, colour)
        infect(state, city, colour, 1, BY_OTHER)
        if was_eradicated:
            settle_revival(state, colour)
