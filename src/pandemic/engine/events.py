"""Event cards, and the windows in which they are played."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from pandemic.engine.codes import NONE, MoveList, encode, seat_of
from pandemic.engine.decks import discard, end_face_up, lay_face_up
from pandemic.engine.knowledge import has_unshown_card, is_unseen
from pandemic.engine.pieces import Card
from pandemic.engine.rules import Rules
from pandemic.engine.state import LAST_USE, State
from pandemic.engine.verbs import Step, Verb


@mypyc_attr(allow_interpreted_subclasses=True)
class Event(Card):
    """Its name is its verb. With a `lasts`, it lies face up before the current player until `end_face_up`."""

    arguments: tuple[str, ...] = ()
    optional_arguments = 0
    label = ""
    long_label = ""
    flight = False
    inside_epidemic = False  # It may be played between an epidemic's Infect and Intensify too.
    verb_id: i64 = 0

    def move(self, seat: i64, first: i64 = NONE, second: i64 = NONE, third: i64 = NONE) -> i64:
        return encode(self.verb_id, seat, first, second, third)

    def verb(self, state: State) -> Verb:
        return state.rules.verbs[self.verb_id]

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        """Adds every way in which its holder may play it now."""
        moves.add(self.move(seat))

    def play(self, state: State, move: i64) -> None:
        """The card has already left its holder."""

    def pawn(self, move: i64) -> i64:
        return NONE

    def why_not(self, state: State, move: i64) -> str:
        return ""

    def seems_playable(self, state: State, seat: i64) -> bool:
        """Whether this seat could play it if it held it, as far as everyone can tell."""
        moves = MoveList()
        self.list_moves(state, seat, moves)
        return moves.size > 0


@mypyc_attr(allow_interpreted_subclasses=True)
class RoundLongEvent(Event):
    lasts = "until this player's next turn"

    def on_turn_start(self, state: State) -> None:
        if state.seat_of(self) == state.turn:
            end_face_up(state, self)


class PlayEvent(Verb):
    phase = ""
    cost: i64 = 0
    anytime = True

    def __init__(self, event: Event) -> None:
        self.event = event
        self.name = "-".join(event.name.lower().split())
        self.title = event.name
        self.text = event.text
        self.arguments = event.arguments
        self.optional_arguments = event.optional_arguments
        self.label = event.label or "Play " + event.name
        self.long_label = event.long_label
        self.flight = event.flight

    def install(self, rules: Rules) -> None:
        self.event.verb_id = self.id

    def apply(self, state: State, move: i64) -> None:
        seat = seat_of(move)
        event = self.event
        if state.stored(seat) == event.id:
            state.push(LAST_USE, state.take_stored(seat))
        else:
            state.take_from_hand(seat, event.id)
        state.tell("event", "{seat} plays {card}.", seat, card=event.id)
        if event.lasts:
            lay_face_up(state, event, state.turn)
        else:
            discard(state, event.id)
        event.play(state, move)

    def pawn(self, move: i64) -> i64:
        return self.event.pawn(move)

    def why_not(self, state: State, move: i64) -> str:
        if not _is_usable(state, seat_of(move), self.event.id):
            return f"{state.who(seat_of(move))} cannot use the role card now"
        return self.event.why_not(state, move)


class Continue(Verb):
    name = "continue"
    title = "Continue"
    text = "Go on: draw, intensify or infect."
    label = "Continue"
    phase = ""
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        run_next_step(state)


CONTINUE: Final = Continue()


def run_next_step(state: State) -> None:
    task = state.take_task()
    state.rules.step_of(task).run(state, task)


def _is_usable(state: State, seat: i64, card: i64) -> bool:
    return state.stored(seat) != card or state.in_force(state.role(seat))


def list_event(state: State, event: Event, moves: MoveList) -> None:
    seat = state.holder(event.id)
    if seat != NONE and _is_usable(state, seat, event.id):
        event.list_moves(state, seat, moves)


def list_events(state: State, moves: MoveList) -> None:
    """Adds all that anyone may do in an open window."""
    rules = state.rules
    held = state.events_held
    index: i64 = 0
    while held:
        if held & 1:
            list_event(state, rules.event_cards[index], moves)
        held >>= 1
        index += 1
    for piece in rules.hooks.list_free_moves:
        if state.in_force(piece):
            piece.list_free_moves(state, moves)


def may_be_hidden_and_playable(state: State, event: Event) -> bool:
    """With closed hands the game stops for an event that someone might hold, or not stopping would tell."""
    if state.rules.closed_hands and is_unseen(state, event.id, NONE):
        for seat in range(state.players):
            if has_unshown_card(state, seat) and event.seems_playable(state, seat):
                return True
    return False


def offer_continue(state: State, moves: MoveList, inside_epidemic: bool) -> None:
    """Makes the game wait, if anyone has anything else to play."""
    rules = state.rules
    waits = moves.size > 0
    if rules.closed_hands:
        for event in rules.event_cards:
            if not waits and (event.inside_epidemic or not inside_epidemic):
                waits = may_be_hidden_and_playable(state, event)
        for piece in rules.hooks.seems_to_have_free_move:
            if not waits and not inside_epidemic and state.in_force(piece):
                waits = piece.seems_to_have_free_move(state)
    if waits:
        moves.add(CONTINUE.move(state.turn))


@mypyc_attr(allow_interpreted_subclasses=True)
class Window(Step):
    """A step before which any event may be played."""

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        list_events(state, moves)
        offer_continue(state, moves, False)
