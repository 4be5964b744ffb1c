"""The exact chance of an Epidemic in the next draw, from what the players know of the piles."""

from math import comb

from pandemic.engine.codes import NONE
from pandemic.engine.draw import cards_to_draw
from pandemic.engine.knowledge import is_unseen
from pandemic.engine.state import PILE_DUES, PILE_SIZES, PLAYER_DECK, State


def epidemics_from_top(state: State) -> list[bool]:
    rules = state.rules
    return [rules.family_of[card] is rules.epidemics for card in reversed(state.entries(PLAYER_DECK))]


def epidemic_chance(state: State) -> float:
    """The chance that the cards of the next draw include an Epidemic."""
    count = cards_to_draw(state)
    deck = epidemics_from_top(state)
    if len(deck) < count:
        return 0.0
    seen, unseen = deck[: state.seen_on_top], deck[state.seen_on_top :]
    bit = state.rules.epidemics.pile_bit
    piles = list(zip(state.entries(PILE_SIZES), (int(due & bit > 0) for due in state.entries(PILE_DUES)), strict=True))
    groups = [(1, int(card)) for card in seen] + (piles[::-1] or [(len(unseen), sum(unseen))])
    clear = _chance_of_none(groups, count)
    return 1 - clear + (clear - _chance_of_none(groups, count + 1)) * _chance_of_extra_card(state, groups, count)


def _chance_of_none(groups: list[tuple[int, int]], count: int) -> float:
    """`groups` are the size and the Epidemics of each shuffled part of the deck, from the top."""
    clear = 1.0
    for size, epidemics in groups:
        drawn = min(count, size)
        clear *= comb(size - epidemics, drawn) / comb(size, drawn)
        count -= drawn
    return clear


def _chance_of_extra_card(state: State, groups: list[tuple[int, int]], count: int) -> float:
    """That a draw with no Epidemic holds a card which draws one more."""
    chance = 0.0
    for card in (card.id for card in state.rules.cards if card.draws_one_more):
        left = count
        for (size, epidemics), is_there in zip(groups, _whereabouts(state, card), strict=False):
            drawn = min(left, size)
            chance += is_there * drawn / max(size - epidemics, 1)
            left -= drawn
    return chance


def _whereabouts(state: State, card: int) -> list[float]:
    """For each group, the chance that it holds this card of a family that is dealt by piles."""
    family = state.rules.family_of[card]
    deck = state.entries(PLAYER_DECK)[::-1]
    seen, unseen = deck[: state.seen_on_top], deck[state.seen_on_top :]
    copies = [int(due & family.pile_bit > 0) for due in reversed(state.entries(PILE_DUES))]
    copies = copies or [sum(state.rules.family_of[other] is family for other in unseen)]
    candidates = [other for other in family.cards if is_unseen(state, other, NONE)]
    each = 1 / len(candidates) if card in candidates else 0.0
    return [float(other == card) for other in seen] + [number * each for number in copies]
