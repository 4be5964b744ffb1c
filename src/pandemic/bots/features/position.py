"""Turns a whole position into the network's active rows."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots import tables as t
from pandemic.bots.atlas import FAR, Atlas
from pandemic.bots.features.cures import Cures
from pandemic.bots.features.purple import Purple
from pandemic.bots.features.rows import Rows, positive
from pandemic.bots.features.sites import Sites
from pandemic.bots.features.team import Team
from pandemic.bots.outlook import SURE, Outlook, steps_below
from pandemic.engine.codes import NONE
from pandemic.engine.state import FACE_UP, HUBS, INFECTION_DISCARD, STATIONS, State, hand_of

_DANGER: Final = vec[i64]([4, 12, 24, 40, 64, 96, 140, 200, 280, 400, 600])
_WORK: Final = vec[i64]([1, 8, 16, 28, 44, 64, 96])
_DISCARDS: Final = vec[i64]([1, 3, 5, 7, 10, 13, 17])


class Features:
    def __init__(self, atlas: Atlas, outlook: Outlook) -> None:
        self.atlas: Final = atlas
        self.outlook: Final = outlook
        self.rows: Final = Rows(1024 + 8 * atlas.places * atlas.rules.colour_count)
        self.team: Final = Team(atlas, outlook)
        self.sites: Final = Sites(self.rows, self.team)
        self.cures: Final = Cures(self.rows, self.team)
        self.purple: Final = Purple(self.rows, self.team, self.sites)

    def read(self, state: State) -> None:
        """The outlook must be that of this state."""
        self.atlas.survey(state)
        self.team.read(state)
        self.sites.clear()
        self.rows.count = 0
        self.cures.cards_missing = 0
        colours = state.rules.colour_count
        for colour in range(colours):
            self._colour(state, colour)
            self.rows.end_group(colour)
        self.sites.read(state)
        for order in range(self.team.size):
            self._player(state, order)
        self._game(state)
        self.rows.end_group(colours)

    def _colour(self, state: State, colour: i64) -> None:
        team = self.team
        atlas = self.atlas
        standing = (state.cured >> colour & 1) + (state.eradicated >> colour & 1)
        if colour >= state.rules.city_colours:
            standing += 3
        self.rows.add2(t.COLOUR_CLOCK, standing, self.outlook.turns)
        self.rows.add3(t.COLOUR_TEAM, standing, team.size - 2, team.cures_missing)
        self.rows.add2(t.COLOUR_SUPPLY, standing, state.supply(colour))
        if state.supply(colour) <= self.outlook.cards_now + 1:
            self.sites.danger += self.outlook.cards_now * (SURE // 8)
        first_site = self.sites.count
        self.sites.find(state, colour, standing)
        for known in atlas.naming_slots:
            if known.slot.get(state) == colour:
                self.rows.add2(t.COLOUR_SLOT, known.number, standing)
                for index in range(state.size(FACE_UP)):
                    self.rows.add(t.COLOUR_BURDEN.offset + atlas.card_number[state.at(FACE_UP, index)])
        if not state.is_cured(colour):
            self.cures.read(state, colour)
        if colour >= state.rules.city_colours:
            self.purple.read(state, colour, first_site, self.cures.cards_missing)

    def _player(self, state: State, order: i64) -> None:
        team = self.team
        atlas = self.atlas
        outlook = self.outlook
        seat = team.seat[order]
        role = team.role[order]
        place = team.place[order]
        cards = state.size(hand_of(seat))
        dead = cards - team.useful[order]
        self.rows.add3(t.SEATED, role, order, team.size - 2)
        self.rows.add2(t.ROLE_ERA, role, outlook.era)
        if outlook.own_turns[seat] == 0:
            return
        work = steps_below(self.sites.work[order], _WORK)
        self.rows.add(t.STANDS_AT.offset + atlas.place_number[place])
        self.rows.add3(t.HUB_WAY, role, atlas.to_hub[place], order)
        self.rows.add3(t.HAND, positive(outlook.limit[seat] - cards), dead, order)
        self.rows.add3(t.SPARE_CARDS, role, dead, atlas.to_hub[place])
        self.rows.add2(t.WORK, work, order)
        self.rows.add3(t.ROLE_WORK, role, work, order)
        for other in range(order + 1, team.size):
            way = atlas.way(place, team.place[other])
            if way < 4:
                self.rows.add3(t.PAIR, order, other, way)
            if way < 2:
                self.rows.add3(t.ROLES_NEAR, role, way, 1)
                self.rows.add3(t.ROLES_NEAR, team.role[other], way, 0)
        carried: i64 = 0
        for known in atlas.seat_slots:
            value = known.slot.get(state, seat)
            if value > 0:
                carried += value
                self.rows.add3(t.CARRIES, known.number, value - 1, order)
        if self.sites.relief[order] < FAR:
            self.rows.add4(t.RELIEF, carried, self.sites.relief[order], state.cured >> state.rules.city_colours, order)
        for index in range(state.size(HUBS)):
            hub = state.at(HUBS, index)
            self.rows.add4(t.SUPPLY_RUN, carried, atlas.way(place, hub), atlas.stock_at(state, hub), order)

    def _game(self, state: State) -> None:
        team = self.team
        atlas = self.atlas
        outlook = self.outlook
        era = outlook.era
        outbreaks_left = state.rules.outbreak_limit - state.outbreaks
        danger = steps_below(self.sites.danger, _DANGER)
        discards = steps_below(state.size(INFECTION_DISCARD), _DISCARDS)
        self.rows.add2(t.CLOCK, outlook.turns, team.size - 2)
        self.rows.add2(t.CURES_DUE, outlook.turns, team.cures_missing)
        self.rows.add2(t.CARDS_DUE, outlook.turns, self.cures.cards_missing)
        self.rows.add3(t.OUTBREAKS_AHEAD, outbreaks_left, outlook.epidemics_left, era)
        self.rows.add4(
            t.EPIDEMIC_ODDS, outlook.moment, outlook.epidemic_now, outlook.epidemic_soon, outlook.epidemic_later
        )
        self.rows.add3(t.INFECTION_PACE, outlook.cards_now, outlook.rate, discards)
        self.rows.add2(t.RATE_AHEAD, state.rate_marker, outlook.epidemics_left)
        self.rows.add2(t.DANGER_NOW, danger, outbreaks_left)
        self.rows.add2(t.DANGER_SOON, steps_below(self.sites.danger_soon, _DANGER), outbreaks_left)
        self.rows.add2(t.FULL_CITIES, self.sites.full, outbreaks_left)
        self.rows.add2(t.NETWORK, state.size(STATIONS), era)
        self.rows.add2(t.COVERAGE, positive(5 * atlas.hub_total // atlas.places - 5), era)
        for index in range(state.size(STATIONS)):
            self.rows.add(t.STATION_AT.offset + atlas.place_number[state.at(STATIONS, index)])
        for module in atlas.modules:
            self.rows.add2(t.IN_FORCE, module, era // 2)
        for index in range(state.size(FACE_UP)):
            self.rows.add2(t.IN_FORCE, atlas.card_number[state.at(FACE_UP, index)], era // 2)
        for known in atlas.game_slots:
            self.rows.add2(t.SLOT_TOTAL, known.number, known.slot.total(state))
        for known in atlas.presence_slots:
            if known.slot.get(state) != NONE:
                self.rows.add2(t.SLOT_TOTAL, known.number, era)
        self._special_cards(state, danger)

    def _special_cards(self, state: State, danger: i64) -> None:
        team = self.team
        outlook = self.outlook
        for index in range(team.special_count):
            number = self.atlas.card_number[team.specials[index]]
            self.rows.add2(t.HELD, number, outlook.era)
            self.rows.add3(t.HELD_IN_DANGER, number, outlook.moment, danger // 3)
        self.rows.add3(t.EVENTS, team.special_count, outlook.events_left, outlook.era)
