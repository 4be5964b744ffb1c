"""The events of State of Emergency that need no verb or step of their own."""

from mypy_extensions import i64

from pandemic.engine.codes import PLACE, MoveList, first_of, seat_of, second_of
from pandemic.engine.decks import end_face_up
from pandemic.engine.events import Event, RoundLongEvent
from pandemic.engine.ordering import Ordering
from pandemic.engine.rules import Rules
from pandemic.engine.state import PLAYER_DECK, State
from pandemic.engine.state_of_emergency.quarantines import quarantines_of


class AdvanceTeam(RoundLongEvent):
    name = "Advance Team"
    text = "The next outbreak does not happen, if it comes before the current player's next turn."

    def cancels_outbreak(self, state: State, place: i64) -> bool:
        state.tell("outbreak-cancelled", "The {card} stops an outbreak in {place}.", place=place, card=self.id)
        end_face_up(state, self)
        return True


class LocalInitiative(Event):
    name = "Local Initiative"
    text = "Put a quarantine marker on any city."
    needs: tuple[str, ...] = ("quarantines",)
    arguments: tuple[str, ...] = (PLACE, PLACE)
    optional_arguments = 1
    label = "Quarantine {0}"
    long_label = "Move the quarantine of {1} to {0}"

    def install(self, rules: Rules) -> None:
        self.markers = quarantines_of(rules)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for source in self.markers.sources(state):
            self.markers.list_sites(state, self.move(seat, 0, source), moves)

    def play(self, state: State, move: i64) -> None:
        self.markers.impose(state, seat_of(move), first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return self.markers.why_not(state, first_of(move), second_of(move))


class ResourcePlanning(Event):
    name = "Resource Planning"
    text = "Look at the top four Player cards and put them back in any order."

    def install(self, rules: Rules) -> None:
        self.ordering = rules.add_step(Ordering(rules, PLAYER_DECK, "planning"))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.size(PLAYER_DECK):
            moves.add(self.move(seat))

    def play(self, state: State, move: i64) -> None:
        self.ordering.begin(state, seat_of(move), 4)

    def why_not(self, state: State, move: i64) -> str:
        return "The Player deck is empty"
