"""The events that help the current player with this turn's actions."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import COLOUR, FLAG, SEAT, MoveList, first_of
from pandemic.engine.cubes import note_treatment, remove_cubes, why_untreatable
from pandemic.engine.events import Event
from pandemic.engine.pieces import Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import TABLE, State
from pandemic.engine.travel import DRIVE
from pandemic.engine.turn import ACTIONS
from pandemic.engine.verbs import Step, Verb

THESE_ACTIONS: Final = "until this turn's cards are drawn"


class ActionStepEvent(Event):
    """It helps the current player with this turn's actions."""

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.is_scheduled(ACTIONS):
            self.list_choices(state, seat, moves)

    def list_choices(self, state: State, seat: i64, moves: MoveList) -> None:
        moves.add(self.move(seat))

    def why_not(self, state: State, move: i64) -> str:
        return "" if state.is_scheduled(ACTIONS) else "It can be played only before this turn's cards are drawn"


class BorrowedTime(ActionStepEvent):
    name = "Borrowed Time"
    text = "The current player gets two more actions this turn."

    def play(self, state: State, move: i64) -> None:
        state.actions += 2
        state.tell("effect", "{seat} gets two more actions.", state.turn, card=self.id)


class Relieve(Verb):
    name = "hospital"
    title = "Mobile Hospital"
    text = "Choose the cube that the Mobile Hospital removes."
    arguments: tuple[str, ...] = (COLOUR,)
    label = "Remove a {0} cube"
    phase = "hospital"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        _relieve(state, first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return why_untreatable(state, state.pawn(state.turn), first_of(move))


def _relieve(state: State, colour: i64) -> None:
    remove_cubes(state, state.pawn(state.turn), colour, 1, state.turn)
    note_treatment(state, state.turn, state.pawn(state.turn), colour)


class HospitalStop(Step):
    name = "hospital"
    phase = "hospital"
    prompt = "Choose the cube that the Mobile Hospital removes."

    def __init__(self, rules: Rules) -> None:
        self.verb = rules.add_verb(Relieve())

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        for colour in range(state.rules.colour_count):
            if state.cubes_at(state.pawn(state.turn), colour):
                moves.add(self.verb.move(state.turn, colour))
        if moves.size == 1:
            moves.clear()

    def run(self, state: State, task: i64) -> None:
        for colour in range(state.rules.colour_count):
            if state.cubes_at(state.pawn(state.turn), colour):
                _relieve(state, colour)


class MobileHospital(ActionStepEvent):
    name = "Mobile Hospital"
    text = "For the rest of this turn, the current player removes one cube from each city that they drive to."
    always_in_force = True

    def install(self, rules: Rules) -> None:
        self.running = rules.add_slot(Slot("mobile_hospital", FLAG, each_turn=True))
        self.stop = rules.add_step(HospitalStop(rules))

    def play(self, state: State, move: i64) -> None:
        self.running.set(state, 1)

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        if self.running.get(state) and pawn == state.turn and verb is DRIVE:
            state.schedule(self.stop.task())

    def statuses(self, state: State) -> list[Status]:
        if self.running.get(state) and state.is_scheduled(ACTIONS):
            return [Status("effect", self.name, self.text, seat=state.turn, lasts=THESE_ACTIONS)]
        return []


class SpecialOrders(ActionStepEvent):
    name = "Special Orders"
    text = "This turn, the current player may move one other pawn as if it were their own."
    arguments: tuple[str, ...] = (SEAT,)
    label = "Put the {0} under orders"

    def install(self, rules: Rules) -> None:
        self.ordered = rules.add_slot(Slot("special_orders", FLAG, per=SEAT, each_turn=True))

    def list_choices(self, state: State, seat: i64, moves: MoveList) -> None:
        moves.add_all_but(self.move(seat, 0), state.players, state.turn)

    def play(self, state: State, move: i64) -> None:
        self.ordered.set(state, 1, first_of(move))
        state.switch_on(self, TABLE)
        state.tell("effect", "{seat} may move {other}'s pawn this turn.", state.turn, first_of(move), card=self.id)

    def on_load(self, state: State) -> None:
        if self.ordered.total(state):
            state.switch_on(self, TABLE)

    def on_turn_end(self, state: State) -> None:
        state.switch_off(self)

    def commanded(self, state: State, seat: i64, pawns: i64) -> i64:
        for pawn in range(state.players):
            pawns |= self.ordered.get(state, pawn) << pawn
        return pawns

    def why_not(self, state: State, move: i64) -> str:
        return super().why_not(state, move) or "Name a pawn other than the current player's"

    def statuses(self, state: State) -> list[Status]:
        text = "The current player may move this pawn."
        seats = [seat for seat in range(state.players) if self.ordered.get(state, seat) and state.is_scheduled(ACTIONS)]
        return [Status("effect", self.name, text, seat=seat, lasts=THESE_ACTIONS) for seat in seats]
