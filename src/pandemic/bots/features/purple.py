"""A disease without cities: the cards for its cure, and the race to wipe it out if it cannot be treated."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots import tables as t
from pandemic.bots.atlas import FAR
from pandemic.bots.features.rows import Rows, positive
from pandemic.bots.features.sites import Sites
from pandemic.bots.features.team import Team
from pandemic.bots.outlook import steps_below
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import FULL
from pandemic.engine.cures import cure_cards
from pandemic.engine.decks import count_bits
from pandemic.engine.state import COLOUR_STRIDE, HUBS, MAX_SEATS, State

_TOUR: Final = vec[i64]([1, 2, 4, 6, 8, 11, 14, 18, 22, 27, 33])
_PRESSURE: Final = vec[i64]([1, 3, 5, 7, 10, 13, 17, 22, 28, 36, 48])  # Of the actions left, in 32nds.


class Purple:
    def __init__(self, rows: Rows, team: Team, sites: Sites) -> None:
        self.rows: Final = rows
        self.team: Final = team
        self.sites: Final = sites
        self.atlas: Final = team.atlas
        self.outlook: Final = team.outlook
        self._places: Final = vec[i64]([0] * self.atlas.places)
        self._count: i64 = 0
        self._gaps: Final = vec[i64]([0] * self.atlas.places)
        self._shown: Final = vec[i64]([0] * MAX_SEATS)  # For each seat, its cards of cities with this disease.
        self._doses: Final = vec[i64]([0] * MAX_SEATS)

    def read(self, state: State, colour: i64, first_site: i64, cards_missing: i64) -> None:
        """Its sites are the last ones found, from `first_site` on."""
        self._count = self.sites.count - first_site
        for index in range(self._count):
            self._places[index] = self.sites.sites[first_site + index] >> 3
        untreatable = state.rules.untreatable >> colour & 1
        if not state.is_cured(colour):
            self._cure(state, colour, untreatable)
        if untreatable:
            self._race(state, colour, cards_missing)

    def _cure(self, state: State, colour: i64, untreatable: i64) -> None:
        team = self.team
        outlook = self.outlook
        in_deck: i64 = 0
        in_hands: i64 = 0
        for seat in range(team.size):
            self._shown[seat] = 0
        for index in range(self._count):
            place = self._places[index]
            if place < state.rules.city_count and state.holder(place) != NONE:
                self._shown[state.holder(place)] += 1
                in_hands += 1
            elif place < state.rules.city_count and outlook.is_undrawn(place):
                in_deck += 1
        most: i64 = 0
        for seat in range(team.size):
            most = max(most, self._shown[seat])
        lacking = positive(outlook.showing[colour] - most)
        self.rows.add4(t.PURPLE_POOL, untreatable, lacking, in_hands - most, in_deck)
        self.rows.add4(t.PURPLE_DUE, untreatable, lacking, in_hands - most, outlook.turns // 2)
        for order in range(team.size):
            if most and self._shown[team.seat[order]] == most:
                self._candidate(state, colour, untreatable, order, lacking)

    def _candidate(self, state: State, colour: i64, untreatable: i64, order: i64, lacking: i64) -> None:
        team = self.team
        seat = team.seat[order]
        price = self.outlook.price[seat * COLOUR_STRIDE + colour]
        short = positive(price - lacking - count_bits(cure_cards(state, seat, colour)))
        dear = positive(price - lacking - short - team.held[order * COLOUR_STRIDE + colour])
        self.rows.add5(t.PURPLE_READY, untreatable, lacking, short, self.atlas.to_station[team.place[order]], order)
        self.rows.add4(t.PURPLE_COST, untreatable, lacking, short, dear)
        for index in range(self._count if lacking else i64(0)):
            card = self._places[index]
            if card < state.rules.city_count and state.holder(card) != NONE and state.holder(card) != seat:
                self._handover(state.holder(card), order, card, untreatable)

    def _handover(self, seat: i64, taker: i64, card: i64, untreatable: i64) -> None:
        team = self.team
        giver = (seat + team.size - self.outlook.first) % team.size
        if self.outlook.generous >> seat & 1:
            way = self.atlas.way(team.place[giver], team.place[taker])
            self.rows.add3(t.PURPLE_OPEN_HAND, untreatable, way, min(giver, taker))
        else:
            coming = self.atlas.way(team.place[taker], card)
            bringing = self.atlas.way(team.place[giver], card)
            self.rows.add5(t.PURPLE_HANDOVER, untreatable, coming, bringing, i64(giver < taker), min(giver, taker))

    def _race(self, state: State, colour: i64, cards_missing: i64) -> None:
        rows = self.rows
        team = self.team
        outlook = self.outlook
        cured = state.cured >> colour & 1
        doses: i64 = 0
        for order in range(team.size):
            self._doses[order] = team.carried(state, order) if outlook.own_turns[team.seat[order]] else i64(0)
            doses += self._doses[order]
        full: i64 = 0
        for index in range(self._count):
            self._site(state, self._places[index], colour, cured)
            full += i64(state.cubes_at(self._places[index], colour) == FULL)
        rows.add3(t.PURGE_CLOCK, cured, self._count, outlook.turns // 2)
        rows.add4(t.PURGE_CARDS, cured, i64(self._count > 0), cards_missing, outlook.era)
        rows.add3(t.PURGE_OUTBREAKS, state.rules.outbreak_limit - state.outbreaks, full, outlook.era)
        tour = self._tour()
        pressure = steps_below(8 * (tour + 2 * cards_missing) // outlook.turns, _PRESSURE)
        rows.add3(t.PURGE_TOUR, cured, steps_below(tour, _TOUR), outlook.era)
        rows.add3(t.PURGE_PRESSURE, cured, pressure, outlook.era // 2)
        if cured:
            stock: i64 = 0
            for index in range(state.size(HUBS)):
                stock += self.atlas.stock_at(state, state.at(HUBS, index))
            rows.add3(t.PURGE_DOSES, positive(self._count - doses - stock + 3), state.size(HUBS), outlook.era)
            rows.add3(t.PURGE_LOADED, self._count, doses, outlook.era // 2)
            for order in range(team.size):
                self._carrier(order)

    def _site(self, state: State, place: i64, colour: i64, cured: i64) -> None:
        team = self.team
        cubes = state.cubes_at(place, colour)
        risk = self.outlook.risks[self.outlook.risk_of[place]]
        guard = self.sites.guard(state, place, colour)
        clean: i64 = 0
        for neighbour in state.rules.neighbours[place]:
            clean += i64(state.cubes_at(neighbour, colour) == 0)
        self.rows.add5(t.PURGE_SITE, cubes - 1, risk.heat, guard, positive(clean - 1), cured)
        self.rows.add4(t.PURGE_SITE_CARD, cubes - 1, risk.where, guard, self.outlook.epidemics_left)
        soonest: i64 = FAR
        for order in range(team.size):
            if self._doses[order]:
                way = self.atlas.way(team.place[order], place)
                soonest = min(soonest, way if way >= 4 else order // 2 + way // 2)
        if cured:
            self.rows.add4(t.PURGE_REACH, cubes - 1, risk.heat, soonest, self.atlas.to_hub[place])

    def _carrier(self, order: i64) -> None:
        """How many sites this player could clear in one turn, going always to the nearest, and what is then left."""
        team = self.team
        is_medic = i64(order == team.medic)
        place = team.place[order]
        actions: i64 = 4
        cleared: i64 = 0
        for index in range(self._count):
            self._gaps[index] = 1
        while cleared < self._doses[order]:
            nearest: i64 = NONE
            least = actions + is_medic
            for index in range(self._count):
                if self._gaps[index] and self.atlas.way(place, self._places[index]) < least:
                    nearest = index
                    least = self.atlas.way(place, self._places[index])
            if nearest == NONE:
                break
            self._gaps[nearest] = 0
            place = self._places[nearest]
            actions -= least + 1 - is_medic
            cleared += 1
        self.rows.add4(t.PURGE_CARRIER, cleared, self._count - cleared, order, is_medic)
        self.rows.add3(t.PURGE_LOAD, self._doses[order], self._count, is_medic)

    def _tour(self) -> i64:
        """Roughly the actions that clear every site: one for each, and a shortest tree that joins them to the pawns."""
        gaps = self._gaps
        for index in range(self._count):
            gaps[index] = FAR
            for order in range(self.team.size):
                if self._doses[order]:
                    gaps[index] = min(gaps[index], self.atlas.way(self.team.place[order], self._places[index]))
            gaps[index] = min(gaps[index], self.atlas.to_hub[self._places[index]] + 3)  # By way of a factory.
        total = self._count
        for _ in range(self._count):
            nearest: i64 = NONE
            for index in range(self._count):
                if gaps[index] != NONE and (nearest == NONE or gaps[index] < gaps[nearest]):
                    nearest = index
            total += gaps[nearest]
            gaps[nearest] = NONE
            for index in range(self._count):
                if gaps[index] > 1:
                    gaps[index] = min(gaps[index], self.atlas.way(self._places[nearest], self._places[index]))
        return total
