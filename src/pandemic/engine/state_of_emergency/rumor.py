"""Infection Rumor: one of the coming Infection cards is skipped."""

from mypy_extensions import i64

from pandemic.engine.codes import INFECTION_CARD, NUMBER, MoveList, first_of, seat_of
from pandemic.engine.events import Event
from pandemic.engine.infections import INFECTIONS, infection_rate
from pandemic.engine.ordering import depth_of, list_top_cards, show_top_cards
from pandemic.engine.pieces import Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import INFECTION_DECK, INFECTION_DISCARD, State
from pandemic.engine.verbs import Step, Verb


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
        if state.size(INFECTION_DECK) == 0:
            return "The Infection deck is empty"
        return "It can be played only just before an infection step"

    def statuses(self, state: State) -> list[Status]:
        text = "The coming infection step turns over one card fewer."
        return [Status("effect", self.name, text, lasts="for one infection step")] if self.dismissed.get(state) else []
