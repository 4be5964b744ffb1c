"""Emergency Conference: each player answers for their own pawn."""

from mypy_extensions import i64

from pandemic.engine.codes import PLACE, SEAT, MoveList, first_of, seat_of
from pandemic.engine.events import CONTINUE, Event
from pandemic.engine.rules import Rules
from pandemic.engine.state import State
from pandemic.engine.travel import can_move, move_pawn
from pandemic.engine.verbs import Step, Verb


class Attend(Verb):
    """Both answers to an Emergency Conference."""

    arguments: tuple[str, ...] = (SEAT,)
    story = "{seat} goes to the conference in {place}."
    phase = "conference"
    cost: i64 = 0

    def __init__(self, goes: bool) -> None:
        self.goes = goes
        self.name = "attend" if goes else "stay"
        self.title = "Attend" if goes else "Stay"
        self.text = "Move to the Emergency Conference." if goes else "Stay away from the Emergency Conference."
        self.label = "The {0} attends" if goes else "The {0} stays"

    def apply(self, state: State, move: i64) -> None:
        place = first_of(state.take_task())
        if self.goes:
            move_pawn(state, seat_of(move), seat_of(move), place, self)
        else:
            state.tell("declined", "{seat} stays away from the conference.", seat_of(move))

    def why_not(self, state: State, move: i64) -> str:
        return f"It is for {state.who(seat_of(state.next_task()))} to answer now"


class Invitation(Step):
    """Its argument is where the conference is."""

    name = "conference"
    phase = "conference"
    prompt = "Attend the Emergency Conference, or stay."
    arguments: tuple[str, ...] = (PLACE,)
    has_seat = True

    def __init__(self, rules: Rules) -> None:
        self.attend = rules.add_verb(Attend(True))
        self.stay = rules.add_verb(Attend(False))

    def can_attend(self, state: State, seat: i64, place: i64) -> bool:
        return state.pawn(seat) != place and can_move(state, seat, self.attend)

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        seat = seat_of(task)
        if self.can_attend(state, seat, first_of(task)):
            moves.add(self.attend.move(seat, seat))
            moves.add(self.stay.move(seat, seat))
            moves.add(CONTINUE.move(state.turn))


class EmergencyConference(Event):
    name = "Emergency Conference"
    text = "Choose a player. Every other pawn may move to that player's city."
    arguments: tuple[str, ...] = (SEAT,)
    label = "Call a conference where the {0} is"

    def install(self, rules: Rules) -> None:
        self.invitation = rules.add_step(Invitation(rules))

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for host in range(state.players):
            for guest in range(state.players):
                if self.invitation.can_attend(state, guest, state.pawn(host)):
                    moves.add(self.move(seat, host))
                    break

    def play(self, state: State, move: i64) -> None:
        for guest in range(state.players - 1, -1, -1):
            state.schedule(self.invitation.task(guest, state.pawn(first_of(move))))

    def why_not(self, state: State, move: i64) -> str:
        return "No other pawn could move there"
