"""One moment of a game, as flat data that copies quickly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8, u64

from pandemic.engine.chance import Stream, shuffle, stream
from pandemic.engine.codes import NONE, head_of
from pandemic.engine.listener import Fact, Listener

if TYPE_CHECKING:
    from pandemic.engine.pieces import Piece, Role
    from pandemic.engine.rules import Rules
    from pandemic.engine.verbs import Step

MAX_SEATS: Final = 6
MAX_CARDS: Final = 250
MAX_PIECES: Final = 192
MAX_AGENDA: Final = 48
COLOUR_STRIDE: Final = 8

ONGOING: Final = 0
WON: Final = 1
LOST_OUTBREAKS: Final = 2
LOST_CUBES: Final = 3
LOST_CARDS: Final = 4
RESULTS: Final = (None, "won", "outbreaks", "cubes", "cards")

# A pile is named by its place in `State.cells`: its size, and then its entries from the bottom up.
PLAYER_DECK: Final = 0
PLAYER_DISCARD: Final = PLAYER_DECK + 256
REMOVED: Final = PLAYER_DISCARD + 256  # Player cards that everyone knows to be out of the game.
INFECTION_DECK: Final = REMOVED + 256
INFECTION_DISCARD: Final = INFECTION_DECK + 144
DRAWN: Final = INFECTION_DISCARD + 144  # Drawn, and not yet resolved.
FACE_UP: Final = DRAWN + 16
LAST_USE: Final = FACE_UP + 48  # Cards that leave the game when they would be discarded.
STATIONS: Final = LAST_USE + 48  # In ascending order.
HUBS: Final = STATIONS + 24  # Places that count as stations for travel only.
PILE_SIZES: Final = HUBS + 24  # What the players know of the Player deck: the cards left in each of its piles,
PILE_DUES: Final = PILE_SIZES + 16  # and a bit for each family whose card is still in that pile.
_HANDS: Final = PILE_DUES + 16
_HAND_ROOM: Final = 24

# Tables in `State.cells`. Where NONE is a value, they hold one more than they mean.
_ROLE: Final = _HANDS + MAX_SEATS * _HAND_ROOM
_STORED: Final = _ROLE + MAX_SEATS
_STATION: Final = _STORED + MAX_SEATS
_STANDING: Final = _STATION + 128
_HOLDER: Final = _STANDING + MAX_PIECES
_SHOWN: Final = 16  # A bit beside the holder: everyone has seen that this seat has this card.

TABLE: Final = MAX_SEATS  # The seat of a piece that is in force for nobody in particular.


def hand_of(seat: i64) -> i64:
    """The pile that is a seat's hand."""
    return _HANDS + seat * _HAND_ROOM


@mypyc_attr(acyclic=True)
class State:
    def __init__(
        self,
        rules: Rules,
        cells: vec[u8],
        cubes: vec[u8],
        counts: vec[i16],
        layers: vec[i16],
        memory: vec[i16],
        agenda: vec[i64],
    ) -> None:
        self.rules: Final = rules
        self.cells: Final = cells
        self.cubes: Final = cubes
        self.counts: Final = counts  # For each colour, the cubes in the supply; then those on the board.
        self.layers: Final = layers  # For each Infection card: the players know that higher layers lie nearer the top.
        self.memory: Final = memory  # The pieces' slots.
        self.agenda: Final = agenda  # The steps still to come this turn, the next one last.
        self.agenda_size: i64 = 0
        self.seed_low: u64 = 0
        self.seed_high: u64 = 0
        self.players: i64 = 0
        self.pawns: i64 = 0  # A byte for each seat: its place. A number is quicker to read than a cell.
        self.turn: i64 = 0
        self.turns_played: i64 = 0
        self.actions: i64 = 0
        self.cured: i64 = 0  # A bit for each colour.
        self.eradicated: i64 = 0
        self.outbreaks: i64 = 0
        self.epidemics: i64 = 0
        self.rate_marker: i64 = 0
        self.infections_left: i64 = 0
        self.infections_to_skip: i64 = 0
        self.station_limit: i64 = 0
        self.shuffles: i64 = 0
        self.top_layer: i64 = 0
        self.seen_on_top: i64 = 0  # Cards of the Player deck that have been looked at.
        self.events_held: i64 = 0  # A bit for each of `rules.event_cards` that somebody has.
        self.result: i64 = ONGOING

        # The rest is no part of the position, and is not copied.
        self.revealed = False
        self.listener: Listener | None = None
        self.cause: i64 = NONE  # Of the present incident: one placing of cubes, with all its outbreaks.
        self.source: i64 = NONE
        self.chain = vec[i64]()
        self.chain_done: i64 = 0
        self.sealed = vec[i64]()

    def copy(self) -> State:
        twin = State(
            self.rules, self.cells[:], self.cubes[:], self.counts[:], self.layers[:], self.memory[:], self.agenda[:]
        )
        twin.agenda_size = self.agenda_size
        twin.seed_low = self.seed_low
        twin.seed_high = self.seed_high
        twin.players = self.players
        twin.pawns = self.pawns
        twin.turn = self.turn
        twin.turns_played = self.turns_played
        twin.actions = self.actions
        twin.cured = self.cured
        twin.eradicated = self.eradicated
        twin.outbreaks = self.outbreaks
        twin.epidemics = self.epidemics
        twin.rate_marker = self.rate_marker
        twin.infections_left = self.infections_left
        twin.infections_to_skip = self.infections_to_skip
        twin.station_limit = self.station_limit
        twin.shuffles = self.shuffles
        twin.top_layer = self.top_layer
        twin.seen_on_top = self.seen_on_top
        twin.events_held = self.events_held
        twin.result = self.result
        return twin

    # Piles

    def size(self, pile: i64) -> i64:
        return i64(self.cells[pile])

    def resize(self, pile: i64, size: i64) -> None:
        self.cells[pile] = u8(size)

    def at(self, pile: i64, index: i64) -> i64:
        return i64(self.cells[pile + 1 + index])

    def put(self, pile: i64, index: i64, entry: i64) -> None:
        self.cells[pile + 1 + index] = u8(entry)

    def from_top(self, pile: i64, depth: i64) -> i64:
        return self.at(pile, self.size(pile) - 1 - depth)

    def push(self, pile: i64, entry: i64) -> None:
        cells = self.cells
        size = cells[pile] + 1
        cells[pile + i64(size)] = u8(entry)
        cells[pile] = size

    def pop(self, pile: i64) -> i64:
        size = self.size(pile)
        self.resize(pile, size - 1)
        return i64(self.cells[pile + size])

    def find(self, pile: i64, entry: i64) -> i64:
        for index in range(self.size(pile)):
            if self.at(pile, index) == entry:
                return index
        return NONE

    def has(self, pile: i64, entry: i64) -> bool:
        return self.find(pile, entry) != NONE

    def insert(self, pile: i64, index: i64, entry: i64) -> None:
        cells = self.cells
        size = self.size(pile)
        for cell in range(pile + size, pile + index, -1):
            cells[cell + 1] = cells[cell]
        cells[pile + 1 + index] = u8(entry)
        cells[pile] += 1

    def insert_sorted(self, pile: i64, entry: i64) -> None:
        index: i64 = 0
        while index < self.size(pile) and self.at(pile, index) < entry:
            index += 1
        self.insert(pile, index, entry)

    def remove_at(self, pile: i64, index: i64) -> i64:
        cells = self.cells
        entry = cells[pile + 1 + index]
        for cell in range(pile + 1 + index, pile + i64(cells[pile])):
            cells[cell] = cells[cell + 1]
        cells[pile] -= 1
        return i64(entry)

    def remove(self, pile: i64, entry: i64) -> None:
        """Takes out the lowest such entry."""
        cells = self.cells
        found: i64 = 0
        for cell in range(pile + 1, pile + 1 + i64(cells[pile])):
            held = cells[cell]
            cells[cell - found] = held
            found |= i64(i64(held) == entry)
        if found == 0:
            raise ValueError("the pile does not hold that entry")
        cells[pile] -= 1

    def swap(self, pile: i64, one: i64, other: i64) -> None:
        cells = self.cells
        entry = cells[pile + 1 + one]
        cells[pile + 1 + one] = cells[pile + 1 + other]
        cells[pile + 1 + other] = entry

    def shuffle(self, pile: i64, numbers: Stream) -> None:
        shuffle(self.cells, pile + 1, self.size(pile), numbers)

    def entries(self, pile: i64) -> list[int]:
        """From the bottom up. For code that need not be fast."""
        return [self.at(pile, index) for index in range(self.size(pile))]

    # Players

    def pawn(self, seat: i64) -> i64:
        return self.pawns >> (8 * seat & 63) & 0xFF  # The mask spares a check of the shift's range.

    def set_pawn(self, seat: i64, place: i64) -> None:
        self.pawns += (place - self.pawn(seat)) << (8 * seat & 63)

    def pawns_at(self, place: i64) -> i64:
        """A bit for each seat whose pawn is there."""
        seats: i64 = 0
        for seat in range(self.players):
            seats |= i64(self.pawn(seat) == place) << (seat & 63)
        return seats

    def role(self, seat: i64) -> Role:
        return self.rules.roles[i64(self.cells[_ROLE + seat])]

    def set_role(self, seat: i64, role: Role) -> None:
        self.cells[_ROLE + seat] = u8(role.id)
        self.switch_on(role, seat)

    def seat_with(self, role: Role) -> i64:
        """The seat that has this role, in force or not, or NONE."""
        for seat in range(self.players):
            if i64(self.cells[_ROLE + seat]) == role.id:
                return seat
        return NONE

    def who(self, seat: i64) -> str:
        return "the " + self.role(seat).name

    def holder(self, card: i64) -> i64:
        """The seat that has this card in its hand or on its role card, or NONE."""
        return (i64(self.cells[_HOLDER + card]) & (_SHOWN - 1)) - 1

    def is_shown(self, card: i64) -> bool:
        return i64(self.cells[_HOLDER + card]) >= _SHOWN

    def show(self, card: i64) -> None:
        self.cells[_HOLDER + card] |= _SHOWN

    def holds_city(self, seat: i64, place: i64) -> bool:
        return place < self.rules.city_count and self.holder(place) == seat

    def add_to_hand(self, seat: i64, card: i64) -> None:
        self.push(hand_of(seat), card)
        self._set_holder(card, seat + 1)

    def take_from_hand(self, seat: i64, card: i64) -> None:
        self.remove(hand_of(seat), card)
        self._set_holder(card, 0)

    def stored(self, seat: i64) -> i64:
        """The card on this seat's role card, or NONE."""
        return i64(self.cells[_STORED + seat]) - 1

    def store(self, seat: i64, card: i64) -> None:
        self.cells[_STORED + seat] = u8(card + 1)
        self._set_holder(card, seat + 1 + _SHOWN)

    def take_stored(self, seat: i64) -> i64:
        card = self.stored(seat)
        self.cells[_STORED + seat] = 0
        self._set_holder(card, 0)
        return card

    def _set_holder(self, card: i64, value: i64) -> None:
        self.cells[_HOLDER + card] = u8(value)
        if card >= self.rules.city_count:
            bit = self.rules.event_bit[card]
            self.events_held = self.events_held | bit if value else self.events_held & ~bit

    # Pieces

    def in_force(self, piece: Piece) -> bool:
        """Whether the piece's hooks apply now."""
        return self.cells[_STANDING + piece.index] != 0

    def seat_of(self, piece: Piece) -> i64:
        """The seat whose role this is or before which this card lies. NONE while it is not in force."""
        return i64(self.cells[_STANDING + piece.index]) - 1

    def any_in_force(self, pieces: vec[Piece]) -> bool:
        for piece in pieces:  # noqa: SIM110 (a plain loop compiles to plain C)
            if self.in_force(piece):
                return True
        return False

    def switch_on(self, piece: Piece, seat: i64) -> None:
        self.cells[_STANDING + piece.index] = u8(seat + 1)

    def switch_off(self, piece: Piece) -> None:
        self.cells[_STANDING + piece.index] = 0

    # The board

    def cubes_at(self, place: i64, colour: i64) -> i64:
        return i64(self.cubes[place * COLOUR_STRIDE + colour])

    def supply(self, colour: i64) -> i64:
        return i64(self.counts[colour])

    def on_board(self, colour: i64) -> i64:
        return i64(self.counts[COLOUR_STRIDE + colour])

    def change_supply(self, colour: i64, change: i64) -> None:
        self.counts[colour] += i16(change)

    def change_cubes(self, place: i64, colour: i64, change: i64) -> None:
        """Moves cubes between the supply and a place, with no rule applied."""
        self.cubes[place * COLOUR_STRIDE + colour] = u8(self.cubes_at(place, colour) + change)
        counts = self.counts
        counts[colour] -= i16(change)
        counts[COLOUR_STRIDE + colour] += i16(change)

    def is_cured(self, colour: i64) -> bool:
        return self.cured >> colour & 1 != 0

    def is_eradicated(self, colour: i64) -> bool:
        return self.eradicated >> colour & 1 != 0

    def has_station(self, place: i64) -> bool:
        return self.cells[_STATION + place] != 0

    def add_station(self, place: i64) -> None:
        self.insert_sorted(STATIONS, place)
        self.cells[_STATION + place] = 1

    def drop_station(self, place: i64) -> None:
        self.remove(STATIONS, place)
        self.cells[_STATION + place] = 0

    def is_hub(self, place: i64) -> bool:
        return self.has_station(place) or self.has(HUBS, place)

    # The agenda

    def schedule(self, task: i64) -> None:
        """Makes this the next step. Of several, schedule the last one first."""
        self.agenda[self.agenda_size] = task
        self.agenda_size += 1

    def schedule_all(self, tasks: vec[i64]) -> None:
        agenda = self.agenda
        start = self.agenda_size
        for index in range(len(tasks)):
            agenda[start + index] = tasks[index]
        self.agenda_size += len(tasks)

    def schedule_after(self, step: Step, task: i64) -> None:
        """Puts the task right after the next turn of this step, or last but for the end of the turn."""
        index = self.agenda_size
        while index > 1:
            index -= 1
            self.agenda[index + 1] = self.agenda[index]
            if head_of(self.agenda[index]) == step.id:
                break
        self.agenda[index] = task
        self.agenda_size += 1

    def next_task(self) -> i64:
        return self.agenda[self.agenda_size - 1]

    def take_task(self) -> i64:
        self.agenda_size -= 1
        return self.agenda[self.agenda_size]

    def is_next(self, step: Step) -> bool:
        return head_of(self.next_task()) == step.id

    def is_scheduled(self, step: Step) -> bool:
        for index in range(self.agenda_size):  # noqa: SIM110 (a plain loop compiles to plain C)
            if head_of(self.agenda[index]) == step.id:
                return True
        return False

    def stream(self, purpose: i64, count: i64) -> Stream:
        return stream(self.seed_low, self.seed_high, purpose, count)

    def tell(
        self,
        kind: str,
        sentence: str,
        seat: i64 = NONE,
        other: i64 = NONE,
        place: i64 = NONE,
        origin: i64 = NONE,
        colour: i64 = NONE,
        count: i64 = 0,
        card: i64 = NONE,
        name: str = "",
    ) -> None:
        """Tells the listener, if there is one, what has happened. See `Fact` for the sentence."""
        if self.listener is not None:
            self.listener.hear(self, Fact(kind, sentence, seat, other, place, origin, colour, count, card, name))


def empty_state(rules: Rules) -> State:
    """A table with nothing dealt."""
    state = State(
        rules,
        vec[u8]([0] * (_HOLDER + len(rules.cards))),
        vec[u8]([0] * (rules.place_count * COLOUR_STRIDE)),
        vec[i16]([0] * (2 * COLOUR_STRIDE)),
        vec[i16]([0] * len(rules.infection_cards)),
        vec[i16]([i16(slot.empty) for slot in rules.slots for _ in range(slot.length)]),
        vec[i64]([0] * MAX_AGENDA),
    )
    state.station_limit = rules.board.stations
    for colour, disease in enumerate(rules.board.diseases):
        state.change_supply(colour, disease.cubes)
    for piece in rules.pieces:
        if piece.always_in_force:
            state.switch_on(piece, TABLE)
    return state
