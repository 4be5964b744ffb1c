"""Disease touches the players: an outbreak takes away the abilities of those who are there."""

from typing import Any

from mypy_extensions import i64

from pandemic.board import Board
from pandemic.engine.codes import FLAG, SEAT
from pandemic.engine.pieces import Module, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.fields import Field


class Exposure(Module):
    name = "exposure"
    title = "Exposure"
    text = "A player caught in an outbreak has no role ability until the end of their second turn afterwards."
    priority = -1

    def __init__(self) -> None:
        self.turns: i64 = 2
        self.left = Slot("exposed", per=SEAT, most=9)  # Turns of their own that have yet to end.
        self.fresh = Slot("exposed_this_turn", FLAG, each_turn=True)  # The current player's turn does not count then.

    def default_settings(self, board: Board) -> dict[str, Any]:
        return {"turns": 2}

    def configure(self, board: Board, settings: Field) -> Board:
        self.turns = settings["turns"].integer(1, 9)
        return board

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.left)
        rules.add_slot(self.fresh)

    def on_load(self, state: State) -> None:
        self.after_incident(state)

    def on_outbreak(self, state: State, place: i64) -> None:
        for seat in range(state.players):
            if state.pawn(seat) == place:
                self.left.set(state, self.turns, seat)
                state.tell("exposed", "{seat} is exposed, and loses the role's abilities for now.", seat, place=place)
                if seat == state.turn:
                    self.fresh.set(state, 1)

    def after_incident(self, state: State) -> None:
        for seat in range(state.players):
            if self.left.get(state, seat):
                state.switch_off(state.role(seat))

    def on_turn_end(self, state: State) -> None:
        seat = state.turn
        if self.left.get(state, seat) == 0 or self.fresh.get(state):
            return
        self.left.add(state, -1, seat)
        if self.left.get(state, seat) == 0:
            state.tell("recovered", "{seat} recovers, and has the role's abilities again.", seat)
            state.switch_on(state.role(seat), seat)
            state.role(seat).on_arrival(state, seat)

    def statuses(self, state: State) -> list[Status]:
        text = "No role ability until so many more turns of their own have begun and ended."
        seats = [seat for seat in range(state.players) if self.left.get(state, seat)]
        return [Status("exposed", "Exposed", text, self.left.get(state, seat), seat=seat) for seat in seats]
