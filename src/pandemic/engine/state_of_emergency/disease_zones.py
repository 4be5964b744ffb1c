"""Disease Zones Expand: cubes outside their own region multiply."""

from mypy_extensions import i64

from pandemic.engine.codes import NONE, PLACE, MoveList, first_of
from pandemic.engine.cubes import BY_OTHER, FULL, add_cubes, begin_incident, end_incident
from pandemic.engine.events import CONTINUE
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.engine.state_of_emergency.emergency import Emergency
from pandemic.engine.verbs import Step, Verb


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

    def why_not(self, state: State, move: i64) -> str:
        return f"{state.rules.places[first_of(move)]} is not waiting for an outbreak"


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
