"""Research stations, and the action that builds them."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import NONE, PLACE, MoveList, first_of, seat_of
from pandemic.engine.decks import spend
from pandemic.engine.state import STATIONS, State
from pandemic.engine.travel import why_no_city_card
from pandemic.engine.verbs import Verb


def has_spare_station(state: State) -> bool:
    return state.size(STATIONS) < state.station_limit


def build_station(state: State, seat: i64, place: i64, moved: i64) -> None:
    """`moved` is where the station comes from, or NONE for the supply."""
    sentence = "{seat} builds a research station in {place}."
    if moved != NONE:
        sentence = "{seat} moves the research station of {origin} to {place}."
        remove_station(state, moved)
    state.add_station(place)
    state.tell("station-built", sentence, seat, place=place, origin=moved)


def remove_station(state: State, place: i64) -> None:
    state.drop_station(place)
    for piece in state.rules.hooks.on_station_removed:
        if state.in_force(piece):
            piece.on_station_removed(state, place)


def why_no_station(state: State, place: i64) -> str:
    return "" if state.has_station(place) else f"{state.rules.places[place]} has no research station"


def why_unbuildable(state: State, place: i64, moved: i64) -> str:
    if state.has_station(place):
        return f"{state.rules.places[place]} already has a research station"
    if has_spare_station(state):
        return "" if moved == NONE else "A station can be moved only when none is left in the supply"
    return "Every station is on the board: name the one to move" if moved == NONE else why_no_station(state, moved)


def _builds_free(state: State, seat: i64) -> bool:
    for piece in state.rules.hooks.builds_free:  # noqa: SIM110 (a plain loop compiles to plain C)
        if state.in_force(piece) and piece.builds_free(state, seat):
            return True
    return False


class Build(Verb):
    name = "build"
    title = "Build a station"
    text = "Spend the card of the city you are in to build a research station there."
    arguments: tuple[str, ...] = (PLACE,)
    optional_arguments = 1
    label = "Build a research station"
    long_label = "Move the station of {0} here"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        here = state.pawn(seat)
        if state.has_station(here) or not (state.holds_city(seat, here) or _builds_free(state, seat)):
            return
        if has_spare_station(state):
            moves.add(self.move(seat))
            return
        for index in range(state.size(STATIONS)):
            moves.add(self.move(seat, state.at(STATIONS, index)))

    def apply(self, state: State, move: i64) -> None:
        seat = seat_of(move)
        build_station(state, seat, state.pawn(seat), first_of(move))
        if not _builds_free(state, seat):
            spend(state, seat, state.pawn(seat))

    def why_not(self, state: State, move: i64) -> str:
        seat = seat_of(move)
        here = state.pawn(seat)
        unpaid = "" if state.has_station(here) or _builds_free(state, seat) else why_no_city_card(state, seat, here)
        return unpaid or why_unbuildable(state, here, first_of(move))


BUILD: Final = Build()
