"""The turn, and the loop that plays a move and runs the game on to the next choice."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import MoveList, seat_of
from pandemic.engine.cures import CURE, TREAT
from pandemic.engine.events import CONTINUE, list_events
from pandemic.engine.hands import list_sharing
from pandemic.engine.state import ONGOING, State
from pandemic.engine.stations import BUILD
from pandemic.engine.travel import list_travel
from pandemic.engine.verbs import Step, Verb


def play(state: State, move: i64, moves: MoveList) -> None:
    """Plays a listed move, unchecked, and leaves the next legal moves in `moves`."""
    apply(state, move)
    advance(state, moves)


def apply(state: State, move: i64) -> None:
    """The move's own effect alone. The state is not at a choice again until `advance`."""
    for piece in state.rules.hooks.before_move:
        if state.in_force(piece):
            piece.before_move(state, move)
    verb = state.rules.verb_of(move)
    state.actions -= verb.cost
    verb.apply(state, move)


def advance(state: State, moves: MoveList) -> None:
    """Runs steps until one waits, and lists its moves. Where the game already waits, it only lists them."""
    moves.clear()
    while state.result == ONGOING:
        task = state.next_task()
        step = state.rules.step_of(task)
        if step.may_wait:
            step.list_moves(state, task, moves)
            if moves.size:
                return
        step.run(state, state.take_task())


def phase(state: State) -> str:
    return "over" if state.result != ONGOING else state.rules.step_of(state.next_task()).phase_now(state)


def awaited(state: State, moves: MoveList) -> list[int]:
    """The seats for whose decision the game waits. One that can only `continue` comes last."""
    deciding: set[int] = set()
    for run in range(moves.run_count):
        verb = state.rules.verb_of(moves.run_start(run))
        if not verb.anytime and verb is not CONTINUE:
            deciding.add(seat_of(moves.run_start(run)))
    return sorted(deciding) + [seat for seat in moves.owners(CONTINUE.id) if seat not in deciding]


def begin_turn(state: State) -> None:
    rules = state.rules
    state.schedule_all(rules.turn_tasks)
    for slot in rules.turn_slots:
        slot.clear(state)
    role = state.role(state.turn)
    state.actions = role.actions_per_turn if state.in_force(role) else i64(4)
    state.tell("turn", "Turn {count}: {seat}.", state.turn, count=state.turns_played + 1)
    for piece in rules.hooks.on_turn_start:
        if state.in_force(piece):
            piece.on_turn_start(state)


class Pass(Verb):
    name = "pass"
    title = "Pass"
    text = "Give up the actions that you have left."
    label = "Give up the remaining actions"
    cost: i64 = 0

    def apply(self, state: State, move: i64) -> None:
        state.actions = 0
        state.tell("passed", "{seat} takes no more actions.", seat_of(move))


class Actions(Step):
    """It lasts until `continue`, so an event that gives more actions still works after the last one."""

    name = "actions"

    def phase_now(self, state: State) -> str:
        return "actions" if state.actions else "draw"

    def prompt_now(self, state: State) -> str:
        return "Take an action." if state.actions else "The actions are over. Continue to draw cards."

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        seat = state.turn
        if state.actions:
            list_travel(state, seat, moves)
            TREAT.list_moves(state, seat, moves)
            BUILD.list_moves(state, seat, moves)
            list_sharing(state, seat, moves)
            CURE.list_moves(state, seat, moves)
            role = state.role(seat)
            if state.in_force(role):
                for verb in role.verbs:
                    verb.list_moves(state, seat, moves)
            for verb in state.rules.common_actions:
                verb.list_moves(state, seat, moves)
            moves.add(PASS.move(seat))
        else:
            moves.add(CONTINUE.move(seat))
        list_events(state, moves)


class EndTurn(Step):
    name = "end-turn"

    def run(self, state: State, task: i64) -> None:
        for piece in state.rules.hooks.on_turn_end:
            if state.in_force(piece):
                piece.on_turn_end(state)
        if state.result != ONGOING:
            return
        state.turn = state.turn + 1 if state.turn + 1 < state.players else i64(0)
        state.turns_played += 1
        begin_turn(state)


PASS: Final = Pass()
ACTIONS: Final = Actions()
END_TURN: Final = EndTurn()
