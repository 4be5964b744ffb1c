"""The First Responder, who also acts on other players' turns."""

from mypy_extensions import i64

from pandemic.engine.codes import COLOUR, NONE, PLACE, MoveList, first_of, seat_of, second_of
from pandemic.engine.events import list_events, offer_continue
from pandemic.engine.pieces import Role
from pandemic.engine.rules import Rules
from pandemic.engine.state import State
from pandemic.engine.state_of_emergency.response import respond, responses, why_no_response
from pandemic.engine.travel import Travel, can_move, list_hubs, why_no_hub
from pandemic.engine.verbs import Step, Verb


class Deploy(Travel):
    name = "deploy"
    title = "Deploy to a station"
    text = "Move from anywhere to any research station."
    label = "Deploy to {0}"
    story = "{seat} deploys to {place}."

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if can_move(state, seat, self):
            list_hubs(state, self, seat, NONE, state.pawn(seat), moves)

    def why_no_way(self, state: State, move: i64) -> str:
        return why_no_hub(state, first_of(move))


class Respond(Verb):
    name = "respond"
    title = "Respond"
    text = "Go to the city of the epidemic and treat there, for free."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    optional_arguments = 1
    label = "Go to {0}"
    long_label = "Go to {0} and treat {1}"
    story = "{seat} rushes to {place}."
    phase = "response"
    cost: i64 = 0

    def pawn(self, move: i64) -> i64:
        return seat_of(move)

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        respond(state, seat_of(move), seat_of(move), first_of(move), second_of(move), self)

    def why_not(self, state: State, move: i64) -> str:
        step = state.rules.step_of(state.next_task())
        if not isinstance(step, Response):
            return "The First Responder can respond only straight after an epidemic"
        city = first_of(state.next_task())
        if first_of(move) != city:
            return f"The epidemic is in {state.rules.places[city]}"
        return why_no_response(state, state.seat_of(step.role), city, second_of(move), self)


class Response(Step):
    """Its argument is the epidemic's city."""

    name = "response"
    phase = "response"
    prompt = "The First Responder may go to the epidemic and treat there."
    arguments: tuple[str, ...] = (PLACE,)

    def __init__(self, role: Role, verb: Verb) -> None:
        self.role = role
        self.verb = verb

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        seat = state.seat_of(self.role)
        if seat == NONE:
            return
        city = first_of(task)
        colours = responses(state, seat, city, self.verb)
        if colours and NONE not in colours and state.pawn(seat) != city:
            colours.append(NONE)  # Her treatment is optional.
        for colour in colours:
            moves.add(self.verb.move(seat, city, colour))
        if moves.size:
            list_events(state, moves)
            offer_continue(state, moves, False)


class FirstResponder(Role):
    name = "First Responder"
    text = (
        "As an action, move to any research station. "
        "After an epidemic, on anyone's turn, you may go to its city and treat there for free."
    )
    pawn_colour = "#e2484d"

    def install(self, rules: Rules) -> None:
        self.response = rules.add_step(Response(self, rules.add_verb(Respond())))

    def actions(self) -> list[Verb]:
        return [Deploy()]

    def after_epidemic(self, state: State, place: i64) -> None:
        state.schedule(self.response.task(NONE, place))
