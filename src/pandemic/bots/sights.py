"""Which places are worth a look, when a move could aim at any. This only saves time: the network does the choosing."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots.judge import Judge
from pandemic.engine.codes import NONE
from pandemic.engine.state import COLOUR_STRIDE, HUBS, MAX_SEATS, STATIONS, State, hand_of

NOTABLE: Final = 12


class Sights:
    def __init__(self, judge: Judge) -> None:
        self.judge: Final = judge
        self.interest: Final = vec[i64]([0] * judge.rules.place_count)
        self._rank: Final = vec[i64]([0] * judge.rules.place_count)
        self._held: Final = vec[i64]([0] * (MAX_SEATS * COLOUR_STRIDE))
        self._wanted: i64 = 0

    def wants(self, place: i64) -> bool:
        return self._rank[place] < self._wanted

    def pick(self, state: State, count: i64) -> None:
        """Chooses `count` places. The judge must have scored this state last."""
        places = state.rules.place_count
        self._rate_cubes(state)
        self._rate_cards(state)
        for seat in range(state.players):
            if seat != state.turn:
                self.interest[state.pawn(seat)] += 14
        for colour in range(state.rules.city_colours, state.rules.colour_count):
            self._rate_purple(state, colour)
        for index in range(state.size(HUBS)):
            self.interest[state.at(HUBS, index)] += 20
        self._wanted = count
        for place in range(places):
            self._rank[place] = i64(0) if count >= places else places
        for rank in range(count if count < places else i64(0)):
            best: i64 = 0
            most: i64 = NONE
            for place in range(places):
                if self.interest[place] > most and self._rank[place] == places:
                    best = place
                    most = self.interest[place]
            self._rank[best] = rank

    def _rate_cubes(self, state: State) -> None:
        rules = state.rules
        outlook = self.judge.outlook
        to_hub = self.judge.atlas.to_hub
        for place in range(rules.place_count):
            self.interest[place] = len(rules.neighbours[place]) * min(to_hub[place], i64(4)) // 3
        for place in range(rules.place_count):
            heat = outlook.risks[outlook.risk_of[place]].heat
            for colour in range(rules.colour_count):
                cubes = state.cubes_at(place, colour)
                if cubes:
                    self.interest[place] += cubes * cubes * (2 + heat) // 2
                    for neighbour in rules.neighbours[place]:
                        self.interest[neighbour] += cubes - 1

    def _rate_cards(self, state: State) -> None:
        """A card's city matters if another player collects its colour; a station, if someone could soon cure."""
        rules = state.rules
        held = self._held
        for index in range(state.players * COLOUR_STRIDE):
            held[index] = 0
        most: i64 = 0
        for card in range(rules.city_count):
            if state.holder(card) != NONE and not state.is_cured(rules.colour_of[card]):
                index = state.holder(card) * COLOUR_STRIDE + rules.colour_of[card]
                held[index] += 1
                most = max(most, held[index])
        for seat in range(state.players):
            for index in range(state.size(hand_of(seat))):
                card = state.at(hand_of(seat), index)
                if card < rules.city_count:
                    self.interest[card] += self._rate_handover(state, seat, card)
        for index in range(state.size(STATIONS)):
            self.interest[state.at(STATIONS, index)] += 24 if most >= rules.cards_to_cure - 1 else 6

    def _rate_purple(self, state: State, colour: i64) -> None:
        """A disease without cities is cured with the cards of the cities that have it."""
        held: i64 = 0
        for place in range(state.rules.place_count):
            if state.cubes_at(place, colour):
                self.interest[place] += 14
                if not state.is_cured(colour) and place < state.rules.city_count and state.holder(place) != NONE:
                    self.interest[place] += 10
                    held += 1
        for index in range(state.size(STATIONS) if held >= self.judge.outlook.showing[colour] else i64(0)):
            self.interest[state.at(STATIONS, index)] += 12

    def _rate_handover(self, state: State, giver: i64, card: i64) -> i64:
        colour = state.rules.colour_of[card]
        best: i64 = 0
        for taker in range(state.players):
            held = self._held[taker * COLOUR_STRIDE + colour]
            if taker != giver and held and held + 1 >= self._held[giver * COLOUR_STRIDE + colour]:
                involved = state.turn in (giver, taker)
                best = max(best, held * (6 if involved else 2))
        return best
