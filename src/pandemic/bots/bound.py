"""Tells when no win is possible in this turn, which cuts the search for one short."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.engine.codes import NONE
from pandemic.engine.cures import cards_to_cure, cure_cards
from pandemic.engine.decks import count_bits
from pandemic.engine.rules import Rules
from pandemic.engine.state import PLAYER_DISCARD, State
from pandemic.engine.turn import ACTIONS


class Help:
    """The most that a piece can save. Too much only costs time, as every win that is found is played by the engine."""

    def __init__(self, cheaper: i64 = 0, cards: i64 = 0, actions: i64 = 0, trips: i64 = 0, places: i64 = 0) -> None:
        self.cheaper = cheaper  # Cards of its colour that each cure can do without, beyond what its price shows.
        self.cards = cards  # Those that it brings from outside the team's hands.
        self.actions = actions
        self.trips = trips  # Times that it spares the way to a station or to another pawn.
        self.places = places  # Those that it clears of purple, for no action.

    def add(self, other: "Help") -> None:
        self.cheaper += other.cheaper
        self.cards += other.cards
        self.actions += other.actions
        self.trips += other.trips
        self.places += other.places


_NO_HELP: Final = Help()
_ANY_EVENT: Final = Help(cards=1, actions=1, trips=1, places=5)  # For one that is unknown here, or half done.
_IDLE_EVENTS: Final = (
    "Advance Team",
    "Commercial Travel Ban",
    "Forecast",
    "Infection Rumor",
    "Local Initiative",
    "Mobile Hospital",
    "One Quiet Night",
    "Resilient Population",
    "Resource Planning",
    "Special Orders",
)
HELP: Final = {
    "Archivist": Help(cards=1),
    "Epidemiologist": Help(actions=1),
    "Field Operative": Help(cheaper=2),
    "Gene Splicer": Help(cheaper=3),
    "Airlift": Help(trips=1, places=1),
    "Borrowed Time": Help(actions=2),
    "Emergency Conference": Help(trips=1, places=1),
    "Emergency Response": Help(trips=1, places=1),
    "Government Grant": Help(trips=1),
    "New Assignment": Help(cheaper=3, actions=1, places=1),
    "Rapid Vaccine Deployment": Help(places=5),
    "Re-examined Research": Help(cards=1, actions=1, trips=1),
    "Remote Treatment": Help(places=2),
    "Sample Delivery": Help(actions=1, trips=1),
    "station-upgrades": Help(cheaper=1, cards=1, actions=1, trips=1),
    **dict.fromkeys(_IDLE_EVENTS, _NO_HELP),
}


class Bound:
    def __init__(self, rules: Rules) -> None:
        self._roles: Final = vec[Help]([HELP.get(role.name, _NO_HELP) for role in rules.roles])
        self._events: Final = vec[Help]([HELP.get(event.name, _ANY_EVENT) for event in rules.event_cards])
        self._options: Final = Help()
        for name in rules.options:
            self._options.add(HELP.get(name, _NO_HELP))

    def allows_a_win(self, state: State, spare: i64) -> bool:
        """False only if the team lacks the cards, or the actions left are too few to leave `spare` of them unused."""
        rules = state.rules
        seat = state.turn
        aid = self._help_at_hand(state)
        cures: i64 = 0
        lacking: i64 = 0
        absent: i64 = 0
        for colour in range(rules.city_colours):
            if not state.is_cured(colour):
                cures += 1
                need = cards_to_cure(state, seat, colour) - aid.cheaper - count_bits(cure_cards(state, seat, colour))
                lacking += max(need, i64(0))
                for other in range(state.players):
                    if other != seat:
                        need -= count_bits(cure_cards(state, other, colour))
                absent += max(need, i64(0))
        chores = max(_untreatable_places(state) - aid.places, i64(0))
        is_alone = count_bits(state.pawns_at(state.pawn(seat))) == 1
        must_move = not state.has_station(state.pawn(seat)) or (lacking > aid.cards and is_alone)
        if cures and must_move and not chores and not aid.trips:
            chores = 1
        cures += count_bits(rules.untreatable & ~state.cured)
        return absent <= aid.cards and cures + lacking + chores <= state.actions - spare + aid.actions

    def _help_at_hand(self, state: State) -> Help:
        rules = state.rules
        role = state.role(state.turn)
        aid = Help()
        aid.add(self._options)
        aid.add(self._roles[role.id])
        for index in range(len(rules.event_ids)):
            card = rules.event_ids[index]
            held = state.holder(card) != NONE
            if held:
                aid.add(self._events[index])
            if role.stores_card and (held or state.has(PLAYER_DISCARD, card)):
                aid.add(self._events[index])
        if not state.is_next(ACTIONS):
            aid.add(_ANY_EVENT)
        return aid


def _untreatable_places(state: State) -> i64:
    count: i64 = 0
    for colour in range(state.rules.city_colours, state.rules.colour_count):
        if state.rules.untreatable >> colour & 1:
            for place in range(state.rules.place_count):
                if state.cubes_at(place, colour):
                    count += 1
    return count
