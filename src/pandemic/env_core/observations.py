"""What a seat may know, as one row of small numbers. Like a view, it lists what may be seen."""

from math import prod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from pandemic.engine.codes import CARDS, FLAG, NONE, NUMBER, first_of, head_of, seat_of, second_of, third_of
from pandemic.engine.knowledge import TEAM, sees_held_card
from pandemic.engine.slots import ONCE
from pandemic.engine.state import (
    COLOUR_STRIDE,
    DRAWN,
    FACE_UP,
    HUBS,
    INFECTION_DECK,
    INFECTION_DISCARD,
    LAST_USE,
    MAX_AGENDA,
    PILE_DUES,
    PILE_SIZES,
    PLAYER_DECK,
    PLAYER_DISCARD,
    REMOVED,
    STATIONS,
    TABLE,
    State,
    hand_of,
)
from pandemic.env_core.actions import ActionTable
from pandemic.env_core.choice import Choice

MOST: Final = 255


class Observer:
    """Each attribute that is named after a field holds where that field starts in the row."""

    def __init__(self, table: ActionTable, piles: i64) -> None:
        rules = table.rules
        seats, places, colours = table.players, rules.place_count, rules.colour_count
        cards, infection_cards, steps = len(rules.cards), len(rules.infection_cards), len(rules.steps)
        self.fields: dict[str, tuple[int, tuple[int, ...]]] = {}  # The start and the shape.
        self.highs: list[int] = []
        self.cards: i64 = cards
        self.role_count: i64 = len(rules.roles)
        self.pile_bits = vec[i64]([family.pile_bit for family in rules.families if family.pile_bit])

        self.seat = self._add("seat", 1, seats)
        self.turn = self._add("turn", 1, seats)
        self.actions = self._add("actions", MOST)
        self.step = self._add("step", 1, steps)
        self.step_arguments = self._add("step_arguments", MOST, 4)
        self.agenda = self._add("agenda", MAX_AGENDA, steps)

        self.cubes = self._add("cubes", 3, places, colours)
        self.supply = self._add("supply", MOST, colours)
        self.cured = self._add("cured", 1, colours)
        self.eradicated = self._add("eradicated", 1, colours)
        self.stations = self._add("stations", 1, places)
        self.hubs = self._add("hubs", 1, places)
        self.station_limit = self._add("station_limit", MOST)
        self.outbreaks = self._add("outbreaks", MOST)
        self.epidemics = self._add("epidemics", MOST)
        self.rate_marker = self._add("rate_marker", MOST)
        self.infections_left = self._add("infections_left", MOST)
        self.infections_to_skip = self._add("infections_to_skip", MOST)

        self.pawns = self._add("pawns", 1, seats, places)
        self.roles = self._add("roles", 1, seats, len(rules.roles))
        self.role_in_force = self._add("role_in_force", 1, seats)
        self.hands = self._add("hands", 1, seats, cards)
        self.hand_sizes = self._add("hand_sizes", MOST, seats)

        # Cities are never stored, laid face up or left to resolve, so these fields cover only the other cards.
        others = cards - rules.city_count
        self.stored = self._add("stored", TABLE, others) - rules.city_count
        self.face_up = self._add("face_up", TABLE + 1, others) - rules.city_count
        self.last_use = self._add("last_use", 1, others) - rules.city_count
        self.drawn = self._add("drawn", MOST, cards)
        self.player_discard = self._add("player_discard", MOST, cards)
        self.removed = self._add("removed", MOST, cards)
        self.player_deck_size = self._add("player_deck_size", MOST)
        self.player_deck_top = self._add("player_deck_top", MOST, cards)
        self.pile_sizes = self._add("pile_sizes", MOST, piles)
        self.pile_holds = self._add("pile_holds", 1, piles, len(self.pile_bits))
        self.infection_discard = self._add("infection_discard", 1, infection_cards)
        self.infection_deck = self._add("infection_deck", MOST, infection_cards)

        self.begun_verb = self._add("begun_verb", 1, len(rules.verbs))
        self.begun_first = self._add("begun_first", 1, table.widest)
        self.begun_second = self._add("begun_second", 1, table.widest)
        self.asked = self._add("asked", 2)

        self.memory: i64 = len(self.highs)
        slots = [slot for slot in rules.slots if slot.key]  # The others are derived from these.
        for slot in slots:
            shape = [] if slot.per == ONCE else [int(slot.length)]
            high = 1 if slot.holds == FLAG else min(slot.most - slot.empty, MOST) if slot.holds == NUMBER else MOST
            self._add(f"slot_{slot.key}", high, *shape)
        self.memory_cells = vec[i64]([slot.offset + index for slot in slots for index in range(slot.length)])
        self.empty_memory = vec[i64]([slot.empty for slot in slots for _ in range(slot.length)])
        self.memory_highs = vec[i64](self.highs[self.memory :])
        self.size: i64 = len(self.highs)

    def _add(self, name: str, high: int, *shape: int) -> i64:
        start = len(self.highs)
        self.fields[name] = (start, shape)
        self.highs += [high] * prod(shape)
        return start

    def write(self, state: State, viewer: i64, row: vec[u8], at: i64) -> None:
        """Fills a row that is all 0 from `at` on. The viewer is a seat, or TEAM."""
        if viewer != TEAM:
            row[at + self.seat + viewer] = 1
        self._write_turn(state, row, at)
        self._write_board(state, row, at)
        self._write_players(state, viewer, row, at)
        self._write_player_cards(state, row, at)
        self._write_infection_cards(state, row, at)
        for index in range(len(self.empty_memory)):
            value = i64(state.memory[self.memory_cells[index]]) - self.empty_memory[index]
            if value > 0:
                row[at + self.memory + index] = u8(min(value, self.memory_highs[index]))

    def write_choice(self, state: State, choice: Choice, row: vec[u8], at: i64) -> None:
        """Adds what is settled of a move that has been begun."""
        if choice.position == 0:
            return
        move = choice.left.run_start(0)
        row[at + self.asked] = u8(choice.position)
        row[at + self.begun_verb + head_of(move)] = 1
        if first_of(move) != NONE:
            row[at + self.begun_first + first_of(move)] = 1
        if state.rules.verb_of(move).arguments[1] == CARDS:
            hand = hand_of(seat_of(move))
            for index in range(state.size(hand)):
                if choice.agreed >> index & 1:
                    row[at + self.begun_second + state.at(hand, index)] = 1
        elif choice.position == 2 and second_of(move) != NONE:
            row[at + self.begun_second + second_of(move)] = 1

    def _write_turn(self, state: State, row: vec[u8], at: i64) -> None:
        row[at + self.turn + state.turn] = 1
        row[at + self.actions] = _clipped(state.actions)
        if state.result or state.agenda_size == 0:
            return
        task = state.next_task()
        row[at + self.step + head_of(task)] = 1
        row[at + self.step_arguments] = _clipped(seat_of(task) + 1)
        row[at + self.step_arguments + 1] = _clipped(first_of(task) + 1)
        row[at + self.step_arguments + 2] = _clipped(second_of(task) + 1)
        row[at + self.step_arguments + 3] = _clipped(third_of(task) + 1)
        for index in range(state.agenda_size):
            row[at + self.agenda + head_of(state.agenda[index])] += 1

    def _write_board(self, state: State, row: vec[u8], at: i64) -> None:
        colours = state.rules.colour_count
        cubes = state.cubes
        end = len(cubes)
        for colour in range(colours):
            row[at + self.supply + colour] = _clipped(state.supply(colour))
            row[at + self.cured + colour] = u8(state.cured >> colour & 1)
            row[at + self.eradicated + colour] = u8(state.eradicated >> colour & 1)
            target = at + self.cubes + colour
            source = colour
            while source < end:
                row[target] = cubes[source]
                target += colours
                source += COLOUR_STRIDE
        _count(state, STATIONS, row, at + self.stations)
        _count(state, HUBS, row, at + self.hubs)
        row[at + self.station_limit] = _clipped(state.station_limit)
        row[at + self.outbreaks] = _clipped(state.outbreaks)
        row[at + self.epidemics] = _clipped(state.epidemics)
        row[at + self.rate_marker] = _clipped(state.rate_marker)
        row[at + self.infections_left] = _clipped(state.infections_left)
        row[at + self.infections_to_skip] = _clipped(state.infections_to_skip)

    def _write_players(self, state: State, viewer: i64, row: vec[u8], at: i64) -> None:
        for seat in range(state.players):
            role = state.role(seat)
            row[at + self.pawns + seat * state.rules.place_count + state.pawn(seat)] = 1
            row[at + self.roles + seat * self.role_count + role.id] = 1
            if state.in_force(role):
                row[at + self.role_in_force + seat] = 1
            hand = hand_of(seat)
            row[at + self.hand_sizes + seat] = u8(state.size(hand))
            for index in range(state.size(hand)):
                card = state.at(hand, index)
                if sees_held_card(state, card, viewer):
                    row[at + self.hands + seat * self.cards + card] = 1
            if state.stored(seat) != NONE:
                row[at + self.stored + state.stored(seat)] = u8(seat + 1)

    def _write_player_cards(self, state: State, row: vec[u8], at: i64) -> None:
        for index in range(state.size(FACE_UP)):
            card = state.at(FACE_UP, index)
            row[at + self.face_up + card] = u8(state.seat_of(state.rules.cards[card]) + 1)
        _count(state, LAST_USE, row, at + self.last_use)
        _count(state, DRAWN, row, at + self.drawn)
        _count(state, PLAYER_DISCARD, row, at + self.player_discard)
        _count(state, REMOVED, row, at + self.removed)
        row[at + self.player_deck_size] = u8(state.size(PLAYER_DECK))
        depth = state.seen_on_top
        while depth:  # From below, so that of identical cards the nearest counts.
            depth -= 1
            row[at + self.player_deck_top + state.from_top(PLAYER_DECK, depth)] = u8(depth + 1)
        kinds = len(self.pile_bits)
        for pile in range(state.size(PILE_SIZES)):
            row[at + self.pile_sizes + pile] = u8(state.from_top(PILE_SIZES, pile))
            for kind in range(kinds):
                if state.from_top(PILE_DUES, pile) & self.pile_bits[kind]:
                    row[at + self.pile_holds + pile * kinds + kind] = 1

    def _write_infection_cards(self, state: State, row: vec[u8], at: i64) -> None:
        _count(state, INFECTION_DISCARD, row, at + self.infection_discard)
        cells = state.cells
        layers = state.layers
        start = at + self.infection_deck
        size = state.size(INFECTION_DECK)
        layer: i64 = NONE
        soonest: u8 = 0
        for depth in range(size):
            card = i64(cells[INFECTION_DECK + size - depth])
            if i64(layers[card]) != layer:  # The players know where a layer begins, and not the order within it.
                layer = i64(layers[card])
                soonest = u8(depth + 1)
            row[start + card] = soonest


def _count(state: State, pile: i64, row: vec[u8], start: i64) -> None:
    cells = state.cells
    for index in range(i64(cells[pile])):
        row[start + i64(cells[pile + 1 + index])] += 1


def _clipped(value: i64) -> u8:
    if value > MOST:
        return MOST
    return u8(value)
