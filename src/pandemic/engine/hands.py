"""Cards changing hands: Share Knowledge, and the hand limit."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import CARD, NONE, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.decks import spend
from pandemic.engine.events import list_events
from pandemic.engine.knowledge import sees_held_card
from pandemic.engine.state import PLAYER_DISCARD, State, hand_of
from pandemic.engine.verbs import Step, Verb


def hand_limit(state: State, seat: i64) -> i64:
    limit = state.role(seat).cards_in_hand
    for piece in state.rules.hooks.hand_limit:
        if state.in_force(piece):
            limit = piece.hand_limit(state, limit)
    return limit


def is_over_limit(state: State, seat: i64) -> bool:
    held = state.size(hand_of(seat))
    return held > state.rules.safe_hand and held > hand_limit(state, seat)


def is_anyone_over_limit(state: State) -> bool:
    for seat in range(state.players):  # noqa: SIM110 (a plain loop compiles to plain C)
        if is_over_limit(state, seat):
            return True
    return False


def may_hold_city_card(state: State, seat: i64) -> bool:
    """As far as everyone can tell."""
    for index in range(state.size(hand_of(seat))):
        card = state.at(hand_of(seat), index)
        if card < state.rules.city_count or not sees_held_card(state, card, NONE):
            return True
    return False


class Discard(Verb):
    name = "discard"
    title = "Discard"
    text = "Give up a card when you hold too many."
    arguments: tuple[str, ...] = (CARD,)
    label = "Discard {0}"
    phase = "discard"
    cost: i64 = 0

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if is_over_limit(state, seat):
            for index in range(state.size(hand_of(seat))):
                moves.add(self.move(seat, state.at(hand_of(seat), index)))

    def apply(self, state: State, move: i64) -> None:
        spend(state, seat_of(move), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return f"{state.who(seat_of(move))} has no {state.rules.card_name(first_of(move))} card to discard"


DISCARD: Final = Discard()


class HandLimit(Step):
    """Waits for the seat that is its argument, or with none for every player."""

    name = "hand-limit"
    phase = "discard"
    prompt = "Too many cards: discard one, or play an event."
    arguments: tuple[str, ...] = (SEAT,)
    optional_arguments = 1

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        for seat in range(state.players):
            if first_of(task) == NONE or first_of(task) == seat:
                DISCARD.list_moves(state, seat, moves)
        if moves.size:
            list_events(state, moves)


HAND_LIMIT: Final = HandLimit()


def check_hand_limit(state: State, seat: i64) -> None:
    if is_over_limit(state, seat):
        state.schedule(HAND_LIMIT.task(NONE, seat))


def receive(state: State, seat: i64, card: i64) -> None:
    """A card comes into a hand, in everyone's sight."""
    state.add_to_hand(seat, card)
    state.show(card)
    check_hand_limit(state, seat)


def recover(state: State, seat: i64, card: i64) -> None:
    state.remove(PLAYER_DISCARD, card)
    state.tell("recovered-card", "{seat} takes {card} from the discard pile.", seat, card=card)
    receive(state, seat, card)


def hand_over(state: State, giver: i64, taker: i64, card: i64) -> None:
    state.take_from_hand(giver, card)
    state.tell("shared", "{seat} gives {card} to {other}.", giver, taker, card=card)
    receive(state, taker, card)


def may_share(state: State, giver: i64, card: i64) -> bool:
    if card == state.pawn(giver) and card < state.rules.city_count:
        return True
    for piece in state.rules.hooks.may_share:  # noqa: SIM110 (a plain loop compiles to plain C)
        if state.in_force(piece) and piece.may_share(state, giver, card):
            return True
    return False


def why_apart(state: State, seat: i64, other: i64) -> str:
    if seat == other:
        return "That takes two players"
    if state.pawn(seat) != state.pawn(other):
        return f"{state.who(other)} is not in {state.rules.places[state.pawn(seat)]}"
    return ""


class Share(Verb):
    text = "In the same city as another player, give or take that city's card."
    arguments: tuple[str, ...] = (CARD, SEAT)

    def __init__(self, name: str, label: str) -> None:
        self.name = name
        self.title = name.capitalize() + " a card"
        self.label = label
        self.gives = name == "give"

    def list_with(self, state: State, seat: i64, other: i64, moves: MoveList) -> None:
        giver = seat if self.gives else other
        hand = hand_of(giver)
        for index in range(state.size(hand)):
            if may_share(state, giver, state.at(hand, index)):
                moves.add(self.move(seat, state.at(hand, index), other))

    def apply(self, state: State, move: i64) -> None:
        if self.gives:
            hand_over(state, seat_of(move), second_of(move), first_of(move))
        else:
            hand_over(state, second_of(move), seat_of(move), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        card = first_of(move)
        name = state.rules.card_name(card)
        giver = seat_of(move) if self.gives else second_of(move)
        if apart := why_apart(state, seat_of(move), second_of(move)):
            return apart
        if may_share(state, giver, card):
            return f"{state.who(giver)} does not hold the {name} card"
        if card < state.rules.city_count:
            return f"The {name} card cannot be shared in {state.rules.places[state.pawn(giver)]}, only in {name}"
        return f"{name} cannot be shared here: it is not a City card"


GIVE: Final = Share("give", "Give {0} to the {1}")
TAKE: Final = Share("take", "Take {0} from the {1}")


def _is_held(state: State, place: i64) -> bool:
    return place < state.rules.city_count and state.holder(place) != NONE


def list_sharing(state: State, seat: i64, moves: MoveList) -> None:
    here = state.pawn(seat)
    others = state.pawns_at(here) & ~(1 << seat)
    if others == 0 or not (_is_held(state, here) or state.any_in_force(state.rules.hooks.may_share)):
        return
    for other in range(state.players):
        if others >> other & 1:
            GIVE.list_with(state, seat, other, moves)
            TAKE.list_with(state, seat, other, moves)
