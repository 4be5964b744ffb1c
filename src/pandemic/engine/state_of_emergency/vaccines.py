"""The Superbug's vaccine: factories, doses and the actions that use them."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import FLAG, NONE, NUMBER, PLACE, SEAT, MoveList, first_of, seat_of, second_of
from pandemic.engine.cubes import FULL, remove_cubes
from pandemic.engine.pieces import Piece, Role, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import HUBS, State
from pandemic.engine.stations import remove_station, why_no_station
from pandemic.engine.turn import END_TURN
from pandemic.engine.verbs import Step, Verb

FACTORIES: Final = 4
DOSES: Final = 24


class Vaccines(Piece):
    """The factories are the state's hubs."""

    name = "Vaccine"
    text = (
        "Once purple is cured, a station can become a factory, which makes a dose every turn. "
        "Collect doses there, and spend one to clear a city of purple."
    )
    always_in_force = True

    def __init__(self, purple: i64) -> None:
        self.purple = purple
        self.stock = Slot("factories", per=PLACE, most=DOSES, zero_counts=True)
        self.carried = Slot("doses", per=SEAT, most=DOSES)
        self.give_back = ReturnDoses(self)
        self.eager_roles: list[Role] = []  # Those that use a dose by themselves, as soon as they have one.

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.stock)
        rules.add_slot(self.carried)
        rules.add_action(BuildFactory(self))
        rules.add_action(Collect(self))
        rules.add_action(Distribute(self))
        rules.add_verb(self.give_back)
        rules.add_to_turn(Production(rules, self), before=END_TURN)

    def on_load(self, state: State) -> None:
        places = [place for place in range(state.rules.place_count) if self.stock.get(state, place) != NONE]
        if len(places) > min(FACTORIES, int(state.station_limit)):
            raise ValueError(f"factories: this game cannot have {len(places)} of them")
        for place in places:
            state.insert_sorted(HUBS, place)
        state.station_limit -= len(places)
        if self.supply(state) < 0:
            raise ValueError(f"doses: with those on the factories, these are more than {DOSES}")

    def supply(self, state: State) -> i64:
        return DOSES - self.stock.total(state) - self.carried.total(state)

    def on_cure(self, state: State, seat: i64, colour: i64) -> None:
        if colour == self.purple and not self.why_no_factory(state, state.pawn(seat)):
            self.convert(state, seat)

    def why_no_factory(self, state: State, place: i64) -> str:
        if not state.is_cured(self.purple):
            return "Factories can be built only once purple is cured"
        if state.size(HUBS) == FACTORIES:
            return "Every factory is already built"
        if state.has(HUBS, place):
            return "There is already a factory here"
        return why_no_station(state, place)

    def convert(self, state: State, seat: i64) -> None:
        place = state.pawn(seat)
        remove_station(state, place)
        state.station_limit -= 1
        state.insert_sorted(HUBS, place)
        self.stock.set(state, min(self.supply(state), i64(1)), place)
        state.tell("factory-built", "The station in {place} becomes a vaccine factory.", seat, place=place)

    def can_vaccinate(self, state: State, seat: i64, place: i64) -> bool:
        return self.carried.get(state, seat) != 0 and state.cubes_at(place, self.purple) != 0

    def vaccinate(self, state: State, seat: i64, place: i64) -> None:
        self.carried.add(state, -1, seat)
        state.tell("vaccinated", "{seat} uses a dose of vaccine in {place}.", seat, place=place)
        remove_cubes(state, place, self.purple, FULL, seat)

    def why_not_vaccinate(self, state: State, seat: i64, place: i64) -> str:
        if self.carried.get(state, seat) == 0:
            return f"{state.who(seat)} carries no vaccine"
        return f"{state.rules.places[place]} has no purple cubes"

    def list_free_moves(self, state: State, moves: MoveList) -> None:
        if state.size(HUBS) or state.is_cured(self.purple):
            for seat in range(state.players):
                moves.add_run(self.give_back.move(seat, 1, seat), self.carried.get(state, seat))

    def statuses(self, state: State) -> list[Status]:
        shown = [
            Status("factory", "Vaccine factory", "It makes a dose every turn.", self.stock.get(state, place), place)
            for place in state.entries(HUBS)
        ]
        for seat in range(state.players):
            if doses := self.carried.get(state, seat):
                shown.append(Status("doses", "Doses", "Each clears a city of purple.", doses, seat=seat))
        if state.is_cured(self.purple):
            shown.append(Status("doses", "Doses in the supply", self.text, self.supply(state)))
        return shown


def vaccines_of(rules: Rules) -> Vaccines:
    vaccines = rules.piece("Vaccine")
    assert isinstance(vaccines, Vaccines)
    return vaccines


def _doses(count: i64) -> str:
    return "1 dose" if count == 1 else f"{count} doses"


class VaccineVerb(Verb):
    def __init__(self, vaccines: Vaccines) -> None:
        self.vaccines = vaccines


class BuildFactory(VaccineVerb):
    name = "factory"
    title = "Build a factory"
    text = "Once purple is cured, turn the research station here into a vaccine factory."
    label = "Turn this station into a vaccine factory"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.is_cured(self.vaccines.purple) and not self.vaccines.why_no_factory(state, state.pawn(seat)):
            moves.add(self.move(seat))

    def apply(self, state: State, move: i64) -> None:
        self.vaccines.convert(state, seat_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return self.vaccines.why_no_factory(state, state.pawn(seat_of(move)))


class Collect(VaccineVerb):
    name = "collect"
    title = "Collect vaccine"
    text = "Take any number of doses from the factory here."
    arguments: tuple[str, ...] = (NUMBER,)
    label = "Collect {0} of the doses here"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        doses = self.vaccines.stock.get(state, state.pawn(seat))
        if doses > 0:
            moves.add_run(self.move(seat, 1), doses)

    def apply(self, state: State, move: i64) -> None:
        seat = seat_of(move)
        here = state.pawn(seat)
        self.vaccines.stock.add(state, -first_of(move), here)
        self.vaccines.carried.add(state, first_of(move), seat)
        sentence = "{seat} collects " + _doses(first_of(move)) + " in {place}."
        state.tell("doses-collected", sentence, seat, place=here, count=first_of(move))
        for role in self.vaccines.eager_roles:
            if state.seat_of(role) == seat:
                role.on_arrival(state, seat)

    def why_not(self, state: State, move: i64) -> str:
        doses = self.vaccines.stock.get(state, state.pawn(seat_of(move)))
        if doses > 0:
            return "Collect at least one dose" if first_of(move) == 0 else f"This factory has only {_doses(doses)}"
        return "There is no vaccine factory here" if doses == NONE else "This factory has no doses"


class Distribute(VaccineVerb):
    name = "vaccinate"
    title = "Distribute vaccine"
    text = "Spend a dose that you carry to remove every purple cube from the city you are in."
    label = "Distribute vaccine here"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if self.vaccines.can_vaccinate(state, seat, state.pawn(seat)):
            moves.add(self.move(seat))

    def apply(self, state: State, move: i64) -> None:
        self.vaccines.vaccinate(state, seat_of(move), state.pawn(seat_of(move)))

    def why_not(self, state: State, move: i64) -> str:
        return self.vaccines.why_not_vaccinate(state, seat_of(move), state.pawn(seat_of(move)))


class ReturnDoses(VaccineVerb):
    name = "return-doses"
    title = "Return doses"
    text = "Put doses that you carry back in the supply, for free."
    arguments: tuple[str, ...] = (NUMBER, SEAT)
    label = "Return {0} of the {1}'s doses to the supply"
    phase = ""
    cost: i64 = 0
    anytime = True

    def apply(self, state: State, move: i64) -> None:
        self.vaccines.carried.add(state, -first_of(move), second_of(move))
        sentence = "{seat} returns " + _doses(first_of(move)) + " to the supply."
        state.tell("doses-returned", sentence, second_of(move), count=first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        doses = self.vaccines.carried.get(state, second_of(move))
        if doses == 0:
            return f"{state.who(second_of(move))} carries no vaccine"
        if first_of(move) > doses:
            return f"{state.who(second_of(move))} carries only {_doses(doses)}"
        return "Return at least one dose" if first_of(move) == 0 else "Doses cannot be returned at this moment"


class Produce(Verb):
    name = "produce"
    title = "Make a dose"
    text = "Doses are short: choose a factory that gets one."
    arguments: tuple[str, ...] = (PLACE,)
    label = "Make a dose in {0}"
    phase = "production"
    cost: i64 = 0

    def __init__(self, step: "Production") -> None:
        self.step = step

    def apply(self, state: State, move: i64) -> None:
        self.step.produce(state, first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        name = state.rules.places[first_of(move)]
        return f"{name} has had its dose" if state.has(HUBS, first_of(move)) else f"{name} has no vaccine factory"


class Production(Step):
    name = "production"
    phase = "production"
    prompt = "There are not enough doses for every factory. Choose one that gets a dose."

    def __init__(self, rules: Rules, vaccines: Vaccines) -> None:
        self.vaccines = vaccines
        self.served = rules.add_slot(Slot("factories_served", FLAG, per=PLACE))
        self.verb = rules.add_verb(Produce(self))

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        for index in range(state.size(HUBS)):
            if not self.served.get(state, state.at(HUBS, index)):
                moves.add(self.verb.move(state.turn, state.at(HUBS, index)))
        if moves.size and not 0 < self.vaccines.supply(state) < moves.size:
            moves.clear()
        elif moves.size:
            self.vaccines.list_free_moves(state, moves)

    def run(self, state: State, task: i64) -> None:
        for index in range(state.size(HUBS)):
            place = state.at(HUBS, index)
            if not self.served.get(state, place) and self.vaccines.supply(state):
                self.produce(state, place)
            self.served.set(state, 0, place)

    def produce(self, state: State, place: i64) -> None:
        self.served.set(state, 1, place)
        self.vaccines.stock.add(state, 1, place)
        state.tell("dose-made", "The factory in {place} makes a dose.", place=place)
