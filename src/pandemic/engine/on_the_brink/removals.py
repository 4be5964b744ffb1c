"""Remote Treatment and Rapid Vaccine Deployment, which remove cubes one by one."""

from mypy_extensions import i64

from pandemic.engine.codes import COLOUR, FLAG, NONE, NUMBER, PLACE, MoveList, first_of, head_of, seat_of, second_of
from pandemic.engine.cubes import remove_cubes, why_untreatable
from pandemic.engine.events import CONTINUE, Event
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.engine.verbs import Step, Verb


class RemoveCube(Verb):
    name = "remove"
    title = "Remove a cube"
    text = "Choose the next cube that the event removes."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    label = "Remove a {1} cube from {0}"
    phase = "remove"
    cost: i64 = 0

    def __init__(self, step: "Removal") -> None:
        self.step = step

    def apply(self, state: State, move: i64) -> None:
        self.step.remove(state, state.take_task(), first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        if state.cubes_at(first_of(move), second_of(move)) == 0:
            return why_untreatable(state, first_of(move), second_of(move))
        colour = second_of(state.next_task())
        if colour not in (NONE, second_of(move)):
            return f"The vaccine removes only {state.rules.colours[colour]} cubes"
        return "Each chosen city needs a chosen neighbour: choose them pair by pair"


class Removal(Step):
    """Cubes that an event removes one by one. Its first argument is how many more it may take."""

    phase = "remove"
    has_seat = True
    always_next = True

    def __init__(self, rules: Rules) -> None:
        self.verb = rules.add_verb(RemoveCube(self))

    def remove(self, state: State, task: i64, place: i64, colour: i64) -> None:
        remove_cubes(state, place, colour, 1, seat_of(task))
        state.schedule(self.task(seat_of(task), first_of(task) - 1, second_of(task)))


class RemoteRemoval(Removal):
    name = "remote-treatment"
    prompt = "Choose a cube to remove."
    arguments: tuple[str, ...] = (NUMBER,)

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        if first_of(task):
            for place in range(state.rules.place_count):
                for colour in range(state.rules.colour_count):
                    if state.cubes_at(place, colour):
                        moves.add(self.verb.move(seat_of(task), place, colour))


class RemoteTreatment(Event):
    name = "Remote Treatment"
    text = "Remove any two cubes from the board."

    def install(self, rules: Rules) -> None:
        self.removal = rules.add_step(RemoteRemoval(rules))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for colour in range(state.rules.colour_count):
            if state.on_board(colour):
                moves.add(self.move(seat))
                return

    def play(self, state: State, move: i64) -> None:
        state.schedule(self.removal.task(seat_of(move), 2))

    def why_not(self, state: State, move: i64) -> str:
        return "There is no cube on the board"


class VaccineRemoval(Removal):
    """Its second argument is the colour. While a chosen city has no chosen neighbour, it must get one."""

    name = "rapid-vaccine"
    prompt = "Choose a cube to remove. If you choose several cities, each needs a chosen neighbour."
    arguments: tuple[str, ...] = (NUMBER, COLOUR)

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.chosen = rules.add_slot(Slot("rapid_vaccine_cities", FLAG, per=PLACE))
        self.stop = rules.add_verb(Done())

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        left = first_of(task)
        colour = second_of(task)
        if left == 0:
            return
        chosen: list[int] = [place for place in range(state.rules.place_count) if self.chosen.get(state, place)]
        lonely = _lonely(state, chosen)
        for place in range(state.rules.place_count):
            if state.cubes_at(place, colour) and _may_choose(state, chosen, lonely, place, colour, left):
                moves.add(self.verb.move(seat_of(task), place, colour))
        if moves.size and chosen and not lonely:
            moves.add(self.stop.move(seat_of(task)))
            moves.add(CONTINUE.move(state.turn))

    def remove(self, state: State, task: i64, place: i64, colour: i64) -> None:
        self.chosen.set(state, 1, place)
        super().remove(state, task, place, colour)

    def run(self, state: State, task: i64) -> None:
        self.chosen.clear(state)


def _lonely(state: State, chosen: list[int]) -> list[int]:
    if len(chosen) < 2:
        return []
    return [place for place in chosen if not any(state.rules.are_linked(place, other) for other in chosen)]


def _may_choose(state: State, chosen: list[int], lonely: list[int], place: int, colour: i64, left: i64) -> bool:
    """Every legal set of cities can be chosen pair by pair, so at most one city at a time waits for its neighbour."""
    after = _lonely(state, chosen if place in chosen else [*chosen, place])
    if not after:
        return True
    if lonely or after != [place] or left < 2:
        return False
    return any(state.cubes_at(neighbour, colour) for neighbour in state.rules.neighbours[place])


class Done(Verb):
    name = "done"
    title = "Done"
    text = "Remove no more cubes."
    label = "Remove no more cubes"
    phase = "remove"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        CONTINUE.apply(state, move)

    def why_not(self, state: State, move: i64) -> str:
        return "Choose a city first, and a neighbour for each if there are several"


class RapidVaccineDeployment(Event):
    name = "Rapid Vaccine Deployment"
    text = "Straight after a cure, remove up to five cubes of that disease from one city or from linked cities."
    always_in_force = True

    def install(self, rules: Rules) -> None:
        self.just_cured = rules.add_slot(Slot("just_cured", COLOUR))
        self.removal = rules.add_step(VaccineRemoval(rules))

    def on_cure(self, state: State, seat: i64, colour: i64) -> None:
        self.just_cured.set(state, colour)

    def before_move(self, state: State, move: i64) -> None:
        if head_of(move) != self.verb_id:
            self.just_cured.set(state, NONE)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        colour = self.just_cured.get(state)
        if colour != NONE and state.on_board(colour):
            moves.add(self.move(seat))

    def play(self, state: State, move: i64) -> None:
        state.schedule(self.removal.task(seat_of(move), 5, self.just_cured.get(state)))
        self.just_cured.set(state, NONE)

    def why_not(self, state: State, move: i64) -> str:
        return "It can be played only straight after the cure of a disease that still has cubes"
