"""Research stations that do more: a clinic, a laboratory, an airport and an archive."""

from typing import Any, Final

from mypy_extensions import i64

from pandemic.board import Board
from pandemic.engine.codes import CARD, FLAG, NONE, PLACE, WORD, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import remove_cubes
from pandemic.engine.decks import spend
from pandemic.engine.draw import DRAW
from pandemic.engine.pieces import Module, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State, hand_of
from pandemic.engine.stations import why_no_station
from pandemic.engine.travel import Travel, can_move, why_not_held
from pandemic.engine.verbs import Step, Verb
from pandemic.fields import Field

TEXTS: Final = {
    "clinic": "After the actions of every turn, this city loses a cube of its own colour.",
    "laboratory": "The cure of this city's colour takes one card fewer here.",
    "airport": "Once a turn, fly from here to any city as an action, with no card.",
    "archive": "Players here may share any City card of this city's colour.",
}


class StationUpgrades(Module):
    name = "station-upgrades"
    title = "Station upgrades"
    text = (
        "As an action at a research station, spend any City card to make it "
        "the game's one clinic, laboratory, airport or archive."
    )
    priority = 1  # The laboratory's floor applies to the price that everything else has made.

    def __init__(self) -> None:
        self.sites = [Slot(name, PLACE) for name in TEXTS]
        self.clinic, self.laboratory, self.airport, self.archive = self.sites
        self.clinic_cubes: i64 = 1
        self.cheapest_cure: i64 = 3

    def default_settings(self, board: Board) -> dict[str, Any]:
        return {"clinic_cubes": 1, "cheapest_cure": 3}

    def configure(self, board: Board, settings: Field) -> Board:
        self.clinic_cubes = settings["clinic_cubes"].integer(1, 3)
        self.cheapest_cure = settings["cheapest_cure"].integer(1, 7)
        return board

    def install(self, rules: Rules) -> None:
        for site in self.sites:
            rules.add_slot(site)
        rules.add_action(Upgrade(self))
        rules.add_action(AirportFlight(self.airport))
        rules.add_to_turn(Clinic(self), before=DRAW)

    def on_load(self, state: State) -> None:
        for site in self.sites:
            place = site.get(state)
            if place != NONE and (not state.has_station(place) or self.upgrade_at(state, place) is not site):
                raise ValueError(f"{site.key}: {state.rules.places[place]} needs a station with no other upgrade")

    def upgrade_at(self, state: State, place: i64) -> Slot | None:
        for site in self.sites:
            if site.get(state) == place:
                return site
        return None

    def on_station_removed(self, state: State, place: i64) -> None:
        if site := self.upgrade_at(state, place):
            site.clear(state)
            state.tell("upgrade-lost", "{place} loses its {name}.", place=place, name=site.key)

    def cards_to_cure(self, state: State, seat: i64, colour: i64, count: i64) -> i64:
        here = state.pawn(seat)
        helps = self.laboratory.get(state) == here and state.rules.colour_of[here] == colour
        return count - 1 if helps and count > self.cheapest_cure else count

    def may_share(self, state: State, giver: i64, card: i64) -> bool:
        here = state.pawn(giver)
        rules = state.rules
        return self.archive.get(state) == here and rules.cure_colour[card] == rules.colour_of[here]

    def statuses(self, state: State) -> list[Status]:
        built = [site for site in self.sites if site.get(state) != NONE]
        return [Status(site.key, site.key.capitalize(), TEXTS[site.key], place=site.get(state)) for site in built]


class Upgrade(Verb):
    name = "upgrade"
    title = "Upgrade this station"
    arguments: tuple[str, ...] = (WORD, CARD)
    label = "Add the {0}, spending {1}"

    def __init__(self, upgrades: StationUpgrades) -> None:
        self.upgrades = upgrades
        self.words = tuple(TEXTS)
        self.word_texts = tuple(TEXTS.values())
        choices = [f"{name.capitalize()}: {text}" for name, text in TEXTS.items()]
        self.text = " ".join(["Spend any City card on one of these.", *choices])

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        here = state.pawn(seat)
        if not state.has_station(here) or self.upgrades.upgrade_at(state, here) is not None:
            return
        for word in range(len(self.upgrades.sites)):
            if self.upgrades.sites[word].get(state) == NONE:
                for index in range(state.size(hand_of(seat))):
                    if state.at(hand_of(seat), index) < state.rules.city_count:
                        moves.add(self.move(seat, word, state.at(hand_of(seat), index)))

    def apply(self, state: State, move: i64) -> None:
        seat = seat_of(move)
        site = self.upgrades.sites[first_of(move)]
        site.set(state, state.pawn(seat))
        state.tell("upgraded", "{seat} opens the {name} in {place}.", seat, place=state.pawn(seat), name=site.key)
        spend(state, seat, second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        here = state.pawn(seat_of(move))
        site = self.upgrades.sites[first_of(move)]
        if self.upgrades.upgrade_at(state, here) is not None:
            return "This station already has an upgrade"
        if site.get(state) != NONE:
            return f"The {site.key} is already in {state.rules.places[site.get(state)]}"
        return why_no_station(state, here) or why_not_held(state, seat_of(move), second_of(move))


class AirportFlight(Travel):
    name = "airport"
    title = "Airport flight"
    label = "Fly to {0} from the airport"
    story = "{seat} flies to {place}."

    def __init__(self, site: Slot) -> None:
        self.site = site
        self.text = TEXTS["airport"]
        self.used = Slot("airport_used", FLAG, each_turn=True)

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.used)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        here = state.pawn(seat)
        if self.site.get(state) == here and not self.used.get(state) and can_move(state, seat, self):
            moves.add_all_but(self.move(seat, 0), state.rules.place_count, here)

    def pay(self, state: State, move: i64) -> None:
        self.used.set(state, 1)

    def why_no_way(self, state: State, move: i64) -> str:
        return "The airport can be used only once a turn" if self.used.get(state) else "There is no airport here"


class Clinic(Step):
    name = "clinic"

    def __init__(self, upgrades: StationUpgrades) -> None:
        self.upgrades = upgrades

    def run(self, state: State, task: i64) -> None:
        place = self.upgrades.clinic.get(state)
        if place != NONE and state.cubes_at(place, state.rules.colour_of[place]):
            state.tell("effect", "The clinic in {place} treats its patients.", place=place)
            remove_cubes(state, place, state.rules.colour_of[place], self.upgrades.clinic_cubes, NONE)
