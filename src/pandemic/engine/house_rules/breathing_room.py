"""A gentler game for beginners: time to react before a city breaks out, and before it does so again."""

from typing import Any

from librt.vecs import append
from mypy_extensions import i64

from pandemic.board import Board
from pandemic.engine.codes import FLAG, NONE, PLACE
from pandemic.engine.cubes import BY_BOTTOM_CARD, BY_EPIDEMIC, BY_INFECTION_CARD, FULL, protector
from pandemic.engine.pieces import Module, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.fields import Field


class BreathingRoom(Module):
    name = "breathing-room"
    title = "Breathing room"
    text = (
        "For beginners. Infection cards cause no outbreak in the turn of an epidemic, "
        "nor in a city that has had one until everyone has had a turn."
    )
    priority = -1  # What is spared here does not use up an Advance Team.

    def __init__(self) -> None:
        self.rounds: i64 = 1
        self.had_epidemic = Slot("epidemic_this_turn", FLAG, each_turn=True)
        self.calm = Slot("calm_turns", per=PLACE, most=40)  # Counting the present one.
        self.any_calm = Slot("", FLAG)  # Spares looking through the places on every turn.

    def default_settings(self, board: Board) -> dict[str, Any]:
        return {"rounds": 1}

    def configure(self, board: Board, settings: Field) -> Board:
        self.rounds = settings["rounds"].integer(0, 5)
        return board

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.had_epidemic)
        rules.add_slot(self.calm)
        rules.add_slot(self.any_calm)

    def on_load(self, state: State) -> None:
        self.any_calm.set(state, min(self.calm.total(state), i64(1)))

    def after_epidemic(self, state: State, place: i64) -> None:
        self.had_epidemic.set(state, 1)

    def on_outbreak(self, state: State, place: i64) -> None:
        if self.rounds:
            self.calm.set(state, 1 + self.rounds * state.players, place)
            self.any_calm.set(state, 1)

    def on_turn_end(self, state: State) -> None:
        if not self.any_calm.get(state):
            return
        self.any_calm.set(state, 0)
        place: i64 = NONE
        while (place := self.calm.next_filled(state, place + 1)) != NONE:
            self.calm.add(state, -1, place)
            self.any_calm.set(state, 1)

    def cubes_to_add(self, state: State, place: i64, colour: i64, count: i64) -> i64:
        """A card has no effect at all, even if only the second colour that it brings would break out."""
        if state.cause == BY_INFECTION_CARD and self.had_epidemic.get(state):
            for other in range(state.rules.city_colours, state.rules.colour_count):
                if other != colour and state.cubes_at(place, other) == FULL and protector(state, place, other) is None:
                    return 0
        return count

    def cancels_outbreak(self, state: State, place: i64) -> bool:
        if place != state.source or state.cause not in (BY_INFECTION_CARD, BY_EPIDEMIC, BY_BOTTOM_CARD):
            return False
        if state.cause != BY_EPIDEMIC and self.had_epidemic.get(state):
            state.sealed = append(state.sealed, place)  # Nor does the card bring a second colour.
            sentence = "Breathing room spares {place} an outbreak: this turn had an epidemic."
        elif self.calm.get(state, place):
            sentence = "Breathing room spares {place} an outbreak: not everyone has had a turn since its last."
        else:
            return False
        state.tell("outbreak-cancelled", sentence, place=place, name=self.title)
        return True

    def statuses(self, state: State) -> list[Status]:
        text = "For so many turns, this one included, this city's own card causes no outbreak."
        places = [place for place in range(state.rules.city_count) if self.calm.get(state, place)]
        shown = [Status("calm", self.title, text, self.calm.get(state, place), place) for place in places]
        if self.had_epidemic.get(state):
            shown.append(Status("effect", self.title, "Infection cards cause no outbreak.", lasts="for this turn"))
        return shown
