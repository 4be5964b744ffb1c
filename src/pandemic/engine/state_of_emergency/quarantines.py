"""Quarantine markers."""

from mypy_extensions import i64

from pandemic.engine.codes import NONE, PLACE, MoveList, first_of, seat_of
from pandemic.engine.pieces import Module, Role, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.engine.verbs import Verb


class Quarantines(Module):
    name = "quarantines"
    title = "Quarantines"
    text = (
        "As an action, put one of four markers on your city. "
        "It stops the next two infections, epidemics or outbreaks there."
    )

    def __init__(self) -> None:
        self.sides = Slot("quarantines", per=PLACE, most=2)
        self.placed = Slot("")  # How many are on the board, to spare counting them at every decision.
        self.extra_markers: list[tuple[Role, int]] = []  # A role, and the markers that it brings.

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.sides)
        rules.add_slot(self.placed)
        rules.add_action(Impose(self))

    def on_load(self, state: State) -> None:
        self.placed.set(state, sum(self.sides.get(state, place) > 0 for place in range(state.rules.place_count)))
        most = 4 + sum(extra for _, extra in self.extra_markers)
        if self.placed.get(state) > (most if "on-the-brink" in state.rules.options else self.total(state)):
            raise ValueError(f"quarantines: this game has only {self.total(state)} markers")

    def total(self, state: State) -> i64:
        total: i64 = 4
        for role, extra in self.extra_markers:
            if state.seat_with(role) != NONE:
                total += extra
        return total

    def has_spare(self, state: State) -> bool:
        return self.placed.get(state) < 4 or self.placed.get(state) < self.total(state)

    def list_sites(self, state: State, move: i64, moves: MoveList) -> None:
        """Adds `move`, whose first argument is 0, for every place that has no marker."""
        start: i64 = 0
        while (place := self.sides.next_filled(state, start)) != NONE:
            moves.add_run(move + start, place - start)
            start = place + 1
        moves.add_run(move + start, state.rules.place_count - start)

    def sources(self, state: State) -> list[int]:
        """Where a marker may come from: the supply (NONE), or else any place that has one."""
        if self.has_spare(state):
            return [NONE]
        return [place for place in range(state.rules.place_count) if self.sides.get(state, place)]

    def impose(self, state: State, seat: i64, place: i64, moved: i64) -> None:
        sentence = "{seat} puts {place} in quarantine."
        if moved == NONE:
            self.placed.add(state, 1)
        else:
            sentence = "{seat} moves the quarantine of {origin} to {place}."
            self.sides.set(state, 0, moved)
        self.sides.set(state, 2, place)
        state.tell("quarantined", sentence, seat, place=place, origin=moved, count=2)

    def why_not(self, state: State, place: i64, moved: i64) -> str:
        places = state.rules.places
        if self.sides.get(state, place):
            return f"{places[place]} already has a quarantine marker"
        if self.has_spare(state):
            return "" if moved == NONE else "A marker can be moved only when none is left in the supply"
        if moved == NONE:
            return "Every quarantine marker is on the board: name the one to move"
        return "" if self.sides.get(state, moved) else f"{places[moved]} has no quarantine marker"

    def absorbs(self, state: State, place: i64) -> bool:
        side = self.sides.get(state, place)
        if side == 0:
            return False
        self.sides.set(state, side - 1, place)
        sentence = "The quarantine of {place} holds, and can do so once more."
        if side == 1:
            sentence = "The quarantine of {place} holds for the last time."
            self.placed.add(state, -1)
        state.tell("cubes-blocked", sentence, place=place, count=side - 1, name=self.title)
        return True

    def statuses(self, state: State) -> list[Status]:
        spare = max(0, int(self.total(state) - self.placed.get(state)))
        shown = [Status("quarantine", "Quarantine markers left", self.text, spare)]
        for place in range(state.rules.place_count):
            if side := self.sides.get(state, place):
                text = "Stops the next two attempts to add cubes here." if side == 2 else "Stops one more attempt."
                shown.append(Status("quarantine", "Quarantine", text, side, place))
        return shown


def quarantines_of(rules: Rules) -> Quarantines:
    markers = rules.piece("quarantines")
    assert isinstance(markers, Quarantines)
    return markers


class Impose(Verb):
    name = "quarantine"
    title = "Quarantine"
    text = "Put a quarantine marker on the city you are in."
    arguments: tuple[str, ...] = (PLACE,)
    optional_arguments = 1
    label = "Impose a quarantine"
    long_label = "Move the quarantine of {0} here"

    def __init__(self, markers: Quarantines) -> None:
        self.markers = markers

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if self.markers.sides.get(state, state.pawn(seat)):
            return
        if self.markers.has_spare(state):
            moves.add(self.move(seat))
            return
        source: i64 = NONE
        while (source := self.markers.sides.next_filled(state, source + 1)) != NONE:
            moves.add(self.move(seat, source))

    def apply(self, state: State, move: i64) -> None:
        self.markers.impose(state, seat_of(move), state.pawn(seat_of(move)), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return self.markers.why_not(state, state.pawn(seat_of(move)), first_of(move))
