"""The two decks, and what the players know of their order."""

from librt.vecs import vec
from mypy_extensions import i16, i64

from pandemic.engine.chance import INTENSIFY, Stream, below
from pandemic.engine.codes import NONE
from pandemic.engine.pieces import Card
from pandemic.engine.state import (
    FACE_UP,
    INFECTION_DECK,
    INFECTION_DISCARD,
    LAST_USE,
    PILE_DUES,
    PILE_SIZES,
    PLAYER_DECK,
    PLAYER_DISCARD,
    REMOVED,
    State,
)


def count_bits(bits: i64) -> i64:
    count: i64 = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def take_player_card(state: State) -> i64:
    look_at_player_cards(state, 1)
    state.seen_on_top -= 1
    return state.pop(PLAYER_DECK)


def look_at_player_cards(state: State, count: i64) -> None:
    state.revealed = True
    while state.seen_on_top < count:
        _count_off(state, state.from_top(PLAYER_DECK, state.seen_on_top))
        state.seen_on_top += 1


def _count_off(state: State, card: i64) -> None:
    """The players see the next card of the top pile."""
    if state.size(PILE_SIZES) == 0:
        return
    top = state.size(PILE_SIZES) - 1
    left = state.at(PILE_SIZES, top) - 1
    due = state.at(PILE_DUES, top)
    bit = state.rules.family_of[card].pile_bit
    if due & bit != bit or count_bits(due & ~bit) > left:
        # Only a position that someone stacked can contradict its own piles. Nothing is known from here on.
        state.resize(PILE_SIZES, 0)
        state.resize(PILE_DUES, 0)
    elif left:
        state.put(PILE_SIZES, top, left)
        state.put(PILE_DUES, top, due & ~bit)
    else:
        state.resize(PILE_SIZES, top)
        state.resize(PILE_DUES, top)


def discard(state: State, card: i64) -> None:
    """For a Player card that is in no hand and no pile."""
    if state.has(LAST_USE, card):
        state.remove(LAST_USE, card)
        state.push(REMOVED, card)
    else:
        state.push(PLAYER_DISCARD, card)


def spend(state: State, seat: i64, card: i64) -> None:
    state.take_from_hand(seat, card)
    state.push(PLAYER_DISCARD, card)
    state.tell("discarded", "{seat} discards {card}.", seat, card=card)


def lay_face_up(state: State, card: Card, seat: i64) -> None:
    state.push(FACE_UP, card.id)
    state.switch_on(card, seat)


def end_face_up(state: State, card: Card) -> None:
    state.remove(FACE_UP, card.id)
    state.switch_off(card)
    discard(state, card.id)
    state.tell("effect-ended", "{card} ends.", card=card.id)


def take_infection_card(state: State) -> i64:
    """The top card. NONE only if there is no card even in the discard pile."""
    if state.size(INFECTION_DECK) == 0:
        intensify(state)
    state.revealed = True
    return state.pop(INFECTION_DECK) if state.size(INFECTION_DECK) else i64(NONE)


def take_bottom_city(state: State) -> i64:
    """The lowest card that names a city, or NONE if there is none. Any below it are discarded."""
    state.revealed = True
    card = _dig_for_city(state)
    if card == NONE:
        intensify(state)
        card = _dig_for_city(state)
    return card


def _dig_for_city(state: State) -> i64:
    while state.size(INFECTION_DECK):
        card = state.remove_at(INFECTION_DECK, 0)
        if card < state.rules.city_count:
            return card
        state.push(INFECTION_DISCARD, card)
    return NONE


def look_at_infection_cards(state: State, count: i64) -> None:
    """From now on the players know the order of the top cards."""
    state.revealed = True
    note_infection_order(state, count)


def note_infection_order(state: State, count: i64) -> None:
    state.top_layer += count
    for depth in range(count):
        state.layers[state.from_top(INFECTION_DECK, depth)] = i16(state.top_layer - depth)


def intensify(state: State) -> None:
    """Shuffles the discard pile onto the deck."""
    count = state.size(INFECTION_DISCARD)
    start = state.size(INFECTION_DECK)
    state.top_layer += 1
    for index in range(count):
        card = state.at(INFECTION_DISCARD, index)
        state.layers[card] = i16(state.top_layer)
        state.push(INFECTION_DECK, card)
    state.resize(INFECTION_DISCARD, 0)
    shuffle_layers(state, start, state.stream(INTENSIFY, state.shuffles))
    state.shuffles += 1
    state.revealed = True
    sentence = "The Infection discard pile is shuffled and goes back on top of the deck."
    state.tell("intensified", sentence, count=count)


def shuffle_layers(state: State, start: i64, numbers: Stream) -> None:
    """Shuffles each layer of the Infection deck from `start` up.

    Each card draws a lot, and the lots are sorted. So the outcome does not depend on the order beforehand, and
    taking one card away leaves the order of the others as it would have been.
    """
    count = state.size(INFECTION_DECK) - start
    lots = vec[i64]([0] * count)
    special = state.rules.city_count
    for index in range(count):
        card = state.at(INFECTION_DECK, start + index)
        ticket = card
        if card >= state.rules.city_count:  # These cards are alike, so it must not matter which of them this is.
            ticket = special
            special += 1
        lots[index] = i64(state.layers[card]) << 40 | below(numbers, ticket, 1 << 32) << 8 | card
    for lot in lots:
        rank: i64 = 0
        for other in lots:  # For so few, counting is quicker than sorting: it has no branch to guess.
            rank += i64(other < lot)
        state.put(INFECTION_DECK, start + rank, lot & 0xFF)


def infection_card_kind(state: State, card: i64) -> i64:
    """The number by which moves name a card. Identical cards share one."""
    if card < state.rules.city_count:
        return card
    return state.rules.infection_cards.index(state.rules.infection_cards[card])
