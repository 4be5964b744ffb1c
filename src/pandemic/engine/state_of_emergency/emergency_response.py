"""Emergency Response: an event for the time between an epidemic and the infection step."""

from mypy_extensions import i64

from pandemic.engine.codes import COLOUR, FLAG, PLACE, SEAT, MoveList, first_of, seat_of, second_of, third_of
from pandemic.engine.events import CONTINUE, Event, list_event, may_be_hidden_and_playable
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import DRAWN, State
from pandemic.engine.state_of_emergency.response import respond, responses, why_no_response
from pandemic.engine.verbs import Step


class LastCall(Step):
    """The window for Emergency Response when the infection step, and so its window, will be skipped."""

    name = "emergency-response"
    phase = "response"
    prompt = "Emergency Response may be played now."

    def __init__(self, event: Event) -> None:
        self.event = event

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        list_event(state, self.event, moves)
        if moves.size or may_be_hidden_and_playable(state, self.event):
            moves.add(CONTINUE.move(state.turn))


class EmergencyResponse(Event):
    name = "Emergency Response"
    text = "After an epidemic and before the infection step, one pawn goes to that city and treats there."
    arguments: tuple[str, ...] = (PLACE, SEAT, COLOUR)
    optional_arguments = 1
    label = "Send the {1} to {0}"
    long_label = "Send the {1} to {0} to treat {2}"
    always_in_force = True
    priority = -1  # Its window then comes after the First Responder's.

    def install(self, rules: Rules) -> None:
        self.struck = rules.add_slot(Slot("epidemic_cities", FLAG, per=PLACE))
        self.any_struck = rules.add_slot(Slot(""))  # Spares looking through the places at every decision.
        self.last_call = rules.add_step(LastCall(self))

    def on_load(self, state: State) -> None:
        self.any_struck.set(state, min(self.struck.total(state), i64(1)))

    def after_epidemic(self, state: State, place: i64) -> None:
        self.struck.set(state, 1, place)
        self.any_struck.set(state, 1)
        if state.infections_to_skip and state.size(DRAWN) == 0:
            state.schedule(self.last_call.task())

    def on_infections(self, state: State) -> None:
        self.on_turn_end(state)

    def on_turn_end(self, state: State) -> None:
        if self.any_struck.get(state):
            self.any_struck.clear(state)
            self.struck.clear(state)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if not self.any_struck.get(state):
            return
        for city in range(state.rules.city_count):
            if self.struck.get(state, city):
                for pawn in range(state.players):
                    for colour in responses(state, pawn, city, self.verb(state)):
                        moves.add(self.move(seat, city, pawn, colour))

    def play(self, state: State, move: i64) -> None:
        respond(state, seat_of(move), second_of(move), first_of(move), third_of(move), self.verb(state))

    def pawn(self, move: i64) -> i64:
        return second_of(move)

    def why_not(self, state: State, move: i64) -> str:
        if not self.any_struck.get(state):
            return "It can be played only after an epidemic, before that turn's infection step"
        if not self.struck.get(state, first_of(move)):
            return f"{state.rules.places[first_of(move)]} had no epidemic this turn"
        return why_no_response(state, second_of(move), first_of(move), third_of(move), self.verb(state))
