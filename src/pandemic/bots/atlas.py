"""What the bots work out once for a set of rules: distances, and the numbers by which the weights know names."""

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from pandemic.bots.network import Names
from pandemic.bots.tables import PIECES, PLACES, ROLES, SLOTS
from pandemic.engine.codes import CARD, COLOUR, FLAG, NONE, NUMBER, PLACE, SEAT
from pandemic.engine.cures import Cure
from pandemic.engine.pieces import Module, Role
from pandemic.engine.rules import Rules
from pandemic.engine.slots import ONCE, Slot
from pandemic.engine.state import HUBS, STATIONS, State
from pandemic.engine.turn import PASS
from pandemic.engine.verbs import Verb

FAR: Final = 30
_SHIELDS: Final = "quarantines"
_STOCK: Final = "factories"
ROOM: Final = {"roles": ROLES, "pieces": PIECES, "slots": SLOTS, "places": PLACES}


def names_in(rules: Rules) -> Names:
    return {
        "roles": [role.name for role in rules.roles],
        "pieces": [piece.name for piece in rules.pieces if not isinstance(piece, Role)],
        "slots": [slot.key for slot in rules.slots if _lasts(slot)],
        "places": rules.places,
    }


def only_gives_back(verb: Verb) -> bool:
    """Whether it only hands something back to the supply, which no action needs."""
    return verb.anytime and verb.arguments[:1] in ((NUMBER,), (COLOUR,))


def _lasts(slot: Slot) -> bool:
    """Whether it can matter beyond this turn, and is cheap to read."""
    return slot.key != "" and not slot.each_turn and (slot.per != PLACE or slot.key in (_SHIELDS, _STOCK))


def _number(names: list[str], name: str) -> i64:
    return names.index(name) + 1 if name in names else 0


@lru_cache(maxsize=64)
def _walks(rules: Rules) -> bytes:
    """The number of links between each two places."""
    table = bytearray()
    for start in range(rules.place_count):
        steps = {int(start): 0}
        queue = [int(start)]
        for place in queue:
            for neighbour in rules.neighbours[place]:
                if neighbour not in steps:
                    steps[neighbour] = steps[place] + 1
                    queue.append(neighbour)
        table.extend([min(steps.get(place, FAR), FAR) for place in range(rules.place_count)])
    return bytes(table)


class KnownSlot:
    def __init__(self, slot: Slot, number: i64) -> None:
        self.slot: Final = slot
        self.number = number


class Atlas:
    def __init__(self, rules: Rules, names: Names) -> None:
        self.rules: Final = rules
        self.places: i64 = rules.place_count
        self.walks: Final = vec[u8](_walks(rules))
        self.role_number: Final = vec[i64]([_number(names["roles"], role.name) for role in rules.roles])
        self.card_number: Final = vec[i64]([_number(names["pieces"], card.name) for card in rules.cards])
        self.place_number: Final = vec[i64]([_number(names["places"], name) for name in rules.places])
        modules = [piece for piece in rules.pieces if isinstance(piece, Module)]
        self.modules: Final = vec[i64]([n for n in [_number(names["pieces"], piece.name) for piece in modules] if n])

        self.game_slots: list[KnownSlot] = []
        self.presence_slots: list[KnownSlot] = []  # Each names a place or a card, or nothing.
        self.seat_slots: list[KnownSlot] = []
        self.colour_slots: list[KnownSlot] = []
        self.naming_slots: list[KnownSlot] = []  # Each singles out one colour.
        self.shields: i64 = NONE  # Where the quarantine markers are in the state's memory.
        self.stock: i64 = NONE  # Likewise what lies at hubs that are no stations.
        for slot in rules.slots:
            if slot.key in names["slots"]:
                self._file_slot(KnownSlot(slot, _number(names["slots"], slot.key)))

        # For each colour, the places in the order in which to look for its cubes.
        self.haunts: Final = vec[vec[i64]]([self._haunts(colour) for colour in range(rules.colour_count)])
        # For each verb, whether it is an option's own and aims at a place or a card, not at where the pawn stands.
        self.aims: Final = vec[i64](
            [verb.id > PASS.id and verb.arguments[:1] in ((PLACE,), (CARD,)) for verb in rules.verbs]
        )
        self.aims_at_place: Final = vec[i64](
            [verb.id > PASS.id and verb.arguments[:1] == (PLACE,) for verb in rules.verbs]
        )
        self.gives_up: Final = vec[i64]([only_gives_back(verb) for verb in rules.verbs])
        self.names_fare: Final = vec[i64]([verb.arguments[:2] == (PLACE, CARD) for verb in rules.verbs])
        # For each role, its other ways to a cure, which may have another price.
        self.own_cures: Final = [[verb for verb in role.verbs if isinstance(verb, Cure)] for role in rules.roles]
        self.has_own_cures = any(self.own_cures)

        self.to_hub: Final = vec[i64]([FAR] * self.places)
        self.to_station: Final = vec[i64]([FAR] * self.places)
        self.hub_total: i64 = 0
        self._hubs: i64 = NONE

    def _file_slot(self, known: KnownSlot) -> None:
        slot = known.slot
        counts = slot.holds in (NUMBER, FLAG)
        if slot.per == ONCE and slot.holds == COLOUR:
            self.naming_slots.append(known)
        elif slot.per == SEAT and counts:
            self.seat_slots.append(known)
        elif slot.per == COLOUR and counts:
            self.colour_slots.append(known)
        elif counts:
            self.game_slots.append(known)
        else:
            self.presence_slots.append(known)
        if slot.key == _SHIELDS:
            self.shields = slot.offset
        elif slot.key == _STOCK:
            self.stock = slot.offset

    def _haunts(self, colour: i64) -> vec[i64]:
        own = [place for place in range(self.places) if self.rules.colour_of[place] == colour]
        others = [(min([self.walk(p, o) for o in own], default=0), p) for p in range(self.places) if p not in own]
        return vec[i64](own + [place for _, place in sorted(others)])

    def stock_at(self, state: State, hub: i64) -> i64:
        return i64(0) if self.stock == NONE else max(i64(state.memory[self.stock + hub]), i64(0))

    def walk(self, one: i64, other: i64) -> i64:
        return i64(self.walks[one * self.places + other])

    def way(self, one: i64, other: i64) -> i64:
        """With shuttle flights, between the hubs last given to `survey`."""
        walk = self.walk(one, other)
        flight = self.to_hub[one] + 1 + self.to_hub[other]
        return walk if walk < flight else flight

    def survey(self, state: State) -> None:
        hubs: i64 = 0
        for index in range(state.size(STATIONS)):
            hubs = (hubs * 131 + state.at(STATIONS, index) + 1) & 0xFFFFFFFFFFFFF
        for index in range(state.size(HUBS)):
            hubs = (hubs * 263 + state.at(HUBS, index) + 130) & 0xFFFFFFFFFFFFF
        if hubs == self._hubs:
            return
        self._hubs = hubs
        for place in range(self.places):
            self.to_station[place] = FAR
        self._approach(state, STATIONS, self.to_station)
        for place in range(self.places):
            self.to_hub[place] = self.to_station[place]
        self._approach(state, HUBS, self.to_hub)
        total: i64 = 0
        for place in range(self.places):
            total += self.to_hub[place]
        self.hub_total = total

    def _approach(self, state: State, pile: i64, nearest: vec[i64]) -> None:
        walks = self.walks
        places = self.places
        for index in range(state.size(pile)):
            start = state.at(pile, index) * places
            for place in range(places):
                walk = i64(walks[start + place])
                nearest[place] = walk if walk < nearest[place] else nearest[place]
