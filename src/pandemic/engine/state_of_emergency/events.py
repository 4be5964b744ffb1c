"""The events of State of Emergency."""

from mypy_extensions import i64

from pandemic.engine.codes import (
    CARD,
    COLOUR,
    FLAG,
    INFECTION_CARD,
    NUMBER,
    PLACE,
    SEAT,
    MoveList,
    first_of,
    seat_of,
    second_of,
    third_of,
)
from pandemic.engine.decks import end_face_up
from pandemic.engine.events import CONTINUE, Event, RoundLongEvent, list_event, may_be_hidden_and_playable
from pandemic.engine.hands import hand_over, may_hold_city_card
from pandemic.engine.infections import INFECTIONS, infection_rate
from pandemic.engine.ordering import Ordering, depth_of, list_top_cards, show_top_cards
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import DRAWN, INFECTION_DECK, INFECTION_DISCARD, PLAYER_DECK, State, hand_of
from pandemic.engine.state_of_emergency.quarantines import quarantines_of
from pandemic.engine.state_of_emergency.response import respond, responses
from pandemic.engine.travel import can_move, move_pawn, why_not_held
from pandemic.engine.verbs import Step, Verb


class AdvanceTeam(RoundLongEvent):
    name = "Advance Team"
    text = "The next outbreak does not happen, if it comes before the current player's next turn."

    def cancels_outbreak(self, state: State, place: i64) -> bool:
        state.tell("outbreak-cancelled", "The {card} stops an outbreak in {place}.", place=place, card=self.id)
        end_face_up(state, self)
        return True


class Attend(Verb):
    """Both answers to an Emergency Conference."""

    arguments: tuple[str, ...] = (SEAT,)
    story = "{seat} goes to the conference in {place}."
    phase = "conference"
    cost: i64 = 0

    def __init__(self, goes: bool) -> None:
        self.goes = goes
        self.name = "attend" if goes else "stay"
        self.title = "Attend" if goes else "Stay"
        self.text = "Move to the Emergency Conference." if goes else "Stay away from the Emergency Conference."
        self.label = "The {0} attends" if goes else "The {0} stays"

    def apply(self, state: State, move: i64) -> None:
        place = first_of(state.take_task())
        if self.goes:
            move_pawn(state, seat_of(move), seat_of(move), place, self)


class Invitation(Step):
    """Its argument is where the conference is."""

    name = "conference"
    phase = "conference"
    prompt = "Attend the Emergency Conference, or stay."
    arguments: tuple[str, ...] = (PLACE,)
    has_seat = True

    def __init__(self, rules: Rules) -> None:
        self.attend = rules.add_verb(Attend(True))
        self.stay = rules.add_verb(Attend(False))

    def can_attend(self, state: State, seat: i64, place: i64) -> bool:
        return state.pawn(seat) != place and can_move(state, seat, self.attend)

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        seat = seat_of(task)
        if self.can_attend(state, seat, first_of(task)):
            moves.add(self.attend.move(seat, seat))
            moves.add(self.stay.move(seat, seat))


class EmergencyConference(Event):
    name = "Emergency Conference"
    text = "Choose a player. Every other pawn may move to that player's city."
    arguments: tuple[str, ...] = (SEAT,)
    label = "Call a conference where the {0} is"

    def install(self, rules: Rules) -> None:
        self.invitation = rules.add_step(Invitation(rules))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for host in range(state.players):
            for guest in range(state.players):
                if self.invitation.can_attend(state, guest, state.pawn(host)):
                    moves.add(self.move(seat, host))
                    break

    def play(self, state: State, move: i64) -> None:
        for guest in range(state.players - 1, -1, -1):
            state.schedule(self.invitation.task(guest, state.pawn(first_of(move))))

    def why_not(self, state: State, move: i64) -> str:
        return "No other pawn could move there"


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
        return ""


class Dismiss(Verb):
    name = "dismiss"
    title = "Dismiss the rumor"
    text = "Choose the Infection card that is discarded with no effect."
    arguments: tuple[str, ...] = (INFECTION_CARD,)
    label = "Discard {0} with no effect"
    phase = "rumor"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        dismiss(state, seat_of(move), depth_of(state, INFECTION_DECK, first_of(move), 0))

    def why_not(self, state: State, move: i64) -> str:
        return "That is not one of the cards seen"


def dismiss(state: State, seat: i64, depth: i64) -> None:
    card = state.remove_at(INFECTION_DECK, state.size(INFECTION_DECK) - 1 - depth)
    state.push(INFECTION_DISCARD, card)
    sentence = "{seat} discards the Infection card {name} with no effect."
    state.tell("infection-card-dismissed", sentence, seat, name=state.rules.infection_cards[card])


class Rumor(Step):
    """Its argument is the number of cards seen."""

    name = "rumor"
    phase = "rumor"
    prompt = "Choose the Infection card that is discarded with no effect."
    arguments: tuple[str, ...] = (NUMBER,)
    has_seat = True
    always_next = True

    def __init__(self, rules: Rules) -> None:
        self.verb = rules.add_verb(Dismiss())

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        list_top_cards(state, INFECTION_DECK, 0, first_of(task), self.verb, seat_of(task), moves)
        if moves.size == 1:
            moves.clear()

    def run(self, state: State, task: i64) -> None:
        dismiss(state, seat_of(task), 0)

    def is_possible(self, state: State, task: i64) -> bool:
        return 0 < first_of(task) <= state.size(INFECTION_DECK)


class InfectionRumor(Event):
    name = "Infection Rumor"
    text = "Just before an infection step, look at its cards and discard one of them with no effect."
    always_in_force = True

    def install(self, rules: Rules) -> None:
        self.rumor = rules.add_step(Rumor(rules))
        self.dismissed = rules.add_slot(Slot("infections_dismissed", most=2, each_turn=True))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.is_next(INFECTIONS) and state.infections_to_skip == 0 and state.size(INFECTION_DECK):
            moves.add(self.move(seat))

    def play(self, state: State, move: i64) -> None:
        count = min(infection_rate(state), state.size(INFECTION_DECK))
        show_top_cards(state, INFECTION_DECK, count, seat_of(move))
        self.dismissed.add(state, 1)
        state.schedule(self.rumor.task(seat_of(move), count))

    def infection_cards(self, state: State, count: i64) -> i64:
        count = max(count - self.dismissed.get(state), i64(0))
        self.dismissed.clear(state)
        return count

    def on_infections_skipped(self, state: State) -> None:
        self.dismissed.clear(state)

    def why_not(self, state: State, move: i64) -> str:
        return "It can be played only just before an infection step"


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


class Deliver(Verb):
    name = "deliver"
    title = "Deliver a sample"
    text = "Give one of your City cards to any other player."
    arguments: tuple[str, ...] = (CARD, SEAT)
    label = "Give {0} to the {1}"
    phase = "delivery"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        hand_over(state, seat_of(move), second_of(move), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return why_not_held(state, seat_of(move), first_of(move)) or "That takes two players"


class Delivery(Step):
    """The chosen player picks the card, so that the event's holder need not see their hand."""

    name = "delivery"
    phase = "delivery"
    prompt = "Choose a City card, and the player who gets it."
    has_seat = True

    def __init__(self, rules: Rules) -> None:
        self.verb = rules.add_verb(Deliver())

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        giver = seat_of(task)
        for index in range(state.size(hand_of(giver))):
            card = state.at(hand_of(giver), index)
            for taker in range(state.players):
                if card < state.rules.city_count and taker != giver:
                    moves.add(self.verb.move(giver, card, taker))


class SampleDelivery(Event):
    name = "Sample Delivery"
    text = "Choose a player, who gives one City card to any other player, wherever they are."
    arguments: tuple[str, ...] = (SEAT,)
    label = "Let the {0} give a card"

    def install(self, rules: Rules) -> None:
        self.delivery = rules.add_step(Delivery(rules))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for giver in range(state.players):
            if may_hold_city_card(state, giver):
                moves.add(self.move(seat, giver))

    def play(self, state: State, move: i64) -> None:
        state.schedule(self.delivery.task(first_of(move)))

    def why_not(self, state: State, move: i64) -> str:
        return f"{state.who(first_of(move))} has no City card"
