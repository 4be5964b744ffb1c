"""The three kinds of Emergency Event: immediate, continuing and delayed."""

from mypy_extensions import i64

from pandemic.engine.decks import discard, end_face_up, lay_face_up
from pandemic.engine.pieces import Card
from pandemic.engine.rules import Rules
from pandemic.engine.state import DRAWN, FACE_UP, TABLE, State
from pandemic.engine.verbs import Step


class Emergency(Card):
    """With a `lasts` it stays face up. Otherwise it is discarded."""

    def resolve(self, state: State) -> None:
        state.remove(DRAWN, self.id)
        state.tell("emergency", "{card}: {name}", card=self.id, name=self.text)
        for index in range(state.size(FACE_UP)):
            card = state.rules.cards[state.at(FACE_UP, index)]
            if isinstance(card, Continuing):
                state.schedule(card.expiry.task())  # After whatever this card has the players decide.
        if self.lasts:
            lay_face_up(state, self, TABLE)
        else:
            discard(state, self.id)
        self.strike(state)

    def strike(self, state: State) -> None:
        pass


class Continuing(Emergency):
    lasts = "until the next Emergency Event"

    def install(self, rules: Rules) -> None:
        self.expiry = rules.add_step(Expiry(self))

    def end(self, state: State) -> None:
        end_face_up(state, self)


class Expiry(Step):
    def __init__(self, card: Continuing) -> None:
        self.name = "end-" + "-".join(card.name.lower().split())
        self.card = card

    def run(self, state: State, task: i64) -> None:
        if state.in_force(self.card):
            self.card.end(state)


class Delayed(Emergency):
    lasts = "until the next outbreak"

    def on_outbreak(self, state: State, place: i64) -> None:
        end_face_up(state, self)
