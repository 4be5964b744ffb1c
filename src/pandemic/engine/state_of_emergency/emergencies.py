"""The Emergency Events challenge: a piece of bad news in every pile of the Player deck."""

from mypy_extensions import i64

from pandemic.engine.codes import NONE
from pandemic.engine.cubes import BY_BOTTOM_CARD, FULL, infect
from pandemic.engine.decks import take_bottom_city
from pandemic.engine.draw import advance_rate, draw_cards
from pandemic.engine.hands import HAND_LIMIT
from pandemic.engine.infections import INFECTIONS, turn_over
from pandemic.engine.pieces import ONE_PER_PILE, Family, Module, Status
from pandemic.engine.rules import Rules
from pandemic.engine.state import State
from pandemic.engine.state_of_emergency.disease_zones import DiseaseZonesExpand
from pandemic.engine.state_of_emergency.emergency import Continuing, Delayed, Emergency
from pandemic.engine.state_of_emergency.patient_zero import PatientZero
from pandemic.engine.verbs import Verb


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
    draws_one_more = True

    def strike(self, state: State) -> None:
        draw_cards(state, 1)

    def cards_to_draw(self, state: State, count: i64) -> i64:
        return count + 1


class ContainmentFailure(Delayed):
    name = "Containment Failure"
    text = "The next outbreak adds two cubes to each linked city."

    def outbreak_spread(self, state: State, cubes: i64) -> i64:
        state.tell("effect", "{card} doubles the spread of this outbreak.", card=self.id)
        return cubes + 1


class WidespreadPanic(Delayed):
    name = "Widespread Panic"
    text = "The next outbreak moves the outbreak marker one space further."

    def outbreak_steps(self, state: State, colour: i64, steps: i64) -> i64:
        state.tell("effect", "{card} makes this outbreak count one more.", card=self.id)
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

    def statuses(self, state: State) -> list[Status]:
        steps = sum(state.agenda[index] == INFECTIONS.task() for index in range(state.agenda_size))
        return [Status("effect", self.name, self.text, lasts="for this turn")] if steps > 1 else []


class SanitationBreakdown(Emergency):
    name = "Sanitation Breakdown"
    text = "The infection rate marker moves one space on."

    def strike(self, state: State) -> None:
        advance_rate(state)
