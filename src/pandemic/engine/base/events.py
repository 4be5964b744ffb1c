"""The events of the base game."""

from mypy_extensions import i64

from pandemic.engine.codes import INFECTION_CARD, NONE, PLACE, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.events import Event
from pandemic.engine.ordering import Ordering
from pandemic.engine.pieces import Status
from pandemic.engine.rules import Rules
from pandemic.engine.state import INFECTION_DECK, INFECTION_DISCARD, STATIONS, State
from pandemic.engine.stations import build_station, has_spare_station, why_unbuildable
from pandemic.engine.travel import can_move, move_pawn, why_stuck


class Airlift(Event):
    name = "Airlift"
    text = "Move any pawn to any city."
    arguments: tuple[str, ...] = (PLACE, SEAT)
    label = "Airlift the {1} to {0}"
    flight = True

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        verb = self.verb(state)
        for pawn in range(state.players):
            if can_move(state, pawn, verb):
                moves.add_all_but(self.move(seat, 0, pawn), state.rules.place_count, state.pawn(pawn))

    def play(self, state: State, move: i64) -> None:
        move_pawn(state, seat_of(move), second_of(move), first_of(move), self.verb(state))

    def pawn(self, move: i64) -> i64:
        return second_of(move)

    def why_not(self, state: State, move: i64) -> str:
        return why_stuck(state, second_of(move), first_of(move), self.verb(state))


class Forecast(Event):
    name = "Forecast"
    text = "Look at the top six Infection cards and put them back in any order."

    def install(self, rules: Rules) -> None:
        self.ordering = rules.add_step(Ordering(rules, INFECTION_DECK, "forecast"))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.size(INFECTION_DECK):
            moves.add(self.move(seat))

    def play(self, state: State, move: i64) -> None:
        self.ordering.begin(state, seat_of(move), 6)

    def why_not(self, state: State, move: i64) -> str:
        return "The Infection deck is empty"


class GovernmentGrant(Event):
    name = "Government Grant"
    text = "Build a research station in any city, with no card."
    arguments: tuple[str, ...] = (PLACE, PLACE)
    optional_arguments = 1
    label = "Build a research station in {0}"
    long_label = "Move the station of {1} to {0}"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if has_spare_station(state):
            self._list_sites(state, seat, NONE, moves)
            return
        for index in range(state.size(STATIONS)):
            self._list_sites(state, seat, state.at(STATIONS, index), moves)

    def _list_sites(self, state: State, seat: i64, moved: i64, moves: MoveList) -> None:
        start: i64 = 0
        for index in range(state.size(STATIONS)):
            taken = state.at(STATIONS, index)
            moves.add_run(self.move(seat, start, moved), taken - start)
            start = taken + 1
        moves.add_run(self.move(seat, start, moved), state.rules.place_count - start)

    def play(self, state: State, move: i64) -> None:
        build_station(state, seat_of(move), first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return why_unbuildable(state, first_of(move), second_of(move))


class OneQuietNight(Event):
    name = "One Quiet Night"
    text = "Skip the next infection step."

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.infections_to_skip == 0:
            moves.add(self.move(seat))

    def play(self, state: State, move: i64) -> None:
        state.infections_to_skip = 1

    def why_not(self, state: State, move: i64) -> str:
        return "The next infection step is already skipped"

    def statuses(self, state: State) -> list[Status]:
        if state.infections_to_skip == 0:
            return []
        return [Status("effect", self.name, "The next infection step is skipped.")]


class ResilientPopulation(Event):
    name = "Resilient Population"
    text = (
        "Remove one city's card in the Infection discard pile from the game. "
        "You may play this in an epidemic, just before the pile is shuffled."
    )
    arguments: tuple[str, ...] = (INFECTION_CARD,)
    label = "Remove the Infection card of {0}"
    inside_epidemic = True

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(INFECTION_DISCARD)):
            card = state.at(INFECTION_DISCARD, index)
            if card < state.rules.city_count:
                moves.add(self.move(seat, card))

    def play(self, state: State, move: i64) -> None:
        state.remove(INFECTION_DISCARD, first_of(move))
        state.tell("infection-card-removed", "The Infection card of {place} leaves the game.", place=first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return f"{state.rules.infection_cards[first_of(move)]} is not a city in the Infection discard pile"
