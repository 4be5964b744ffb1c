"""What the decks hold in store, from public knowledge alone. Actions do not change it, so a search works it out once.

It reads the decks only for what is the same in every order that the players think possible.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.engine.codes import NONE, first_of, second_of
from pandemic.engine.cures import cards_showing_cubes, cards_to_cure
from pandemic.engine.draw import DRAW, cards_to_draw
from pandemic.engine.hands import hand_limit, may_share
from pandemic.engine.infections import FIRST_INFECTION, INFECTIONS, infection_rate
from pandemic.engine.ordering import Ordering
from pandemic.engine.state import (
    COLOUR_STRIDE,
    FACE_UP,
    INFECTION_DECK,
    INFECTION_DISCARD,
    MAX_SEATS,
    PILE_DUES,
    PILE_SIZES,
    PLAYER_DECK,
    State,
)
from pandemic.engine.travel import commanded_pawns

# The moments that the network can judge.
BEFORE_DRAW: Final = 0
AFTER_DRAW: Final = 1
TURN_START: Final = 2

# Where a city's Infection card is.
GONE: Final = 0
DISCARDED: Final = 1
ON_TOP: Final = 2
AT_BOTTOM: Final = 3

SURE: Final = 256  # Chances are whole numbers out of this.


def steps_below(value: i64, limits: vec[i64]) -> i64:
    """How many of the ascending limits the value reaches."""
    count: i64 = 0
    while count < len(limits) and value >= limits[count]:
        count += 1
    return count


_NOW: Final = vec[i64]([1, 12, 28, 52, 90, 150, 230])
_SOON: Final = vec[i64]([4, 20, 48, 96, 180])
_LATER: Final = vec[i64]([12, 56, 128])
_HEAT: Final = vec[i64]([24, 80, 170])
_EPIDEMIC: Final = vec[i64]([1, 60, 90, 140, 250])
_ERA: Final = vec[i64]([2, 3, 5, 8, 12, 16, 21])


class Risk:
    """The chances of the Infection cards that the players cannot tell apart."""

    def __init__(self) -> None:
        self.where: i64 = GONE
        self.chance_now: i64 = 0
        self.chance_soon: i64 = 0
        self.chance_of_epidemic: i64 = 0
        self.now: i64 = 0
        self.soon: i64 = 0
        self.later: i64 = 0
        self.heat: i64 = 0

    def set(self, where: i64, now: float, soon: float, later: float, epidemic: float) -> None:
        self.where = where
        self.chance_now = i64(int(now * SURE))
        self.chance_soon = i64(int(soon * SURE))
        self.chance_of_epidemic = i64(int(epidemic * SURE))
        chance_later = i64(int(later * SURE))
        self.now = steps_below(self.chance_now, _NOW)
        self.soon = steps_below(self.chance_soon, _SOON)
        self.later = steps_below(chance_later, _LATER)
        self.heat = steps_below(self.chance_now + self.chance_soon + chance_later // 2, _HEAT)


# The first of `Outlook.risks`. One for each layer of the deck follows.
NO_RISK: Final = 0
_OF_DISCARDS: Final = 1
_OF_HINTERLANDS: Final = 2


def _share(cards: i64, among: i64) -> float:
    if cards <= 0:
        return 0.0
    return 1.0 if cards >= among else float(cards) / float(among)


class Outlook:
    def __init__(self, places: i64) -> None:
        self.risks: Final = vec[Risk]([Risk() for _ in range(places + 16)])
        self.risk_of: Final = vec[i64]([0] * places)
        self.moment: i64 = BEFORE_DRAW
        self.first: i64 = 0  # The seat that acts next.
        self.turns: i64 = 0  # Those in which someone can still act.
        self.out_of_time = False
        self.era: i64 = 0
        self.cards_now: i64 = 0  # Infection cards before anyone acts again.
        self.rate: i64 = 0
        self.epidemics_left: i64 = 0
        self.events_left: i64 = 0
        self.epidemic_now: i64 = 0
        self.epidemic_soon: i64 = 0
        self.epidemic_later: i64 = 0
        self.in_deck: Final = vec[i64]([0] * COLOUR_STRIDE)
        self._undrawn: Final = vec[i64]([0] * places)  # The reading in which each city's card was in the deck.
        self._readings: i64 = 0
        self.showing: Final = vec[i64]([0] * COLOUR_STRIDE)

        # For each seat, or each seat and colour.
        self.price: Final = vec[i64]([0] * (MAX_SEATS * COLOUR_STRIDE))
        self.coming: Final = vec[i64]([0] * (MAX_SEATS * COLOUR_STRIDE))
        self.own_turns: Final = vec[i64]([0] * MAX_SEATS)
        self.draws: Final = vec[i64]([0] * MAX_SEATS)  # Those after which the seat still acts.
        self.limit: Final = vec[i64]([0] * MAX_SEATS)
        self.generous: i64 = 0  # A bit for each seat that may share any card.
        self.medic: i64 = NONE
        self.commander: i64 = 0
        self._stamp: i64 = 0

        self._now = 0.0
        self._soon = 0.0
        self._later = 0.0

    def follow(self, state: State) -> None:
        """For a state that free moves or actions made of the last one, with nothing revealed."""
        if _stamp(state) != self._stamp:
            self.read(state, False)

    def read(self, state: State, starting: bool) -> None:
        """Unless the turn is `starting`, its actions count as over."""
        self._stamp = _stamp(state)
        self.moment = i64(TURN_START) if starting else i64(not state.is_scheduled(DRAW))
        self.first = state.turn if starting else (state.turn + 1) % state.players
        self.rate = infection_rate(state)
        self.cards_now = 0
        if not starting and (state.is_scheduled(INFECTIONS) or state.is_scheduled(FIRST_INFECTION)):
            self.cards_now = i64(0) if state.infections_to_skip else self._cards_to_turn_over(state)
        elif not starting:
            self.cards_now = state.infections_left
        self._read_player_deck(state)
        self._read_infection_deck(state)
        self._read_powers(state)

    def is_undrawn(self, city: i64) -> bool:
        return self._undrawn[city] == self._readings

    def _cards_to_turn_over(self, state: State) -> i64:
        count = self.rate
        if self.moment == AFTER_DRAW:
            for piece in state.rules.hooks.infection_cards:
                if state.in_force(piece):
                    count = piece.infection_cards(state.copy(), count)  # Asking may use something up.
        return count

    def _read_player_deck(self, state: State) -> None:
        rules = state.rules
        deck = state.size(PLAYER_DECK)
        each = max(cards_to_draw(state), i64(1))
        pending: i64 = each if self.moment == BEFORE_DRAW else i64(0)
        self.out_of_time = deck < pending
        self.turns = max((deck - pending) // each, i64(0)) + 1
        if self.out_of_time:
            self.first = state.turn
        self.era = steps_below(self.turns, _ERA)
        for colour in range(rules.colour_count):
            self.in_deck[colour] = 0
        self.epidemics_left = 0
        self.events_left = 0
        self._readings += 1
        for index in range(deck):
            card = state.at(PLAYER_DECK, index)
            if card < rules.city_count:
                self.in_deck[rules.colour_of[card]] += 1
                self._undrawn[card] = self._readings
            elif rules.family_of[card] is rules.epidemics:
                self.epidemics_left += 1
            elif rules.family_of[card] is rules.events:
                self.events_left += 1
        for order in range(state.players):
            seat = (self.first + order) % state.players
            turns = (self.turns - order + state.players - 1) // state.players
            self.own_turns[seat] = turns
            self.draws[seat] = turns if pending and seat == state.turn else max(turns - 1, i64(0))
            for colour in range(rules.colour_count):
                self.coming[seat * COLOUR_STRIDE + colour] = 0
        for depth in range(state.seen_on_top):
            colour = rules.cure_colour[state.from_top(PLAYER_DECK, depth)]
            if colour != NONE:
                seat = ((state.turn if pending else self.first) + depth // each) % state.players
                self.coming[seat * COLOUR_STRIDE + colour] += 1

        now = self._epidemics_within(state, pending)
        soon = self._epidemics_within(state, pending + each)
        self._now = min(now, 1.0)
        self._soon = min(soon - now, 1.0)
        self._later = min(self._epidemics_within(state, pending + 3 * each) - soon, 1.0)
        self.epidemic_now = steps_below(i64(int(self._now * SURE)), _EPIDEMIC)
        self.epidemic_soon = steps_below(i64(int(self._soon * SURE)), _EPIDEMIC)
        self.epidemic_later = steps_below(i64(int(self._later * SURE)), _EPIDEMIC) // 2

    def _epidemics_within(self, state: State, cards: i64) -> float:
        """How many to expect among so many cards from the top."""
        rules = state.rules
        seen: i64 = 0
        for depth in range(state.seen_on_top):
            if rules.family_of[state.from_top(PLAYER_DECK, depth)] is rules.epidemics and depth < cards:
                seen += 1
        expected = float(seen)
        cards -= state.seen_on_top
        if state.size(PILE_SIZES) == 0:
            unseen = state.size(PLAYER_DECK) - state.seen_on_top
            return expected + float(self.epidemics_left - seen) * _share(cards, unseen)
        pile = state.size(PILE_SIZES) - 1
        while pile >= 0 and cards > 0:
            if state.at(PILE_DUES, pile) & rules.epidemics.pile_bit:
                expected += _share(cards, state.at(PILE_SIZES, pile))
            cards -= state.at(PILE_SIZES, pile)
            pile -= 1
        return expected

    def _read_infection_deck(self, state: State) -> None:
        cities = state.rules.city_count
        for place in range(len(self.risk_of)):
            self.risk_of[place] = i64(NO_RISK) if place < cities else i64(_OF_HINTERLANDS)
        self.risks[_OF_HINTERLANDS].set(GONE, 1 / 6 if self.cards_now else 0.0, 1 / 6, 1 / 3, 0.0)
        discards = state.size(INFECTION_DISCARD)
        for index in range(discards):
            if state.at(INFECTION_DISCARD, index) < cities:
                self.risk_of[state.at(INFECTION_DISCARD, index)] = _OF_DISCARDS
        self._rate_layer(self.risks[_OF_DISCARDS], DISCARDED, 0, 0, discards)

        size = state.size(INFECTION_DECK)
        risk: i64 = _OF_HINTERLANDS
        placed, ordered = _being_ordered(state)
        depth: i64 = 0
        while depth < size:
            risk += 1
            start = depth
            layer = state.layers[state.from_top(INFECTION_DECK, depth)]
            while depth < size:
                card = state.at(INFECTION_DECK, size - 1 - depth)
                if state.layers[card] != layer and not (start == placed and depth < ordered):
                    break
                if card < cities:
                    self.risk_of[card] = risk
                depth += 1
            self._rate_layer(self.risks[risk], AT_BOTTOM if depth == size else ON_TOP, start, depth - start, discards)

    def _rate_layer(self, risk: Risk, where: i64, start: i64, size: i64, discards: i64) -> None:
        """An estimate that counts one epidemic at most: the network corrects the rest."""
        cards = self.cards_now
        rate = self.rate
        first = 0.0
        second = 0.0
        third = 0.0
        if where != DISCARDED:
            first = _share(cards - start, size)
            second = _share(cards + rate - start, size) - first
            third = _share(cards + 3 * rate - start, size) - first - second
        out = 1.0 if where == DISCARDED else 0.0
        calm = 1.0 - self._now
        again = self._now * out
        by_then = min(self._now + self._soon + self._later, 1.0)
        risk.set(
            where,
            calm * first + again * _share(cards, discards + 1),
            max(calm - self._soon, 0.0) * second
            + self._soon * (out + first) * _share(rate, discards + cards + 1)
            + again * _share(rate, discards + 1),
            (1.0 - by_then) * third + by_then * (out + first + second / 2) * _share(2 * rate, discards + cards + rate),
            self._now * _share(1, size) if where == AT_BOTTOM else 0.0,
        )

    def _read_powers(self, state: State) -> None:
        """Asks the rules what each seat can do, so that an unknown role's powers count too."""
        rules = state.rules
        self.generous = 0
        self.medic = NONE
        self.commander = 0
        for colour in range(rules.colour_count):
            self.showing[colour] = cards_showing_cubes(state, colour)
        for seat in range(state.players):
            self.limit[seat] = hand_limit(state, seat)
            for colour in range(rules.colour_count):
                self.price[seat * COLOUR_STRIDE + colour] = cards_to_cure(state, seat, colour)
            last = rules.city_count - 1
            if may_share(state, seat, 0) and may_share(state, seat, last):
                self.generous |= 1 << seat
            if commanded_pawns(state, seat) == (1 << state.players) - 1:
                self.commander = 1
            for piece in rules.hooks.cubes_treated:
                if state.in_force(piece) and piece.cubes_treated(state, seat, rules.start, 0, 1) > 2:
                    self.medic = seat


def _being_ordered(state: State) -> tuple[i64, i64]:
    """The depths between which Infection cards have yet to be put in order. They count as shuffled meanwhile."""
    task = state.next_task()
    step = state.rules.step_of(task)
    if isinstance(step, Ordering) and step.deck == INFECTION_DECK:
        return second_of(task), first_of(task)
    return NONE, NONE


def _stamp(state: State) -> i64:
    """It differs whenever a move that reveals nothing has changed the outlook."""
    stamp = state.infections_to_skip + 2 * state.infections_left
    for index in range(state.size(INFECTION_DISCARD)):
        stamp += (state.at(INFECTION_DISCARD, index) + 1) << 6
    for index in range(state.size(FACE_UP)):
        stamp += (state.at(FACE_UP, index) + 1) << 20
    for seat in range(state.players):
        stamp += (state.role(seat).id * (seat + 1)) << 32
    if len(state.rules.hooks.cards_to_cure) > 1:  # A price may then depend on where a pawn stands.
        for colour in range(state.rules.colour_count):
            stamp += (cards_to_cure(state, state.turn, colour) * (colour + 1)) << 44
    return stamp
