"""How near the team is to a cure."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots import tables as t
from pandemic.bots.atlas import FAR
from pandemic.bots.features.rows import Rows, positive
from pandemic.bots.features.team import HAND_ROOM, Team
from pandemic.bots.outlook import steps_below
from pandemic.engine.cures import infected_cards
from pandemic.engine.decks import count_bits
from pandemic.engine.state import COLOUR_STRIDE, MAX_SEATS, PLAYER_DECK, State, hand_of

_EXPECTED: Final = vec[i64]([1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 23])  # In quarters of a card.


class Cures:
    def __init__(self, rows: Rows, team: Team) -> None:
        self.rows: Final = rows
        self.team: Final = team
        self.atlas: Final = team.atlas
        self.outlook: Final = team.outlook
        self.cards_missing: i64 = 0  # For all the cures read so far.
        self._need: Final = vec[i64]([0] * MAX_SEATS)

    def read(self, state: State, colour: i64) -> None:
        team = self.team
        outlook = self.outlook
        any_colour = i64(colour >= state.rules.city_colours)
        best: i64 = 0
        total: i64 = 0
        for order in range(team.size):
            held = team.held[order * COLOUR_STRIDE + colour]
            need = positive(self._price(state, team.seat[order], colour) - held)
            if any_colour:  # Any cards will come soon enough, but those of cities with its cubes are rare.
                need = (need + 1) // 2 + 2 * self._lacking(state, colour, team.seat[order])
            if outlook.own_turns[team.seat[order]] == 0:
                need = t.NEED
            self._need[order] = need
            total += held
            if need < self._need[best]:
                best = order
        least = self._need[best]
        for order in range(team.size):
            if order == best or (self._need[order] <= least + 1 and not any_colour):
                self._candidate(state, colour, order, any_colour)
            elif team.held[order * COLOUR_STRIDE + colour] and not any_colour:
                self.rows.add3(t.HOLDING, any_colour, team.role[order], self._need[order])
        if any_colour:
            return
        self.cards_missing += least
        seat = team.seat[best]
        own = team.held[best * COLOUR_STRIDE + colour]
        in_deck = outlook.in_deck[colour]
        expected = 8 * outlook.draws[seat] * in_deck // (state.size(PLAYER_DECK) + 1)
        room = positive(outlook.limit[seat] - team.useful[best])
        self.rows.add3(t.BEST, least, total - own, in_deck)
        self.rows.add3(t.PROSPECT, least, steps_below(expected, _EXPECTED), room)
        self.rows.add2(t.SLACK, positive(total - own + in_deck - least + 1), least)
        if least and total > own:
            for order in range(team.size):
                if self._need[order] < t.NEED - 1:
                    self._handovers(state, colour, order, self._need[order] == least)

    def _price(self, state: State, seat: i64, colour: i64) -> i64:
        price = self.outlook.price[seat * COLOUR_STRIDE + colour]
        if self.atlas.has_own_cures:
            for cure in self.atlas.own_cures[state.role(seat).id]:
                if cure.is_open(state, seat, colour):
                    price = min(price, cure.price(state, seat, colour))
        return price

    def _saved_up(self, state: State, seat: i64, colour: i64) -> i64:
        """Samples that are still too few for a cure count as cards on their way. Rows of their own learn too slowly."""
        count: i64 = 0
        if self.atlas.has_own_cures:
            for cure in self.atlas.own_cures[state.role(seat).id]:
                if not cure.is_open(state, seat, colour):
                    for known in self.atlas.colour_slots:
                        count += known.slot.get(state, colour)
        return count

    def _candidate(self, state: State, colour: i64, order: i64, any_colour: i64) -> None:
        """One of the players who are nearest to this cure."""
        team = self.team
        outlook = self.outlook
        seat = team.seat[order]
        need = self._need[order]
        self.rows.add3(t.HOLDING, any_colour, team.role[order], need)
        if any_colour:
            self.rows.add2(t.SHOWING, need, self._lacking(state, colour, seat))
        else:
            self.rows.add3(t.DRAWS, need, outlook.draws[seat], order)
        coming = outlook.coming[seat * COLOUR_STRIDE + colour] + self._saved_up(state, seat, colour)
        if coming:
            self.rows.add2(t.COMING, need, coming)
        way = self.atlas.to_station[team.place[order]]
        if need <= 1:
            paid = self._way_with_a_card(state, colour, order, way) if way > 1 else way
            self.rows.add4(t.READY, need, order, way, positive(paid - 1))
            self.rows.add3(t.READY_ROLE, need, team.role[order], way)
        if need <= 2 and outlook.own_turns[seat] <= 3:
            self.rows.add3(t.LAST_CHANCE, need, outlook.own_turns[seat], way)

    def _lacking(self, state: State, colour: i64, seat: i64) -> i64:
        return positive(self.outlook.showing[colour] - count_bits(infected_cards(state, seat, colour)))

    def _way_with_a_card(self, state: State, colour: i64, order: i64, way: i64) -> i64:
        """To a station, if a card of another colour pays for a flight or for a new one."""
        team = self.team
        hand = hand_of(team.seat[order])
        for index in range(state.size(hand)):
            card = state.at(hand, index)
            if card < state.rules.city_count and state.rules.colour_of[card] != colour:
                way = min(way, 1 + min(self.atlas.to_station[card], self.atlas.walk(team.place[order], card)))
        return way

    def _handovers(self, state: State, colour: i64, taker: i64, leads: bool) -> None:
        team = self.team
        atlas = self.atlas
        outlook = self.outlook
        need = self._need[taker]
        if outlook.generous:
            for giver in range(team.size):
                offered = team.held[giver * COLOUR_STRIDE + colour]
                if offered and giver != taker and outlook.generous >> team.seat[giver] & 1:
                    way = atlas.way(team.place[giver], team.place[taker])
                    self.rows.add5(t.OPEN_HAND, need - 1, offered - 1, way, i64(giver < taker), min(giver, taker))
        if not leads:
            return
        nearest: i64 = 2 * FAR
        mover: i64 = 0
        for index in range(team.offer_count[colour]):
            offer = team.offers[colour * MAX_SEATS * HAND_ROOM + index]
            giver = offer & 7
            if giver == taker:
                continue
            coming = atlas.way(team.place[taker], offer >> 3)
            bringing = atlas.way(team.place[giver], offer >> 3)
            if coming < t.STEPS - 1 or bringing < t.STEPS - 1:
                self.rows.add5(t.HANDOVER, need - 1, coming, bringing, i64(giver < taker), i64(giver + taker == 1))
            if coming + bringing < nearest:
                nearest = coming + bringing
                mover = min(giver, taker)
        if nearest < 2 * FAR:
            self.rows.add5(t.MEETING, need - 1, nearest, mover, outlook.commander, outlook.era // 3)
