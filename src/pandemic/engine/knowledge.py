"""What the players cannot see, and dealing it anew in agreement with all that they know."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8, u64

from pandemic.engine.chance import GUESS, below, shuffle
from pandemic.engine.codes import NONE
from pandemic.engine.decks import count_bits, shuffle_layers
from pandemic.engine.pieces import Family
from pandemic.engine.state import (
    DRAWN,
    FACE_UP,
    PILE_DUES,
    PILE_SIZES,
    PLAYER_DECK,
    PLAYER_DISCARD,
    REMOVED,
    State,
    hand_of,
)

# Besides a seat, a viewer may be a spectator (NONE), or the whole team, which can tell itself every hand.
TEAM: Final = 100


def sees_held_card(state: State, card: i64, viewer: i64) -> bool:
    return not state.rules.closed_hands or viewer == TEAM or viewer == state.holder(card) or state.is_shown(card)


def has_unshown_card(state: State, seat: i64) -> bool:
    for index in range(state.size(hand_of(seat))):  # noqa: SIM110 (a plain loop compiles to plain C)
        if not state.is_shown(state.at(hand_of(seat), index)):
            return True
    return False


def is_unseen(state: State, card: i64, viewer: i64) -> bool:
    """Whether the viewer cannot tell where the card is: in the deck, in a closed hand or left in the box."""
    if state.holder(card) != NONE:
        return not sees_held_card(state, card, viewer)
    for depth in range(state.seen_on_top):
        if state.from_top(PLAYER_DECK, depth) == card:
            return False
    return not (
        state.has(PLAYER_DISCARD, card)
        or state.has(REMOVED, card)
        or state.has(FACE_UP, card)
        or state.has(DRAWN, card)
    )


def hidden_cards(state: State, viewer: i64) -> vec[i64]:
    """How many copies of each card the viewer cannot see. Only each family's total is public."""
    copies = vec[i64]([0] * len(state.rules.cards))
    for index in range(state.size(PLAYER_DECK) - state.seen_on_top):
        copies[state.at(PLAYER_DECK, index)] += 1
    for seat in range(state.players):
        for index in range(state.size(hand_of(seat))):
            card = state.at(hand_of(seat), index)
            if not sees_held_card(state, card, viewer):
                copies[card] += 1
    return copies


def guess(state: State, seed_low: u64, seed_high: u64, viewer: i64 = TEAM) -> State:
    """A state that the viewer cannot tell from this one. All that is hidden, future luck too, comes from the seed."""
    twin = state.copy()
    twin.seed_low = seed_low
    twin.seed_high = seed_high
    shuffle_layers(twin, 0, twin.stream(GUESS, 0))

    copies = hidden_cards(state, viewer)
    loose = vec[u8](capacity=state.size(PLAYER_DECK) + 32)  # Cards that may be anywhere.
    bound = vec[i64]()  # Cards that belong to one pile each: family by family, from the bottom pile up.
    for family in state.rules.families:
        dues: i64 = 0
        for pile in range(state.size(PILE_DUES)):
            if state.at(PILE_DUES, pile) & family.pile_bit:
                dues += 1
        for card in _guess_family(twin, family, copies, viewer):
            if dues:
                bound = append(bound, i64(card))
                dues -= 1
            else:
                loose = append(loose, card)
    shuffle(loose, 0, len(loose), twin.stream(GUESS, 1))
    if state.rules.closed_hands and viewer != TEAM:
        loose = _fill_hands(twin, loose, viewer)
    _fill_deck(twin, loose, bound)
    return twin


def _guess_family(state: State, family: Family, copies: vec[i64], viewer: i64) -> vec[u8]:
    cards = vec[u8](capacity=len(family.cards) + 8)
    for card in family.cards:
        for _copy in range(copies[card]):
            cards = append(cards, u8(card))
    if not family.is_secret():
        return cards
    candidates = vec[u8]([u8(card) for card in family.cards if is_unseen(state, card, viewer)])
    shuffle(candidates, 0, len(candidates), state.stream(GUESS, 3 + family.id))
    return candidates[: len(cards)]


def _fill_hands(state: State, loose: vec[u8], viewer: i64) -> vec[u8]:
    """Deals the unseen part of each closed hand, and returns the cards left over."""
    gaps = vec[i64]()
    for seat in range(state.players):
        for card in state.entries(hand_of(seat)):
            if not sees_held_card(state, card, viewer):
                state.take_from_hand(seat, card)
                gaps = append(gaps, seat)
    left = vec[u8]()
    filled: i64 = 0
    for entry in loose:
        if filled < len(gaps) and state.rules.family_of[i64(entry)].held:
            state.add_to_hand(gaps[filled], i64(entry))
            filled += 1
        else:
            left = append(left, entry)
    shuffle(left, 0, len(left), state.stream(GUESS, 100))  # The cards that no hand may take have gathered in front.
    return left


def _fill_deck(state: State, loose: vec[u8], bound: vec[i64]) -> None:
    piles = state.size(PILE_SIZES)
    if piles == 0:
        for index in range(len(loose)):
            state.put(PLAYER_DECK, index, i64(loose[index]))
        return
    numbers = state.stream(GUESS, 2)
    bottom: i64 = 0
    used: i64 = 0
    for pile in range(piles):
        due = state.at(PILE_DUES, pile)
        size = state.at(PILE_SIZES, pile) - count_bits(due)
        for index in range(size):
            state.put(PLAYER_DECK, bottom + index, i64(loose[used + index]))
        used += size
        for index in range(len(bound)):
            card = bound[index]
            if card != NONE and due & state.rules.family_of[card].pile_bit:
                due &= ~state.rules.family_of[card].pile_bit
                bound[index] = NONE
                state.put(PLAYER_DECK, bottom + size, card)
                state.swap(PLAYER_DECK, bottom + size, bottom + below(numbers, index, size + 1))
                size += 1
        bottom += size
