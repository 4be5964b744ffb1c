"""The events of On the Brink."""

from mypy_extensions import i64

from pandemic.engine.codes import (
    CARD,
    COLOUR,
    FLAG,
    NONE,
    NUMBER,
    PLACE,
    ROLE,
    SEAT,
    MoveList,
    first_of,
    head_of,
    seat_of,
    second_of,
)
from pandemic.engine.cubes import note_treatment, remove_cubes, why_untreatable
from pandemic.engine.events import CONTINUE, Event, RoundLongEvent
from pandemic.engine.hands import check_hand_limit, recover
from pandemic.engine.pieces import Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import PLAYER_DISCARD, State
from pandemic.engine.travel import DRIVE
from pandemic.engine.turn import ACTIONS
from pandemic.engine.verbs import Step, Verb


class ActionStepEvent(Event):
    """It helps the current player with this turn's actions."""

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if state.is_scheduled(ACTIONS):
            self.list_choices(state, seat, moves)

    def list_choices(self, state: State, seat: i64, moves: MoveList) -> None:
        moves.add(self.move(seat))

    def why_not(self, state: State, move: i64) -> str:
        return "" if state.is_scheduled(ACTIONS) else "It can be played only before this turn's cards are drawn"


class BorrowedTime(ActionStepEvent):
    name = "Borrowed Time"
    text = "The current player gets two more actions this turn."

    def play(self, state: State, move: i64) -> None:
        state.actions += 2


class CommercialTravelBan(RoundLongEvent):
    name = "Commercial Travel Ban"
    text = "The infection rate is 1 until the current player's next turn."

    def infection_rate(self, state: State, rate: i64) -> i64:
        return 1


class Relieve(Verb):
    name = "hospital"
    title = "Mobile Hospital"
    text = "Choose the cube that the Mobile Hospital removes."
    arguments: tuple[str, ...] = (COLOUR,)
    label = "Remove a {0} cube"
    phase = "hospital"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        _relieve(state, first_of(move))


def _relieve(state: State, colour: i64) -> None:
    remove_cubes(state, state.pawn(state.turn), colour, 1, state.turn)
    note_treatment(state, state.turn, state.pawn(state.turn), colour)


class HospitalStop(Step):
    name = "hospital"
    phase = "hospital"
    prompt = "Choose the cube that the Mobile Hospital removes."

    def __init__(self, rules: Rules) -> None:
        self.verb = rules.add_verb(Relieve())

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        for colour in range(state.rules.colour_count):
            if state.cubes_at(state.pawn(state.turn), colour):
                moves.add(self.verb.move(state.turn, colour))
        if moves.size == 1:
            moves.clear()

    def run(self, state: State, task: i64) -> None:
        for colour in range(state.rules.colour_count):
            if state.cubes_at(state.pawn(state.turn), colour):
                _relieve(state, colour)


class MobileHospital(ActionStepEvent):
    name = "Mobile Hospital"
    text = "For the rest of this turn, the current player removes one cube from each city that they drive to."
    always_in_force = True

    def install(self, rules: Rules) -> None:
        self.running = rules.add_slot(Slot("mobile_hospital", FLAG, each_turn=True))
        self.stop = rules.add_step(HospitalStop(rules))

    def play(self, state: State, move: i64) -> None:
        self.running.set(state, 1)

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        if self.running.get(state) and pawn == state.turn and verb is DRIVE:
            state.schedule(self.stop.task())

    def statuses(self, state: State) -> list[Status]:
        return [Status("effect", self.name, self.text, seat=state.turn)] if self.running.get(state) else []


class NewAssignment(Event):
    name = "New Assignment"
    text = "One player swaps their role for any that nobody has."
    arguments: tuple[str, ...] = (SEAT, ROLE)
    label = "The {0} becomes the {1}"

    def install(self, rules: Rules) -> None:
        self.extra = rules.add_slot(Slot("extra_actions", most=4, each_turn=True))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for role in state.rules.roles:
            if state.seat_with(role) == NONE:
                moves.add_run(self.move(seat, 0, role.id), state.players)

    def play(self, state: State, move: i64) -> None:
        seat = first_of(move)
        old = state.role(seat)
        new = state.rules.roles[second_of(move)]
        working = state.in_force(old)  # What keeps a player from using one role keeps them from using the next.
        state.tell("role-changed", "{seat} becomes the {name}.", seat, name=new.name)
        old.on_leaving(state, seat)
        state.switch_off(old)
        state.set_role(seat, new)
        if working:
            if seat == state.turn and state.is_scheduled(ACTIONS):
                self._raise_actions(state, old.actions_per_turn, new.actions_per_turn)
            new.on_arrival(state, seat)
        else:
            state.switch_off(new)
        if new.cards_in_hand < old.cards_in_hand:
            check_hand_limit(state, seat)

    def _raise_actions(self, state: State, old: i64, new: i64) -> None:
        """The turn has as many actions as the best of the roles that the player has had in it."""
        had = max(old - 4, self.extra.get(state))
        has = max(new - 4, had)
        state.actions += has - had
        self.extra.set(state, has)

    def why_not(self, state: State, move: i64) -> str:
        return f"Somebody already is the {state.rules.roles[second_of(move)].name}"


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
        return "The event cannot take that cube"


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


class ReexaminedResearch(Event):
    name = "Re-examined Research"
    text = "One player takes any City card from the discard pile."
    arguments: tuple[str, ...] = (SEAT, CARD)
    label = "The {0} takes {1} from the discard pile"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(PLAYER_DISCARD)):
            if state.at(PLAYER_DISCARD, index) < state.rules.city_count:
                moves.add_run(self.move(seat, 0, state.at(PLAYER_DISCARD, index)), state.players)

    def play(self, state: State, move: i64) -> None:
        recover(state, first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return f"{state.rules.card_name(second_of(move))} is not a City card in the discard pile"


class SpecialOrders(ActionStepEvent):
    name = "Special Orders"
    text = "This turn, the current player may move one other pawn as if it were their own."
    arguments: tuple[str, ...] = (SEAT,)
    label = "Put the {0} under orders"
    always_in_force = True

    def install(self, rules: Rules) -> None:
        self.ordered = rules.add_slot(Slot("special_orders", FLAG, per=SEAT, each_turn=True))

    def list_choices(self, state: State, seat: i64, moves: MoveList) -> None:
        moves.add_all_but(self.move(seat, 0), state.players, state.turn)

    def play(self, state: State, move: i64) -> None:
        self.ordered.set(state, 1, first_of(move))

    def commanded(self, state: State, seat: i64, pawns: i64) -> i64:
        for pawn in range(state.players):
            pawns |= self.ordered.get(state, pawn) << pawn
        return pawns

    def why_not(self, state: State, move: i64) -> str:
        return super().why_not(state, move) or "Name a pawn other than the current player's"

    def statuses(self, state: State) -> list[Status]:
        text = "The current player may move this pawn."
        return [Status("effect", self.name, text, seat=s) for s in range(state.players) if self.ordered.get(state, s)]
