"""Turns a position into the network's active rows. Every fact is public, and nearly none names a city or a colour."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots import tables as t
from pandemic.bots.atlas import FAR, Atlas
from pandemic.bots.outlook import NO_RISK, SURE, Outlook, Risk, steps_below
from pandemic.bots.tables import Table
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import FULL
from pandemic.engine.cures import infected_cards
from pandemic.engine.decks import count_bits
from pandemic.engine.state import (
    COLOUR_STRIDE,
    FACE_UP,
    HUBS,
    INFECTION_DISCARD,
    MAX_SEATS,
    PLAYER_DECK,
    STATIONS,
    State,
    hand_of,
)

_DANGER: Final = vec[i64]([4, 12, 24, 40, 64, 96, 140, 200, 280, 400, 600])
_WORK: Final = vec[i64]([1, 8, 16, 28, 44, 64, 96])
_DISCARDS: Final = vec[i64]([1, 3, 5, 7, 10, 13, 17])
_EXPECTED: Final = vec[i64]([1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 23])  # In quarters of a card.
_HAND_ROOM: Final = 24
_NOBODY: Final = 16  # Of the ways to say who can come first, and in how many steps.


def _below(value: i64, size: i64) -> i64:
    return value if value < size else size - 1


def _positive(value: i64) -> i64:
    return value if value > 0 else i64(0)


class Features:
    """Players are numbered here by their order: 0 acts next."""

    def __init__(self, atlas: Atlas, outlook: Outlook) -> None:
        self.atlas: Final = atlas
        self.outlook: Final = outlook
        self.active: Final = vec[i64]([0] * (1024 + 5 * atlas.places * atlas.rules.colour_count))
        self.ends: Final = vec[i64]([0] * (COLOUR_STRIDE + 1))
        self.count: i64 = 0
        self.danger: i64 = 0  # Roughly the outbreaks to expect before anyone acts again, out of SURE.

        self._players: i64 = 0
        self._seat: Final = vec[i64]([0] * MAX_SEATS)
        self._place: Final = vec[i64]([0] * MAX_SEATS)
        self._role: Final = vec[i64]([0] * MAX_SEATS)
        self._work: Final = vec[i64]([0] * MAX_SEATS)
        self._useful: Final = vec[i64]([0] * MAX_SEATS)
        self._relief: Final = vec[i64]([0] * MAX_SEATS)
        self._need: Final = vec[i64]([0] * MAX_SEATS)
        self._held: Final = vec[i64]([0] * (MAX_SEATS * COLOUR_STRIDE))
        self._sites: Final = vec[i64]([0] * (atlas.places * atlas.rules.colour_count + 1))
        self._site_count: i64 = 0
        self._offers: Final = vec[i64](
            [0] * (COLOUR_STRIDE * MAX_SEATS * _HAND_ROOM)
        )  # Each colour's City cards in hands.
        self._offer_count: Final = vec[i64]([0] * COLOUR_STRIDE)
        self._specials: Final = vec[i64]([0] * len(atlas.rules.cards))  # The cards held that are no City cards.
        self._special_count: i64 = 0
        self._medic: i64 = NONE
        self._cures_missing: i64 = 0
        self._cards_missing: i64 = 0
        self._danger_soon: i64 = 0
        self._full: i64 = 0

    def read(self, state: State) -> None:
        """The outlook must be that of this state."""
        self.atlas.survey(state)
        self.count = 0
        self.danger = 0
        self._site_count = 0
        self._cards_missing = 0
        self._danger_soon = 0
        self._full = 0
        self._seat_players(state)
        colours = state.rules.colour_count
        for colour in range(colours):
            self._colour(state, colour)
            self._end_group(colour)
        for index in range(self._site_count):
            self._site(state, self._sites[index] >> 3, self._sites[index] & 7)
        for order in range(self._players):
            self._player(state, order)
        self._game(state)
        self._end_group(colours)

    def _end_group(self, group: i64) -> None:
        while self.count & 3:
            self._add(0)
        self.ends[group] = self.count

    def _add(self, row: i64) -> None:
        self.active[self.count] = row
        self.count += 1

    def _add2(self, table: Table, a: i64, b: i64) -> None:
        self._add(table.offset + _below(a, table.first) * table.second + _below(b, table.second))

    def _add3(self, table: Table, a: i64, b: i64, c: i64) -> None:
        index = _below(a, table.first) * table.second + _below(b, table.second)
        self._add(table.offset + index * table.third + _below(c, table.third))

    def _add4(self, table: Table, a: i64, b: i64, c: i64, d: i64) -> None:
        index = _below(a, table.first) * table.second + _below(b, table.second)
        index = index * table.third + _below(c, table.third)
        self._add(table.offset + index * table.fourth + _below(d, table.fourth))

    def _add5(self, table: Table, a: i64, b: i64, c: i64, d: i64, e: i64) -> None:
        index = _below(a, table.first) * table.second + _below(b, table.second)
        index = (index * table.third + _below(c, table.third)) * table.fourth + _below(d, table.fourth)
        self._add(table.offset + index * table.fifth + _below(e, table.fifth))

    def _seat_players(self, state: State) -> None:
        rules = state.rules
        self._players = state.players
        self._medic = NONE
        self._special_count = 0
        self._cures_missing = 0
        for colour in range(rules.colour_count):
            self._offer_count[colour] = 0
            if not state.is_cured(colour):
                self._cures_missing += 1
        seat = self.outlook.first
        for order in range(state.players):
            self._seat[order] = seat
            self._place[order] = state.pawn(seat)
            self._role[order] = self.atlas.role_number[state.role(seat).id]
            self._work[order] = 0
            self._relief[order] = FAR
            if seat == self.outlook.medic:
                self._medic = order
            self._sort_hand(state, seat, order)
            seat = seat + 1 if seat + 1 < state.players else i64(0)

    def _sort_hand(self, state: State, seat: i64, order: i64) -> None:
        rules = state.rules
        hand = hand_of(seat)
        held = order * COLOUR_STRIDE
        for colour in range(rules.colour_count):
            self._held[held + colour] = 0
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
                self._held[held + colour] += 1
                if card < rules.city_count:
                    self._offers[colour * MAX_SEATS * _HAND_ROOM + self._offer_count[colour]] = card << 3 | order
                    self._offer_count[colour] += 1
        if rules.colour_count > rules.city_colours:
            # A set that is well on its way to its own cure is not to be counted twice.
            largest: i64 = 0
            for colour in range(rules.city_colours):
                largest = max(largest, self._held[held + colour])
            for colour in range(rules.city_colours, rules.colour_count):
                self._held[held + colour] = any_colour - (largest if largest > 2 else i64(0))
        self._useful[order] = useful
        if state.stored(seat) != NONE:
            self._add_special(state.stored(seat))

    def _add_special(self, card: i64) -> None:
        self._specials[self._special_count] = card
        self._special_count += 1

    # A colour

    def _colour(self, state: State, colour: i64) -> None:
        atlas = self.atlas
        standing = (state.cured >> colour & 1) + (state.eradicated >> colour & 1)
        if colour >= state.rules.city_colours:
            standing += 3
        self._add2(t.COLOUR_CLOCK, standing, self.outlook.turns)
        self._add3(t.COLOUR_TEAM, standing, self._players - 2, self._cures_missing)
        self._add2(t.COLOUR_SUPPLY, standing, state.supply(colour))
        if state.supply(colour) <= self.outlook.cards_now + 1:
            self.danger += self.outlook.cards_now * (SURE // 8)
        self._find_sites(state, colour, standing)
        for known in atlas.colour_slots:
            if known.slot.get(state, colour) > 0:
                self._add2(t.COLOUR_SLOT, known.number, known.slot.get(state, colour))
        for known in atlas.naming_slots:
            if known.slot.get(state) == colour:
                self._add2(t.COLOUR_SLOT, known.number, standing)
                for index in range(state.size(FACE_UP)):
                    self._add(t.COLOUR_BURDEN.offset + atlas.card_number[state.at(FACE_UP, index)])
        if not state.is_cured(colour):
            self._cure(state, colour)

    def _find_sites(self, state: State, colour: i64, standing: i64) -> None:
        first = self._site_count
        left = state.on_board(colour)
        full: i64 = 0
        haunts = self.atlas.haunts[colour]
        cubes = state.cubes
        sites = self._sites
        count = first
        index: i64 = 0
        while left > 0:
            site = haunts[index] * COLOUR_STRIDE + colour
            here = i64(cubes[site])
            sites[count] = site  # Kept only if there are cubes: no branch to mispredict.
            count += (here + 3) >> 2
            full += (here + 1) >> 2
            left -= here
            index += 1
        self._site_count = count
        self._full += full
        self._add3(t.COLOUR_CUBES, standing, count - first, full)

    def _cure(self, state: State, colour: i64) -> None:
        outlook = self.outlook
        any_colour = i64(colour >= state.rules.city_colours)
        best: i64 = 0
        total: i64 = 0
        for order in range(self._players):
            held = self._held[order * COLOUR_STRIDE + colour]
            need = _positive(outlook.price[self._seat[order] * COLOUR_STRIDE + colour] - held)
            if any_colour:  # Any cards will come soon enough, but those of cities with its cubes are rare.
                need = (need + 1) // 2 + 2 * self._lacking(state, colour, self._seat[order])
            if outlook.own_turns[self._seat[order]] == 0:
                need = t.NEED
            self._need[order] = need
            total += held
            if need < self._need[best]:
                best = order
        least = self._need[best]
        for order in range(self._players):
            if order == best or (self._need[order] <= least + 1 and not any_colour):
                self._candidate(state, colour, order, any_colour)
            elif self._held[order * COLOUR_STRIDE + colour] and not any_colour:
                self._add3(t.HOLDING, any_colour, self._role[order], self._need[order])
        if any_colour:
            return
        self._cards_missing += least
        seat = self._seat[best]
        own = self._held[best * COLOUR_STRIDE + colour]
        in_deck = outlook.in_deck[colour]
        expected = 8 * outlook.draws[seat] * in_deck // (state.size(PLAYER_DECK) + 1)
        room = _positive(outlook.limit[seat] - self._useful[best])
        self._add3(t.BEST, least, total - own, in_deck)
        self._add3(t.PROSPECT, least, steps_below(expected, _EXPECTED), room)
        self._add2(t.SLACK, _positive(total - own + in_deck - least + 1), least)
        if least and total > own:
            for order in range(self._players):
                if self._need[order] < t.NEED - 1:
                    self._handovers(state, colour, order, self._need[order] == least)

    def _candidate(self, state: State, colour: i64, order: i64, any_colour: i64) -> None:
        """One of the players who are nearest to this cure."""
        outlook = self.outlook
        seat = self._seat[order]
        need = self._need[order]
        self._add3(t.HOLDING, any_colour, self._role[order], need)
        if any_colour:
            self._add2(t.SHOWING, need, self._lacking(state, colour, seat))
        else:
            self._add3(t.DRAWS, need, outlook.draws[seat], order)
        if outlook.coming[seat * COLOUR_STRIDE + colour]:
            self._add2(t.COMING, need, outlook.coming[seat * COLOUR_STRIDE + colour])
        way = self.atlas.to_station[self._place[order]]
        if need <= 1:
            paid = self._way_with_a_card(state, colour, order, way) if way > 1 else way
            self._add4(t.READY, need, order, way, _positive(paid - 1))
            self._add3(t.READY_ROLE, need, self._role[order], way)
        if need <= 2 and outlook.own_turns[seat] <= 3:
            self._add3(t.LAST_CHANCE, need, outlook.own_turns[seat], way)

    def _lacking(self, state: State, colour: i64, seat: i64) -> i64:
        return _positive(self.outlook.showing[colour] - count_bits(infected_cards(state, seat, colour)))

    def _way_with_a_card(self, state: State, colour: i64, order: i64, way: i64) -> i64:
        """To a station, if a card of another colour pays for a flight or for a new one."""
        hand = hand_of(self._seat[order])
        for index in range(state.size(hand)):
            card = state.at(hand, index)
            if card < state.rules.city_count and state.rules.colour_of[card] != colour:
                way = min(way, 1 + min(self.atlas.to_station[card], self.atlas.walk(self._place[order], card)))
        return way

    def _handovers(self, state: State, colour: i64, taker: i64, leads: bool) -> None:
        atlas = self.atlas
        outlook = self.outlook
        need = self._need[taker]
        if outlook.generous:
            for giver in range(self._players):
                offered = self._held[giver * COLOUR_STRIDE + colour]
                if offered and giver != taker and outlook.generous >> self._seat[giver] & 1:
                    way = atlas.way(self._place[giver], self._place[taker])
                    self._add5(t.OPEN_HAND, need - 1, offered - 1, way, i64(giver < taker), min(giver, taker))
        if not leads:
            return
        nearest: i64 = 2 * FAR
        mover: i64 = 0
        for index in range(self._offer_count[colour]):
            offer = self._offers[colour * MAX_SEATS * _HAND_ROOM + index]
            giver = offer & 7
            if giver == taker:
                continue
            coming = atlas.way(self._place[taker], offer >> 3)
            bringing = atlas.way(self._place[giver], offer >> 3)
            if coming < t.STEPS - 1 or bringing < t.STEPS - 1:
                self._add5(t.HANDOVER, need - 1, coming, bringing, i64(giver < taker), i64(giver + taker == 1))
            if coming + bringing < nearest:
                nearest = coming + bringing
                mover = min(giver, taker)
        if nearest < 2 * FAR:
            self._add5(t.MEETING, need - 1, nearest, mover, outlook.commander, outlook.era // 3)

    # Cubes of one colour in one place

    def _site(self, state: State, place: i64, colour: i64) -> None:
        rules = state.rules
        outlook = self.outlook
        cubes = state.cubes_at(place, colour)
        cured = state.cured >> colour & 1
        kind = cubes - 1
        layer = outlook.risk_of[place]
        if colour >= rules.city_colours:
            kind += 6
            for order in range(self._players):
                self._relief[order] = min(self._relief[order], self.atlas.way(self._place[order], place))
        elif rules.colour_of[place] != colour:
            kind += 3
            layer = NO_RISK
        elif place >= rules.city_count:
            kind += 9
        risk = outlook.risks[layer]
        guard = self._guard(state, place, colour)
        self._add5(t.SITE, kind, risk.now, risk.soon, risk.later, guard)
        if guard == 0:
            self.danger += risk.chance_of_epidemic
        if cubes > 1 or risk.chance_of_epidemic:
            self._add4(t.SITE_CARD, kind, risk.where, (outlook.epidemic_now + 1) // 2, cured)
        if cubes > 1:
            self._reach(place, cubes - 2, cured, risk)
        if cubes == FULL:
            self._chain(state, place, colour, guard, risk)

    def _guard(self, state: State, place: i64, colour: i64) -> i64:
        """1 while a pawn stays, or for one blow; 2 for more."""
        if self.atlas.shields != NONE and state.memory[self.atlas.shields + place]:
            return i64(state.memory[self.atlas.shields + place])
        for piece in state.rules.hooks.protects:
            if state.in_force(piece) and piece.protects(state, place, colour):
                return 1
        return 0

    def _reach(self, place: i64, full: i64, cured: i64, risk: Risk) -> None:
        atlas = self.atlas
        first: i64 = _NOBODY
        urgency = (risk.heat + 1) * (1 + 2 * full)
        for order in range(self._players):
            way = atlas.way(self._place[order], place)
            if way < 4:
                self._work[order] += urgency * (4 - way)
                if first == _NOBODY and order < t.ORDER:
                    first = order * 4 + way
            if order == self._medic:
                self._add5(t.SITE_MEDIC, full, risk.heat, order, way, cured)
        self._add5(t.SITE_REACH, full, risk.soon, risk.later, first, cured)
        self._add3(t.SITE_HUB, full, atlas.to_hub[place], risk.heat)

    def _chain(self, state: State, place: i64, colour: i64, guard: i64, risk: Risk) -> None:
        full: i64 = 0
        nearly: i64 = 0
        neighbours = state.rules.neighbours[place]
        for neighbour in neighbours:
            cubes = state.cubes_at(neighbour, colour)
            if cubes == FULL:
                full += 1
            elif cubes == FULL - 1:
                nearly += 1
        self._add5(t.SITE_CHAIN, full, nearly, _positive(len(neighbours) - 2), risk.heat, guard)
        if guard == 0:
            self.danger += risk.chance_now * (1 + full)
        self._danger_soon += risk.chance_soon * (1 + full)

    # A player

    def _player(self, state: State, order: i64) -> None:
        atlas = self.atlas
        outlook = self.outlook
        seat = self._seat[order]
        role = self._role[order]
        place = self._place[order]
        cards = state.size(hand_of(seat))
        dead = cards - self._useful[order]
        self._add3(t.SEATED, role, order, self._players - 2)
        self._add2(t.ROLE_ERA, role, outlook.era)
        if outlook.own_turns[seat] == 0:
            return
        work = steps_below(self._work[order], _WORK)
        self._add(t.STANDS_AT.offset + atlas.place_number[place])
        self._add3(t.HUB_WAY, role, atlas.to_hub[place], order)
        self._add3(t.HAND, _positive(outlook.limit[seat] - cards), dead, order)
        self._add3(t.SPARE_CARDS, role, dead, atlas.to_hub[place])
        self._add2(t.WORK, work, order)
        self._add3(t.ROLE_WORK, role, work, order)
        for other in range(order + 1, self._players):
            way = atlas.way(place, self._place[other])
            if way < 4:
                self._add3(t.PAIR, order, other, way)
            if way < 2:
                self._add3(t.ROLES_NEAR, role, way, 1)
                self._add3(t.ROLES_NEAR, self._role[other], way, 0)
        carried: i64 = 0
        for known in atlas.seat_slots:
            value = known.slot.get(state, seat)
            if value > 0:
                carried += value
                self._add3(t.CARRIES, known.number, value - 1, order)
        if self._relief[order] < FAR:
            self._add4(t.RELIEF, carried, self._relief[order], state.cured >> state.rules.city_colours, order)
        for index in range(state.size(HUBS)):
            hub = state.at(HUBS, index)
            stock = i64(0) if atlas.stock == NONE else _positive(i64(state.memory[atlas.stock + hub]))
            self._add4(t.SUPPLY_RUN, carried, atlas.way(place, hub), stock, order)

    # The game

    def _game(self, state: State) -> None:
        atlas = self.atlas
        outlook = self.outlook
        era = outlook.era
        outbreaks_left = state.rules.outbreak_limit - state.outbreaks
        danger = steps_below(self.danger, _DANGER)
        discards = steps_below(state.size(INFECTION_DISCARD), _DISCARDS)
        self._add2(t.CLOCK, outlook.turns, self._players - 2)
        self._add2(t.CURES_DUE, outlook.turns, self._cures_missing)
        self._add2(t.CARDS_DUE, outlook.turns, self._cards_missing)
        self._add3(t.OUTBREAKS_AHEAD, outbreaks_left, outlook.epidemics_left, era)
        self._add4(t.EPIDEMIC_ODDS, outlook.moment, outlook.epidemic_now, outlook.epidemic_soon, outlook.epidemic_later)
        self._add3(t.INFECTION_PACE, outlook.cards_now, outlook.rate, discards)
        self._add2(t.RATE_AHEAD, state.rate_marker, outlook.epidemics_left)
        self._add2(t.DANGER_NOW, danger, outbreaks_left)
        self._add2(t.DANGER_SOON, steps_below(self._danger_soon, _DANGER), outbreaks_left)
        self._add2(t.FULL_CITIES, self._full, outbreaks_left)
        self._add2(t.NETWORK, state.size(STATIONS), era)
        self._add2(t.COVERAGE, _positive(5 * atlas.hub_total // atlas.places - 5), era)
        for index in range(state.size(STATIONS)):
            self._add(t.STATION_AT.offset + atlas.place_number[state.at(STATIONS, index)])
        for module in atlas.modules:
            self._add2(t.IN_FORCE, module, era // 2)
        for index in range(state.size(FACE_UP)):
            self._add2(t.IN_FORCE, atlas.card_number[state.at(FACE_UP, index)], era // 2)
        for known in atlas.game_slots:
            self._add2(t.SLOT_TOTAL, known.number, known.slot.total(state))
        for known in atlas.presence_slots:
            if known.slot.get(state) != NONE:
                self._add2(t.SLOT_TOTAL, known.number, era)
        self._special_cards(state, danger)

    def _special_cards(self, state: State, danger: i64) -> None:
        outlook = self.outlook
        for index in range(self._special_count):
            number = self.atlas.card_number[self._specials[index]]
            self._add2(t.HELD, number, outlook.era)
            self._add3(t.HELD_IN_DANGER, number, outlook.moment, danger // 3)
        self._add3(t.EVENTS, self._special_count, outlook.events_left, outlook.era)
