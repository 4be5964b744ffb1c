"""Sample Delivery: a City card changes hands at any distance."""

from mypy_extensions import i64

from pandemic.engine.codes import CARD, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.events import CONTINUE, Event
from pandemic.engine.hands import hand_over, may_hold_city_card
from pandemic.engine.rules import Rules
from pandemic.engine.state import State, hand_of
from pandemic.engine.travel import why_not_held
from pandemic.engine.verbs import Step, Verb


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


class KeepCards(Verb):
    name = "keep-cards"
    title = "Keep your cards"
    text = "Give no card after all."
    label = "Give no card"
    phase = "delivery"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        state.tell("declined", "{seat} gives no card.", seat_of(move))


class Delivery(Step):
    """The chosen player picks the card, so that the event's holder need not see their hand."""

    name = "delivery"
    phase = "delivery"
    prompt = "Choose a City card, and the player who gets it."
    has_seat = True

    def __init__(self, rules: Rules) -> None:
        self.verb = rules.add_verb(Deliver())
        self.keep = rules.add_verb(KeepCards())

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        giver = seat_of(task)
        for index in range(state.size(hand_of(giver))):
            card = state.at(hand_of(giver), index)
            for taker in range(state.players):
                if card < state.rules.city_count and taker != giver:
                    moves.add(self.verb.move(giver, card, taker))
        if moves.size or state.rules.closed_hands:  # Not to stop would show that the hand has no City card.
            moves.add(self.keep.move(giver))
            moves.add(CONTINUE.move(state.turn))


class SampleDelivery(Event):
    name = "Sample Delivery"
    text = "Choose a player, who may give one City card to any other player, wherever they are."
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
