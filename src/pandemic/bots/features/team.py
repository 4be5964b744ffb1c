"""Who stands where with which cards."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots.atlas import Atlas
from pandemic.bots.outlook import Outlook
from pandemic.engine.codes import NONE
from pandemic.engine.state import COLOUR_STRIDE, MAX_SEATS, State, hand_of

HAND_ROOM: Final = 24


class Team:
    """Players are numbered here by their order: 0 acts next."""

    def __init__(self, atlas: Atlas, outlook: Outlook) -> None:
        self.atlas: Final = atlas
        self.outlook: Final = outlook
        self.size: i64 = 0
        self.seat: Final = vec[i64]([0] * MAX_SEATS)
        self.place: Final = vec[i64]([0] * MAX_SEATS)
        self.role: Final = vec[i64]([0] * MAX_SEATS)
        self.useful: Final = vec[i64]([0] * MAX_SEATS)
        self.held: Final = vec[i64]([0] * (MAX_SEATS * COLOUR_STRIDE))
        self.offers: Final = vec[i64]([0] * (COLOUR_STRIDE * MAX_SEATS * HAND_ROOM))  # Each colour's cards in hands.
        self.offer_count: Final = vec[i64]([0] * COLOUR_STRIDE)
        self.specials: Final = vec[i64]([0] * len(atlas.rules.cards))  # The cards held that are no City cards.
        self.special_count: i64 = 0
        self.medic: i64 = NONE
        self.cures_missing: i64 = 0

    def read(self, state: State) -> None:
        rules = state.rules
        self.size = state.players
        self.medic = NONE
        self.special_count = 0
        self.cures_missing = 0
        for colour in range(rules.colour_count):
            self.offer_count[colour] = 0
            if not state.is_cured(colour):
                self.cures_missing += 1
        seat = self.outlook.first
        for order in range(state.players):
            self.seat[order] = seat
            self.place[order] = state.pawn(seat)
            self.role[order] = self.atlas.role_number[state.role(seat).id]
            if seat == self.outlook.medic:
                self.medic = order
            self._sort_hand(state, seat, order)
            seat = seat + 1 if seat + 1 < state.players else i64(0)

    def _sort_hand(self, state: State, seat: i64, order: i64) -> None:
        rules = state.rules
        hand = hand_of(seat)
        held = order * COLOUR_STRIDE
        for colour in range(rules.colour_count):
            self.held[held + colour] = 0
        useful: i64 = 0
        any_colour: i64 = 0
        for index in range(state.size(hand)):
            card = state.at(hand, index)
            colour = rules.cure_colour[card]
            if card >= rules.city_count:
                self._add_special(card)
            if colour == NONE:
                useful += 1
                continue
            any_colour += 1
            if not state.is_cured(colour):
                useful += 1
                self.held[held + colour] += 1
                if card < rules.city_count:
                    self.offers[colour * MAX_SEATS * HAND_ROOM + self.offer_count[colour]] = card << 3 | order
                    self.offer_count[colour] += 1
        if rules.colour_count > rules.city_colours:
            # A set that is well on its way to its own cure is not to be counted twice.
            largest: i64 = 0
            for colour in range(rules.city_colours):
                largest = max(largest, self.held[held + colour])
            for colour in range(rules.city_colours, rules.colour_count):
                self.held[held + colour] = any_colour - (largest if largest > 2 else i64(0))
        self.useful[order] = useful
        if state.stored(seat) != NONE:
            self._add_special(state.stored(seat))

    def _add_special(self, card: i64) -> None:
        self.specials[self.special_count] = card
        self.special_count += 1

    def carried(self, state: State, order: i64) -> i64:
        """Doses of vaccine, or whatever else an option counts for each seat."""
        total: i64 = 0
        for known in self.atlas.seat_slots:
            total += known.slot.get(state, self.seat[order])
        return total
