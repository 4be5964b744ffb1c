"""The Emergency Events challenge: a piece of bad news in every pile of the Player deck."""

from mypy_extensions import i64

from pandemic.engine.codes import INFECTION_CARD, NONE, PLACE, MoveList, first_of
from pandemic.engine.cubes import (
    BY_BOTTOM_CARD,
    BY_OTHER,
    FULL,
    add_cubes,
    begin_incident,
    end_incident,
    infect,
    revive,
    settle_revival,
)
from pandemic.engine.decks import discard, end_face_up, lay_face_up, take_bottom_city
from pandemic.engine.draw import advance_rate, draw_cards
from pandemic.engine.events import CONTINUE, Window
from pandemic.engine.hands import HAND_LIMIT
from pandemic.engine.infections import INFECTIONS, turn_over
from pandemic.engine.pieces import ONE_PER_PILE, Card, Family, Module, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import DRAWN, FACE_UP, INFECTION_DECK, INFECTION_DISCARD, TABLE, State
from pandemic.engine.verbs import Step, Verb


class EmergencyEvents(Module):
    name = "emergency-events"
    title = "Emergency Events"
    text = "Each pile of the Player deck hides one of ten emergencies, which takes effect as soon as it is drawn."

    def install(self, rules: Rules) -> None:
        family = rules.add_family(Family("emergency", ONE_PER_PILE, held=False))
        family.rank = 1
        cards: list[Emergency] = [PlanesGrounded(), LimitedOptions(), PatientZero(), TimeRunsOut()]
        cards += [ContainmentFailure(), WidespreadPanic()]
        cards += [DiseaseHotSpot(), DiseaseZonesExpand(), LogisticsFailure(), SanitationBreakdown()]
        for card in cards:
            rules.add_card(card, family)


class Emergency(Card):
    """With a `lasts` it stays face up. Otherwise it is discarded."""

    def resolve(self, state: State) -> None:
        state.remove(DRAWN, self.id)
        state.tell("emergency", "{card}: {name}", card=self.id, name=self.text)
        if self.lasts:
            lay_face_up(state, self, TABLE)
        else:
            discard(state, self.id)
        self.strike(state)
        for index in range(state.size(FACE_UP) - 1, -1, -1):
            card = state.rules.cards[state.at(FACE_UP, index)]
            if isinstance(card, Continuing) and card is not self:
                card.end(state)

    def strike(self, state: State) -> None:
        pass


class Continuing(Emergency):
    lasts = "until the next Emergency Event"

    def end(self, state: State) -> None:
        end_face_up(state, self)


class Delayed(Emergency):
    lasts = "until the next outbreak"

    def on_outbreak(self, state: State, place: i64) -> None:
        end_face_up(state, self)


class PlanesGrounded(Continuing):
    name = "CDC Planes Grounded"
    text = "There are no direct, charter or shuttle flights, and no Airlift."

    def grounds(self, state: State, pawn: i64, verb: Verb) -> bool:
        return verb.flight


class LimitedOptions(Continuing):
    name = "Limited Options"
    text = "Every hand limit is one card lower."

    def strike(self, state: State) -> None:
        state.schedule(HAND_LIMIT.task())

    def hand_limit(self, state: State, limit: i64) -> i64:
        return limit - 1


class TimeRunsOut(Continuing):
    name = "Time Runs Out"
    text = "Draw one more Player card now, and three on every later turn."

    def strike(self, state: State) -> None:
        draw_cards(state, 1)

    def cards_to_draw(self, state: State, count: i64) -> i64:
        return count + 1


class PatientZero(Continuing):
    name = "Patient Zero"
    text = "The city at the bottom of the Infection deck gets a cube every turn, even of an eradicated disease."

    def __init__(self) -> None:
        self.city = Slot("patient_zero", INFECTION_CARD)

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.city)
        rules.add_to_turn(PatientZeroCube(self), before=INFECTIONS)

    def on_load(self, state: State) -> None:
        city = self.city.get(state)
        if city == NONE:
            return
        if not state.in_force(self):
            raise ValueError("patient_zero: that card is not face up")
        if city >= state.rules.city_count or state.has(INFECTION_DECK, city) or state.has(INFECTION_DISCARD, city):
            raise ValueError("patient_zero: it must be a city whose Infection card is in no pile")

    def strike(self, state: State) -> None:
        city = take_bottom_city(state)
        self.city.set(state, city)
        if city != NONE:
            state.tell("infection-card", "Patient Zero is in {place}.", place=city, name=state.rules.places[city])
            infect(state, city, state.rules.colour_of[city], 0, BY_BOTTOM_CARD)  # Drawing the card may bring others.

    def end(self, state: State) -> None:
        if self.city.get(state) != NONE:
            state.push(INFECTION_DISCARD, self.city.get(state))
        self.city.clear(state)
        super().end(state)

    def statuses(self, state: State) -> list[Status]:
        if self.city.get(state) == NONE:
            return []
        return [Status("patient-zero", self.name, "This city gets a cube every turn.", place=self.city.get(state))]


class PatientZeroCube(Window):
    name = "patient-zero"
    phase = "patient-zero"
    prompt = "Patient Zero is about to add a cube. Events may be played first."

    def __init__(self, card: PatientZero) -> None:
        self.city = card.city

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        if self.city.get(state) != NONE:
            super().list_moves(state, task, moves)

    def run(self, state: State, task: i64) -> None:
        city = self.city.get(state)
        if city == NONE:
            return
        colour = state.rules.colour_of[city]
        state.tell("patient-zero", "Patient Zero spreads the disease in {place}.", place=city, colour=colour)
        was_eradicated = state.is_eradicated(colour)
        revive(state, colour)
        infect(state, city, colour, 1, BY_OTHER)
        if was_eradicated:
            settle_revival(state, colour)


class ContainmentFailure(Delayed):
    name = "Containment Failure"
    text = "The next outbreak adds two cubes to each linked city."

    def outbreak_spread(self, state: State, cubes: i64) -> i64:
        return cubes + 1


class WidespreadPanic(Delayed):
    name = "Widespread Panic"
    text = "The next outbreak moves the outbreak marker one space further."

    def outbreak_steps(self, state: State, colour: i64, steps: i64) -> i64:
        return steps + 1


class DiseaseHotSpot(Emergency):
    name = "Disease Hot Spot"
    text = "The city at the bottom of the Infection deck gets three cubes."

    def strike(self, state: State) -> None:
        city = take_bottom_city(state)
        if city != NONE:
            turn_over(state, city)
            infect(state, city, state.rules.colour_of[city], FULL, BY_BOTTOM_CARD)


class LogisticsFailure(Emergency):
    name = "Logistics Failure"
    text = "This turn has two infection steps."

    def strike(self, state: State) -> None:
        state.schedule_after(INFECTIONS, INFECTIONS.task())


class SanitationBreakdown(Emergency):
    name = "Sanitation Breakdown"
    text = "The infection rate marker moves one space on."

    def strike(self, state: State) -> None:
        advance_rate(state)


class DiseaseZonesExpand(Emergency):
    name = "Disease Zones Expand"
    text = "Every city with cubes of another region's colour gets one more of each such colour."

    def install(self, rules: Rules) -> None:
        self.expansion = rules.add_step(Expansion(rules))

    def strike(self, state: State) -> None:
        state.schedule(self.expansion.task())


def _is_foreign(state: State, place: i64, colour: i64) -> bool:
    return state.cubes_at(place, colour) != 0 and colour != state.rules.colour_of[place]


class BreakOut(Verb):
    name = "break-out"
    title = "Order the outbreaks"
    text = "Of the cities that are about to have an outbreak, choose the next."
    arguments: tuple[str, ...] = (PLACE,)
    label = "{0} breaks out next"
    phase = "outbreak-order"
    cost: i64 = 0

    def __init__(self, order: Slot) -> None:
        self.order = order

    def apply(self, state: State, move: i64) -> None:
        chosen = sum(self.order.get(state, place) > 0 for place in range(state.rules.place_count))
        self.order.set(state, chosen + 1, first_of(move))


class Expansion(Step):
    """Nothing is hidden here, so the order of the outbreaks is chosen first and the card is then one incident."""

    name = "zones-expand"
    phase = "outbreak-order"
    prompt = "Several cities are about to have outbreaks. Choose the next, or continue to take them in any order."
    always_next = True

    def __init__(self, rules: Rules) -> None:
        self.order = rules.add_slot(Slot("outbreak_order", per=PLACE, most=rules.place_count))
        self.verb = rules.add_verb(BreakOut(self.order))

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        for place in range(state.rules.place_count):
            for colour in range(state.rules.city_colours):
                full = state.cubes_at(place, colour) == FULL
                if full and _is_foreign(state, place, colour) and self.order.get(state, place) == 0:
                    moves.add(self.verb.move(state.turn, place))
                    break
        if moves.size > 1:
            moves.add(CONTINUE.move(state.turn))
        else:
            moves.clear()

    def run(self, state: State, task: i64) -> None:
        sites: list[tuple[int, int, int]] = []
        for place in range(state.rules.place_count):
            for colour in range(state.rules.city_colours):
                if _is_foreign(state, place, colour):
                    sites.append((self.order.get(state, place) or state.rules.place_count + 1, place, colour))
        self.order.clear(state)
        begin_incident(state, BY_OTHER, NONE)
        for site in sorted(sites):
            add_cubes(state, site[1], site[2], 1, NONE)
        end_incident(state)
